"""The game waits while a seated pad is gone, until any free pad takes that seat."""

from collections.abc import Callable
from dataclasses import replace

from game.core.people import Person, Player
from game.shell.app import App
from game.shell.intents import Action, Device, Intent
from game.table.headline_card import Actor, HeadlineCard
from game.ui.menus import Command
from game.words import _


class PadLostScene(HeadlineCard):
    def __init__(
        self, app: App, person: Person, seated: list[Player], offers: Callable[[Person], list[Command]]
    ) -> None:
        super().__init__(app, None, [Actor(person.face, "surprised")], confetti=False)
        self._person = person
        self._taken = [*seated, *(app.party.present if app.party.gathered else [])]
        self._offers = offers

    def headline(self) -> str:
        return _("{player}'s pad is disconnected.").format(player=self._person.title)

    def words(self) -> str:
        return _("Press a button on any free pad to take the seat.")

    def commands(self) -> list[Command]:
        share = Command(_("Play on, sharing the other controls"), "keyboard", lambda: self._seat(None))
        return [share, *map(self._closing, self._offers(self._person))]

    def _closing(self, command: Command) -> Command:
        def act() -> None:
            self.app.close(self)
            command.action()

        return replace(command, action=act)

    def _seat(self, pad: Device | None) -> None:
        self.app.party.join(self._person, pad)
        self.app.close(self)

    def back(self) -> None:
        """There is nothing to go back to until the seat has a player."""

    def handle(self, intent: Intent) -> None:
        free = intent.device.is_pad and self.app.party.holder_of(intent.device) not in self._taken
        if free and intent.action is Action.CONTROL and intent.text.startswith("button"):
            self.app.devices.swallow()
            self.app.audio.play("join")
            self._seat(intent.device)
        elif not free:
            super().handle(intent)

    def prompts(self) -> list[tuple[Action, str]]:
        return []

"""When a cup is taken up again, each person in turn says which pad is theirs."""

from game.core.people import Person
from game.shell.app import App
from game.shell.intents import Device
from game.table.headline_card import Actor, HeadlineCard
from game.ui.menus import Command
from game.words import _


def _free_pads(app: App) -> list[Device]:
    return [pad for pad in app.devices.pads if app.party.holder_of(pad) not in app.party.present]


def call_the_roll(app: App, people: list[Person]) -> bool:
    """False if there is nothing to ask. A lone pad is passed round."""
    asks = bool(people and _free_pads(app)) and len(app.devices.pads) > 1
    if asks:
        app.push(RollCall(app, people))
    return asks


class RollCall(HeadlineCard):
    def __init__(self, app: App, people: list[Person]) -> None:
        self._person, *self._others = people
        super().__init__(app, None, [Actor(self._person.face, "happy")], confetti=False)

    def headline(self) -> str:
        return _("Which pad is {player}'s?").format(player=self._person.title)

    def words(self) -> str:
        return _("{player}, answer on your own pad.").format(player=self._person.title)

    def commands(self) -> list[Command]:
        return [
            Command(_("This one"), "pad", self._claim, lit=True),
            Command(_("Shares a pad"), "rotate", self._share),
            Command(_("Not here"), "computer", self._excuse),
        ]

    def _claim(self) -> None:
        pad = self.app.devices.last
        if pad in _free_pads(self.app):
            self.app.audio.play("join")
            self.app.devices.rumble(pad, 0.5, 0.15)
            self._go_on(pad, away=False)
        else:
            self.app.audio.play("refusal")

    def _share(self) -> None:
        self._go_on(None, away=False)

    def _excuse(self) -> None:
        self._go_on(None, away=True)

    def _go_on(self, pad: Device | None, away: bool) -> None:
        self.app.party.join(self._person, pad)
        if away:
            self.app.party.step_out(self._person)
        self.back()
        call_the_roll(self.app, self._others)

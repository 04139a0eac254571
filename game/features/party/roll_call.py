"""When a cup is taken up again, each person in turn says that they are here, and which pad is theirs."""

from collections.abc import Sequence

from game.core.people import Person
from game.shell.app import App
from game.shell.intents import Action, Device
from game.table.headline_card import Actor, HeadlineCard
from game.ui.menus import Command
from game.words import _


def _free_pads(app: App) -> list[Device]:
    return [pad for pad in app.devices.pads if app.party.holder_of(pad) not in app.party.present]


def call_the_roll(
    app: App, people: list[Person], while_pads_are_free: bool = False, otherwise: Sequence[Command] = ()
) -> None:
    """`otherwise` is what else a free pad may be, if it is none of theirs."""
    if people and (_free_pads(app) or not while_pads_are_free):
        app.push(RollCall(app, people, while_pads_are_free, otherwise))


class RollCall(HeadlineCard):
    """With no pad left to hand out, or a lone one that is passed round, it asks only who is here."""

    hears_everybody = True

    def __init__(self, app: App, people: list[Person], while_pads_are_free: bool, otherwise: Sequence[Command]) -> None:
        self._otherwise = otherwise
        self._person, *self._others = people
        self._while_pads_are_free = while_pads_are_free
        self._hands_out_pads = bool(_free_pads(app)) and len(app.devices.pads) > 1
        super().__init__(app, None, [Actor(self._person.face, "happy")], confetti=False)

    def headline(self) -> str:
        question = _("Which pad is {player}'s?") if self._hands_out_pads else _("Is {player} here?")
        return question.format(player=self._person.title)

    def words(self) -> str:
        if self._hands_out_pads:
            return _("{player}, answer on your own pad.").format(player=self._person.title)
        return _("The computer minds the seat of anyone who steps out.")

    def commands(self) -> list[Command]:
        absent = Command(_("Not here"), "computer", self._excuse)
        if not self._hands_out_pads:
            return [Command(_("Here"), "check", self._share, lit=True), absent]
        return [
            Command(_("This one"), "pad", self._claim, lit=True),
            Command(_("Shares a pad"), "rotate", self._share),
            absent,
            *map(self.closing, self._otherwise),
        ]

    def back(self) -> None:
        """A roll that is called as a cup is taken up cannot be skipped, or the absent would be waited for."""
        if self._while_pads_are_free:
            super().back()

    def prompts(self) -> Sequence[tuple[Action, str]]:
        return super().prompts()[: None if self._while_pads_are_free else -1]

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
        self.app.close(self)
        call_the_roll(self.app, self._others, self._while_pads_are_free, self._otherwise)

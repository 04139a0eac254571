"""An ordinary game's tools and dialogs, and the ways into one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.happenings import Granted, Request
from game.modes.base import News
from game.modes.free_play import FreePlay, continued
from game.people import Person
from game.scenes.base import Command, Dialog, ask
from game.scenes.play.contest import ContestScene
from game.scenes.play.result import ResultScene
from game.scenes.play.vote import VoteScene
from game.scenes.review.scene import ReviewScene
from game.scenes.settings import SettingsScene
from game.shell.app import App
from game.shell.intents import Action, Device, Intent
from game.storage.presets import Preset
from game.storage.records import Record
from game.words import _


class FreePlayScene(ContestScene[FreePlay]):
    shares_pads = False
    once = False
    """`--once`: the program quits when the game ends."""

    def __init__(self, app: App, mode: FreePlay, teach: Callable[[], object] | None = None) -> None:
        """`teach` leaves the game for one of its lessons."""
        self._teach = teach
        super().__init__(app, mode)

    @property
    def goes_on_unseen(self) -> bool:
        return self.once and not self.mode.referee.people

    def intercept(self, intent: Intent) -> bool:
        """A pad that is nobody's becomes that of a person with none, for choice the one on turn."""
        pad, party = intent.device, self.app.party
        is_free = intent.action is Action.CONFIRM and pad.is_pad and not party.holder_of(pad)
        if is_free and (person := self.hands.person_of(pad)):
            party.give_pad(pad, person)
            self.say(_("{player} has joined!").format(player=person.title))
        return False

    # Questions

    def _asker(self, device: Device, request: Request) -> Person | None:
        """Who may ask for that on this device. Of several who share it, an undo is for the one who acted last."""
        referee = self.mode.referee
        people = [person for person in self.hands.people_of(device) if not referee.denial(person, request)]
        if request is Request.UNDO:
            people.sort(key=lambda person: referee.last_act(person) or 0, reverse=True)
        return next(iter(people), None)

    def _request(self, request: Request, label: str, icon: str, device: Device, key: Action | None = None) -> Command:
        def send() -> None:
            if person := self._asker(self.app.devices.last, request):
                self.mode.ask(person, request)

        return Command(label, icon, send, key, enabled=self._asker(device, request) is not None)

    def _undo(self, device: Device) -> Command:
        return self._request(Request.UNDO, _("Undo"), "undo", device, Action.UNDO)

    def show_news(self, news: News) -> None:
        super().show_news(news)
        if isinstance(news, Granted) and news.request is not Request.DRAW:
            self.app.audio.play("undo")

    def update(self, seconds: float) -> None:
        question = self.mode.referee.question
        if question and isinstance(question.waiting[0], Person):
            self.app.push(VoteScene(self.app, question, self._vote))
        else:
            super().update(seconds)

    def _vote(self, person: Person, agrees: bool) -> None:
        self.mode.vote(person, agrees)
        self.catch_up()

    def _ask_to_resign(self) -> None:
        if person := self._asker(self.app.devices.last, Request.DRAW):
            question = _("{player}, do you resign?").format(player=person.title)
            resign = self.caught_up(partial(self.mode.resign, person))
            ask(self.app, question, _("Resign"), resign, heeds=partial(self.app.party.may_use, person))

    def guidance(self) -> tuple[str, bool]:
        text, alarming = super().guidance()
        if (
            self.mode.referee.swap_is_open
            and self.mode.takes_moves
            and not (alarming or self.view.picked or self.view.busy)
        ):
            return _("Reply to that move, or choose Swap to make it your own and change sides."), False
        return text, alarming

    # Tools

    def right_tools(self, device: Device) -> list[Command]:
        on_turn = self.mode.takes_moves and self.hands.is_on_turn(device)
        hint = Command(_("Hint"), "hint", self.mode.ask_for_hint, Action.HINT, on_turn and self.mode.gives_hints)
        redo = self._request(Request.REDO, _("Redo"), "redo", device, Action.REDO)
        person = self.mode.referee.on_turn
        if self.mode.referee.swap_is_open and isinstance(person, Person):
            redo = Command(_("Swap"), "shuffle", partial(self.mode.swap, person), Action.REDO, on_turn, lit=True)
        return [self._undo(device), redo, self.result_tool() if self.match.outcome else hint]

    def pause_commands(self) -> list[Command]:
        draw = self._request(Request.DRAW, _("Offer a draw"), "handshake", self.app.devices.last)
        playing = self.match.outcome is None and bool(self.mode.referee.people)
        return [
            draw,
            Command(_("Resign"), "flag", self._ask_to_resign, enabled=draw.enabled),
            Command(_("Settings"), "gear", lambda: self.app.push(SettingsScene(self.app))),
            Command(_("Save and leave") if playing else _("Leave"), "back", self.leave_game),
        ]

    # After the game

    def show_result(self) -> None:
        if self.once:
            self.app.quit()
        elif self.match.outcome:
            self.app.push(
                ResultScene(self.app, self.table, self.match.outcome, self.why_it_ended, self.result_commands)
            )

    def result_commands(self) -> list[Command]:
        undo = self._undo(self.app.devices.mouse)

        def undo_on_the_board() -> None:
            self.app.pop()
            undo.action()

        offer = self._offer()
        return [
            *([offer] if offer else []),
            Command(_("Rematch"), "rotate", self.rematch, lit=not offer),
            Command(_("Review with the coach"), "chart", lambda: review(self.app, self.mode.record(), coached=True)),
            replace(undo, action=self.caught_up(undo_on_the_board)),
            Command(_("Leave"), "back", self.leave_game),
        ]

    def _offer(self) -> Command | None:
        level = self.mode.level_to_offer()
        if level:
            return Command(
                _("Try level {level}").format(level=level), "play", partial(self._rematch_at, level), lit=True
            )
        return Command(_("Take a lesson"), "cap", self._teach, lit=True) if level == 0 and self._teach else None

    def rematch(self) -> None:
        self._rematch_at(None)

    def _rematch_at(self, level: int | None) -> None:
        def begin(start: Preset | None = None) -> None:
            self.app.replace(self, FreePlayScene(self.app, self.mode.rematch(level, start), self._teach))

        if fair := self.mode.fair_start_to_offer():
            question = _("From this start, one side can always force a win. Would you like a fair start instead?")
            answers = [
                Command(_("Fair start"), "check", partial(begin, fair), lit=True),
                Command(_("The same start"), "rotate", begin),
            ]
            self.app.push(Dialog(self.app, question, answers))
        else:
            begin()


def continue_saved_game(app: App) -> None:
    if mode := continued(app.services):
        app.push(FreePlayScene(app, mode))


def take_over(app: App, record: Record) -> None:
    """As a new game, and as practice."""
    seating = app.store.household.players_of(record.seats)
    app.push(FreePlayScene(app, FreePlay.resumed(app.services, replace(record, practice=True), seating)))


def review(app: App, record: Record, coached: bool = False, path: Path | None = None) -> None:
    """Opens a record, from any turn of which play can be taken over. `path` is its file in the library."""
    app.push(ReviewScene(app, record, partial(take_over, app), coached, path))

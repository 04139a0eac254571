"""An ordinary game's tools and dialogs, and the ways into one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.happenings import Granted, Request
from game.modes.base import News
from game.modes.free_play import FreePlay, continued
from game.people import Person
from game.scenes.base import Command, Dialog, ask
from game.scenes.play.contest import ContestScene
from game.scenes.play.drop_in import DropIn
from game.scenes.play.queue import draw_queue, waiting_words
from game.scenes.play.rating_line import rating_lines
from game.scenes.play.result import ResultScene
from game.scenes.play.vote import VoteScene
from game.scenes.review.scene import ReviewScene
from game.scenes.settings import SettingsScene
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent
from game.storage.presets import Preset
from game.storage.records import Record
from game.words import _


class FreePlayScene(ContestScene[FreePlay]):
    shares_pads = False
    once = False
    """`--once`: the program quits when the game ends."""

    def __init__(
        self,
        app: App,
        mode: FreePlay,
        teach: Callable[[], object] | None = None,
        next_game: Callable[[], object] | None = None,
    ) -> None:
        """`teach` leaves the game for one of its lessons, and `next_game` for a party's choice of another."""
        self._teach = teach
        self._next_game = next_game
        self._tagged = False
        super().__init__(app, mode)
        self._drop_in = DropIn(app, mode, self.hands, self.catch_up)
        self._drop_in.mind_empty_seats()

    @property
    def goes_on_unseen(self) -> bool:
        return self.once and not self.mode.referee.people

    def intercept(self, intent: Intent) -> bool:
        return self._drop_in.intercept(intent)

    def while_pad_is_lost(self, person: Person) -> list[Command]:
        mind = Command(_("Let the computer mind the seat"), "computer", partial(self._drop_in.step_out, person))
        return [mind] if len(self.mode.referee.people) > 1 or len(self.app.party.present) > 1 else []

    # The party

    @property
    def waiting(self) -> list[Person]:
        """The queue, without anyone who is away."""
        party = self.app.party
        return party.waiting([*self.mode.referee.entrants, *party.away]) if self._next_game else []

    @property
    def has_tag(self) -> bool:
        return bool(self.waiting)

    def draw_tag(self, canvas: Canvas, strip: FRect) -> None:
        draw_queue(canvas, strip, self.waiting)

    def _make_room_for_the_tag(self) -> None:
        """It gives way to the result. A kiosk has a tag of its own."""
        wanted = self.has_tag and self.match.outcome is None
        if wanted or self._tagged:
            self.table.make_room(tag=wanted)
        self._tagged = wanted

    def turn_began(self) -> None:
        super().turn_began()
        self._make_room_for_the_tag()

    def draw(self, canvas: Canvas) -> None:
        self.table.game_clocks = self.mode.referee.game_clocks
        super().draw(canvas)
        if self._tagged and self.table.places.tag:
            self.draw_tag(canvas, self.table.places.tag)

    def _winner_stays_on(self) -> None:
        party, mode, leaving = self.app.party, self.mode.challenged_by(self.waiting[0]), self.mode.giving_way
        party.present = [*mode.referee.people, *party.waiting(mode.referee.people)]
        if isinstance(leaving, Person):
            party.send_to_the_back(leaving)
        self._go_on_with(mode)

    def _go_on_with(self, mode: FreePlay) -> None:
        self.app.replace(self, FreePlayScene(self.app, mode, self._teach, self._next_game))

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
            *self._drop_in.pause_commands(self.app.devices.last),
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
                ResultScene(self.app, self.table, self.match.outcome, self._result_words, self.result_commands)
            )

    def _result_words(self) -> str:
        queue = [waiting_words(self.waiting[:1])] if self.waiting else []
        return "\n".join([self.why_it_ended(), *rating_lines(self.mode), *queue])

    def result_commands(self) -> list[Command]:
        undo = self._undo(self.app.devices.mouse)

        def undo_on_the_board() -> None:
            self.app.pop()
            undo.action()

        return [
            *self.onward_commands(),
            Command(_("Review with the coach"), "chart", lambda: review(self.app, self.mode.record(), coached=True)),
            replace(undo, action=self.caught_up(undo_on_the_board)),
            *([] if self.leads_on else [Command(_("Leave"), "back", self.leave_game)]),
        ]

    @property
    def leads_on(self) -> bool:
        """Whether one of the onward commands is the way out of this game."""
        return self._next_game is not None

    def onward_commands(self) -> list[Command]:
        offer, next_game = self._offer(), self._next_game
        return [
            *([offer] if offer else []),
            Command(_("Rematch"), "rotate", self.rematch, Action.EXTRA if next_game else None, lit=not offer),
            *([Command(_("Next game"), "grid", next_game, Action.HINT)] if next_game else []),
        ]

    def _offer(self) -> Command | None:
        if self.waiting and self.match.game.seats == 2:
            return Command(_("Winner stays on"), "person", self._winner_stays_on, lit=True)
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
            self._go_on_with(self.mode.rematch(level, start))

        if fair := self.mode.fair_start_to_offer():
            question = _("From this start, one side can always force a win. Would you like a fairer start instead?")
            answers = [
                Command(fair.title, "check", partial(begin, fair), lit=True),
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

"""A record stepped or scrubbed through, with or without the coach."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from pygame import FRect

from game.ai.coach import Coach, TurningPoint
from game.modes.annotations import Annotations
from game.people import nameplates
from game.scenes.base import Command, MenuScene, Rows
from game.scenes.play.result import headline
from game.scenes.review.move_list import MoveList
from game.scenes.review.playhead import Playhead
from game.scenes.review.remarks import draw_played_move, draw_remark, remark_on
from game.scenes.review.seat_cards import draw_seat_cards
from game.scenes.review.sharing import offer_to_share
from game.scenes.review.timeline import Timeline
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.layout import Stage, cut_bottom
from game.storage.records import Record
from game.storage.seats import Seat, players_of
from game.widgets.controls import IconButton, Tool, Widget
from game.widgets.panels import row
from game.widgets.prompts import draw_key, key_width
from game.words import _
from game.words.reasons import ending_text

_TOP, _BOTTOM = theme.SAFE.top, theme.SAFE.bottom
_SEATS = FRect(theme.SAFE.left, _TOP, 430, 856)
_BOARD = FRect(544, _TOP, 812, 796)
_TIMELINE = FRect(_BOARD.left, _BOTTOM - 176, _BOARD.width, 176)
_MOVES = FRect(1374, _TOP, 450, 712)
_MOVES_WITH_COACH = FRect(_MOVES.topleft, (_MOVES.width, 406))
_REMARK = FRect(_MOVES.left, 470, _MOVES.width, 300)


def seats_for_taking_over(seats: Sequence[Seat], mover: int) -> tuple[Seat, ...]:
    """A person gets the move: by changing places with the computer on turn, or else by replacing it."""
    seats = [replace(seat, id=0, stand_in=0) for seat in seats]
    taken = list(seats)
    people = [number for number, seat in enumerate(seats) if seat.level == 0]
    if not people:
        taken[mover] = Seat(portrait=seats[mover].portrait)
    elif mover not in people:
        taken[mover], taken[people[0]] = seats[people[0]], seats[mover]
    return tuple(taken)


class ReviewScene(MenuScene):
    def __init__(
        self, app: App, record: Record, take_over: Callable[[Record], object], coached: bool, path: Path | None = None
    ) -> None:
        super().__init__(app)
        self.record = record
        self._take_over = take_over
        self.playhead = Playhead(app, record.match, _BOARD)
        self.view = self.playhead.view
        plates = nameplates(players_of(record.seats))
        self._plates = [plate.dressed(self.view.dressed, seat) for seat, plate in enumerate(plates)]
        self.music = self.view.stage_set.music
        people = [seat for seat, plate in enumerate(self._plates) if plate.is_person]
        self.view.frame.flipped = len(people) == 1 and self.view.starts_at_top(people[0])
        self._moves = MoveList(_MOVES, record.match, self._choose_move)
        self.timeline = Timeline(_TIMELINE, "", self.playhead, None)
        self._scrubbing = False
        self._built_for: object = None
        if coached:
            self._call_coach()

    @property
    def coach(self) -> Coach | None:
        return self.timeline.coach

    @property
    def _turning_points(self) -> dict[int, TurningPoint]:
        return self.coach.turning_points if self.coach else {}

    # Buttons

    def build(self) -> Rows:
        coaching, playing = (FRect(_MOVES.left, y, _MOVES.width, 64) for y in (782, 860))
        return [
            [self.timeline],
            [*self._tools(), *self._transport()],
            [self._coach_command().button(coaching)],
            [self._take_over_command().button(playing)],
        ]

    def enter(self) -> None:
        self._scrubbing = False
        super().enter()

    def rebuild(self) -> None:
        self.menu.fill(self.build(), self.timeline)

    def notice_area(self, stage: Stage) -> FRect:
        return cut_bottom(_SEATS, 140)[0]

    def _tools(self) -> list[Widget]:
        back, flip, share = row((_SEATS.centerx, _BOTTOM - 50), 140, 100, 0, 3)
        return [
            Tool(back, _("Back"), self.back, "back", shortcut=Action.BACK),
            Tool(flip, _("Flip"), self.playhead.flip, "flip", shortcut=Action.EXTRA),
            Tool(share, _("Share"), lambda: offer_to_share(self.app, self.record), "copy", shortcut=Action.MENU),
        ]

    def _transport(self) -> list[Widget]:
        head, last = self.playhead, self.record.match.turns
        behind, ahead = head.turn > 0, head.turn < last
        commands = [
            Command(_("First turn"), "first", lambda: head.go_to(0), Action.UNDO, behind),
            Command(_("Previous turn"), "left", lambda: head.step(-1), Action.PREVIOUS, behind),
            Command(_("Autoplay"), "pause" if head.playing else "play", head.toggle_autoplay, None, last > 0),
            Command(_("Next turn"), "right", lambda: head.step(1), Action.NEXT, ahead),
            Command(_("Last turn"), "last", lambda: head.go_to(last), Action.REDO, ahead),
        ]
        rects = row((_MOVES.centerx, _BOTTOM - 58), 82, 58, 10, len(commands))
        return [
            IconButton(rect, each.label, each.action, each.icon, enabled=each.enabled, shortcut=each.shortcut)
            for each, rect in zip(commands, rects, strict=True)
        ]

    def _coach_command(self) -> Command:
        if self.coach is None:
            return Command(_("Ask the coach"), "chart", self._call_coach, Action.HINT, lit=True)
        found, at_one = bool(self._turning_points), self.playhead.turn in self._turning_points
        return Command(_("Next turning point"), "hint", self._next_turning_point, Action.HINT, found, not at_one)

    def _take_over_command(self) -> Command:
        at_point = self.playhead.turn in self._turning_points
        label = _("Try again from here") if at_point else _("Play from here")
        playable = self.record.match.until(self.playhead.turn).outcome is None
        return Command(label, "person", self._play_from_here, enabled=playable, lit=at_point)

    def _call_coach(self) -> None:
        self.timeline.coach = Coach(self.record.match, self.app.thinker)
        self._moves.rect = _MOVES_WITH_COACH

    def _next_turning_point(self) -> None:
        if self.coach and (turn := self.coach.next_turning_point(self.playhead.turn)) is not None:
            self.playhead.go_to(turn)

    def _choose_move(self, line: int) -> None:
        """A marked move shows the choice that was there, and only a second click plays it."""
        self.app.audio.play("pick")
        explain = line - 1 in self._turning_points and self.playhead.turn != line - 1
        self.playhead.go_to(line - 1 if explain else line)

    def _play_from_here(self) -> None:
        self._rest()
        match = self.record.match.until(self.playhead.turn)
        self._take_over(Record(match, seats_for_taking_over(self.record.seats, match.seat)))

    def _rest(self) -> None:
        self.playhead.playing = False
        if self.coach:
            self.coach.pause()

    def leave(self) -> None:
        self._rest()

    # Input and time

    def handle(self, intent: Intent) -> None:
        if intent.action is Action.PRESS:
            self._scrubbing = self.timeline.track.collidepoint(intent.at)
        if self._scrubbing and intent.action in (Action.PRESS, Action.POINT):
            self.timeline.scrub(intent.at, snap=intent.action is Action.PRESS)
        elif self._scrubbing and intent.action is Action.RELEASE:
            self._scrubbing = False
        else:
            self._moves.handle(intent)
            super().handle(intent)
        self._catch_up()

    def update(self, seconds: float) -> None:
        self.playhead.update(seconds)
        if self.coach:
            self.coach.update()
        self._catch_up()

    def update_behind(self, seconds: float) -> None:
        self.view.update(seconds)

    def _catch_up(self) -> None:
        """Brings the buttons and the list into line with the turn and the coach."""
        state = (self.playhead.turn, self.playhead.playing, self.coach, len(self._turning_points))
        if state != self._built_for:
            self._built_for = state
            self.rebuild()
        self._moves.follow(self.playhead.turn)
        self.view.annotations = Annotations(None if self.view.busy else self._advice())

    def _advice(self) -> int | None:
        """The better move at a turning point, or the way to a proved win."""
        position = self.playhead.position
        if self.coach is None or position.outcome or position.turns not in self.coach.verdicts:
            return None
        verdict = self.coach.verdicts[position.turns]
        return verdict.best if position.turns in self._turning_points or verdict.winner == position.seat else None

    # Drawing

    def _caption(self) -> str:
        if outcome := self.playhead.position.outcome:
            return f"{headline(outcome, self._plates)}\n{ending_text(outcome.ending)}"
        return self.view.tell(self.view.last_events) or _("The game begins.")

    def draw(self, canvas: Canvas) -> None:
        view, position = self.view, self.playhead.position
        view.players = [plate.title for plate in self._plates]
        view.draw_stage(canvas)
        draw_seat_cards(canvas, _SEATS, view, position, self._plates)
        view.draw(canvas)
        if (point := self._turning_points.get(position.turns)) and not view.busy:
            draw_played_move(canvas, view, point)
        self._moves.draw(canvas, position.turns, self._turning_points)
        if self.coach:
            draw_remark(canvas, _REMARK, remark_on(position, self.coach, self._plates))
        self.timeline.caption = self._caption()
        self.menu.draw(canvas)
        self._draw_shortcuts(canvas)
        view.draw_front(canvas)

    def _draw_shortcuts(self, canvas: Canvas) -> None:
        devices = self.app.devices
        for widget in self.menu.widgets:
            if widget.shortcut and (label := devices.label(widget.shortcut)):
                rect, half = widget.rect, key_width(label) / 2
                if isinstance(widget, IconButton):
                    at = (rect.centerx, rect.bottom + 16)
                else:
                    at = (rect.centerx + 24 + half if isinstance(widget, Tool) else rect.right - half, rect.top + 2)
                draw_key(canvas, label, devices.last.style, at)

"""What every family's board does: show a match, perform its last move, and mark what the player is choosing."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from pygame import FRect, Vector2

from game.boards import markers
from game.boards.chips import chip_rects, draw_chip, draw_chip_tray
from game.boards.feedback import Feedback
from game.boards.frame import BoardArt, BoardFrame
from game.boards.hues import hue
from game.boards.picker import CHIP, HELD, SQUARE, Chip, Path, Pick, Picker, Picking, on
from game.boards.playback import Beat, Playback
from game.boards.ribbon import draw_ribbon
from game.boards.sets import StageSet, paint_set
from game.effects import easing
from game.effects.debris import Debris
from game.engines.base import Game, S
from game.engines.events import ARRIVALS, NOWHERE, TRAVELS, Did, Event, Layout, Piece
from game.match import Match
from game.modes.annotations import Annotations
from game.shell import theme
from game.shell.canvas import Canvas
from game.words import _
from game.words.events import piece_name, tell

_BANNER_SECONDS = 1.7


@dataclass
class Marks:
    """What is being chosen. It is drawn over the position and is never part of it."""

    picker: Picker = field(default_factory=lambda: Picker({}))
    barred: list[Pick] = field(default_factory=list)
    pointed: Pick | None = None
    preview: int | None = None
    cursors: dict[int, Pick] = field(default_factory=dict)
    carried: Vector2 | None = None
    """Where the picked piece is being dragged."""


class BoardView(ABC, Generic[S]):
    stage_set: StageSet
    art: BoardArt
    toggle: tuple[str, str] | None = None
    """The icon and name of a switch that this board offers, whose state is `toggled`."""

    def __init__(self, game: Game[S], picking: Picking[S], area: FRect, feedback: Feedback) -> None:
        self.rules = game
        self.picking = picking
        self.feedback = feedback
        self.frame = BoardFrame(game.grid, self.art, area)
        self.trays: dict[int, FRect] = {}
        """Where each seat's holdings are drawn, if they are."""
        self.players = [_("Player {number}").format(number=seat + 1) for seat in range(game.seats)]
        self.viewer = 0
        """The seat from whose side danger is shown."""
        self.toggled = False
        self.marks = Marks()
        self.annotations = Annotations()
        self.debris = Debris()
        self.clock = 0.0
        self._previewed: dict[int, list[Event]] = {}
        self.show(Match(game))

    # The position

    def show(self, match: Match[S]) -> None:
        """Jumps to the match's present position."""
        self.state = match.state
        self.layout = self.rules.layout(match.state)
        self.last_events = match.last_events()
        self.repeated = match.occurrences > 1 and match.outcome is None
        self.winners: tuple[int, ...] = ()
        self.playback: Playback | None = None
        self.marks, self.annotations = Marks(), Annotations()
        self._banner, self._banner_age = "", 0.0
        self._previewed.clear()

    def perform(self, match: Match[S]) -> None:
        """Shows the match's last move being played."""
        self.show(match)
        playback = Playback(self.rules.layout(match.states[-2]), self.last_events)
        self._banner = next(filter(None, map(self._announcement, self.last_events)), "")
        if self.feedback.pace:
            self.playback = playback
        else:
            self._land(playback.beats[0])

    @property
    def busy(self) -> bool:
        return self.playback is not None

    def celebrate(self, winners: tuple[int, ...]) -> None:
        """The winners cheer, and the others tumble off the stage."""
        self.winners = winners
        if winners and not self.feedback.calm:
            self.debris.set_obstacles([], 0)
            for square, stack in self.layout.items():
                if stack[-1].seat not in winners:
                    self._tumble(square, stack[-1])
            self.layout = {square: stack for square, stack in self.layout.items() if stack[-1].seat in winners}

    def bring_back_losers(self) -> None:
        """So that the final position can be studied."""
        self.layout = self.rules.layout(self.state)

    def _tumble(self, square: int, piece: Piece) -> None:
        def paint(canvas: Canvas, at: Vector2, angle: float, alpha: float) -> None:
            self._draw_falling(canvas, piece, at, angle // 15 * 15)

        self.debris.throw(paint, self.frame.centre(square), self.frame.cell * 0.3, 950, life=2.2)

    def update(self, seconds: float) -> None:
        self.clock += seconds
        self._banner_age += seconds
        self.debris.update(seconds)
        if self.playback:
            begun, ended = self.playback.advance(seconds * (self.feedback.pace or 1000))
            for beat in begun:
                self._begin(beat)
            for beat in ended:
                self._land(beat)
            if self.playback.finished:
                self.playback = None

    def burst(self, at: Vector2, kinds: Sequence[str], count: int, size: float = 0.2, speed: float = 800) -> None:
        if not self.feedback.calm:
            self.debris.set_obstacles(map(self.frame.centre, self.layout), self.frame.cell * 0.3)
            self.debris.burst(at, kinds, count, self.frame.cell * size, speed)

    # Words

    def name_of(self, piece: Piece) -> str:
        return piece_name(piece.kind)

    def events_of(self, move: int) -> list[Event]:
        if move not in self._previewed:
            self._previewed[move] = self.rules.events(self.state, move)
        return self._previewed[move]

    def tell(self, events: Sequence[Event]) -> str:
        return tell(events, self.name_of, self.players)

    def foretell(self, move: int) -> str:
        """What a move would do, if that is more than meets the eye."""
        events = self.events_of(move)
        return self.tell(events) if len(events) > 1 or events[0].did not in (Did.SLID, Did.MOVED, Did.PLACED) else ""

    def starts_at_top(self, seat: int) -> bool:
        """Whether the seat's own side is the far one, unless the board is flipped."""
        opening = self.rules.layout(self.rules.start())
        return any(
            square >= self.rules.grid.size - self.rules.grid.files and stack[0].seat == seat
            for square, stack in opening.items()
        )

    def side_name(self, seat: int) -> str:
        """What a seat plays as, if the game has a name for it."""
        return ""

    def dressed(self, portrait: str, seat: int) -> str:
        """A player's portrait as it is worn in that seat."""
        return portrait

    def _announcement(self, event: Event) -> str:
        """A few words to show across the board when this happens."""
        return ""

    def _repetition_notice(self) -> str:
        return _("Same position again: a third time ends the game")

    # Picks

    def held_rects(self) -> dict[Pick, FRect]:
        """The things in the trays that can be pointed at."""
        return {}

    def chip_rects(self) -> dict[Pick, FRect]:
        choices = self.marks.picker.options + self.marks.barred
        return chip_rects(self.frame, self.picked, choices, lambda pick: self._chip(pick).label)

    def _chip(self, pick: Pick) -> Chip:
        return self.picking.chip(self.state, pick, pick in self.marks.barred)

    def pick_at(self, point: Vector2) -> Pick | None:
        for pick, rect in (*self.chip_rects().items(), *self.held_rects().items()):
            if rect.collidepoint(point):
                return pick
        square = self.frame.square_at(point)
        return None if square is None else on(square)

    def rect_of(self, pick: Pick) -> FRect:
        if pick.sort == SQUARE:
            return self.frame.square_rect(pick.number)
        return (self.chip_rects() if pick.sort == CHIP else self.held_rects()).get(pick, self.frame.field)

    @property
    def picked(self) -> Path:
        return self.marks.picker.picked

    # Drawing

    def draw_stage(self, canvas: Canvas) -> None:
        """The set and the empty board, filling the window."""

        def paint(canvas: Canvas) -> None:
            paint_set(canvas, self.stage_set, props=False)
            self.draw_board(canvas)

        canvas.layer((self.stage_set, tuple(self.frame.rect), self.rules.grid.size), paint)

    def draw_board(self, canvas: Canvas) -> None:
        self.frame.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        """All that is on the board."""
        if self.feedback.coordinates:
            self.frame.draw_coordinates(canvas)
        ahead = canvas.ahead * self.feedback.pace
        self._draw_floor(canvas)
        if not self.winners:
            self._draw_ground_marks(canvas)
        self._draw_pieces(canvas, self.playback.resting(ahead) if self.playback else self.layout)
        for beat, progress in self.playback.acting(ahead) if self.playback else ():
            self._draw_beat(canvas, beat, progress)
        self._draw_choices(canvas)
        if self.annotations.suggested is not None and self.marks.preview is None:
            self._draw_preview(canvas, self.annotations.suggested, theme.GREEN)
        if self.marks.preview is not None:
            self._draw_preview(canvas, self.marks.preview, theme.WHITE)
        for square in self.annotations.warnings:
            at = self.frame.centre(square) + Vector2(0.3, -0.3) * self.frame.cell
            markers.draw_badge(canvas, "icons/warning", at, max(18, self.frame.cell * 0.16), theme.RED)

    def draw_front(self, canvas: Canvas) -> None:
        """What may lie over the seats' panels too."""
        for seat, pick in self.marks.cursors.items():
            if pick.sort in (SQUARE, HELD):
                markers.draw_cursor(
                    canvas,
                    self.rect_of(pick).inflate(-10 - 8 * seat, -10 - 8 * seat),
                    self._glow_of(seat),
                )
        self.debris.draw(canvas)
        if chips := self.chip_rects():
            draw_chip_tray(canvas, list(chips.values()))
        for pick, rect in chips.items():
            draw_chip(canvas, rect, self._chip(pick), pick == self.marks.pointed, pick in self.marks.barred)
        if self._banner and self._banner_age < _BANNER_SECONDS:
            arrival = 1 if self.feedback.calm else easing.overshoot(easing.portion(self._banner_age, 0, 0.25))
            draw_ribbon(canvas, self.frame.rect, self._banner, theme.LARGE, arrival)
        elif self.repeated:
            draw_ribbon(canvas, self.frame.rect, self._repetition_notice(), theme.SMALL)

    def _draw_ground_marks(self, canvas: Canvas) -> None:
        for event in self.last_events:
            for square, alpha in ((event.origin, 0.2), (event.target, 0.38)):
                if square != NOWHERE and event.piece.kind:
                    self._shade(canvas, square, self._glow_of(event.piece.seat), alpha)
            if event.did in TRAVELS | {Did.SHOT} and not self.busy:
                ends = self.frame.centre(event.origin), self.frame.centre(event.target)
                markers.draw_dotted(canvas, *ends, self._glow_of(event.piece.seat), self.frame.cell * 0.03, 0.8)
        beat = easing.pulse(canvas.clockwork)
        for square in self.annotations.highlights:
            self._shade(canvas, square, theme.GREEN, 0.25 + 0.2 * beat)
            self._outline(canvas, square, theme.GREEN)
        for pick in self.picked:
            if pick.sort == SQUARE:
                self._shade(canvas, pick.number, theme.WHITE, 0.4)
                self._outline(canvas, pick.number, theme.WHITE)
        pointed = self.marks.pointed
        if pointed and pointed.sort == SQUARE and pointed in self.marks.picker.options:
            self._shade(canvas, pointed.number, theme.WHITE, 0.25)

    def _glow_of(self, seat: int) -> str:
        return theme.SEAT_GLOWS[hue(self.rules, seat)]

    def _shade(self, canvas: Canvas, square: int, colour: str, alpha: float) -> None:
        canvas.box(self.frame.square_rect(square, 0.94), colour, radius=self.frame.cell * 0.1, alpha=alpha)

    def _outline(self, canvas: Canvas, square: int, colour: str) -> None:
        cell = self.frame.cell
        canvas.box(
            self.frame.square_rect(square, 0.94), border=colour, radius=cell * 0.1, thickness=round(cell * 0.035) + 1
        )

    def _draw_pieces(self, canvas: Canvas, layout: Layout) -> None:
        for square in sorted(layout, reverse=not self.frame.flipped):
            if not (self.marks.carried and self.picked[:1] == (on(square),)):
                self._draw_stack(canvas, square, layout[square])
        if self.marks.carried and self.picked and self.picked[0].sort == SQUARE and self.picked[0].number in layout:
            *left, lifted = layout[self.picked[0].number]
            if left:
                self._draw_stack(canvas, self.picked[0].number, tuple(left))
            self.draw_piece(canvas, lifted, self.marks.carried)

    def _draw_choices(self, canvas: Canvas) -> None:
        """Where the picked piece can go."""
        colour = self._glow_of(self.state.seat)
        for pick in self.marks.picker.options if self.picked else ():
            if pick.sort == SQUARE and pick.number in self.layout:
                self._outline(canvas, pick.number, colour)
            elif pick.sort == SQUARE:
                canvas.disc(self.frame.centre(pick.number), self.frame.cell * 0.14, colour, theme.INK)

    def _draw_preview(self, canvas: Canvas, move: int, colour: str) -> None:
        """All that a move would do."""
        for event in self.events_of(move):
            if event.did in TRAVELS | ARRIVALS and event.target not in self.layout:
                self.draw_piece(canvas, event.piece, self.frame.centre(event.target), alpha=0.62)
            if event.did in ARRIVALS:
                self._outline(canvas, event.target, colour)
            if event.did in TRAVELS:
                start, end = self.frame.centre(event.origin), self.frame.centre(event.target)
                trim = (end - start).normalize() * self.frame.cell * 0.24
                markers.draw_arrow(canvas, start + trim, end - trim, colour, self.frame.cell * 0.12, 0.92)

    def _draw_floor(self, canvas: Canvas) -> None:
        """What lies on the squares, under the pieces."""

    def _draw_stack(self, canvas: Canvas, square: int, stack: tuple[Piece, ...]) -> None:
        self.draw_piece(canvas, stack[-1], self.frame.centre(square))

    def _begin(self, beat: Beat) -> None:
        """The sound and physics of an event starting."""

    @abstractmethod
    def _land(self, beat: Beat) -> None:
        """The sound and physics of an event ending."""

    @abstractmethod
    def draw_piece(self, canvas: Canvas, piece: Piece, centre: Vector2, alpha: float = 1) -> None: ...

    @abstractmethod
    def _draw_falling(self, canvas: Canvas, piece: Piece, centre: Vector2, angle: float) -> None: ...

    @abstractmethod
    def _draw_beat(self, canvas: Canvas, beat: Beat, progress: float) -> None: ...

    @abstractmethod
    def draw_emblem(self, canvas: Canvas, rect: FRect) -> None:
        """The game's characters, large, for its card."""

    @abstractmethod
    def tray_height(self) -> float:
        """How much of a seat's panel its holdings need."""

    @abstractmethod
    def draw_tray(self, canvas: Canvas, seat: int) -> None:
        """A seat's holdings. It is drawn again only when `tray_key` changes."""

    @abstractmethod
    def draw_summary(self, canvas: Canvas, seat: int, area: FRect) -> None:
        """A seat's holdings in brief, for a screen that has no room for its tray."""

    @abstractmethod
    def tray_key(self, seat: int) -> object: ...

    def animate_tray(self, canvas: Canvas, seat: int) -> None:
        """Whatever moves in a tray."""


AnyView = BoardView[Any]

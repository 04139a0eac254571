"""What every family's board does: draw a position with what is being chosen on it, and say what lies where."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from pygame import FRect, Vector2

from game.boards.animated_position import AnimatedPosition
from game.boards.chips import chip_rects, draw_chip
from game.boards.feedback import Feedback
from game.boards.frame import BoardArt, BoardFrame
from game.boards.hues import hues_of
from game.boards.marks import (
    GUIDE,
    Choosing,
    deed_of,
    draw_evidence,
    draw_highlights,
    draw_move_badge,
    draw_picks,
    draw_threat,
    draw_trail,
    draw_winning_move,
)
from game.boards.move_marks import draw_over_the_pieces
from game.boards.picker import CHIP, HELD, SQUARE, Chip, Path, Pick, Picking, on
from game.boards.playback import Beat
from game.boards.profile import Profile
from game.boards.trays import Tray, TrayShape, tray_in
from game.core.marks import Marks, Sign, advice_in, squares_of
from game.core.people import Nameplate
from game.engines.base import Game, S
from game.engines.events import ARRIVALS, TRAVELS, Event, Layout, Piece
from game.match import Match
from game.shell import theme
from game.shell.canvas import Canvas
from game.ui import markers
from game.ui.effects import easing
from game.ui.effects.debris import Debris
from game.ui.sets import StageSet, draw_set

_QUAKE_SECONDS = 0.4
_QUAKE_REACH = 2.3


class BoardView(AnimatedPosition[S]):
    stage_set: StageSet
    art: BoardArt
    tray_shape = TrayShape()
    dyes_its_pieces = False
    """Whether they take their players' colours. Puppets and armies have their own."""
    plain_lines = "#C8C8C8"
    toggle: tuple[str, str] | None = None
    """The icon and name of a switch that this board offers, whose state is `toggled`."""

    def __init__(self, game: Game[S], picking: Picking[S], area: FRect, feedback: Feedback) -> None:
        super().__init__(game, feedback)
        self.picking = picking
        self.frame = BoardFrame(game.grid, self.art, area)
        self.trays: dict[int, Tray] = {}
        """Where each seat's holdings are drawn, if they are."""
        self.chip_area = FRect(area.topright, area.size)
        self.hues = hues_of(game)
        self.viewer = 0
        """The seat from whose side danger is shown."""
        self.toggled = False
        self.choosing = Choosing()
        self.marks: Marks = ()
        self.debris = Debris()
        self._quake: tuple[float, Vector2, float] = (-_QUAKE_SECONDS, Vector2(), 0)
        """When, where and how hard something last landed."""
        self.show(Match(game))

    # The position

    def show(self, match: Match[S]) -> None:
        super().show(match)
        self._last_mover = match.states[-2].seat if match.turns else match.seat
        self.choosing = Choosing()
        self.marks = ()
        self.winners: tuple[int, ...] = ()
        self.threatened: int | None = None
        """The seat on turn, if the table has found that it is about to lose."""
        won = match.outcome and match.turns and match.states[-2].seat in match.outcome.winners
        self.winning_deed = deed_of(self.last_events) if won and match.resigned is None else None

    def update(self, seconds: float) -> None:
        self.debris.update(seconds)
        super().update(seconds)

    def celebrate(self, winners: tuple[int, ...]) -> None:
        """The winners cheer. Every piece stays where it is, since the position is what explains the result."""
        self.winners = winners
        if winners and self.winning_deed:
            self.burst(self.frame.centre(self.winning_deed.target), ("star", "spark"), 16, 0.26, 1100)

    def mood_of(self, seat: int) -> str:
        if self.winners:
            return "happy" if seat in self.winners else "sad"
        return "worried" if seat == self.threatened else ""

    def quake(self, square: int, strength: float) -> None:
        """Something heavy has landed there, and the pieces around it feel it."""
        self.feedback.impact(strength)
        if not self.feedback.calm:
            self._quake = (self.clock, self.frame.centre(square), strength)

    def tremor(self, square: int) -> Vector2:
        """How far the last quake has thrown that square's piece. It spreads outwards, and dies away."""
        when, centre, strength = self._quake
        if self.clock - when >= _QUAKE_SECONDS:
            return Vector2()
        distance = self.frame.centre(square).distance_to(centre) / self.frame.cell
        if not 0 < distance <= _QUAKE_REACH:
            return Vector2()
        hop = easing.arch(easing.portion(self.clock - when, 0.05 * distance, 0.05 * distance + 0.24))
        return Vector2(0, -0.2 * self.frame.cell * strength * hop / distance)

    def burst(self, at: Vector2, kinds: Sequence[str], count: int, size: float = 0.2, speed: float = 800) -> None:
        if not self.feedback.calm:
            self.debris.set_obstacles(map(self.frame.centre, self.layout), self.frame.cell * 0.3)
            self.debris.burst(at, kinds, count, self.frame.cell * size, speed)

    # The seats and pieces, for a screen to tell of

    def starts_at_top(self, seat: int) -> bool:
        """Whether the seat's own side is the far one, unless the board is flipped."""
        opening = self.rules.layout(self.rules.start())
        return any(
            square >= self.rules.grid.size - self.rules.grid.files and stack[0].seat == seat
            for square, stack in opening.items()
        )

    @property
    def card_colours(self) -> tuple[str, str]:
        """Behind its emblem, from the top down."""
        return self.stage_set.wall[0], self.stage_set.light

    def about_seat(self, seat: int) -> list[str]:
        """A few words each on what a seat plays as and how it stands, the most important first."""
        return []

    def profile(self) -> Profile | None:
        """Of the piece that is picked, or else of the one pointed at."""
        picks = (*self.picked, self.choosing.pointed)
        pieces = (pick for pick in picks if pick and (pick.sort == HELD or self._is_piece(pick)))
        return next(map(self._profile_of, pieces), None)

    def _is_piece(self, pick: Pick) -> bool:
        return pick.sort == SQUARE and pick.number in self.layout

    def colour_for(self, plates: Sequence[Nameplate]) -> None:
        """From now on, each seat's pieces and marks are in the colour of its player."""
        self.hues = hues_of(self.rules, plates)

    def dressed(self, portrait: str, seat: int) -> str:
        """A player's portrait as it is worn in that seat."""
        return portrait

    # Picks

    def sound_of_picking(self) -> str:
        return "pick"

    def held_rects(self) -> dict[Pick, FRect]:
        """The things in the trays that can be pointed at."""
        return {}

    def chips(self) -> dict[Pick, Chip]:
        choices = self.choosing.picker.options + self.choosing.barred
        return {
            pick: self.picking.chip(self.state, pick, pick in self.choosing.barred)
            for pick in choices
            if pick.sort == CHIP
        }

    def chips_by_the_piece(self) -> dict[Pick, FRect]:
        """Where they all lie on the board, if they do."""
        return {}

    def chips_beside_the_board(self) -> dict[Pick, FRect]:
        chips = [pick for pick in self.choosing.picker.options + self.choosing.barred if pick.sort == CHIP]
        if self.chips_by_the_piece():
            return {}
        return dict(zip(chips, chip_rects(self.chip_area, len(chips)), strict=True))

    def chip_rects(self) -> dict[Pick, FRect]:
        return self.chips_by_the_piece() or self.chips_beside_the_board()

    def draw_chips(self, canvas: Canvas, rects: dict[Pick, FRect]) -> None:
        chips = self.chips() if rects else {}
        for pick, rect in rects.items():
            draw_chip(canvas, rect, chips[pick], pick == self.choosing.pointed, pick in self.choosing.barred)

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
        return self.choosing.picker.picked

    # Drawing

    def draw_stage(self, canvas: Canvas) -> None:
        """The set and the empty board, filling the window."""

        def paint(canvas: Canvas) -> None:
            draw_set(canvas, self.stage_set)
            if self.feedback.high_contrast:
                canvas.dim(0.85)
                self._draw_plain_board(canvas)
            else:
                self.draw_board(canvas)

        canvas.layer((self.stage_set, tuple(self.frame.rect), self.rules.grid.size, self.feedback.high_contrast), paint)

    def draw_board(self, canvas: Canvas) -> None:
        self.frame.draw(canvas)

    def _draw_plain_board(self, canvas: Canvas) -> None:
        """Flat squares between bright lines, with nothing on them that is not part of the game."""
        canvas.box(self.frame.rect, "#000000", radius=24)
        canvas.box(self.frame.field.inflate(8, 8), self.plain_lines, radius=4)
        for square in range(self.rules.grid.size):
            canvas.box(self.frame.square_rect(square).inflate(-5, -5), self.plain_colour(square), radius=2)

    def plain_colour(self, square: int) -> str:
        return "#000000"

    def draw(self, canvas: Canvas) -> None:
        """All that is on the board."""
        if self.feedback.coordinates:
            self.frame.draw_coordinates(canvas)
        ahead = canvas.ahead * self.pace
        self._draw_floor(canvas)
        self._draw_ground_marks(canvas)
        self._draw_pieces(canvas, self.playback.resting(ahead) if self.playback else self.layout)
        for beat, progress in self.playback.acting(ahead) if self.playback else ():
            self._draw_beat(canvas, beat, progress)
        self._draw_choices(canvas)
        if self.winners and self.winning_deed:
            draw_winning_move(canvas, self.frame, self.winning_deed)
        for events in (mark.events for mark in self.marks if mark.sign is Sign.THREAT):
            self._draw_arrivals(canvas, events)
            draw_threat(canvas, self.frame, events)
        if (advice := advice_in(self.marks)) is not None and self.choosing.preview is None:
            self._draw_preview(canvas, advice, GUIDE)
            draw_move_badge(canvas, self.frame, self.events_of(advice), "hint", GUIDE, theme.INK)
        if self.choosing.preview is not None:
            self._draw_preview(canvas, self.choosing.preview, theme.WHITE)
        draw_over_the_pieces(canvas, self, self.marks)

    def draw_front(self, canvas: Canvas) -> None:
        """What may lie over the seats' panels too."""
        for seat, pick in self.choosing.cursors.items():
            if pick.sort in (SQUARE, HELD):
                markers.draw_cursor(
                    canvas,
                    self.rect_of(pick).inflate(-10 - 8 * seat, -10 - 8 * seat),
                    self._glow_of(seat),
                )
        self.draw_chips(canvas, self.chips_by_the_piece())
        self.debris.draw(canvas)

    def _draw_ground_marks(self, canvas: Canvas) -> None:
        for event in self.last_events:
            draw_trail(canvas, self.frame, event, self._glow_of(self._last_mover), landed=not self.busy)
        draw_evidence(canvas, self.frame, squares_of(self.marks, Sign.EVIDENCE) + squares_of(self.marks, Sign.DANGER))
        draw_highlights(canvas, self.frame, squares_of(self.marks, Sign.LOOK))
        draw_picks(canvas, self.frame, self.choosing)

    def _glow_of(self, seat: int) -> str:
        return theme.SEAT_GLOWS[self.hues[seat]]

    def _draw_pieces(self, canvas: Canvas, layout: Layout) -> None:
        for square in sorted(layout, reverse=not self.frame.flipped):
            if not (self.choosing.carried and self.picked[:1] == (on(square),)):
                self._draw_stack(canvas, square, layout[square])
        if self.choosing.carried and self.picked and self.picked[0].sort == SQUARE and self.picked[0].number in layout:
            *left, lifted = layout[self.picked[0].number]
            if left:
                self._draw_stack(canvas, self.picked[0].number, tuple(left))
            self.draw_piece(canvas, lifted, self.choosing.carried)

    def _draw_choices(self, canvas: Canvas) -> None:
        """Where the picked piece can go."""
        colour = self._glow_of(self.state.seat)
        for pick in self.choosing.picker.options if self.picked else ():
            if pick.sort == SQUARE and pick.number in self.layout:
                self.frame.outline(canvas, pick.number, colour)
            elif pick.sort == SQUARE:
                canvas.disc(self.frame.centre(pick.number), self.frame.cell * 0.14, colour, theme.INK)

    def _draw_preview(self, canvas: Canvas, move: int, colour: str) -> None:
        """All that a move would do."""
        for event in self.events_of(move):
            if event.did in TRAVELS | ARRIVALS and event.target not in self.layout:
                self.draw_piece(canvas, event.piece, self.frame.centre(event.target), alpha=0.62)
            if event.did in ARRIVALS:
                self.frame.outline(canvas, event.target, colour)
            if event.did in TRAVELS:
                start, end = self.frame.centre(event.origin), self.frame.centre(event.target)
                trim = (end - start).normalize() * self.frame.cell * 0.24
                markers.draw_arrow(canvas, start + trim, end - trim, colour, self.frame.cell * 0.12, 0.92)

    def _draw_arrivals(self, canvas: Canvas, events: Sequence[Event]) -> None:
        for event in events:
            if event.did in ARRIVALS and event.target not in self.layout:
                self.draw_piece(canvas, event.piece, self.frame.centre(event.target), alpha=0.5)

    def draw_icon(self, canvas: Canvas, piece: Piece, centre: Vector2) -> None:
        """A piece at rest, for a list."""
        self.draw_piece(canvas, piece, centre)

    def _draw_floor(self, canvas: Canvas) -> None:
        """What lies on the squares, under the pieces."""

    def _draw_stack(self, canvas: Canvas, square: int, stack: tuple[Piece, ...]) -> None:
        self.draw_piece(canvas, stack[-1], self.frame.centre(square))

    @abstractmethod
    def draw_piece(self, canvas: Canvas, piece: Piece, centre: Vector2, alpha: float = 1) -> None: ...

    @abstractmethod
    def _draw_beat(self, canvas: Canvas, beat: Beat, progress: float) -> None: ...

    @abstractmethod
    def draw_emblem(self, canvas: Canvas, rect: FRect) -> None:
        """The game's characters, large, for its card."""

    @abstractmethod
    def _profile_of(self, pick: Pick) -> Profile:
        """For a square with a piece on it, or something in a tray."""

    def draw_tray(self, canvas: Canvas, seat: int, tray: Tray) -> None:
        """A seat's holdings. They are drawn again only when `tray_key` changes."""

    def tray_key(self, seat: int) -> object:
        return None

    def draw_summary(self, canvas: Canvas, seat: int, area: FRect) -> None:
        """A seat's holdings in any area, on a screen where they cannot be picked."""
        self.draw_tray(canvas, seat, tray_in(area, self.tray_shape))


AnyView = BoardView[Any]

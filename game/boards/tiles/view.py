"""The Void games: glossy tiles on slate."""

import math

from pygame import FRect, Vector2

from game.boards.feedback import Feedback
from game.boards.frame import BoardArt
from game.boards.picker import HELD, POSE, SQUARE, Pick
from game.boards.playback import Beat
from game.boards.profile import Profile
from game.boards.tiles.emblems import draw_tile_emblem, emblem_colours
from game.boards.tiles.picking import TilePicking
from game.boards.tiles.tray import draw_hand, draw_tile, tile_profile
from game.boards.trays import Tray, TrayShape
from game.boards.view import BoardView
from game.engines.avoid import Avoid
from game.engines.events import Did, Event, Piece
from game.engines.tiles import KINDS, TileGame, TileState, move_square
from game.match import Match
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.ui import markers, sets
from game.ui.effects import easing
from game.words import _

_TILE = 0.92
"""A tile's width, in squares."""


class TileView(BoardView[TileState]):
    stage_set = sets.SLATE
    dyes_its_pieces = True
    art = BoardArt("stage/slate-frame", 580, 604, 40, 500)
    tray_shape = TrayShape(3, (76, 64), best_height=100)

    def __init__(self, game: TileGame, area: FRect, feedback: Feedback) -> None:
        self.game = game
        self.tile_picking = TilePicking(game)
        super().__init__(game, self.tile_picking, area, feedback)

    def show(self, match: Match[TileState]) -> None:
        super().show(match)
        self._marked = self.game.marked(self.state)
        seats = range(self.game.seats) if self.game.counts_lines else ()
        self._threes = [(seat, line) for seat in seats for line in self.game.lines_of(self.state, seat, 3)]
        self._fours = [line for seat in seats for line in self.game.lines_of(self.state, seat, 4)]

    def _announcement(self, event: Event) -> str:
        return self.tell([event]) if event.did in (Did.WENT_OUT, Did.SKIPPED, Did.LINED_UP) else ""

    def _begin(self, beat: Beat) -> None:
        sounds = {Did.MOVED: "hop", Did.LINED_UP: "levelup", Did.WENT_OUT: "out", Did.SKIPPED: "out"}
        self.feedback.sound(sounds.get(beat.event.did, "rotate"))

    def _land(self, beat: Beat) -> None:
        if beat.event.did in (Did.PLACED, Did.MOVED):
            is_heavy = beat.event.piece.kind == "knight"
            self.feedback.sound("thud" if is_heavy else "place")
            self.quake(beat.event.target, 0.9 if is_heavy else 0.2)
            self.burst(self.frame.centre(beat.event.target), ("spark",), 8 if is_heavy else 3, 0.16, 600)
        elif beat.event.did is Did.LINED_UP:
            for square in (beat.event.origin, beat.event.target):
                self.burst(self.frame.centre(square), ("star", "spark"), 8, 0.24)

    # The board

    def draw_board(self, canvas: Canvas) -> None:
        super().draw_board(canvas)
        for square in range(self.game.grid.size):
            canvas.sprite("stage/slate-square", self.frame.centre(square), self.frame.cell)

    def _draw_floor(self, canvas: Canvas) -> None:
        self._draw_threes(canvas)
        for seat, source, square in self._marked:
            if source in self.layout and not (self.busy and source == self.last_events[0].target):
                self._draw_mark(canvas, seat, source, square)
        options = self.choosing.picker.options
        if not self.picked and len(options) < self.game.grid.size - len(self.layout):
            for pick in options:
                self.frame.shade(canvas, pick.number, theme.WHITE, 0.1 + 0.12 * easing.pulse(canvas.clockwork, 1.6))

    def _draw_mark(self, canvas: Canvas, seat: int, source: int, square: int) -> None:
        """A reserved or closed square, tied to the tile that marks it."""
        colour = self._glow_of(seat)
        cell = self.frame.cell
        centre = self.frame.centre(square)
        start = self.frame.centre(source)
        way = (centre - start).normalize() * cell
        markers.draw_dotted(canvas, start + way * 0.48, centre - way * 0.32, colour, cell * 0.025, 0.85)
        if isinstance(self.game, Avoid):
            self.frame.shade(canvas, square, theme.NIGHT, 0.5)
            canvas.sprite("icons/cross", centre, cell * 0.44, tint=colour)
        else:
            self.frame.outline(canvas, square, colour)
            canvas.sprite(f"void/tile-{self.hues[seat] + 1}", centre, cell * 0.56, alpha=0.6)

    def _angle(self, piece: Piece) -> float:
        return 45 * piece.facing + (180 if self.frame.flipped else 0)

    def draw_piece(self, canvas: Canvas, piece: Piece, centre: Vector2, alpha: float = 1) -> None:
        width = self.frame.cell * _TILE
        canvas.glow(centre + Vector2(0.04, 0.07) * width, Vector2(1.25 * width), "#000000", 0.6 * alpha)
        draw_tile(canvas, self.hues[piece.seat], piece.kind, centre, width, self._angle(piece), alpha=alpha)

    def _draw_stack(self, canvas: Canvas, square: int, stack: tuple[Piece, ...]) -> None:
        cheering = stack[0].seat in self.winners and not self.feedback.calm
        hop = 0.08 * self.frame.cell * abs(math.sin(5 * canvas.clockwork + square)) if cheering else 0
        self.draw_piece(canvas, stack[0], self.frame.centre(square) - Vector2(0, hop) + self.tremor(square))

    def _draw_beat(self, canvas: Canvas, beat: Beat, progress: float) -> None:
        event = beat.event
        cell = self.frame.cell
        if event.did is Did.LINED_UP:
            self._draw_four(canvas, event.origin, event.target, easing.smooth(progress))
        if event.did not in (Did.PLACED, Did.MOVED):
            return
        ground = self.frame.centre(event.target)
        height = 1 - easing.accelerate(progress)
        if event.did is Did.MOVED:
            start = self.frame.centre(event.origin)
            height = easing.arch(progress) * (0.9 if event.piece.kind == "knight" else 0.3)
            travel = ground - start
            # A knight's long leg comes first, and then the short one.
            long_leg = Vector2(travel.x, 0) if abs(travel.x) > abs(travel.y) else Vector2(0, travel.y)
            corner = start + (long_leg if event.piece.kind == "knight" else travel / 2)
            ground = start.lerp(corner, progress).lerp(corner.lerp(ground, progress), progress)
        canvas.glow(ground + Vector2(0.04, 0.07) * cell, Vector2(1.15 * cell), "#000000", 0.6 - 0.3 * height)
        angle = self._angle(event.piece) - 180 * (1 - easing.settle(progress))
        centre = ground - Vector2(0, 0.5 * cell * height)
        hue = self.hues[event.piece.seat]
        draw_tile(canvas, hue, event.piece.kind, centre, cell * _TILE, angle // 15 * 15, 1 + 0.3 * height)

    def _draw_four(self, canvas: Canvas, first: int, last: int, share: float) -> None:
        start = self.frame.centre(first)
        end = self.frame.centre(last)
        cell = self.frame.cell
        for step in range(4):
            if step / 3 <= share:
                canvas.glow(
                    start.lerp(end, step / 3),
                    Vector2(1.3 * cell),
                    theme.WHITE,
                    0.3 + 0.2 * easing.pulse(canvas.clockwork),
                )
        for colour, thickness in ((theme.BRASS, 0.1), (theme.WHITE, 0.05)):
            canvas.line(start, start.lerp(end, max(0.01, share)), colour, cell * thickness)

    def _draw_threes(self, canvas: Canvas) -> None:
        for seat, (first, last) in [three for three in self._threes if three[1][0] in self.layout and not self.busy]:
            canvas.line(self.frame.centre(first), self.frame.centre(last), self._glow_of(seat), self.frame.cell * 0.16)

    def _draw_choices(self, canvas: Canvas) -> None:
        for first, last in () if self.busy else self._fours:
            self._draw_four(canvas, first, last, 1)
        super()._draw_choices(canvas)
        seat = self.state.seat
        pointed = self.choosing.pointed
        ready = Piece(seat, KINDS[self.tile_picking.held[seat]], 4 if self.frame.flipped else 0)
        if pointed and pointed.sort == POSE and self.picked:
            self._draw_aim(canvas, self.picked[-1].number, pointed)
        elif self.choosing.carried and not self.picked:
            self.draw_piece(canvas, ready, self.choosing.carried)
        elif pointed and pointed.sort == SQUARE and pointed.number in self.layout:
            for target in self.game.targets(pointed.number, self.state.tiles[pointed.number] & 31):
                self.frame.outline(canvas, target, self._glow_of(self.layout[pointed.number][0].seat))
        elif pointed and pointed in self.choosing.picker.options and not self.picked:
            self.draw_piece(canvas, ready, self.frame.centre(pointed.number), alpha=0.55)

    def _draw_aim(self, canvas: Canvas, square: int, pose: Pick) -> None:
        """The tile being aimed, with a notch for each way that it may face."""
        centre = self.frame.centre(square)
        cell = self.frame.cell
        options = self.choosing.picker.options
        self.draw_piece(canvas, Piece(self.state.seat, KINDS[pose.number >> 3], pose.number & 7), centre)
        for option in options:
            if option.number >> 3 == pose.number >> 3:
                way = self.frame.heading(option.number & 7) * cell
                wing = way.rotate(90) * 0.08
                points = [centre + way * 0.53 + wing, centre + way * 0.66, centre + way * 0.53 - wing]
                markers.draw_polygon(canvas, points, theme.WHITE if option == pose else self._glow_of(self.state.seat))
        if pose not in options:
            markers.draw_badge(
                canvas, "icons/cross", centre + self.frame.heading(pose.number & 7) * cell * 0.6, cell * 0.14, theme.RED
            )

    def _draw_preview(self, canvas: Canvas, move: int, colour: str) -> None:
        square = move_square(move)
        after = self.game.play(self.state, move)
        marks = [mark for mark in self.game.marked(after) if mark[1] == square]
        for mark in marks:
            self._draw_mark(canvas, *mark)
        for target in self.game.targets(square, after.tiles[square] & 31):
            if not marks or (self.state.seat, square, target) in marks:
                self.frame.outline(canvas, target, colour)
        if move != self.choosing.preview:
            super()._draw_preview(canvas, move, colour)

    def draw_emblem(self, canvas: Canvas, rect: FRect) -> None:
        draw_tile_emblem(canvas, self.game.id, rect)

    @property
    def card_colours(self) -> tuple[str, str]:
        return emblem_colours(self.game.id)

    # Beside the board

    def held_rects(self) -> dict[Pick, FRect]:
        return {
            Pick(HELD, seat, kind): rect
            for seat, tray in self.trays.items()
            for kind, rect in zip(KINDS, tray.slots, strict=True)
        }

    def about_seat(self, seat: int) -> list[str]:
        out = [_("Out")] if self.game.is_out(self.state, seat) else []
        threes = sum(owner == seat for owner, _line in self._threes)
        return out + ([_("Threes: {count}").format(count=threes)] if self.game.counts_lines else [])

    def profile(self) -> Profile | None:
        """While a tile is held over the board, that tile's."""
        ready = self._ready_kind(self.state.seat)
        return super().profile() or (
            tile_profile(self.hues[self.state.seat], KINDS[ready])
            if ready is not None and self.choosing.pointed
            else None
        )

    def _profile_of(self, pick: Pick) -> Profile:
        piece = Piece(pick.number, pick.name) if pick.sort == HELD else self.layout[pick.number][0]
        return tile_profile(self.hues[piece.seat], piece.kind)

    def _ready_kind(self, seat: int) -> int | None:
        if (
            seat != self.state.seat
            or not self.choosing.picker.options
            or self.tile_picking.is_moving(self.state, self.picked)
        ):
            return None
        pointed = self.choosing.pointed
        return pointed.number >> 3 if pointed and pointed.sort == POSE else self.tile_picking.held[seat]

    def tray_key(self, seat: int) -> object:
        return (
            self.game,
            self.state.owned[seat],
            self.game.hand(self.state, seat),
            self.state.out,
            self._ready_kind(seat),
        )

    def draw_tray(self, canvas: Canvas, seat: int, tray: Tray) -> None:
        draw_hand(canvas, self.game, self.state, seat, self.hues[seat], tray, self._ready_kind(seat))

    def draw_summary(self, canvas: Canvas, seat: int, area: FRect) -> None:
        if words := " · ".join(self.about_seat(seat)):
            line, area = layout.cut_bottom(area, theme.SMALL + 4, 0)
            canvas.text(words, line.center, theme.SMALL)
        super().draw_summary(canvas, seat, area)

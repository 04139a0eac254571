"""The strip under the board that scrubs through a record. With the coach, it is the graph of who stood better."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.ai.coach import Coach, Verdict
from game.boards.hues import hue
from game.scenes.review.playhead import Playhead
from game.scenes.review.remarks import draw_mark
from game.shell import theme
from game.shell.canvas import Canvas
from game.widgets.controls import Widget
from game.widgets.panels import centred, draw_plaque, draw_seat_badge
from game.words import _

_DASHES = ("none", "16 9", "1 9", "18 9 1 9")
_SNAP = 14


@dataclass(eq=False)
class Timeline(Widget):
    playhead: Playhead
    coach: Coach | None
    caption: str = ""
    """What happened on this turn, shown while there is no graph."""

    @property
    def _plot(self) -> FRect:
        return FRect(self.rect.left + 56, self.rect.top + 50, self.rect.width - 112, self.rect.height - 66)

    @property
    def track(self) -> FRect:
        """Where a press scrubs. The arrows at either end step."""
        return self.rect.inflate(-80, 0)

    def x_of(self, turn: int) -> float:
        return self._plot.left + self._plot.width * turn / max(1, self.playhead.match.turns)

    def scrub(self, at: Vector2, snap: bool = False) -> None:
        """A long game's turns are narrower than a finger, so a press near a turning point may snap to it."""
        marks = [turn for turn in self.coach.turning_points if snap] if self.coach else []
        near = [turn for turn in marks if abs(self.x_of(turn) - at.x) < _SNAP]
        turns = near or range(self.playhead.match.turns + 1)
        self.playhead.go_to(min(turns, key=lambda turn: abs(self.x_of(turn) - at.x)))

    sideways = True

    def adjust(self, step: int) -> bool:
        self.playhead.step(step)
        return True

    def activate(self, at: Vector2 | None) -> None:
        if at is None:
            self.playhead.toggle_autoplay()
        else:
            self.playhead.step(1 if at.x > self.rect.centerx else -1)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_plaque(canvas, self.rect)
        if focused:
            canvas.box(self.rect.inflate(6, 6), border=theme.WHITE, radius=27, thickness=5)
        turn = _("Turn {turn} of {turns}").format(turn=self.playhead.turn, turns=self.playhead.match.turns)
        if self.coach:
            self._draw_graph(canvas, self.coach)
            at = (self.rect.right - 24, self.rect.top + 27)
            canvas.text(turn, at, theme.SMALL, theme.PAPER, align="right", width=270)
        else:
            self._draw_slider(canvas)
            canvas.text(turn, (self.rect.centerx, self.rect.top + 27), theme.SMALL, theme.MIST, width=400)

    def _draw_slider(self, canvas: Canvas) -> None:
        words = FRect(self.rect.left + 24, self.rect.top + 42, self.rect.width - 48, 80)
        canvas.paragraph(self.caption, words, 30, theme.PAPER)
        y, x = self.rect.bottom - 32, self.x_of(self.playhead.turn)
        canvas.box(centred((self.rect.centerx, y), self._plot.width + 16, 16), theme.INDIGO)
        canvas.box(FRect(self._plot.left - 8, y - 8, x - self._plot.left + 16, 16), theme.BRASS)
        canvas.disc((x, y), 21, theme.BRASS_LIGHT, theme.INK)
        self._draw_arrows(canvas, y)

    def _draw_arrows(self, canvas: Canvas, y: float) -> None:
        for icon, x in (("left", self.rect.left + 22), ("right", self.rect.right - 22)):
            canvas.sprite(f"icons/{icon}", (x, y), 24, tint=theme.MIST)

    def _draw_graph(self, canvas: Canvas, coach: Coach) -> None:
        plot, seats = self._plot, self.playhead.match.game.seats
        analysing = _("Analysing... {percent}%").format(percent=int(100 * coach.progress))
        caption, ink = (_("Who stood better (estimate)"), theme.MIST) if coach.finished else (analysing, theme.GREEN)
        canvas.text(caption, (self.rect.left + 24, self.rect.top + 27), theme.SMALL, ink, align="left", width=490)
        canvas.box(plot, theme.INDIGO, radius=4)
        if coach.verdicts:
            (self._draw_areas if seats == 2 else self._draw_lines)(canvas, coach.verdicts)
        if not coach.finished:
            at = Vector2(max(self.x_of(min(coach.verdicts, default=0)) - 30, plot.left + 30), plot.centery)
            angle = 0 if self.playhead.view.feedback.calm else self.playhead.view.clock * 120 % 360
            canvas.sprite("icons/gear", at, 44, angle=angle, tint=theme.GREEN)
        self._draw_arrows(canvas, plot.centery)
        x = self.x_of(self.playhead.turn)
        canvas.box(centred((x, plot.centery), 9, plot.height + 12), theme.WHITE, border=theme.INK, thickness=2)
        for turn, point in coach.turning_points.items():
            y = self._point(turn, coach.verdicts[turn].shares[0 if seats == 2 else point.seat]).y
            at = Vector2(self.x_of(turn), max(plot.top + 10, min(plot.bottom - 10, y)))
            draw_mark(canvas, point, at, 19 if turn == self.playhead.turn else 14)

    def _point(self, turn: int, share: float) -> Vector2:
        """An even share is half-way up, however many seats there are."""
        even = 1 / self.playhead.match.game.seats
        height = share / even / 2 if share < even else 0.5 + (share - even) / (1 - even) / 2
        return Vector2(self.x_of(turn), self._plot.bottom - 3 - (self._plot.height - 6) * height)

    def _path(self, verdicts: dict[int, Verdict], seat: int) -> str:
        points = (self._point(turn, v.shares[seat]) - self._plot.topleft for turn, v in sorted(verdicts.items()))
        return " ".join(f"{point.x:.0f},{point.y:.0f}" for point in points)

    def _draw_shapes(self, canvas: Canvas, shapes: str) -> None:
        width, height = self._plot.size
        level = f'<path d="M0 {height / 2}H{width}" stroke="{theme.WHITE}" stroke-opacity="0.4" stroke-width="2"/>'
        canvas.shape(shapes + level, self._plot.center, (width, height))

    def _draw_areas(self, canvas: Canvas, verdicts: dict[int, Verdict]) -> None:
        """Two seats share the height, the first from below."""
        plot, line = self._plot, self._path(verdicts, 0)
        begin, end = (self.x_of(turn) - plot.left for turn in (min(verdicts), max(verdicts)))
        hues = [hue(self.playhead.match.game, seat) for seat in range(2)]
        areas = "".join(
            f'<polygon points="{begin:.0f},{edge} {line} {end:.0f},{edge}" fill="{theme.SEAT_COLOURS[hues[seat]]}"/>'
            for seat, edge in enumerate((plot.height, 0))
        )
        self._draw_shapes(canvas, areas + _polyline(line, theme.PAPER, "none", 3))
        for seat, y in enumerate((plot.bottom - 16, plot.top + 16)):
            draw_seat_badge(canvas, hues[seat], (plot.left - 28, y), 32)

    def _draw_lines(self, canvas: Canvas, verdicts: dict[int, Verdict]) -> None:
        """Each seat's line has its own dashes, and carries the seat's tile."""
        seats, turns = range(self.playhead.match.game.seats), self.playhead.match.turns
        lines = (_polyline(self._path(verdicts, seat), theme.SEAT_GLOWS[seat], _DASHES[seat], 4) for seat in seats)
        self._draw_shapes(canvas, "".join(lines))
        stops = 3 * len(seats)
        for stop in range(stops):
            turn, seat = round(turns * (stop + 0.5) / stops), stop % len(seats)
            if turn in verdicts:
                draw_seat_badge(canvas, seat, self._point(turn, verdicts[turn].shares[seat]), 26)


def _polyline(points: str, colour: str, dashes: str, thickness: int) -> str:
    return (
        f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="{thickness}" '
        f'stroke-dasharray="{dashes}" stroke-linecap="round" stroke-linejoin="round"/>'
    )

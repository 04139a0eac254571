"""The strip that scrubs through the game. With the coach, it is the graph of who stood better."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.ai.coach import Coach
from game.boards.hues import Hues
from game.features.review.analysis import Analysis
from game.features.review.remarks import badge_of
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.text import text_width
from game.ui import markers
from game.ui.widgets.controls import Widget
from game.ui.widgets.panels import draw_plaque, draw_seat_badge
from game.words import _, language

_DASHES = ("none", "16 9", "1 9", "18 9 1 9")
_SNAP = 14
_CAPTION = 32
_CAPTIONED_FROM = 96
_COUNTED_FROM = 330


@dataclass(eq=False)
class Timeline(Widget):
    """It has the focus to begin with, so that left and right step."""

    analysis: Analysis
    hues: Hues
    confirmed: Callable[[], object]

    sideways = True

    def adjust(self, step: int) -> bool:
        self.analysis.step(step)
        return True

    def activate(self, at: Vector2 | None) -> None:
        self.confirmed()

    def _rooms(self) -> tuple[FRect, FRect]:
        """For the words and for the plot. A low strip has only a count beside it, and a short one no words."""
        inside = layout.inset(self.rect, 24, 8)
        if self.rect.height >= _CAPTIONED_FROM:
            return layout.cut_top(inside, _CAPTION, 2)
        turns = self.analysis.match.turns
        width = max(text_width(text, theme.SMALL) for text in (f"{turns} / {turns}", "00%"))
        return layout.cut_right(inside, width, 26) if self.rect.width >= _COUNTED_FROM else (FRect(), inside)

    def x_of(self, turn: int) -> float:
        plot = self._rooms()[1]
        return plot.left + plot.width * turn / max(1, self.analysis.match.turns)

    def scrub(self, at: Vector2, snap: bool) -> None:
        """A long game's turns are narrower than a finger, so a press near a turning point may snap to it."""
        coach = self.analysis.coach
        game = self.analysis.tree.game
        marks = [turn + 1 for turn in coach.turning_points] if coach and snap else []
        turns = [turn for turn in marks if abs(self.x_of(turn) - at.x) < _SNAP] or range(len(game))
        self.analysis.go_to(game[min(turns, key=lambda turn: abs(self.x_of(turn) - at.x))])

    def draw(self, canvas: Canvas, focused: bool) -> None:
        analysis = self.analysis
        coach = self.analysis.coach
        progress = coach and (coach.revision, coach.finished, coach.is_proving)
        canvas.patch("timeline", self.rect, (analysis.node, progress, focused, language()), lambda: self._paint(canvas))
        if focused:
            canvas.box(self.rect.inflate(4, 4), border=theme.WHITE, radius=26, thickness=4)

    def _paint(self, canvas: Canvas) -> None:
        analysis = self.analysis
        coach = self.analysis.coach
        words, plot = self._rooms()
        draw_plaque(canvas, self.rect)
        self._paint_words(canvas, words)
        x = self.x_of(analysis.tree.fork_of(analysis.node).turn)
        colour = theme.BRASS_LIGHT
        colour = colour if analysis.node.played else theme.SKY
        if coach is None:
            track = layout.at_most(plot, height=14).inflate(14, 0)
            canvas.box(track, theme.INDIGO)
            canvas.box(layout.cut_left(track, x - track.left)[0], theme.BRASS)
            canvas.disc((x, plot.centery), 19, colour, theme.INK)
            return
        canvas.box(plot, theme.INDIGO, radius=4)
        if len(coach.verdicts) > 1:
            paint = self._paint_areas if analysis.match.game.seats == 2 else self._paint_lines
            paint(canvas, coach, plot)
        canvas.box(layout.centred((x, plot.centery), 10, plot.height + 10), colour, border=theme.INK, thickness=2)
        for turn, point in coach.turning_points.items():
            icon, fill = badge_of(point)
            at = Vector2(self.x_of(turn + 1), plot.centery)
            radius = 18 if turn + 1 == analysis.node.turn else 14
            markers.draw_badge(canvas, f"icons/{icon}", at, radius, fill)

    def _paint_words(self, canvas: Canvas, room: FRect) -> None:
        node = self.analysis.node
        turns = self.analysis.match.turns
        coach = self.analysis.coach
        done = int(100 * coach.progress) if coach and coach.progress < 1 else None
        if self.rect.height < _CAPTIONED_FROM:
            count = f"{node.turn} / {turns}" if node.played else str(node.turn)
            if room:
                ink = theme.PAPER if done is None else theme.GREEN
                canvas.text(count if done is None else f"{done}%", room.center, theme.SMALL, ink)
            return
        place = _("Turn {turn} of {turns}") if node.played else _("Variation, turn {turn}")
        place = place.format(turn=node.turn, turns=turns)
        if coach is None:
            canvas.text(place, room.center, theme.SMALL, theme.PAPER)
            return
        written = canvas.text(place, room.midright, theme.SMALL, theme.PAPER, align="right")
        caption = _("Who stood better") if done is None else _("Analysing... {percent}%").format(percent=done)
        if coach.is_proving and not coach.finished:
            caption = _("Looking for proofs...")
        if text_width(caption, theme.SMALL) < written.left - room.left - 12:
            canvas.text(caption, room.midleft, theme.SMALL, theme.MIST if done is None else theme.GREEN, align="left")

    def _points(self, coach: Coach, plot: FRect, seat: int) -> dict[int, Vector2]:
        """Within the plot. An even share is half-way up, however many seats there are."""
        even = 1 / self.analysis.match.game.seats
        points = {}
        for turn in sorted(coach.verdicts):
            share = coach.verdicts[turn].shares[seat]
            height = share / even / 2 if share < even else 0.5 + (share - even) / (1 - even) / 2
            x = plot.width * turn / self.analysis.match.turns
            points[turn] = Vector2(x, plot.height - 3 - (plot.height - 6) * height)
        return points

    def _paint_areas(self, canvas: Canvas, coach: Coach, plot: FRect) -> None:
        """Two seats share the height, the first from below."""
        points = self._points(coach, plot, 0)
        line = _path(points)
        left = points[min(points)].x
        areas = "".join(
            f'<polygon points="{left:.0f},{edge} {line} {plot.width:.0f},{edge}" '
            f'fill="{theme.SEAT_COLOURS[self.hues[seat]]}"/>'
            for seat, edge in enumerate((plot.height, 0))
        )
        _paint_shapes(canvas, plot, areas + _polyline(line, theme.PAPER, "none", 3))

    def _paint_lines(self, canvas: Canvas, coach: Coach, plot: FRect) -> None:
        """Each seat's line has its own dashes, and carries the seat's tile."""
        match = self.analysis.match
        lines = [self._points(coach, plot, seat) for seat in range(match.game.seats)]
        glows = [theme.SEAT_GLOWS[hue] for hue in self.hues]
        shapes = (_polyline(_path(line), glows[seat], _DASHES[seat], 3) for seat, line in enumerate(lines))
        _paint_shapes(canvas, plot, "".join(shapes))
        for seat, line in enumerate(lines):
            if point := line.get(round(match.turns * (seat + 0.5) / len(lines) / 2)):
                draw_seat_badge(canvas, self.hues[seat], point + plot.topleft, 22)


def _path(points: dict[int, Vector2]) -> str:
    return " ".join(f"{point.x:.0f},{point.y:.0f}" for point in points.values())


def _paint_shapes(canvas: Canvas, plot: FRect, shapes: str) -> None:
    level = (
        f'<path d="M0 {plot.height / 2}H{plot.width}" stroke="{theme.WHITE}" stroke-opacity="0.4" stroke-width="2"/>'
    )
    canvas.shape(shapes + level, plot.center, plot.size)


def _polyline(points: str, colour: str, dashes: str, thickness: int) -> str:
    return (
        f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="{thickness}" '
        f'stroke-dasharray="{dashes}" stroke-linecap="round" stroke-linejoin="round"/>'
    )

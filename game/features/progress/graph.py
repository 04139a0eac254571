"""A rating's graph, game by game."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.core.people import LEVELS
from game.core.rating import FIRST_POINTS
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import TIGHT
from game.shell.text import text_width
from game.storage.anchors import anchor
from game.storage.ledger.results import RatingPoint
from game.words import _

GRAPH_POINTS = 240
_LEAST_SPAN = 300
_LINE = 32


def _points_of(history: Sequence[RatingPoint]) -> list[float]:
    return [FIRST_POINTS, *(point.rating.points for point in history)]


def _limits(points: Sequence[float]) -> tuple[float, float]:
    middle = (min(points) + max(points)) / 2
    span = max(_LEAST_SPAN, max(points) - min(points))
    return middle - span / 2, middle + span / 2


def _height(area: FRect, points: float, limits: tuple[float, float]) -> float:
    return area.bottom - area.height * (points - limits[0]) / (limits[1] - limits[0])


def _draw_line(canvas: Canvas, area: FRect, points: Sequence[float], limits: tuple[float, float], width: float) -> None:
    box = layout.inset(area, -width)
    step = area.width / (len(points) - 1)
    corners = [Vector2(area.left + step * number, _height(area, each, limits)) for number, each in enumerate(points)]
    line = " ".join(f"{corner.x - box.left:.1f},{corner.y - box.top:.1f}" for corner in corners)
    floor = f"{width + area.width:.1f},{width + area.height:.1f} {width},{width + area.height:.1f}"
    shape = (
        f'<polygon points="{line} {floor}" fill="{theme.WINE}" fill-opacity="0.12"/>'
        f'<polyline points="{line}" fill="none" stroke="{theme.WINE}" stroke-width="{width}"'
        ' stroke-linejoin="round" stroke-linecap="round"/>'
    )
    canvas.shape(shape, box.center, box.size)
    canvas.disc(corners[-1], 2 * width, theme.BRASS, theme.INK)


def draw_graph(canvas: Canvas, area: FRect, game: str, history: Sequence[RatingPoint]) -> None:
    """The computer's levels are its grid lines, as far as the next above and below the rating's whole course."""
    points = _points_of(history)
    anchors = {level: anchor(game, level) for level in LEVELS}
    below = max((each for each in anchors.values() if each <= min(points)), default=min(points))
    above = min((each for each in anchors.values() if each >= max(points)), default=max(points))
    limits = _limits([below, above])
    labels = {level: _("Lv {level}").format(level=level) + f"  {each:.0f}" for level, each in anchors.items()}
    days, area = layout.cut_bottom(area, _LINE, _LINE / 2)
    scale, plot = layout.cut_left(area, max(text_width(label, theme.SMALL) for label in labels.values()), TIGHT)
    plot = layout.cut_right(layout.cut_top(plot, _LINE / 2, 0)[1], TIGHT, 0)[1]
    last = plot.bottom + _LINE
    for level, each in anchors.items():
        if limits[0] - 1 <= each <= limits[1] + 1:
            height = _height(plot, each, limits)
            canvas.line((plot.left, height), (plot.right, height), theme.BRASS_DARK, 2)
            if last - height >= theme.SMALL + 2:
                canvas.text(labels[level], (scale.left, height), theme.SMALL, theme.FADED_INK, align="left")
                last = height
    _draw_line(canvas, plot, points, limits, 5)
    first = history[0].day
    latest = history[-1].day
    if first != latest and 2 * text_width(first, theme.SMALL) + TIGHT < plot.width:
        canvas.text(first, (plot.left, days.centery), theme.SMALL, theme.FADED_INK, align="left")
    canvas.text(latest, (plot.right, days.centery), theme.SMALL, theme.FADED_INK, align="right")

"""The signs drawn on squares: arrows, dots, cursors and crosses."""

from functools import lru_cache

from pygame import FRect, Vector2
from pygame.typing import Point

from game.shell import theme
from game.shell.canvas import Canvas

_DOTS_IN_A_RUN = 8


def _points(points: list[Vector2], corner: Vector2) -> str:
    return " ".join(f"{point.x - corner.x:.0f},{point.y - corner.y:.0f}" for point in points)


def draw_polygon(canvas: Canvas, points: list[Vector2], colour: str, alpha: float = 1, edge: float = 3) -> None:
    box = FRect(points[0], (0, 0)).unionall([FRect(point, (0, 0)) for point in points]).inflate(8, 8)
    body = (
        f'<polygon points="{_points(points, Vector2(box.topleft))}" fill="{colour}" '
        f'stroke="{theme.INK}" stroke-width="{edge:.1f}" stroke-linejoin="round"/>'
    )
    canvas.shape(body, box.center, (round(box.width), round(box.height)), alpha)


def draw_arrow(canvas: Canvas, start: Vector2, end: Vector2, colour: str, thickness: float, alpha: float = 1) -> None:
    if start.distance_to(end) < 2 * thickness:
        return
    along = (end - start).normalize() * thickness
    across = along.rotate(90)
    neck = end - along * 1.9
    side = [start + across * 0.3, neck + across * 0.5, neck + across * 1.25]
    other_side = [neck - across * 1.25, neck - across * 0.5, start - across * 0.3]
    draw_polygon(canvas, [*side, end, *other_side], colour, alpha, min(3, thickness / 4))


def draw_chevrons(canvas: Canvas, start: Vector2, end: Vector2, colour: str, thickness: float) -> None:
    """A way that is marked by heads alone, so that it is never taken for an arrow."""
    along = (end - start).normalize() * thickness
    across = along.rotate(90) * 1.25
    count = max(1, round(start.distance_to(end) / (2.4 * thickness)))
    for number in range(1, count + 1):
        tip = start.lerp(end, number / count)
        wings = [tip - along * 1.2 + across, tip - along * 2 + across, tip - along * 0.9]
        other_wing = [tip - along * 2 - across, tip - along * 1.2 - across]
        draw_polygon(canvas, [tip, *wings, *other_wing], colour)


def draw_pointers(canvas: Canvas, square: FRect, colour: str) -> None:
    """A wedge that points in from each corner."""
    side = round(square.width)
    short, long = 0.06 * side, 0.27 * side
    wedges = "".join(
        f'<path d="M{short} {long}L{short} {short}L{long} {short}Z" transform="rotate({angle} {side / 2} {side / 2})" '
        f'fill="{colour}" stroke="{theme.INK}" stroke-width="3" stroke-linejoin="round"/>'
        for angle in range(0, 360, 90)
    )
    canvas.shape(wedges, square.center, (side, side))


def draw_hatching(canvas: Canvas, square: FRect, colour: str) -> None:
    side = round(square.width)
    stripes = " ".join(
        f"M{max(0, reach - side)} {min(side, reach)}L{min(side, reach)} {max(0, reach - side)}"
        for reach in (side * number / 4 for number in range(1, 8))
    )
    body = "".join(
        f'<path d="{stripes}" stroke="{ink}" stroke-width="{width * side}" stroke-opacity="{opacity}"/>'
        for ink, width, opacity in ((theme.INK, 0.085, 0.55), (colour, 0.05, 0.9))
    )
    canvas.shape(body, square.center, (side, side))


def draw_dotted(canvas: Canvas, start: Vector2, end: Vector2, colour: str, radius: float, alpha: float = 1) -> None:
    """In short runs, since one picture of a long diagonal would be large, slow and nearly empty."""
    steps = max(1, round(start.distance_to(end) / (radius * 3.4)))
    step = (end - start) / steps
    for first in range(0, steps + 1, _DOTS_IN_A_RUN):
        count = min(_DOTS_IN_A_RUN, steps + 1 - first)
        body, size = _dots(round(step.x, 1), round(step.y, 1), count, round(radius, 1), colour, alpha)
        canvas.shape(body, start + step * (first + (count - 1) / 2), size)


@lru_cache(maxsize=256)
def _dots(across: float, down: float, count: int, radius: float, colour: str, alpha: float) -> tuple[str, Point]:
    step = Vector2(across, down)
    size = (round(abs(across) * (count - 1) + 2 * radius) + 4, round(abs(down) * (count - 1) + 2 * radius) + 4)
    places = (Vector2(size) / 2 + step * (dot - (count - 1) / 2) for dot in range(count))
    dots = (f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}" fill-opacity="{alpha}"/>' for x, y in places)
    return "".join(dots), size


def draw_cursor(canvas: Canvas, rect: FRect, colour: str) -> None:
    """Four corners. They show on any square, and leave the piece in view."""
    width, height = round(rect.width), round(rect.height)
    arm = round(min(width, height) * 0.24)
    left = 8
    top = 8
    right = width + 8
    bottom = height + 8
    path = (
        f"M{left} {top + arm}V{top}H{left + arm} M{right - arm} {top}H{right}V{top + arm} "
        f"M{right} {bottom - arm}V{bottom}H{right - arm} M{left + arm} {bottom}H{left}V{bottom - arm}"
    )
    body = "".join(
        f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{thickness}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
        for ink, thickness in ((theme.INK, 14), (colour, 8))
    )
    canvas.shape(body, rect.center, (width + 16, height + 16))


def draw_badge(canvas: Canvas, sprite: str, at: Vector2, radius: float, fill: str, ink: str = theme.WHITE) -> None:
    canvas.disc(at, radius, fill, theme.INK)
    canvas.sprite(sprite, at, radius * 1.3, tint=ink)


def draw_pips(
    canvas: Canvas,
    centre: Vector2,
    lit: int,
    count: int,
    radius: float,
    colour: str = theme.BRASS,
    upright: bool = False,
) -> None:
    for pip in range(count):
        at = centre + Vector2((pip - (count - 1) / 2) * radius * 2.3, 0).rotate(90 if upright else 0)
        # A spent pip is smaller as well as duller, so that it reads without colour.
        if pip < lit:
            canvas.disc(at, radius, colour, theme.INK)
        else:
            canvas.disc(at, radius * 0.55, "#CFC5B4", theme.FADED_INK)

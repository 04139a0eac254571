"""Where the focus goes when a direction is pushed: to what the eye sees next that way."""

from collections.abc import Sequence

from pygame import FRect

from game.widgets.controls import Widget

_OVERLAP = 8
"""Neighbours may overlap by so much, and still lie beyond one another."""
_ASIDE_COST, _OFF_CENTRE_COST = 3, 0.05


def _turned(rect: FRect, way: tuple[int, int]) -> FRect:
    """As it lies when the stage is turned so that `way` is downwards."""
    if way[0]:
        rect = FRect(rect.top, rect.left, rect.height, rect.width)
    return FRect(-rect.right, -rect.bottom, *rect.size) if sum(way) < 0 else rect


def _aside(start: FRect, rect: FRect) -> float:
    return max(0, rect.left - start.right + _OVERLAP, start.left - rect.right + _OVERLAP)


def _distance(start: FRect, rect: FRect) -> float:
    off_centre = abs(rect.centerx - start.centerx)
    return rect.top - start.bottom + _ASIDE_COST * _aside(start, rect) + _OFF_CENTRE_COST * off_centre


def neighbour(widgets: Sequence[Widget], focus: Widget, way: tuple[int, int]) -> Widget:
    """Past the last one it comes round again. From a stepper, which keeps left and right, to the next column."""
    start = _turned(focus.rect, way)
    places = {widget: _turned(widget.rect, way) for widget in widgets}
    beyond = [widget for widget, rect in places.items() if rect.top >= start.bottom - _OVERLAP and widget is not focus]
    if way[0]:
        # The end of a row does not lead off to whatever stands a little further out in another.
        in_line = [widget for widget, rect in places.items() if not _aside(start, rect) and widget is not focus]
        beyond = [widget for widget in beyond if widget in in_line] or [
            widget for widget in beyond if _aside(start, places[widget]) < places[widget].centery - start.centery
        ]
        widgets = in_line or [focus]
    if beyond:
        return min(beyond, key=lambda widget: _distance(start, places[widget]))
    if focus.sideways and not way[0]:
        further = [widget for widget in widgets if places[widget].left >= start.right - _OVERLAP] or widgets
        start = min((places[widget] for widget in further), key=lambda rect: rect.left)
    return min(widgets, key=lambda widget: _distance(start, places[widget]))

"""Where the focus goes when a direction is pushed: to what the eye sees next that way."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.shell.steering import WAYS, Way
from game.ui.widgets.controls import Widget

_UP = (0, -1)
_DOWN = (0, 1)
_OVERLAP = 8
"""Neighbours may overlap by so much, and still lie beyond one another."""
_ASIDE_COST = 3
_OFF_CENTRE_COST = 0.05


class _Place(NamedTuple):
    rect: tuple[float, ...]
    sideways: bool


def neighbour(widgets: Sequence[Widget], focus: Widget, way: Way) -> Widget:
    places = tuple(_Place(tuple(widget.rect), widget.sideways) for widget in widgets)
    start = widgets.index(focus)
    if way in (_UP, _DOWN) and any(place.sideways for place in places):
        return widgets[_links(places)[start][way]]
    return widgets[_nearest(places, start, way)]


@lru_cache(maxsize=8)
def _turned(places: tuple[_Place, ...], way: Way) -> list[FRect]:
    """As they lie when the stage is turned so that `way` is downwards."""
    rects = [
        FRect(y, x, height, width) if way[0] else FRect(x, y, width, height) for (x, y, width, height), _ in places
    ]
    return [FRect(-rect.right, -rect.bottom, *rect.size) for rect in rects] if sum(way) < 0 else rects


def _aside(start: FRect, rect: FRect) -> float:
    return max(0, rect.left - start.right + _OVERLAP, start.left - rect.right + _OVERLAP)


def _distance(start: FRect, rect: FRect) -> float:
    off_centre = abs(rect.centerx - start.centerx)
    return rect.top - start.bottom + _ASIDE_COST * _aside(start, rect) + _OFF_CENTRE_COST * off_centre


def _nearest(places: tuple[_Place, ...], focus: int, way: Way) -> int:
    """Past the last it comes round again; from a stepper, which keeps left and right, to the next column."""
    rects = _turned(places, way)
    sideways = places[focus].sideways
    start = rects[focus]
    others = [index for index in range(len(rects)) if index != focus]
    beyond = [index for index in others if rects[index].top >= start.bottom - _OVERLAP]
    if way[0]:
        # The end of a row does not lead off to whatever stands a little further out in another.
        others = [index for index in others if not _aside(start, rects[index])]
        ahead = [index for index in beyond if _aside(start, rects[index]) < rects[index].centery - start.centery]
        beyond = [index for index in beyond if index in others] or ahead
    elif sideways and not beyond and others:
        further = [index for index in others if rects[index].left >= start.right - _OVERLAP] or others
        start = min((rects[index] for index in further), key=lambda rect: rect.left)
        others = [index for index in further if not _aside(start, rects[index])]
    return min(beyond or others, key=lambda index: _distance(start, rects[index]), default=focus)


def _reached(links: list[dict[Way, int]]) -> list[int]:
    reached = [0]
    for index in reached:
        reached += set(links[index].values()).difference(reached)
    return reached


@lru_cache(maxsize=1)
def _links(places: tuple[_Place, ...]) -> list[dict[Way, int]]:
    """A column that steppers shut off from both sides is threaded in, under the nearest widget that can be reached."""
    links = [
        {way: _nearest(places, index, way) for way in ((_UP, _DOWN) if place.sideways else WAYS.values())}
        for index, place in enumerate(places)
    ]
    centres = [FRect(*place.rect).center for place in places]
    while missed := set(range(len(places))).difference(reached := _reached(links)):
        first = last = min(missed, key=lambda index: centres[index][::-1])
        while (below := links[last][_DOWN]) in missed and centres[below][1] > centres[last][1]:
            last = below
        above = min(reached, key=lambda index: (links[index][_DOWN] != below, math.dist(centres[index], centres[last])))
        links[last][_DOWN] = links[above][_DOWN]
        links[above][_DOWN] = first
        links[first][_UP] = above
    return links

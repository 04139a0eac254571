"""Brings the window from one frame to the next by repainting only where their pictures differ."""

from pygame import Rect, Surface

Placed = tuple[Surface, tuple[int, int]]
"""A picture that is never changed, and the pixel of its top left corner."""


def _area(rect: Rect) -> int:
    return rect.width * rect.height


def _merged(rects: list[Rect]) -> list[Rect]:
    """Rectangles that cover these. Two are joined wherever that leaves less to paint."""
    areas: list[Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        for area in rect.collideobjectsall(areas):
            if _area(area.union(rect)) <= _area(area) + _area(rect):
                area.union_ip(rect)
                break
        else:
            areas.append(rect)
    return areas


class Repainter:
    def __init__(self) -> None:
        self._shown: list[Placed] = []

    def _damage(self, frame: list[Placed], whole: Rect) -> list[Rect]:
        changed = set(frame).symmetric_difference(self._shown)
        # The same pictures in another order make another frame.
        if [placed for placed in frame if placed not in changed] != [p for p in self._shown if p not in changed]:
            return [whole]
        areas = _merged([whole.clip(corner, image.size) for image, corner in changed])
        return areas if sum(map(_area, areas)) < _area(whole) else [whole]

    def show(self, frame: list[Placed], surface: Surface) -> bool:
        """Whether anything changed. `frame` runs from back to front, from a picture that covers the surface."""
        if frame == self._shown:
            return False
        rects = [Rect(corner, image.size) for image, corner in frame]
        for area in self._damage(frame, surface.get_rect()):
            surface.set_clip(area)
            surface.fblits([frame[index] for index in area.collidelistall(rects)])
        surface.set_clip(None)
        self._shown = frame
        return True

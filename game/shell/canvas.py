"""Draws in stage units at the window's real resolution."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.shell import images, theme
from game.shell.layers import Layers
from game.shell.layout import stage_for
from game.shell.pictures import Pictures, rounded_alpha
from game.shell.repainter import Placed, Repainter
from game.shell.text import LEADING, drawn_width, narrowed, render, shortened, text_width, wrap, wrap_evenly

_STRETCH_STEPS = 24
_ANGLE_STEP = 3
_SLACK = 0.01
"""Rectangles hold their sizes less exactly than text is measured."""
_STRIP = 128
_WIDEST_WHOLE = 1000
"""In pixels. A wider box or shadow is laid in strips, since one picture of it would crowd out the others."""


class Writing(NamedTuple):
    """A piece of text as it was drawn, for tests and screenshots to check."""

    text: str
    rect: FRect
    pixels: int
    """The size of its type in the window."""
    picture: Placed
    cut: bool
    """Whether it lost its end for want of room, which only a player's own text may."""


class _Patch(NamedTuple):
    key: object
    pictures: list[Placed]
    written: list[Writing]


def text_height(text: str, size: float, width: float, leading: float = LEADING) -> float:
    """Of the box in which `Canvas.paragraph` can write it at that width."""
    return len(wrap(text, size, width)) * size * leading if text else 0


class Canvas:
    def __init__(self, surface: Surface, text_size: str = "normal") -> None:
        self._surface = surface
        self.size = surface.size
        self.text_size = text_size
        self.stage = stage_for(surface.size, text_size)
        self.scale = min(surface.size) / min(self.stage.width, self.stage.height)
        self.ahead = 0.0
        """Seconds since the last fixed step, so that motion is drawn between steps."""
        self.clockwork = 0.0
        """The time for motion that is only ornament. It runs down when nobody plays, so that the picture can rest."""
        self.wound = True
        """False once it has begun to."""
        self.changed = True
        """Whether the surface holds something that the screen has not been shown."""
        self.written: list[Writing] = []
        self._pictures = Pictures(frame_bytes=4 * surface.width * surface.height)
        self._layers = Layers(surface.size)
        self._in_a_layer = False
        self._snapshot: Surface | None = None
        self._written_on: WeakKeyDictionary[Surface, list[Writing]] = WeakKeyDictionary()
        self._patches: dict[Hashable, _Patch] = {}
        self._repainter = Repainter()
        self._frame: list[Placed] | None = None

    @contextmanager
    def frame(self) -> Iterator[None]:
        """What is drawn within is put down at the end, and only where it differs from the last frame."""
        self._frame = []
        try:
            yield
            self._put_down()
        finally:
            self._frame = None

    def _put_down(self) -> None:
        if self._frame is not None:
            self.changed |= self._repainter.show(self._frame, self._surface)
            self._frame = None

    @property
    def surface(self) -> Surface:
        """With all that has been drawn so far. It may be drawn on, so the next frame is repainted whole."""
        self._put_down()
        self.repaint_whole()
        return self._surface

    @surface.setter
    def surface(self, surface: Surface) -> None:
        if surface is not self._surface:
            self.repaint_whole()
        self._surface = surface

    def surface_drawn_within(self, area: Rect) -> Surface:
        """As `surface`, but quicker, for a caller that will cover all that lies outside those pixels."""
        if self._frame is not None:
            self._surface.set_clip(area)
            self._surface.fblits(self._frame)
            self._surface.set_clip(None)
            self._frame = None
        return self.surface

    def repaint_whole(self) -> None:
        """The surface may no longer hold the last frame."""
        self._repainter = Repainter()
        self.changed = True

    def forget(self) -> None:
        """Lets go of every picture that is kept for speed."""
        for cache in (self._pictures, self._layers, self._patches):
            cache.clear()
        self.repaint_whole()

    def to_stage(self, pixel: Point) -> Vector2:
        return Vector2(pixel) / self.scale

    def to_pixels(self, point: Point) -> Vector2:
        return Vector2(point) * self.scale

    def _pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def snapshot(self) -> Surface:
        """What the window shows, until the next is taken. Memory that is fresh would take longer than the copying."""
        self._snapshot = self._snapshot or images.opaque(self.size)
        self._snapshot.blit(self._surface)
        return self._snapshot

    def _picture(self, key: Hashable, make: Callable[[], Surface], alpha: float = 1, passing: bool = False) -> Surface:
        """What is painted into a layer is put down only once, so it too is passing."""
        return self._pictures.get(key, make, alpha, passing or self._in_a_layer)

    def _paste(self, image: Surface, corner: tuple[int, int]) -> None:
        if self._frame is None:
            self.surface.blit(image, corner)
        else:
            self._frame.append((image, corner))

    def _put(self, image: Surface, x: float, y: float) -> Placed:
        """Draws a picture centred on a point of the stage."""
        corner = (round(x * self.scale - image.width / 2), round(y * self.scale - image.height / 2))
        self._paste(image, corner)
        return image, corner

    def _put_widened(
        self, look: Hashable, make: Callable[[], Surface], width: int, centre: Point, alpha: float
    ) -> None:
        """Draws a narrow picture with its middle stretched to `width` pixels, far quicker than making it so wide."""
        if width <= _WIDEST_WHOLE:
            self._put(self._picture((look, width), lambda: images.widened(make(), width), alpha), centre[0], centre[1])
            return
        narrow = self._picture(look, make, passing=True)
        half = narrow.width // 2
        left = round(centre[0] * self.scale - width / 2)
        right = left + width - half
        top = round(centre[1] * self.scale - narrow.height / 2)
        for x, start in ((left, 0), (right, narrow.width - half)):
            end = self._picture((look, "end", start), partial(images.columns, narrow, start, half), alpha)
            self._paste(end, (x, top))
        for x in range(left + half, right, _STRIP):
            across = min(_STRIP, right - x)
            strip = self._picture((look, "strip", across), partial(images.middle_column, narrow, across), alpha)
            self._paste(strip, (x, top))

    def layer(self, key: Hashable, paint: Callable[["Canvas"], None]) -> None:
        """Covers the window with what `paint` draws, painting it only once for each key."""
        layer = self._layers.get(key, partial(self._paint_layer, paint))
        self._paste(layer, (0, 0))
        self.written += self._written_on.get(layer, [])

    def _paint_layer(self, paint: Callable[["Canvas"], None], layer: Surface) -> None:
        before = (self._surface, self._frame, self.written, self._in_a_layer)
        self._surface = layer
        self._frame = None
        self.written = []
        self._in_a_layer = True
        try:
            paint(self)
            self._written_on[layer] = self.written
        finally:
            self._surface, self._frame, self.written, self._in_a_layer = before

    def prepare_layer(self, key: Hashable, paint: Callable[["Canvas"], None]) -> None:
        """Paints it ahead on another thread, so `paint` must write no text and read nothing that changes."""

        def paint_apart(layer: Surface) -> None:
            canvas = Canvas(layer, self.text_size)
            canvas._pictures = Pictures(frame_bytes=0)  # The smallest caches: nothing will be drawn twice.
            canvas._paint_layer(paint, layer)

        self._layers.prepare(key, paint_apart)

    def patch(self, name: Hashable, rect: FRect, key: object, paint: Callable[[], object]) -> None:
        """Calls `paint` only when `rect` or `key` has changed, and otherwise repeats what it drew."""
        key = (key, rect.copy())
        kept = self._patches.get(name)
        if self._frame is None:
            paint()
        elif kept and kept.key == key:
            self._frame += kept.pictures
            self.written += kept.written
        else:
            pictures = len(self._frame)
            texts = len(self.written)
            paint()
            if self._frame is not None:
                self._patches[name] = _Patch(key, self._frame[pictures:], self.written[texts:])

    def sprite(
        self,
        name: str,
        centre: Point,
        width: float,
        *,
        angle: float = 0,
        stretch: tuple[float, float] = (1, 1),
        tint: str = "",
        alpha: float = 1,
    ) -> None:
        """Draws `sprites/<name>.svg`. Animate its size with `stretch`, since each new `width` is rasterised afresh."""
        pixels = self._pixels(width)
        across, down = stretch
        if is_posed := angle != 0 or abs(across) != 1 or down != 1:
            # Rounding makes the poses of a repeating motion few enough to stay cached.
            angle = round(angle / _ANGLE_STEP) * _ANGLE_STEP % 360
            across, down = (
                round(across * _STRETCH_STEPS) / _STRETCH_STEPS,
                round(down * _STRETCH_STEPS) / _STRETCH_STEPS,
            )

        def posed() -> Surface:
            return images.transformed(self._pictures.upright(name, pixels), (across, down), angle, tint)

        image = self._picture((name, pixels, angle, across, down, tint), posed, alpha, is_posed)
        self._put(image, centre[0], centre[1])

    def shard(self, name: str, number: int, centre: Point, width: float, angle: float, alpha: float) -> None:
        """One of the pieces into which a sprite of that width breaks."""
        pixels = self._pixels(width)

        def posed() -> Surface:
            return images.transformed(
                images.shard(self._pictures.upright(name, pixels), number, pixels), (1, 1), angle, ""
            )

        self._put(self._picture((name, "shard", number, pixels, angle), posed, alpha, passing=True), *Vector2(centre))

    def photo(self, image: Surface, rect: FRect) -> None:
        """A picture that is not one of ours, stretched over the rectangle."""
        size = (self._pixels(rect.width), self._pixels(rect.height))
        self._put(self._picture((image, size), lambda: pygame.transform.smoothscale(image, size)), *rect.center)

    def prepare(self, sprites: Iterable[tuple[str, float]]) -> None:
        """Starts rasterising these sprites, each at its width, on another core."""
        self._pictures.prepare((name, self._pixels(width)) for name, width in sprites)

    def shape(self, body: str, centre: Point, size: Point, alpha: float = 1) -> None:
        """Draws SVG elements whose coordinates run from (0, 0) to `size`."""
        width, height = size[0], size[1]
        image = self._picture((body, width, height), lambda: images.draw_svg(body, width, height, self.scale), alpha)
        self._put(image, centre[0], centre[1])

    def box(
        self,
        rect: FRect,
        fill: str = "",
        *,
        radius: float = 20,
        shade: str = "",
        border: str = "",
        thickness: float = 4,
        alpha: float = 1,
    ) -> None:
        """A rounded box, fading from `fill` at the top to `shade` at the bottom."""
        width, height = round(rect.width), round(rect.height)
        if width < 1 or height < 1:
            return
        narrow = min(width, round(2 * (radius + thickness) + 8 / self.scale))
        look = (narrow, height, radius, fill, shade, border, thickness)

        def draw_narrow() -> Surface:
            return images.draw_svg(images.box_drawing(*look), narrow + 2, height + 2, self.scale)

        self._put_widened(look, draw_narrow, 0 if narrow == width else self._pixels(width + 2), rect.center, alpha)

    def disc(self, centre: Point, radius: float, fill: str = "", border: str = "", alpha: float = 1) -> None:
        rect = FRect(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)
        self.box(rect, fill, radius=radius, border=border, thickness=max(2, round(radius / 7)), alpha=alpha)

    def glow(self, centre: Point, size: Point, colour: str, alpha: float = 1) -> None:
        """An oval of light, or of shadow, that fades out towards its edge."""
        look = ((self._pixels(size[0]), self._pixels(size[1])), colour, rounded_alpha(alpha))
        self._put(self._picture(look, lambda: images.soft_oval(*look), passing=True), centre[0], centre[1])

    def shadow(self, rect: FRect, blur: float = 24, colour: str = "#05030F", alpha: float = 0.6) -> None:
        width = self._pixels(rect.width)
        reach = self._pixels(blur)
        look = (min(width, 4 * reach), self._pixels(rect.height), reach, colour)
        self._put_widened(look, lambda: images.soft_box(*look), width + 2 * reach, rect.center, alpha)

    def line(self, start: Point, end: Point, colour: str, thickness: float) -> None:
        way = (round((end[0] - start[0]) * self.scale), round((end[1] - start[1]) * self.scale))
        look = (way, self._pixels(thickness), colour)
        self._put(self._picture(look, lambda: images.stroke(*look), passing=True), *Vector2(start).lerp(end, 0.5))

    def gradient(self, rect: FRect, top: str, bottom: str) -> None:
        surface = self.surface
        left, first = self.to_pixels(rect.topleft)
        rows = self._pixels(rect.height)
        start = pygame.Color(top)
        end = pygame.Color(bottom)
        width = self._pixels(rect.width) + 1
        for row in range(rows + 1):
            surface.fill(start.lerp(end, row / rows), (left, first + row, width, 1))

    def cover(self, rect: FRect) -> None:
        """Notes that something opaque now hides the text there."""
        self.written = [writing for writing in self.written if not writing.rect.colliderect(rect)]

    def dim(self, alpha: float) -> None:
        # A strip is laid side by side, since a picture of the whole window would crowd out the others.
        strip = self._picture(("dim", alpha), lambda: images.veil((self.size[0], _STRIP), alpha), passing=True)
        for top in range(0, self.size[1], _STRIP):
            self._paste(strip, (0, top))

    def text(
        self,
        text: str,
        at: Point,
        size: float = theme.BODY,
        colour: str = theme.INK,
        *,
        align: str = "centre",
        width: float = math.inf,
        outline: str = "",
        alpha: float = 1,
        own: bool = False,
    ) -> FRect:
        """One line, whose left end, centre or right end is at `at`.

        A player's `own` text, such as a name, ends in an ellipsis at `width`. Any other must be given its room.
        """
        shown = shortened(text, size, max(0, width) + _SLACK)
        rect = FRect(0, at[1] - size / 2, text_width(shown, size), size)
        rect.x = at[0] - rect.width * {"left": 0, "centre": 0.5, "right": 1}[align]
        if shown.strip():
            # Small fonts round their letters' widths, so the picture is placed by its own width.
            pixels = max(1, int(size * self.scale + _SLACK))
            look = (shown, pixels, colour, outline)
            excess = drawn_width(shown, pixels) - max(width, rect.width) * self.scale
            squeeze = int(excess) if excess > pixels / 4 else 0
            image = self._picture((*look, squeeze), lambda: narrowed(render(*look), squeeze), alpha)
            slack = (rect.width - image.width / self.scale) * {"left": -0.5, "centre": 0, "right": 0.5}[align]
            placed = self._put(image, rect.centerx + slack, rect.centery)
            self.written.append(Writing(text, rect, pixels, placed, shown != text and not own))
        return rect

    def paragraph(
        self,
        text: str,
        rect: FRect,
        size: float = theme.BODY,
        colour: str = theme.INK,
        *,
        align: str = "centre",
        from_top: bool = False,
        outline: str = "",
        leading: float = LEADING,
        own: bool = False,
    ) -> float:
        """Wrapped text, in a box that `text_height` has measured. Returns where it ends."""
        width = rect.width + _SLACK
        room = max(1, int((rect.height + _SLACK) / (size * leading)))
        lines = (wrap_evenly if align == "centre" else wrap)(text, size, width)
        if len(lines) > room:
            lines = (*lines[: room - 1], " ".join(lines[room - 1 :]))
        top = rect.top if from_top else rect.centery - len(lines) * size * leading / 2
        x = {"left": rect.left, "centre": rect.centerx, "right": rect.right}[align]
        for row, line in enumerate(lines):
            at = (x, top + (row + 0.5) * size * leading)
            self.text(line, at, size, colour, align=align, width=width, outline=outline, own=own)
        return top + len(lines) * size * leading

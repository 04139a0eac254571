"""Draws in stage units at the window's real resolution."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.shell import images, theme
from game.shell.text import LEADING, font, printable, shortened, text_width, wrap

SMALLEST_TEXT = 20
"""Text that does not fit shrinks to this size, and is then cut short."""
_STRETCH_STEPS = 24
_ALPHA_STEPS = 32
_ANGLE_STEP = 3


class Writing(NamedTuple):
    """A piece of text as it was drawn, for tests and screenshots to check."""

    text: str
    rect: FRect
    size: float
    cut: bool


class _Patch(NamedTuple):
    key: object
    picture: Surface
    written: list[Writing]


class Canvas:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.size = surface.size
        self.scale = min(surface.width / theme.STAGE.width, surface.height / theme.STAGE.height)
        self._offset = (Vector2(surface.size) - Vector2(theme.STAGE.size) * self.scale) / 2
        self.bounds = FRect(self.to_stage((0, 0)), Vector2(surface.size) / self.scale)
        """The whole window, which may be wider or taller than the stage."""
        self.ahead = 0.0
        """Seconds since the last fixed step, so that motion is drawn between steps."""
        self.written: list[Writing] = []
        frame = 4 * surface.width * surface.height
        self._images = images.ImageCache(max(6 * frame, 24 << 20))
        self._layers = images.ImageCache(3 * frame)
        self._layer_key: Hashable = None
        self._patches: dict[Hashable, _Patch] = {}

    def to_stage(self, pixel: Point) -> Vector2:
        return (Vector2(pixel) - self._offset) / self.scale

    def to_pixels(self, point: Point) -> Vector2:
        return Vector2(point) * self.scale + self._offset

    def _pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def _picture(self, key: Hashable, make: Callable[[], Surface], alpha: float) -> Surface:
        """Ready to blit. Its opacity is drawn into it, since fading a picture as it is put down is far slower."""
        if alpha >= 1:
            return self._images.get((key, 1), lambda: images.packed(make()))
        alpha = round(max(0, alpha) * _ALPHA_STEPS) / _ALPHA_STEPS
        return self._images.get((key, alpha), lambda: images.packed(images.faded(self._images.get(key, make), alpha)))

    def _put(self, image: Surface, x: float, y: float) -> None:
        """Draws a picture centred on a point of the stage."""
        left = x * self.scale + self._offset.x - image.width / 2
        self.surface.blit(image, (round(left), round(y * self.scale + self._offset.y - image.height / 2)))

    def layer(self, key: Hashable, paint: Callable[["Canvas"], None]) -> None:
        """Covers the window with what `paint` draws, painting it only once for each key."""

        def painted() -> Surface:
            screen, self.surface = self.surface, Surface(self.size, 0, self.surface)
            try:
                paint(self)
                return self.surface
            finally:
                self.surface = screen

        self.surface.blit(self._layers.get(key, painted), (0, 0))
        self._layer_key = key

    def patch(self, name: Hashable, rect: FRect, key: object, paint: Callable[[], object]) -> None:
        """Calls `paint` only when `key` has changed, and otherwise repeats its picture. It must lie on a bare layer."""
        area = pygame.Rect(self.to_pixels(rect.topleft), Vector2(rect.size) * self.scale).clip(self.surface.get_rect())
        key = (key, area, self._layer_key)
        if (kept := self._patches.get(name)) and kept.key == key:
            self.surface.blit(kept.picture, area)
            self.written += kept.written
            return
        first = len(self.written)
        self.surface.set_clip(area)
        paint()
        self.surface.set_clip(None)
        self._patches[name] = _Patch(key, self.surface.subsurface(area).copy(), self.written[first:])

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
        pixels, (across, down) = self._pixels(width), stretch
        if angle or stretch != (1, 1):
            # Rounding makes the poses of a repeating motion few enough to stay cached.
            angle = round(angle / _ANGLE_STEP) * _ANGLE_STEP % 360
            across, down = (
                round(across * _STRETCH_STEPS) / _STRETCH_STEPS,
                round(down * _STRETCH_STEPS) / _STRETCH_STEPS,
            )

        def posed() -> Surface:
            upright = self._images.get((name, pixels), lambda: images.load_sprite(name, pixels))
            return images.transformed(upright, (across, down), angle, tint)

        self._put(self._picture((name, pixels, angle, across, down, tint), posed, alpha), centre[0], centre[1])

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
        body = images.box_drawing(width, height, radius, fill, shade, border, thickness)
        self.shape(body, rect.center, (width + 2, height + 2), alpha)

    def disc(self, centre: Point, radius: float, fill: str = "", border: str = "", alpha: float = 1) -> None:
        rect = FRect(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)
        self.box(rect, fill, radius=radius, border=border, thickness=max(2, round(radius / 7)), alpha=alpha)

    def glow(self, centre: Point, size: Point, colour: str, alpha: float = 1) -> None:
        """An oval of light, or of shadow, that fades out towards its edge."""
        pixels = (self._pixels(size[0]), self._pixels(size[1]))
        self._put(
            self._picture((colour, pixels), lambda: images.soft_oval(pixels, colour), alpha), centre[0], centre[1]
        )

    def shadow(self, rect: FRect, blur: float = 24, colour: str = "#05030F", alpha: float = 0.6) -> None:
        size = (self._pixels(rect.width), self._pixels(rect.height), self._pixels(blur))
        self._put(self._picture((size, colour), lambda: images.soft_box(*size, colour), alpha), *rect.center)

    def line(self, start: Point, end: Point, colour: str, thickness: float) -> None:
        pygame.draw.aaline(self.surface, colour, self.to_pixels(start), self.to_pixels(end), self._pixels(thickness))

    def gradient(self, rect: FRect, top: str, bottom: str) -> None:
        column = Surface((1, 64))
        for row in range(64):
            column.set_at((0, row), pygame.Color(top).lerp(bottom, row / 63))
        column = pygame.transform.smoothscale(column, (1, self._pixels(rect.height) + 1))
        filled = pygame.transform.scale(column, (self._pixels(rect.width) + 1, column.height))
        self.surface.blit(filled, self.to_pixels(rect.topleft))

    def cover(self, rect: FRect) -> None:
        """Notes that something opaque now hides the text there."""
        self.written = [writing for writing in self.written if not writing.rect.colliderect(rect)]

    def dim(self, alpha: float) -> None:
        level = round(255 * (1 - alpha))
        self.surface.fill((level, level, min(255, level + 16)), special_flags=pygame.BLEND_RGB_MULT)

    def text(
        self,
        text: str,
        at: Point,
        size: float = theme.BODY,
        colour: str = theme.INK,
        *,
        align: str = "centre",
        width: float = theme.SAFE.width,
        outline: str = "",
        alpha: float = 1,
    ) -> FRect:
        """One line, whose left end, centre or right end is at `at`. It shrinks to fit `width`."""
        natural = text_width(text, size)
        if natural > width:
            size = max(min(size, SMALLEST_TEXT), int(size * width / natural))
        shown = shortened(text, size, width)
        rect = FRect(0, at[1] - size / 2, text_width(shown, size), size)
        rect.x = at[0] - rect.width * {"left": 0, "centre": 0.5, "right": 1}[align]
        if shown.strip():
            # Small fonts round their letters' widths, so the picture is placed by its own width.
            pixels = max(1, int(size * self.scale))
            look = (shown, pixels, colour, outline)
            image = self._picture(look, lambda: _render(*look), alpha)
            slack = (rect.width - image.width / self.scale) * {"left": -0.5, "centre": 0, "right": 0.5}[align]
            self._put(image, rect.centerx + slack, rect.centery)
            self.written.append(Writing(text, rect, size, shown != text))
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
    ) -> float:
        """Wrapped text that shrinks to fit the box. Returns where it ends."""
        while size > SMALLEST_TEXT and len(wrap(text, size, rect.width)) * size * LEADING > rect.height:
            size -= 2
        lines = list(wrap(text, size, rect.width))
        room = max(1, int(rect.height / (size * LEADING)))
        lines[room - 1 :] = [" ".join(lines[room - 1 :])] if len(lines) > room else lines[room - 1 :]
        top = rect.top if from_top else rect.centery - len(lines) * size * LEADING / 2
        x = rect.left if align == "left" else rect.centerx
        for row, line in enumerate(lines):
            self.text(line, (x, top + (row + 0.5) * size * LEADING), size, colour, align=align, width=rect.width)
        return top + len(lines) * size * LEADING


def _render(text: str, pixels: int, colour: str, outline: str) -> Surface:
    face = font(pixels).render(printable(text), True, colour)
    if not outline:
        return face.convert_alpha()
    edge, thickness = font(pixels).render(printable(text), True, outline), max(1, round(pixels / 12))
    image = Surface((face.width + 2 * thickness, face.height + 2 * thickness), pygame.SRCALPHA)
    for step in range(16):
        offset = Vector2(thickness, 0).rotate(22.5 * step)
        image.blit(edge, (thickness + round(offset.x), thickness + round(offset.y)))
    image.blit(face, (thickness, thickness))
    return image

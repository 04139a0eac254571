"""SVG drawings rasterised at the size at hand, in a cache whose memory is bounded."""

import io
from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame
from pygame import Surface

from game.storage.paths import asset_folder

SPRITES = asset_folder("sprites")
SHARDS = 5
_MOST_PIXELS_PACKED = 800_000
"""SDL packs a picture at its first blit, and a larger one would hold up that frame."""


def _size_in_bytes(image: Surface) -> int:
    return image.get_pitch() * image.height


class ImageCache:
    """Forgets the least recently used pictures once they outgrow the limit."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._used = 0
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        image = self._images.get(key)
        if image is not None:
            self._images.move_to_end(key)
            return image
        image = self._images[key] = make()
        self._used += _size_in_bytes(image)
        while self._used > self._limit and len(self._images) > 1:
            self._used -= _size_in_bytes(self._images.popitem(last=False)[1])
        return image

    def clear(self) -> None:
        self._images.clear()
        self._used = 0


def opaque(size: tuple[int, int]) -> Surface:
    """Not in the window's own format, which on macOS has alpha: what is blended onto that comes out as boxes."""
    return Surface(size, 0, 32)


def load_sprite(name: str, width: int) -> Surface:
    # The picture keeps its proportions inside the box, so a tall box lets the width decide.
    return pygame.image.load_sized_svg(SPRITES / f"{name}.svg", (width, 8 * width)).convert_alpha()


def trimmed(image: Surface) -> Surface:
    """Without the clear margin that it has on both sides, so that its middle stays where it was."""
    used = image.get_bounding_rect().inflate(4, 4)
    across = max(0, min(used.left, image.width - used.right))
    down = max(0, min(used.top, image.height - used.bottom))
    return image.subsurface(image.get_rect().inflate(-2 * across, -2 * down)).copy()


def draw_svg(body: str, width: float, height: float, scale: float) -> Surface:
    source = f'<svg width="{width}" height="{height}" viewBox="0 0 {width} {height}">{body}</svg>'
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    return pygame.image.load_sized_svg(io.BytesIO(source.encode()), size).convert_alpha()


def stroke(way: tuple[int, int], thickness: int, colour: str) -> Surface:
    """A line that runs so far across and down, in the middle of its picture."""
    image = Surface((abs(way[0]) + 2 * thickness + 2, abs(way[1]) + 2 * thickness + 2), pygame.SRCALPHA)
    image.fill((*pygame.Color(colour)[:3], 0))  # So that its smoothed edge does not darken.
    start = (pygame.Vector2(image.size) - way) / 2
    pygame.draw.aaline(image, colour, start, start + way, thickness)
    return image


def transformed(image: Surface, stretch: tuple[float, float], angle: float, tint: str) -> Surface:
    """Stretched (mirrored by a negative width), turned clockwise by degrees, and multiplied by a colour."""
    original = image
    if stretch[0] < 0:
        image = pygame.transform.flip(image, True, False)
    if abs(stretch[0]) != 1 or stretch[1] != 1:
        size = (max(1, round(image.width * abs(stretch[0]))), max(1, round(image.height * stretch[1])))
        image = pygame.transform.smoothscale(image, size)
    if angle:
        image = pygame.transform.rotozoom(image, -angle, 1)
    if image is original:
        image = image.copy()
    if tint:
        image.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return image


def shard_way(number: int) -> pygame.Vector2:
    """From the middle of a picture to the middle of that shard, as a share of its width."""
    return pygame.Vector2(0.22, 0).rotate(360 * (number + 0.5) / SHARDS)


def shard(image: Surface, number: int, width: int) -> Surface:
    """A jagged wedge of a sprite of that width, in the middle of a picture of its own."""
    piece = Surface((0.7 * width, 0.7 * width), pygame.SRCALPHA)
    tip = pygame.Vector2(piece.size) / 2 - shard_way(number) * width
    piece.blit(image, image.get_rect(center=tip))

    def crack(edge: int) -> list[pygame.Vector2]:
        zigzag = ((0.12, 14), (0.24, -10), (0.36, 6), (1, 0))
        return [tip + pygame.Vector2(far * width, 0).rotate(360 * edge / SHARDS + bend) for far, bend in zigzag]

    mask = Surface(piece.size, pygame.SRCALPHA)
    pygame.draw.polygon(mask, "white", [tip, *crack(number), *reversed(crack(number + 1))])
    piece.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return piece


def faded(image: Surface, alpha: float) -> Surface:
    image = image.copy()
    image.fill((255, 255, 255, round(255 * alpha)), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def veil(size: tuple[int, int], alpha: float) -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    image.fill((0, 0, 8, round(255 * alpha)))
    return image


def packed(image: Surface) -> Surface:
    """Run-length encoded, so that a blit skips what is clear and copies what is solid. It is then only for blitting."""
    if image.width * image.height <= _MOST_PIXELS_PACKED:
        image.set_alpha(255, pygame.RLEACCEL)
    return image


def soft_box(width: int, height: int, blur: int, colour: str) -> Surface:
    """A blurred rounded box, `blur` wider on every side. It is blurred small and enlarged, which is far quicker."""
    shrink = max(1.0, blur / 4)
    small = Surface(((width + 2 * blur) / shrink + 1, (height + 2 * blur) / shrink + 1), pygame.SRCALPHA)
    small.fill(colour + "00")
    inset = round(blur / shrink)
    pygame.draw.rect(small, colour, small.get_rect().inflate(-2 * inset, -2 * inset), border_radius=inset)
    small = pygame.transform.gaussian_blur(small, max(1, inset * 2 // 3))
    return pygame.transform.smoothscale(small, (width + 2 * blur, height + 2 * blur))


def soft_oval(size: tuple[int, int], colour: str, alpha: float = 1) -> Surface:
    body = (
        '<defs><radialGradient id="g" gradientUnits="userSpaceOnUse" cx="64" cy="64" r="64">'
        + "".join(
            f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity * alpha}"/>'
            for offset, opacity in ((0, 1), (0.35, 0.8), (0.7, 0.25), (1, 0))
        )
        + '</radialGradient></defs><rect width="128" height="128" fill="url(#g)"/>'
    )
    return pygame.transform.smoothscale(draw_svg(body, 128, 128, min(1, max(size) / 256)), size)


def columns(image: Surface, left: int, width: int) -> Surface:
    return image.subsurface(left, 0, width, image.height).copy()


def middle_column(image: Surface, width: int) -> Surface:
    """Stretched to that width."""
    return pygame.transform.scale(columns(image, image.width // 2, 1), (width, image.height))


def widened(image: Surface, width: int) -> Surface:
    """Its two halves, with its middle column stretched between them."""
    if width <= image.width:
        return image
    half = image.width // 2
    wide = middle_column(image, width)
    ends = image.copy()
    ends.set_alpha(None)  # So that they replace what is under them.
    wide.blit(ends, (0, 0), (0, 0, half, image.height))
    wide.blit(ends, (width - half, 0), (image.width - half, 0, half, image.height))
    return wide


def box_drawing(width: int, height: int, radius: float, fill: str, shade: str, border: str, thickness: float) -> str:
    """SVG for a rounded box, with a unit to spare on every side so that its edge is smooth."""
    inset = 1 + (thickness / 2 if border else 0)
    body = (
        f'<rect x="{inset}" y="{inset}" width="{width + 2 - 2 * inset}" height="{height + 2 - 2 * inset}" '
        f'rx="{min(radius, min(width, height) / 2 + 1 - inset)}" fill="{"url(#g)" if shade else fill or "none"}" '
        f'stroke="{border or "none"}" stroke-width="{thickness}"/>'
    )
    if shade:
        body = (
            f'<defs><linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}">'
            f'<stop offset="0" stop-color="{fill}"/><stop offset="1" stop-color="{shade}"/></linearGradient></defs>'
        ) + body
    return body

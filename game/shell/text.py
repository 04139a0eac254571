"""The bundled font, and line breaking for English and Japanese."""

import re
import unicodedata
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.shell.images import SPRITES
from game.shell.phrases import phrases_of

FONT_FILE = SPRITES / "fonts" / "KairaiRounded.ttf"
LEADING = 1.32
SOFT_BREAK = "\u200b"
"""A translation puts this unseen character where a long name may be broken."""
LONGEST_TEXT = 2000
"""No screen has room for more characters, and measuring a whole file's worth would stall the window."""
_MEASURING_SIZE = 100
_STAND_INS = {"Cc": " ", "Zl": " ", "Zp": " ", "Zs": " ", "Cf": "", "Cs": "\N{WHITE SQUARE}"}
"""By Unicode category. SDL refuses some of these characters, and takes others for line breaks."""


@lru_cache(maxsize=48)
def font(pixels: int) -> pygame.Font:
    return pygame.Font(FONT_FILE, pixels)


def _printable(text: str) -> str:
    if text.isprintable():
        return text[:LONGEST_TEXT]
    return "".join(_STAND_INS.get(unicodedata.category(character), character) for character in text[:LONGEST_TEXT])


def render(text: str, pixels: int, colour: str, outline: str) -> Surface:
    """One line. A character that the font lacks is drawn as a box."""
    text = _printable(text)
    if not font(pixels).size(text)[0]:
        return Surface((1, 1), pygame.SRCALPHA)  # SDL refuses to draw text of no width.
    face = font(pixels).render(text, True, colour)
    if not outline:
        return face.convert_alpha()
    edge = font(pixels).render(text, True, outline)
    thickness = max(1, round(pixels / 12))
    image = Surface((face.width + 2 * thickness, face.height + 2 * thickness), pygame.SRCALPHA)
    for step in range(16):
        offset = Vector2(thickness, 0).rotate(22.5 * step)
        image.blit(edge, (thickness + round(offset.x), thickness + round(offset.y)))
    image.blit(face, (thickness, thickness))
    return image


@lru_cache(maxsize=8192)
def drawn_width(text: str, pixels: int) -> int:
    """A small font rounds each letter's width, so a long line can come out wider than `text_width` says."""
    return font(pixels).size(_printable(text))[0]


def narrowed(picture: Surface, pixels: int) -> Surface:
    return pygame.transform.smoothscale(picture, (picture.width - pixels, picture.height)) if pixels else picture


@lru_cache(maxsize=8192)
def _width_in_ems(text: str) -> float:
    return font(_MEASURING_SIZE).size(_printable(text))[0] / _MEASURING_SIZE


def text_width(text: str, size: float) -> float:
    """In the units of `size`, and the same in every window, so that lines break alike at any resolution."""
    return _width_in_ems(text) * size


def _unbreakables(text: str, size: float, width: float) -> list[str]:
    words = [
        word for phrase in phrases_of(text) for word in re.findall(f"[^ {SOFT_BREAK}]+[ {SOFT_BREAK}]*| +", phrase)
    ]
    return [part for word in words for part in (word if text_width(word.strip(), size) > width else [word])]


@lru_cache(maxsize=1024)
def wrap(text: str, size: float, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text[:LONGEST_TEXT].split("\n"):
        lines.append("")
        for word in _unbreakables(paragraph, size, width):
            if lines[-1] and text_width((lines[-1] + word).rstrip(), size) > width:
                lines.append("")
            lines[-1] += word
    return tuple(line.strip() for line in lines)


@lru_cache(maxsize=1024)
def wrap_evenly(text: str, size: float, width: float) -> tuple[str, ...]:
    """On as many lines as `wrap` takes, but of like lengths, so that no word is left alone on the last."""
    lines = wrap(text, size, width)
    if len(lines) == text.count("\n") + 1:
        return lines
    narrowest = max(
        text_width(word.strip(), size) for word in _unbreakables(text[:LONGEST_TEXT].replace("\n", " "), size, width)
    )
    while width - narrowest > size:
        middle = (width + narrowest) / 2
        if len(tried := wrap(text, size, middle)) == len(lines):
            lines = tried
            width = middle
        else:
            narrowest = middle
    return lines


@lru_cache(maxsize=1024)
def shortened(text: str, size: float, width: float) -> str:
    """The text, cut with an ellipsis if it is too wide."""
    if text_width(text, size) <= width:
        return text
    text = text[: max(0, round(6 * width / size))]
    while text and text_width(text + "…", size) > width:
        text = text[:-1]
    return text + "…"

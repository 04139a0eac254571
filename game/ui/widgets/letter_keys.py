"""The on-screen keyboard: its pages of letters, and where their keys lie."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect
from pygame.typing import Point

from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.ui.widgets.controls import Button, draw_face
from game.words import _, language

_GAP = "·"
_SMALL = "小"
_VOICINGS = {"゛": chr(0x3099), "゜": chr(0x309A)}
"""Each key, and the combining mark that it puts on the kana before."""
MARKS = (*_VOICINGS, _SMALL)
_DRAWINGS = {
    "゛": 'path d="M9 13L17 29M23 10L31 26"',
    "゜": 'circle cx="20" cy="20" r="9"',
    " ": 'path d="M5 22V30H35V22"',
}
"""For keys whose characters are too slight to see."""
_DRAWING_SIZE = (40, 40)
_LARGEST_KEY = (130, 116)
_KEY_MARGIN = 4


def _katakana(hiragana: str) -> str:
    return hiragana.translate({code: code + ord("ア") - ord("あ") for code in range(ord("ぁ"), ord("ゖ"))})


def _lines(letters: str, length: int) -> tuple[str, ...]:
    return tuple(letters[first : first + length].ljust(length, _GAP) for first in range(0, len(letters), length))


def _turned(lines: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map("".join, zip(*lines, strict=True)))


@dataclass(frozen=True)
class LetterPage:
    tab: str
    across: tuple[str, ...]
    upright: tuple[str, ...]
    """Its rows of keys in a tall window."""


def _alphabet(tab: str, capitals: str, last_row: str) -> LetterPage:
    letters = capitals + capitals.lower()
    spread = capitals + _GAP * 2 + capitals.lower() + _GAP * 2
    return LetterPage(tab, _lines(letters + last_row, 13), _lines(spread + last_row, 7))


def _gojuon(tab: str, script: Callable[[str], str]) -> LetterPage:
    """The table of fifty sounds, each consonant on a line of its own, with the marks and small kana beside it."""
    table = script("あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもや·ゆ·よらりるれろわ·を·ん")
    extras = script("゛゜小ー ゃゅょっ・")
    upright = tuple(line + extra for line, extra in zip(_lines(table, 5), extras, strict=True))
    return LetterPage(tab, _turned(_lines(table + extras, 5)), upright)


LATIN = _alphabet("ABC", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "1234567890-. ")
HIRAGANA = _gojuon("あ", str)
PAGES = (
    LATIN,
    _alphabet("Àé", "ÀÁÂÃÄÅÆÇÈÉÊËÍÎÏŁÑÓÔÕÖØŠÚÜŽ", "ßìòùýčřśęőğ' "),
    HIRAGANA,
    _gojuon("ア", _katakana),
)
_SIGNS = ".,!?:;'\"()-+=/&%#@*_~、。「」！？…→× "
SIGNS = LetterPage("?!", _lines(_SIGNS, 11), _lines(_SIGNS, 7))
_LARGE, _LITTLE = (kana + _katakana(kana) for kana in ("あいうえおつやゆよわ", "ぁぃぅぇぉっゃゅょゎ"))
_RESIZED = str.maketrans(_LARGE + _LITTLE, _LITTLE + _LARGE)


def usual_page() -> LetterPage:
    return HIRAGANA if language() == "ja" else LATIN


def marked(kana: str, mark: str) -> str:
    """The kana with that mark put on or taken off, if it can have it.

    >>> marked("は", "゛"), marked("ば", "゜"), marked("パ", "゜"), marked("ツ", "小"), marked("な", "゛")
    ('ば', 'ぱ', 'ハ', 'ッ', 'な')
    """
    if mark == _SMALL:
        return kana.translate(_RESIZED)
    plain = unicodedata.normalize("NFD", kana)[:1]
    voiced = unicodedata.normalize("NFC", plain + _VOICINGS[mark])
    return plain if voiced == kana else voiced if plain and len(voiced) == 1 else kana


def draw_letter(
    canvas: Canvas, key: str, centre: Point, size: float, ink: str = theme.INK, marks_ink: str = theme.WINE
) -> None:
    if drawing := _DRAWINGS.get(key):
        pen = f'fill="none" stroke="{marks_ink}" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"'
        canvas.shape(f"<{drawing} {pen}/>", centre, _DRAWING_SIZE)
    else:
        canvas.text(key, centre, size, marks_ink if key == _SMALL else ink)


@dataclass(eq=False)
class Key(Button):
    """The gap between two keys belongs to them, so that a finger has more to hit."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        face = layout.inset(self.rect, _KEY_MARGIN, _KEY_MARGIN + 1).move(0, -2)
        draw_face(canvas, face, focused)
        draw_letter(canvas, " " if self.label == _("Space") else self.label, face.center, self.size)


def keys_of(page: LetterPage, area: FRect, upright: bool, press: Callable[[str], object]) -> list[Key]:
    lines = page.upright if upright else page.across
    cells = layout.grid(area, len(lines) * len(lines[0]), len(lines[0]), gap=0, most=_LARGEST_KEY)
    size = theme.LARGE if min(cells[0].size) >= layout.CONTROL else theme.BODY
    return [
        Key(cell, letter.strip() or _("Space"), partial(press, letter), size=size)
        for letter, cell in zip("".join(lines), cells, strict=True)
        if letter != _GAP
    ]

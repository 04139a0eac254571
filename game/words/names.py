"""Names that people give themselves."""

import unicodedata
from collections.abc import Sequence

from game.words import _, language

_STAND_INS = {"Cc": " ", "Zl": " ", "Zp": " ", "Cs": "\N{WHITE SQUARE}"}
"""By Unicode category: what cannot stand in one line of text, or be written to a file."""
_BLANKS = (0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0)
"""Unicode counts these fillers as letters or symbols, but they have no ink."""


def _has_ink(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] not in "MZ" and category != "Cf" and ord(character) not in _BLANKS


def one_line(text: str) -> str:
    return "".join(_STAND_INS.get(unicodedata.category(character), character) for character in text)


def visible_name(name: str) -> str:
    """The name on one line, without space round it. One that would show nothing is no name.

    >>> visible_name(" Ann\\tLee "), visible_name("\\ufe0f\\u200b \\u0301")
    ('Ann Lee', '')
    """
    name = one_line(name).strip()
    return name if any(map(_has_ink, name)) else ""


def plain_paragraph(text: str) -> str:
    """A player's words, with single spaces for line ends and for whatever cannot be written.

    >>> plain_paragraph(" Too\\r\\nslow\\0! ")
    'Too slow !'
    """
    return " ".join(filter(None, visible_name(text).split(" ")))


def listed(names: Sequence[str]) -> str:
    """
    >>> listed(["A", "B"]), listed(["A", "B", "C"])
    ('A and B', 'A, B and C')
    """
    if language() == "ja" and len(names) > 2:
        return _(", ").join(names)
    *others, last = names
    return _("{names} and {last}").format(names=_(", ").join(others), last=last) if others else last

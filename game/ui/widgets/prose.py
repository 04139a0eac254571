"""Passages of text under coloured tags, divided into leaves that each fit a room."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import GAP, TIGHT
from game.shell.text import LEADING, text_width, wrap

_TAG_HEIGHT = 44


@dataclass(frozen=True)
class Passage:
    text: str
    tag: str = ""
    colour: str = theme.WINE


@dataclass(frozen=True)
class _ProseLine:
    top: float
    text: str
    tag_colour: str = ""
    """Only a tag has one."""


class Leaf:
    def __init__(self, size: float) -> None:
        self.size = size
        self.height = 0.0
        self._lines: list[_ProseLine] = []

    def add(self, text: str, space_above: float = 0, tag_colour: str = "") -> None:
        top = self.height + space_above if self._lines else 0
        self._lines.append(_ProseLine(top, text, tag_colour))
        self.height = top + (_TAG_HEIGHT if tag_colour else self.size * LEADING)

    def draw(self, canvas: Canvas, room: FRect) -> None:
        for line in self._lines:
            top = room.top + line.top
            if line.tag_colour:
                tag = FRect(room.left, top, text_width(line.text, theme.SMALL) + 2 * GAP, _TAG_HEIGHT)
                canvas.box(tag, line.tag_colour, radius=_TAG_HEIGHT / 2)
                canvas.text(line.text, tag.center, theme.SMALL, theme.WHITE)
            else:
                canvas.text(line.text, (room.left, top + self.size * LEADING / 2), self.size, align="left")


def leaves_of(passages: Sequence[Passage], size: float, room: FRect) -> list[Leaf]:
    """A paragraph is split only if it would not fit a leaf by itself. A passage's tag is repeated on its next leaf."""
    leaves = [Leaf(size)]
    line_height = size * LEADING
    for passage in passages:
        tag_height = _TAG_HEIGHT + TIGHT if passage.tag else 0
        most = layout.how_many(room.height - tag_height, line_height, 0)
        paragraphs = [wrap(paragraph, size, room.width) for paragraph in passage.text.split("\n")]
        blocks = [lines[first : first + most] for lines in paragraphs for first in range(0, len(lines), most)]
        for number, lines in enumerate(blocks):
            above = TIGHT if number else GAP + tag_height
            if leaves[-1].height and leaves[-1].height + above + len(lines) * line_height > room.height:
                leaves.append(Leaf(size))
            leaf = leaves[-1]
            if passage.tag and not (number and leaf.height):
                leaf.add(passage.tag, GAP, passage.colour)
            for row, line in enumerate(lines):
                leaf.add(line, 0 if row else TIGHT if number or passage.tag else GAP)
    return leaves

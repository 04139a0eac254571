"""Wins, losses and draws, in a line and in a table."""

from collections.abc import Sequence

from pygame import FRect

from game.core.result import Finish
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import TIGHT, Share
from game.storage.ledger.results import Tally
from game.words import _

LEAST_ROW = 32
_LARGEST_ROW = 60
_COLUMN = 88


def wins_words(tally: Tally) -> str:
    return _("Won {won} of {count}").format(won=tally[Finish.WON], count=tally.total())


def table_height(rows: int) -> float:
    """At its ease."""
    return (rows + 1) * _LARGEST_ROW


def draw_tallies(canvas: Canvas, area: FRect, rows: Sequence[tuple[str, Tally]], own: bool = False) -> None:
    """`own` is for rows that are people's names."""
    head, *lines = layout.rows(
        layout.at_most(area, height=table_height(len(rows))), *[Share()] * (len(rows) + 1), gap=0
    )
    size = theme.MEDIUM if head.height >= 48 else theme.SMALL

    def cells(line: FRect) -> list[FRect]:
        return layout.columns(layout.inset(line, TIGHT, 0), Share(), *[_COLUMN] * len(Finish), gap=0)

    for words, cell in zip((_("Won"), _("Lost"), _("Drawn")), cells(head)[1:], strict=True):
        canvas.text(words, cell.center, theme.SMALL, theme.WINE)
    for number, ((label, tally), line) in enumerate(zip(rows, lines, strict=True)):
        if number % 2 == 0:
            canvas.box(line, theme.WHITE, radius=12, alpha=0.6)
        name, *counts = cells(line)
        canvas.text(label, name.midleft, size, align="left", width=name.width, own=own)
        for finish, cell in zip(Finish, counts, strict=True):
            canvas.text(str(tally[finish]), cell.center, size, theme.INK if tally[finish] else theme.FADED_INK)

"""A game's puzzles by theme, and the theme that a person most needs to practise."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.features.puzzles.tasks import marks_of
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.puzzles import Puzzle
from game.storage.store import Store
from game.words import _
from game.words.puzzles import theme_name

FEWEST_IN_A_THEME = 6
"""Rarer themes stand together, so that none is a single puzzle with its answer for a title."""


@dataclass(frozen=True)
class ThemeSet:
    theme: str
    """Empty for the rare ones."""
    puzzles: Sequence[Puzzle]
    """The easiest first."""
    marks: Sequence[PuzzleMark | None]

    @property
    def name(self) -> str:
        return theme_name(self.theme) if self.theme else _("Other ideas")

    @property
    def done(self) -> int:
        return sum(is_done(mark) for mark in self.marks)

    @property
    def up_next(self) -> Puzzle:
        waiting = (puzzle for puzzle, mark in zip(self.puzzles, self.marks, strict=True) if not is_done(mark))
        return next(waiting, self.puzzles[0])

    @property
    def stumbles(self) -> int:
        return sum(mark not in (None, PuzzleMark.CLEAN) for mark in self.marks)

    @property
    def skill(self) -> float:
        """The share solved cleanly. It starts from a half, so that one miss counts for less than five."""
        clean = self.marks.count(PuzzleMark.CLEAN)
        return (clean + 1) / (clean + self.stumbles + 2)


def is_done(mark: PuzzleMark | None) -> bool:
    return mark not in (None, PuzzleMark.TRIED)


def theme_sets(store: Store, puzzles: Sequence[Puzzle]) -> list[ThemeSet]:
    """In order of their easiest puzzle, with the rare themes last."""
    counts = Counter(puzzle.theme for puzzle in puzzles)
    groups: dict[str, list[Puzzle]] = {}
    for puzzle in sorted(puzzles, key=lambda each: each.rating or 0):
        groups.setdefault(puzzle.theme if counts[puzzle.theme] >= FEWEST_IN_A_THEME else "", []).append(puzzle)
    sets = [ThemeSet(theme, group, marks_of(store, group)) for theme, group in groups.items()]
    return sorted(sets, key=lambda each: not each.theme)


def weakest(sets: Sequence[ThemeSet]) -> ThemeSet | None:
    """None until the person has stumbled in one that has puzzles left."""
    shaky = [each for each in sets if each.theme and each.stumbles and each.done < len(each.puzzles)]
    return min(shaky, key=lambda each: each.skill, default=None)

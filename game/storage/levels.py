"""Finds and reads lessons and puzzles. A level is a record, a goal and its words: see docs/levels.md."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from game.engines.options import Table
from game.match import Match
from game.paths import asset_folder
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.files import read_text, toml_files, within
from game.storage.matches import LEVEL_KEYS, RECORD_KEYS
from game.storage.records import record_from
from game.storage.steps import Step, Words, read_steps, read_words
from game.words import _

__all__ = [
    "Lesson",
    "Level",
    "Puzzle",
    "Step",
    "Words",
    "lessons",
    "level_from",
    "level_ids",
    "load_level",
    "own_level_problems",
    "puzzles",
]

HARDEST_GRADE = 3


@dataclass(frozen=True)
class Lesson:
    id: str
    game: str
    title: Words
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Puzzle:
    id: str
    game: str
    title: Words | None
    win_in: int
    """Counts only the moves of the seat to move, which is the winner."""
    grade: int
    _match: Match[Any] = field(repr=False, compare=False)

    def match(self) -> Match[Any]:
        """A fresh match at the puzzle's position."""
        return self._match.copy()


Level = Lesson | Puzzle


def lessons(game_id: str, home: Path | None) -> list[Lesson]:
    return [level for level in _levels("lessons", game_id, home) if isinstance(level, Lesson)]


def puzzles(game_id: str, home: Path | None) -> list[Puzzle]:
    return [level for level in _levels("puzzles", game_id, home) if isinstance(level, Puzzle)]


def level_ids(kind: str, game_id: str) -> list[str]:
    """The ids of a game's shipped `lessons` or `puzzles`. No file is opened."""
    return [f"{kind}/{game_id}/{path.stem}" for path in toml_files(asset_folder("levels") / kind / game_id)]


def own_level_problems(home: Path | None) -> list[str]:
    return _own_levels(home)[1]


def _levels(kind: str, game_id: str, home: Path | None) -> list[Level]:
    shipped = [_shipped_level(level_id) for level_id in level_ids(kind, game_id)]
    return shipped + [level for level in _own_levels(home)[0] if level.game == game_id]


@cache
def _shipped_level(level_id: str) -> Level:
    return load_level(asset_folder("levels") / f"{level_id}.toml")


def _own_levels(home: Path | None) -> tuple[list[Level], list[str]]:
    """The player's levels, and a message for each one that cannot be used."""
    levels: list[Level] = []
    problems: list[str] = []
    if home is None:
        return levels, problems
    for path in toml_files(home / "levels", "**/*"):
        name = path.relative_to(home / "levels")
        try:
            with within(name.as_posix()):
                levels.append(_read_level(path, "own" / name))
        except StorageError as error:
            problems.append(str(error))
    return levels, problems


def load_level(path: Path) -> Level:
    shipped = asset_folder("levels").absolute()
    name = path.absolute().relative_to(shipped) if path.absolute().is_relative_to(shipped) else Path("own", path.name)
    with within(path):
        return _read_level(path, name)


def _read_level(path: Path, name: Path) -> Level:
    return tables.read(read_text(path), lambda table: level_from(table, name.with_suffix("").as_posix()), tables.FORMAT)


def level_from(table: Table, level_id: str) -> Level:
    tables.check_keys(table, LEVEL_KEYS, needed=["game", "goal"])
    goal = " ".join(tables.plain(tables.text_at(table, "goal")).split())
    if goal == "lesson":
        return _read_lesson(table, level_id)
    if found := re.fullmatch("win in ([1-9][0-9]?)", goal):
        return _read_puzzle(table, level_id, int(found[1]))
    raise tables.wrong_value("goal", table["goal"], '"lesson", "win in 1", "win in 2"…')


def _read_lesson(table: Table, level_id: str) -> Lesson:
    tables.check_keys(table, (*RECORD_KEYS, "goal", "title", "step"), needed=["title", "step"])
    match = record_from(table).match
    return Lesson(level_id, match.game.id, read_words(table, "title"), read_steps(table["step"], match))


def _read_puzzle(table: Table, level_id: str, win_in: int) -> Puzzle:
    tables.check_keys(table, (*RECORD_KEYS, "goal", "title", "grade"))
    match = record_from(table).match
    if match.outcome:
        raise StorageError(_("The game is already over in this position."))
    title = read_words(table, "title") if "title" in table else None
    grade = tables.number_at(table, "grade", 1, HARDEST_GRADE) or min(win_in, HARDEST_GRADE)
    return Puzzle(level_id, match.game.id, title, win_in, grade, match)

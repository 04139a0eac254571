"""Finds and reads lessons and puzzles. A level is a record, a goal and its words: see docs/levels.md."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeVar, cast

from game.engines.catalog import AnyGame
from game.engines.options import Table
from game.engines.reasons import RulesError
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.files import read_text, toml_files, within
from game.storage.matches import LEVEL_KEYS, RECORD_KEYS, game_from
from game.storage.paths import asset_folder
from game.storage.puzzles import HARDEST_GRADE, Puzzle, shipped_puzzles
from game.storage.records import record_from
from game.storage.steps import Step, Words, read_steps, read_words
from game.storage.tidying import plain
from game.words import _
from game.words.goal import Goal, read_goal
from game.words.reasons import mistake_text

LEVEL_FORMAT = 1

L = TypeVar("L", bound="Level")
_MOST_ENGINES = 16


@dataclass(frozen=True)
class Lesson:
    id: str
    game: str
    title: Words
    steps: tuple[Step, ...]


Level = Lesson | Puzzle
_read_before: dict[Path, tuple[str, Level]] = {}
"""The player's levels, each with the text that it was made from."""
_engines: dict[str, AnyGame] = {}


def lessons(game_id: str, home: Path | None) -> list[Lesson]:
    return [*map(_shipped_lesson, level_ids("lessons", game_id)), *_own(Lesson, game_id, home)]


def puzzles(game_id: str, home: Path | None) -> list[Puzzle]:
    return [*shipped_puzzles(game_id), *own_puzzles(game_id, home)]


def own_puzzles(game_id: str, home: Path | None) -> list[Puzzle]:
    return _own(Puzzle, game_id, home)


def level_ids(kind: str, game_id: str) -> list[str]:
    """The ids of a game's shipped `lessons` or `puzzles`. No position is read."""
    if kind == "puzzles":
        return [puzzle.id for puzzle in shipped_puzzles(game_id)]
    return [f"{kind}/{game_id}/{path.stem}" for path in toml_files(asset_folder("levels") / kind / game_id)]


def is_shipped(level: Level) -> bool:
    return level.id.startswith(("lessons/", "puzzles/"))


def own_level_problems(home: Path | None) -> list[str]:
    return _own_levels(home)[1]


@cache
def _shipped_lesson(level_id: str) -> Lesson:
    return cast(Lesson, load_level(asset_folder("levels") / f"{level_id}.toml"))


def _own(kind: type[L], game_id: str, home: Path | None) -> list[L]:
    return [level for level in _own_levels(home)[0] if isinstance(level, kind) and level.game == game_id]


def _own_levels(home: Path | None) -> tuple[list[Level], list[str]]:
    """The player's levels, and a message for each one that cannot be used."""
    levels: list[Level] = []
    problems: list[str] = []
    if home is None:
        return levels, problems
    folder = home / "levels"
    for path in toml_files(folder, "**/*"):
        try:
            text = read_text(path)
            if path not in _read_before or _read_before[path][0] != text:
                _read_before[path] = text, read_level(text, "own" / path.relative_to(folder))
            levels.append(_read_before[path][1])
        except (StorageError, RulesError) as error:
            cause = mistake_text(error) if isinstance(error, RulesError) else error
            problems.append(f"{path.relative_to(folder).as_posix()}: {cause}")
    return levels, problems


def load_level(path: Path) -> Level:
    shipped = asset_folder("levels").absolute()
    name = path.absolute().relative_to(shipped) if path.absolute().is_relative_to(shipped) else Path("own", path.name)
    with within(path):
        return read_level(read_text(path), name)


def read_level(text: str, name: Path) -> Level:
    return tables.read(text, lambda table: level_from(table, name.with_suffix("").as_posix()), LEVEL_FORMAT)


def is_level(table: Table) -> bool:
    return "goal" in table or "step" in table


def level_from(table: Table, level_id: str) -> Level:
    tables.check_keys(table, LEVEL_KEYS, needed=["game", "goal"])
    text = plain(tables.text_at(table, "goal"))
    if text == "lesson":
        return _read_lesson(table, level_id)
    if goal := read_goal(text):
        return _read_puzzle(table, level_id, goal)
    raise tables.wrong_value("goal", table["goal"], '"lesson", "win in 1", "win in 2"…, "survive 1"…')


def _shared_engine(table: Table) -> AnyGame:
    """Building an engine takes far longer than reading a level, and most levels have the same rules."""
    rules = repr([table.get(key) for key in ("game", "options", "roster")])
    if rules not in _engines:
        if len(_engines) == _MOST_ENGINES:
            del _engines[next(iter(_engines))]
        _engines[rules] = game_from(table)
    return _engines[rules]


def _read_lesson(table: Table, level_id: str) -> Lesson:
    tables.check_keys(table, (*RECORD_KEYS, "goal", "title", "step"), needed=["title", "step"])
    match = record_from(table, _shared_engine).match
    return Lesson(level_id, match.game.id, read_words(table, "title"), read_steps(table["step"], match))


def _read_puzzle(table: Table, level_id: str, goal: Goal) -> Puzzle:
    tables.check_keys(table, (*RECORD_KEYS, "goal", "title", "grade"))
    match = record_from(table, _shared_engine).match
    if match.outcome:
        raise StorageError(_("The game is already over in this position."))
    if goal.defends and match.game.seats != 2:
        raise StorageError(_("A puzzle of defence needs a game of two seats."), "goal")
    title = read_words(table, "title") if "title" in table else None
    grade = tables.number_at(table, "grade", 1, HARDEST_GRADE) or min(goal.moves, HARDEST_GRADE)
    return Puzzle(level_id, match.game.id, title, goal, grade, match.copy)

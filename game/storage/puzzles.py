"""A puzzle, and the sets in which the shipped ones are kept: one file a game, and one row a puzzle."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from game.engines.catalog import AnyGame
from game.engines.options import Table
from game.match import Match
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.files import read_text, within
from game.storage.games import game_named, load_game
from game.storage.matches import play_moves
from game.storage.paths import asset_folder
from game.storage.steps import Words
from game.words import _
from game.words.goal import Goal, read_goal
from game.words.puzzles import THEMES

HARDEST_GRADE = 3
_GRADES_FROM = (0, 950, 1400)
_COLUMNS = "number | goal | rating | solution | options | position | theme"
_ROW = re.compile(r"(\d{1,4}) *\|([^|]+)\| *(\d{1,4}) *\|([^|]+)\|((?: *[\w-]+=[^ |]+)*) *\|([^|]+)(?:\| *(\w*))?")


@dataclass(frozen=True)
class Puzzle:
    id: str
    game: str
    title: Words | None
    goal: Goal
    grade: int
    match: Callable[[], Match[Any]] = field(repr=False, compare=False)
    """A fresh match at the puzzle's position."""
    rating: int | None = None
    """Only a puzzle from a set has one, and a solution."""
    solution: tuple[str, ...] = ()
    theme: str = ""
    """That of its solution, which takes too long to find for a whole set."""

    @property
    def win_in(self) -> int:
        """Counts only the moves of the seat to move. 0 for a defence."""
        return 0 if self.goal.defends else self.goal.moves

    @property
    def seats(self) -> int:
        return self.match().game.seats

    def solved_match(self) -> Match[Any]:
        match = self.match()
        play_moves(match, list(self.solution))
        return match


def set_path(game_id: str) -> Path:
    return asset_folder("levels") / "puzzles" / f"{game_id}.toml"


@cache
def shipped_puzzles(game_id: str) -> tuple[Puzzle, ...]:
    """In order of number. No position is read until it is wanted."""
    if not (path := set_path(game_id)).is_file():
        return ()
    with within(path):
        return tables.read(read_text(path), set_from)


def set_from(table: Table) -> tuple[Puzzle, ...]:
    tables.check_keys(table, ("game", "puzzles"), needed=["game", "puzzles"])
    game_id = game_named(tables.text_at(table, "game"), "game")
    rows = filter(None, map(str.strip, tables.text_at(table, "puzzles").lower().splitlines()))
    found: dict[str, Puzzle] = {}
    for row in rows:
        puzzle = _read_row(game_id, row)
        if found.setdefault(puzzle.id, puzzle) is not puzzle:
            raise StorageError(_("Two puzzles have the number {number}.").format(number=number_of(puzzle)), "puzzles")
    return tuple(found.values())


def _read_row(game_id: str, row: str) -> Puzzle:
    if not (found := _ROW.fullmatch(row)) or not (goal := read_goal(found[2])):
        raise tables.wrong_value("puzzles", row, _COLUMNS)
    number, _goal, rating, solution, options, position, theme = map(str.strip, found.groups(""))
    if theme and theme not in THEMES:
        raise tables.wrong_value("puzzles", row, _COLUMNS)
    grade = sum(int(rating) >= least for least in _GRADES_FROM)
    match = partial(_match, game_id, options, position)
    puzzle_id = f"puzzles/{game_id}/{int(number):02}"
    return Puzzle(puzzle_id, game_id, None, goal, grade, match, int(rating), (*solution.split(),), theme)


def number_of(puzzle: Puzzle) -> int:
    """For one from a set."""
    return int(puzzle.id.rpartition("/")[2])


@lru_cache(maxsize=16)
def _engine(game_id: str, options: str) -> AnyGame:
    return load_game(game_id, dict(option.split("=", 1) for option in options.split()))


def _match(game_id: str, options: str, position: str) -> Match[Any]:
    game = _engine(game_id, options)
    return Match(game, game.read_position(position))


def write_row(number: int, goal: Goal, rating: int, match: Match[Any], line: Sequence[int], theme: str) -> str:
    game = match.game
    usual = _engine(match.game.id, "").options
    options = " ".join(f"{key}={value}" for key, value in game.options.items() if value != usual[key])
    solution = " ".join(map(game.write_move, line))
    return f"{number:02} | {goal} | {rating} | {solution} | {options} | {game.write_position(match.state)} | {theme}"


def write_set(game_id: str, rows: Sequence[str]) -> str:
    heading = f"# Written by `python -m scripts.assets.mine_puzzles`; see docs/levels.md.\n# {_COLUMNS}"
    return "\n".join([heading, "format = 2", f'game = "{game_id}"', 'puzzles = """', *rows, '"""', ""])

"""What a picture is to show, as plain data that another process can draw."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from game.features.workshop.solving import Examiner
from game.match import Match
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.levels import is_level, read_level
from game.storage.puzzles import Puzzle
from game.storage.records import Record, read_record, write_record
from game.words import _, language
from game.words.puzzles import goal_text


@dataclass(frozen=True)
class Showing:
    text: str
    """Of a record."""
    flipped: bool | None = None
    """None for the way that the table would choose."""
    task: str = ""
    """A puzzle's."""
    language: str = field(default_factory=language)

    @classmethod
    def of(cls, record: Record, names: bool = False, flipped: bool | None = None, task: str = "") -> "Showing":
        """People's names are left out, unless they are asked for."""
        seats = tuple(seat if names or seat.level else replace(seat, name="") for seat in record.seats)
        return cls(write_record(replace(record.for_others(), seats=seats, variations=())), flipped, task)

    def record(self) -> Record:
        return read_record(self.text)


def task_of(puzzle: Puzzle) -> str:
    return f"{puzzle.title.text if puzzle.title else ''}\n{goal_text(puzzle.goal, puzzle.seats)}".strip()


def solved_record(puzzle: Puzzle, line: tuple[int, ...]) -> Record:
    position = puzzle.match()
    match = Match(position.game, position.state)
    for move in line:
        match.play(move)
    return Record(match)


def showing_of_text(text: str, names: bool = False, flipped: bool | None = None, solved: bool = False) -> Showing:
    """A record; or a puzzle, with its solution's moves if it is to be `solved`. Raises StorageError."""
    puzzle = read_level(text, Path("pictured")) if is_level(tables.parse(text)) else None
    if not isinstance(puzzle, Puzzle):
        return Showing.of(read_record(text), names, flipped)
    line = Examiner(puzzle.match()).examine(puzzle.goal).line if solved else ()
    if solved and not line:
        raise StorageError(_('No solution was found for the goal "{goal}".').format(goal=puzzle.goal))
    return Showing.of(solved_record(puzzle, line), flipped=flipped, task=task_of(puzzle))

"""Which puzzle comes next: one that suits a rating, the next in a list, today's, or a person's own mistake."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from random import Random

from game.core.rating import Rating
from game.engines.catalog import GAMES
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.puzzles import Puzzle, number_of, set_path, shipped_puzzles
from game.storage.store import Store
from game.words import _
from game.words.puzzles import GRADES

EASIER_BY = 200
"""Than the person's rating, so that they solve about three in four."""
NEAREST = 5
DAILY_RATINGS = range(750, 1450)


@dataclass(frozen=True)
class PuzzleTask:
    """A puzzle as it is set."""

    puzzle: Puzzle
    number: int = 1
    following: Callable[[], "PuzzleTask | None"] = lambda: None
    daily: datetime | None = None
    """When it was opened as that day's puzzle."""
    from_own_game: bool = False

    @property
    def title(self) -> str:
        puzzle = self.puzzle
        if self.from_own_game:
            return _("From a game of yours")
        name = _("Today's puzzle") if self.daily else _("Puzzle {number}").format(number=self.number)
        name = puzzle.title.text if puzzle.title else name
        return _("{puzzle} ({grade})").format(puzzle=name, grade=_(GRADES[puzzle.grade - 1]))


def marks_of(store: Store, puzzles: Sequence[Puzzle]) -> list[PuzzleMark | None]:
    """One that is finished and has no mark of its own, as in format 1, counts as solved."""
    finished = store.progress.finished
    marks = store.puzzle_log.marks
    return [
        PuzzleMark.SOLVED
        if puzzle.id in finished and marks.get(puzzle.id) in (None, PuzzleMark.TRIED)
        else marks.get(puzzle.id)
        for puzzle in puzzles
    ]


def by_rating(store: Store, game_id: str, chance: Random, seen: frozenset[str] = frozenset()) -> PuzzleTask | None:
    """One of the nearest in rating. One that was met before counts as further off, the better it went."""
    puzzles = [puzzle for puzzle in shipped_puzzles(game_id) if puzzle.id not in seen]
    if not puzzles:
        return by_rating(store, game_id, chance) if seen else None
    aim = (store.puzzle_log.rating(game_id) or Rating()).points - EASIER_BY
    staleness = {None: 0, PuzzleMark.TRIED: 300, PuzzleMark.SHOWN: 400, PuzzleMark.SOLVED: 500, PuzzleMark.CLEAN: 1000}
    distances = {
        puzzle.id: abs((puzzle.rating or 0) - aim) + staleness[mark]
        for puzzle, mark in zip(puzzles, marks_of(store, puzzles), strict=True)
    }
    puzzle = chance.choice(sorted(puzzles, key=lambda each: distances[each.id])[:NEAREST])
    return PuzzleTask(puzzle, number_of(puzzle), partial(by_rating, store, game_id, chance, seen | {puzzle.id}))


def in_order(store: Store, puzzles: Sequence[Puzzle], index: int) -> PuzzleTask:
    """After it comes the next that is not done, going round, or else simply the next."""

    def following() -> PuzzleTask | None:
        others = [(index + step) % len(puzzles) for step in range(1, len(puzzles))]
        done = store.progress.finished
        waiting = [other for other in others if puzzles[other].id not in done] or others
        return in_order(store, puzzles, waiting[0]) if waiting else None

    puzzle = puzzles[index]
    return PuzzleTask(puzzle, index + 1 if puzzle.rating is None else number_of(puzzle), following)


def from_own_games(store: Store, game_id: str, seen: frozenset[str] = frozenset()) -> PuzzleTask | None:
    due = (each for each in store.puzzle_log.due_mistakes(game_id, store.now()) if each.id not in seen)
    puzzle = next(due, None)
    following = puzzle and partial(from_own_games, store, game_id, seen | {puzzle.id})
    return PuzzleTask(puzzle, following=following, from_own_game=True) if puzzle and following else None


def _rounds_and_games(day: date) -> tuple[int, list[str]]:
    games = [game for game in GAMES if set_path(game).is_file()]
    return day.toordinal() // len(games), games


def daily_game(day: date) -> str:
    """Each game has a day in each round. The order shifts, so that no game is tied to a day of the week."""
    rounds, games = _rounds_and_games(day)
    return games[(day.toordinal() + rounds) % len(games)]


def daily_puzzle(day: date) -> Puzzle:
    """It depends on nothing but the date and the shipped puzzles. None comes again until all have been."""
    puzzles = shipped_puzzles(daily_game(day))
    middling = [puzzle for puzzle in puzzles if puzzle.rating in DAILY_RATINGS] or puzzles
    shuffled = sorted(middling, key=lambda puzzle: zlib.crc32(puzzle.id.encode()))
    return shuffled[_rounds_and_games(day)[0] % len(shuffled)]


def todays(store: Store, chance: Random) -> PuzzleTask:
    now = store.now()
    puzzle = daily_puzzle(now.date())
    following = partial(by_rating, store, puzzle.game, chance, frozenset({puzzle.id}))
    return PuzzleTask(puzzle, number_of(puzzle), following, daily=now)

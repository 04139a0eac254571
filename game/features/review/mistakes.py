"""Makes puzzles of the mistakes that the coach has found in a game, for the people who made them."""

from collections.abc import Iterator

from game.ai.coach import Coach, TurningPoint
from game.core.people import Person
from game.storage.records import Record
from game.storage.store import Store
from game.words.goal import Goal, survive, win_in

LONGEST_WIN = 4
LONGEST_LOSS = 3
MOST_FROM_A_GAME = 3


def _goal_of(coach: Coach, point: TurningPoint) -> Goal | None:
    """Only a proof makes a puzzle: a short win that was let go, or a short loss that could have been avoided."""
    before, after = coach.verdicts[point.turn], coach.verdicts[point.turn + 1]
    if before.winner == point.seat and 0 < before.win_in <= LONGEST_WIN:
        return win_in(before.win_in)
    if after.winner == 1 - point.seat and 0 < after.win_in <= LONGEST_LOSS and not point.hastened:
        return survive(after.win_in)
    return None


def _goals(coach: Coach, seat: int) -> Iterator[tuple[int, Goal]]:
    """Each with its turn, the last first."""
    for turn, point in sorted(coach.turning_points.items(), reverse=True):
        if point.seat == seat and (goal := _goal_of(coach, point)):
            yield turn, goal


def keep_mistakes(store: Store, record: Record, coach: Coach) -> None:
    """For a game of two that was played here. Some moves of a game that was taken over were somebody else's."""
    if record.stakes.practice or record.match.game.seats != 2:
        return
    for seat, player in enumerate(store.household.players_of(record.seats)):
        goals = list(_goals(coach, seat))[:MOST_FROM_A_GAME]
        if goals and isinstance(player, Person) and store.household.lives_here(player):
            for turn, goal in goals:
                store.puzzle_log_of(player).note_mistake(record.match.until(turn), goal, store.now())

"""How many turning points and puzzles get a reason that sets the move apart, by the tests' own checker."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

import game.tools.compiled  # noqa: F401  (before the engines are imported)
from game.ai.analysis import prove
from game.ai.budget import Meter
from game.ai.coach import Coach, TurningPoint
from game.ai.levels import choose_move
from game.ai.questions import Question
from game.ai.reasons.lines import after
from game.ai.reasons.moves import EASILY_FOLLOWED
from game.ai.themes import Explanation, explain_solution
from game.ai.thinker import BlockingThinker, Thinker
from game.engines.catalog import GAMES
from game.match import Match
from game.storage.puzzles import Puzzle, shipped_puzzles
from game.table.modes.puzzle_reasons import why_it_works
from game.words.coaching import explain
from game.words.voice import Voice
from game.words.why import NO_REASON, Reason
from scripts.benchmarks.contest import game_named
from tests.ai.cause_checks import check_causes, separates, sets_apart, worth
from tests.ai.reason_checks import check_bad_move

PAIRINGS = ((1, 1), (1, 2), (2, 1), (2, 2))
MOST_FROM_A_GAME = 8
MOST_TURNS = 40
GRADES = CAUSE, SHORT_WIN, UNCONFIRMED, LINE_ONLY, FALSE = (
    "a cause that separates",
    "a win in three moves or fewer",
    "true, but not shown to separate",
    "only the line",
    "false",
)


class LimitedThinker(BlockingThinker):
    """Answers at once, with so many nodes for each search, so that a run repeats exactly."""

    def __init__(self, nodes: int) -> None:
        self._nodes = nodes

    def _answer(self, match: Match[Any], question: Question) -> Any:
        return question.answer(match, max_nodes=self._nodes)


def seeded_game(set_up: str, seed: int) -> Match[Any]:
    match, levels = Match(game_named(set_up)), PAIRINGS[seed % len(PAIRINGS)]
    while not match.outcome:
        match.play(choose_move(match, levels[match.seat % 2], seed))
    return match


def coached(match: Match[Any], thinker: Thinker) -> Coach:
    coach = Coach(match, thinker)
    while not coach.finished:
        coach.update()
    return coach


def grade_turning_point(position: Match[Any], point: TurningPoint, reason: Reason) -> str:
    try:
        check_bad_move(position, point.played, point.better, reason)
    except AssertionError:
        return FALSE
    if reason.causes:
        return CAUSE if separates(position, point.played, point.better, reason) else UNCONFIRMED
    return SHORT_WIN if reason.kind != NO_REASON and len(reason.line) <= EASILY_FOLLOWED else LINE_ONLY


def grade_puzzle(puzzle: Puzzle, found: Explanation) -> str:
    position, goal = puzzle.match(), puzzle.goal
    if puzzle.win_in == 1:
        return SHORT_WIN
    if not found.causes:
        return LINE_ONLY
    move = position.game.read_move(puzzle.solution[0])
    try:
        check_causes(position, move, found.causes)
    except AssertionError:
        return FALSE

    def fails(then: Match[Any]) -> bool:
        if goal.defends or then.game.can_stall:
            winner = prove(then, goal.turns - 1).proved_winner
            return winner == 1 - position.seat if goal.defends else winner != position.seat
        return bool(worth(then, position.seat) < 1)

    is_apart = sets_apart(position, move, found.causes, lambda other: not fails(after(position, other)), fails)
    return CAUSE if is_apart else UNCONFIRMED


def turning_points(name: str, wanted: int, seed: int) -> Iterator[tuple[Match[Any], str, str]]:
    """Each with its grade and its words. A long game gives no more than the others."""
    while wanted > 0:
        match = seeded_game(name, seed)
        coach = coached(match.until(min(match.turns, MOST_TURNS)), BlockingThinker())
        for turn, point in list(coach.turning_points.items())[: min(wanted, MOST_FROM_A_GAME)]:
            position, reason = match.until(turn), coach.reasons[turn]
            words = explain(reason, Voice(match.game, ["A", "B"], point.seat))
            yield position, grade_turning_point(position, point, reason), words
            wanted -= 1
        seed += 1


def puzzles(name: str, wanted: int, seed: int) -> Iterator[tuple[Match[Any], str, str]]:
    for puzzle in Random(seed).sample(shipped_puzzles(name), wanted):
        position = puzzle.match()
        found = explain_solution(puzzle.solved_match(), 0, puzzle.goal, Meter)
        words = why_it_works(puzzle, found, Voice(position.game, ["A", "B"], position.seat))
        yield position, grade_puzzle(puzzle, found), words


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--points", type=int, default=100, help="turning points for each game")
    parser.add_argument("--puzzles", type=int, default=240, help="for each game")
    parser.add_argument("--seed", type=int, default=50_000)
    parser.add_argument("--tell", action="store_true", help="print every reason")
    arguments = parser.parse_args()
    for source, wanted in ((turning_points, arguments.points), (puzzles, arguments.puzzles)):
        print(f"| {wanted} {source.__name__.replace('_', ' ')} | {' | '.join(GRADES)} |\n{'|---' * (1 + len(GRADES))}|")
        for name in arguments.games if wanted else ():
            tally = Counter[str]()
            for position, grade, words in source(name, wanted, arguments.seed):
                tally[grade] += 1
                if arguments.tell or grade == FALSE:
                    print(f"{grade}: {position.game.write_position(position.state)}: {words}", file=sys.stderr)
            print(f"| {name} | {' | '.join(f'{tally[each] / wanted:.0%}' for each in GRADES)} |", flush=True)


if __name__ == "__main__":
    main()

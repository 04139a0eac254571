"""How many turning points get a reason in words, in seeded games between levels 1 and 2."""

import argparse
from collections import Counter
from collections.abc import Iterator
from typing import Any

import game.tools.compiled  # noqa: F401  (before the engines are imported)
from game.ai.coach import Coach
from game.ai.levels import choose_move
from game.ai.questions import Question
from game.ai.reasons.moves import EASILY_FOLLOWED
from game.ai.thinker import BlockingThinker
from game.engines.catalog import GAMES
from game.match import Match
from game.words.coaching import explain
from game.words.voice import Voice
from game.words.why import NO_REASON, Reason
from scripts.benchmarks.contest import game_named

PAIRINGS = ((1, 1), (1, 2), (2, 1), (2, 2))
GRADES = PLAIN, LONG_PROOF, LINE_ONLY = ("a plain reason", "a long forced win", "only the line")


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


def seeded_games(count: int, first_seed: int) -> Iterator[Match[Any]]:
    """The games take turns."""
    names = list(GAMES)
    return (seeded_game(names[number % len(names)], first_seed + number) for number in range(count))


def coached(match: Match[Any], nodes: int) -> Coach:
    coach = Coach(match, LimitedThinker(nodes))
    while not coach.finished:
        coach.update()
    return coach


def grade(reason: Reason) -> str:
    """A long forced win is true, and is told with how it ends, but it says little about the move itself."""
    return LINE_ONLY if reason.kind == NO_REASON else LONG_PROOF if len(reason.line) > EASILY_FOLLOWED else PLAIN


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=10_000)
    parser.add_argument("--nodes", type=int, default=10_000, help="for each of the coach's searches")
    parser.add_argument("--tell", action="store_true", help="print every reason")
    arguments = parser.parse_args()
    tallies: dict[str, Counter[str]] = {game: Counter() for game in GAMES}
    for match in seeded_games(arguments.games, arguments.seed):
        for reason in coached(match, arguments.nodes).reasons.values():
            tallies[match.game.id][grade(reason)] += 1
            if arguments.tell:
                print(match.game.id, explain(reason, Voice(match.game, ["A", "B"], reason.seat)), flush=True)
    print(f"| game | turning points | {' | '.join(GRADES)} |\n{'|---' * (2 + len(GRADES))}|")
    for name, tally in {**tallies, "all": sum(tallies.values(), Counter())}.items():
        shares = " | ".join(f"{tally[kind] / max(tally.total(), 1):.0%}" for kind in GRADES)
        print(f"| {name} | {tally.total():,} | {shares} |")


if __name__ == "__main__":
    main()

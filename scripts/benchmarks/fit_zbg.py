"""Fits the weights of ZBG's judgement to self-play, starting from a rough count of material. A seed repeats exactly.

Each round plays with the weights of the round before, and fits them again to the latest rounds' quiet positions.
The search keeps to its first margins, since `tune_zbg` comes after this. It can be stopped and run again.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from textwrap import fill
from typing import Any

import numpy as np
from numpy.typing import NDArray

import game.tools.compiled
from game.ai.budget import Budget, Meter
from game.ai.guides.margins import Margins
from game.ai.guides.zbg import ZbgGuide
from game.ai.guides.zbg_judge import TERMS
from game.ai.memory import SearchMemory
from game.ai.scores import DECIDED, POINTS_PER_LOGIT, shares_of
from game.ai.selective import SelectiveSearch
from game.engines.catalog import build_game
from game.engines.options import Recipe
from game.engines.zbg.position import DOUBLE_SHOT, MELEE, ZbgState
from game.engines.zbg.roster import MAJORS, SQUADS
from game.engines.zbg.rules import Zbg
from game.match import Match
from game.storage.games import load_game
from scripts.benchmarks.journal import Journal

WEIGHTS_FILE = game.tools.compiled.CHECKOUT / "game/ai/guides/zbg_weights.py"
JOURNAL = game.tools.compiled.CHECKOUT / "build" / "zbg-games.jsonl"
ROUGH_COUNT = {
    "piece": [80, 250, 250],
    "wolf in hand": [90],
    "spare life": [400],
    "square in range": [5, 5, 5],
    "square covered": [3, 3, 5, 5],
}
GAMES = [200, 400, 800, 3000, 3000, 3000]
GAMES_PER_SET_UP = 8
MADE_UP_ROSTERS = 0.2
NOISE, MOST_RANDOM_TURNS, MOST_TURNS = 12, 6, 120
ROUNDS_KEPT = 3
TRUST_IN_RESULT = 0.5
"""The rest of a position's label is the search's own score, which is far less noisy than one game's result."""
STIFFNESS = 3.0
"""Holds the weights of rare terms near the rough count."""
COUNTED_AT_ONCE, COUNT_BITS = 6, 10
MOST_COUNT = 1 << COUNT_BITS - 1
SIZE = sum(TERMS.values())
Counts = NDArray[np.int16]
Floats = NDArray[np.float64]
Played = list[tuple[int, float | None]]
"""A game's moves. One made in a quiet position has the search's estimate of the mover's chance."""


@dataclass(frozen=True)
class Sample:
    counts: Counts
    label: float


def rough_weights() -> list[int]:
    return [weight for name, size in TERMS.items() for weight in ROUGH_COUNT.get(name, [0] * size)]


class TermCounter:
    """Reads how often each weight counts in a position from the judge itself, giving a few at a time ten bits each."""

    def __init__(self, rules: Zbg) -> None:
        self._shifts = COUNT_BITS * np.arange(COUNTED_AT_ONCE)
        self._offset = (MOST_COUNT << self._shifts).sum()
        self._guides = []
        for first in range(0, SIZE, COUNTED_AT_ONCE):
            weights = [0] * first + (1 << self._shifts).tolist() + [0] * SIZE
            self._guides.append(ZbgGuide(rules, weights[:SIZE], Margins()))

    def counts(self, state: ZbgState) -> Counts:
        """The mover's less the other army's, so they may be negative."""
        scores = np.array([[guide.evaluate(state)] for guide in self._guides]) + self._offset
        counts: Counts = ((scores >> self._shifts) % (2 * MOST_COUNT) - MOST_COUNT).astype(np.int16)
        return counts.ravel()[:SIZE]


def random_set_up(dice: Random, shipped: dict[str, Any]) -> Zbg:
    """Some have made-up ranges, so that the weights do not come to depend on ours."""
    roster = deepcopy(shipped)
    if dice.random() < MADE_UP_ROSTERS:
        for major in (roster[squad][letter] for squad in SQUADS for letter in MAJORS):
            marks = dice.choices(".123", weights=(12, 5, 3, 3), k=25)
            marks[7], marks[12] = "1", "@"
            major["range"] = ["".join(marks[row : row + 5]) for row in range(0, 25, 5)]
    white, black = dice.sample(SQUADS, 2)
    rows = {f"{army}-row": "".join(dice.sample(MAJORS, 4)) for army in ("white", "black")}
    options = {"white": white, "black": black, "first": dice.choice(["white", "black"]), **rows}
    rules = build_game(Recipe("zbg", options, roster))
    assert isinstance(rules, Zbg)
    return rules


def random_opening(rules: Zbg, dice: Random) -> Match[ZbgState]:
    match = Match(rules)
    for _ in range(dice.randint(1, MOST_RANDOM_TURNS)):
        if match.legal:
            match.play(dice.choice(match.legal))
    return match


def self_play(rules: Zbg, weights: list[int], nodes: int, dice: Random) -> Played:
    match, guide = random_opening(rules, dice), ZbgGuide(rules, weights, Margins())
    played: Played = [(move, None) for move in match.moves]
    while not match.outcome and match.turns < MOST_TURNS:
        state, moves = match.state, guide.root_candidates(match.state)
        bonuses = {move: dice.randrange(NOISE) for move in moves}
        search = SelectiveSearch(guide, match, Meter(Budget(nodes=nodes)), moves, bonuses, SearchMemory())
        search.estimate()
        best = search.moves[0]
        takes = MELEE <= best >> 18 <= DOUBLE_SHOT or rules.play(state, best).lives(1 - state.seat) < 2
        is_decided = max(abs(guide.evaluate(state)), abs(search.score)) >= DECIDED
        is_quiet = not (takes or is_decided or guide.is_threatened(state))
        played.append((best, round(search.shares()[state.seat], 4) if is_quiet else None))
        match.play(best)
    return played


def samples_of(rules: Zbg, played: Played, counter: TermCounter) -> Iterator[Sample]:
    match = Match(rules)
    for move, _ in played:
        match.play(move)
    shares = shares_of(match.outcome, 2) if match.outcome else [0.5, 0.5]
    for state, (_, expected) in zip(match.states, played, strict=False):
        if expected is not None:
            label = TRUST_IN_RESULT * shares[state.seat] + (1 - TRUST_IN_RESULT) * expected
            yield Sample(counter.counts(state), label)


def play_round(seed: str, games: int, weights: list[int], nodes: int, journal: Journal) -> Iterator[Sample]:
    shipped = load_game("zbg").recipe.roster or {}
    for first in range(0, games, GAMES_PER_SET_UP):
        rules = random_set_up(Random(f"{seed}, set-up {first}"), shipped)
        counter = TermCounter(rules)
        for number in range(first, first + GAMES_PER_SET_UP):
            name = f"{seed}, game {number}"
            played = journal.result(f"{name}, {nodes} nodes", partial(self_play, rules, weights, nodes, Random(name)))
            yield from samples_of(rules, played, counter)


def fit(samples: list[Sample]) -> list[int]:
    """Logistic regression by Newton's method."""
    counts = np.array([sample.counts for sample in samples], np.float64)
    labels = np.array([sample.label for sample in samples])
    rough = np.array(rough_weights()) / POINTS_PER_LOGIT
    logits: Floats = np.zeros(SIZE)
    for _ in range(6):
        chances = 1 / (1 + np.exp(-counts @ logits))
        slope = counts.T @ (chances - labels) + STIFFNESS * (logits - rough)
        curvature = (counts.T * (chances * (1 - chances))) @ counts + STIFFNESS * np.eye(SIZE)
        logits -= np.linalg.solve(curvature, slope)
    return [round(logit * POINTS_PER_LOGIT) for logit in logits]


def write_weights(weights: list[int], path: Path) -> None:
    rest = iter(weights)
    rows = [f'    "{name}": {[next(rest) for _ in range(size)]},' for name, size in TERMS.items()]
    rows = [fill(row, 120, subsequent_indent=" " * 8) for row in rows]
    heading = '"""Written by `python -m scripts.benchmarks.fit_zbg`. `zbg_judge.py` says what each weight is for."""'
    path.write_text("\n".join([heading, "", "# fmt: off", "WEIGHTS = {", *rows, "}", ""]), "utf-8")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=GAMES, help="in each round")
    parser.add_argument("--nodes", type=int, default=1200, help="for each move")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--into", type=Path, default=WEIGHTS_FILE, metavar="FILE")
    parser.add_argument("--journal", type=Path, default=JOURNAL, help="the games so far; delete it to begin anew")
    args = parser.parse_args()
    weights, journal = rough_weights(), Journal(args.journal)
    rounds: list[list[Sample]] = []
    for number, games in enumerate(args.games, 1):
        rounds.append(list(play_round(f"seed {args.seed}, round {number}", games, weights, args.nodes, journal)))
        weights = fit([sample for samples in rounds[-ROUNDS_KEPT:] for sample in samples])
        write_weights(weights, args.into)
        print(f"Round {number}: {games} games gave {len(rounds[-1])} positions.", flush=True)


if __name__ == "__main__":
    main()

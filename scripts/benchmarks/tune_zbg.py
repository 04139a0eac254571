"""Tunes the margins of ZBG's search by self-play, starting from a first guess. A seed repeats exactly.

For each pair of games, every margin is nudged up for one player and down for the other, and then moves a little
towards the winner's (SPSA). It can be stopped and run again.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean

from tqdm import trange

import game.tools.compiled
from game.ai.budget import Budget, Meter
from game.ai.guides.margins import Margins
from game.ai.guides.zbg import FITTED, ZbgGuide
from game.ai.memory import SearchMemory
from game.ai.scores import shares_of
from game.ai.selective import SelectiveSearch
from game.engines.zbg.position import ZbgState
from game.match import Match
from game.storage.games import load_game
from scripts.benchmarks.fit_zbg import MOST_TURNS, random_opening, random_set_up
from scripts.benchmarks.journal import Journal

MARGINS_FILE = game.tools.compiled.CHECKOUT / "game/ai/guides/zbg_margins.py"
JOURNAL = game.tools.compiled.CHECKOUT / "build" / "zbg-margins.jsonl"
FIRST_GUESS = Margins(placement_percent=100)
NUDGES = {
    "safe_lead_per_turn": 30,
    "futility": 40,
    "futility_per_turn": 30,
    "risk_per_turn": 35,
    "early_moves": 1.2,
    "early_moves_growth": 40,
    "reduction_percent": 25,
    "notable_gain": 25,
    "strike": 30,
    "strike_slack": 50,
    "refutation_bonus": 35,
    "merit_bonus": 50,
    "placement_percent": 45,
}
"""Large enough for a game to feel them."""
RATE = 0.03
"""The part of its nudge by which a margin moves, for each point that one player leads by."""
WINNING_SCORE, WINNING_TURNS = 450, 3
"""A game is given to a seat once both searches have shown it so far ahead, for so many turns."""
Values = dict[str, float]
Duel = Callable[[int, Margins, Margins], float]
"""From a pair's number and its two players, the points by which the first leads: from -1 to 1."""


def margins_near(values: Values) -> Margins:
    return Margins(**{name: max(0, round(value)) for name, value in values.items()})


def tuned(duel: Duel, pairs: int, seed: int) -> Margins:
    """The mean of the margins over the second half of the way, where they only wander."""
    dice, way = Random(seed), list[Values]()
    values: Values = asdict(FIRST_GUESS)
    for number in trange(pairs, leave=False, disable=None):
        nudges = {name: dice.choice((-size, size)) for name, size in NUDGES.items()}
        up = margins_near({name: values[name] + nudge for name, nudge in nudges.items()})
        down = margins_near({name: values[name] - nudge for name, nudge in nudges.items()})
        lead = duel(number, up, down)
        values = {name: max(0, values[name] + RATE * lead * nudge) for name, nudge in nudges.items()}
        way.append(values)
    return margins_near({name: fmean(values[name] for values in way[pairs // 2 :]) for name in NUDGES})


def first_seats_points(opening: Match[ZbgState], guides: list[ZbgGuide], nodes: int) -> float:
    match, scores = opening.copy(), [0] * WINNING_TURNS
    while not match.outcome and match.turns < MOST_TURNS:
        guide = guides[match.seat]
        moves = guide.root_candidates(match.state)
        search = SelectiveSearch(guide, match, Meter(Budget(nodes=nodes)), moves, {}, SearchMemory())
        search.estimate()
        scores = [*scores[1:], -search.score if match.seat else search.score]
        if min(scores) > WINNING_SCORE:
            return 1
        if max(scores) < -WINNING_SCORE:
            return 0
        match.play(search.moves[0])
    return shares_of(match.outcome, 2)[0] if match.outcome else 0.5


def lead_in_pair(name: str, first: Margins, second: Margins, nodes: int) -> float:
    """Of a random opening played from both seats."""
    dice = Random(name)
    rules = random_set_up(dice, load_game("zbg").recipe.roster or {})
    opening, guides = random_opening(rules, dice), [ZbgGuide(rules, FITTED, each) for each in (first, second)]
    return first_seats_points(opening, guides, nodes) - first_seats_points(opening, guides[::-1], nodes)


def write_margins(margins: Margins, path: Path) -> None:
    heading = '"""Written by `python -m scripts.benchmarks.tune_zbg`."""'
    rows = [f"    {name}={value}," for name, value in asdict(margins).items()]
    lines = [heading, "", "from game.ai.guides.margins import Margins", "", "MARGINS = Margins(", *rows, ")", ""]
    path.write_text("\n".join(lines), "utf-8")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=4000, help="of games")
    parser.add_argument("--nodes", type=int, default=5000, help="for each move")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--into", type=Path, default=MARGINS_FILE, metavar="FILE")
    parser.add_argument("--journal", type=Path, default=JOURNAL, help="the games so far; delete it to begin anew")
    args = parser.parse_args()
    journal = Journal(args.journal)

    def duel(number: int, first: Margins, second: Margins) -> float:
        name = f"seed {args.seed}, pair {number}"
        return journal.result(f"{name}, {args.nodes} nodes", partial(lead_in_pair, name, first, second, args.nodes))

    write_margins(tuned(duel, args.pairs, args.seed), args.into)


if __name__ == "__main__":
    main()

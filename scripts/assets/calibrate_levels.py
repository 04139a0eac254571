"""Plays the matches that fix the levels' ratings, on every core, and writes their scores to `levels/anchors.toml`.

A match goes on from the games that the file holds, until its result is sure enough. So it can be stopped and run again.
"""

import math
import time
import tomllib
from argparse import ArgumentParser
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from random import Random
from typing import Any

import tomli_w

import game.tools.compiled  # noqa: F401  (before the engines are imported)
from game.ai.budget import Budget, Meter
from game.ai.levels import choose_move
from game.core.people import Computer
from game.core.rating import lead_for
from game.core.result import board_placings
from game.engines.catalog import GAMES
from game.engines.options import Table
from game.match import Match
from game.storage.files import write_text
from game.storage.games import load_game
from game.storage.paths import asset_folder
from game.storage.presets import fair_match, usual_options
from scripts.benchmarks.contest import Score

FILE = asset_folder("levels") / "anchors.toml"
HEADER = "# Made by python -m scripts.assets.calibrate_levels. The points are the stronger side's.\n"
STRENGTHS = (1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0, 5.0)
MOST_DOUBT = 50
"""Rating points either way, at 95%, in a match for two."""
BATCH = 20
CROWDED_PAIRS, CROWDED_GAMES = ((1.0, 2.0), (2.0, 3.0)), 60
TOP_SECONDS = 0.3
"""A fifth of level 5's time for a move, so its rating is an underestimate."""


@dataclass(frozen=True)
class Rung:
    """Level 4 with more work, which plays both ends of a step. A step won 99 times in 100 needs too many games."""

    nodes: int


Side = float | Rung
RUNGS = {("zbg", 5.0): Rung(nodes=60_000)}
"""By game, and the stronger end of the step."""


@dataclass(frozen=True)
class Pairing:
    keys: tuple[str, ...]
    """Of its score in the file, under its game."""
    weaker: Side
    stronger: Side
    most_doubt: float = MOST_DOUBT


def pairings(game_id: str, weaker: float, stronger: float) -> list[Pairing]:
    """The matches whose leads add up to a step."""
    pair = f"{weaker:g}-{stronger:g}"
    if not (rung := RUNGS.get((game_id, stronger))):
        return [Pairing((pair,), weaker, stronger)]
    # Doubts add as squares. The lower match is the quicker, so it is left the less.
    return [
        Pairing((pair, "to-rung"), weaker, rung, 0.6 * MOST_DOUBT),
        Pairing((pair, "from-rung"), rung, stronger, 0.8 * MOST_DOUBT),
    ]


def move_at(side: Side, match: Match[Any], seed: int) -> int:
    if isinstance(side, Rung):
        return choose_move(match, 4, seed + match.turns, Meter(Budget(nodes=side.nodes)))
    level = Computer(1).evened(side).level_for(seed + match.turns)
    meter = Meter(Budget(seconds=TOP_SECONDS), clock=time.process_time) if level == 5 else None
    return choose_move(match, level, seed + match.turns, meter)


def score_of(seat: int, match: Match[Any]) -> float:
    """The share of the others whom that seat finished ahead of, with half for a tie."""
    others = board_placings(match)
    own = others.pop(seat)
    return sum(1 if own < other else 0.5 if own == other else 0 for other in others) / len(others)


def points_won(game_id: str, seats: int, weaker: Side, stronger: Side, number: int) -> float:
    """In one game, by the stronger, who takes each seat of a start in turn."""
    start, seat = divmod(number, seats)
    match = fair_match(game_id, Random(start)) if seats == 2 else Match(load_game(game_id, usual_options(seats)))
    # A rung's repr is in the seed, so renaming the class or its field would change the stored games.
    seed = Random(f"{stronger} {number}").getrandbits(31)
    while not match.outcome:
        match.play(move_at(stronger if match.seat == seat else weaker, match, seed))
    return score_of(seat, match)


def doubt(points: float, games: int) -> float:
    """Half the 95% interval of the lead that such a score shows, in rating points."""
    if not 0 < points < games:
        return math.inf
    low, high = Score([points / games] * games).interval()
    return (lead_for(high) - lead_for(low)) / 2


def play_on(pool: Executor, game_id: str, seats: int, pairing: Pairing, most_games: int, anew: bool) -> None:
    began = time.perf_counter()

    def table_and_match() -> tuple[Table, Table]:
        table = match = tomllib.loads(FILE.read_text("utf-8"))
        for key in (f"seats-{seats}", game_id, *pairing.keys):
            match = match.setdefault(key, {})
        return table, match

    _, match = table_and_match()
    points, games = (0, 0) if anew or not match else (match["points"], match["games"])
    play = partial(points_won, game_id, seats, pairing.weaker, pairing.stronger)
    while games < (most_games if seats == 2 else CROWDED_GAMES) and doubt(points, games) > pairing.most_doubt:
        points += sum(pool.map(play, range(games, games + BATCH)))
        games += BATCH
        # Read again, since another run may be writing too.
        table, match = table_and_match()
        match.update(points=round(points, 2), games=games)
        write_text(FILE, HEADER + tomli_w.dumps(table))
    name = f"{game_id:20}{seats} seats {' '.join(pairing.keys):14}"
    result = f"{points:7.1f} of {games:4}, good to {doubt(points, games):3.0f}"
    print(f"{name}{result}{time.perf_counter() - began:6.0f} s", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game_ids", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--strengths", type=float, nargs="+", default=STRENGTHS, help="the stronger side's")
    parser.add_argument("--most-games", type=int, default=8000, help="in a match, however unsure its result")
    parser.add_argument("--anew", action="store_true", help="drop the games so far, as a change to the search needs")
    args = parser.parse_args()
    matches = [
        (game_id, seats, pairing)
        for seats in args.seats
        for weaker, stronger in (pairwise(STRENGTHS) if seats == 2 else CROWDED_PAIRS)
        for game_id in args.game_ids
        if stronger in args.strengths and (seats == 2 or any(each.key == "players" for each in GAMES[game_id].options))
        for pairing in pairings(game_id, weaker, stronger)
    ]
    with ProcessPoolExecutor() as pool:
        for game_id, seats, pairing in matches:
            play_on(pool, game_id, seats, pairing, args.most_games, args.anew)


if __name__ == "__main__":
    main()

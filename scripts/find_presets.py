"""Writes levels/presets.toml: which set-ups are proved wins, and which are fair. It goes by work, so it repeats."""

from itertools import combinations, permutations, product
from random import Random
from typing import Any

import tomli_w
from tqdm import tqdm

import game.compiled  # noqa: F401  (before the engines are imported)
from game.ai.budget import Budget, Meter
from game.ai.guides.base import NOBODY
from game.ai.solver import Solver
from game.ai.study import Study
from game.match import Match
from game.paths import asset_folder
from game.storage.games import load_game
from scripts.contest import Score, level_player, play_out

Options = dict[str, str]
Entry = dict[str, Any]
QUICK_NODES, DEEP_NODES = 100_000, 1_000_000
GAMES_AT_LEVEL = {3: 30, 4: 10}
SHORTLIST, KEPT = 8, 6
MOST_LOPSIDED = 0.12
HEADER = """# Written by `python -m scripts.find_presets`; see docs/computer.md. Seats count from 1.
# fair: best first. No seat forces a win within `clear_for` turns, and seat 1 scored `first_seat` in self-play.
# proved: `winner` forces a win, in `turns` turns where the length is known.
"""


def swipe_layouts(count: int) -> list[str]:
    """The five home ranks, then a sample of layouts with one or two soldiers a rank forward."""
    home, forward = [f"{file}1" for file in "abcde"], [f"{file}2" for file in "abcde"]
    ranks = [",".join([leader, *(square for square in home if square != leader)]) for leader in home]
    staggered = [
        ",".join([leader, *soldiers])
        for leader in home
        for soldiers in combinations([square for square in home + forward if square != leader], 4)
        if 1 <= len(set(soldiers) & set(forward)) <= 2
    ]
    return ranks + Random(0).sample(staggered, count)


def swipe_set_ups(diagonals: str, staggered: int) -> list[Options]:
    pairs = product(swipe_layouts(staggered), ("turn", "mirror"))
    return [{"diagonals": diagonals, "layout": layout, "symmetry": symmetry} for layout, symmetry in pairs]


def solved(game_id: str, options: Options, nodes: int) -> Solver:
    study = Study(Match(load_game(game_id, options)), Meter(Budget(nodes=nodes)), Random(0))
    study.solve(0.15)
    return study.solver


def first_seat_score(game_id: str, options: Options, level: int) -> float:
    opening, players = Match(load_game(game_id, options)), [level_player(level)] * 2
    return Score([play_out(opening, players, seed)[0] for seed in range(GAMES_AT_LEVEL[level])]).mean


def sift(game_id: str, set_ups: list[Options], nodes: int, proved: list[Entry]) -> list[Entry]:
    """Adds the set-ups that are proved wins to `proved`, and returns the others."""
    left = []
    for options in tqdm(set_ups, desc=f"solving {game_id}", leave=False):
        solver = solved(game_id, options, nodes)
        if solver.winner == NOBODY:
            left.append({"options": options, "clear_for": solver.cleared()})
        else:
            length = {"turns": solver.turns} if solver.turns else {}
            proved.append({"options": options, "winner": solver.winner + 1, **length})
    return left


def fairest(game_id: str, set_ups: list[Options], proved: list[Entry]) -> list[Entry]:
    unproved = [entry["options"] for entry in sift(game_id, set_ups, QUICK_NODES, proved)]
    scores = [(first_seat_score(game_id, options, 3), options) for options in tqdm(unproved, "playing", leave=False)]
    shortlist = sorted(scores, key=lambda scored: abs(scored[0] - 0.5))[:SHORTLIST]
    fair = []
    for quick_score, options in shortlist:
        for entry in sift(game_id, [options], DEEP_NODES, proved):
            score = first_seat_score(game_id, options, 4)
            if abs(quick_score - 0.5) <= MOST_LOPSIDED and abs(score - 0.5) <= 2 * MOST_LOPSIDED:
                fair.append({**entry, "first_seat": round((quick_score + score) / 2, 2)})
    return sorted(fair, key=lambda entry: abs(entry["first_seat"] - 0.5))[:KEPT]


def main() -> None:
    proved: dict[str, list[Entry]] = {name: [] for name in ("swipe", "kairai", "void", "tic-tac-void", "avoid")}
    rows = ["".join(row) for row in permutations("iglps")]
    fair = {
        "swipe": fairest("swipe", swipe_set_ups("on", 12), proved["swipe"]),
        "kairai": fairest("kairai", [{"row1": row, "row2": row} for row in rows], proved["kairai"]),
    }
    sift("swipe", swipe_set_ups("off", 0), DEEP_NODES // 3, proved["swipe"])
    extra_rules = [{"charges": "1"}, {"lord-diagonals": "off"}, {"charges": "1", "lord-diagonals": "off"}]
    sift("kairai", extra_rules, DEEP_NODES, proved["kairai"])
    for name in ("void", "tic-tac-void", "avoid"):
        small = [{"size": size, "stock": stock} for size, stock in ("41", "42", "43", "44", "51", "52")]
        sift(name, small, DEEP_NODES, proved[name])
    text = HEADER + "\n" + tomli_w.dumps({"fair": fair, "proved": proved})
    (asset_folder("levels") / "presets.toml").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()

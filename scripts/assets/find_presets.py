"""Writes levels/presets.toml: which set-ups are proved wins, and which are fair. It goes by work, so it repeats."""

import tomllib
from argparse import ArgumentParser
from itertools import permutations, product
from random import Random
from typing import Any

import tomli_w
from tqdm import tqdm

import game.compiled  # noqa: F401  (before the engines are imported)
from game.ai.analysis import assess
from game.ai.budget import Budget, Meter
from game.ai.combined_search import CombinedSearch
from game.ai.levels import choose_move
from game.ai.solver import Solver
from game.ai.tactics.base import NOBODY
from game.match import Match
from game.paths import asset_folder
from game.storage.games import load_game
from scripts.benchmarks.contest import Player, Score, level_player, play_out

Options = dict[str, str]
Entry = dict[str, Any]
ROWS = ["".join(row) for row in permutations("iglps")]
DRAWN, GLANCE_NODES = 400, 5000
PLAYED, QUICK_GAMES = 30, 20
CHECKED, CHECK_NODES, CHECK_GAMES, CHECK_MOVE_NODES = 9, 400_000, 120, 3000
MOST_LOPSIDED = 0.15
HEADER = """# Written by `python -m scripts.assets.find_presets`; see docs/computer.md. Seats count from 1.
# fair: best first. No seat forces a win within `clear_for` turns. `first_seat` is seat 1's score in self-play.
#   Those of the Void games are entered from docs/balance.md. The kiosk and the ladder pass over a `drawish` one.
# proved: `winner` forces a win, in `turns` turns where the length is known.
"""


def solved(start: Match[Any], nodes: int) -> Solver:
    search = CombinedSearch(start, Meter(Budget(nodes=nodes)), Random(0))
    search.solve(0.15)
    return search.solver


def proved_wins(game_id: str, set_ups: list[Options], nodes: int) -> list[Entry]:
    wins = []
    for options in tqdm(set_ups, f"solving {game_id}", leave=False):
        solver = solved(Match(load_game(game_id, options)), nodes)
        if solver.winner != NOBODY:
            length = {"turns": solver.turns} if solver.turns else {}
            wins.append({"options": options, "winner": solver.winner + 1, **length})
    return wins


def find_proved() -> dict[str, list[Entry]]:
    """Among the defaults and their near variants."""
    home = [f"{file}1" for file in "abcde"]
    layouts = [",".join([leader, *(square for square in home if square != leader)]) for leader in home]
    home_ranks = [
        {"diagonals": diagonals, "layout": layout, "symmetry": symmetry}
        for diagonals, layout, symmetry in product(("on", "off"), layouts, ("turn", "mirror"))
    ]
    extra_rules = [{"charges": "1"}, {"lord-diagonals": "off"}, {"charges": "1", "lord-diagonals": "off"}]
    small = [{"size": size, "stock": stock} for size, stock in [*product("4", "1234"), *product("5", "12")]]
    roomy = [{"size": size, "stock": stock} for size, stock in [*product("5", "345"), *product("67", "234")]]
    return {
        "swipe": proved_wins("swipe", home_ranks[:10], 1_000_000) + proved_wins("swipe", home_ranks[10:], 333_333),
        "kairai": proved_wins("kairai", [{"row1": row, "row2": row} for row in ROWS], 100_000)
        + proved_wins("kairai", extra_rules, 1_000_000),
        **{name: proved_wins(name, small, 1_000_000) for name in ("void", "avoid")},
        "tic-tac-void": proved_wins("tic-tac-void", small + roomy, 2_000_000),
    }


def first_seat_score(start: Match[Any], player: Player, games: int) -> Score:
    return Score([play_out(start, [player, player], seed)[0] for seed in range(games)])


def checking_player(match: Match[Any], seed: int) -> int:
    return choose_move(match, 4, seed, Meter(Budget(nodes=CHECK_MOVE_NODES)))


def fairest(game_id: str, set_ups: list[Options], breadth: int = 1) -> list[Entry]:
    """Three sieves, each dearer than the last: a short search, quick self-play, then the solver and better play."""

    def start(options: Options) -> Match[Any]:
        return Match(load_game(game_id, options))

    def lean_by_search(options: Options) -> float:
        return abs(assess(start(options), Meter(Budget(nodes=GLANCE_NODES))).shares[0] - 0.5)

    def lean_by_play(options: Options) -> float:
        # A start that is even only because it is drawn is no fun.
        score = first_seat_score(start(options), level_player(3), QUICK_GAMES)
        return abs(score.mean - 0.5) + score.points.count(0.5) / QUICK_GAMES / 4

    fair: list[Entry] = []
    even = sorted(set_ups, key=lean_by_search)[: PLAYED * breadth]
    for options in tqdm(sorted(even, key=lean_by_play)[: CHECKED * breadth], f"checking {game_id}", leave=False):
        solver = solved(start(options), CHECK_NODES)
        if not solver.is_solved:
            score = first_seat_score(start(options), checking_player, CHECK_GAMES).mean
            fair.append({"options": options, "clear_for": solver.cleared(), "first_seat": round(score, 2)})
    fair.sort(key=lambda entry: abs(entry["first_seat"] - 0.5))
    return [entry for entry in fair if abs(entry["first_seat"] - 0.5) <= MOST_LOPSIDED]


def swipe_set_ups(diagonals: str, dice: Random) -> list[Options]:
    """Layouts on the first two ranks, with the leader on the first."""
    squares, layouts = [file + rank for rank in "12" for file in "abcde"], set[tuple[str, str]]()
    while len(layouts) < DRAWN:
        leader = dice.choice(squares[:5])
        soldiers = sorted(dice.sample([square for square in squares if square != leader], 4))
        layouts.add((",".join([leader, *soldiers]), dice.choice(["turn", "mirror"])))
    drawn = dice.sample(sorted(layouts), DRAWN)
    return [{"diagonals": diagonals, "layout": layout, "symmetry": symmetry} for layout, symmetry in drawn]


def find_fair() -> dict[str, list[Entry]]:
    dice = Random(0)
    row_pairs = [{"row1": first, "row2": second} for first, second in dice.sample(list(product(ROWS, ROWS)), DRAWN)]
    return {
        "swipe": fairest("swipe", swipe_set_ups("off", dice)) + fairest("swipe", swipe_set_ups("on", dice)),
        "kairai": fairest("kairai", row_pairs, breadth=3),  # Few of its starts are fair.
    }


def main() -> None:
    finders = {"fair": find_fair, "proved": find_proved}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(finders), help="keep the other section as it is")
    only, path = parser.parse_args().only, asset_folder("levels") / "presets.toml"
    sections = tomllib.loads(path.read_text(encoding="utf-8"))
    # Games that are not searched here keep their entries, which come from the lab.
    sections |= {name: sections[name] | find() for name, find in finders.items() if only in (None, name)}
    path.write_text(HEADER + "\n" + tomli_w.dumps(sections), encoding="utf-8")


if __name__ == "__main__":
    main()

"""Writes levels/presets.toml: which set-ups are proved wins, and which are fair. It goes by work, so it repeats."""

import tomllib
from argparse import ArgumentParser
from itertools import combinations, permutations, product
from random import Random
from typing import Any

import tomli_w
from tqdm import tqdm

import game.tools.compiled  # noqa: F401  (before the engines are imported)
from game.ai.analysis import assess
from game.ai.budget import Budget, Meter
from game.ai.combined_search import CombinedSearch
from game.ai.levels import choose_move
from game.ai.solver import Solver
from game.ai.tactics.base import NOBODY
from game.match import Match
from game.storage.games import load_game
from game.storage.paths import asset_folder
from game.storage.presets import is_proved_draw
from game.storage.solved import name_of
from scripts.benchmarks.contest import Player, Score, level_player, play_out

Options = dict[str, str]
Entry = dict[str, Any]
ROWS = ["".join(row) for row in permutations("iglps")]
DRAWN, GLANCE_NODES = 400, 5000
PLAYED, QUICK_GAMES = 30, 20
CHECKED, CHECK_NODES, CHECK_GAMES, CHECK_MOVE_NODES = 9, 400_000, 120, 3000
MOST_LOPSIDED = 0.15
KEPT, FRESH_GAMES = 4, 200
HEADER = """# Written by `python -m scripts.assets.find_presets`; see docs/balance.md. Seats count from 1.
# fair: best first. Swipe's are proved draws, and `fresh_games` are seat 1's wins, draws and losses in later self-play.
#   In Kairai's no seat forces a win within `clear_for` turns, and `first_seat` is seat 1's score in self-play.
#   Those of the Void games are entered from docs/balance.md. The kiosk and the ladder pass over a `drawish` one.
# proved: `winner` forces a win, in `turns` turns where the length is known. See also levels/solved/.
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
    extra_rules = [{"charges": "1"}, {"lord-diagonals": "off"}, {"charges": "1", "lord-diagonals": "off"}]
    small = [{"size": size, "stock": stock} for size, stock in [*product("4", "1234"), *product("5", "12")]]
    roomy = [{"size": size, "stock": stock} for size, stock in [*product("5", "345"), *product("67", "234")]]
    return {
        "kairai": proved_wins("kairai", [{"row1": row, "row2": row} for row in ROWS], 100_000)
        + proved_wins("kairai", extra_rules, 1_000_000),
        **{name: proved_wins(name, small, 1_000_000) for name in ("void", "avoid")},
        "tic-tac-void": proved_wins("tic-tac-void", small + roomy, 2_000_000),
    }


def first_seat_score(start: Match[Any], player: Player, games: int, first_seed: int = 0) -> Score:
    return Score([play_out(start, [player, player], first_seed + game)[0] for game in range(games)])


def checking_player(match: Match[Any], seed: int) -> int:
    return choose_move(match, 4, seed, Meter(Budget(nodes=CHECK_MOVE_NODES)))


def lean_of(score: Score) -> float:
    # A start that is even only because it is drawn is no fun.
    return abs(score.mean - 0.5) + score.points.count(0.5) / len(score.points) / 4


def promising(game_id: str, set_ups: list[Options], breadth: int = 1) -> list[Options]:
    """Two cheap sieves: a short search, then quick self-play."""

    def lean_by_search(options: Options) -> float:
        return abs(assess(Match(load_game(game_id, options)), Meter(Budget(nodes=GLANCE_NODES))).shares[0] - 0.5)

    def lean_by_play(options: Options) -> float:
        return lean_of(first_seat_score(Match(load_game(game_id, options)), level_player(3), QUICK_GAMES))

    even = sorted(set_ups, key=lean_by_search)[: PLAYED * breadth]
    return sorted(even, key=lean_by_play)[: CHECKED * breadth]


def fair_kairai() -> list[Entry]:
    """Kairai is not solved, so these only have no quick win."""
    rows = [{"row1": first, "row2": second} for first, second in Random(0).sample(list(product(ROWS, ROWS)), DRAWN)]
    fair: list[Entry] = []
    for options in tqdm(promising("kairai", rows, breadth=3), "checking kairai", leave=False):
        start = Match(load_game("kairai", options))
        solver = solved(start, CHECK_NODES)
        if not solver.is_solved:
            score = first_seat_score(start, checking_player, CHECK_GAMES).mean
            fair.append({"options": options, "clear_for": solver.cleared(), "first_seat": round(score, 2)})
    fair.sort(key=lambda entry: abs(entry["first_seat"] - 0.5))
    return [entry for entry in fair if abs(entry["first_seat"] - 0.5) <= MOST_LOPSIDED]


def drawn_swipe_starts(diagonals: str) -> list[Options]:
    """The proved draws on the first two ranks, mirror images apart."""
    squares, draws = [file + rank for rank in "12" for file in "abcde"], dict[str, Options]()
    for leader, symmetry in product(squares, ("turn", "mirror")):
        for soldiers in combinations(sorted(set(squares) - {leader}), 4):
            options = {"diagonals": diagonals, "layout": ",".join([leader, *soldiers]), "symmetry": symmetry}
            if is_proved_draw(rules := load_game("swipe", options)):
                draws.setdefault(name_of(rules, rules.start()), options)
    return list(draws.values())


def fair_swipe() -> list[Entry]:
    """The best of many looks better than it is, so its figures come from fresh games, which choose nothing."""

    def played(options: Options, games: int, first_seed: int) -> Score:
        return first_seat_score(Match(load_game("swipe", options)), checking_player, games, first_seed)

    fair: list[Entry] = []
    for diagonals in ("off", "on"):
        finalists = promising("swipe", drawn_swipe_starts(diagonals))
        for options in sorted(finalists, key=lambda options: lean_of(played(options, CHECK_GAMES, 0)))[:KEPT]:
            points = played(options, FRESH_GAMES, first_seed=CHECK_GAMES).points
            fair.append({"options": options, "fresh_games": [points.count(share) for share in (1, 0.5, 0)]})
    return fair


def main() -> None:
    fair_finders = {"swipe": fair_swipe, "kairai": fair_kairai}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["fair", *fair_finders, "proved"], help="keep the rest as it is")
    only, path = parser.parse_args().only, asset_folder("levels") / "presets.toml"
    sections = tomllib.loads(path.read_text(encoding="utf-8"))
    # Games that are not searched here keep their entries, which come from the lab.
    sections["fair"] |= {name: find() for name, find in fair_finders.items() if only in (None, "fair", name)}
    if only in (None, "proved"):
        sections["proved"] = find_proved()
    path.write_text(HEADER + "\n" + tomli_w.dumps(sections), encoding="utf-8")


if __name__ == "__main__":
    main()

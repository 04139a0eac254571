"""Writes levels/presets.toml: which starts are fair, and which are proved wins. It can be stopped and run again."""

import tomllib
from argparse import ArgumentParser
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

import tomli_w
from tqdm import tqdm

import game.tools.compiled
from game.ai.budget import Budget, Meter
from game.ai.combined_search import CombinedSearch
from game.ai.tactics.base import FOREVER, NOBODY
from game.match import Match
from game.storage.files import write_text
from game.storage.games import load_game
from game.storage.paths import asset_folder
from scripts.assets.starts.families import FAMILIES, ROWS, Family
from scripts.assets.starts.measures import Measures
from scripts.assets.starts.trial import Trial, filled_out, put_to_the_test
from scripts.benchmarks.journal import Journal

Options = dict[str, str]
Entry = dict[str, Any]
FILE = asset_folder("levels") / "presets.toml"
JOURNAL = game.tools.compiled.CHECKOUT / "build" / "fair-starts.jsonl"
DRAWISH = 0.25
"""Of level 3's games for two. With more seats, a shared first place still leaves others behind."""
HEADER = """# Written by `python -m scripts.assets.find_presets`; see docs/balance.md. Seats count from 1.
# fair: `points` are each seat's percentage at levels 2, 3 and 4, in so many `games`. No seat forces a win within
#   `clear_for` turns, or at all in a `proved_draw`. One marked `nearest` has not passed the test, and is offered under
#   that name for want of a better. The kiosk and the ladder pass over a `drawish` one.
# proved: `winner` forces a win, in `turns` turns where the length is known. See also levels/solved/.
"""


def proved_wins(game_id: str, set_ups: list[Options], nodes: int) -> list[Entry]:
    wins = []
    for options in tqdm(set_ups, f"solving {game_id}", leave=False):
        search = CombinedSearch(Match(load_game(game_id, options)), Meter(Budget(nodes=nodes)), Random(0))
        search.solve(0.15)
        if (solver := search.solver).winner != NOBODY:
            length = {"turns": solver.turns} if solver.turns else {}
            wins.append({"options": options, "winner": solver.winner + 1, **length})
    return wins


def find_proved() -> dict[str, list[Entry]]:
    """Among the defaults and their near variants, and a start that a player's set-up may remember as a fair one."""
    extra_rules = [{"charges": "1"}, {"lord-diagonals": "off"}, {"charges": "1", "lord-diagonals": "off"}]
    small = [{"size": size, "stock": stock} for size, stock in [*product("4", "1234"), *product("5", "12")]]
    roomy = [{"size": size, "stock": stock} for size, stock in [*product("5", "345"), *product("67", "234")]]
    return {
        "kairai": proved_wins("kairai", [{"row1": row, "row2": row} for row in ROWS], 100_000)
        + proved_wins("kairai", extra_rules, 1_000_000)
        + proved_wins("kairai", [{"row1": "lpisg", "row2": "ispgl"}], 100_000_000),
        **{name: proved_wins(name, small, 1_000_000) for name in ("void", "avoid")},
        "tic-tac-void": proved_wins("tic-tac-void", small + roomy, 2_000_000),
    }


def find_fair(family: Family, measures: Measures) -> list[Trial]:
    """Those that pass the test, the most even first; or else the nearest that is no forced win, if there is one."""
    starts = family.starts()
    for sieve in family.sieves:
        starts = sieve.sift(starts, measures)
    passed: list[Trial] = []
    failed: list[Trial] = []
    for start in starts:
        trial = put_to_the_test(start, measures)
        print(trial, flush=True)
        (passed if trial.passed else failed).append(trial)
        if len(passed) == family.wanted:
            break
    if passed:
        return sorted(passed, key=lambda trial: trial.lean)
    weighed = [filled_out(trial, measures) for trial in failed]
    return sorted([trial for trial in weighed if not trial.is_forced_win], key=lambda trial: trial.lean)[:1]


def entry_of(family: str, trial: Trial) -> Entry:
    assert trial.proof
    _, *words = trial.start.split()
    entry: Entry = {"family": family, "options": dict(word.split("=") for word in words if "=" in word)}
    if moves := [word for word in words if "=" not in word]:
        entry["moves"] = " ".join(moves)
    tallies = trial.tallies.values()
    entry["points"] = ", ".join(":".join(f"{100 * share:.1f}" for share in tally.shares) for tally in tallies)
    entry["games"] = ", ".join(str(len(tally.games)) for tally in tallies)
    if trial.proof["result"] == "draw" or trial.proof["no_win_within"] == FOREVER:
        entry["proved_draw"] = True
    else:
        entry["clear_for"] = trial.proof["no_win_within"]
    if not trial.passed:
        entry["nearest"] = True
    if len(trial.tallies[3].shares) == 2 and trial.tallies[3].drawn >= DRAWISH:
        entry["drawish"] = True
    return entry


def keep(part: str, found: Any) -> None:
    """Puts one family, or the proved wins, in the file. It is read only now, since another run may be writing too."""
    sections = tomllib.loads(FILE.read_text(encoding="utf-8"))
    if part == "proved":
        sections["proved"] = found
    else:
        game_id = FAMILIES[part].starts()[0].split()[0]
        others = [entry for entry in sections["fair"].get(game_id, []) if entry["family"] != part]
        sections["fair"][game_id] = sorted(others + found, key=lambda entry: list(FAMILIES).index(entry["family"]))
    write_text(FILE, HEADER + "\n" + tomli_w.dumps(sections))


def main() -> None:
    parts = [*FAMILIES, "proved"]
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts, help="keep the rest as it is")
    parser.add_argument("--test", nargs="+", metavar="START", help="only test these, such as 'void size=6 s@b1n'")
    parser.add_argument("--journal", type=Path, default=JOURNAL, help="the work so far; delete it to begin anew")
    args = parser.parse_args()
    measures = Measures(Journal(args.journal))
    if args.test:
        for start in args.test:
            print(put_to_the_test(start, measures), flush=True)
        return
    for part in args.only:
        if part == "proved":
            keep(part, find_proved())
        else:
            keep(part, [entry_of(part, trial) for trial in find_fair(FAMILIES[part], measures)])


if __name__ == "__main__":
    main()

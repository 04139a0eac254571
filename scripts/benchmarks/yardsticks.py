"""Matches against the two C++ players in `../shared/yardsticks/`, which are not part of the project."""

import shutil
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice, permutations
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.ai.budget import Budget, Meter
from game.ai.levels import choose_move
from game.ai.memory import SearchMemory
from game.engines.zbg.roster import SQUADS
from game.match import Match
from game.storage.paths import asset_folder
from scripts.benchmarks.contest import Score, match_named, node_player, rounds
from scripts.benchmarks.outside_engine import OutsideEngine
from scripts.benchmarks.sprt import in_turn

ZBG_PAIRINGS = [f"zbg white={white} black={black}" for white, black in permutations(SQUADS, 2)]
EQUAL_NODES = 4096
"""The ZBG yardstick counts its nodes in steps of 1,024."""
# A row: its name, its set-ups, whether it is at equal nodes rather than equal time, and its target.
ROWS = [
    ("zbg, equal nodes", ZBG_PAIRINGS, True, 0.5),
    ("zbg, equal time", ZBG_PAIRINGS, False, 0.72),
    ("kairai, equal time", ["kairai"], False, 0.75),
    ("swipe, equal time", ["swipe diagonals=on", "swipe"], False, 0.7),
]


class EqualTimePlayer:
    """Gets as much processor time as its rival does, which on a busy machine is less than the rival's clock shows."""

    def __init__(self, rival: OutsideEngine, seconds: float) -> None:
        self._rival = rival
        self._seconds = seconds
        self._memory = SearchMemory()
        self.nodes = 0
        self.seconds = 0.0

    def __call__(self, match: Match[Any], seed: int) -> int:
        full_moves = [used for passed, used in self._rival.moves if passed > 0.9 * self._seconds][-20:]
        meter = Meter(Budget(seconds=statistics.fmean(full_moves or [self._seconds])), clock=time.process_time)
        move = choose_move(match, 5, seed, meter, self._memory)
        self.nodes, self.seconds = self.nodes + meter.nodes, self.seconds + meter.seconds()
        return move


def _command(programs: Path, set_up: str) -> list[str]:
    name, *options = set_up.split()
    if name == "zbg":
        return [str(programs / "zbg"), str(asset_folder("levels") / "zbg-roster.toml"), *options]
    return [str(programs / "slide"), name, *options]


def _play(
    programs: Path, set_ups: list[str], by_nodes: bool, seconds: float, games: int, seed: int
) -> tuple[Score, str]:
    limit = f"nodes {EQUAL_NODES}" if by_nodes else f"movetime {round(1000 * seconds)}"
    with ExitStack() as stack:
        rivals = [stack.enter_context(OutsideEngine(_command(programs, set_up), limit)) for set_up in set_ups]
        timed = [EqualTimePlayer(rival, seconds) for rival in rivals]
        contests = [
            rounds(match_named(set_up), node_player(EQUAL_NODES) if by_nodes else player, rival, seed)
            for set_up, player, rival in zip(set_ups, timed, rivals, strict=True)
        ]
        score = Score([points for pair in islice(in_turn(contests), games // 2) for points in pair])
    if by_nodes:
        return score, ""
    used = [seconds for rival in rivals for _, seconds in rival.moves]
    ours = sum(player.nodes for player in timed) / sum(player.seconds for player in timed)
    theirs = sum(rival.nodes for rival in rivals) / sum(used)
    return score, f"{1000 * statistics.median(used):.0f} ms a move; {ours / theirs:.0%} of their nodes a second"


def report(sources: Path, names: list[str], seconds: float, games: int, seed: int) -> Iterator[str]:
    """A line for each row whose name begins with one of `names`."""
    if not (sources.is_dir() and shutil.which("g++")):
        yield f"No matches against the yardsticks: they need g++ and {sources}."
        return
    with TemporaryDirectory() as folder:
        for program in ("slide", "zbg"):
            source = sources / f"yardstick_{program}.cpp"
            subprocess.run(["g++", "-O2", "-std=c++17", "-o", Path(folder, program), source], check=True)
        for name, set_ups, by_nodes, target in ROWS:
            if name.startswith(tuple(names) or ""):
                score, pace = _play(Path(folder), set_ups, by_nodes, seconds, games, seed)
                yield f"{name:30}{'v yardstick':15}{score!s:30}{'' if score.mean >= target else 'MISS':6}{pace}"

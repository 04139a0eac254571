"""Measures the search: its speed, the two known proofs, its lead over easyAI, and the worker's memory."""

import os
import subprocess
import sys
import time
from argparse import SUPPRESS, ArgumentParser
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import game.tools.compiled
from game.ai.analysis import assess, prove
from game.ai.budget import Budget, Meter, is_compiled
from game.ai.levels import LEVELS, choose_move
from game.ai.thinker import Ticket
from game.ai.worker_thinker import WorkerThinker
from game.engines.catalog import GAMES
from game.match import Match
from game.storage.games import load_game
from game.storage.presets import fair_starts
from game.tools.solve import solve
from scripts.benchmarks.contest import fair_openings, game_named, match_named
from scripts.benchmarks.easy_ai import search_to

CONFORMANCE = game.tools.compiled.CHECKOUT.parent / "shared" / "conformance" / "check.py"
KNOWN_WINS = ("swipe diagonals=on", "kairai")
RACE_DEPTH = 7


def processor_seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def own_time(seconds: float | None) -> Meter:
    return Meter(Budget(seconds=seconds), clock=time.process_time)


def speeds() -> None:
    for name in GAMES:
        match, meter = next(fair_openings(match_named(name), 0)), own_time(1.0)
        choose_move(match, 5, 0, meter)
        level_4, hint = processor_seconds(partial(choose_move, match, 4, 0)), processor_seconds(partial(assess, match))
        pace = int(meter.nodes) / meter.seconds() / 1000
        print(f"{name:20}{pace:5.0f} thousand nodes a second; level 4 {level_4:.2f} s; assessment {hint:.2f} s")


def proofs() -> None:
    for set_up in KNOWN_WINS:
        report = solve(Match(game_named(set_up)), own_time(60.0))
        print(f"solve {set_up}: {report['result']} in {report['turns']} turns, {report['seconds']} s (target 30)")


def conversions() -> None:
    """Level 5 against every defence that there is."""

    def slowest_win(match: Match[Any], known: dict[int, float]) -> float:
        if match.outcome:
            return 0 if match.outcome.winners == (0,) else float("inf")
        key = match.keys[-1]
        if key not in known:
            moves = [choose_move(match, 5, 0, own_time(LEVELS[5].budget.seconds))] if match.seat == 0 else match.legal
            lengths = []
            for move in moves:
                match.play(move)
                lengths.append(1 + slowest_win(match, known))
                match.undo()
            known[key] = max(lengths)
        return known[key]

    for set_up in KNOWN_WINS:
        known: dict[int, float] = {}
        began, turns = time.process_time(), slowest_win(Match(game_named(set_up)), known)
        seconds = time.process_time() - began
        print(
            f"level 5 in {set_up}: beats every defence within {turns} turns ({len(known)} positions, {seconds:.1f} s)"
        )


def race_start() -> Match[Any]:
    """A start with no quick win, so that both searches must go all the way."""
    diagonal = [preset.options for preset in fair_starts("swipe") if preset.options["diagonals"] == "on"]
    return Match(load_game("swipe", diagonal[0]))


def easy_ai_seconds() -> float:
    ways = [(table, deepening) for table, deepening in product((False, True), repeat=2) if table or not deepening]
    return min(processor_seconds(partial(search_to, race_start(), RACE_DEPTH, *way)) for way in ways)


def race() -> None:
    command, plain = [sys.executable, "-m", "scripts.benchmarks.search", "--easy-ai"], {"KAIRAI_ARCADE_PLAIN": "1"}
    theirs = float(subprocess.run(command, env=os.environ | plain, capture_output=True, check=True).stdout)
    ours = processor_seconds(partial(prove, race_start(), RACE_DEPTH))
    print(f"depth {RACE_DEPTH}: exact mode {ours:.3f} s, easyAI {theirs:.2f} s: {theirs / ours:.0f} times (target 10)")


def memory() -> None:
    thinker = WorkerThinker()

    def answer(ticket: Ticket[Any]) -> Any:
        while not ticket.done:
            thinker.poll()
            time.sleep(0.01)
        return ticket.result

    questions = 0
    for set_up in [*GAMES, "void players=4 size=9", "avoid players=4", "four-in-a-row-void players=4"]:
        match = Match(game_named(set_up))
        while not match.outcome and match.turns < 30:
            level = 5 if match.turns % 10 == 4 else 3
            match.play(answer(thinker.choose(match, level, 0)))
            questions += 1
            if level == 5:
                answer(thinker.assess(match))
                questions += 1
    status = Path(f"/proc/{thinker.pid}/status")
    peak = int(status.read_text().partition("VmHWM:")[2].split()[0]) // 1024 if status.exists() else "unknown"
    thinker.close()
    print(f"worker's peak memory after {questions} questions: {peak} MB (target 300)")


def conformance() -> None:
    if CONFORMANCE.exists():
        subprocess.run([sys.executable, str(CONFORMANCE), "strength"], cwd=game.tools.compiled.CHECKOUT, check=False)


def main() -> None:
    parts = {part.__name__: part for part in (speeds, proofs, conversions, race, memory, conformance)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(parts), default=list(parts))
    parser.add_argument("--easy-ai", action="store_true", help=SUPPRESS)
    args = parser.parse_args()
    if args.easy_ai:
        print(easy_ai_seconds())
        return
    print("Compiled." if is_compiled() else "Plain Python.", "Times are processor time.")
    for name in args.only:
        parts[name]()
        sys.stdout.flush()


if __name__ == "__main__":
    main()

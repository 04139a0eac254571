"""Proves who wins with best play."""

import json
import math
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from random import Random
from typing import Any

from game.ai.budget import Budget, Meter
from game.ai.combined_search import CombinedSearch
from game.ai.guides.catalog import guide_for
from game.ai.solver import Solver
from game.ai.tactics.base import FOREVER, NOBODY
from game.match import Match
from game.shell.arguments import add_game_arguments, game_from
from game.storage.solved import recall

Report = dict[str, Any]
"""What `--json` prints. Seats count from 1."""
DEFAULT_SECONDS = 60.0
DEFAULT_LENGTH_SECONDS = 3.0
"""Finding a proved win's length can take far longer than the proof did."""
ESTIMATING_SHARE = 0.1
MOST_ESTIMATING_SECONDS = 3.0


def _seconds(text: str) -> float:
    try:
        if 0 < (seconds := float(text)) < math.inf:
            return seconds
    except ValueError:
        pass
    raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0")


def add_arguments(parser: ArgumentParser) -> None:
    add_game_arguments(parser)
    parser.add_argument("--start", metavar="POSITION", help="the position to begin from")
    parser.add_argument("--after", metavar="MOVES", default="", help="moves to play first")
    parser.add_argument(
        "--seconds", metavar="S", type=_seconds, help="give up after this (default: 60, or 3 after a win is proved)"
    )
    parser.add_argument("--live", action="store_true", help="search, even where a stored result could be recalled")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _result(seat: int, winners: tuple[int, ...] | None) -> str:
    if winners is None:
        return "unknown"
    return "win" if winners == (seat,) else "draw" if not winners or seat in winners else "loss"


def _report(match: Match[Any], meter: Meter, solver: Solver | None) -> Report:
    winners: tuple[int, ...] | None
    if solver:
        winners = () if solver.drawn else None if solver.winner == NOBODY else (solver.winner,)
        move = match.game.write_move(solver.move) if solver.is_solved else None
        turns = solver.turns or None
        searched = solver.cleared()
    else:
        winners = match.outcome.winners if match.outcome else None
        move = None
        turns = 0 if winners else None
        searched = 0
    return {
        "result": _result(match.seat, winners),
        "move": move,
        "turns": turns,
        "seat": match.seat + 1,
        "winner": winners[0] + 1 if winners and len(winners) == 1 else None,
        "no_win_within": searched,
        "nodes": meter.nodes,
        "seconds": round(meter.seconds(), 2),
        "recalled": False,
    }


def recalled_report(match: Match[Any]) -> Report | None:
    """The answer from a stored solution, if one has this position."""
    if not (known := recall(match)):
        return None
    drawn = known.winner is None
    return _report(match, Meter(Budget()), None) | {
        "result": _result(match.seat, () if known.winner is None else (known.winner,)),
        "move": match.game.write_move(known.move),
        "turns": known.turns,
        "winner": None if known.winner is None else known.winner + 1,
        "no_win_within": match.turns_left if drawn else (known.turns or 1) - 1,
        "recalled": True,
    }


def solve(match: Match[Any], meter: Meter, on_win_of_unknown_length: Callable[[Report], None] | None = None) -> Report:
    if match.outcome:
        return _report(match, meter, None)
    search = CombinedSearch(match, meter, Random(0))
    search.find_winner(min(ESTIMATING_SHARE, MOST_ESTIMATING_SECONDS / (meter.budget.seconds or 1)))
    if on_win_of_unknown_length and search.solver.winner != NOBODY and not search.solver.turns:
        on_win_of_unknown_length(_report(match, meter, search.solver))
    search.find_length()
    return _report(match, meter, search.solver)


def _sentence(match: Match[Any], report: Report) -> str:
    seat = report["seat"]
    winner = report["winner"]
    turns = report["turns"]
    move = report["move"]
    if match.outcome:
        winners = " and ".join(str(seat + 1) for seat in match.outcome.winners)
        return f"The game is over: {f'first place for seat {winners}' if winners else 'a draw'}."
    if report["result"] == "unknown" and report["no_win_within"] == FOREVER:
        return "No seat can force a win against the others together, however long the game."
    if report["result"] == "unknown":
        return f"Unknown: no seat can force a win within {report['no_win_within']} turns, and no more was proved."
    if report["result"] == "draw":
        return f"A draw with best play. Seat {seat} holds it with {move}."
    length = ", in a number of turns not yet known"
    if turns:
        # Where a seat can be skipped or go out, its share of the turns differs from line to line.
        alternates = guide_for(match.game, match.state, Meter(Budget())).tactics.alternates
        own_moves = (turns + 1) // 2 if winner == seat else turns // 2
        length = f" in {own_moves} (counting both seats: {turns})" if alternates else f" by turn {turns} from now"
    advice = f"Play {move}." if winner == seat else f"Seat {seat}'s longest defence found is {move}."
    return f"Seat {winner} forces a win{length}. {advice}"


def _searched_report(match: Match[Any], asked_seconds: float | None) -> Report:
    from tqdm import tqdm  # Every command imports this module, and tqdm is slow to load.

    seconds = give_up_at = asked_seconds or DEFAULT_SECONDS
    layout = "{bar} {n:.0f}/{total:g} s{postfix}"
    watched = sys.stderr.isatty()
    with tqdm(
        total=seconds, bar_format=layout, mininterval=0.25, miniters=0, delay=0.25, leave=False, disable=not watched
    ) as bar:

        def show_progress() -> bool:
            bar.set_postfix_str(f"depth {meter.depth}, {meter.nodes:,} positions", refresh=False)
            bar.update(min(meter.seconds(), seconds) - bar.n)
            return meter.seconds() > give_up_at

        def announce(so_far: Report) -> None:
            nonlocal give_up_at
            if not asked_seconds:
                give_up_at = meter.seconds() + DEFAULT_LENGTH_SECONDS
            if watched:
                bar.write(f"Proved: seat {so_far['winner']} wins. Now seeking the shortest win.", file=sys.stderr)

        meter = Meter(Budget(seconds=seconds), show_progress)
        return solve(match, meter, announce)


def run(args: Namespace) -> int:
    game = game_from(args)
    match = Match(game, None if args.start is None else game.read_position(args.start))
    match.play_texts(args.after.split())
    report = (None if args.live else recalled_report(match)) or _searched_report(match, args.seconds)
    source = "\nThis is recalled from a stored solution, not searched now." if report["recalled"] else ""
    print(json.dumps(report) if args.json else _sentence(match, report) + source)
    return 0

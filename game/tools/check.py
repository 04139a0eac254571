"""Read records, levels or rosters, and say what each holds or what is wrong with it."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.engines.zbg.roster import SQUADS, read_roster
from game.storage.errors import StorageError
from game.storage.files import read_text, within
from game.storage.levels import Lesson, Level, level_from
from game.storage.records import Record, record_from
from game.storage.tables import parse
from game.words.reasons import ending_text


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help="a record, level or roster")


def run(args: Namespace) -> int:
    status = 0
    for path in args.files:
        try:
            with within(path):
                summary = _describe(path)
        except StorageError as error:
            print(error, file=sys.stderr)
            status = 1
        else:
            print(f"{path}: {summary}", flush=True)
    return status


def _describe(path: Path) -> str:
    table = parse(read_text(path))
    if "game" not in table and any(squad in table for squad in SQUADS):
        return f"zbg roster, {len(read_roster(table))} squads"
    if "goal" in table or "step" in table:
        return _describe_level(level_from(table, path.stem))
    return _describe_record(record_from(table))


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def _describe_level(level: Level) -> str:
    if isinstance(level, Lesson):
        return f"{level.game} lesson, {_count(len(level.steps), 'step')}"
    return f"{level.game} puzzle, seat {level.match().seat + 1} to win in {level.win_in}, grade {level.grade}"


def _describe_record(record: Record) -> str:
    match = record.match
    played = f"{match.game.id}, {_count(match.turns, 'turn')}"
    if match.outcome is None:
        return f"{played}, unfinished, seat {match.seat + 1} to move"
    winners = [str(seat + 1) for seat in match.outcome.winners]
    result = (
        f"seats {' and '.join(winners)} win" if len(winners) > 1 else f"seat {winners[0]} wins" if winners else "draw"
    )
    return f"{played}, {result}. {ending_text(match.outcome.ending)}"

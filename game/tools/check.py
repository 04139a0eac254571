"""Read records, levels or rosters, and say what each holds or what is wrong with it."""

import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

from game.engines.options import Table
from game.engines.zbg.roster import SQUADS, Squad, read_roster
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.files import read_text, within
from game.storage.games import plain_roster
from game.storage.levels import Lesson, Level, level_from
from game.storage.records import Record, record_from
from game.tools.language import players_language
from game.words import LANGUAGES, set_language
from game.words.reasons import ending_text


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help="a record, level or roster")
    parser.add_argument(
        "--lang", type=str.lower, choices=list(LANGUAGES), default=SUPPRESS, help="the language for mistakes"
    )


def run(args: Namespace) -> int:
    """Mistakes are for the player to read. The lines for good files stay in English, for scripts."""
    status, language = 0, players_language(args.lang)
    for path in args.files:
        set_language(language)
        try:
            with within(path):
                contents = tables.read(read_text(path, patient=True), _contents)
        except StorageError as error:
            print(error, file=sys.stderr)
            status = 1
        else:
            set_language("en")
            print(f"{path}: {_describe(contents)}", flush=True)
    return status


def _contents(table: Table) -> Record | Level | dict[str, Squad]:
    if "game" not in table and any(squad in table for squad in SQUADS):
        return read_roster(plain_roster(table))
    return level_from(table, "") if "goal" in table or "step" in table else record_from(table)


def _describe(contents: Record | Level | dict[str, Squad]) -> str:
    if isinstance(contents, dict):
        return f"zbg roster, {len(contents)} squads"
    return _describe_record(contents) if isinstance(contents, Record) else _describe_level(contents)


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
    return f"{played}, {result}. {ending_text(match.outcome.ending, match.game.id)}"

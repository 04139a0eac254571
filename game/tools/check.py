"""Read records, levels or rosters, and say what each holds or what is wrong with it."""

import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from random import Random

from game.engines.options import Table
from game.engines.zbg.roster import Squad, read_roster
from game.shell.arguments import expanded
from game.shell.language import players_language
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.files import read_text, within
from game.storage.games import is_roster, plain_roster, whole_roster
from game.storage.levels import Lesson, Level, is_level, level_from
from game.storage.puzzles import Puzzle, number_of, set_from
from game.storage.records import Record, record_from
from game.tools.prove import prove_puzzle
from game.tools.shipped_tables import describe_table
from game.words import LANGUAGES, _, set_language
from game.words.reasons import ending_text

Contents = Record | Level | dict[str, Squad] | tuple[Puzzle, ...] | str


def _positive(text: str) -> int:
    if not text.strip().isdecimal() or not 0 < int(text) < 10**9:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help="a record, level or roster")
    parser.add_argument("--prove", action="store_true", help="prove each puzzle's goal, and fail if it is false")
    parser.add_argument(
        "--seconds", type=_positive, default=60, metavar="S", help="the most for one proof (default 60)"
    )
    parser.add_argument("--sample", type=_positive, metavar="N", help="prove only N puzzles of each set")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="picks the sample")
    parser.add_argument(
        "--lang", type=str.lower, choices=list(LANGUAGES), default=SUPPRESS, help="the language for mistakes"
    )


def run(args: Namespace) -> int:
    """Mistakes are for the player to read. The lines for good files stay in English, for scripts."""
    status = 0
    language = players_language(args.lang)
    for path in (path for given in args.files for path in expanded(given)):
        set_language(language)
        try:
            with within(path):
                contents = tables.read(read_text(path, patient=True), _contents)
                proof = _prove(contents, args) if args.prove else ""
        except StorageError as error:
            print(error, file=sys.stderr)
            status = 1
        else:
            set_language("en")
            print(f"{path}: {_describe(contents)}{proof}", flush=True)
    return status


def _contents(table: Table) -> Contents:
    if is_roster(table):
        squads = read_roster(whole_roster(plain_roster(table)))
        return {squad: squads[squad] for squad in squads if squad in table}
    if "puzzles" in table:
        puzzles = set_from(table)
        for puzzle in puzzles:
            with within(_place(puzzle)):
                puzzle.solved_match()
        return puzzles
    return describe_table(table) or (level_from(table, "") if is_level(table) else record_from(table))


def _place(puzzle: Puzzle) -> str:
    return _("Puzzle {number}").format(number=number_of(puzzle))


def _prove(contents: Contents, args: Namespace) -> str:
    if isinstance(contents, Puzzle):
        return f", proved: {prove_puzzle(contents, args.seconds)}"
    if not isinstance(contents, tuple):
        return ""
    chosen = Random(args.seed).sample(contents, min(args.sample, len(contents))) if args.sample else contents
    for puzzle in chosen:
        with within(_place(puzzle)):
            prove_puzzle(puzzle, args.seconds)
    return f", {len(chosen)} proved"


def _describe(contents: Contents) -> str:
    if isinstance(contents, str):
        return contents
    if isinstance(contents, tuple):
        defences = sum(puzzle.goal.defends for puzzle in contents)
        return f"a set of {_count(len(contents), 'puzzle')}, {defences} of them defences"
    if isinstance(contents, dict):
        return f"zbg roster, {_count(len(contents), 'squad')}"
    return _describe_record(contents) if isinstance(contents, Record) else _describe_level(contents)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def _describe_level(level: Level) -> str:
    if isinstance(level, Lesson):
        return f"{level.game} lesson, {_count(len(level.steps), 'step')}"
    return f"{level.game} puzzle, seat {level.match().seat + 1} to {level.goal}, grade {level.grade}"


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

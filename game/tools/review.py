"""Prints the coach's verdict on every move of a record."""

import json
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from game.ai.coach import Coach, TurningPoint, Verdict
from game.ai.thinker import BlockingThinker
from game.core.people import nameplates
from game.shell.language import players_language
from game.storage.errors import StorageError
from game.storage.records import Record, load_record
from game.storage.seats import players_of
from game.words import LANGUAGES, set_language
from game.words.coaching import explain
from game.words.voice import Voice

Row = dict[str, Any]
"""What `--json` prints for one move. Turns and seats count from 1."""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("record", metavar="RECORD", type=Path)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument(
        "--lang", type=str.lower, choices=list(LANGUAGES), default=SUPPRESS, help="the language for reasons"
    )


def _mark(point: TurningPoint) -> str:
    if point.hastened:
        return "hastened"
    return "blunder" if point.is_blunder else "mistake"


def _proved(verdict: Verdict) -> int | str | None:
    if verdict.winner is not None:
        return verdict.winner + 1
    return "draw" if verdict.drawn else None


def review(record: Record) -> list[Row]:
    match = record.match
    coach = Coach(match, BlockingThinker())
    while not coach.finished:
        coach.update()
    voice = Voice(match.game, [plate.name for plate in nameplates(players_of(record.seats))])
    write = match.game.write_move
    rows = []
    for turn, move in enumerate(match.moves):
        verdict = coach.verdicts[turn + 1]
        row = {
            "turn": turn + 1,
            "seat": match.states[turn].seat + 1,
            "move": write(move),
            "proved": _proved(verdict),
            "chances": [round(share, 4) for share in verdict.shares],
            "mark": None,
            "better": None,
            "reason": None,
            "line": [],
        }
        if point := coach.turning_points.get(turn):
            reason = coach.reasons[turn]
            row["mark"] = _mark(point)
            row["better"] = write(point.better)
            row["reason"] = explain(reason, voice)
            row["line"] = [write(each) for each in reason.line]
        rows.append(row)
    return rows


def _as_text(row: Row) -> str:
    if row["proved"] == "draw":
        standing = "a proved draw"
    elif row["proved"]:
        standing = f"seat {row['proved']} forces a win"
    else:
        standing = "about " + " : ".join(f"{share:.0%}" for share in row["chances"])
    text = f"{row['turn']:3}. seat {row['seat']}  {row['move']:<10} {standing}"
    if row["mark"]:
        text += f"\n     {row['mark']}; better is {row['better']}. {row['reason']}\n     line: {' '.join(row['line'])}"
    return text


def run(args: Namespace) -> int:
    set_language(players_language(args.lang))
    try:
        record = load_record(args.record)
    except StorageError as error:
        print(error, file=sys.stderr)
        return 1
    rows = review(record)
    if args.json:
        print(json.dumps({"game": record.match.game.id, "turns": rows}))
    else:
        print("\n".join(map(_as_text, rows)) or "The record has no moves.")
    return 0

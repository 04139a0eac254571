"""A game as TOML that a person can read, type and paste."""

import re
import textwrap
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time
from itertools import zip_longest
from pathlib import Path
from typing import Any

import tomli_w

from game.engines.catalog import AnyGame
from game.engines.options import Table
from game.match import Match
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.files import read_text, within
from game.storage.games import has_custom_roster
from game.storage.matches import LEVEL_KEYS, RECORD_KEYS, game_from, match_from, play_moves
from game.words import _

NAME_LIMIT = 40


@dataclass(frozen=True)
class Seat:
    level: int = 0
    """0 is a person, and 1 to 5 the computer."""
    name: str = ""
    portrait: str = ""

    @property
    def kind(self) -> str:
        return f"cpu{self.level}" if self.level else "human"


def read_seat(text: str) -> Seat:
    """
    >>> read_seat(" CPU3").level, read_seat("human").level
    (3, 0)
    """
    if not (found := re.fullmatch("human|cpu([1-5])", text.strip().lower())):
        raise StorageError(_("There is no seat {seat}. Use human, or cpu1 to cpu5.").format(seat=tables.quoted(text)))
    return Seat(int(found[1] or 0))


@dataclass
class Record:
    match: Match[Any]
    seats: tuple[Seat, ...] = ()
    """One for each seat. People fill any that are not given."""
    date: datetime | None = None
    seed: int | None = None
    practice: bool = False
    """Taken over from another record, perhaps all but won, so it earns no medal."""

    def __post_init__(self) -> None:
        self.seats = (*self.seats, *[Seat()] * (self.match.game.seats - len(self.seats)))


def load_record(path: Path) -> Record:
    with within(path):
        return read_record(read_text(path))


def read_record(text: str) -> Record:
    """Raises StorageError, whatever is wrong."""
    return record_from(tables.parse(text))


def record_from(table: Table) -> Record:
    tables.check_keys(table, LEVEL_KEYS if "goal" in table else RECORD_KEYS, needed=["game"])
    match = match_from(table, game_from(table))
    redo = tables.words_at(table, "redo")
    with within("redo"):
        play_moves(match, redo)
    for _move in redo:
        match.undo()
    _read_ending(table, match)
    seats, seed = _read_seats(table, match.game.seats), tables.number_at(table, "seed")
    return Record(match, seats, _read_date(table), seed, tables.flag_at(table, "practice"))


def _read_ending(table: Table, match: Match[Any]) -> None:
    resigned = tables.number_at(table, "resigned", 1, match.game.seats)
    agreed_draw = tables.flag_at(table, "agreed-draw")
    if sum([resigned is not None, agreed_draw, match.outcome is not None]) > 1:
        raise StorageError(_("The game ends twice. Remove resigned or agreed-draw."))
    if resigned is not None:
        match.resign(resigned - 1)
    elif agreed_draw:
        match.agree_draw()


def _read_seats(table: Table, count: int) -> tuple[Seat, ...]:
    levels = [read_seat(text).level for text in tables.words_at(table, "seats")] or [0] * count
    names, portraits = tables.texts_at(table, "names"), tables.texts_at(table, "portraits")
    for key, given in {"seats": len(levels), "names": len(names), "portraits": len(portraits)}.items():
        if given not in (0, count):
            message = _("The game has {count} seats, and {key} lists {given}.")
            raise StorageError(message.format(count=count, key=key, given=given))
    labels = zip_longest(map(_label, names), map(_label, portraits), fillvalue="")
    return tuple(Seat(level, *next(labels, ("", ""))) for level in levels)


def _label(text: str) -> str:
    """One short line, safe to draw."""
    return re.sub(r"[\x00-\x1f\x7f]", " ", text).strip()[:NAME_LIMIT]


def _read_date(table: Table) -> datetime | None:
    value = table.get("date")
    if isinstance(value, str):
        with suppress(ValueError):
            value = datetime.fromisoformat(value.strip())
    if value is None or isinstance(value, datetime):
        return value
    if isinstance(value, date):
        return datetime.combine(value, time())
    raise tables.wrong_value("date", value, _("a date such as 2025-12-31"))


def write_record(record: Record) -> str:
    match, game = record.match, record.match.game
    names, portraits = [seat.name for seat in record.seats], [seat.portrait for seat in record.seats]
    start = game.write_position(match.states[0])
    table = {
        "format": tables.FORMAT,
        "game": game.id,
        "date": record.date,
        "seed": record.seed,
        "practice": record.practice or None,
        "seats": [seat.kind for seat in record.seats],
        "names": names if any(names) else None,
        "portraits": portraits if any(portraits) else None,
        "start": start if start != game.write_position(game.start()) else None,
        "moves": _write_moves(game, match.moves),
        "redo": _write_moves(game, match.undone[::-1]) or None,
        "resigned": None if match.resigned is None else match.resigned + 1,
        "agreed-draw": match.agreed_draw or None,
        "options": game.options,
        "roster": game.recipe.roster if has_custom_roster(game) else None,
    }
    return tomli_w.dumps({key: value for key, value in table.items() if value is not None}, multiline_strings=True)


def _write_moves(game: AnyGame, moves: list[int]) -> str:
    return textwrap.fill(" ".join(game.write_move(move) for move in moves), 80, break_on_hyphens=False)

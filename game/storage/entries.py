"""What filters and ratings need to know of a kept game, and the index that saves replaying it to find out."""

import json
import zlib
from contextlib import suppress
from dataclasses import astuple
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from game import __version__
from game.placings import placings
from game.storage.errors import StorageError
from game.storage.files import read_bytes, write_bytes
from game.storage.records import Record
from game.storage.seats import Seat

Result = Literal["won", "lost", "drawn", "unfinished"]
Stamp = tuple[int, int]
"""A file's time and size."""
_LAYOUT = 1
"""Raise it when an entry changes, and every index is rebuilt."""
_MOST_BYTES = 10**8


class Entry(NamedTuple):
    game: str
    seats: tuple[Seat, ...]
    places: tuple[int, ...]
    """For each seat, from 1. None if the game is unfinished."""
    winners: tuple[int, ...]
    day: str
    """Such as 2026-03-14, or empty."""
    practice: bool
    rated: bool

    def result_of(self, seat: int) -> Result:
        if not self.places:
            return "unfinished"
        if self.seats[seat].stand_in:
            return "lost"
        return "won" if seat in self.winners else "lost" if self.winners else "drawn"


def entry_of(record: Record) -> Entry:
    """Whoever left their seat to the computer comes last. A game given up before all have moved is not rated."""
    match, seats = record.match, record.seats
    places = placings(match) if match.outcome else []
    return Entry(
        match.game.id,
        seats,
        tuple(len(seats) + 1 if seat.stand_in else place for seat, place in zip(seats, places, strict=False)),
        match.outcome.winners if match.outcome else (),
        record.date.date().isoformat() if record.date else "",
        record.practice,
        record.rated and not record.practice and bool(places) and match.turns >= len(seats),
    )


def _heading(body: bytes) -> bytes:
    return f"Kairai Arcade {__version__}, index {_LAYOUT}, {zlib.crc32(body)}. This file may be deleted.".encode()


def read_index(path: Path) -> dict[str, tuple[Stamp, Entry]]:
    """By file name. It is empty if the index is missing, damaged or another version's."""
    try:
        heading, _, body = read_bytes(path, limit=_MOST_BYTES).partition(b"\n")
    except StorageError:
        return {}
    if heading != _heading(body):
        return {}
    seat = cache(Seat)

    def entry(game: str, seats: list[Any], places: list[int], winners: list[int], *rest: Any) -> Entry:
        return Entry(game, tuple(seat(*each) for each in seats), tuple(places), tuple(winners), *rest)

    return {name: (tuple(stamp), entry(*fields)) for name, (stamp, fields) in json.loads(body).items()}


def write_index(path: Path, entries: dict[str, tuple[Stamp, Entry]]) -> None:
    """Failing to is no trouble worth telling."""
    body = json.dumps(entries, default=cache(astuple), separators=(",", ":")).encode()
    with suppress(StorageError):
        write_bytes(path, _heading(body) + b"\n" + body)

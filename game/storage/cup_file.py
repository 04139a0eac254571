"""The cup that is being played, in `cup.toml`. Its games are saved and shelved like any others."""

from dataclasses import dataclass
from functools import partial

import tomli_w

from game.engines.options import Table
from game.people import MOST_SEATS
from game.storage import tables
from game.storage.files import within
from game.storage.folder import DataFolder
from game.storage.games import game_named
from game.storage.seats import Seat, read_seats, seat_keys
from game.words import _

MOST_ROUNDS = 7
_KEYS = ("seats", "names", "portraits", "ids", "colours", "last-game", "rounds")

Placings = tuple[int, ...]
"""Of one match, for each of the cup's entrants in order; 0 for one who sat it out."""


@dataclass(frozen=True)
class Round:
    game: str
    results: tuple[Placings, ...] = ()
    """One for each match played so far. A game for two among more takes several."""


@dataclass(frozen=True)
class CupRecord:
    seats: tuple[Seat, ...]
    rounds: tuple[Round, ...]
    last_game: str = ""
    """The id of the match that was last begun."""


def cup_from(table: Table) -> CupRecord:
    tables.check_keys(table, _KEYS, needed=("seats", "rounds"))
    kinds, rounds = tables.words_at(table, "seats"), table["rounds"]
    if not 2 <= len(kinds) <= MOST_SEATS:
        raise tables.wrong_value("seats", table["seats"], _("two to four seats"))
    seats = read_seats(table, len(kinds))
    if not isinstance(rounds, list) or not 1 <= len(rounds) <= MOST_ROUNDS:
        raise tables.wrong_value("rounds", rounds, _("one to seven rounds"))
    with within("rounds"):
        read = [_read_round(tables.tidy(tables.table_at({"rounds": each}, "rounds")), len(seats)) for each in rounds]
    return CupRecord(seats, tuple(read), tables.plain(tables.text_at(table, "last-game")))


def _read_round(table: Table, entrants: int) -> Round:
    tables.check_keys(table, ("play", "placings"), needed=["play"])
    rows = table.get("placings", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) and len(row) == entrants for row in rows):
        raise tables.wrong_value("placings", rows, _("for each match, a list with a placing for each seat"))
    results = tuple(
        tuple(tables.number_at({"placings": place}, "placings", 0, entrants) or 0 for place in row) for row in rows
    )
    if any(sum(map(bool, row)) < 2 for row in results):
        raise tables.wrong_value("placings", rows, _("two placings or more in each match"))
    return Round(game_named(tables.text_at(table, "play"), "play"), results)


def write_cup(cup: CupRecord) -> str:
    table = {
        "format": tables.NEWEST_FORMAT,
        **seat_keys(cup.seats, with_ids=True),
        "last-game": cup.last_game or None,
        "rounds": [{"play": each.game} | ({"placings": each.results} if each.results else {}) for each in cup.rounds],
    }
    return tomli_w.dumps({key: value for key, value in table.items() if value is not None})


class CupFile:
    """With no folder, or a failing disk, the cup lasts for this run."""

    def __init__(self, folder: DataFolder | None) -> None:
        self._folder = folder
        self.record: CupRecord | None = None
        if folder:
            folder.writer.wait()
            self.record = folder.read(folder.home / "cup.toml", cup_from, patient=True)

    def keep(self, record: CupRecord) -> None:
        self.record = record
        if folder := self._folder:
            folder.writer.submit(partial(folder.write, folder.home / "cup.toml", write_cup(record)))

    def clear(self) -> None:
        self.record = None
        if (folder := self._folder) and (path := folder.home / "cup.toml") not in folder.left_alone:
            folder.writer.submit(partial(folder.remove, path))

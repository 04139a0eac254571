"""Format 2's `cup.toml`."""

from dataclasses import dataclass

from game.core.cup import Round
from game.core.people import MOST_SEATS
from game.engines.options import Table
from game.storage import tables
from game.storage.files import within
from game.storage.games import game_named
from game.storage.seats import Seat, read_seats
from game.storage.tidying import plain
from game.words import _

_MOST_ROUNDS = 7
_KEYS = ("seats", "names", "portraits", "ids", "colours", "even", "last-game", "rounds")


@dataclass(frozen=True)
class OldCup:
    seats: tuple[Seat, ...]
    rounds: tuple[Round, ...]
    last_game: str
    """The id of the match that was last begun."""


def cup_from(table: Table) -> OldCup:
    tables.check_keys(table, _KEYS, needed=("seats", "rounds"))
    kinds = tables.words_at(table, "seats")
    rounds = table["rounds"]
    if not 2 <= len(kinds) <= MOST_SEATS:
        raise tables.wrong_value("seats", table["seats"], _("two to four seats"))
    seats = read_seats(table, len(kinds))
    if not isinstance(rounds, list) or not 1 <= len(rounds) <= _MOST_ROUNDS:
        raise tables.wrong_value("rounds", rounds, _("one to seven rounds"))
    with within("rounds"):
        read = [_read_round(tables.tidy(tables.table_at({"rounds": each}, "rounds")), len(seats)) for each in rounds]
    return OldCup(seats, tuple(read), plain(tables.text_at(table, "last-game")))


def _read_round(table: Table, entrants: int) -> Round:
    tables.check_keys(table, ("play", "placings"), needed=["play"])
    rows = table.get("placings", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) and len(row) == entrants for row in rows):
        raise tables.wrong_value("placings", rows, _("for each match, a list with a placing for each seat"))
    results = tuple(tuple(tables.numbers_at({"placings": row}, "placings", 0, entrants)) for row in rows)
    if any(len(row) - row.count(0) < 2 for row in results):
        raise tables.wrong_value("placings", rows, _("two placings or more in each match"))
    return Round(game_named(tables.text_at(table, "play"), "play"), results)

"""The swap rule and the game clock, as a record says them."""

import math
from typing import Any

from game.engines.options import Table
from game.match import Match
from game.storage import tables
from game.storage.files import within
from game.terms import MOST_INCREMENT, MOST_MINUTES, Terms
from game.words import _

_LONGEST = 10**6


def read_terms(table: Table, match: Match[Any]) -> tuple[Terms, bool, tuple[float, ...]]:
    """The terms, whether the sides were swapped, and each seat's seconds left if the record gives them."""
    swap = tables.plain(tables.text_at(table, "swap"))
    allowed = ("allowed", "taken")[: (match.game.seats == 2) * (1 + bool(match.turns))]
    if swap and swap not in allowed:
        raise tables.wrong_value("swap", swap, ", ".join(allowed) or _("it only in a game for two"))
    with within("clock"):
        clock = tables.tidy(tables.table_at(table, "clock"))
        tables.check_keys(clock, ("minutes", "increment", "left"), needed=["minutes"] if clock else [])
        minutes = tables.number_at(clock, "minutes", 1, MOST_MINUTES) or 0
        increment = tables.number_at(clock, "increment", 0, MOST_INCREMENT) or 0
        left = clock.get("left", [])
        if not isinstance(left, list) or len(left) not in (0, match.game.seats):
            raise tables.wrong_value("left", left, _("a number of seconds for each seat"))
        seconds = tuple(float(tables.number_at({"left": each}, "left", 0, _LONGEST) or 0) for each in left)
    return Terms(bool(swap), minutes, increment), swap == "taken", seconds


def terms_keys(terms: Terms, swapped: bool, seconds_left: tuple[float, ...]) -> Table:
    """Only those that have something to say."""
    clock = {"minutes": terms.minutes, "increment": terms.increment, "left": list(map(math.ceil, seconds_left))}
    swap = "taken" if swapped else "allowed"
    return ({"swap": swap} if terms.swap_rule else {}) | ({"clock": clock} if terms.minutes else {})

"""The swap rule and the game clock, as a record says them."""

import math
import textwrap
from collections.abc import Sequence
from typing import Any

from game.core.clocks import Reading
from game.core.terms import MOST_INCREMENT, MOST_MINUTES, Terms
from game.engines.options import Table
from game.match import Match
from game.storage import tables
from game.storage.files import within
from game.storage.tidying import plain
from game.words import _

_LONGEST = 10**6


def read_terms(table: Table, match: Match[Any]) -> tuple[Terms, bool]:
    """The terms, and whether the sides were swapped."""
    swap = plain(tables.text_at(table, "swap"))
    allowed = []
    if match.game.seats == 2:
        allowed = ["allowed", "taken"] if match.turns else ["allowed"]
    if swap and swap not in allowed:
        raise tables.wrong_value("swap", swap, ", ".join(allowed) or _("it only in a game for two"))
    with within("clock"):
        clock = tables.tidy(tables.table_at(table, "clock"))
        tables.check_keys(clock, ("minutes", "increment", "left", "earlier"), needed=["minutes"] if clock else [])
        minutes = tables.number_at(clock, "minutes", 1, MOST_MINUTES) or 0
        increment = tables.number_at(clock, "increment", 0, MOST_INCREMENT) or 0
    return Terms(bool(swap), minutes, increment), swap == "taken"


def read_clock(table: Table, seats: int) -> tuple[Reading, tuple[Reading, ...]]:
    """Each seat's seconds now, and as each turn began, as far as the record gives them."""
    with within("clock"):
        clock = tables.tidy(tables.table_at(table, "clock"))
        left = clock.get("left", [])
        if not isinstance(left, list) or len(left) not in (0, seats):
            raise tables.wrong_value("left", left, _("a number of seconds for each seat"))
        earlier = tables.numbers_at({"earlier": tables.words_at(clock, "earlier")}, "earlier", 0, _LONGEST)
        if len(earlier) % seats:
            raise tables.wrong_value("earlier", clock["earlier"], _("a number of seconds for each seat"))
        readings = tuple(tuple(earlier[first : first + seats]) for first in range(0, len(earlier), seats))
        return tuple(tables.numbers_at(clock, "left", 0, _LONGEST)), readings


def terms_keys(terms: Terms, swapped: bool, left: Reading, readings: Sequence[Reading]) -> Table:
    """Only those that have something to say."""
    keys: Table = {}
    if terms.swap_rule:
        keys["swap"] = "taken" if swapped else "allowed"
    if terms.minutes:
        keys["clock"] = {"minutes": terms.minutes, "increment": terms.increment, "left": list(map(math.ceil, left))}
        if earlier := " ".join("/".join(str(math.ceil(seconds)) for seconds in each) for each in readings):
            keys["clock"]["earlier"] = textwrap.fill(earlier, 80)
    return keys

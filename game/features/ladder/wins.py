"""The games by which a person climbed."""

from collections.abc import Callable
from typing import Any

from game.core.result import Finish
from game.match import Match
from game.storage.ladder import RUNGS, fits_its_rung
from game.storage.ledger.library_index import Filter
from game.storage.records import Record
from game.storage.store import Store

_LOOKED_THROUGH = 30
"""Of their latest wins in each game."""


def fetch_wins(store: Store, then: Callable[[dict[int, Match[Any]]], object]) -> None:
    """The latest win on each rung, by its index, as far as the library still has them."""
    games = {rung.game for rung in RUNGS}
    wins = (Filter(game, store.household.playing, Finish.WON) for game in games)
    names = [name for each in wins for name in store.library.names(each, most=_LOOKED_THROUGH)]

    def choose(records: dict[str, Record | None]) -> None:
        oldest_first = (records[name] for name in reversed(names))
        bouts = (record for record in oldest_first if record and fits_its_rung(record) and record.match.turns)
        then({record.stakes.rung - 1: record.match for record in bouts})

    store.library.read(names, choose)

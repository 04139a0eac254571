"""A set-up: a game's rules, and the position that it begins from. As text it is a record with no moves."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import tomli_w

from game.engines.catalog import AnyGame
from game.engines.options import Table
from game.match import Match
from game.storage import tables
from game.storage.creations import Drawer
from game.storage.errors import StorageError
from game.storage.records import read_record, rules_keys


@dataclass(frozen=True)
class SetUp:
    game: AnyGame
    position: str = ""
    """Empty for the opening. While it is being edited, it may be impossible."""
    name: str = ""

    @classmethod
    def at(cls, match: Match[Any], name: str = "") -> "SetUp":
        """The match's present position."""
        game = match.game
        position = game.write_position(match.state)
        return cls(game, "" if position == game.write_position(game.start()) else position, name)

    def match(self) -> Match[Any]:
        """A fresh one. Raises RulesError if the position is impossible."""
        return Match(self.game, self.game.read_position(self.position) if self.position else None)

    def keys(self) -> Table:
        return {"game": self.game.id, **({"start": self.position} if self.position else {}), **rules_keys(self.game)}

    def text(self) -> str:
        return tomli_w.dumps({"format": tables.FORMAT, **self.keys()})


@lru_cache(maxsize=256)
def read_set_up(text: str, name: str = "") -> SetUp:
    """Of any record: where its moves lead. Raises StorageError."""
    return SetUp.at(read_record(text).match, name)


def saved_set_ups(drawer: Drawer) -> list[SetUp]:
    """In order of name, without any that cannot be read or played."""
    found = []
    for name in drawer.names():
        with suppress(StorageError):
            found.append(read_set_up(drawer.text(name), name))
    return [set_up for set_up in found if not set_up.match().outcome]

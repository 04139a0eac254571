"""The workshop's bench: for each game a set-up, and those before it for undo. Every change is kept at once."""

from contextlib import suppress
from weakref import WeakKeyDictionary

import tomli_w

from game.engines.catalog import GAMES, AnyGame
from game.engines.options import Table
from game.engines.reasons import RulesError
from game.features.workshop.editor.kits import kit_for
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.files import within
from game.storage.games import game_named, load_game
from game.storage.matches import game_from
from game.storage.set_ups import SetUp
from game.storage.store import Store
from game.words import _

_LAST_USED = "last-used"
_MOST_UNDOS = 500
_MOST_UNDOS_KEPT = 30
"""Between runs."""


def _read_drafts(table: Table, game_id: str) -> list[SetUp]:
    drafts = []
    games: dict[str, AnyGame] = {}
    for entry in tables.list_at(table, "drafts")[-_MOST_UNDOS_KEPT:]:
        if not isinstance(entry, dict):
            raise tables.wrong_value("drafts", entry, _("a table"))
        rules = repr([entry.get("options"), entry.get("roster")])
        games[rules] = game = games.get(rules) or game_from(entry | {"game": game_id})
        with within("start"):
            drafts.append(SetUp(game, tables.text_at(entry, "start")))
            kit_for(game).read(drafts[-1].position)
    return drafts


class Bench:
    def __init__(self, store: Store) -> None:
        self._folder = store.folder
        self._drawer = store.creations.drafts
        self._histories: dict[str, list[SetUp]] = {}
        self.game_id = next(iter(GAMES))
        with suppress(StorageError, RulesError):
            self.game_id = game_named(tables.text_at(tables.parse(self._drawer.text(_LAST_USED)), "game"), "game")

    @property
    def _history(self) -> list[SetUp]:
        game_id = self.game_id
        if game_id not in self._histories:
            path = self._drawer.path_of(game_id)
            kept = self._folder and self._folder.read(path, lambda table: _read_drafts(table, game_id))
            self._histories[game_id] = kept or [SetUp(load_game(game_id))]
        return self._histories[game_id]

    @property
    def set_up(self) -> SetUp:
        return self._history[-1]

    def turn_to(self, game_id: str) -> None:
        if game_id != self.game_id:
            self.game_id = game_id
            self._drawer.put(_LAST_USED, tomli_w.dumps({"game": game_id}))

    def put(self, set_up: SetUp, in_place: bool = False) -> None:
        """Of any game. Unless it goes `in_place` of the last, undo brings that back."""
        self.turn_to(set_up.game.id)
        if set_up.keys() != self.set_up.keys():
            if in_place:
                self._history.pop()
            self._history.append(SetUp(set_up.game, set_up.position))
            del self._history[:-_MOST_UNDOS]
            self._keep()

    @property
    def can_undo(self) -> bool:
        return len(self._history) > 1

    def undo(self) -> None:
        if self.can_undo:
            self._history.pop()
            self._keep()

    def _keep(self) -> None:
        drafts = [each.keys() for each in self._history[-_MOST_UNDOS_KEPT:]]
        self._drawer.put(self.game_id, tomli_w.dumps({"format": tables.FORMAT, "drafts": drafts}))


_benches: WeakKeyDictionary[Store, Bench] = WeakKeyDictionary()


def bench_of(store: Store) -> Bench:
    """The one that every screen shares."""
    if store not in _benches:
        _benches[store] = Bench(store)
    return _benches[store]

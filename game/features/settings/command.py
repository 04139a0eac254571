"""`backup` and `restore`."""

from argparse import Namespace
from collections.abc import Callable

from game.shell.language import players_language
from game.shell.opened_store import opened_store
from game.storage import transfer
from game.storage.archive import read_backup
from game.storage.errors import StorageError
from game.storage.store import Store
from game.words import set_language


def _wait_for(store: Store, ask: Callable[[transfer.Answer[None]], None]) -> None:
    answers: list[StorageError | None] = []
    ask(answers.append)
    store.wait()
    if answers[0]:
        raise answers[0]


def backup(args: Namespace) -> None:
    with opened_store(args) as store:
        _wait_for(store, lambda then: transfer.back_up(store, args.file, then))
    print(f"{args.file}: written")


def restore(args: Namespace) -> None:
    set_language(players_language(args.lang))
    found = read_backup(args.file)
    with opened_store(args) as store:
        _wait_for(store, lambda then: transfer.restore(store, found, then))
    print(f"{args.file}: restored (people {found.people}, games {found.games})")

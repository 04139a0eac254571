"""The data folder, for a command that opens no window."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from game.shell.language import players_language
from game.storage.paths import data_folder
from game.storage.store import Store
from game.words import set_language


def _show_upgrade(done: int, total: int) -> None:
    if sys.stderr and sys.stderr.isatty() and (done % 50 == 0 or done + 1 == total):
        print(f"\rUpgrading: {done + 1} of {total} games", end="\n" if done + 1 == total else "", file=sys.stderr)


@contextmanager
def opened_store(args: Namespace) -> Iterator[Store]:
    """Notices go to standard error, in the player's language."""
    language = players_language(args.lang)
    set_language(language)
    store = Store(data_folder(), _show_upgrade)
    try:
        store.wait()
        yield store
    finally:
        store.close()
        set_language(language)
        for notice in store.take_notices():
            print(f"kairai-arcade: {notice.text}", file=sys.stderr)

"""Writes the books that `game.storage.solved` reads."""

import gzip
from typing import Any

from game.engines.base import Game
from game.storage.solved import book_of

Entry = tuple[str, int]
"""A result, and the place of a best move."""


def keep_book(game: Game[Any], entries: dict[str, Entry], only_check: bool) -> bool:
    """Whether the book on disk is now this one."""
    path = book_of(game)
    assert path is not None
    text = "".join(f"{name} {result} {place}\n" for name, (result, place) in sorted(entries.items())).encode()
    if not only_check:
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(gzip.compress(text, mtime=0))
    same = path.is_file() and gzip.decompress(path.read_bytes()) == text
    print(f"{path.name} {'holds these' if same else 'DIFFERS from these'} {len(entries):,} positions.")
    return same

"""The game's own tables in `levels/`, which `check` tells from a record."""

from game.engines.options import Table
from game.storage import tables
from game.storage.files import within
from game.storage.matches import game_from, match_from


def describe_table(table: Table) -> str | None:
    """None for any other kind of file. Each start among the presets is set up, and its moves are played."""
    if not table or "game" in table:
        return None
    if set(table) <= {"fair", "proved"}:
        return f"presets, {_count_starts(table, 'fair')} fair starts and {_count_starts(table, 'proved')} proved wins"
    if set(table) == {"rung"}:
        return "the arcade ladder's rungs, which are not checked"
    if all(key.startswith("seats-") for key in table):
        return "the matches behind the computer's ratings, which are not checked"
    if all(isinstance(entry, dict) and "with_it" in entry for entry in table.values()):
        return "head starts, which are not checked"
    return None


def _count_starts(table: Table, kind: str) -> int:
    count = 0
    for game, entries in tables.table_at(table, kind).items():
        for number, entry in enumerate(entries if isinstance(entries, list) else [entries], 1):
            with within(f"{kind}.{game} {number}"):
                start = {**tables.table_at({game: entry}, game), "game": game}
                match_from(start, game_from(start))
            count += 1
    return count

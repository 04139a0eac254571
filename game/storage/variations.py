"""A record's `variations`: each is the moves of one line, from where it leaves the game."""

from collections.abc import Sequence
from typing import Any

from game.core.move_tree import MOST_MOVES, Variation
from game.engines.options import Table
from game.match import Match
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.files import within
from game.storage.matches import play_moves
from game.words import _

_KEYS = ("after", "moves", "promoted")


def read_variations(table: Table, match: Match[Any]) -> tuple[Variation, ...]:
    entries = table.get("variations", [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise tables.wrong_value("variations", entries, '[{after = 2, moves = "…"}]')
    variations = []
    moves = 0
    for number, entry in enumerate(entries, 1):
        with within(_("Variation {number}").format(number=number)):
            variations.append(_read_variation(tables.tidy(entry), match))
        moves += len(variations[-1].moves)
        if moves > MOST_MOVES:
            raise StorageError(_("The variations have more than {most} moves in all.").format(most=MOST_MOVES))
    return tuple(variations)


def _read_variation(entry: Table, match: Match[Any]) -> Variation:
    tables.check_keys(entry, _KEYS, needed=["after", "moves"])
    after = tables.number_at(entry, "after", 0, match.turns) or 0
    line = match.until(after)
    play_moves(line, tables.words_at(entry, "moves"))
    if line.turns == after:
        raise StorageError(_("It has no moves."))
    return Variation(after, tuple(line.moves[after:]), tables.flag_at(entry, "promoted"))


def variation_entries(variations: Sequence[Variation], match: Match[Any]) -> list[Table]:
    return [
        {"after": each.after, "moves": " ".join(map(match.game.write_move, each.moves))}
        | ({"promoted": True} if each.promoted else {})
        for each in variations
    ]

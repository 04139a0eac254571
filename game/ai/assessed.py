"""The coach's assessments as plain tables, so that a game's analysis can be kept and taken up again."""

import math
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from game.ai.analysis import Assessment
from game.engines.options import Table
from game.match import Match

Assessed = dict[tuple[int, ...], Assessment]
"""By the moves that lead to each position."""


def _checksum(match: Match[Any], line: tuple[int, ...]) -> int:
    game = match.game
    played = (sorted(game.options.items()), game.write_position(match.states[0]), [*map(game.write_move, line)])
    return zlib.crc32(repr(played).encode())


def write_assessed(match: Match[Any], assessed: Assessed) -> list[Table]:
    """A row's position comes after `turn` of the match's turns, and `then` some moves that were not played."""
    rows, write = [], match.game.write_move
    for line, found in assessed.items():
        turn = next((n for n, move in enumerate(line) if match.moves[n : n + 1] != [move]), len(line))
        row = {
            "turn": turn,
            "then": " ".join(map(write, line[turn:])) or None,
            "check": _checksum(match, line),
            "shares": list(found.shares),
            "best": None if found.move is None else write(found.move),
            "winner": found.proved_winner,
            "turns": found.turns,
            "drawn": found.proved_draw or None,
        }
        rows.append({key: value for key, value in row.items() if value is not None})
    return rows


def read_assessed(match: Match[Any], rows: Iterable[Mapping[str, Any]]) -> Assessed:
    """A row that is damaged, or from another game, is left out: its position will simply be assessed again."""
    assessed: Assessed = {}
    for row in rows:
        with suppress(AttributeError, KeyError, TypeError, ValueError):
            position = match.until(max(row["turn"], 0))
            position.play_texts(row.get("then", "").split())
            best, shares = match.game.read_move(row["best"]), tuple(map(float, row["shares"]))
            found = Assessment(best, shares, row.get("winner"), row.get("turns"), row.get("drawn") is True)
            line = tuple(position.moves)
            if row["check"] == _checksum(match, line) and _is_possible(found, position):
                assessed[line] = found
    return assessed


def _is_possible(found: Assessment, position: Match[Any]) -> bool:
    seats = position.game.seats
    return (
        found.move in position.legal
        and len(found.shares) == seats
        and min(found.shares) >= 0
        and math.isclose(sum(found.shares), 1, abs_tol=0.01)
        and (found.proved_winner is None or (type(found.proved_winner) is int and 0 <= found.proved_winner < seats))
        and (found.turns is None or (type(found.turns) is int and found.turns > 0))
    )

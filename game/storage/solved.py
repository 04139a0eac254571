"""Results that took minutes and gigabytes to prove, recalled from `levels/solved/`. `scripts/solving/` writes them.

A *book* has a line for each position: its name, a result for the seat to move, and a best move. A result is `=` for a
draw, or `+` or `-` with the turns that best play lasts, where those are known. A move is its place in `distinct_moves`.
"""

import gzip
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import Any

from game.engines.base import STALL_OCCURRENCES, Game, State
from game.engines.tiles import TileGame, TileState
from game.match import Match
from game.storage.paths import asset_folder

DRAW = "="
WIN = "+"
LOSS = "-"
SIDE = 5


@dataclass(frozen=True)
class Recalled:
    winner: int | None
    """None for a draw."""
    turns: int | None
    """The length of the shortest forced win, where that is known."""
    move: int
    """The quickest win, a move that holds the draw, or the longest defence."""


def _symmetries() -> list[Callable[[list[str]], tuple[str, ...]]]:
    rows = [tuple(range(start, start + SIDE)) for start in range(0, SIDE * SIDE, SIDE)]
    images = []
    for _ in range(4):
        rows = list(zip(*rows[::-1], strict=True))
        images += [sum(rows, ()), sum(rows[::-1], ())]
    return [itemgetter(*image) for image in images]


_SYMMETRIES = _symmetries()


def book_of(game: Game[Any]) -> Path | None:
    if game.id == "swipe":
        name = "swipe-diagonals" if game.options["diagonals"] == "on" else "swipe"
    elif game.id in ("void", "avoid") and game.seats == 2 and game.grid.files == SIDE:
        name = game.id
    else:
        return None
    return asset_folder("levels") / "solved" / f"{name}.txt.gz"


def name_of(game: Game[Any], state: State) -> str:
    """The same for positions that are turned or mirrored, or have the seats exchanged. Capitals are the mover's."""
    cells = ["."] * SIDE * SIDE
    hands = ""
    for square, (piece,) in game.layout(state).items():
        letter = "#" if isinstance(game, TileGame) else piece.kind[0]
        cells[square] = letter.upper() if piece.seat == state.seat else letter
    if isinstance(game, TileGame) and isinstance(state, TileState):
        for seat, _, square in game.marked(state):
            cells[square] = "R" if seat == state.seat and game.id == "void" else "r"  # Avoid's marks are nobody's.
        hands = "".join(str(tiles) for seat in (state.seat, 1 - state.seat) for tiles in game.hand(state, seat))
    return "".join(min(symmetry(cells) for symmetry in _SYMMETRIES)) + hands


def distinct_moves(game: Game[Any], state: State) -> list[int]:
    """One move to each position that can come next, in the order of their names."""
    by_name = {name_of(game, game.play(state, move)): move for move in reversed(game.moves(state))}
    return [by_name[name] for name in sorted(by_name)]


@cache
def _text(book: Path) -> bytes:
    # Finding one line is far quicker than making a dict of them all.
    return b"\n" + gzip.decompress(book.read_bytes())


def _entry(book: Path, name: str) -> list[str]:
    text = _text(book)
    start = text.find(f"\n{name} ".encode()) + 1
    return text[start : text.index(b"\n", start)].decode().split()[1:] if start else []


def _may_stall_first(match: Match[Any], turns: int) -> bool:
    """A quickest win meets no position twice, so only one that has already stood twice can stop it."""
    earlier = [key for key in match.keys if key != match.keys[-1]]
    repeated = any(earlier.count(key) >= STALL_OCCURRENCES - 1 for key in earlier)
    return match.game.can_stall and (repeated or turns > match.turns_left)


def recall(match: Match[Any]) -> Recalled | None:
    """The result of best play from the match's present position, if a book has it."""
    game = match.game
    book = book_of(match.game)
    if match.outcome or not book or not (entry := _entry(book, name_of(game, match.state))):
        return None
    result, place = entry
    winner = {DRAW: None, WIN: match.seat, LOSS: 1 - match.seat}[result[0]]
    turns = int(result[1:]) if result[1:] else None
    if turns and _may_stall_first(match, turns):
        return None
    return Recalled(winner, turns, distinct_moves(game, match.state)[int(place)])

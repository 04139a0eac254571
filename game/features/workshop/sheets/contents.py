"""Every piece and marker that a set needs, counted from the rules."""

from dataclasses import dataclass

from game.engines.catalog import AnyGame
from game.engines.events import Piece
from game.engines.kairai import Kairai
from game.engines.tiles import KINDS, TileGame
from game.engines.void import Void
from game.engines.zbg.roster import HEADS, MAJORS
from game.engines.zbg.rules import Zbg

RESERVATION = "reservation"
LEVEL = "level"
_MOST_RESERVED = 2


@dataclass(frozen=True)
class Counter:
    """One piece to cut out."""

    front: Piece
    back: Piece | None = None
    """For one that can change sides, and so is folded in two."""


@dataclass(frozen=True)
class Marker:
    seat: int
    kind: str
    """`RESERVATION`, `LEVEL`, or the character whose special it is a use of."""


def _zbg_counters(game: Zbg, pieces: list[Piece]) -> list[Counter]:
    heads = [Piece(seat, head) for seat, squad in enumerate(game.squads) if squad.heads for head in HEADS]

    def other_face(piece: Piece) -> Piece:
        if piece.kind in ("core", *HEADS):
            return piece
        return Piece(1 - piece.seat, piece.kind, captured=piece.kind != "wolf")

    return [Counter(piece, other_face(piece)) for piece in sorted(pieces + heads)]


def counters_of(game: AnyGame) -> list[Counter]:
    start = game.start()
    pieces = sorted(piece for stack in game.layout(start).values() for piece in stack)
    if isinstance(game, Zbg):
        return _zbg_counters(game, pieces)
    if isinstance(game, TileGame):
        for seat in range(game.seats):
            for kind, count in zip(KINDS, game.hand(start, seat), strict=True):
                pieces += [Piece(seat, kind, 0)] * count
    return list(map(Counter, pieces))


def markers_of(game: AnyGame) -> list[Marker]:
    """For what the screen keeps count of."""
    seats = range(game.seats)
    if isinstance(game, Kairai):
        uses = [(seat, kind, left) for seat in seats for kind, (left, _full) in game.uses(game.start(), seat).items()]
        return [Marker(seat, kind) for seat, kind, left in uses for _use in range(left)]
    if isinstance(game, Void):
        return [Marker(seat, RESERVATION) for seat in seats for _square in range(_MOST_RESERVED)]
    if isinstance(game, Zbg):
        return [Marker(seat, LEVEL) for seat in seats for _major in MAJORS]
    return []

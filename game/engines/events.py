"""What stands on a board and what a move did to it. Previews, animations and sounds are all made from these."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Final

NOWHERE: Final = -1


@dataclass(frozen=True, order=True)
class Piece:
    seat: int
    kind: str
    facing: int = NOWHERE
    captured: bool = False
    head: str = ""


class Did(StrEnum):
    # The piece goes from `origin` to `target`, and is then `piece`.
    SLID = auto()
    FOLLOWED = auto()
    PARACHUTED = auto()
    SHOVED = auto()
    PUSHED = auto()
    PUPPETED = auto()
    MOVED = auto()
    JOINED = auto()
    SUPPRESSED = auto()
    LUNGED = auto()
    # The piece appears on `target`.
    PLACED = auto()
    REVIVED = auto()
    # The piece leaves `target`: the top one there, or for CRUSHED the one beneath.
    DESTROYED = auto()
    CRUSHED = auto()
    SACRIFICED = auto()
    # The top piece on `target` becomes `piece`.
    CAPTURED = auto()
    CHANGED_HEAD = auto()
    LOST_HEAD = auto()
    # The board stays as it is.
    SHOT = auto()
    LEVELLED = auto()
    RALLIED = auto()
    LINED_UP = auto()
    WENT_OUT = auto()
    SKIPPED = auto()


@dataclass(frozen=True)
class Event:
    did: Did
    piece: Piece
    origin: int = NOWHERE
    target: int = NOWHERE


Layout = dict[int, tuple[Piece, ...]]
"""The pieces on each occupied square, bottom first."""

TRAVELS = frozenset(
    {Did.SLID, Did.FOLLOWED, Did.PARACHUTED, Did.SHOVED, Did.PUSHED, Did.PUPPETED}
    | {Did.MOVED, Did.JOINED, Did.SUPPRESSED, Did.LUNGED}
)
ARRIVALS = frozenset({Did.PLACED, Did.REVIVED})
REMOVALS = frozenset({Did.DESTROYED, Did.CRUSHED, Did.SACRIFICED})
CHANGES = frozenset({Did.CAPTURED, Did.CHANGED_HEAD, Did.LOST_HEAD})


def apply_event(layout: Layout, event: Event) -> Layout:
    """The layout after one event."""
    after = dict(layout)
    if event.did in TRAVELS:
        after[event.origin] = after[event.origin][:-1]
    there = after.get(event.target, ())
    if event.did in TRAVELS or event.did in ARRIVALS:
        after[event.target] = (*there, event.piece)
    elif event.did in REMOVALS:
        after[event.target] = there[1:] if event.did is Did.CRUSHED else there[:-1]
    elif event.did in CHANGES:
        after[event.target] = (*there[:-1], event.piece)
    return {square: stack for square, stack in after.items() if stack}

"""A move that has been played, told from the engine's events."""

from typing import Any

from game.engines.base import State
from game.engines.events import NOWHERE, Did, Event, Layout, apply_event
from game.engines.grid import OFF_BOARD
from game.match import Match
from game.words import _, later, run_on
from game.words.voice import Voice

_TOLD = {
    Did.SLID: later("{piece} slid {way}."),
    Did.FOLLOWED: later("{piece} followed."),
    Did.PARACHUTED: later("{piece} dropped in {where}."),
    Did.SHOVED: later("{piece} stepped into its place."),
    Did.PUSHED: later("{piece} was pushed {way}."),
    Did.PUPPETED: later("{piece} was pulled {way} on strings, and is tied for a turn."),
    Did.MOVED: later("{piece} moved {way}."),
    Did.JOINED: later("{piece} moved {way} and joined {other}."),
    Did.SUPPRESSED: later("{piece} moved {way} and suppressed {other}."),
    Did.LUNGED: later("{piece} used melee {way}."),
    Did.PLACED: later("{piece} was placed {where}."),
    Did.REVIVED: later("{piece} was revived {where}."),
    Did.DESTROYED: later("{piece} was destroyed."),
    Did.CRUSHED: later("{other} used suppress-destroy on {piece}."),
    Did.SACRIFICED: later("{piece} was given up."),
    Did.CAPTURED: later("{other} was captured."),
    Did.CHANGED_HEAD: later("{piece} changed its CAS piece."),
    Did.LOST_HEAD: later("{piece} lost its CAS piece."),
    Did.SHOT: later("{piece} shot {way}."),
    Did.LEVELLED: later("{piece} levelled up."),
    Did.RALLIED: later("Front-line join!"),
    Did.LINED_UP: later("Four in a row!"),
    Did.WENT_OUT: later("{player} went out."),
    Did.SKIPPED: later("{player} could not play, and missed a turn."),
}
_TOLD_WITH_A_FACING = {
    Did.PLACED: later("{piece} was placed {where}, pointing {facing}."),
    Did.MOVED: later("{piece} moved {way}, and now points {facing}."),
}
_TO_THE_EDGE = later("{piece} slid {way}, as far as the edge.")
_TO_A_PIECE = later("{piece} slid {way}, until it met {other}.")


def tell_move(before: State, move: int, voice: Voice) -> str:
    """A sentence for each thing that the move did."""
    layout = voice.game.layout(before)
    told = list[str]()
    for event in voice.game.events(before, move):
        # A melee is told before its victim, though the engine must clear the square first.
        told.insert(0 if event.did is Did.LUNGED else len(told), voice.sentence(_tell(event, layout, voice)))
        layout = apply_event(layout, event)
    return run_on(*dict.fromkeys(told))


def tell_last_move(match: Match[Any], voice: Voice) -> str:
    return tell_move(match.states[-2], match.moves[-1], voice) if match.moves else ""


def _tell(event: Event, layout: Layout, voice: Voice) -> str:
    piece = event.piece
    grid = voice.game.grid
    other = event.target
    template = _TOLD_WITH_A_FACING.get(event.did) if piece.facing != NOWHERE else None
    if event.did is Did.SLID and (way := grid.way(event.origin, event.target)) != OFF_BOARD:
        other = next(iter(grid.ray(event.target, way)), OFF_BOARD)
        template = _TO_THE_EDGE if other == OFF_BOARD else _TO_A_PIECE if other in layout else None
    travelled = NOWHERE not in (event.origin, event.target) and event.origin != event.target
    return _(template or _TOLD[event.did]).format(
        player=voice.player(piece.seat),
        piece=voice.piece(piece) if piece.kind else "",
        other=voice.piece(layout[other][-1]) if other in layout else "",
        way=voice.way(event.origin, event.target) if travelled else "",
        where=voice.region(event.target) if event.target != NOWHERE else "",
        facing=voice.facing(piece.facing) if piece.facing != NOWHERE else "",
    )

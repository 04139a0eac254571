"""Pieces by name, and what a move did in short sentences."""

from collections.abc import Callable, Sequence

from game.engines.events import Did, Event, Piece
from game.words import _, later, run_on
from game.words.games import from_any_game

_SENTENCES = {
    Did.SLID: later("{piece} slides."),
    Did.FOLLOWED: later("The guard follows its lord."),
    Did.PARACHUTED: later("The paratrooper drops in beside the enemy lord."),
    Did.SHOVED: later("The infantry steps in."),
    Did.PUSHED: later("{piece} is pushed back."),
    Did.PUPPETED: later("The enemy spy is moved on strings, and tied for a turn."),
    Did.MOVED: later("{piece} moves."),
    Did.JOINED: later("{piece} joins a friend."),
    Did.SUPPRESSED: later("{piece} suppresses an enemy."),
    Did.LUNGED: later("{piece} uses melee."),
    Did.PLACED: later("{piece} is placed."),
    Did.REVIVED: later("{piece} is revived."),
    Did.DESTROYED: later("{piece} is destroyed."),
    Did.CRUSHED: later("Suppress-destroy: {piece} is destroyed."),
    Did.SACRIFICED: later("A core is given up, which costs a life."),
    Did.CAPTURED: later("{piece} is captured."),
    Did.CHANGED_HEAD: later("{piece} changes its CAS piece."),
    Did.LOST_HEAD: later("{piece} loses its CAS piece."),
    Did.SHOT: later("{piece} shoots."),
    Did.LEVELLED: later("{piece} levels up."),
    Did.RALLIED: later("Front-line join!"),
    Did.LINED_UP: later("Four in a row!"),
    Did.WENT_OUT: later("{player} is out."),
    Did.SKIPPED: later("{player} cannot play and is skipped."),
}


def piece_name(kind: str) -> str:
    return _(from_any_game(lambda words: words.pieces, kind))


def tell(events: Sequence[Event], name_of: Callable[[Piece], str], players: Sequence[str]) -> str:
    sentences = [
        _(_SENTENCES[event.did]).format(
            piece=name_of(event.piece) if event.piece.kind else "", player=players[event.piece.seat]
        )
        # A melee is told before its victim, though the engine must clear the square first.
        for event in sorted(events, key=lambda event: event.did is not Did.LUNGED)
    ]
    return run_on(*dict.fromkeys(sentences))

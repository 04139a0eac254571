"""Names what a move did, from the engine's events."""

from collections.abc import Sequence

from game.engines.events import Did, Event

NAMES = {
    Did.SLID: "slide",
    Did.FOLLOWED: "guard follows",
    Did.PARACHUTED: "paratrooper",
    Did.SHOVED: "infantry",
    Did.PUPPETED: "spy",
    Did.MOVED: "move",
    Did.JOINED: "join",
    Did.SUPPRESSED: "suppress",
    Did.CRUSHED: "suppress-destroy",
    Did.LUNGED: "melee",
    Did.SHOT: "shoot",
    Did.REVIVED: "revive",
    Did.CAPTURED: "capture",
    Did.CHANGED_HEAD: "change head",
    Did.RALLIED: "front-line join",
    Did.SKIPPED: "skipped turn",
}
DOUBLES = {"move": "double move", "shoot": "double shot"}


def actions_of(events: Sequence[Event]) -> list[str]:
    """Events that only follow from another, such as a piece being pushed, get no name of their own."""
    names = [NAMES[event.did] for event in events if event.did in NAMES]
    names += [f"place {event.piece.kind}" for event in events if event.did is Did.PLACED]
    if {Did.SACRIFICED, Did.LEVELLED} <= {event.did for event in events}:
        names.append("boost")
    for single, double in DOUBLES.items():
        if names.count(single) == 2:
            names = [double, *(name for name in names if name != single)]
    return names

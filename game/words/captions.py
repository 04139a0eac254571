"""Each game for a passer-by: its goal, two rules for a card, and captions for a demo."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engines.events import Did, Event
from game.words import later


@dataclass(frozen=True)
class Caption:
    """A rule, to be told as a move shows it. Captions with one cue are told on successive moves."""

    cue: Did
    text: str
    kind: str = ""
    """The piece that it must happen to, if that matters."""

    def fits(self, events: Sequence[Event]) -> bool:
        return any(event.did is self.cue and self.kind in ("", event.piece.kind) for event in events)


@dataclass(frozen=True)
class Primer:
    goal: str
    rules: tuple[str, ...]
    captions: tuple[Caption, ...]
    """Where a move fits several, the first is told."""


_SLIDES = later("A piece slides in a straight line until it hits something. It cannot stop early.")
_BRAKES = later("Park a piece just past the centre, so that your leader can bump into it.")
_POINTS = later("Set down a tile and aim it. The square that it points at is reserved for you.")
_FOLLOWS = later("Your next tile must go on a square that your last one points at.")
_STAYS_FREE = later("A tile must point at an empty square that nobody else has reserved.")
_TILES = (
    Caption(Did.PLACED, later("A single arrow points at the very next square."), "single"),
    Caption(Did.PLACED, later("A double arrow points two squares away, over anything between."), "double"),
    Caption(Did.PLACED, later("A knight points at two squares: two ahead, then one to either side."), "knight"),
)
_CLOSES = later("Set down a tile and aim it. The squares that it points at are closed to everyone.")
_STAYS_ON = later("A tile may point only at empty squares on the board.")
_ANYWHERE = later("Set down a tile on any empty square, and aim it any way you like.")
_HOPS = later("Or hop one of your tiles to a square that it points at, and aim it anew.")

PRIMERS = {
    "swipe": Primer(
        later("Stop your crowned leader on the glowing centre to win."),
        (_SLIDES, _BRAKES),
        (
            Caption(Did.SLID, _SLIDES),
            Caption(Did.SLID, later("Any piece may cross the centre, but only a leader may stop there."), "soldier"),
            Caption(Did.SLID, _BRAKES, "soldier"),
            Caption(Did.SLID, later("The leader slides like the rest, so it needs something to stop it."), "leader"),
        ),
    ),
    "kairai": Primer(
        later("Stop your crowned lord on the glowing centre to win."),
        (
            later("A piece slides straight or diagonally until it hits something. It cannot stop early."),
            later("Each character has a trick, listed beside the board. Green dots count the uses left."),
        ),
        (
            Caption(Did.FOLLOWED, later("When a lord slides straight from beside its guard, the guard follows.")),
            Caption(Did.PARACHUTED, later("The paratrooper can drop in next to the enemy lord, from anywhere.")),
            Caption(Did.SHOVED, later("The infantry can push a neighbouring enemy back by one square.")),
            Caption(Did.PUPPETED, later("Once a game, you may slide the enemy's spy. It is then tied for a turn.")),
            Caption(Did.SLID, later("A piece slides straight or diagonally until it hits something.")),
            Caption(Did.SLID, later("Only a lord may stop on the centre, and it needs a piece to bump into.")),
        ),
    ),
    "void": Primer(
        later("Keep placing tiles. Whoever runs out of room loses."),
        (_POINTS, _FOLLOWS),
        (Caption(Did.PLACED, _POINTS), Caption(Did.PLACED, _STAYS_FREE), Caption(Did.PLACED, _FOLLOWS), *_TILES),
    ),
    "tic-tac-void": Primer(
        later("Line up four of your tiles to win. Failing that, the most threes win."),
        (_POINTS, _FOLLOWS),
        (
            Caption(
                Did.WENT_OUT,
                later("A player with nowhere to go is out. Once both are out, lines of three are counted."),
            ),
            *(Caption(Did.PLACED, _POINTS), Caption(Did.PLACED, _STAYS_FREE), Caption(Did.PLACED, _FOLLOWS), *_TILES),
        ),
    ),
    "avoid": Primer(
        later("Be the last player who can place a tile."),
        (_CLOSES, _STAYS_ON),
        (
            Caption(Did.PLACED, _CLOSES),
            Caption(Did.PLACED, later("A new tile may go on any empty square that is not closed.")),
            Caption(Did.PLACED, _STAYS_ON),
            *_TILES,
        ),
    ),
    "four-in-a-row-void": Primer(
        later("Line up four of your tiles across, up or diagonally to win."),
        (_ANYWHERE, _HOPS),
        (Caption(Did.PLACED, _ANYWHERE), Caption(Did.MOVED, _HOPS), *_TILES),
    ),
    "zbg": Primer(
        later("An army has three lives: two cores and its lead machine. Take two to win."),
        (
            later("Move one machine within its range, or attack there: charge in, or shoot and stay."),
            later("Climb on an enemy to pin it. Step off again, and it is yours."),
        ),
        (
            Caption(Did.CAPTURED, later("Step off a pinned machine, and it changes sides.")),
            Caption(Did.RALLIED, later("Stack two machines in the far three ranks, and your whole army powers up.")),
            Caption(Did.SUPPRESSED, later("Climb on an enemy to pin it. Only the top piece can act.")),
            Caption(Did.SHOT, later("Shoot an enemy in your range, unless you are in its range too.")),
            Caption(Did.LUNGED, later("A charge destroys an enemy in range, and takes its square.")),
            Caption(Did.LEVELLED, later("As a pilot levels up, the machine's range grows.")),
            Caption(Did.CRUSHED, later("A machine can crush the enemy that is pinned beneath it.")),
            Caption(Did.PLACED, later("A wolf that you destroy is yours, to drop on your own side.")),
            Caption(Did.REVIVED, later("Give up a core to bring a destroyed machine back.")),
            Caption(Did.LOST_HEAD, later("A head takes one hit for the machine that wears it.")),
            Caption(Did.CHANGED_HEAD, later("This machine can put on a head, which changes its range.")),
            Caption(Did.MOVED, later("A wolf steps one square forwards, backwards or sideways."), "wolf"),
            Caption(Did.JOINED, later("Two friends can share a square. A wolf on top reaches further.")),
            Caption(Did.MOVED, later("A machine jumps to any square in its range, as its pilot's card shows.")),
        ),
    ),
}

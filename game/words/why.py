"""Why a move is good or bad, or a game ended, as a value. `ai.reasons` finds one, and `words.coaching` tells it."""

from dataclasses import dataclass

from game.engines.events import Event, Piece

NO_REASON = "line"
"""The kind that claims nothing: its line is all there is to show."""
ENDED = "ended"
POINTING = frozenset(
    {"prepares", "prepares-two", "double-threat", "stopper", "backstop-sets-out", "leader-sets-out", "leaves-post"}
    | {"saves-square", "leaves-square", "rightly-closes", "rightly-spares", "wrongly-closes", "wrongly-spares"}
    | {"allows-slide", "runs-clear"}
)
"""The causes whose sentences speak of marked squares. Nothing else may be marked beside one."""


@dataclass(frozen=True)
class Reason:
    kind: str
    seat: int
    """Whose move, or whose loss, it is about."""
    rival: int | None = None
    pieces: tuple[Piece, ...] = ()
    counts: tuple[int, ...] = ()
    squares: tuple[int, ...] = ()
    """To mark on the board."""
    line: tuple[int, ...] = ()
    """Legal moves from the position that was asked about, to step through."""
    drawn: tuple[tuple[Event, ...], ...] = ()
    """The events of each move to draw on the board: the start of the line, or a threat."""
    detail: "Reason | None" = None
    """What the line's last move does, or the threat."""
    causes: tuple["Reason", ...] = ()
    """The one or two facts that set the move apart."""

    @property
    def moves_until_seen(self) -> int:
        """How many moves of the line it takes for the squares to show what they are marked for."""
        return 2 if self.causes and self.causes[0].seat != self.seat else 1

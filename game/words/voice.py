"""Who is spoken to, and so how players, pieces and directions are called."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engines.catalog import AnyGame
from game.engines.events import Piece
from game.engines.grid import STEPS, Grid
from game.words import _, language, later
from game.words.events import piece_name
from game.words.games import words_of

_WAYS = (
    *(later("up"), later("up and to the right"), later("to the right"), later("down and to the right")),
    *(later("down"), later("down and to the left"), later("to the left"), later("up and to the left")),
)
_REGIONS = (
    (later("at the bottom left"), later("at the bottom"), later("at the bottom right")),
    (later("on the left"), later("in the middle"), later("on the right")),
    (later("at the top left"), later("at the top"), later("at the top right")),
)


@dataclass(frozen=True)
class Voice:
    game: AnyGame
    names: Sequence[str]
    """For each seat."""
    reader: int | None = None
    """The seat that is "you". With None, everyone is called by name."""
    flipped: bool = False
    """Whether the board is shown turned half a circle."""
    mover: int | None = None
    """The seat whose move is the subject of the sentence, if one is."""

    def _is_the_opponent(self, seat: int) -> bool:
        return self.reader not in (None, seat) and self.game.seats == 2

    def player(self, seat: int) -> str:
        """English verbs would have to agree with it, so sentences give it only "can", "could" or a past tense."""
        return (
            _("you") if seat == self.reader else _("your opponent") if self._is_the_opponent(seat) else self.names[seat]
        )

    def whose(self, seat: int) -> str:
        # The Japanese for "your" is reflexive, so of somebody else's move it would be read as theirs.
        if seat == self.reader and (self.mover in (None, seat) or language() != "ja"):
            return _("your")
        return _("their") if self._is_the_opponent(seat) else _("{player}'s").format(player=self.player(seat))

    def kind(self, piece: Piece) -> str:
        return words_of(self.game.id).proper_name(self.game, piece) or _in_a_sentence(piece_name(piece.kind))

    def piece(self, piece: Piece) -> str:
        return _("{whose} {piece}").format(whose=self.whose(piece.seat), piece=self.kind(piece))

    def facing(self, way: int) -> str:
        return _(_WAYS[(way + 4) % 8 if self.flipped else way % 8])

    def way(self, origin: int, target: int) -> str:
        """Roughly, for two squares that are not in line."""
        return self.facing(STEPS.index(rough_way(self.game.grid, origin, target)))

    def region(self, square: int) -> str:
        grid = self.game.grid
        rank, file = divmod(grid.size - 1 - square if self.flipped else square, grid.files)
        return _(_REGIONS[_third(rank, grid.ranks)][_third(file, grid.files)])

    def sentence(self, text: str) -> str:
        """With a capital, unless it begins with a name, which stays as it was typed."""
        named = any(text.startswith((f"{name} ", f"{name}'")) for name in self.names)
        return text if named else text[:1].upper() + text[1:]


def rough_way(grid: Grid, origin: int, target: int) -> tuple[int, int]:
    """One step east and north, or back, or none."""
    east, north = target % grid.files - origin % grid.files, target // grid.files - origin // grid.files
    return max(-1, min(east, 1)), max(-1, min(north, 1))


def _in_a_sentence(name: str) -> str:
    """
    >>> _in_a_sentence("Single arrow"), _in_a_sentence("Command Wolf")
    ('single arrow', 'Command Wolf')
    """
    return name.lower() if name[1:].islower() else name


def _third(index: int, count: int) -> int:
    """
    >>> [_third(index, 5) for index in range(5)]
    [0, 0, 1, 2, 2]
    """
    return (6 * index + 3) // (2 * count)

"""Who plays: people, who are kept between runs, and computers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from random import Random

from game.core.ids import random_id
from game.words import _

PORTRAITS = (
    *("nano-lord", "tsuno-lord", "nano-paratrooper", "tsuno-guard", "nano-infantry"),
    *("tsuno-paratrooper", "nano-guard", "tsuno-infantry", "nano-spy", "tsuno-spy"),
)
COLOURS = ("orange", "blue", "cream", "magenta")
"""In the order of the theme's seat colours."""
LEVELS = range(1, 6)
STRENGTHS = tuple(tenths / 10 for tenths in range(10 * LEVELS[0], 10 * LEVELS[-1] + 1))
"""Those that an even match can have."""
USUAL_LEVEL = 2
PRACTISED_LEVEL = 3
MOST_SEATS = 4
LONGEST_NAME = 12


class Warnings(IntEnum):
    """When a person is warned of threats. The ledger holds these numbers."""

    WHILE_NEW = 0
    """Against the computer, until they have beaten `PRACTISED_LEVEL` at that game; or whenever the settings say."""
    ALWAYS = 1
    NEVER = 2


@dataclass(frozen=True)
class Aids:
    warnings: Warnings = Warnings.WHILE_NEW
    hints: bool = True
    free_undo: bool = False
    """Without the others' consent."""
    timed: bool = True
    """Whether the turn clock and the game clock apply."""


@dataclass(eq=False)
class Person:
    """The same person is the same object, so that a new name or portrait shows everywhere."""

    number: int
    """Gives a title, a face and a colour to someone who has chosen none. Like a name, it identifies nobody."""
    name: str = ""
    portrait: str = ""
    colour: str = ""
    aids: Aids = Aids()
    id: str = field(default_factory=random_id)

    def __post_init__(self) -> None:
        self.colour = self.colour if self.colour in COLOURS else COLOURS[(self.number - 1) % len(COLOURS)]

    @property
    def title(self) -> str:
        return self.name or _("Player {number}").format(number=self.number)

    @property
    def face(self) -> str:
        return self.portrait if self.portrait in PORTRAITS else PORTRAITS[(self.number - 1) % len(PORTRAITS)]


@dataclass(frozen=True)
class Computer:
    level: int
    number: int = 0
    """Tells several in one game apart, as a letter, since a number would read as a level. 0 for the only one."""
    name: str = ""
    portrait: str = ""
    stands_in_for: Person | None = None
    """Who resigned this seat, or has stepped out of it."""
    since: int = 0
    """How many turns had been played by then."""
    resigned: bool = False
    """Whether they resigned or ran out of time, and did not merely step out."""
    even: float = 0
    """For an even match: its strength, in tenths from `level` up towards the next. Otherwise 0."""

    def evened(self, strength: float) -> "Computer":
        return replace(self, level=int(strength), even=strength)

    @property
    def strength(self) -> float:
        return self.even or self.level

    def level_for(self, seed: int) -> int:
        """For one move. At 2.3, three moves in ten are level 3's."""
        plays_up = Random(f"level {seed}").random() < self.strength - self.level
        return self.level + 1 if plays_up else self.level

    @property
    def short_title(self) -> str:
        """For a place that shows the level beside it."""
        if self.stands_in_for:
            return _("Computer for {player}").format(player=self.stands_in_for.title)
        if self.name:
            return self.name
        return _("Computer {letter}").format(letter=chr(ord("A") + self.number - 1)) if self.number else _("Computer")

    @property
    def title(self) -> str:
        if self.even:
            return _("{computer} (even match)").format(computer=self.short_title)
        return _("{computer} (level {level})").format(computer=self.short_title, level=self.level)


Player = Person | Computer
EVEN_MATCH = Computer(1, even=1.0)
"""As it is chosen. It is given its strength when a game begins."""


def told_apart(players: Sequence[Player]) -> list[Player]:
    """The same players, with a letter for each computer if there are several. Those that have letters keep them."""
    numbers = {
        seat: player.number
        for seat, player in enumerate(players)
        if isinstance(player, Computer) and not player.stands_in_for
    }
    if len(numbers) == 1 or 0 in numbers.values() or len(set(numbers.values())) < len(numbers):
        numbers = {seat: number if len(numbers) > 1 else 0 for number, seat in enumerate(numbers, 1)}
    return [replace(player, number=numbers[seat]) if seat in numbers else player for seat, player in enumerate(players)]


def faces_of(players: Sequence[Player]) -> list[str]:
    """A computer with no portrait gets one that nobody else has, and keeps it when the seats turn."""

    def own(player: Player) -> str:
        if isinstance(player, Person):
            return player.face
        return player.stands_in_for.face if player.stands_in_for else player.portrait

    faces = [own(player) for player in players]
    spare = (face for face in (*PORTRAITS[1:], PORTRAITS[0]) if face not in faces)
    for seat in sorted(range(len(players)), key=lambda seat: players[seat].number):
        faces[seat] = faces[seat] if faces[seat] in PORTRAITS else next(spare)
    return faces


@dataclass(frozen=True)
class Nameplate:
    """How a seat's player is shown."""

    title: str
    """For sentences. A computer's says its level."""
    name: str
    """The title without the level, for a place that shows `level` beside it."""
    face: str
    level: float = 0
    """0 for a person. An even match's has tenths."""
    colour: int | None = None
    """A person's own, as an index of the theme's seat colours. A computer that minds their seat wears it too."""
    wins: int = 0
    is_character: bool = False
    """A rival with a name, whose face is its own in any seat."""

    def dressed(self, dress: Callable[[str, int], str], seat: int) -> "Nameplate":
        return self if self.is_character else replace(self, face=dress(self.face, seat))

    @property
    def is_person(self) -> bool:
        return not self.level


def nameplates(players: Sequence[Player]) -> list[Nameplate]:
    def plate(player: Player, face: str) -> Nameplate:
        if isinstance(player, Person):
            return Nameplate(player.title, player.title, face, colour=COLOURS.index(player.colour))
        colour = COLOURS.index(player.stands_in_for.colour) if player.stands_in_for else None
        return Nameplate(
            player.title, player.short_title, face, player.strength, colour, is_character=bool(player.name)
        )

    return list(map(plate, players, faces_of(players)))

"""Who is here this evening, the pad in each one's hands, and the running score. Only the party knows any of that."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, Protocol, TypeVar

from game.core.people import MOST_SEATS, Person, Player
from game.core.score import Score


class Controls(Protocol):
    """A pad, or the mouse, the touch screen or the keyboard."""

    @property
    def is_pad(self) -> bool: ...

    @property
    def connected(self) -> bool: ...


D = TypeVar("D", bound=Controls)


class Party(Generic[D]):
    def __init__(self) -> None:
        self._present: list[Person] = []
        self._gathered = False
        self._away: set[Person] = set()
        self._pads: dict[Person, D] = {}
        self.score = Score()
        self.taught: set[tuple[Person, str]] = set()
        """Who has been shown how to play which game, this evening."""
        self.playing_level: set[frozenset[Person]] = set()
        """The pairs who have turned down a head start."""

    # Who is here

    @property
    def present(self) -> list[Person]:
        """Those who stay together from game to game. Nobody, until a set-up has seated some."""
        return list(self._present)

    @property
    def gathered(self) -> bool:
        """Whether they came through the lobby. Then nobody is dropped for want of a seat: they wait in order."""
        return self._gathered

    @property
    def away(self) -> frozenset[Person]:
        """Those who have stepped out. The computer minds their seats in each new game too."""
        return frozenset(self._away)

    @property
    def at_hand(self) -> list[Person]:
        """Those of a gathered party who have not stepped out."""
        return [person for person in self._present if person not in self._away] if self._gathered else []

    def waiting(self, seated: Sequence[Player]) -> list[Person]:
        return [person for person in self._present if person not in seated]

    # Who holds what

    @property
    def pad_holders(self) -> list[Person]:
        return [person for person, pad in self._pads.items() if pad.connected]

    def pad_of(self, player: Player | None) -> D | None:
        return self._pads.get(player) if isinstance(player, Person) else None

    def holder_of(self, device: D) -> Person | None:
        return next((person for person, held in self._pads.items() if held is device), None)

    def person_for(self, device: D, candidates: Iterable[Person]) -> Person | None:
        """Who is pressing it: its holder, or else the first of these people who has no pad."""
        return self.holder_of(device) or next((person for person in candidates if person not in self._pads), None)

    def has_lost_pad(self, player: Player) -> bool:
        pad = self.pad_of(player)
        return pad is not None and not pad.connected

    def needs_pad(self, person: Person) -> bool:
        return person not in self.pad_holders

    def may_use(self, player: Player | None, device: D) -> bool:
        """The mouse and the keyboard are everybody's, and a person with no pad of their own may borrow any."""
        if not isinstance(player, Person):
            return False
        return not device.is_pad or self.pad_of(player) is device or self.needs_pad(player)

    # Coming and going

    def join(self, person: Person, device: D | None) -> None:
        """They are here, with that pad, which is then nobody else's. With any other device, they share."""
        self._away.discard(person)
        self._pads = {other: held for other, held in self._pads.items() if held is not device and other is not person}
        if device and device.is_pad:
            self._pads[person] = device

    def drop_pad(self, person: Person) -> None:
        self._pads.pop(person, None)

    def step_out(self, person: Person) -> None:
        """Until they `join` again. Their pad stays theirs."""
        self._away.add(person)

    def leave(self, person: Person) -> None:
        self.join(person, None)
        self._present = self.waiting([person])
        self._gathered = self._gathered and bool(self._present)

    def hand_over(self, former: Player, person: Person) -> None:
        """Whoever holds a pad says that they are somebody else, who keeps any pad of their own."""
        if pad := self.pad_of(person) or self.pad_of(former):
            self.join(person, pad)

    def line_up(self, people: Sequence[Person]) -> None:
        """These are the people here, in the order of their seats and then of the queue."""
        self._present = list(people)

    def gather(self, people: Sequence[Person], pads: Mapping[Person, D | None] | None = None) -> None:
        """They stay together from now on. Given `pads`, these are the only ones held; a shared pad is the first's."""
        self.line_up(people[:MOST_SEATS])
        self._gathered = True
        if pads is not None:
            away = self._away.intersection(people)
            self._pads = {}
            for person in reversed(people):
                self.join(person, pads[person])
            self._away = away

    def break_up(self, staying: Person) -> None:
        """One person goes on alone."""
        self.line_up([staying])
        self._gathered = False

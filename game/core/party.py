"""Who is here this evening, the pad in each one's hands, and the running score."""

from collections.abc import Sequence

from game.core.people import MOST_SEATS, Person, Player
from game.core.score import Score
from game.shell.intents import Device


class Party:
    def __init__(self) -> None:
        self.present: list[Person] = []
        """Those who stay together from game to game. Nobody, until a set-up has seated some."""
        self.gathered = False
        """Whether they came through the lobby. Then nobody is dropped for want of a seat: they wait in this order."""
        self.score = Score()
        self.away: set[Person] = set()
        """Those who have stepped out. The computer minds their seats in each new game too."""
        self._pads: dict[Person, Device] = {}

    def gather(self, people: Sequence[Person]) -> None:
        self.present, self.gathered = list(people[:MOST_SEATS]), True

    def note_away(self, person: Person, away: bool) -> None:
        (self.away.add if away else self.away.discard)(person)

    def waiting(self, seated: Sequence[Player]) -> list[Person]:
        return [person for person in self.present if person not in seated]

    def send_to_the_back(self, person: Person) -> None:
        self.present = [*self.waiting([person]), person]

    @property
    def pad_holders(self) -> list[Person]:
        return [person for person, pad in self._pads.items() if pad.connected]

    def pad_of(self, player: Player | None) -> Device | None:
        return self._pads.get(player) if isinstance(player, Person) else None

    def holder_of(self, pad: Device) -> Person | None:
        return next((person for person, held in self._pads.items() if held is pad), None)

    def give_pad(self, pad: Device | None, person: Person) -> None:
        self._pads = {other: held for other, held in self._pads.items() if held is not pad and other is not person}
        if pad:
            self._pads[person] = pad

    def has_lost_pad(self, player: Player) -> bool:
        pad = self.pad_of(player)
        return pad is not None and not pad.connected

    def needs_pad(self, person: Person) -> bool:
        return person not in self.pad_holders

    def may_use(self, player: Player | None, device: Device) -> bool:
        """The mouse and the keyboard are everybody's, and a person with no pad of their own may borrow any."""
        pad = self.pad_of(player)
        return isinstance(player, Person) and (not device.is_pad or pad is device or not (pad and pad.connected))

"""The lobby's cards: who has come, whose card is whose, and whether all are ready."""

from dataclasses import dataclass
from itertools import count

from game.core.party import Party
from game.core.people import COLOURS, MOST_SEATS, PORTRAITS, Person
from game.shell.intents import Device
from game.storage.ledger.household import Household


@dataclass(eq=False)
class LobbyCard:
    person: Person
    pad: Device | None
    """What may change it. The mouse, the touch screen and the keyboard share the cards that have none."""
    colour: str = ""
    chosen_at: int = 0
    """Of two who want one colour, it belongs to the one who chose it first."""
    ready: bool = False

    def obeys(self, device: Device) -> bool:
        return self.pad is (device if device.is_pad else None)


class Gathering:
    """Nothing reaches the party until `settle`."""

    def __init__(self, party: Party[Device], household: Household) -> None:
        self._party = party
        self._household = household
        self._ticks = count(1)
        self.places: list[LobbyCard | None] = [None] * MOST_SEATS
        for place, person in enumerate(party.present[:MOST_SEATS] if party.gathered else ()):
            if not party.has_lost_pad(person):
                self._deal(place, person, party.pad_of(person)).ready = True

    @property
    def cards(self) -> list[LobbyCard]:
        return [card for card in self.places if card]

    @property
    def all_ready(self) -> bool:
        return bool(self.cards) and all(card.ready for card in self.cards)

    def card_of(self, device: Device) -> LobbyCard | None:
        """A device that is passed round works on the last of its cards that is not yet ready."""
        own = [card for card in reversed(self.cards) if card.obeys(device)]
        return min(own, key=lambda card: card.ready, default=None)

    def _others(self, card: LobbyCard | None) -> list[LobbyCard]:
        return [other for other in self.cards if other is not card]

    # Coming and going

    def join(self, device: Device, place: int | None = None) -> LobbyCard | None:
        """None if there is no room."""
        if None not in self.places:
            return None
        free = self.people_for(None)
        members = self._party.present if self._party.gathered else []
        likely = (self._party.holder_of(device), *members, self._household.playing, *free)
        person = next(person for person in likely if person and person in free)
        return self._deal(
            self.places.index(None) if place is None else place, person, device if device.is_pad else None
        )

    def _deal(self, place: int, person: Person, pad: Device | None) -> LobbyCard:
        card = self.places[place] = LobbyCard(person, pad)
        self.become(card, person)
        return card

    def leave(self, card: LobbyCard) -> None:
        self.places[self.places.index(card)] = None

    def drop_lost_pads(self) -> None:
        for card in self.cards:
            if card.pad and not card.pad.connected:
                self.leave(card)

    # A card's choices

    def is_guest(self, person: Person) -> bool:
        return person is not self._household.playing and person not in self._household.known

    def people_for(self, card: LobbyCard | None) -> list[Person]:
        """Everyone known who is on no other card, and one guest."""
        taken = [other.person for other in self._others(card)]
        known = [self._household.playing, *self._household.known]
        guest = (
            card.person
            if card and self.is_guest(card.person)
            else self._household.newcomer([*known, *taken, *self._party.present])
        )
        return sorted({*known, *self._party.present, guest}.difference(taken), key=lambda person: person.number)

    def portraits_for(self, card: LobbyCard) -> list[str]:
        taken = {other.person.face for other in self._others(card)} - {card.person.face}
        return [portrait for portrait in PORTRAITS if portrait not in taken]

    def become(self, card: LobbyCard, person: Person) -> None:
        """In their own colour, unless somebody here has it."""
        taken = {other.colour for other in self._others(card)}
        card.person = person
        self.choose_colour(card, next(colour for colour in (person.colour, *COLOURS) if colour not in taken))

    def choose_colour(self, card: LobbyCard, colour: str) -> None:
        """It may be another's, so that two can swap."""
        card.colour = colour
        card.chosen_at = next(self._ticks)

    def lacks_colour(self, card: LobbyCard) -> bool:
        return any(other.colour == card.colour and other.chosen_at < card.chosen_at for other in self._others(card))

    def settle(self) -> None:
        """A pad stays with the first of its cards, and the others borrow it."""
        people = [card.person for card in self.cards]
        for card in self.cards:
            card.person.colour = card.colour
        self._party.gather(people, {card.person: card.pad for card in self.cards})
        self._household.keep(*(person for person in people if not self.is_guest(person)))

"""Who sits where in set-up, and pads joining and leaving."""

from dataclasses import replace

from game.core.party import Party
from game.core.people import EVEN_MATCH, LEVELS, MOST_SEATS, USUAL_LEVEL, Computer, Person, Player, told_apart
from game.shell.intents import Device
from game.storage.errors import StorageError
from game.storage.ledger.progress import EVEN_LEVEL
from game.storage.seats import Seat, read_seat, seat_of
from game.storage.store import Store


def _level_of(kind: str) -> int:
    try:
        return _level_in(read_seat(kind))
    except StorageError:
        return USUAL_LEVEL


def _level_in(seat: Seat) -> int:
    return EVEN_LEVEL if seat.even else seat.level


def _computer_at(level: int) -> Computer:
    return EVEN_MATCH if level == EVEN_LEVEL else Computer(level if level in LEVELS else USUAL_LEVEL)


class Lineup:
    """There are always four chairs. The game takes the first `seats` of them, and people in the others are waiting."""

    def __init__(self, party: Party[Device], store: Store, game_id: str, seats: int) -> None:
        self._party = party
        self._household = store.household
        self._settings = store.settings
        self._game_id = game_id
        self._store = store
        self.seats = seats
        self._first = 0
        self._places_given_up = 0
        remembered = [*map(_level_of, store.settings.seats.get(game_id, ["human"])), *[USUAL_LEVEL] * MOST_SEATS]
        levels = remembered[:MOST_SEATS]
        self._seat_in_order(party.present or self._household.first_few(levels[:seats].count(0)), levels)
        self._own_level: int | None = None
        self._suit_the_lone_person()

    def _seat_in_order(self, people: list[Person], levels: list[int]) -> None:
        """People take the seats whose level is 0, then the other seats, and then wait."""
        self._chairs: list[Player] = [_computer_at(level) for level in levels]
        order = sorted(range(MOST_SEATS), key=lambda chair: (chair >= self.seats, bool(levels[chair])))
        for chair, person in zip(sorted(order[: len(people)]), people, strict=False):
            self._chairs[chair] = person
        self._present = list(self._party.present)

    def follow_the_party(self) -> None:
        """In play the queue may have moved on, or somebody may have dropped in."""
        if self._party.present != self._present:
            self._seat_in_order(self._party.present, [_level_in(seat_of(player)) for player in self._chairs])

    def _tell_the_party(self) -> None:
        self._party.line_up(self.people + self.waiting)
        self._present = list(self._party.present)

    def _lone_persons_level(self) -> int | None:
        if len(self.people) != 1:
            return None
        return self._store.progress_of(self.people[0]).levels.get(self._game_id, 1)

    def _suit_the_lone_person(self) -> None:
        """Computers play at that person's level, unless one already does."""
        level = self._own_level = self._lone_persons_level()
        if level and level not in [_level_in(seat_of(player)) for player in self._chairs[: self.seats]]:
            self._chairs = [player if isinstance(player, Person) else _computer_at(level) for player in self._chairs]

    def follow_the_rematches(self) -> None:
        """A game's result may have offered another level."""
        if self._lone_persons_level() != self._own_level:
            self._suit_the_lone_person()

    def rotate(self) -> None:
        """Among people, the first move goes round from game to game."""
        self._first = self._party.score.games_played if len(self.people) > 1 else 0

    def _chair(self, seat: int) -> int:
        return (self._first + seat) % self.seats

    @property
    def seating(self) -> list[Player]:
        players = told_apart(self._chairs[: self.seats])
        return [players[self._chair(seat)] for seat in range(self.seats)]

    @property
    def people(self) -> list[Person]:
        """Those who have a seat, whoever moves first."""
        return [player for player in self._chairs[: self.seats] if isinstance(player, Person)]

    @property
    def waiting(self) -> list[Person]:
        """People with no seat in this game. One who has no pad does not wait while a computer has a seat."""
        if self._party.gathered:
            return self._party.waiting(self.people)
        full = len(self.people) == self.seats
        others = self._chairs[self.seats :]
        return [player for player in others if isinstance(player, Person) and (full or self._party.pad_of(player))]

    def choices(self, seat: int) -> list[Player]:
        """Everyone known who has no other seat, one newcomer, and the computer at each level and as an even match."""
        player = self.seating[seat]
        others = [person for person in self.people if person is not player]
        known = {self._household.playing, *self._household.known, *self._party.pad_holders, *self.waiting}
        people = {*known, self._household.first_besides([*known, *others])}
        people |= {player} if isinstance(player, Person) else set()
        people = set(self._party.present) if self._party.gathered else people
        computer = player if isinstance(player, Computer) else Computer(USUAL_LEVEL)
        return [
            *sorted(people.difference(others), key=lambda person: person.number),
            *(replace(_computer_at(level), number=computer.number) for level in (*LEVELS, EVEN_LEVEL)),
        ]

    def put(self, seat: int, player: Player) -> None:
        """Someone who says that they are another person keeps the pad in their hands."""
        former = self._chairs[self._chair(seat)]
        if isinstance(player, Person) and not self._party.gathered:
            self._party.hand_over(former, player)
        self._seat(self._chair(seat), player)
        if isinstance(player, Person):
            self._suit_the_lone_person()

    def _seat(self, chair: int, player: Player) -> None:
        if isinstance(player, Person) and player in self._chairs:
            self._chairs[self._chairs.index(player)] = self._chairs[chair]
        self._chairs[chair] = replace(player, number=0) if isinstance(player, Computer) else player
        self._tell_the_party()

    # Pads

    def has_room_for(self, pad: Device) -> bool:
        """Whether it can join without anyone giving way."""
        padless = not self._party.holder_of(pad) and not all(map(self._party.pad_of, self.people))
        return padless or len(self.people) < self.seats

    def join(self, pad: Device) -> Person | None:
        """Seats a pad's holder. Where people fill every seat they give way in turn, and that person is returned."""
        party = self._party
        present = self.people + self.waiting if party.gathered else self.people
        person = party.person_for(pad, present) or self._household.first_besides([*self.people, *party.pad_holders])
        party.join(person, pad)
        if person in self.people:
            self._seat(self._chairs.index(person), person)
            return None
        computers = [chair for chair in range(self.seats) if isinstance(self._chairs[chair], Computer)]
        if computers:
            self._seat(computers[0], person)
            return None
        self._places_given_up += 1
        chair = -self._places_given_up % self.seats
        former = self.people[chair]
        free = [spare for spare in range(self.seats, MOST_SEATS) if isinstance(self._chairs[spare], Computer)]
        if person not in self._chairs and free:
            self._chairs[free[0]] = person
        self._seat(chair, person)
        return former

    def leave(self, person: Person) -> None:
        """Their pad stays theirs, so that they come back as themselves."""
        self._seat(self._chairs.index(person), Computer(USUAL_LEVEL))

    def drop_lost_pads(self) -> list[Person]:
        """Returns those whose seat has gone to the computer. The last one with a pad stays."""
        gone = []
        for person in [player for player in self._chairs if isinstance(player, Person)]:
            if self._party.has_lost_pad(person):
                self._party.drop_pad(person)
                if any(map(self._party.pad_of, self.people)):
                    gone += [person] if person in self.people else []
                    self.leave(person)
        return gone

    def remember(self) -> None:
        """For this game's next set-up, and for the evening's next game."""
        self._settings.seats[self._game_id] = [
            "even" if seat.even else seat.kind for seat in map(seat_of, self._chairs)
        ]
        self._tell_the_party()
        if len(self.people) == 1:
            self._household.playing = self.people[0]
            self._own_level = min(_level_in(seat) for seat in map(seat_of, self.seating) if seat.level)
            self._store.progress_of(self.people[0]).set_level(self._game_id, self._own_level)
        # The lobby has kept a party's people, apart from its guests.
        self._household.keep(*(() if self._party.gathered else self.people))

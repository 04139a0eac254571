"""The people who play here."""

from collections.abc import Sequence
from dataclasses import astuple
from functools import partial
from itertools import count
from sqlite3 import Connection
from typing import Any, Literal

from game.core.people import Aids, Computer, Person, Player, Warnings
from game.storage.ledger.ledger import Ledger
from game.storage.seats import HIGHEST_NUMBER, Seat, clean_name, players_of

Status = Literal["member", "guest", "deleted"]
_CHOSEN = ("name", "portrait", "colour", "warnings", "hints", "free_undo", "timed")
_OWN_TABLES = ("finished", "offered_lessons", "usual_levels", "puzzle_marks", "puzzle_ratings", "dailies", "mistakes")
"""What is about one person alone, and goes when they do."""


def choices_of(person: Person) -> dict[str, Any]:
    return dict(zip(_CHOSEN, (person.name, person.portrait, person.colour, *astuple(person.aids)), strict=True))


def add_person(db: Connection, person_id: str, number: int, choices: Sequence[object], status: Status) -> None:
    """Somebody who is there already stays as they are, unless a guest becomes a member."""
    taken = {
        each for (each,) in db.execute("SELECT number FROM people WHERE status != 'guest' AND id != ?", [person_id])
    }
    if status != "guest" and number in taken:
        number = next((each for each in range(1, HIGHEST_NUMBER) if each not in taken), HIGHEST_NUMBER)
    db.execute(
        """INSERT INTO people VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
        SET status = 'member', number = excluded.number WHERE status = 'guest' AND excluded.status = 'member'""",
        (person_id, number, *choices, status),
    )


def _delete(person_id: str, db: Connection) -> None:
    db.execute("UPDATE people SET status = 'deleted' WHERE id = ?", [person_id])
    for table in (*_OWN_TABLES, "medals", "ladders", "best_runs"):
        db.execute(f"DELETE FROM {table} WHERE person = ?", [person_id])


class Household:
    """The same person is always the same object. Somebody new is in the ledger only once there is something to keep."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self._people: dict[str, Person] = {}
        self._as_stored: dict[str, dict[str, Any]] = {}
        """What each had chosen, when the ledger last said."""
        self._status: dict[str, Status] = {}
        self._spare: list[Person] = []
        """Newcomers who have been offered a seat, and have not played."""
        self._read()
        self.playing = self._last_playing()
        """Whose lessons, puzzles, ladder and medals are shown."""
        ledger.when_replaced = self._follow_the_ledger

    def _read(self) -> None:
        for person_id, number, *values, status in self.ledger.rows("SELECT * FROM people"):
            person = self._people.setdefault(person_id, Person(number, id=person_id))
            stored = dict(zip(_CHOSEN, values, strict=True))
            person.number = number
            self._status[person_id] = status
            if stored != self._as_stored.get(person_id):
                name, person.portrait, colour, *aids = values
                person.name = clean_name(name)
                person.colour = Person(number, colour=colour).colour
                person.aids = Aids(Warnings(aids[0]), *map(bool, aids[1:]))
                self._as_stored[person_id] = stored

    def _last_playing(self) -> Person:
        last = self.person(self.ledger.value("SELECT playing FROM household"))
        return last if last and last in self.known else next(iter(self.known), self.first_besides([]))

    def _follow_the_ledger(self) -> None:
        self._read()
        if self.known and (self.playing.id not in self._status or self.is_deleted(self.playing)):
            self.playing = self._last_playing()

    # Who there is

    def person(self, person_id: str | None) -> Person | None:
        """Guests and the deleted too."""
        return self._people.get(person_id or "")

    def _with_status(self, *wanted: Status) -> list[Person]:
        people = (self._people[each] for each, status in self._status.items() if status in wanted)
        return sorted(people, key=lambda person: person.number)

    @property
    def known(self) -> list[Person]:
        """The members, in order of number."""
        return self._with_status("member")

    @property
    def everyone(self) -> list[Person]:
        """The known, and the one who is playing, who may not have been kept yet."""
        return sorted({self.playing, *self.known}, key=lambda person: person.number)

    def is_deleted(self, person: Person) -> bool:
        return self._status.get(person.id) == "deleted"

    def lives_here(self, player: Player) -> bool:
        """A name in somebody else's record does not."""
        return isinstance(player, Person) and self.person(player.id) is player and not self.is_deleted(player)

    def newcomer(self, others: Sequence[Player]) -> Person:
        """Somebody with no past, and a number that no member and none of the others has."""
        present = [other for other in others if isinstance(other, Person)]
        taken = {person.number for person in (*self._with_status("member", "deleted"), *present)}
        number = next(number for number in count(1) if number not in taken)
        self._spare = [person for person in self._spare if person.id not in self._status]
        if not any(person.number == number for person in self._spare):
            self._spare.append(Person(number))
            self._people[self._spare[-1].id] = self._spare[-1]
        return next(person for person in self._spare if person.number == number)

    def first_besides(self, others: Sequence[Player]) -> Person:
        """A member if there is one left, and otherwise a newcomer."""
        return next((person for person in self.known if person not in others), None) or self.newcomer(others)

    def first_few(self, count: int) -> list[Person]:
        """Who sits down when nobody has said: the one who is playing, and then the others by number."""
        people = [self.playing]
        while len(people) < count:
            people.append(self.first_besides(people))
        return people[:count]

    def players_of(self, seats: Sequence[Seat]) -> list[Player]:
        """A record's players. Only an id makes one of them somebody from here."""
        found = {index: self.person(seat.person) for index, seat in enumerate(seats) if not seat.level}
        return players_of(seats, {index: person for index, person in found.items() if person})

    def seated(self, seats: Sequence[Seat]) -> list[Player]:
        """The same, for playing on: people from here take the places of any strangers."""
        found = {index: self.person(seat.person) for index, seat in enumerate(seats) if not seat.level}
        people = {index: person for index, person in found.items() if person}
        for index in sorted(found.keys() - people.keys()):
            taken = list(people.values())
            people[index] = self.playing if self.playing not in taken else self.first_besides(taken)
        return players_of(seats, people)

    # Changes

    def _add(self, person: Person, status: Status) -> None:
        choices = choices_of(person)
        if person.id not in self._status or (self._status[person.id], status) == ("guest", "member"):
            add = partial(add_person, person_id=person.id, number=person.number, choices=[*choices.values()])
            self.ledger.change(partial(add, status=status))
            self._as_stored.setdefault(person.id, choices)
            self._read()
        # Only what was changed here is written, so that another running copy's changes stand.
        for column, value in choices.items():
            if value != self._as_stored[person.id][column]:
                self.ledger.execute(f"UPDATE people SET {column} = ? WHERE id = ?", value, person.id)
        self._as_stored[person.id] = choices

    def keep(self, *people: Person) -> None:
        """Makes members of these people, as they now are, and stores who is playing."""
        for person in filter(self.lives_here, (self.playing, *people)):
            self._add(person, "member")
        if self.lives_here(self.playing) and self.ledger.value("SELECT playing FROM household") != self.playing.id:
            self.ledger.execute("UPDATE household SET playing = ?", self.playing.id)

    def enrol(self, *players: Player) -> None:
        """Before a fact about them is stored. Anyone but a member or the one who is playing is a guest."""
        for player in players:
            person = player.stands_in_for if isinstance(player, Computer) else player
            if person and self.lives_here(person):
                self._add(person, "member" if person is self.playing else "guest")

    def delete(self, person: Person) -> None:
        """Their games stay, under the name that they last had."""
        self.enrol(person)
        self.ledger.change(partial(_delete, person.id))
        self._read()
        if person is self.playing:
            self.playing = self._last_playing()

"""The people who play here, and what each has achieved."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from functools import partial
from itertools import count

from game.people import MOST_SEATS, Aids, Person, Player
from game.storage.folder import DataFolder
from game.storage.kept import KeptFile, both_count, ours_wins
from game.storage.seats import MOST_IDS, Seat, clean_name, players_of
from game.storage.settings import Progress
from game.storage.tables import plain

FIRST_ID = 1


@dataclass
class _Register:
    playing: int = field(default=FIRST_ID, metadata={"values": range(FIRST_ID, MOST_IDS + 1)})
    people: dict[str, dict[str, str]] = field(default_factory=dict)
    """By id: a name, a portrait, a colour and each aid; who they were in format 1; whether they are deleted."""


def _aids_of(entry: dict[str, str]) -> Aids:
    given = {aid: plain(entry.get(aid, "")) for aid in asdict(Aids())}
    return Aids(**{aid: value == "on" for aid, value in given.items() if value in ("on", "off")})


def _progress_name(person: Person) -> str:
    return "progress.toml" if person.id == FIRST_ID else f"progress-{person.id}.toml"


class Household:
    """With no folder, nobody is kept. Anyone can be asked for by id, so a newcomer never has to be made."""

    def __init__(self, folder: DataFolder | None) -> None:
        self._folder = folder
        self._file = KeptFile(folder, "people.toml", _Register, ours_wins, version=2) if folder else None
        self._register = self._file.load() if self._file else _Register()
        self._people: dict[int, Person] = {}
        self._progress: dict[Person, tuple[Progress, KeptFile[Progress] | None]] = {}
        self.playing = self.person(self._register.playing)
        """Whose lessons, puzzles, ladder and medals are shown."""
        self._pass_on_playing()
        self.progress_of(self.playing)  # Trouble with the file is told at the start.

    def person(self, number: int) -> Person:
        if number not in self._people:
            entry = self._register.people.get(str(number), {})
            name, portrait, colour = (entry.get(key, "") for key in ("name", "portrait", "colour"))
            self._people[number] = Person(number, clean_name(name), portrait, colour, _aids_of(entry))
        return self._people[number]

    @property
    def known(self) -> list[Person]:
        """Everyone who has been kept, in order of id."""
        return [self.person(number) for number in self._kept_ids() if not self.is_deleted(number)]

    def _kept_ids(self) -> list[int]:
        return [number for number in range(1, MOST_IDS + 1) if str(number) in self._register.people]

    @property
    def everyone(self) -> list[Person]:
        """The known, and the one who is playing, who may not have been kept yet."""
        return sorted({self.playing, *self.known}, key=lambda person: person.id)

    def is_deleted(self, number: int) -> bool:
        return plain(self._register.people.get(str(number), {}).get("deleted", "")) == "on"

    def first_besides(self, others: Sequence[Player]) -> Person:
        people = (self.person(number) for number in count(FIRST_ID) if not self.is_deleted(number))
        return next(person for person in people if person not in others)

    def first_few(self, count: int) -> list[Person]:
        """Who sits down when nobody has said: the one who is playing, and then the others by id."""
        people = [self.playing]
        while len(people) < count:
            people.append(self.first_besides(people))
        return people[:count]

    def lives_here(self, player: Player) -> bool:
        """A name in somebody else's record does not."""
        return self._people.get(player.id) is player and not self.is_deleted(player.id)

    def keep(self, *people: Person) -> None:
        """Stores these people as they now are, and who is playing."""
        for person in filter(self.lives_here, people):
            entry = self._register.people.setdefault(str(person.id), {})
            entry |= {"name": person.name, "portrait": person.portrait, "colour": person.colour}
            entry |= {aid: "on" if given else "off" for aid, given in asdict(person.aids).items()}
        self._register.playing = self.playing.id
        if self._file:
            self._file.save(self._register)

    def delete(self, person: Person) -> None:
        """Their games stay. So does their id, so that no newcomer is given those games."""
        entry = self._register.people.get(str(person.id), {})
        former = {key: value for key, value in entry.items() if key in ("former-name", "former-portrait")}
        self._register.people[str(person.id)] = {**former, "deleted": "on"}
        self._progress.pop(person, None)
        self._pass_on_playing()
        self.keep()
        if self._folder:
            self._folder.writer.submit(partial(self._folder.remove, self._folder.home / _progress_name(person)))

    def _pass_on_playing(self) -> None:
        if self.is_deleted(self.playing.id):
            self.playing = next(iter(self.known), self.first_besides([]))

    def adopt(self, names: Sequence[str], portraits: Sequence[str]) -> bool:
        """Makes people of the lists that settings may hold. True once they are safely stored."""
        people = [self.person(number) for number in range(1, min(max(len(names), len(portraits)), MOST_IDS) + 1)]
        for person, name in zip(people, names, strict=False):
            person.name = clean_name(name) or person.name
        for person, portrait in zip(people, portraits, strict=False):
            person.portrait = portrait or person.portrait
        people = [person for person in people if person.name or person.portrait]
        for person in people:
            entry = self._register.people.setdefault(str(person.id), {})
            entry |= {"former-name": person.name, "former-portrait": person.portrait}
        self.keep(*people)
        return self._file is None or self._file.load() == self._register

    def ids_in(self, seats: Sequence[Seat]) -> list[int]:
        """Of the people in a game that was stored here, the deleted too. 0 is a computer, or a name that nobody has."""
        ids = [0 if seat.level else seat.id for seat in seats]
        # Format 1 has no ids. It tells unnamed people apart only by their portraits.
        unknown = [number for number, seat in enumerate(seats) if not (seat.level or seat.id)]
        candidates = list(self._guises()) if unknown else []
        for by_portrait in (True, False):
            for number in unknown:
                for person in candidates:
                    seat = seats[number]
                    alike = person.name == seat.name and (person.face == seat.portrait or not by_portrait)
                    if alike and not ids[number] and person.id not in ids:
                        ids[number] = person.id
            # Somebody who played alone before giving a name is the first person, who has format 1's progress too.
            alone = [number for number, seat in enumerate(seats) if not seat.level]
            if len(alone) == 1 and not any(ids) and not seats[alone[0]].name:
                ids[alone[0]] = FIRST_ID
        return ids

    def _guises(self) -> Iterator[Person]:
        """Format 1's four players as they were then, so that a new name loses no game; and everyone as they are."""
        for number in range(FIRST_ID, MOST_SEATS + 1):
            entry = self._register.people.get(str(number), {})
            yield Person(number, clean_name(entry.get("former-name", "")), entry.get("former-portrait", ""))
        yield from (*self.known, *filter(self.lives_here, map(self.person, range(FIRST_ID, MOST_SEATS + 1))))

    def players_of(self, seats: Sequence[Seat]) -> list[Player]:
        """The players of a game that was stored here. Anyone who does not live here is a visitor."""
        ids = enumerate(self.ids_in(seats))
        return players_of(seats, {seat: self.person(each) for seat, each in ids if each and not self.is_deleted(each)})

    def progress_of(self, person: Person) -> Progress:
        if person not in self._progress:
            folder = self._folder if self.lives_here(person) else None
            file = KeptFile(folder, _progress_name(person), Progress, both_count) if folder else None
            self._progress[person] = (file.load() if file else Progress(), file)
        return self._progress[person][0]

    def save_progress(self, person: Person) -> None:
        progress = self.progress_of(person)
        if file := self._progress[person][1]:
            file.save(progress)

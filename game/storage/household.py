"""The people who play here, and what each has achieved."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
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
    """By id: a name, a portrait, a colour and each aid."""


def _aids_of(entry: dict[str, str]) -> Aids:
    given = {aid: plain(entry.get(aid, "")) for aid in asdict(Aids())}
    return Aids(**{aid: value == "on" for aid, value in given.items() if value in ("on", "off")})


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
        return [self.person(number) for number in range(1, MOST_IDS + 1) if str(number) in self._register.people]

    def first_besides(self, others: Sequence[Player]) -> Person:
        return next(person for person in map(self.person, count(FIRST_ID)) if person not in others)

    def first_few(self, count: int) -> list[Person]:
        """Who sits down when nobody has said: the one who is playing, and then the others by id."""
        people = [self.playing]
        while len(people) < count:
            people.append(self.first_besides(people))
        return people[:count]

    def lives_here(self, player: Player) -> bool:
        """A name in somebody else's record does not."""
        return self._people.get(player.id) is player

    def keep(self, *people: Person) -> None:
        """Stores these people as they now are, and who is playing."""
        for person in filter(self.lives_here, people):
            entry = self._register.people.setdefault(str(person.id), {})
            entry |= {"name": person.name, "portrait": person.portrait, "colour": person.colour}
            entry |= {aid: "on" if given else "off" for aid, given in asdict(person.aids).items()}
        self._register.playing = self.playing.id
        if self._file:
            self._file.save(self._register)

    def adopt(self, names: Sequence[str], portraits: Sequence[str]) -> bool:
        """Makes people of the lists that settings may hold. True once they are safely stored."""
        people = [self.person(number) for number in range(1, min(max(len(names), len(portraits)), MOST_IDS) + 1)]
        for person, name in zip(people, names, strict=False):
            person.name = clean_name(name) or person.name
        for person, portrait in zip(people, portraits, strict=False):
            person.portrait = portrait or person.portrait
        self.keep(*(person for person in people if person.name or person.portrait))
        return self._file is None or self._file.load() == self._register

    def players_of(self, seats: Sequence[Seat]) -> list[Player]:
        """The players of a game that was stored here. A name that nobody here has is a visitor's."""
        people = {number: seat for number, seat in enumerate(seats) if not seat.level}
        found = {number: self.person(seat.id) for number, seat in people.items() if seat.id}
        # Format 1 has no ids. It tells unnamed people apart only by their portraits.
        candidates = [*self.known, *map(self.person, range(1, MOST_SEATS + 1))]
        for by_portrait in (True, False):
            for number, seat in people.items():
                for person in candidates:
                    alike = person.name == seat.name and (person.face == seat.portrait or not by_portrait)
                    if alike and person not in found.values():
                        found.setdefault(number, person)
        return players_of(seats, found)

    def progress_of(self, person: Person) -> Progress:
        if person not in self._progress:
            name = "progress.toml" if person.id == FIRST_ID else f"progress-{person.id}.toml"
            folder = self._folder if self.lives_here(person) else None
            file = KeptFile(folder, name, Progress, both_count) if folder else None
            self._progress[person] = (file.load() if file else Progress(), file)
        return self._progress[person][0]

    def save_progress(self, person: Person) -> None:
        progress = self.progress_of(person)
        if file := self._progress[person][1]:
            file.save(progress)

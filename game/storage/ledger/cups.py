"""Cups: who entered, the programme, and the placings of each match. Points follow from the placings."""

from collections.abc import Mapping, Sequence
from functools import partial
from sqlite3 import Connection

from game.core.cup import Cup, Round
from game.core.people import USUAL_LEVEL, Computer, Person, Player, faces_of
from game.storage.ledger.household import Household
from game.storage.ledger.under_way import bring_to_the_front, recency

EntrantRow = tuple[str | None, int, str, float]
"""A person's id, or else a computer's level, portrait and even strength."""


def _numbers(text: str) -> list[int]:
    return [int(word) for word in text.split()]


def note_cup_match(db: Connection, cup_id: str, round_index: int, placings: Mapping[int, int]) -> None:
    """If two running copies play the same match, the first to finish it counts."""
    meeting = sorted(placings)
    texts = (" ".join(map(str, meeting)), " ".join(str(placings[place]) for place in meeting))
    db.execute(
        "INSERT OR IGNORE INTO cup_matches SELECT id, ?, ?, ? FROM cups WHERE id = ?", (round_index, *texts, cup_id)
    )


def add_cup(cup_id: str, games: Sequence[str], entrants: Sequence[EntrantRow], db: Connection) -> None:
    """For one that is there already, it is opened again, and a person may take a computer's place."""
    db.execute("INSERT INTO cups VALUES (?, ?, 1) ON CONFLICT (id) DO UPDATE SET open = 1", (cup_id, " ".join(games)))
    db.executemany(
        """INSERT INTO cup_entrants VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT (cup, place) DO UPDATE SET person = coalesce(excluded.person, person)""",
        [(cup_id, place, *entrant) for place, entrant in enumerate(entrants)],
    )


def entrant_rows(entrants: Sequence[Player]) -> list[EntrantRow]:
    return [
        (player.id, USUAL_LEVEL, "", 0) if isinstance(player, Person) else (None, player.level, face, player.even)
        for player, face in zip(entrants, faces_of(entrants), strict=True)
    ]


class Cups:
    def __init__(self, household: Household) -> None:
        self._household = household
        self._ledger = household.ledger

    def _entrants(self, cup_id: str) -> list[Player]:
        """A computer takes the place of a person who has been deleted, with their points."""
        query = "SELECT person, level, portrait, even FROM cup_entrants WHERE cup = ? ORDER BY place"
        entrants: list[Player] = []
        for person_id, level, portrait, even in self._ledger.rows(query, cup_id):
            person = self._household.person(person_id)
            is_here = person is not None and self._household.lives_here(person)
            entrants.append(person if person and is_here else Computer(level, portrait=portrait, even=even))
        return entrants

    def _read(self, cup_id: str) -> Cup:
        entrants = self._entrants(cup_id)
        rounds = []
        for index, game in enumerate(self._ledger.value("SELECT games FROM cups WHERE id = ?", cup_id).split()):
            query = "SELECT meeting, placings FROM cup_matches WHERE cup = ? AND round = ? ORDER BY rowid"
            results = []
            for meeting, placings in self._ledger.rows(query, cup_id, index):
                placed = dict(zip(_numbers(meeting), _numbers(placings), strict=True))
                results.append(tuple(placed.get(place, 0) for place in range(len(entrants))))
            rounds.append(Round(game, tuple(results)))
        return Cup(entrants, rounds, cup_id)

    @property
    def current(self) -> Cup | None:
        """The one that was last played, until its podium is left."""
        ids = sorted(self._ledger.column("SELECT id FROM cups WHERE open"), key=partial(recency, self._ledger))
        return next((cup for cup in map(self._read, reversed(ids)) if cup.people), None)

    def catch_up(self, cup: Cup) -> None:
        """Gives it every result that the ledger has for it."""
        if self._ledger.value("SELECT 1 FROM cups WHERE id = ?", cup.id):
            cup.rounds = self._read(cup.id).rounds

    def keep(self, cup: Cup) -> None:
        """As it begins, and as each of its matches does."""
        self._household.enrol(*cup.entrants)
        self._ledger.change(partial(add_cup, cup.id, [each.game for each in cup.rounds], entrant_rows(cup.entrants)))
        bring_to_the_front(self._ledger, cup.id)

    def cut_short(self, cup: Cup) -> None:
        """Only whole rounds count."""
        games = " ".join(each.game for each in cup.rounds[: cup.current])
        self._ledger.execute("UPDATE cups SET games = ? WHERE id = ?", games, cup.id)
        self.catch_up(cup)

    def close(self, cup: Cup) -> None:
        self._ledger.execute("UPDATE cups SET open = 0 WHERE id = ?", cup.id)

    def won_by(self, person: Person) -> int:
        """A shared first place counts."""
        entered = self._ledger.rows("SELECT cup, place FROM cup_entrants WHERE person = ?", person.id)
        cups = [(self._read(cup_id), place) for cup_id, place in entered]
        return sum(1 for cup, place in cups if cup.rounds and cup.is_over and cup.standings()[place] == 1)

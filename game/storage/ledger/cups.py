"""Cups: who entered, the programme, and the placings of each match. Points follow from the placings."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import partial
from sqlite3 import Connection

from game.core.cup import PLAY_OFF, Cup, Feat, Placings, Round
from game.core.people import USUAL_LEVEL, Computer, Person, Player, faces_of
from game.core.result import CupTie
from game.storage.ledger.household import Household
from game.storage.ledger.under_way import bring_to_the_front, recency
from game.words import _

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

    def _entrants(self, cup_id: str, is_open: bool) -> list[Player]:
        """A computer takes the place of a deleted person, with their points, but is not said to have won past cups."""
        query = "SELECT person, level, portrait, even FROM cup_entrants WHERE cup = ? ORDER BY place"
        entrants: list[Player] = []
        for person_id, level, portrait, even in self._ledger.rows(query, cup_id):
            person = self._household.person(person_id)
            is_here = person is not None and self._household.lives_here(person)
            name = "" if is_open or portrait else _("A former player")
            entrants.append(person if person and is_here else Computer(level, name=name, portrait=portrait, even=even))
        return entrants

    def _results(self, cup_id: str, index: int, entrants: int) -> tuple[Placings, ...]:
        query = "SELECT meeting, placings FROM cup_matches WHERE cup = ? AND round = ? ORDER BY rowid"
        results = []
        for meeting, placings in self._ledger.rows(query, cup_id, index):
            placed = dict(zip(_numbers(meeting), _numbers(placings), strict=True))
            results.append(tuple(placed.get(place, 0) for place in range(entrants)))
        return tuple(results)

    def _feats(self, cup_id: str, index: int) -> tuple[Feat, ...]:
        query = "SELECT place, won, moves, escapes FROM cup_feats WHERE cup = ? AND round = ? ORDER BY rowid"
        rows = self._ledger.rows(query, cup_id, index)
        return tuple(Feat(place, bool(won), moves, escapes) for place, won, moves, escapes in rows)

    def _read(self, cup_id: str) -> Cup:
        ledger = self._ledger
        [(games, is_open)] = ledger.rows("SELECT games, open FROM cups WHERE id = ?", cup_id)
        entrants = self._entrants(cup_id, is_open)
        rounds = [
            Round(game, self._results(cup_id, index, len(entrants)), self._feats(cup_id, index))
            for index, game in enumerate(games.split())
        ]
        cup = Cup(entrants, rounds, cup_id)
        cup.arrivals = dict(ledger.rows("SELECT place, round FROM cup_arrivals WHERE cup = ?", cup_id))
        cup.play_off = next(iter(self._results(cup_id, PLAY_OFF, len(entrants))), None)
        cup.play_off_feats = self._feats(cup_id, PLAY_OFF)
        cup.is_closed = not is_open
        cup.day = ledger.value("SELECT day FROM cup_days WHERE cup = ?", cup_id) or ""
        return cup

    @property
    def current(self) -> Cup | None:
        """The one that was last played, until its podium is left."""
        ids = sorted(self._ledger.column("SELECT id FROM cups WHERE open"), key=partial(recency, self._ledger))
        return next((cup for cup in map(self._read, reversed(ids)) if cup.people), None)

    def catch_up(self, cup: Cup) -> None:
        """Gives it every result and late arrival that the ledger has for it."""
        if self._ledger.value("SELECT 1 FROM cups WHERE id = ?", cup.id):
            kept = self._read(cup.id)
            cup.entrants += kept.entrants[len(cup.entrants) :]
            cup.rounds = kept.rounds
            cup.arrivals = kept.arrivals
            cup.play_off = kept.play_off
            cup.play_off_feats = kept.play_off_feats
            cup.day = kept.day

    def keep(self, cup: Cup) -> None:
        """As it begins, as each of its matches does, and when somebody joins it.

        Whoever takes a computer's place has its points, but not its feats.
        """
        games = [each.game for each in cup.rounds]
        entrants = entrant_rows(cup.entrants)
        arrivals = [(cup.id, place, first_round) for place, first_round in cup.arrivals.items()]
        peoples_places = [(cup.id, place) for place, each in enumerate(cup.entrants) if isinstance(each, Person)]

        def add(db: Connection) -> None:
            db.executemany(
                """DELETE FROM cup_feats WHERE (cup, place) IN
                (SELECT cup, place FROM cup_entrants WHERE cup = ? AND place = ? AND person IS NULL)""",
                peoples_places,
            )
            add_cup(cup.id, games, entrants, db)
            db.executemany("INSERT OR IGNORE INTO cup_arrivals VALUES (?, ?, ?)", arrivals)

        self._household.enrol(*cup.entrants)
        self._ledger.change(add)
        bring_to_the_front(self._ledger, cup.id)

    def note_feats(self, tie: CupTie, game_id: str, day: date, feats: Sequence[Feat]) -> None:
        def note(db: Connection) -> None:
            db.execute(
                "INSERT INTO cup_days VALUES (?, ?) ON CONFLICT (cup) DO UPDATE SET day = max(day, excluded.day)",
                (tie.cup, day.isoformat()),
            )
            db.executemany(
                "INSERT OR IGNORE INTO cup_feats VALUES (?, ?, ?, ?, ?, ?, ?)",
                [(tie.cup, game_id, each.place, tie.round, each.won, each.moves, each.escapes) for each in feats],
            )

        self._ledger.change(note)

    def cut_short(self, cup: Cup) -> None:
        """Only whole rounds count."""
        games = " ".join(each.game for each in cup.rounds[: cup.current])
        self._ledger.execute("UPDATE cups SET games = ? WHERE id = ?", games, cup.id)
        self.catch_up(cup)

    def close(self, cup: Cup) -> None:
        cup.is_closed = True
        self._ledger.execute("UPDATE cups SET open = 0 WHERE id = ?", cup.id)

    def finished(self) -> Iterator[Cup]:
        """Those that were won, the latest first. Each is read only when it is reached."""
        query = """SELECT cups.id FROM cups LEFT JOIN cup_days ON cup = cups.id LEFT JOIN under_way USING (id)
            ORDER BY day DESC, turn DESC, cups.rowid DESC"""
        return (cup for cup in map(self._read, self._ledger.column(query)) if cup.winners)

    @property
    def holders(self) -> list[Player]:
        """Who won the latest."""
        return next((cup.winners for cup in self.finished()), [])

    def won_by(self, person: Person) -> int:
        """A shared first place counts."""
        entered = self._ledger.column("SELECT cup FROM cup_entrants WHERE person = ?", person.id)
        return sum(person in self._read(cup_id).winners for cup_id in entered)

"""Ratings and scores, as the screens ask for them. None of these takes longer as the games pile up."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from game.core.people import Person
from game.core.rating import Rating, present_form
from game.core.result import Finish, Result
from game.storage.anchors import strength_for
from game.storage.ledger.household import Household
from game.storage.ledger.settling import is_settled, latest_rating, settle

Tally = Counter[Finish]
_LONGEST_RUN = 30
"""Of wins or losses, that an even match takes into account."""


class RatingPoint(NamedTuple):
    day: str
    rating: Rating


class RatingChange(NamedTuple):
    person: Person
    points: int
    after: Rating


@dataclass
class Scores:
    """One person's."""

    by_rival: dict[str, dict[str, Tally]] = field(default_factory=lambda: defaultdict(lambda: defaultdict(Tally)))
    """For each game, and then for "people", "even" or the level of the weakest computer."""
    head_to_head: dict[Person | None, Tally] = field(default_factory=lambda: defaultdict(Tally))
    """For each other member of the household, and under None for all guests together."""

    def in_game(self, game: str) -> Tally:
        return sum(self.by_rival[game].values(), Tally())

    @property
    def total(self) -> Tally:
        return sum(map(self.in_game, list(self.by_rival)), Tally())


class Results:
    def __init__(self, household: Household) -> None:
        self._household = household
        self._ledger = household.ledger

    def settle(self, result: Result) -> None:
        """An id that the ledger has seen changes nothing."""
        self._household.enrol(*(seat.player for seat in result.seats))
        self._ledger.change(partial(settle, result))

    def has(self, game_id: str) -> bool:
        return is_settled(self._ledger.db, game_id)

    def was_rated(self, game_id: str) -> bool:
        query = "SELECT 1 FROM results JOIN result_seats ON result = number WHERE id = ? AND rating_number"
        return bool(self._ledger.rows(query, game_id))

    def rating_changes(self, game_id: str) -> list[RatingChange]:
        """What one game did to each rating that it changed, seat by seat."""
        rows = self._ledger.rows(
            """SELECT seats.person, seats.points, ratings.points, ratings.doubt
            FROM results JOIN result_seats AS seats ON seats.result = results.number
            JOIN ratings ON (ratings.person, ratings.game, ratings.number) = (seats.person, results.game, rating_number)
            WHERE results.id = ? ORDER BY seat""",
            game_id,
        )
        return [
            RatingChange(person, round(points) - round(before), Rating(points, doubt))
            for person_id, before, points, doubt in rows
            if (person := self._household.person(person_id))
        ]

    def rating(self, person: Person, game: str) -> Rating | None:
        """None before a rated game."""
        games, rating = latest_rating(self._ledger.db, person.id, game)
        return rating if games else None

    def _ratings(self, person: Person, game: str, numbers: range) -> list[RatingPoint]:
        marks = ", ".join("?" for _number in numbers)
        query = f"SELECT day, points, doubt FROM ratings WHERE person = ? AND game = ? AND number IN ({marks})"
        rows = self._ledger.rows(f"{query} ORDER BY number", person.id, game, *numbers)
        return [RatingPoint(day, Rating(points, doubt)) for day, points, doubt in rows]

    def history(self, person: Person, game: str, most: int) -> list[RatingPoint]:
        """The rating after each game. A long history is thinned out evenly, and keeps its end."""
        games = latest_rating(self._ledger.db, person.id, game)[0]
        return self._ratings(person, game, range(games, 0, -(1 + games // most)))

    def even_strength(self, people: list[Person], game: str) -> float:
        """Of the computer that is a match for these people, on average."""
        points = []
        for person in people or [self._household.playing]:
            games = latest_rating(self._ledger.db, person.id, game)[0]
            latest = self._ratings(person, game, range(games - _LONGEST_RUN, games + 1))
            points.append(present_form([point.rating for point in latest]))
        return strength_for(game, sum(points) / len(points))

    def has_played(self, person: Person, game: str) -> bool:
        """To its end."""
        return bool(self._ledger.value("SELECT 1 FROM tallies WHERE person = ? AND game = ?", person.id, game))

    def rivalry(self, person: Person, other: Person) -> Tally:
        """How the first has finished against the second, in every game."""
        query = "SELECT finish, games FROM rivalries WHERE person = ? AND other = ?"
        return Tally({Finish(finish): games for finish, games in self._ledger.rows(query, person.id, other.id)})

    def scores(self, person: Person) -> Scores:
        scores = Scores()
        query = "SELECT game, rival, finish, games FROM tallies WHERE person = ?"
        for game, rival, finish, games in self._ledger.rows(query, person.id):
            scores.by_rival[game][rival][Finish(finish)] = games
        query = """SELECT other, status, finish, games FROM rivalries JOIN people ON id = other
            WHERE person = ? AND status != 'deleted'"""
        for other, status, finish, games in self._ledger.rows(query, person.id):
            scores.head_to_head[self._household.person(other) if status == "member" else None][Finish(finish)] += games
        return scores

"""Ratings and scores. None is stored: all follow from the library's games, in the order in which they began."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

from game.people import Person
from game.rating import Rating, present_form, rated
from game.storage.anchors import anchor, skill_share, strength_for
from game.storage.entries import Entry, Result
from game.storage.household import Household
from game.storage.library import Library

Rival = int | Literal["even", "people"]
"""A number is the level of the weakest computer at the table."""
Tally = Counter[Result]


class Change(NamedTuple):
    """What one rated game did to one person's rating."""

    name: str
    day: str
    before: Rating
    after: Rating


@dataclass
class Scores:
    """One person's. Practice and unfinished games do not count."""

    by_rival: dict[str, dict[Rival, Tally]] = field(default_factory=lambda: defaultdict(lambda: defaultdict(Tally)))
    """For each game."""
    head_to_head: dict[int, Tally] = field(default_factory=lambda: defaultdict(Tally))
    """For each other person's id. To finish ahead of them is to win, whoever came first."""

    def in_game(self, game: str) -> Tally:
        return sum(self.by_rival[game].values(), Tally())

    @property
    def total(self) -> Tally:
        return sum(map(self.in_game, list(self.by_rival)), Tally())


class _Step(NamedTuple):
    name: str
    entry: Entry
    ratings: dict[int, Rating]
    """Everyone's afterwards, by id."""


def _rival_of(entry: Entry, seat: int) -> Rival:
    others = entry.seats[:seat] + entry.seats[seat + 1 :]
    if not all(other.level for other in others):
        return "people"
    return "even" if all(other.even for other in others) else min(other.level for other in others)


class Standings:
    def __init__(self, library: Library, household: Household) -> None:
        self._library, self._household = library, household
        self._steps: dict[str, list[_Step]] = defaultdict(list)
        """For each game, so that only what has changed is rated again."""

    def catch_up(self, game: str) -> None:
        """Reads what the library has gained of that game. The other methods go by what has been read."""
        self._library.look()
        self._library.read_all(game)

    def _rated_games(self, game: str) -> list[_Step]:
        steps = self._steps[game]
        games = [(name, each) for name, each in self._library.entries().items() if each.rated and each.game == game]
        for number, (name, entry) in enumerate(games):
            if number >= len(steps) or steps[number][:2] != (name, entry):
                steps[number:] = [_Step(name, entry, self._after(entry, steps[number - 1].ratings if number else {}))]
        del steps[len(games) :]
        return steps

    def _after(self, entry: Entry, ratings: dict[int, Rating]) -> dict[int, Rating]:
        ids = self._household.ids_in(entry.seats)
        before = [
            Rating.fixed(anchor(entry.game, seat.even or seat.level)) if seat.level else ratings.get(each, Rating())
            for seat, each in zip(entry.seats, ids, strict=True)
        ]
        after = rated(before, entry.places, skill_share(entry.game, len(ids)))
        return ratings | {each: rating for each, rating in zip(ids, after, strict=True) if each}

    def history(self, person: Person, game: str) -> list[Change]:
        changes: list[Change] = []
        for name, entry, ratings in self._rated_games(game):
            last = changes[-1].after if changes else None
            if (rating := ratings.get(person.id)) is not last and rating:
                changes.append(Change(name, entry.day, last or Rating(), rating))
        return changes

    def rating(self, person: Person, game: str) -> Rating:
        steps = self._rated_games(game)
        return steps[-1].ratings.get(person.id, Rating()) if steps else Rating()

    def even_strength(self, people: list[Person], game: str) -> float:
        """Of the computer that is a match for these people, on average."""
        self.catch_up(game)
        histories = [self.history(person, game) for person in people or [self._household.playing]]
        points = [present_form([change.after for change in history]) for history in histories]
        return strength_for(game, sum(points) / len(points))

    def scores(self, person: Person) -> Scores:
        scores, ids_in = Scores(), cache(self._household.ids_in)
        for entry in self._library.entries().values():
            if entry.places and not entry.practice and person.id in (ids := ids_in(entry.seats)):
                seat = ids.index(person.id)
                scores.by_rival[entry.game][_rival_of(entry, seat)][entry.result_of(seat)] += 1
                own = entry.places[seat]
                for other, place in zip(ids, entry.places, strict=True):
                    if other not in (0, person.id):
                        scores.head_to_head[other]["won" if own < place else "lost" if own > place else "drawn"] += 1
        return scores

"""A cup: its programme, who meets whom, and the points."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations, cycle, islice
from random import Random

from game.core.ids import random_id
from game.core.people import Computer, Person, Player, faces_of, told_apart
from game.core.result import ranked
from game.engines.catalog import GAMES
from game.words.games import words_of

LENGTHS = (3, 5, 7)
POINTS = {2: (5, 1), 3: (5, 3, 1), 4: (5, 3, 2, 1)}
"""For each placing, by how many were placed."""
_LONGEST_DRAWN = 20
_LONGEST_WAIT = 40
"""In minutes: for one match in a cup that has shorter games left to draw, and for all of a round's matches."""

Meeting = tuple[int, ...]
"""Who plays one match, as their places among the entrants."""
Placings = tuple[int, ...]
"""Of one match, for each of the cup's entrants in order; 0 for one who sat it out."""


@dataclass(frozen=True)
class Round:
    game: str
    results: tuple[Placings, ...] = ()
    """One for each match played so far. A game for two among more takes several."""


def points_for(placings: Placings) -> list[int]:
    """Equals share the points of the places that they fill, rounded down.

    >>> points_for((2, 1, 2, 4)), points_for((0, 1, 0, 1))
    ([2, 5, 2, 1], [0, 3, 0, 3])
    """
    placed = sorted(filter(None, placings))

    def share(place: int) -> int:
        first = placed.index(place)
        equals = placed.count(place)
        return sum(POINTS[len(placed)][first : first + equals]) // equals

    return [place and share(place) for place in placings]


def seats_all(game: str, entrants: int) -> bool:
    counts = next((option.values for option in GAMES[game].options if option.key == "players"), ("2",))
    return str(entrants) in counts


def matches_in(game: str, entrants: int) -> int:
    """In a game for two, three all meet, and four play in pairs."""
    if seats_all(game, entrants):
        return 1
    return 3 if entrants == 3 else 2


def minutes_for(games: Sequence[str], entrants: int) -> int:
    return sum(words_of(game).minutes * matches_in(game, entrants) for game in games)


def drawn_games(length: int, entrants: int, chance: Random, chosen: Mapping[int, str] | None = None) -> list[str]:
    """Games that seat everybody come first, then short ones, and none twice while another will do.

    The best suited is kept for the last. `chosen` has the games that are fixed already, by their indexes.
    """
    chosen = chosen or {}
    games = [game for game in GAMES if minutes_for([game], entrants) <= _LONGEST_WAIT]
    chance.shuffle(games)
    games.sort(key=lambda game: (not seats_all(game, entrants), words_of(game).minutes > _LONGEST_DRAWN))
    unplayed = [game for game in games if game not in chosen.values()]
    drawn = list(islice(chain(unplayed, cycle(games)), length - len(chosen)))
    drawn[1:] = chance.sample(drawn[1:], len(drawn[1:]))
    return [chosen.get(index) or drawn.pop() for index in range(length)]


class Cup:
    def __init__(self, entrants: Sequence[Player], rounds: Sequence[Round], cup_id: str = "") -> None:
        self.id = cup_id or random_id()
        # A computer is known by its portrait from match to match, since its letter depends on who else is playing.
        self.entrants = [
            replace(player, portrait=face) if isinstance(player, Computer) else player
            for player, face in zip(told_apart(entrants), faces_of(entrants), strict=True)
        ]
        self.rounds = list(rounds)

    @property
    def people(self) -> list[Person]:
        return [player for player in self.entrants if isinstance(player, Person)]

    def place_of(self, player: Player) -> int | None:
        """Among the entrants."""

        def identity(each: Player) -> object:
            return each.portrait if isinstance(each, Computer) else each

        identities = list(map(identity, self.entrants))
        return identities.index(identity(player)) if identity(player) in identities else None

    def hand_over(self, place: int, person: Person) -> None:
        """A computer's place, with its points."""
        self.entrants[place] = person
        self.entrants = told_apart(self.entrants)

    # The programme

    def _is_complete(self, played: Round) -> bool:
        return len(played.results) >= matches_in(played.game, len(self.entrants))

    @property
    def current(self) -> int:
        """The index of the round being played; their number, once the cup is over."""
        return next((index for index, each in enumerate(self.rounds) if not self._is_complete(each)), len(self.rounds))

    @property
    def is_over(self) -> bool:
        return self.current == len(self.rounds)

    def meetings(self) -> list[Meeting]:
        """Those still to come in this round, each in order of play. The first move goes round."""
        if self.is_over:
            return []
        count = len(self.entrants)
        now = self.rounds[self.current]
        alike = sum(seats_all(each.game, count) == seats_all(now.game, count) for each in self.rounds[: self.current])
        if seats_all(now.game, count):
            return [tuple((alike + seat) % count for seat in range(count))]
        met = [{place for place, placing in enumerate(result) if placing} for result in now.results]
        if count == 3:
            way_round = -1 if alike % 2 else 1
            pairs = [(first, (first + way_round) % 3) for first in range(3)]
            return [pair for pair in pairs if set(pair) not in met]
        pairings = self._pairings(met)
        return [self._in_order(pair) for pair in pairings[alike % len(pairings)] if set(pair) not in met]

    def _pairings(self, met: list[set[int]]) -> list[list[Meeting]]:
        """Of four: those that fit the match already played, and leave the fewest computers to play each other."""

        def drawbacks(pairing: list[Meeting]) -> tuple[int, int]:
            unwatched = sum(all(isinstance(self.entrants[place], Computer) for place in pair) for pair in pairing)
            return sum(played not in map(set, pairing) for played in met), unwatched

        pairs: list[Meeting] = list(combinations(range(4), 2))
        pairings = [[pairs[number], pairs[-1 - number]] for number in range(3)]
        return [pairing for pairing in pairings if drawbacks(pairing) == min(map(drawbacks, pairings))]

    def _in_order(self, pair: Meeting) -> Meeting:
        """Whoever stood lower as the round began moves first."""
        totals = self.totals(self.current)
        return tuple(sorted(pair, key=totals.__getitem__))

    # The table

    def points_in(self, index: int) -> list[int]:
        """0 for an entrant who has none yet. Three who all meet are placed by how their matches went."""
        played = self.rounds[index]
        count = len(self.entrants)
        earned = [sum(each) for each in zip([0] * count, *map(points_for, played.results), strict=True)]
        if count != 3 or seats_all(played.game, count):
            return earned
        return points_for(tuple(ranked(earned))) if self._is_complete(played) else [0] * count

    def totals(self, rounds: int | None = None) -> list[int]:
        """Over so many rounds, or all."""
        points = [self.points_in(index) for index in range(len(self.rounds))[:rounds]]
        return [sum(each[place] for each in points) for place in range(len(self.entrants))]

    def standings(self) -> list[int]:
        """Each entrant's placing: by points, and then by rounds won outright."""
        points = list(map(self.points_in, range(len(self.rounds))))
        wins = [sum(each[place] == POINTS[2][0] for each in points) for place in range(len(self.entrants))]
        return ranked(list(zip(self.totals(), wins, strict=True)))

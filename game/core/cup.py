"""A cup: its programme, who meets whom, and the points."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise, zip_longest
from random import Random

from game.core.ids import random_id
from game.core.people import MOST_SEATS, Computer, Person, Player, faces_of, told_apart
from game.core.result import ranked
from game.engines.base import Game
from game.engines.catalog import GAMES
from game.words.games import words_of

LENGTHS = {"short": 30, "usual": 60, "long": 90}
"""About how many minutes each takes."""
MOST_ROUNDS = 7
PLAY_OFF = MOST_ROUNDS
"""The index of its round, however many came before."""
PLAY_OFF_GAME = "avoid"
"""It is the quickest, seats any number, and has no draws."""
POINTS = {2: (5, 1), 3: (5, 3, 1), 4: (5, 3, 2, 1)}
"""For each placing, by how many were placed."""
_TURNS_A_MINUTE = 4
_NEAR_ENOUGH = 0.2

Meeting = tuple[int, ...]
"""Who plays one match, as their places among the entrants."""
Placings = tuple[int, ...]
"""Of one match, for each of the cup's entrants in order; 0 for one who sat it out."""


@dataclass(frozen=True)
class Feat:
    """What one entrant did in one match, in a seat that nobody else played."""

    place: int
    won: bool
    """Alone, from an even start, and on the board: nobody resigned."""
    moves: int
    escapes: int
    """How often a rival was one move from ending their game, and they put a stop to it."""


@dataclass(frozen=True)
class Round:
    game: str
    results: tuple[Placings, ...] = ()
    """One for each match played so far. A game for two among more takes several."""
    feats: tuple[Feat, ...] = ()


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


def turn_limit(game: str, seats: int = 2) -> int:
    """For a cup's match of a game that could go on and on. Every seat has as many turns.

    >>> turn_limit("swipe"), turn_limit("four-in-a-row-void", 4)
    (40, 60)
    """
    return _TURNS_A_MINUTE * words_of(game).minutes // seats * seats


def family_of(game: str) -> object:
    """Games whose engines have one ancestor look alike."""
    engine = GAMES[game].engine
    assert isinstance(engine, type)
    return engine.__mro__[engine.__mro__.index(Game) - 1]


def _programmes(minutes: int, entrants: int) -> list[tuple[str, ...]]:
    """Those in which no family need come twice running, and that take about so long; of three games, if any do."""

    def is_mixed(games: Sequence[str]) -> bool:
        return 2 * max(Counter(map(family_of, games)).values()) <= len(games) + 1

    def drawbacks(games: Sequence[str]) -> tuple[float, bool]:
        return max(_NEAR_ENOUGH * minutes, abs(minutes_for(games, entrants) - minutes)), len(games) < 3

    mixed = [games for count in range(2, MOST_ROUNDS + 1) for games in combinations(GAMES, count) if is_mixed(games)]
    least = min(map(drawbacks, mixed))
    return [games for games in mixed if drawbacks(games) == least]


def drawn_games(length: str, entrants: int, chance: Random, chosen: Mapping[int, str] | None = None) -> list[str]:
    """No game twice, and no two of one family running. `chosen` has the games that were picked, by their indexes."""
    games = list(chance.choice(_programmes(LENGTHS[length], entrants)))
    chance.shuffle(games)
    while any(family_of(game) == family_of(following) for game, following in pairwise(games)):
        chance.shuffle(games)
    picked = {index: game for index, game in (chosen or {}).items() if index < len(games)}
    others = (game for game in games if game not in picked.values())
    return [picked.get(index) or next(others) for index in range(len(games))]


class Cup:
    def __init__(self, entrants: Sequence[Player], rounds: Sequence[Round], cup_id: str = "") -> None:
        self.id = cup_id or random_id()
        # A computer is known by its portrait from match to match, since its letter depends on who else is playing.
        self.entrants = [
            replace(player, portrait=face) if isinstance(player, Computer) else player
            for player, face in zip(told_apart(entrants), faces_of(entrants), strict=True)
        ]
        self.rounds = list(rounds)
        self.arrivals: dict[int, int] = {}
        """For the place of each who came late, the index of their first round. Theirs are the last places."""
        self.play_off: Placings | None = None
        self.play_off_feats: tuple[Feat, ...] = ()
        self.is_closed = False
        """Nothing more will be played, not even a play-off."""
        self.day = ""
        """On which it was last played, if that is known."""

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

    def first_round_for_a_newcomer(self, is_under_way: bool) -> int | None:
        """The next that has not begun. None if there is no such round, or no chair."""
        index = self.current
        if index < len(self.rounds) and (is_under_way or self.rounds[index].results):
            index += 1
        index = max([index, *self.arrivals.values()])
        return index if index < len(self.rounds) and len(self.entrants) < MOST_SEATS else None

    def admit(self, person: Person, first_round: int) -> None:
        self.arrivals[len(self.entrants)] = first_round
        self.entrants.append(person)

    # The programme

    def field_in(self, index: int) -> int:
        """How many entrants that round has."""
        return len(self.entrants) - sum(first_round > index for first_round in self.arrivals.values())

    def _is_complete(self, index: int) -> bool:
        played = self.rounds[index]
        return len(played.results) >= matches_in(played.game, self.field_in(index))

    @property
    def current(self) -> int:
        """The index of the round being played; their number, once all have been."""
        return next((index for index in range(len(self.rounds)) if not self._is_complete(index)), len(self.rounds))

    @property
    def tied(self) -> Meeting:
        """Those who have a play-off to play, from the one with the fewest outright wins."""
        if self.current < len(self.rounds) or not self.rounds or self.play_off or self.is_closed:
            return ()
        totals = self.totals()[: self.field_in(len(self.rounds) - 1)]
        leaders = [place for place, total in enumerate(totals) if total == max(totals)]
        return tuple(sorted(leaders, key=self._outright_wins().__getitem__)) if len(leaders) > 1 else ()

    @property
    def is_over(self) -> bool:
        return self.current == len(self.rounds) and not self.tied

    @property
    def next_round(self) -> int:
        """As `current`, or else `PLAY_OFF`."""
        return PLAY_OFF if self.tied else self.current

    @property
    def next_game(self) -> str:
        return PLAY_OFF_GAME if self.tied else self.rounds[self.current].game

    def meetings(self) -> list[Meeting]:
        """Those still to come in this round, each in order of play. The first move goes round."""
        if self.current == len(self.rounds):
            return [self.tied] if self.tied else []
        count = self.field_in(self.current)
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
        nothing = [0] * len(self.entrants)
        field = self.field_in(index)
        matches = [points_for(placings) for placings in played.results]
        earned = [sum(each) for each in zip_longest(nothing, *matches, fillvalue=0)]
        if field != 3 or seats_all(played.game, field):
            return earned
        return points_for(tuple(ranked(earned[:field]))) + nothing[field:] if self._is_complete(index) else nothing

    def totals(self, rounds: int | None = None) -> list[int]:
        """Over so many rounds, or all. Whoever comes late is kept level with the last until their first round."""
        totals = [0] * len(self.entrants)
        for index in range(len(self.rounds))[:rounds]:
            field = self.field_in(index)
            totals = [total + points for total, points in zip(totals, self.points_in(index), strict=True)]
            totals[field:] = [min(totals[:field])] * (len(totals) - field)
        return totals

    def _outright_wins(self) -> list[int]:
        points = list(map(self.points_in, range(len(self.rounds))))
        return [sum(each[place] == POINTS[2][0] for each in points) for place in range(len(self.entrants))]

    def standings(self) -> list[int]:
        """Each entrant's placing: by points, then by the play-off, and then by rounds won outright."""
        play_off = self.play_off or (0,) * len(self.entrants)
        tied = self.tied
        wins = [0 if place in tied else count for place, count in enumerate(self._outright_wins())]
        return ranked(list(zip(self.totals(), (-placing for placing in play_off), wins, strict=True)))

    @property
    def winners(self) -> list[Player]:
        """Nobody, until it is over."""
        placed = zip(self.entrants, self.standings(), strict=True)
        return [player for player, placing in placed if placing == 1] if self.rounds and self.is_over else []

"""What a finished game comes to. The result card, the cup, the evening's score and the ledger all read one `Result`."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from typing import Any

from game.core.people import Computer, Person, Player
from game.core.referee import Referee
from game.engines.events import Did
from game.engines.reasons import Ending
from game.engines.tiles import TileGame
from game.match import Match


class Finish(StrEnum):
    WON = auto()
    LOST = auto()
    DRAWN = auto()


class Worth(StrEnum):
    """What a game counts for, to one player."""

    NOTHING = auto()
    SCORE = auto()
    RATING = auto()
    """And the score."""


@dataclass(frozen=True)
class CupTie:
    """Which match of which cup a game is."""

    cup: str
    round: int
    entrants: tuple[int, ...]
    """For each seat as the game began, its player's place in the cup's list."""


@dataclass(frozen=True)
class Stakes:
    """What a game is being played for."""

    practice: bool = False
    """It counts for nothing: it was taken over from a record, played on from a result, or the computer was weakened."""
    rated: bool = False
    """It has been played from its start with no undo and no hint."""
    rung: int = 0
    """Of the ladder, from 1; 0 for any other game."""
    cup: CupTie | None = None


@dataclass(frozen=True)
class SeatResult:
    player: Player
    """Whose seat it is, even if a computer finished the game for them."""
    holder: Player
    """Who sat there at the end."""
    placing: int
    finish: Finish
    worth: Worth
    medal: int
    """For a person who alone has beaten only computers, the level of the weakest. Otherwise 0."""


@dataclass(frozen=True)
class Result:
    id: str
    game: str
    day: date | None
    seats: tuple[SeatResult, ...]
    stakes: Stakes
    quick: bool
    """Each seat had fewer turns than half the board's squares."""
    cup_placings: dict[int, int]
    """By each player's place in the cup's list. Empty for any other game."""

    @property
    def winners(self) -> list[Player]:
        return [seat.player for seat in self.seats if seat.finish is Finish.WON]

    @property
    def winning_seats(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.finish is Finish.WON)

    @property
    def placings(self) -> list[int]:
        return [seat.placing for seat in self.seats]


def ranked(merits: Sequence[Any]) -> list[int]:
    """The greatest comes first, and equals share a place.

    >>> ranked([3, 5, 3, 1])
    [2, 1, 2, 4]
    """
    return [1 + sum(other > merit for other in merits) for merit in merits]


def _resigned_at(referee: Referee, seat: int) -> int | None:
    """The turn on which that seat's player resigned or ran out of time."""
    holder = referee.seating[seat]
    if isinstance(holder, Computer) and holder.resigned:
        return holder.since
    return referee.match.turns if referee.match.resigned == seat else None


def _merits_on_the_board(match: Match[Any]) -> list[tuple[int, int, int]]:
    """Behind the winners, more threes or a longer stay counts for more."""
    game = match.game
    outcome = match.outcome
    assert outcome is not None
    events = (
        event for state, move in zip(match.states, match.moves, strict=False) for event in game.events(state, move)
    )
    gone = [event.piece.seat for event in events if event.did is Did.WENT_OUT] if game.seats > 2 else []

    def merit(seat: int) -> tuple[int, int, int]:
        if seat in outcome.winners or not outcome.winners:
            return 1, 0, 0
        by_threes = outcome.ending in (Ending.THREES, Ending.STALLED_THREES)
        threes = len(game.lines_of(match.state, seat, 3)) if by_threes and isinstance(game, TileGame) else 0
        return 0, threes, gone.index(seat) if seat in gone else len(gone)

    return [merit(seat) for seat in range(game.seats)]


def board_placings(match: Match[Any]) -> list[int]:
    """Each seat's, by the final position alone."""
    return ranked(_merits_on_the_board(match))


def placings(referee: Referee) -> list[int]:
    """Each seat's, in a game that is over. Whoever resigned is behind all who stayed, whatever their stand-in did."""
    merits: list[tuple[int, ...]] = []
    for seat, on_the_board in enumerate(_merits_on_the_board(referee.match)):
        turn = _resigned_at(referee, seat)
        merits.append((1, *on_the_board) if turn is None else (0, turn))
    return ranked(merits)


def finish_of(referee: Referee, seat: int) -> Finish:
    """If a stand-in wins for someone who resigned, the win goes to the best of those who stayed."""
    outcome = referee.match.outcome
    assert outcome is not None
    if _resigned_at(referee, seat) is not None:
        return Finish.LOST
    if not outcome.winners:
        return Finish.DRAWN
    if any(_resigned_at(referee, winner) is None for winner in outcome.winners):
        return Finish.WON if seat in outcome.winners else Finish.LOST
    return Finish.WON if placings(referee)[seat] == 1 else Finish.LOST


def _worth(referee: Referee, stakes: Stakes, seat: int) -> Worth:
    """A seat that a person has shared with a computer counts for nothing, unless they resigned it."""
    shared = seat in referee.shared_since and _resigned_at(referee, seat) is None
    if stakes.practice or shared or isinstance(referee.entrants[seat], Computer):
        return Worth.NOTHING
    all_have_moved = referee.match.turns >= len(referee.seating)
    return Worth.RATING if stakes.rated and all_have_moved else Worth.SCORE


def _medal(referee: Referee, seat: int) -> int:
    outcome = referee.match.outcome
    entrants = referee.entrants
    rivals = entrants[:seat] + entrants[seat + 1 :]
    if outcome is None or outcome.winners != (seat,) or any(isinstance(rival, Person) for rival in rivals):
        return 0
    return min(rival.level for rival in rivals if isinstance(rival, Computer))


def result_of(referee: Referee, stakes: Stakes, day: date | None) -> Result:
    """Of a game that is over."""
    match = referee.match
    places = placings(referee)
    seats = []
    for seat, player in enumerate(referee.entrants):
        finish = finish_of(referee, seat)
        worth = _worth(referee, stakes, seat)
        medal = _medal(referee, seat) if finish is Finish.WON and worth is not Worth.NOTHING else 0
        seats.append(SeatResult(player, referee.seating[seat], places[seat], finish, worth, medal))
    as_they_began = places[::-1] if referee.swapped else places
    cup_placings = dict(zip(stakes.cup.entrants, as_they_began, strict=True)) if stakes.cup else {}
    quick = match.turns / match.game.seats < match.game.grid.size / 2
    return Result(referee.id, match.game.id, day, tuple(seats), stakes, quick, cup_placings)

"""What hints, warnings, puzzles and the coach ask about a position."""

from dataclasses import dataclass
from random import Random
from typing import Any, Final

from game.ai.budget import Budget, Meter, is_compiled
from game.ai.combined_search import CombinedSearch
from game.ai.guides.base import Guide
from game.ai.guides.catalog import guide_for
from game.ai.line import Line
from game.ai.scores import shares_of
from game.ai.tactics.base import Tactics
from game.ai.tactics.rated import best_first
from game.match import Match

ASSESS_NODES: Final = 120_000
ESTIMATING_SHARE: Final = 0.7
SETTLE_NODES: Final = 8_000_000
_ORDERING_SHARE: Final = 0.004


@dataclass(frozen=True)
class Assessment:
    move: int | None
    """None only in a finished match."""
    shares: tuple[float, ...]
    """Each seat's chance. They sum to 1, and are 0 or 1 only when that is proved."""
    proved_winner: int | None = None
    turns: int | None = None
    """The length of the shortest forced win, counting every seat's turns, if that is proved too."""
    proved_draw: bool = False

    @property
    def is_proved(self) -> bool:
        return self.proved_draw or self.proved_winner is not None


def proved(match: Match[Any], move: int, winner: int | None, turns: int | None = None) -> Assessment:
    """A win for that seat, or with no winner a draw."""
    seats = match.game.seats
    if winner is None:
        return Assessment(move, (1 / seats,) * seats, proved_draw=True)
    return Assessment(move, tuple([float(seat == winner) for seat in range(seats)]), winner, turns)


@dataclass(frozen=True)
class Threat:
    seat: int
    move: int
    """Legal only if it were that seat's turn."""
    square: int
    """The square to mark: where the piece would arrive, or in ZBG where a life would be lost."""


def _for_this_build(nodes: int) -> int:
    """Plain Python looks less far, so that a hint or a game's analysis takes about as long as when compiled."""
    return nodes if is_compiled() else nodes // 4


def assess_budget(match: Match[Any]) -> Budget:
    nodes = _for_this_build(ASSESS_NODES)
    return Budget(nodes=nodes // guide_for(match.game, match.state, Meter(Budget())).node_cost)


def _finished(match: Match[Any]) -> Assessment | None:
    if match.outcome is None:
        return None
    shares, winners = tuple(shares_of(match.outcome, match.game.seats)), match.outcome.winners
    return Assessment(None, shares, winners[0], 0) if len(winners) == 1 else Assessment(None, shares, proved_draw=True)


def tempered(share: float, guide: Guide[Any]) -> float:
    """An estimate, drawn towards an even share as far as the guide is not to be trusted."""
    return guide.trust * share + (1 - guide.trust) / guide.tactics.game.seats


def _concluded(search: CombinedSearch) -> Assessment:
    solver = search.solver
    if solver.is_solved:
        return proved(search.match, solver.move, None if solver.drawn else solver.winner, solver.turns or None)
    return Assessment(solver.move, tuple([tempered(share, search.guide) for share in search.estimator.shares()]))


def assess(match: Match[Any], meter: Meter | None = None) -> Assessment:
    if finished := _finished(match):
        return finished
    search = CombinedSearch(match, meter or Meter(assess_budget(match)), Random(0))
    search.solve(ESTIMATING_SHARE)
    return _concluded(search)


def glance_budget(match: Match[Any]) -> Budget:
    return Budget(nodes=assess_budget(match).nodes // 4)


def long_budget(match: Match[Any]) -> Budget:
    return Budget(nodes=10 * assess_budget(match).nodes)


def settle_budget(match: Match[Any]) -> Budget:
    """A game that can stall cannot be searched to its end, so there it only looks a little further."""
    return long_budget(match) if match.game.can_stall else Budget(nodes=_for_this_build(SETTLE_NODES))


def settle(match: Match[Any], meter: Meter) -> Assessment:
    """For a running game: spends nearly all of the budget on proving who wins."""
    search = CombinedSearch(match, meter, Random(0))
    search.find_winner(_ORDERING_SHARE)
    if match.game.can_stall:
        search.find_length()
    return _concluded(search)


def prove(match: Match[Any], turns: int, meter: Meter | None = None) -> Assessment:
    """Exact mode. With no forced win within `turns`, the move is one that does not lose that soon."""
    if finished := _finished(match):
        return finished
    search = CombinedSearch(match, meter or Meter(Budget(depth=turns)), Random(0))
    search.find_quickest(1.0, list(range(match.game.seats)), turns)
    return _concluded(search)


def best_lines(match: Match[Any], count: int, meter: Meter | None = None) -> list[Line]:
    """So many moves, if there are so many, best first. They are estimates."""
    if match.outcome:
        return []
    search = CombinedSearch(match, meter or Meter(assess_budget(match)), Random(0), wanted=count)
    search.estimate(1.0)
    return sorted(map(search.line_of, search.estimator.moves[:count]), key=lambda line: -line.score)


def tactics_of(match: Match[Any], meter: Meter | None = None) -> Tactics[Any]:
    """For a search, give its meter: some tactics search too."""
    return guide_for(match.game, match.state, meter or Meter(Budget())).tactics


def fatal_moves(tactics: Tactics[Any], state: Any, rival: int, seat: int) -> list[int]:
    """The moves by which a rival, were it to move, would end that seat's game."""
    game = tactics.game
    theirs = state if state.seat == rival else tactics.with_turn(state, rival)
    if theirs is None or tactics.is_over(state):
        return []
    return [move for move in game.moves(theirs) if tactics.is_fatal(game.play(theirs, move), rival, seat)]


def _wins_at_once(tactics: Tactics[Any], state: Any) -> bool:
    moves = best_first(tactics.attacks(state, 1))
    return any(tactics.winner(tactics.game.play(state, move)) == state.seat for move in moves)


def can_win_at_once(match: Match[Any]) -> bool:
    return not match.outcome and _wins_at_once(tactics_of(match), match.state)


def is_threatened(match: Match[Any]) -> bool:
    """Whether the seat to move cannot win at once, and a rival could. Quick enough for the window's thread."""
    if match.outcome or can_win_at_once(match):
        return False
    tactics = tactics_of(match)
    rivals = [seat for seat in range(match.game.seats) if seat != match.seat]
    turns = (tactics.with_turn(match.state, rival) for rival in rivals)
    return any(state is not None and _wins_at_once(tactics, state) for state in turns)


def threats(match: Match[Any]) -> list[Threat]:
    """How a rival would win, or put the seat to move out, if it were that rival's turn."""
    tactics, state = tactics_of(match), match.state
    return [
        Threat(rival, move, tactics.fatal_square(tactics.with_turn(state, rival), move))
        for rival in range(match.game.seats)
        if rival != match.seat and not match.outcome
        for move in fatal_moves(tactics, state, rival, match.seat)
    ]

"""What makes a position a sound puzzle: a win of known length that begins in one way."""

from collections.abc import Hashable
from typing import Any

from game.ai.budget import Budget, Meter
from game.ai.guides.catalog import guide_for
from game.ai.prover import Prover
from game.ai.stalling import StallHistory
from game.engines.catalog import AnyGame
from game.engines.events import Did
from game.engines.tiles import TileGame, move_origin, move_square
from game.match import Match


def turns_of(win_in: int) -> int:
    """The winner's moves and the replies between them."""
    return 2 * win_in - 1


def winning_moves(match: Match[Any], win_in: int, meter: Meter | None = None) -> list[int]:
    """Every legal move that forces a win in time. Raises BudgetSpentError if the meter runs out."""
    meter = meter or Meter(Budget(depth=turns_of(win_in)))
    prover = Prover(guide_for(match.game, match.state, meter).tactics, StallHistory(match), meter, match.seat)
    return [move for move in match.legal if prover.wins_after(match.state, move, turns_of(win_in))]


def idea_of(game: AnyGame, state: Any, move: int) -> Hashable:
    """Equal for moves that a player would call the same.

    Only tiles have such moves: those that bring a tile to one square from one place, and reserve or close the same
    squares, whatever its kind and facing. Once a tile makes a four, what it reserves is of no account either.
    """
    if not isinstance(game, TileGame):
        return move
    makes_four = any(event.did is Did.LINED_UP for event in game.events(state, move))
    marked = [] if makes_four else game.marked(game.play(state, move))
    return move_origin(move), move_square(move), frozenset(square for _, _, square in marked)


def count_ideas(match: Match[Any], moves: list[int]) -> int:
    return len({idea_of(match.game, match.state, move) for move in moves})


def may_lose_a_turn(match: Match[Any], win_in: int) -> bool:
    """Whether a seat might go out or be skipped while play goes on, so that counting turns could miscount moves."""
    game = match.game
    if not isinstance(game, TileGame) or not game.counts_lines:
        return False
    return not game.can_stall or any(sum(game.hand(match.state, seat)) <= win_in for seat in range(game.seats))


def winning_moves_by_the_rules(match: Match[Any], win_in: int, meter: Meter | None = None) -> list[int]:
    """As `winning_moves`, but far slower: it takes no shortcut from the search, and counts the winner's own moves."""
    game, hero = match.game, match.seat
    known: dict[tuple[int, int], bool] = {}

    def wins(state: Any, moves_left: int) -> bool:
        if meter:
            meter.tick()
        key = game.key(state), moves_left
        if key not in known:
            known[key] = False  # A rival that can go round in circles is not beaten.
            if not (moves := game.moves(state)):
                known[key] = game.verdict(state).winners == (hero,)
            elif state.seat != hero:
                known[key] = all(wins(game.play(state, move), moves_left) for move in moves)
            elif moves_left:
                known[key] = any(wins(game.play(state, move), moves_left - 1) for move in moves)
        return known[key]

    return [move for move in match.legal if wins(game.play(match.state, move), win_in - 1)]

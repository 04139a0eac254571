"""Carries out one task: a game or a proof. Nothing here depends on the clock or on an earlier task."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from game.ai.budget import Budget, Meter
from game.ai.levels import choose_move
from game.ai.swap import even_opening, should_swap
from game.engines.base import STALL_OCCURRENCES
from game.engines.catalog import AnyGame, build_game
from game.engines.options import Recipe
from game.match import Match
from game.tools.balance.actions import actions_of
from game.tools.balance.plan import Task, TaskKind, match_after
from game.tools.solve import recalled_report, solve

_built: dict[str, AnyGame] = {}


@dataclass(frozen=True)
class PlayedGame:
    moves: tuple[int, ...]
    winners: tuple[int, ...]
    ending: str
    cut_off: bool
    choices: int
    """The legal moves at each turn, summed."""
    actions: Counter[str]
    stronger_seat: int | None = None
    swapped: bool = False
    """If so, `winners` and `stronger_seat` count the seats as they were taken at the start."""


@dataclass(frozen=True)
class StartProof:
    winner: int | None
    """Counts from 1, as `solve` does."""
    drawn: bool
    turns: int | None
    no_win_within: int
    recalled: bool = False


def _game_of(recipe: Recipe) -> AnyGame:
    # Building an engine's tables can take longer than a game. A recipe cannot be hashed, so its text is the key.
    key = repr(recipe)
    if key not in _built:
        _built[key] = build_game(recipe)
    return _built[key]


def summarise(match: Match[Any], stronger_seat: int | None = None) -> PlayedGame:
    game = match.game
    outcome = match.outcome
    assert outcome is not None
    turns = list(zip(match.states, match.moves, strict=False))
    return PlayedGame(
        moves=tuple(match.moves),
        winners=outcome.winners,
        ending=outcome.ending.value,
        # Not told by the ending, since a game may have one ending for both kinds of stalling.
        cut_off=bool(game.moves(match.state)) and match.occurrences < STALL_OCCURRENCES,
        choices=sum(len(game.moves(state)) for state, _ in turns),
        actions=Counter(name for state, move in turns for name in actions_of(game.events(state, move))),
        stronger_seat=stronger_seat,
    )


def _play(match: Match[Any], task: Task) -> PlayedGame:
    settings = task.settings
    seats = match.game.seats
    levels = [settings.level] * seats
    stronger_seat = None
    if task.kind is TaskKind.DUEL:
        stronger_seat = task.number % seats
        stronger, weaker = settings.duel_levels
        levels = [stronger if seat == stronger_seat else weaker for seat in range(seats)]
    # The set-up is not in the seed, so a sweep's row equals the same set-up run alone.
    dice = Random(f"{settings.seed} {task.kind.name} {task.number}")
    seed = dice.getrandbits(60)
    random_until = match.turns + settings.random_turns
    swapped = settings.swap and _open_and_swap(match, levels, seed)
    levels = levels[::-1] if swapped else levels
    while not match.outcome:
        at_random = match.turns < random_until
        match.play(dice.choice(match.legal) if at_random else choose_move(match, levels[match.seat], seed))
    played = summarise(match, stronger_seat)
    return replace(played, winners=tuple(1 - seat for seat in played.winners), swapped=True) if swapped else played


def _open_and_swap(match: Match[Any], levels: list[int], seed: int) -> bool:
    opener = match.seat
    match.play(even_opening(match, levels[opener], seed))
    return not match.outcome and match.seat != opener and should_swap(match, levels[match.seat])


def _prove(match: Match[Any], nodes: int) -> StartProof:
    found = recalled_report(match) or solve(match, Meter(Budget(nodes=nodes)))
    return StartProof(
        found["winner"], found["result"] == "draw", found["turns"], found["no_win_within"], found["recalled"]
    )


def carry_out(task: Task) -> tuple[int, PlayedGame | StartProof]:
    """The result, after the index of its set-up."""
    match = match_after(_game_of(task.recipe), task.settings.after, task.settings.start)
    return task.setup_index, _prove(match, task.settings.proof_nodes) if task.kind is TaskKind.PROOF else _play(
        match, task
    )

"""How to tell that two puzzles are the same one in disguise."""

from collections.abc import Hashable, Sequence
from itertools import product
from typing import Any

from game.engines.events import NOWHERE
from game.engines.grid import Grid
from game.match import Match


def _span(grid: Grid, one: int, other: int) -> tuple[int, ...]:
    if NOWHERE in (one, other):
        return ()
    return tuple(sorted([abs(one % grid.files - other % grid.files), abs(one // grid.files - other // grid.files)]))


def motif_of(match: Match[Any], line: Sequence[int]) -> Hashable:
    """What each of the solver's moves did, how far things went, and how far it landed from the move before.

    Turning or mirroring the board does not change it.
    """
    game, state, landed, motif = match.game, match.state, match.game.grid.size // 2, []
    for move in line:
        if state.seat == match.seat:
            events = game.events(state, move)
            deeds = [(event.did, _span(game.grid, event.origin, event.target)) for event in events]
            motif.append((*deeds, _span(game.grid, landed, events[0].target)))
            landed = events[0].target
        state = game.play(state, move)
    return tuple(motif)


def outline(match: Match[Any]) -> Hashable:
    """Whose pieces stand where: equal for positions that are turned or mirrored copies."""
    grid, layout = match.game.grid, match.game.layout(match.state)
    views = []
    for flip_files, flip_ranks, transpose in product((False, True), repeat=3):
        view = []
        for square, stack in layout.items():
            rank, file = divmod(square, grid.files)
            place = grid.files - 1 - file if flip_files else file, grid.ranks - 1 - rank if flip_ranks else rank
            view.append((place[::-1] if transpose else place, tuple((piece.seat, piece.kind) for piece in stack)))
        views.append(tuple(sorted(view)))
    return min(views)

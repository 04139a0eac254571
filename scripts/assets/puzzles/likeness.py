"""How to tell that two puzzles are the same one in disguise."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import product
from typing import Any

from game.ai.analysis import prove
from game.engines.events import NOWHERE, Did
from game.engines.grid import Grid
from game.match import Match
from scripts.assets.puzzles.proofs import turns_of, winning_moves


@dataclass(frozen=True)
class Motif:
    """The winner's moves against the longest defence. Turning or mirroring the board changes neither part."""

    deeds: tuple[Hashable, ...]
    """For each move, which kinds of piece did what."""
    shapes: tuple[Hashable, ...]
    """For each move, how far things went, and how far it landed from the move before."""


def _span(grid: Grid, one: int, other: int) -> tuple[int, ...]:
    if NOWHERE in (one, other):
        return ()
    return tuple(sorted([abs(one % grid.files - other % grid.files), abs(one // grid.files - other // grid.files)]))


def motif_of(start: Match[Any], win_in: int) -> Motif:
    match, game = start.copy(), start.game
    deeds: list[Hashable] = []
    shapes: list[Hashable] = []
    landed = NOWHERE
    for moves_left in range(win_in, 0, -1):
        winners = winning_moves(match, moves_left)
        events = game.events(match.state, min(winners))
        # Where any kind of piece would do, the kind is no part of the idea.
        one_kind = len({game.events(match.state, move)[0].piece.kind for move in winners}) == 1
        deeds.append(tuple((event.did, event.piece.kind if one_kind else "") for event in events))
        spans = [_span(game.grid, event.origin, event.target) for event in events if event.did is not Did.LEVELLED]
        centre = game.grid.size // 2
        shapes.append((*spans, _span(game.grid, centre if landed == NOWHERE else landed, events[0].target)))
        landed = events[0].target
        match.play(min(winners))
        if (defence := prove(match, turns_of(moves_left) - 1).move) is not None:
            match.play(defence)
        if match.outcome:
            break
    return Motif(tuple(deeds), tuple(shapes))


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

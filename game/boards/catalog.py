"""Each game's board. A new game's view is entered here."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.boards.arranging import Arrangement, KairaiRows, SwipeLayout, ZbgRows
from game.boards.control import BoardControl
from game.boards.feedback import Feedback
from game.boards.sliding.kairai_view import KairaiView
from game.boards.sliding.view import SwipeView
from game.boards.tiles.control import TileControl
from game.boards.tiles.view import TileView
from game.boards.view import AnyView
from game.boards.zbg.view import ZbgView
from game.engines.catalog import AnyGame
from game.match import Match
from game.shell.canvas import Canvas


@dataclass(frozen=True)
class Board:
    view: Callable[[Any, FRect, Feedback], AnyView]
    control: Callable[[Any], BoardControl] = BoardControl
    arrangement: Callable[[Any], Arrangement] | None = None


_TILES = Board(TileView, TileControl)
BOARDS = {
    "swipe": Board(SwipeView, arrangement=SwipeLayout),
    "kairai": Board(KairaiView, arrangement=KairaiRows),
    "void": _TILES,
    "tic-tac-void": _TILES,
    "avoid": _TILES,
    "four-in-a-row-void": _TILES,
    "zbg": Board(ZbgView, arrangement=ZbgRows),
}


def view_of(match: Match[Any], area: FRect, feedback: Feedback | None = None) -> AnyView:
    """Without feedback, the board is a still and silent picture."""
    view = BOARDS[match.game.id].view(match.game, area, feedback or Feedback())
    view.show(match)
    return view


def draw_picture(canvas: Canvas, view: AnyView) -> None:
    """A board with its pieces, as a thumbnail or a diagram."""
    view.draw_board(canvas)
    view.draw(canvas)


def sample_match(game: AnyGame, turns: int, seed: int = 3) -> Match[Any]:
    """A position some random turns in, to show what a game looks like."""
    match, chance = Match(game), random.Random(seed)
    while match.turns < turns and match.legal:
        match.play(game.read_move(chance.choice(sorted(map(game.write_move, match.legal)))))
    return match

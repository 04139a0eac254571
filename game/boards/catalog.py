"""A board for any game."""

from typing import Any

from pygame import FRect

from game.boards.feedback import Feedback
from game.boards.games import Board
from game.boards.view import AnyView
from game.engines.catalog import GAMES, module_for
from game.match import Match
from game.shell.canvas import Canvas

BOARDS: dict[str, Board] = {game: module_for(game, "game.boards.games").BOARD for game in GAMES}


def view_of(match: Match[Any], area: FRect, feedback: Feedback | None = None) -> AnyView:
    """Without feedback, the board is a still and silent picture."""
    view = BOARDS[match.game.id].view(match.game, area, feedback or Feedback())
    view.show(match)
    return view


def draw_picture(canvas: Canvas, view: AnyView) -> None:
    """A board with its pieces, as a thumbnail or a diagram."""
    view.draw_board(canvas)
    view.draw(canvas)

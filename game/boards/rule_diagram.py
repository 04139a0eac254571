"""A rule book's diagram: the real board, silently performing a few moves in a loop."""

from typing import Any

from pygame import FRect

from game.boards.catalog import view_of
from game.boards.feedback import QuietFeedback
from game.boards.picker import on
from game.boards.view import AnyView
from game.core.marks import Sign, advised, marked
from game.match import Match
from game.shell.app import App
from game.storage.games import load_game
from game.words.games.parts import RuleFigure

_FIRST_LOOK = 1.4
_BETWEEN_MOVES = 0.7
_LAST_LOOK = 2.2


def played_out(game_id: str, diagram: RuleFigure) -> Match[Any]:
    game = load_game(game_id, diagram.options)
    match = Match(game, game.read_position(diagram.position) if diagram.position else None)
    match.play_texts(diagram.moves.split())
    return match


def point_out(view: AnyView, whole: Match[Any], diagram: RuleFigure, turn: int) -> None:
    """Shows the diagram after so many of its moves, with its marks and the move that comes next."""
    square = whole.game.grid.square
    view.show(whole.until(turn))
    view.marks = advised(next(iter(whole.moves[turn:]), None)) + marked(Sign.LOOK, map(square, diagram.marks.split()))
    if diagram.reach_of:
        view.choosing.pointed = on(square(diagram.reach_of))


class LivingDiagram:
    def __init__(
        self, app: App, game_id: str, diagram: RuleFigure, area: FRect, first_look: float = _FIRST_LOOK
    ) -> None:
        self._app = app
        self._first_look = first_look
        self.has_played_through = False
        self._diagram = diagram
        self._whole = played_out(game_id, diagram)
        self.view = view_of(self._whole, area, QuietFeedback(app))
        self._marks = tuple(map(self._whole.game.grid.square, diagram.marks.split()))
        self._rewind()

    def _rewind(self) -> None:
        self._turn = 0
        self._wait = self._first_look
        point_out(self.view, self._whole, self._diagram, 0)

    def update(self, seconds: float) -> None:
        if self._whole.turns:
            self._app.activity.stir()  # Its moves make no sound that would wake the picture.
        self.view.update(seconds)
        if self.view.busy:
            return
        self._wait -= seconds
        finished = self._turn == self._whole.turns
        if self._wait > 0:
            if finished and self._whole.outcome:
                self.view.celebrate(self._whole.outcome.winners)
        elif finished:
            self.has_played_through = True
            self._rewind()
        else:
            self._turn += 1
            self._wait = _LAST_LOOK if self._turn == self._whole.turns else _BETWEEN_MOVES
            self.view.perform(self._whole.until(self._turn))
            self.view.marks = marked(Sign.LOOK, self._marks)

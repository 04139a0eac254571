"""One person at one game: the rating's graph, and the scores against each level."""

from pygame import FRect

from game.boards.game_card import paint_game_picture
from game.core.people import LEVELS, Person
from game.features.progress.graph import GRAPH_POINTS, draw_graph
from game.features.progress.tallies import LEAST_ROW, draw_tallies, table_height
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.layout import GAP, TIGHT
from game.shell.text import LEADING
from game.storage.ledger.progress import EVEN_LEVEL
from game.table.message import draw_tutor_saying
from game.table.rating_line import rating_words
from game.ui import routes
from game.ui.menus import Command, MenuScene, buttons_height, buttons_in
from game.ui.widgets.controls import Widget
from game.ui.widgets.panels import draw_paper
from game.words import _
from game.words.games import game_name

_WIDEST = 1728
_TABLE = 520
_LEAST_PICTURE = 140


class GamePage(MenuScene):
    def __init__(self, app: App, person: Person, game: str) -> None:
        super().__init__(app)
        self._person = person
        self._game = game

    def heading(self) -> str:
        return game_name(self._game)

    def enter(self) -> None:
        store = self.app.store
        person = self._person
        self._history = store.results.history(person, self._game, GRAPH_POINTS)
        self._puzzles = store.puzzle_log_of(person).rating(self._game)
        names = {str(level): _("Level {level}").format(level=level) for level in LEVELS}
        names |= {"even": _("Even match"), "people": _("People")}
        tallies = store.results.scores(person).by_rival[self._game]
        self._rows = [(name, tallies[rival]) for rival, name in names.items() if tallies[rival].total()]
        super().enter()

    def _play_an_even_match(self) -> None:
        app = self.app
        app.store.progress_of(self._person).set_level(self._game, EVEN_LEVEL)
        app.party.break_up(self._person)
        routes.set_up(app, self._game)

    def build(self) -> list[Widget]:
        app = self.app
        body = layout.at_most(self.frame.body, _WIDEST)
        commands = [
            Command(_("Play an even match"), "play", self._play_an_even_match, lit=True),
            Command(_("See the games"), "library", lambda: routes.games_of(app, self._person, self._game)),
        ]
        foot, body = layout.cut_bottom(body, buttons_height(commands, body.width))
        if app.stage.wide:
            self._table, self._chart = layout.cut_right(body, max(_TABLE, 0.34 * body.width))
        else:
            least = (len(self._rows) + 1) * (LEAST_ROW + 4) + GAP
            self._table, self._chart = layout.cut_bottom(body, max(least, 0.38 * body.height))
        return [*buttons_in(commands, foot), *self.header_buttons()]

    def draw_content(self, canvas: Canvas) -> None:
        look = (self._history[-1:], self._rows, self._puzzles, self.heading(), _("People"))
        canvas.patch("game page", self._chart, look, lambda: self._paint(canvas))

    def _paint(self, canvas: Canvas) -> None:
        draw_paper(canvas, self._chart)
        draw_paper(canvas, self._table)
        side = layout.inset(self._table, TIGHT + 4)
        scores, picture = layout.cut_bottom(
            side, min(side.height, table_height(len(self._rows))) if self._rows else 0, 0
        )
        if picture.height >= _LEAST_PICTURE:
            paint_game_picture(canvas, self._game, picture)
        if self._rows:
            draw_tallies(canvas, scores if picture.height >= _LEAST_PICTURE else side, self._rows)
        top, room = layout.cut_top(layout.inset(self._chart, GAP, TIGHT + 4), theme.LARGE * LEADING, 0)
        self._paint_ratings(canvas, top)
        if not self._history:
            words = _("Finish a game without undo or hints, and your rating starts here.")
            draw_tutor_saying(canvas, layout.inset(room, GAP), words)
            return
        draw_graph(canvas, room, self._game, self._history)

    def _paint_ratings(self, canvas: Canvas, line: FRect) -> None:
        if self._history:
            words = _("Rating {rating}").format(rating=rating_words(self._history[-1].rating))
            canvas.text(words, line.midleft, theme.LARGE, theme.WINE, align="left")
        if self._puzzles:
            words = _("Puzzle rating: {rating}").format(rating=rating_words(self._puzzles))
            canvas.text(words, line.midright, theme.SMALL, align="right")

"""The rule book in two columns, on one page or two, each topic beside its diagram."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from game.boards.catalog import view_of
from game.boards.rule_diagram import played_out, point_out
from game.engines.catalog import AnyGame
from game.engines.tiles import TileGame
from game.features.workshop.preview import rules_in_words
from game.features.workshop.sheets.page import Page, Paper, draw_lines, draw_pale_board, place_squares
from game.shell import layout, theme
from game.shell.canvas import text_height
from game.storage.set_ups import SetUp
from game.words import _
from game.words.credits import game_credits
from game.words.games import game_name, words_of
from game.words.games.parts import RuleFigure

_LEADING = 1.25
_GUTTER = 7
_BETWEEN_TOPICS = 3.5
"""In millimetres."""
_SETTINGS = [(1, 10, 32), (1, 9, 28), (2, 10, 32), (2, 9, 28), (2, 8.5, 25), (2, 8, 23), (2, 7.5, 22), (2, 7, 21)]
"""The most pages, the type in points and a diagram's width in millimetres. The first that fits is taken."""


@dataclass(frozen=True)
class _Topic:
    title: str
    passages: list[tuple[str, str]]
    """Each with its ink."""
    figure: RuleFigure | None = None


def _topics(game: AnyGame) -> list[_Topic]:
    topics = [_Topic(_("This set"), [(" · ".join(rules_in_words(SetUp(game))), theme.INK)])]
    for page in words_of(game.id).pages:
        passages = [(_(page.rules), theme.INK)] if page.rules else []
        if page.rulings:
            passages.append((_("Our ruling: {ruling}").format(ruling=_(page.rulings)), theme.OUR_INK))
        if passages:
            topics.append(_Topic(_(page.title), passages, page.diagram))
    return [*topics, _Topic(_("Credits"), [("\n".join(game_credits(game.id)), theme.INK)])]


class _Typesetter:
    def __init__(self, game: AnyGame, paper: Paper, column: FRect, points: float, figure_mm: float) -> None:
        self._game = game
        self._paper = paper
        self._column = column
        self._size = paper.points(points)
        self._figure = (paper.mm(figure_mm), paper.mm(figure_mm) * game.grid.ranks / game.grid.files)

    def _lines(self, topic: _Topic) -> list[tuple[str, str, float, float]]:
        """Each passage with its ink, size and height."""
        width = self._column.width - (self._figure[0] + self._paper.mm(3) if topic.figure else 0)
        sized = [(topic.title, theme.WINE, 1.2 * self._size), *((*each, self._size) for each in topic.passages)]
        return [(text, ink, size, text_height(text, size, width, _LEADING)) for text, ink, size in sized]

    def _height(self, topic: _Topic) -> float:
        return max(sum(line[-1] for line in self._lines(topic)), self._figure[1] if topic.figure else 0)

    def columns(self, topics: list[_Topic]) -> list[list[_Topic]]:
        columns: list[list[_Topic]] = [[]]
        used = 0.0
        for topic in topics:
            if columns[-1] and used + self._height(topic) > self._column.height:
                columns.append([])
                used = 0
            columns[-1].append(topic)
            used += self._height(topic) + self._paper.mm(_BETWEEN_TOPICS)
        return columns

    def draw(self, page: Page, column: FRect, topics: list[_Topic]) -> None:
        for topic in topics:
            words, column = layout.cut_top(column, self._height(topic), page.mm(_BETWEEN_TOPICS))
            if topic.figure:
                self._draw_figure(page, FRect(words.topleft, self._figure), topic.figure)
                words = layout.cut_left(words, self._figure[0], page.mm(3))[1]
            for text, ink, size, height in self._lines(topic):
                room, words = layout.cut_top(words, height, 0)
                page.canvas.paragraph(text, room, size, ink, align="left", leading=_LEADING)

    def _draw_figure(self, page: Page, area: FRect, figure: RuleFigure) -> None:
        """Its last move is shown as an arrow, except that a tile is shown where it has landed."""
        whole = played_out(self._game.id, figure)
        turn = whole.turns if isinstance(whole.game, TileGame) else max(0, whole.turns - 1)
        view = view_of(whole, area)
        place_squares(view, area)
        point_out(view, whole, figure, turn)
        draw_pale_board(page.canvas, view)
        draw_lines(page.canvas, view, page.mm(0.12))
        view.draw(page.canvas)


def rule_pages(game: AnyGame, paper: Paper) -> Iterator[Page]:
    title = _("The rules of {game}").format(game=game_name(game.id))
    page = Page(paper, title)
    rooms = layout.columns(page.body, layout.Share(), layout.Share(), gap=paper.mm(_GUTTER))
    for pages, points, figure in _SETTINGS:
        typesetter = _Typesetter(game, paper, rooms[0], points, figure)
        columns = typesetter.columns(_topics(game))
        if len(columns) <= pages * len(rooms):
            break
    for number, topics in enumerate(columns):
        if number and not number % len(rooms):
            yield page
            page = Page(paper, title)
        typesetter.draw(page, rooms[number % len(rooms)], topics)
    yield page

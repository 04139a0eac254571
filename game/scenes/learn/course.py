"""One game's lessons and puzzles, with what is done ticked, beside a picture of the one in focus."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.boards import markers
from game.boards.catalog import draw_picture, view_of
from game.boards.sets import draw_set
from game.match import Match
from game.modes.puzzle import goal_text, puzzle_title
from game.scenes.base import MenuScene, Rows
from game.scenes.learn.lesson import open_lesson
from game.scenes.learn.puzzle import open_puzzle
from game.scenes.play.message import RIGHT
from game.scenes.rules.book import RuleBookScene
from game.scenes.setup.setup import open_setup
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action
from game.storage.games import load_game
from game.storage.levels import HARDEST_GRADE, Lesson, Level, Puzzle, lessons, puzzles
from game.widgets.controls import Button, Widget, draw_face
from game.widgets.panels import draw_heading, draw_plaque
from game.words import _, ngettext
from game.words.games import game_name

_LIST = FRect(theme.SAFE.left, 160, 1180, 812)
_SIDE = FRect(1300, 160, 524, 616)
_BOARD = FRect(_SIDE.left + 24, _SIDE.top + 22, _SIDE.width - 48, 470)
_HEADING, _MARGIN, _GAP = 74, 28, 16


@dataclass(eq=False, kw_only=True)
class _LevelButton(Button):
    level: Level
    number: int
    done: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        draw_face(canvas, rect, focused, self.primary)
        if isinstance(self.level, Puzzle):
            canvas.text(str(self.number), (rect.centerx, rect.centery - 10), 0.42 * rect.height, width=rect.width - 12)
            pips = Vector2(rect.centerx, rect.bottom - 0.22 * rect.height)
            markers.draw_pips(canvas, pips, self.level.grade, HARDEST_GRADE, 7, theme.WINE)
        else:
            canvas.text(str(self.number), (rect.left + 38, rect.centery), 30, theme.WINE, width=50)
            canvas.text(self.label, (rect.left + 72, rect.centery), 30, align="left", width=rect.width - 110)
        if self.done:
            markers.draw_badge(canvas, "icons/check", Vector2(rect.right - 12, rect.top + 10), 20, RIGHT)


@dataclass
class _Shelf:
    """Levels of one kind in a grid, a page at a time."""

    levels: Sequence[Level]
    columns: int
    most_rows: int
    button_height: float
    top: float
    page: int = 0

    @property
    def page_size(self) -> int:
        return self.columns * self.most_rows

    @property
    def pages(self) -> int:
        return math.ceil(len(self.levels) / self.page_size)

    @property
    def bottom(self) -> float:
        rows = min(self.most_rows, max(1, math.ceil(len(self.levels) / self.columns)))
        return self.top + _HEADING + rows * (self.button_height + _GAP)

    def places(self) -> list[list[tuple[int, FRect]]]:
        """The open page's rows: each level's index, and where its button goes."""
        width = (_LIST.width - 2 * _MARGIN + _GAP) / self.columns - _GAP
        shown = range(len(self.levels))[self.page * self.page_size :][: self.page_size]
        rows = [shown[first : first + self.columns] for first in range(0, len(shown), self.columns)]
        corner = Vector2(_LIST.left + _MARGIN, self.top + _HEADING)
        size = Vector2(width, self.button_height)
        return [
            [
                (index, FRect(corner + (size + Vector2(_GAP)).elementwise() * Vector2(x, y), size))
                for x, index in enumerate(row)
            ]
            for y, row in enumerate(rows)
        ]


def _arranged(lessons: Sequence[Lesson], puzzles: Sequence[Puzzle]) -> tuple[_Shelf, _Shelf]:
    """The puzzles fill the room that the lessons leave."""
    upper = _Shelf(lessons, columns=2, most_rows=5, button_height=60 if len(lessons) > 6 else 88, top=_LIST.top + 4)
    height = min(130, (_LIST.bottom - 12 - upper.bottom - _HEADING) / 3 - _GAP)
    columns = max(7, min(10, math.ceil(len(puzzles) / 3)))
    return upper, _Shelf(puzzles, columns, most_rows=3, button_height=height, top=upper.bottom)


class CourseScene(MenuScene):
    def __init__(self, app: App, game_id: str) -> None:
        super().__init__(app)
        self._game = load_game(game_id)
        self._lessons, self._puzzles = lessons(game_id, app.store.home), puzzles(game_id, app.store.home)
        self._shelves = _arranged(self._lessons, self._puzzles)
        self._view = view_of(Match(self._game), _BOARD)
        self._previewed: _LevelButton | None = None

    def _is_done(self, level: Level) -> bool:
        return level.id in self.app.store.progress.finished

    def _play(self) -> None:
        open_setup(self.app, self._game.id)

    def _opener(self, level: Level, index: int) -> Callable[[], None]:
        if isinstance(level, Lesson):
            return partial(open_lesson, self.app, self._lessons[index:], self._play)
        return partial(open_puzzle, self.app, self._puzzles, index)

    def enter(self) -> None:
        """The focus starts on the first thing still to do."""
        self.menu.focus = None
        super().enter()

    def build(self) -> Rows:
        rules = Button(FRect(_SIDE.left, 796, _SIDE.width, 76), _("Rule book"), self._show_rules, "book")
        rules.shortcut = Action.RULES
        play = Button(FRect(_SIDE.left, 892, _SIDE.width, 76), _("Play a game"), self._play, "play")
        return [
            [self.back_button()],
            *(row for shelf in self._shelves for row in self._rows_of(shelf)),
            [rules],
            [play],
        ]

    def _show_rules(self) -> None:
        self.app.push(RuleBookScene(self.app, self._game))

    def _rows_of(self, shelf: _Shelf) -> list[list[Widget]]:
        def turn_page() -> None:
            shelf.page = (shelf.page + 1) % shelf.pages
            self.rebuild()

        label = _("Page {page} of {pages}").format(page=shelf.page + 1, pages=shelf.pages)
        pager = Button(FRect(_LIST.centerx - 160, shelf.top + 10, 320, 50), label, turn_page, "right", size=theme.SMALL)
        rows: list[list[Widget]] = [[pager]] if shelf.pages > 1 else []
        return rows + [
            [self._button(shelf.levels[index], index, rect) for index, rect in row] for row in shelf.places()
        ]

    def _button(self, level: Level, index: int, rect: FRect) -> _LevelButton:
        label = level.title.text if isinstance(level, Lesson) else puzzle_title(level, index + 1)
        up_next = next((each for shelf in self._shelves for each in shelf.levels if not self._is_done(each)), None)
        action, done = self._opener(level, index), self._is_done(level)
        return _LevelButton(rect, label, action, primary=level is up_next, level=level, number=index + 1, done=done)

    def update(self, seconds: float) -> None:
        self._view.update(seconds)

    def _preview_the_focus(self) -> None:
        focus = self.menu.focus
        if isinstance(focus, _LevelButton) and focus is not self._previewed:
            level, self._previewed = focus.level, focus
            self._view = view_of(level.steps[0].match() if isinstance(level, Lesson) else level.match(), _BOARD)

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, self._view.stage_set)

    def draw_content(self, canvas: Canvas) -> None:
        draw_heading(canvas, _("Learn {game}").format(game=game_name(self._game.id)))
        draw_plaque(canvas, _LIST)
        for shelf, icon, title in zip(self._shelves, ("cap", "puzzle"), (_("Lessons"), _("Puzzles")), strict=True):
            y, done = shelf.top + 38, sum(map(self._is_done, shelf.levels))
            canvas.sprite(f"icons/{icon}", (_LIST.left + _MARGIN + 22, y), 40, tint=theme.BRASS_LIGHT)
            canvas.text(title, (_LIST.left + _MARGIN + 56, y), 36, theme.BRASS_LIGHT, align="left", width=330)
            count = f"{done} / {len(shelf.levels)}"
            canvas.text(count, (_LIST.right - _MARGIN - 16, y), 30, theme.PAPER, align="right")
        self._preview_the_focus()
        draw_plaque(canvas, _SIDE)
        draw_picture(canvas, self._view)
        if self._previewed:
            for y, line, size, colour in (
                (692, self._previewed.label, 32, theme.BRASS_LIGHT),
                (738, _summary(self._previewed.level), 28, theme.PAPER),
            ):
                canvas.text(line, (_SIDE.centerx, y), size, colour, width=_SIDE.width - 32)


def _summary(level: Level) -> str:
    if isinstance(level, Puzzle):
        return goal_text(level.win_in)
    return ngettext("{count} step", "{count} steps", len(level.steps)).format(count=len(level.steps))

"""One game's lessons and puzzles, with what is done ticked, beside a picture of the one in focus."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.boards import markers
from game.boards.catalog import draw_picture, view_of
from game.boards.sets import draw_set
from game.match import Match
from game.modes.puzzle import goal_text, puzzle_title
from game.scenes.base import Command, MenuScene, buttons_height, buttons_in
from game.scenes.learn.lesson import open_lesson
from game.scenes.learn.puzzle import open_puzzle
from game.scenes.learn.shelves import Row, pages_of
from game.scenes.play.message import RIGHT
from game.scenes.rules.book import RuleBookScene
from game.scenes.setup.setup import open_setup
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Action
from game.shell.layout import GAP, TIGHT, TOUCH, Share
from game.shell.text import LEADING
from game.storage.games import load_game
from game.storage.levels import HARDEST_GRADE, Lesson, Level, Puzzle, lessons, puzzles
from game.widgets.controls import LABEL_LEADING, Button, Widget, draw_face
from game.widgets.panels import draw_plaque
from game.words import _, ngettext
from game.words.games import game_name

_WIDEST, _NUMBER_WIDTH = 1900, 52


@dataclass(eq=False, kw_only=True)
class _LevelButton(Button):
    level: Level
    number: int
    done: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        draw_face(canvas, rect, focused, self.primary)
        if isinstance(self.level, Puzzle):
            size = theme.LARGE if rect.height > 100 else theme.MEDIUM
            canvas.text(str(self.number), (rect.centerx, rect.centery - 10), size)
            pips = Vector2(rect.centerx, rect.bottom - 0.22 * rect.height)
            markers.draw_pips(canvas, pips, self.level.grade, HARDEST_GRADE, 7, theme.WINE)
        else:
            number, title = layout.cut_left(layout.inset(rect, TIGHT, 0), _NUMBER_WIDTH, 4)
            canvas.text(str(self.number), number.center, theme.MEDIUM, theme.WINE)
            size, own = theme.MEDIUM - 2, _is_own(self.level)
            canvas.paragraph(self.label, title, size, align="left", leading=LABEL_LEADING, own=own)
        if self.done:
            markers.draw_badge(canvas, "icons/check", Vector2(rect.right - 12, rect.top + 10), 20, RIGHT)


def _is_own(level: Level) -> bool:
    return level.id.startswith("own/")


class CourseScene(MenuScene):
    def __init__(self, app: App, game_id: str) -> None:
        super().__init__(app)
        self._game = load_game(game_id)
        self._lessons, self._puzzles = lessons(game_id, app.store.home), puzzles(game_id, app.store.home)
        self._previewed: _LevelButton | None = None
        self._sought: Level | None = None
        """The level whose page the next layout opens."""

    def heading(self) -> str:
        return _("Learn {game}").format(game=game_name(self._game.id))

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
        self.menu.focus, self._sought = None, self._up_next
        super().enter()

    def lay_out(self) -> None:
        focus = self.menu.focus
        self._sought = focus.level if isinstance(focus, _LevelButton) else None
        super().lay_out()

    @property
    def _up_next(self) -> Level | None:
        levels: list[Level] = [*self._lessons, *self._puzzles]
        return next((level for level in levels if not self._is_done(level)), None)

    def build(self) -> list[Widget]:
        body = layout.at_most(self.frame.body, _WIDEST)
        commands = [
            Command(_("Rule book"), "book", self._show_rules, Action.RULES),
            Command(_("Play a game"), "play", self._play),
        ]
        if self.app.stage.tall:
            self._side, self._list, foot = layout.rows(body, Share(1), Share(2.8), buttons_height(commands, body.width))
        else:
            self._list, side = layout.columns(body, Share(2), Share(1.15 if body.width < 1500 else 0.9))
            foot, self._side = layout.cut_bottom(side, buttons_height(commands, side.width))
        inside = layout.inset(self._side, GAP, GAP - 4)
        if inside.width > 1.3 * inside.height:
            self._board, self._caption = layout.cut_left(inside, min(inside.height, 0.45 * inside.width))
        else:
            self._caption, self._board = layout.cut_bottom(inside, 4 * theme.SMALL * LEADING + TIGHT, TIGHT)
        shelved = self._shelve()
        self._preview(self._previewed or next((each for each in shelved if isinstance(each, _LevelButton)), None))
        return [*shelved, *buttons_in(commands, foot, foot.width), *self.header_buttons()]

    def _shelve(self) -> list[Widget]:
        area = arrows = layout.inset(self._list, GAP, GAP - 4)
        if len(pages := pages_of(self._lessons, self._puzzles, area)) > 1:
            arrows, area = layout.cut_bottom(area, TOUCH, TIGHT + 4)
            pages = pages_of(self._lessons, self._puzzles, area)
        self.pager.in_view = next((n for n, page in enumerate(pages) if page.holds(self._sought)), self.pager.in_view)
        self._sought, places = None, self.pager.page_of(pages, 1)[0].places(area)
        self._headings = [(row, rect) for row, rect in places if not row.shown]
        buttons = [
            self._button(row.levels[index], index, cell)
            for row, rect in places
            for index, cell in zip(row.shown, layout.grid(rect, row.across, row.across, TIGHT), strict=False)
        ]
        return [*buttons, *self.pager.arrows(arrows)]

    def _show_rules(self) -> None:
        self.app.push(RuleBookScene(self.app, self._game))

    def _button(self, level: Level, index: int, rect: FRect) -> _LevelButton:
        label = level.title.text if isinstance(level, Lesson) else puzzle_title(level, index + 1)
        action, done, next_up = self._opener(level, index), self._is_done(level), level is self._up_next
        return _LevelButton(rect, label, action, primary=next_up, level=level, number=index + 1, done=done)

    def update(self, seconds: float) -> None:
        self._view.update(seconds)

    def _preview(self, button: _LevelButton | None) -> None:
        self._previewed, match = button, Match(self._game)
        if button:
            match = button.level.steps[0].match() if isinstance(button.level, Lesson) else button.level.match()
        self._view = view_of(match, self._board)

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, self._view.stage_set)

    def draw_content(self, canvas: Canvas) -> None:
        draw_plaque(canvas, self._list)
        for row, rect in self._headings:
            self._draw_heading(canvas, row, rect)
        if isinstance(self.menu.focus, _LevelButton) and self.menu.focus is not self._previewed:
            self._preview(self.menu.focus)
        draw_plaque(canvas, self._side)
        draw_picture(canvas, self._view)
        if self._previewed:
            self._draw_caption(canvas, self._previewed)

    def _draw_heading(self, canvas: Canvas, row: Row, rect: FRect) -> None:
        icon, title = ("cap", _("Lessons")) if row.levels is self._lessons else ("puzzle", _("Puzzles"))
        badge, words = layout.cut_left(rect, rect.height, TIGHT)
        canvas.sprite(f"icons/{icon}", badge.center, theme.LARGE, tint=theme.BRASS_LIGHT)
        canvas.text(title, words.midleft, theme.BODY + 2, theme.BRASS_LIGHT, align="left")
        count = f"{sum(map(self._is_done, row.levels))} / {len(row.levels)}"
        canvas.text(count, words.midright, theme.MEDIUM, theme.PAPER, align="right")

    def _draw_caption(self, canvas: Canvas, button: _LevelButton) -> None:
        room, summary = self._caption, _summary(button.level)
        below = text_height(summary, theme.SMALL, room.width)
        above = min(room.height - below, text_height(button.label, theme.MEDIUM, room.width))
        title, rest = layout.rows(room, above, below, gap=0)
        canvas.paragraph(button.label, title, theme.MEDIUM, theme.BRASS_LIGHT, own=_is_own(button.level))
        canvas.paragraph(summary, rest, theme.SMALL, theme.PAPER)


def _summary(level: Level) -> str:
    if isinstance(level, Puzzle):
        return goal_text(level.win_in)
    return ngettext("{count} step", "{count} steps", len(level.steps)).format(count=len(level.steps))

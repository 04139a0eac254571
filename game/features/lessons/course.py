"""One game's lessons and the ways into its puzzles, on shelves beside a picture of the one in focus."""

from dataclasses import dataclass
from functools import partial

from pygame import Vector2

from game.boards.catalog import draw_picture, view_of
from game.features.lessons.host import open_lesson
from game.features.lessons.shelf_pages import pages_of
from game.match import Match
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Action
from game.shell.layout import GAP, TIGHT, TOUCH, Share
from game.shell.text import LEADING
from game.storage.games import load_game
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.levels import Lesson, is_shipped, lessons
from game.storage.puzzles import Puzzle
from game.ui import routes
from game.ui.menus import Command, MenuScene, buttons_height, buttons_in
from game.ui.sets import draw_set
from game.ui.shelves import Shelf, ShelfItem, draw_result_badge, tally
from game.ui.widgets.controls import LABEL_LEADING, Button, Widget, draw_face
from game.ui.widgets.panels import draw_plaque
from game.words import _, ngettext
from game.words.games import game_name
from game.words.puzzles import goal_text

_WIDEST = 1900
_NUMBER_WIDTH = 52
_CAPTION_LINES = 4


def _in_own_words(entry: ShelfItem) -> bool:
    return entry.level is not None and entry.level.title is not None and not is_shipped(entry.level)


@dataclass(eq=False, kw_only=True)
class _EntryButton(Button):
    entry: ShelfItem

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        entry = self.entry
        draw_face(canvas, rect, focused, self.primary)
        mark, title = layout.cut_left(layout.inset(rect, TIGHT, 0), _NUMBER_WIDTH, 4)
        if entry.icon:
            canvas.sprite(f"icons/{entry.icon}", mark.center, theme.BODY + 4, tint=theme.WINE)
        else:
            canvas.text(str(entry.number), mark.center, theme.MEDIUM, theme.WINE)
        own = _in_own_words(entry)
        canvas.paragraph(self.label, title, theme.MEDIUM - 2, align="left", leading=LABEL_LEADING, own=own)
        draw_result_badge(canvas, entry.result, Vector2(rect.right - 12, rect.top + 10))


class CourseScene(MenuScene):
    def __init__(self, app: App, game_id: str) -> None:
        super().__init__(app)
        self.game = load_game(game_id)
        self._previewed: ShelfItem | None = None
        self._sought: ShelfItem | None = None
        """The entry whose page the next layout opens."""

    def heading(self) -> str:
        return _("Learn {game}").format(game=game_name(self.game.id))

    def _commands(self) -> list[Command]:
        return [
            Command(_("Rule book"), "book", lambda: routes.rule_book(self.app, self.game), Action.RULES),
            Command(_("Play a game"), "play", self._play),
        ]

    def _play(self) -> None:
        routes.set_up(self.app, self.game.id)

    def _stock(self) -> tuple[list[Shelf], ShelfItem | None]:
        """The focus starts on the first thing still to do."""
        shelves = [self._lessons(), routes.puzzle_shelf(self.app, self.game.id)]
        return shelves, next((entry for shelf in shelves for entry in shelf.entries if not entry.result), None)

    def _lessons(self) -> Shelf:
        course = lessons(self.game.id, self.app.store.home)
        done = self.app.store.progress.finished

        def entry(index: int, lesson: Lesson) -> ShelfItem:
            action = partial(open_lesson, self.app, course[index:], self._play)
            title = lesson.title.text
            return ShelfItem(
                title, action, lesson, title, index + 1, result=PuzzleMark.SOLVED if lesson.id in done else None
            )

        return Shelf("cap", _("Lessons"), tally(done, course), [entry(*each) for each in enumerate(course)])

    def enter(self) -> None:
        self._shelves, self._up_next = self._stock()
        self.menu.focus = None
        self._sought = self._previewed = self._up_next
        super().enter()

    def lay_out(self) -> None:
        focus = self.menu.focus
        self._sought = focus.entry if isinstance(focus, _EntryButton) else None
        super().lay_out()

    def build(self) -> list[Widget]:
        body = layout.at_most(self.frame.body, _WIDEST)
        commands = self._commands()
        if self.app.stage.tall:
            foot, rest = layout.cut_bottom(body, buttons_height(commands, body.width), GAP if commands else 0)
            self._side, self._list = layout.rows(rest, Share(1), Share(2.8))
        else:
            self._list, side = layout.columns(body, Share(2), Share(1.15 if body.width < 1500 else 0.9))
            foot, self._side = layout.cut_bottom(side, buttons_height(commands, side.width), GAP if commands else 0)
        inside = layout.inset(self._side, GAP, GAP - 4)
        if inside.width > 1.3 * inside.height:
            self._board, self._caption = layout.cut_left(inside, min(inside.height, 0.45 * inside.width))
        else:
            lines = _CAPTION_LINES * theme.SMALL * LEADING + TIGHT
            self._caption, self._board = layout.cut_bottom(inside, lines, TIGHT)
        shelved = self._shelve()
        self._preview(self._previewed or next((each.entry for each in shelved if isinstance(each, _EntryButton)), None))
        return [*shelved, *buttons_in(commands, foot, foot.width), *self.header_buttons()]

    def _shelve(self) -> list[Widget]:
        area = arrows = layout.inset(self._list, GAP, GAP - 4)
        if len(pages := pages_of(self._shelves, area)) > 1:
            arrows, area = layout.cut_bottom(area, TOUCH, TIGHT + 4)
            pages = pages_of(self._shelves, area)
        self.pager.in_view = next((n for n, page in enumerate(pages) if page.holds(self._sought)), self.pager.in_view)
        self._sought = None
        places = self.pager.page_of(pages, 1)[0].places(area)
        self._headings = [(row.shelf, rect) for row, rect in places if not row.entries]
        buttons = [
            _EntryButton(cell, entry.label, entry.open, primary=entry is self._up_next, entry=entry)
            for row, rect in places
            for entry, cell in zip(row.entries, layout.grid(rect, row.across, row.across, TIGHT), strict=False)
        ]
        return [*buttons, *self.pager.arrows(arrows)]

    def update(self, seconds: float) -> None:
        self._view.update(seconds)

    def _preview(self, entry: ShelfItem | None) -> None:
        self._previewed = entry
        level = entry.level if entry else None
        match = level.steps[0].match() if isinstance(level, Lesson) else level.match() if level else Match(self.game)
        self._view = view_of(match, self._board)
        self._view.frame.flipped = isinstance(level, Puzzle) and self._view.starts_at_top(match.seat)
        self._summary = _summary(entry) if entry else ""

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, self._view.stage_set)

    def draw_content(self, canvas: Canvas) -> None:
        draw_plaque(canvas, self._list)
        for shelf, rect in self._headings:
            badge, words = layout.cut_left(rect, rect.height, TIGHT)
            canvas.sprite(f"icons/{shelf.icon}", badge.center, theme.LARGE, tint=theme.BRASS_LIGHT)
            canvas.text(shelf.heading, words.midleft, theme.BODY + 2, theme.BRASS_LIGHT, align="left")
            canvas.text(shelf.tally, words.midright, theme.MEDIUM, theme.PAPER, align="right")
        if isinstance(self.menu.focus, _EntryButton) and self.menu.focus.entry is not self._previewed:
            self._preview(self.menu.focus.entry)
        draw_plaque(canvas, self._side)
        draw_picture(canvas, self._view)
        if self._previewed:
            self._draw_caption(canvas, self._previewed)

    def _draw_caption(self, canvas: Canvas, entry: ShelfItem) -> None:
        room = self._caption
        below = text_height(self._summary, theme.SMALL, room.width)
        above = min(room.height - below, text_height(entry.title, theme.MEDIUM, room.width))
        title, rest = layout.rows(room, above, below, gap=0)
        canvas.paragraph(entry.title, title, theme.MEDIUM, theme.BRASS_LIGHT, own=_in_own_words(entry))
        canvas.paragraph(self._summary, rest, theme.SMALL, theme.PAPER)


def _summary(entry: ShelfItem) -> str:
    level = entry.level
    if isinstance(level, Lesson):
        return ngettext("{count} step", "{count} steps", len(level.steps)).format(count=len(level.steps))
    return goal_text(level.goal, level.seats, brief=True) if level else ""

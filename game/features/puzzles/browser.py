"""Puzzles to browse as small boards: a game's themes, and the puzzles of one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.boards.catalog import BOARDS, draw_picture, view_of
from game.features.puzzles.host import open_task
from game.features.puzzles.tasks import in_order, marks_of
from game.features.puzzles.themes import ThemeSet, is_done, theme_sets, weakest
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.layout import GAP, TIGHT
from game.shell.text import text_width
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.levels import is_shipped
from game.storage.puzzles import Puzzle, shipped_puzzles
from game.ui.menus import MenuScene
from game.ui.sets import draw_set
from game.ui.shelves import draw_result_badge
from game.ui.widgets.controls import LABEL_LEADING, Button, Widget
from game.ui.widgets.panels import draw_focus_ring, draw_meter, draw_paper, draw_ribbon
from game.words import _
from game.words.games import game_name
from game.words.puzzles import GRADES, goal_text

_WIDEST = 1900
_LEAST_CARD = (264, 320)
_LARGEST_CARD = (340, 420)
_NAME = 60
_FOOT = 32


@dataclass(frozen=True)
class Exhibit:
    """What a card shows and does."""

    puzzle: Puzzle
    name: str
    foot: str
    open: Callable[[], object]
    share_done: float | None = None
    mark: PuzzleMark | None = None
    is_suggested: bool = False


@dataclass(eq=False, kw_only=True)
class BoardCard(Button):
    exhibit: Exhibit

    def _rooms(self) -> list[FRect]:
        """For the board, the name and the foot."""
        return layout.rows(layout.inset(self.rect, TIGHT), layout.Share(), _NAME, _FOOT, gap=0)

    def paint(self, canvas: Canvas) -> None:
        """What is slow to draw and never changes."""
        match = self.exhibit.puzzle.match()
        view = view_of(match, self._rooms()[0])
        view.frame.flipped = view.starts_at_top(match.seat)
        draw_paper(canvas, self.rect)
        draw_picture(canvas, view)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        exhibit = self.exhibit
        _board, name, foot = self._rooms()
        if focused:
            draw_focus_ring(canvas, self.rect)
        ink = theme.WINE if focused else theme.INK
        is_own = not is_shipped(exhibit.puzzle)
        canvas.paragraph(self.label, name, theme.SMALL, ink, leading=LABEL_LEADING, own=is_own)
        if exhibit.share_done is not None:
            foot, meter = layout.cut_right(layout.inset(foot, 6, 0), text_width(exhibit.foot, theme.SMALL), TIGHT)
            draw_meter(canvas, meter, exhibit.share_done)
        canvas.text(exhibit.foot, foot.center, theme.SMALL, theme.FADED_INK)
        draw_result_badge(canvas, exhibit.mark, self.rect.topright + Vector2(-16, 16))
        if exhibit.is_suggested:
            ribbon = layout.centred(self.rect.midtop + Vector2(0, 16), self.rect.width - TIGHT, 46)
            draw_ribbon(canvas, ribbon, _("Practise this"), theme.SMALL)


class _Browser(MenuScene):
    def __init__(self, app: App, game_id: str) -> None:
        super().__init__(app)
        self.game_id = game_id
        self._set = BOARDS[game_id].view.stage_set
        self.music = self._set.music

    def stock(self) -> tuple[list[Exhibit], int]:
        """The cards as they are now, and the one that the focus starts on."""
        raise NotImplementedError

    def enter(self) -> None:
        self._exhibits, first = self.stock()
        self._show(first)

    def lay_out(self) -> None:
        focus = self.menu.focus
        if isinstance(focus, BoardCard):
            self._show(self._exhibits.index(focus.exhibit))
        else:
            self.rebuild()

    def _show(self, index: int) -> None:
        self.pager.in_view = index
        self.rebuild()
        self.menu.focus = next(card for card in self._cards if card.exhibit is self._exhibits[index])

    def build(self) -> list[Widget]:
        body = layout.at_most(self.frame.body, _WIDEST)
        places, arrows = self.pager.grid_of(self._exhibits, body, _LEAST_CARD, _LARGEST_CARD, GAP - 4)
        self._cards = [BoardCard(rect, each.name, each.open, exhibit=each) for each, rect in places]
        return [*self._cards, *arrows, *self.header_buttons()]

    def draw_backdrop(self, canvas: Canvas) -> None:
        def paint(canvas: Canvas) -> None:
            draw_set(canvas, self._set)
            for card in self._cards:
                card.paint(canvas)

        canvas.layer(tuple((card.exhibit.puzzle, *card.rect) for card in self._cards), paint)


class PuzzlesScene(_Browser):
    def __init__(self, app: App, game_id: str, heading: str, puzzles: Sequence[Puzzle]) -> None:
        super().__init__(app, game_id)
        self._heading = heading
        self._puzzles = puzzles
        self._opened = 0

    def heading(self) -> str:
        return self._heading

    def stock(self) -> tuple[list[Exhibit], int]:
        """The focus starts on the first that is not done, from the one that was last opened."""
        marks = marks_of(self.app.store, self._puzzles)
        exhibits = [
            Exhibit(
                puzzle,
                puzzle.title.text if puzzle.title else goal_text(puzzle.goal, puzzle.seats, brief=True),
                _(GRADES[puzzle.grade - 1]),
                partial(self._open, index),
                mark=marks[index],
            )
            for index, puzzle in enumerate(self._puzzles)
        ]
        onwards = [*range(self._opened, len(marks)), *range(self._opened)]
        return exhibits, next((index for index in onwards if not is_done(marks[index])), self._opened)

    def _open(self, index: int) -> None:
        self._opened = index
        open_task(self.app, in_order(self.app.store, self._puzzles, index))


class ThemesScene(_Browser):
    _opened: int | None = None

    def heading(self) -> str:
        return _("{game} puzzles").format(game=game_name(self.game_id))

    def stock(self) -> tuple[list[Exhibit], int]:
        sets = theme_sets(self.app.store, shipped_puzzles(self.game_id))
        suggested = weakest(sets)
        exhibits = [
            Exhibit(
                each.up_next,
                each.name,
                f"{each.done} / {len(each.puzzles)}",
                partial(self._open, index, each),
                share_done=each.done / len(each.puzzles),
                is_suggested=each is suggested,
            )
            for index, each in enumerate(sets)
        ]
        first = sets.index(suggested) if suggested else 0
        return exhibits, first if self._opened is None else self._opened

    def _open(self, index: int, chosen: ThemeSet) -> None:
        self._opened = index
        self.app.push(PuzzlesScene(self.app, self.game_id, chosen.name, chosen.puzzles))

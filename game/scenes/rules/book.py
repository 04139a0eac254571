"""A game's rules, a page at a time, beside a table of contents."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.boards.catalog import draw_picture
from game.boards.sets import draw_set
from game.engines.catalog import AnyGame
from game.scenes.base import MenuScene, Rows
from game.scenes.rules.diagram import LivingDiagram
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.text import LEADING, text_width, wrap
from game.widgets.controls import Button
from game.widgets.panels import column, draw_heading, draw_paper, draw_plaque
from game.words import _
from game.words.credits import game_credits
from game.words.games import game_name
from game.words.rule_book import PAGES
from game.words.rule_book.page import Diagram

_CONTENTS = FRect(theme.SAFE.left, 160, 340, 812)
_PAPER = FRect(456, 160, 1368, 812)
_BOARD = FRect(484, 188, 580, 756)
_WORDS = FRect(1100, 268, 680, 600)
_TAG_HEIGHT, _PARAGRAPH_GAP, _SECTION_GAP = 54, 10, 18


@dataclass(frozen=True)
class _Section:
    tag: str
    colour: str
    paragraphs: Sequence[str]

    def height(self, size: float) -> float:
        lines = sum(len(wrap(paragraph, size, _WORDS.width)) for paragraph in self.paragraphs)
        return _TAG_HEIGHT * bool(self.tag) + lines * size * LEADING + _PARAGRAPH_GAP * len(self.paragraphs)

    def draw(self, canvas: Canvas, top: float, size: float) -> None:
        if self.tag:
            tag = FRect(_WORDS.left, top, text_width(self.tag, theme.SMALL) + 40, 44)
            canvas.box(tag, self.colour, radius=22)
            canvas.text(self.tag, tag.center, theme.SMALL, theme.WHITE)
            top += _TAG_HEIGHT
        for paragraph in self.paragraphs:
            room = FRect(_WORDS.left, top, _WORDS.width, _WORDS.height)
            top = canvas.paragraph(paragraph, room, size, align="left", from_top=True) + _PARAGRAPH_GAP


@dataclass(eq=False)
class _Entry(Button):
    """A line of the contents, which is `primary` while its page is open."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if self.primary:
            canvas.box(self.rect, theme.BRASS_LIGHT, shade="#EBB54F", radius=16)
        if focused:
            canvas.box(self.rect, border=theme.WHITE, radius=16, thickness=3)
        at, ink = (self.rect.left + 16, self.rect.centery), theme.INK if self.primary else theme.PAPER
        canvas.text(self.label, at, 28, ink, align="left", width=self.rect.width - 28)


class RuleBookScene(MenuScene):
    def __init__(self, app: App, game: AnyGame) -> None:
        super().__init__(app)
        self._game_id = game.id
        self._pages = PAGES[game.id]
        """The credits follow these, as the last page."""
        self.music = app.scene.music
        self._open(0)

    def _open(self, number: int) -> None:
        self._number = number
        diagram = self._pages[number].diagram if number < len(self._pages) else Diagram()
        self.diagram = LivingDiagram(self.app, self._game_id, diagram, _BOARD)

    def _turn_to(self, number: int) -> None:
        self._open(number % (len(self._pages) + 1))
        self.rebuild()
        if not self.app.devices.last.is_pointer:
            self.menu.focus = self._entries[self._number]

    def _titles(self) -> list[str]:
        return [*(_(page.title) for page in self._pages), _("Credits")]

    def build(self) -> Rows:
        titles, here = self._titles(), self._number
        height = min(76, (_CONTENTS.height - 24) / len(titles))
        rects = column((_CONTENTS.centerx, _CONTENTS.top + 12), _CONTENTS.width - 24, height, 0, len(titles))
        self._entries = [
            _Entry(rect, title, partial(self._turn_to, number), primary=number == here)
            for number, (title, rect) in enumerate(zip(titles, rects, strict=True))
        ]
        left, right = FRect(_WORDS.left, 876, 130, 68), FRect(_WORDS.right - 130, 876, 130, 68)
        turners = [
            Button(left, "", partial(self._turn_to, here - 1), "left", shortcut=Action.PREVIOUS),
            Button(right, "", partial(self._turn_to, here + 1), "right", shortcut=Action.NEXT),
        ]
        return [[self.back_button()], *([entry] for entry in self._entries), turners]

    def handle(self, intent: Intent) -> None:
        if intent.action is Action.RULES:
            self.back()
        elif intent.action in (Action.MOVE, Action.CONFIRM):
            self.app.audio.play("focus")
            self._turn_to(self._number + (sum(intent.way) or 1))
        else:
            super().handle(intent)

    def update(self, seconds: float) -> None:
        self.diagram.update(seconds)

    def prompts(self) -> list[tuple[Action, str]]:
        return [(Action.LEFT, ""), (Action.RIGHT, _("Turn the page")), (Action.BACK, _("Back"))]

    def _sections(self) -> list[_Section]:
        if self._number == len(self._pages):
            return [_Section("", "", game_credits(self._game_id))]
        page = self._pages[self._number]
        parts = ((_("The author's rule"), theme.WINE, page.rules), (_("Our ruling"), "#0F6A78", page.rulings))
        return [_Section(tag, colour, _(words).split("\n")) for tag, colour, words in parts if words]

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, self.diagram.view.stage_set)

    def draw_content(self, canvas: Canvas) -> None:
        draw_heading(canvas, _("The rules of {game}").format(game=game_name(self._game_id)))
        draw_plaque(canvas, _CONTENTS)
        draw_paper(canvas, _PAPER)
        draw_picture(canvas, self.diagram.view)
        titles, sections = self._titles(), self._sections()
        canvas.text(titles[self._number], (_WORDS.left, 218), 50, align="left", width=_WORDS.width)
        room = _WORDS.height - _SECTION_GAP * (len(sections) - 1)
        fitting = (
            size for size in range(38, theme.SMALL, -2) if sum(section.height(size) for section in sections) <= room
        )
        size, top = next(fitting, theme.SMALL), _WORDS.top
        for section in sections:
            section.draw(canvas, top, size)
            top += section.height(size) + _SECTION_GAP
        canvas.text(f"{self._number + 1} / {len(titles)}", (_WORDS.centerx, 912), 28, theme.FADED_INK)

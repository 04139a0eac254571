"""A screen on which one line is typed, or spelt out with the keys that it shows."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.shell import layout
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.layout import BIG_CONTROL, CONTROL, TIGHT, TOUCH, Share
from game.ui.letter_keys import PAGES, Key, LetterPage, keys_of, usual_page
from game.ui.menus import Command, MenuScene
from game.ui.text_field import TextField
from game.ui.widgets.controls import Widget
from game.ui.widgets.panels import draw_plaque
from game.ui.widgets.tabs import Tab
from game.words import _

_WIDEST = 1728
_TAB_WIDTH = 120


class TypingScene(MenuScene):
    placeholder = ""

    def __init__(self, app: App, field: TextField, pages: Sequence[LetterPage] = PAGES) -> None:
        super().__init__(app)
        self.field = field
        self._pages = pages
        self._page = usual_page() if usual_page() in pages else pages[0]

    def back_command(self) -> Command:
        return Command(_("Done"), "check", self.back, Action.MENU, lit=True)

    def enter(self) -> None:
        self.app.devices.listen_for_text(True)
        super().enter()
        if self.app.devices.last.is_pad:
            self.menu.focus = next(widget for widget in self.menu.widgets if isinstance(widget, Key))

    def leave(self) -> None:
        self.app.devices.listen_for_text(False)

    # Layout

    def middle_command(self) -> Command:
        """Between Erase and Done."""
        raise NotImplementedError

    def build_top(self, area: FRect) -> list[Widget]:
        """Places the field, and anything beside it."""
        self.field.rect = layout.at_most(area, height=BIG_CONTROL + TIGHT)
        return []

    def build(self) -> list[Widget]:
        stage = self.app.stage
        body = layout.at_most(self.frame.body, _WIDEST)
        commands = [
            Command(_("Erase"), "back", self.field.erase, Action.EXTRA),
            self.middle_command(),
            self.back_command(),
        ]
        top, rest = layout.cut_top(body, stage.pick(0.2, 0.18, 0.22) * body.height, TIGHT + 4)
        if stage.wide:
            side = max(command.width for command in commands)
            tabs, self._tray, foot = layout.columns(rest, _TAB_WIDTH, Share(), side, gap=TIGHT + 4)
            top = FRect(self._tray.left, top.top, foot.right - self._tray.left, top.height)
        else:
            foot, rest = layout.cut_bottom(rest, CONTROL, TIGHT + 4)
            cut = partial(layout.cut_left, rest, _TAB_WIDTH) if stage.tall else partial(layout.cut_top, rest, TOUCH)
            tabs, self._tray = cut(TIGHT + 4)
        count = len(self._pages)
        tab_rects = layout.grid(tabs, count, stage.pick(1, count, 1), TIGHT + 4, (2 * _TAB_WIDTH, BIG_CONTROL))
        cells = layout.grid(foot, 3, stage.pick(1, 3, 3), most=(4 * BIG_CONTROL, BIG_CONTROL))
        buttons = [command.button(cell) for command, cell in zip(commands, cells, strict=True)]
        self._done = buttons[-1]
        above = self.build_top(top)
        self._place_candidates()
        return [
            *above,
            *(
                Tab(rect, page.tab, partial(self._open, page), open=page is self._page)
                for page, rect in zip(self._pages, tab_rects, strict=True)
            ),
            *keys_of(self._page, layout.inset(self._tray, TIGHT / 2), stage.tall, self._press),
            *buttons,
        ]

    def _place_candidates(self) -> None:
        self.app.window.place_candidates(self.field.composition_rect)

    # Input

    def _open(self, page: LetterPage) -> None:
        self._page = page
        self.rebuild()

    def _press(self, key: str) -> None:
        if not self.field.press(key):
            self.app.audio.play("refusal")

    def handle(self, intent: Intent) -> None:
        if not self.field.handle(self.app, intent):
            super().handle(intent)
        elif intent.action is not Action.COMPOSE:
            self.menu.focus = self._done  # So that Enter ends the typing, wherever the mouse has strayed.
        self._place_candidates()

    # Drawing

    def prompts(self) -> list[tuple[Action, str]]:
        with_a_pad = [(Action.EXTRA, _("Erase"))] if self.app.devices.last.is_pad else []
        return [(Action.CONFIRM, _("Choose")), *with_a_pad, (Action.BACK, _("Done"))]

    def draw_content(self, canvas: Canvas) -> None:
        draw_plaque(canvas, self._tray)
        self.field.draw(canvas, self.placeholder, caret=not canvas.wound or self.clock % 1 < 0.6)

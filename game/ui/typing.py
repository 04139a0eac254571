"""Screens on which text is typed, or spelt out on an on-screen keyboard."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.layout import BIG_CONTROL, CONTROL, TIGHT, TOUCH, Share
from game.shell.text import text_width
from game.ui.menus import Command, MenuScene
from game.ui.widgets.controls import Widget
from game.ui.widgets.letter_keys import PAGES, SIGNS, Key, LetterPage, keys_of, usual_page
from game.ui.widgets.panels import draw_plaque
from game.ui.widgets.tabs import Tab
from game.ui.widgets.text_field import TextField
from game.words import _
from game.words.names import plain_paragraph

_WIDEST = 1728
_TAB_WIDTH = 120
_ONE_LINE = 60
"""A text that may be longer is given several lines."""


class TypingScene(MenuScene):
    """The keyboard, beneath whatever `build_top` puts round the field."""

    pages: tuple[LetterPage, ...] = PAGES

    def __init__(self, app: App, field: TextField) -> None:
        super().__init__(app)
        self.field = field
        self._page = usual_page()

    def build_top(self, area: FRect) -> list[Widget]:
        """Must place the field."""
        raise NotImplementedError

    def other_commands(self) -> list[Command]:
        """Between Erase and Done."""
        return []

    def placeholder(self) -> str:
        return ""

    def back_command(self) -> Command:
        return Command(_("Done"), "check", self.back, Action.MENU, lit=True)

    def enter(self) -> None:
        self.app.devices.listen_for_text(True)
        super().enter()
        if self.app.devices.last.is_pad:
            self.menu.focus = next(widget for widget in self.menu.widgets if isinstance(widget, Key))

    def leave(self) -> None:
        self.app.devices.listen_for_text(False)

    def build(self) -> list[Widget]:
        stage = self.app.stage
        body = layout.at_most(self.frame.body, _WIDEST)
        commands = [
            Command(_("Erase"), "back", self.field.erase, Action.EXTRA),
            *self.other_commands(),
            self.back_command(),
        ]
        top, rest = layout.cut_top(body, stage.pick(0.2, 0.18, 0.22) * body.height, TIGHT + 4)
        if stage.wide:
            side = max(command.width for command in commands)
            tabs, self._tray, beside = layout.columns(rest, _TAB_WIDTH, Share(), side, gap=TIGHT + 4)
            top = FRect(self._tray.left, top.top, beside.right - self._tray.left, top.height)
        else:
            beside, rest = layout.cut_bottom(rest, CONTROL, TIGHT + 4)
            cut = partial(layout.cut_left, rest, _TAB_WIDTH) if stage.tall else partial(layout.cut_top, rest, TOUCH)
            tabs, self._tray = cut(TIGHT + 4)
        pages = len(self.pages)
        tab_rects = layout.grid(tabs, pages, stage.pick(1, pages, 1), TIGHT + 4, (2 * _TAB_WIDTH, BIG_CONTROL))
        count = len(commands)
        rects = layout.grid(beside, count, stage.pick(1, count, count), most=(4 * BIG_CONTROL, BIG_CONTROL))
        buttons = [command.button(rect) for command, rect in zip(commands, rects, strict=True)]
        self._done = buttons[-1]
        round_the_field = self.build_top(top)
        self._place_candidates()
        return [
            *round_the_field,
            *(
                Tab(rect, page.tab, partial(self._open, page), open=page is self._page)
                for page, rect in zip(self.pages, tab_rects, strict=True)
            ),
            *keys_of(self._page, layout.inset(self._tray, TIGHT / 2), stage.tall, self._press),
            *buttons,
        ]

    def _place_candidates(self) -> None:
        self.app.window.place_candidates(self.field.composition_rect)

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

    def prompts(self) -> list[tuple[Action, str]]:
        with_a_pad = [(Action.EXTRA, _("Erase"))] if self.app.devices.last.is_pad else []
        return [(Action.CONFIRM, _("Choose")), *with_a_pad, (Action.BACK, _("Done"))]

    def draw_content(self, canvas: Canvas) -> None:
        draw_plaque(canvas, self._tray)
        self.field.draw(canvas, self.placeholder(), caret=not canvas.wound or self.clock % 1 < 0.6)


class TextEntryScene(TypingScene):
    """`keep` is told of every change, so that nothing is lost however the screen is left."""

    pages: tuple[LetterPage, ...] = (*PAGES, SIGNS)

    def __init__(self, app: App, heading: str, text: str, longest: int, keep: Callable[[str], object]) -> None:
        super().__init__(app, TextField(text, longest, theme.TITLE if longest <= _ONE_LINE else theme.MEDIUM))
        self._heading = heading
        self._keep = keep
        self.text = text
        """As it was last kept."""

    def heading(self) -> str:
        return self._heading

    def other_commands(self) -> list[Command]:
        return [Command(_("Clear"), "bin", self._clear)]

    def _clear(self) -> None:
        self.field.text = ""

    def build_top(self, area: FRect) -> list[Widget]:
        if self.field.longest <= _ONE_LINE:
            area = layout.at_most(area, height=BIG_CONTROL + TIGHT)
        width = text_width(f"{self.field.longest} / {self.field.longest}", theme.SMALL)
        self._count, self.field.rect = layout.cut_right(area, width + TIGHT, TIGHT)
        return []

    def handle(self, intent: Intent) -> None:
        super().handle(intent)
        if (text := plain_paragraph(self.field.text)) != self.text:
            self.text = text
            self._keep(text)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        count = f"{len(self.field.text)} / {self.field.longest}"
        canvas.text(count, self._count.center, theme.SMALL, theme.PAPER, outline=theme.NIGHT)

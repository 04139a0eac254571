"""What menu screens share, and the one dialog."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from pygame import FRect

from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent
from game.shell.layout import BIG_CONTROL, CONTROL, GAP, MARGIN, Stage
from game.shell.scene import Scene
from game.shell.text import LEADING, wrap
from game.ui.sets import draw_set
from game.ui.widgets.controls import Button, Widget, button_width
from game.ui.widgets.frame import frame_for
from game.ui.widgets.menu import Menu
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import draw_paper
from game.ui.widgets.prompts import draw_prompts
from game.words import _

T = TypeVar("T")
_DIALOG_WIDTH = 880
_DIALOG_MARGIN = 48
_QUESTION_LINES = 4


@dataclass(frozen=True)
class Command:
    """Something that a player can ask for, before a scene gives it a button."""

    label: str
    icon: str
    action: Callable[[], object]
    shortcut: Action | None = None
    enabled: bool = True
    lit: bool = False

    @property
    def width(self) -> float:
        """That its button needs."""
        return button_width(self.label, self.icon)

    def button(self, rect: FRect) -> Button:
        return Button(rect, self.label, self.action, self.icon, self.lit, enabled=self.enabled, shortcut=self.shortcut)


def _across(commands: Sequence[Command], width: float) -> int:
    """As many to a row as fit, in rows as even as can be."""
    most = layout.how_many(width, max(command.width for command in commands))
    return math.ceil(len(commands) / math.ceil(len(commands) / most))


def buttons_height(commands: Sequence[Command], width: float, height: float = CONTROL) -> float:
    """Of the area that `buttons_in` needs at that width."""
    return layout.stack_height(math.ceil(len(commands) / _across(commands, width)), height) if commands else 0


def buttons_in(commands: Sequence[Command], area: FRect, widest: float = 420) -> list[Button]:
    """Buttons of one size, side by side as far as their labels allow. Only a label makes them wider than `widest`."""
    if not commands:
        return []
    most = (max(widest, *(command.width for command in commands)), BIG_CONTROL)
    cells = layout.grid(area, len(commands), _across(commands, area.width), most=most)
    return [command.button(cell) for command, cell in zip(commands, cells, strict=True)]


class MenuScene(Scene):
    """A screen of widgets. `build` lays it out within `frame`: on entering, and when the language or stage changes."""

    helps = False
    """Whether the footer has a line for the `help` of the widget in focus."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.menu = Menu(app.audio)
        self.pager = Pager(self.rebuild)
        self.frame = frame_for(app.stage)
        self.clock = 0.0
        self.heeds: Callable[[Device], bool] = lambda device: True
        """Whose input counts here."""

    def heading(self) -> str:
        return ""

    def back_command(self) -> Command:
        return Command(_("Back"), "back", self.back, Action.BACK)

    def corner_commands(self) -> list[Command]:
        """For the header's right end."""
        return []

    def header_buttons(self) -> list[Button]:
        """Back and the corner's, for `build` to include."""
        commands = [self.back_command(), *self.corner_commands()]
        rects = [self.frame.back, *self.frame.corner]
        return [command.button(rect) for command, rect in zip(commands, rects, strict=True)]

    def build(self) -> Sequence[Widget]:
        return []

    def enter(self) -> None:
        self.rebuild()

    def lay_out(self) -> None:
        self.rebuild()

    def rebuild(self) -> None:
        """The focus stays where it was, or starts on the primary button."""
        corner = [command.width for command in self.corner_commands()]
        self.frame = frame_for(self.app.stage, self.heading(), self.back_command().width, corner, self.helps)
        widgets = self.build()
        self.menu.fill(widgets, next((each for each in widgets if isinstance(each, Button) and each.primary), None))

    def notice_area(self, stage: Stage) -> FRect:
        return self.frame.footer

    def back(self) -> None:
        self.app.close(self)

    def closing(self, command: Command) -> Command:
        """The same command, which first closes this scene."""

        def close_and_do() -> None:
            self.back()
            command.action()

        return replace(command, action=close_and_do)

    def handle(self, intent: Intent) -> None:
        if not self.heeds(intent.device):
            return
        if self.pager.handle(intent):
            self.app.audio.play("focus")
        elif not self.menu.handle(intent) and intent.action is Action.BACK:
            self.back()

    def update(self, seconds: float) -> None:
        self.clock += seconds

    def update_behind(self, seconds: float) -> None:
        self.clock += seconds

    def prompts(self) -> Sequence[tuple[Action, str]]:
        turning = [(Action.PREVIOUS, ""), (Action.NEXT, _("Turn the page"))] if self.pager.count > 1 else []
        return [(Action.CONFIRM, _("Choose")), *turning, (Action.BACK, _("Back"))]

    def draw_backdrop(self, canvas: Canvas) -> None:
        if self.overlay:
            canvas.dim(0.6)
        else:
            draw_set(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        """What lies between the backdrop and the widgets."""

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        self.draw_content(canvas)
        canvas.paragraph(self.heading(), self.frame.heading, theme.HEADING, theme.BRASS_LIGHT, outline=theme.INK)
        self.menu.draw(canvas)
        if self.app.scene is self:
            if self.helps and self.menu.focus:
                canvas.paragraph(self.menu.focus.help, self.frame.help, theme.SMALL, theme.PAPER, outline=theme.NIGHT)
            draw_prompts(canvas, self.app.devices, self.prompts(), self.frame.prompts, self.overlay)


class Dialog(MenuScene):
    """A question and its answers. Any answer closes it; going back closes it with none."""

    overlay = True

    def __init__(self, app: App, text: str, answers: Sequence[Command]) -> None:
        super().__init__(app)
        self._text = text
        self._answers = answers

    def build(self) -> list[Widget]:
        """It is as large as its text, and a text too long for the window is shown in pages."""
        room = self.frame.above_footer
        answers = [self.closing(answer) for answer in self._answers]
        side_by_side = len(answers) * (max(answer.width for answer in answers) + GAP) - GAP
        width = min(room.width - 2 * _DIALOG_MARGIN, max(_DIALOG_WIDTH, side_by_side))
        size = theme.LARGE if len(wrap(self._text, theme.LARGE, width)) <= _QUESTION_LINES else theme.BODY
        size = max(size, self.app.stage.reading_size(theme.BODY))
        lines = wrap(self._text, size, width)
        buttons = buttons_height(answers, width, BIG_CONTROL)
        spare = room.height - 2 * _DIALOG_MARGIN - buttons - MARGIN
        line = size * LEADING
        arrows = 0 if len(lines) * line <= spare else CONTROL
        per_page = min(len(lines), layout.how_many(spare - arrows, line, 0))
        self._shown = "\n".join(self.pager.page_of(lines, per_page))
        self._size = size
        inside = layout.at_most(room, width, per_page * line + arrows + MARGIN + buttons)
        self._paper = layout.inset(inside, -_DIALOG_MARGIN)
        self._words, pager, _gap, foot = layout.rows(inside, per_page * line, arrows, MARGIN, buttons, gap=0)
        return [*buttons_in(answers, foot), *self.pager.arrows(pager, theme.INK)]

    def draw_content(self, canvas: Canvas) -> None:
        draw_paper(canvas, self._paper)
        canvas.paragraph(self._shown, self._words, self._size)


def if_still_here(app: App, then: Callable[[T], object]) -> Callable[[T], None]:
    """For an answer from the disk that opens a screen. It is dropped if the player has meanwhile gone elsewhere."""
    asked_from = app.scene

    def answer(value: T) -> None:
        if app.scenes and app.scene is asked_from:
            then(value)

    return answer


def ask(
    app: App,
    question: str,
    yes: str,
    action: Callable[[], object],
    invites: bool = False,
    heeds: Callable[[Device], bool] | None = None,
) -> None:
    """Unless it `invites`, the focus starts on No, so that a stray press agrees to nothing."""
    answers = [Command(yes, "check", action, lit=invites), Command(_("No"), "cross", lambda: None, lit=not invites)]
    dialog = Dialog(app, question, answers)
    dialog.heeds = heeds or dialog.heeds
    app.push(dialog)

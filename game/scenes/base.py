"""What menu screens share, and the one dialog."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pygame import FRect

from game.boards.sets import draw_set
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent
from game.shell.scene import Scene
from game.widgets.controls import Button, Widget
from game.widgets.menu import Menu
from game.widgets.panels import centred, draw_paper, row
from game.widgets.prompts import draw_prompts
from game.words import _

Rows = Sequence[Sequence[Widget]]


@dataclass(frozen=True)
class Command:
    """Something that a player can ask for, before a scene gives it a button."""

    label: str
    icon: str
    action: Callable[[], object]
    shortcut: Action | None = None
    enabled: bool = True
    lit: bool = False

    def button(self, rect: FRect) -> Button:
        return Button(rect, self.label, self.action, self.icon, self.lit, enabled=self.enabled, shortcut=self.shortcut)


class MenuScene(Scene):
    """A screen of widgets. `build` makes them, again whenever the scene is entered or the language changes."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.menu = Menu(app.audio)
        self.clock = 0.0

    def build(self) -> Rows:
        return []

    def enter(self) -> None:
        self.rebuild()

    def rebuild(self) -> None:
        """The focus stays where it was, or starts on the primary button."""
        rows = self.build()
        primary = (widget for row in rows for widget in row if isinstance(widget, Button) and widget.primary)
        self.menu.fill(rows, next(primary, None))

    def back(self) -> None:
        self.app.close(self)

    def closing(self, command: Command) -> Command:
        """The same command, which first closes this scene."""

        def close_and_do() -> None:
            self.back()
            command.action()

        return replace(command, action=close_and_do)

    def back_button(self) -> Button:
        return Button(FRect(theme.SAFE.left, 68, 200, 72), _("Back"), self.back, "back", shortcut=Action.BACK)

    def handle(self, intent: Intent) -> None:
        if not self.menu.handle(intent) and intent.action is Action.BACK:
            self.back()

    def update(self, seconds: float) -> None:
        self.clock += seconds

    def update_behind(self, seconds: float) -> None:
        self.clock += seconds

    def prompts(self) -> Sequence[tuple[Action, str]]:
        return [(Action.CONFIRM, _("Choose")), (Action.BACK, _("Back"))]

    def draw_backdrop(self, canvas: Canvas) -> None:
        if self.overlay:
            canvas.dim(0.6)
        else:
            draw_set(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        """What lies between the backdrop and the widgets."""

    def draw_help(self, canvas: Canvas, y: float = 930) -> None:
        """The sentence about the widget that has the focus."""
        if self.menu.focus and self.menu.focus.help:
            canvas.text(
                self.menu.focus.help, (theme.STAGE.centerx, y), 28, theme.PAPER, width=1500, outline=theme.NIGHT
            )

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        self.draw_content(canvas)
        self.menu.draw(canvas)
        if self.app.scene is self:
            draw_prompts(
                canvas, self.app.devices, self.prompts(), (theme.STAGE.centerx, theme.SAFE.bottom - 20), self.overlay
            )


class Dialog(MenuScene):
    """A question and its answers. Any answer closes it; going back closes it with none."""

    overlay = True

    def __init__(self, app: App, text: str, answers: Sequence[Command], barred: Device | None = None) -> None:
        super().__init__(app)
        self._text = text
        self._answers = answers
        self._barred = barred
        """A pad that may withdraw the question but not answer it."""
        self._rect = centred(theme.STAGE.center, max(980, 400 * len(answers) + 80), 420)

    def build(self) -> Rows:
        rects = row((self._rect.centerx, self._rect.bottom - 88), 376, 84, 24, len(self._answers))
        return [[self.closing(answer).button(rect) for answer, rect in zip(self._answers, rects, strict=True)]]

    def handle(self, intent: Intent) -> None:
        if intent.device is not self._barred or intent.action is Action.BACK:
            super().handle(intent)
        elif intent.action is Action.CONFIRM:
            self.app.audio.play("refusal")

    def prompts(self) -> Sequence[tuple[Action, str]]:
        if self.app.devices.last is self._barred:
            return [(Action.BACK, _("Withdraw, or wait for another player to answer"))]
        return super().prompts()

    def draw_content(self, canvas: Canvas) -> None:
        draw_paper(canvas, self._rect)
        canvas.paragraph(
            self._text, FRect(self._rect.left + 56, self._rect.top + 36, self._rect.width - 112, 230), theme.LARGE
        )


def ask(
    app: App, question: str, yes: str, action: Callable[[], object], barred: Device | None = None, invites: bool = False
) -> None:
    """Unless it `invites`, the focus starts on No, so that a stray press agrees to nothing."""
    answers = [Command(yes, "check", action, lit=invites), Command(_("No"), "cross", lambda: None, lit=not invites)]
    app.push(Dialog(app, question, answers, barred))

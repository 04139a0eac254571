"""The card that a visitor reads before playing: the goal, two rules, and how the controls work."""

from collections.abc import Callable

from pygame import FRect

from game.boards.catalog import draw_picture
from game.boards.sets import draw_set
from game.scenes.base import Command, MenuScene, Rows
from game.scenes.kiosk.language import language_switch
from game.scenes.rules.diagram import LivingDiagram
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Style
from game.widgets.controls import Button
from game.widgets.panels import draw_heading, draw_paper, row
from game.words import _
from game.words.captions import PRIMERS
from game.words.games import game_name
from game.words.rule_book import PAGES

_PAPER = FRect(200, 172, 1520, 660)
_BOARD = FRect(232, 204, 560, 596)
_WORDS_LEFT, _WORDS_WIDTH = 830, 850


def language_button(app: App) -> Button:
    return language_switch(app).button(FRect(theme.SAFE.right - 260, 68, 260, 72))


class HowToScene(MenuScene):
    def __init__(self, app: App, game_id: str, commands: Callable[[], list[Command]]) -> None:
        super().__init__(app)
        self._game_id = game_id
        self._commands = commands
        # A rule book opens on how to win.
        self._diagram = LivingDiagram(app, game_id, PAGES[game_id][0].diagram, _BOARD)
        self.music = self._diagram.view.stage_set.music

    def build(self) -> Rows:
        commands = self._commands()
        rects = row((theme.STAGE.centerx, 904), 520, 92, 32, len(commands))
        buttons = [command.button(rect) for command, rect in zip(commands, rects, strict=True)]
        return [[self.back_button(), language_button(self.app)], buttons]

    def update(self, seconds: float) -> None:
        self._diagram.update(seconds)

    def _controls(self) -> tuple[str, str]:
        """An icon and a sentence for the device in the visitor's hand."""
        device = self.app.devices.last
        if device.style is Style.TOUCH:
            return "person", _("Tap to choose. One tap shows a move, and a second plays it.")
        if device.style is Style.MOUSE:
            return "mouse", _("Click to choose. Point at a square to see the move before you play it.")
        if device.is_pad:
            return "pad", _("Steer with the stick or the D-pad. The buttons are shown under the board.")
        return "keyboard", _("Steer with the arrow keys. The other keys are shown under the board.")

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, self._diagram.view.stage_set)

    def draw_content(self, canvas: Canvas) -> None:
        primer = PRIMERS[self._game_id]
        draw_heading(canvas, _("How to play {game}").format(game=game_name(self._game_id)))
        draw_paper(canvas, _PAPER)
        draw_picture(canvas, self._diagram.view)
        goal = FRect(_WORDS_LEFT, _PAPER.top + 36, _WORDS_WIDTH, 156)
        canvas.box(goal, "#B83255", shade=theme.WINE, border=theme.INK, radius=24)
        canvas.sprite("stage/crown", (goal.left + 64, goal.centery), 84)
        words = FRect(goal.left + 124, goal.top + 8, goal.width - 148, goal.height - 16)
        canvas.paragraph(_(primer.goal), words, 38, theme.WHITE, align="left")
        for number, rule in enumerate(primer.rules, 1):
            line = FRect(words.left, goal.bottom + 18 + 152 * (number - 1), words.width + 16, 144)
            canvas.disc((goal.left + 64, line.centery), 34, theme.BRASS_LIGHT, theme.INK)
            canvas.text(str(number), (goal.left + 64, line.centery), 38)
            canvas.paragraph(_(rule), line, 34, align="left")
        icon, advice = self._controls()
        line = FRect(words.left, _PAPER.bottom - 128, words.width + 16, 100)
        canvas.line((goal.left, line.top - 8), (goal.right, line.top - 8), theme.BRASS, 3)
        canvas.sprite(f"icons/{icon}", (goal.left + 64, line.centery), 60, tint=theme.FADED_INK)
        canvas.paragraph(advice, line, 28, theme.FADED_INK, align="left")

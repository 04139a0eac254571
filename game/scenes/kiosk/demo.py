"""A demo game in the attract reel, with its captions."""

from collections.abc import Callable

from pygame import FRect

from game.modes.demo import Demo
from game.scenes.base import Command
from game.scenes.play.result import headline, result_sound
from game.scenes.play.scene import PlayScene
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Device
from game.shell.text import text_width
from game.widgets.panels import centred, draw_paper
from game.words import _
from game.words.games import game_name
from game.words.reasons import ending_text


class DemoScene(PlayScene[Demo]):
    plaque_height = 116

    def __init__(self, app: App, demo: Demo, finished: Callable[[], None]) -> None:
        self._finished = finished
        super().__init__(app, demo)

    @property
    def caption(self) -> str:
        outcome = self.match.outcome
        if outcome is None or self.view.busy:
            return self.mode.caption
        return f"{headline(outcome, self.table.plates)}\n{ending_text(outcome.ending)}"

    def settled(self) -> None:
        if outcome := self.match.outcome:
            self.view.celebrate(outcome.winners)
            self.app.audio.play(result_sound(outcome, self.table.plates), 0.6)

    def completed(self) -> None:
        self._finished()

    def minimised(self) -> None:
        """A demo needs no pause menu."""

    def left_tools(self, device: Device) -> list[Command]:
        return []

    def draw_plaque(self, canvas: Canvas) -> None:
        plaque = self.table.plaque
        draw_paper(canvas, plaque)
        canvas.paragraph(self.caption, FRect(plaque.left + 28, plaque.top + 16, plaque.width - 56, 92))
        name = _("Demo: {game}").format(game=game_name(self.match.game.id))
        tab = centred((plaque.centerx, plaque.top - 8), text_width(name, 28) + 56, 46)
        canvas.box(tab, "#B83255", shade=theme.WINE, border=theme.BRASS_LIGHT, radius=23, thickness=3)
        canvas.text(name, tab.center, 28, theme.WHITE)

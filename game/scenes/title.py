"""The title: the logo, the main menu, and a heap of Kairai to grab and toss."""

from pygame import FRect

from game.boards.sets import LOGO, LOGO_WIDTH, draw_set
from game.scenes.base import Command, MenuScene, Rows
from game.scenes.toy_heap import ToyHeap
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.widgets.panels import column, draw_plaque
from game.words import _
from game.words.games import game_and_turn

_MENU_TOP = 216


class TitleScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._toys = ToyHeap(app, FRect(190, 0, 1000, 975))

    def build(self) -> Rows:
        app, saved = self.app, self.app.store.saved_game()
        commands = [
            *([Command(_("Continue"), "redo", self._continue, lit=True)] if saved else []),
            Command(_("Play"), "play", self._play, lit=not saved),
            Command(_("Learn"), "cap", self._learn),
            Command(_("Library"), "library", self._library),
            Command(_("Characters"), "heart", self._characters),
            Command(_("Settings"), "gear", self._settings),
            Command(_("Quit"), "power", app.quit),
        ]
        rects = column((1490, _MENU_TOP), 420, 88, 20 if saved else 24, len(commands))
        self._saved_name = game_and_turn(saved.match.game.id, saved.match.turns) if saved else ""
        return [[command.button(rect)] for command, rect in zip(commands, rects, strict=True)]

    # Each scene is imported as it is opened, which takes a fifth off the launch.

    def _continue(self) -> None:
        from game.scenes.play.free_play import continue_saved_game

        continue_saved_game(self.app)
        self.rebuild()

    def _play(self) -> None:
        from game.scenes.setup.select import SelectScene
        from game.scenes.setup.setup import open_setup

        self.app.push(SelectScene(self.app, lambda game: open_setup(self.app, game)))

    def _learn(self) -> None:
        from game.scenes.learn.menu import LearnScene

        self.app.push(LearnScene(self.app))

    def _library(self) -> None:
        from game.scenes.review.library import LibraryScene

        self.app.push(LibraryScene(self.app))

    def _characters(self) -> None:
        from game.scenes.learn.gallery import GalleryScene

        self.app.push(GalleryScene(self.app))

    def _settings(self) -> None:
        from game.scenes.settings import SettingsScene

        self.app.push(SettingsScene(self.app))

    def enter(self) -> None:
        self._toys.heap.let_go()
        super().enter()

    def back(self) -> None:
        """Nothing lies behind the title."""

    def handle(self, intent: Intent) -> None:
        if not self.menu.handle(intent):
            self._toys.handle(intent)

    def update(self, seconds: float) -> None:
        self._toys.update(seconds)

    def prompts(self) -> list[tuple[Action, str]]:
        return [(Action.CONFIRM, _("Choose")), (Action.EXTRA, _("Toss the toys"))]

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, props=True)

    def draw_content(self, canvas: Canvas) -> None:
        canvas.sprite(LOGO, (700, 310), LOGO_WIDTH)
        canvas.text(
            _("Seven board games from three Japanese hobbyists"),
            (700, 540),
            theme.BODY,
            theme.PAPER,
            outline=theme.NIGHT,
        )
        if self._saved_name:
            draw_plaque(canvas, FRect(1300, _MENU_TOP - 56, 380, 80))
            canvas.text(self._saved_name, (1490, _MENU_TOP - 32), theme.SMALL, theme.BRASS_LIGHT, width=350)
        self._toys.draw(canvas)

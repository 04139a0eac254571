"""The title: the logo, the main menu, and a heap of Kairai to grab and toss."""

from pygame import FRect

from game.boards.sets import draw_set
from game.scenes.base import Command, MenuScene, Rows
from game.scenes.learn.gallery import GalleryScene
from game.scenes.learn.menu import LearnScene
from game.scenes.play.free_play import continue_saved_game
from game.scenes.review.library import LibraryScene
from game.scenes.settings import SettingsScene
from game.scenes.setup.select import SelectScene
from game.scenes.setup.setup import open_setup
from game.scenes.toy_heap import ToyHeap
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.widgets.panels import column
from game.words import _


class TitleScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._toys = ToyHeap(app, FRect(190, 0, 1000, 975))

    def build(self) -> Rows:
        app, saved = self.app, self.app.store.has_saved_game()
        commands = [
            *([Command(_("Continue"), "redo", self._continue, lit=True)] if saved else []),
            Command(
                _("Play"), "play", lambda: app.push(SelectScene(app, lambda game: open_setup(app, game))), lit=not saved
            ),
            Command(_("Learn"), "cap", lambda: app.push(LearnScene(app))),
            Command(_("Library"), "library", lambda: app.push(LibraryScene(app))),
            Command(_("Characters"), "heart", lambda: app.push(GalleryScene(app))),
            Command(_("Settings"), "gear", lambda: app.push(SettingsScene(app))),
            Command(_("Quit"), "power", app.quit),
        ]
        rects = column((1490, 540 - 56 * len(commands)), 420, 88, 24, len(commands))
        return [[command.button(rect)] for command, rect in zip(commands, rects, strict=True)]

    def _continue(self) -> None:
        continue_saved_game(self.app)
        self.rebuild()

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
        canvas.sprite("stage/logo", (700, 310), 920)
        canvas.text(
            _("Seven board games from three Japanese hobbyists"),
            (700, 540),
            theme.BODY,
            theme.PAPER,
            outline=theme.NIGHT,
        )
        self._toys.draw(canvas)

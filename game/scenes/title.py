"""The title: the logo, the main menu, and a heap of Kairai to grab and toss."""

from pygame import FRect, Vector2

from game.boards.puppets import Pose, draw_rolling_puppet
from game.boards.sets import draw_set
from game.effects.heap import Heap
from game.scenes.base import Command, MenuScene, Rows
from game.scenes.learn.gallery import GalleryScene
from game.scenes.learn.menu import LearnScene
from game.scenes.play.free_play import continue_saved_game
from game.scenes.review.library import LibraryScene
from game.scenes.settings import SettingsScene
from game.scenes.setup.select import SelectScene
from game.scenes.setup.setup import open_setup
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.party import PORTRAITS
from game.widgets.panels import column
from game.words import _

_PUPPET_SIZE = 230
_RADII = {"lord": 76, "infantry": 76, "guard": 66, "paratrooper": 68, "spy": 56}


class ToyHeap:
    """The heap with its Kairai, their moods and their sounds."""

    def __init__(self, app: App, pen: FRect) -> None:
        self._app = app
        self._pen = pen
        self._clock = 0.0
        self.heap = Heap(pen)
        # Two rows, the upper one falling into the gaps of the lower, unless motion is reduced.
        drop = 0 if app.settings.reduced_motion else 140
        for number, name in enumerate(PORTRAITS):
            upper, place = divmod(number, 6)
            x = pen.centerx + 158 * (place - (1.5 if upper else 2.5))
            radius = _RADII[name.partition("-")[2]]
            self.heap.add(name, radius, Vector2(x, pen.bottom - radius - upper * (130 + drop * (1 + place % 2))))

    def handle(self, intent: Intent) -> None:
        if intent.action is Action.PRESS and self.heap.grab(intent.at):
            self._app.audio.play("pick")
        elif intent.action is Action.POINT:
            self.heap.drag(intent.at)
        elif intent.action is Action.RELEASE:
            self.heap.let_go()
        elif intent.action in (Action.EXTRA, Action.PREVIOUS, Action.NEXT):
            self.heap.toss(3)
            self._app.audio.play("hop")

    def update(self, seconds: float) -> None:
        self._clock += seconds
        if loudness := self.heap.update(seconds):
            self._app.audio.play("bump", min(1, 0.2 + loudness))

    def draw(self, canvas: Canvas) -> None:
        for toy in self.heap.toys:
            nearness = 1 - (self._pen.bottom - toy.centre(0).y - toy.radius) / 400
            canvas.glow((toy.centre(0).x + 8, self._pen.bottom - 4), (220, 50), "#0A0508", 0.7 * min(1, nearness))
        for toy in self.heap.toys:
            flying = toy is self.heap.held or toy.body.velocity.length > 500
            mood = "surprised" if toy.since_bump < 0.4 else "happy" if flying else ""
            pose = Pose(mood, lean=toy.angle, sway=max(-24, min(24, round(-toy.body.angular_velocity) * 6)))
            draw_rolling_puppet(canvas, toy.name, toy.centre(canvas.ahead), _PUPPET_SIZE, self._clock, pose)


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

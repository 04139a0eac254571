"""What the app asks of a screen, and of anything that watches over every screen."""

from pygame import FRect

from game.shell import layout
from game.shell.canvas import Canvas
from game.shell.intents import Intent


class Scene:
    overlay = False
    """Whether the scene below still shows."""
    music = "title"
    is_tense = False
    """Whether the tune has its layer for a game that may be about to end."""
    hears_everybody = False
    """Even while one pad has the floor."""

    @property
    def goes_on_unseen(self) -> bool:
        """Whether time passes for this scene while the window is minimised."""
        return False

    def enter(self) -> None:
        """Called when the scene comes to the top, also on a return to it, and when the language changes."""

    def lay_out(self) -> None:
        """Called on every scene of the stack when `app.stage` has changed. The scene keeps its state and its focus."""

    def notice_area(self, stage: layout.Stage) -> FRect:
        """Where a notice may lie: over no square and no control."""
        return layout.cut_bottom(stage.safe, layout.notice_height(stage))[0]

    def leave(self) -> None:
        """Called once, when the scene is taken off the stack."""

    def minimised(self) -> None:
        """Called on the top scene as the window is minimised, unless it goes on unseen."""

    def handle(self, intent: Intent) -> None: ...

    def update(self, seconds: float) -> None:
        """One fixed step. A scene takes time from nowhere else."""

    def update_behind(self, seconds: float) -> None:
        """One fixed step while an overlay covers this scene: the picture may live on, but nothing may happen."""

    def draw(self, canvas: Canvas) -> None: ...


class Watcher:
    """Sees every intent before the top scene does, and draws over it."""

    def intercept(self, intent: Intent) -> bool:
        """True keeps the intent from the scene."""
        return False

    def update(self, seconds: float) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...

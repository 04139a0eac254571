"""What the interludes share: the theatre, the signs, a heading, and an end."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.boards.catalog import view_of
from game.boards.view import AnyView
from game.features.kiosk.signs import Invitation, banner_size, draw_banner
from game.match import Match
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.layout import BIG_CONTROL, CONTROL, GAP, TIGHT
from game.shell.scene import Scene
from game.storage.games import load_game
from game.ui.effects import easing
from game.ui.sets import draw_set

EMBLEM_ASPECT = 1.35


@dataclass(frozen=True)
class Slot:
    """An interlude's place in the reel."""

    app: App
    banner: str
    invitation: Invitation
    finished: Callable[[], None]


def emblem_view(game_id: str) -> AnyView:
    """Only for its emblem and its colours, so its board's size is of no account."""
    return view_of(Match(load_game(game_id)), FRect(0, 0, 200, 200))


class Interlude(Scene):
    seconds = 9.0

    def __init__(self, slot: Slot) -> None:
        self.app = slot.app
        self.clock = 0.0
        self._slot = slot

    def heading(self) -> str:
        return ""

    def arrange(self, body: FRect) -> None:
        """Lays out the act in what the signs and the heading leave. The foot of `body` is on the stage's floor."""

    def draw_act(self, canvas: Canvas) -> None: ...

    def enter(self) -> None:
        self.lay_out()

    def lay_out(self) -> None:
        body = self.app.stage.safe
        if self._slot.banner:
            width, height = banner_size(self._slot.banner, body.width)
            strip, body = layout.cut_top(body, height, TIGHT)
            self._banner = layout.at_most(strip, width)
        self._invitation, body = layout.cut_bottom(body, self.app.stage.pick(CONTROL, CONTROL, BIG_CONTROL + GAP), GAP)
        self._heading, body = layout.cut_top(body, text_height(self.heading(), theme.HEADING, body.width), TIGHT)
        self.arrange(body)

    def update(self, seconds: float) -> None:
        self.clock += seconds
        if self.clock >= self.seconds:
            self._slot.finished()

    def arrival(self, canvas: Canvas, delay: float = 0) -> float:
        """From 0 to 1 as something makes its entrance."""
        if self.app.settings.reduced_motion:
            return 1
        return easing.settle(easing.portion(self.clock + canvas.ahead, delay, delay + 0.8))

    def draw(self, canvas: Canvas) -> None:
        draw_set(canvas)
        self.draw_act(canvas)
        canvas.paragraph(self.heading(), self._heading, theme.HEADING, theme.BRASS_LIGHT, outline=theme.INK)
        if self._slot.banner:
            draw_banner(canvas, self._slot.banner, self._banner, theme.BODY)
        self._slot.invitation.draw(canvas, self._invitation)

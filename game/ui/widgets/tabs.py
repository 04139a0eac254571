"""One of a row of buttons, of which one is open."""

from dataclasses import dataclass

from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.ui.widgets.controls import Button, draw_face


@dataclass(eq=False, kw_only=True)
class Tab(Button):
    open: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused)
        if self.open:
            canvas.box(layout.inset(self.rect, 7), theme.WINE, radius=16)
        canvas.text(self.label, self.rect.center, theme.BODY, theme.WHITE if self.open else theme.INK)

"""As a rematch begins, the players' faces pass one another into their new order, in the message area."""

from typing import TYPE_CHECKING, Any

from pygame import Vector2

from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import TIGHT
from game.table.seat_panel import draw_portrait
from game.ui.effects import easing
from game.ui.widgets.panels import draw_paper
from game.words import _

if TYPE_CHECKING:
    from game.table.game_host import GameHost

SECONDS = 4.0
_PASSING = (0.5, 1.3)
_LARGEST = (760, 300)
_LARGEST_FACE = 150
_LINE = 34


class ChangeOfSides:
    """It holds nobody up, and gives way as soon as a move is begun."""

    def __init__(self, host: "GameHost[Any]") -> None:
        self._host = host
        self._clock = 0.0

    def update(self, seconds: float) -> None:
        self._clock = SECONDS if self._host.view.picked or self._host.mode.head_start else self._clock + seconds

    def draw(self, canvas: Canvas) -> None:
        host = self._host
        tabletop = host.table.tabletop
        is_news = host.mode.sides_have_changed and self._clock < SECONDS and host.app.scene is host.table
        if not is_news or host.match.turns >= host.match.game.seats or host.match.outcome:
            return
        area = tabletop.places.message
        canvas.cover(area)
        draw_paper(canvas, area)
        inside = layout.at_most(layout.inset(area, TIGHT, 6), *_LARGEST)
        words, faces = layout.cut_bottom(inside, 2 * _LINE, 0)
        heading, line = layout.rows(words, _LINE, _LINE, gap=0)
        first = host.match.states[0].seat
        plates = tabletop.plates[first:] + tabletop.plates[:first]
        changed = _("The sides have changed") if len(plates) == 2 else _("The order has changed")
        canvas.text(changed, heading.center, theme.MEDIUM, theme.WINE)
        opening = _("{player} moves first.").format(player=plates[0].name)
        canvas.text(opening, line.center, theme.SMALL, width=line.width, own=True)
        size = min(_LARGEST_FACE, faces.height, faces.width / len(plates) - TIGHT)
        places = layout.columns(faces, *[size] * len(plates), gap=TIGHT)
        progress = easing.smooth(easing.portion(self._clock + canvas.ahead, *_PASSING)) if host.app.lively else 1
        for order, plate in reversed(list(enumerate(plates))) if size >= _LINE else ():
            before = Vector2(places[(order + 1) % len(plates)].center)
            draw_portrait(
                canvas, plate, before.lerp(places[order].center, progress), size, mood="" if order else "happy"
            )

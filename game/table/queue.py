"""Those who wait while others play."""

from collections.abc import Sequence

from pygame import FRect

from game.core.people import Person, nameplates
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.text import text_width
from game.table.seat_panel import draw_portrait
from game.ui.widgets.panels import draw_plaque
from game.words import _


def waiting_words(people: Sequence[Person]) -> str:
    return _("Next up: {players}").format(players=_(", ").join(person.title for person in people))


def draw_queue(canvas: Canvas, strip: FRect, people: Sequence[Person]) -> None:
    """Their portraits in order, and the name of the next."""
    draw_plaque(canvas, strip)
    inside = layout.inset(strip, layout.TIGHT, 0)
    words = waiting_words(people[:1])
    width = min(text_width(words, theme.SMALL), inside.width - len(people) * (strip.height + 6))
    label, *places = layout.columns(inside, width, *[strip.height] * len(people), gap=6)
    canvas.text(words, label.center, theme.SMALL, theme.PAPER, width=width, own=True)
    for plate, place in zip(nameplates(people), places, strict=True):
        draw_portrait(canvas, plate, place.center, place.width)

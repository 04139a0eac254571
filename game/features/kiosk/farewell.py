"""A visit's last screen: thanks, and the exhibitor's link as a QR code."""

import math
from collections.abc import Callable
from functools import lru_cache

from pygame import FRect

from game.core.people import PORTRAITS
from game.features.kiosk.files.config import encoded_link
from game.features.kiosk.presence import is_press
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Intent
from game.shell.layout import GAP, MARGIN, TIGHT, Share
from game.shell.scene import Scene
from game.shell.text import LEADING
from game.ui.puppets import Pose, draw_puppet
from game.ui.sets import LOGO, LOGO_ASPECT, draw_set
from game.ui.widgets.panels import draw_paper
from game.words import _

DEAF_SECONDS = 5.0
LINK_SECONDS = 25.0
"""A visitor in mid-press must not begin the next one's visit; and it takes a while to get a phone out."""
_WIDEST_CARD = 1100
_PUPPET = 320
_LARGEST_CODE = 640


@lru_cache(maxsize=1)
def _qr_code(link: str) -> tuple[int, str]:
    """Its side in modules, with the quiet zone, and its dark modules as an SVG path."""
    import segno

    rows = list(map(list, segno.make_qr(encoded_link(link), error="m").matrix_iter()))
    return len(rows), "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)


def draw_qr_code(canvas: Canvas, link: str, square: FRect) -> None:
    """Each module is a whole number of pixels, so that none is blurred."""
    modules, path = _qr_code(link)
    unit = max(1, int(square.width * canvas.scale / modules)) / canvas.scale
    body = f'<rect width="{modules}" height="{modules}" fill="#FFFFFF"/><path d="{path}" fill="#000000"/>'
    canvas.box(square, theme.WHITE, radius=12)
    canvas.shape(f'<g transform="scale({unit})">{body}</g>', square.center, (modules * unit, modules * unit))


class Farewell(Scene):
    def __init__(self, app: App, link: str, out_of_time: bool, finished: Callable[[], None]) -> None:
        self._app = app
        self._link = link
        self._out_of_time = out_of_time
        self._finished = finished
        self._clock = 0.0

    def handle(self, intent: Intent) -> None:
        if is_press(intent) and self._clock >= DEAF_SECONDS:
            self._app.devices.swallow()
            self._finished()

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._app.activity.stir()
        if self._clock >= (LINK_SECONDS if self._link else DEAF_SECONDS):
            self._finished()

    def _lines(self) -> list[tuple[str, float, str]]:
        """Each with its size and colour."""
        reason = _("Time is up. It is the next player's turn.")
        return [
            (_("Thank you for playing!"), theme.HEADING, theme.WINE),
            *([(reason, theme.LARGE, theme.INK)] if self._out_of_time else []),
            *([(_("Scan the code to find out more."), theme.BODY, theme.FADED_INK)] if self._link else []),
        ]

    def _heights(self, width: float) -> list[float]:
        return [text_height(text, size, width) for text, size, _colour in self._lines()]

    def _write(self, canvas: Canvas, area: FRect) -> None:
        places = layout.rows(area, *self._heights(area.width), gap=TIGHT)
        for (text, size, colour), place in zip(self._lines(), places, strict=True):
            canvas.paragraph(text, place, size, colour)

    def draw(self, canvas: Canvas) -> None:
        floor = layout.cut_bottom(canvas.stage.safe, MARGIN, 0)[1]
        puppet = min(_PUPPET - MARGIN, floor.height / 5) if self._link else _PUPPET - MARGIN
        above, line_up = layout.rows(floor, Share(), puppet)
        draw_set(canvas)
        if self._link:
            self._draw_card_with_code(canvas, above)
        else:
            self._draw_card(canvas, above)
        pitch = 0.8 * puppet
        names = PORTRAITS[: layout.how_many(line_up.width, pitch, 0)]
        for number, place in enumerate(layout.columns(line_up, *[pitch] * len(names), gap=0)):
            hop = 0 if self._app.settings.reduced_motion else abs(math.sin(4 * canvas.clockwork + number))
            canvas.glow(place.midbottom, (pitch, pitch / 5), "#0A0508", 0.7)
            feet = (place.centerx, place.bottom - puppet / 8 * hop)
            draw_puppet(canvas, names[number], feet, place.height, self._clock, Pose("happy", effort=3))

    def _draw_card(self, canvas: Canvas, area: FRect) -> None:
        room = layout.inset(layout.at_most(area, _WIDEST_CARD), MARGIN)
        height = sum(self._heights(room.width)) + TIGHT
        logo = min(room.width / LOGO_ASPECT, room.height - height - 2 * MARGIN, _PUPPET)
        sign, words = layout.rows(room, logo, height, gap=MARGIN + GAP)
        canvas.sprite(LOGO, sign.center, logo * LOGO_ASPECT)
        draw_paper(canvas, layout.inset(words, -MARGIN))
        self._write(canvas, words)

    def _draw_card_with_code(self, canvas: Canvas, area: FRect) -> None:
        room = layout.inset(area, MARGIN, GAP)
        address_height = theme.SMALL * LEADING
        if canvas.stage.wide:
            side = min(_LARGEST_CODE, room.height - address_height - TIGHT)
            room = layout.at_most(room, side + 800, side + address_height + TIGHT)
            address, top = layout.cut_bottom(room, address_height, TIGHT)
            code, words = layout.cut_right(top, side)
        else:
            room = layout.at_most(room, _WIDEST_CARD - 2 * MARGIN)
            height = sum(self._heights(room.width)) + 2 * TIGHT
            side = min(_LARGEST_CODE, room.width, room.height - height - address_height - 2 * TIGHT)
            words, code, address = layout.rows(room, height, side, address_height, gap=TIGHT)
        draw_paper(canvas, layout.inset(words.union(address), -MARGIN, -GAP))
        self._write(canvas, words)
        draw_qr_code(canvas, self._link, layout.fit(code))
        canvas.text(self._link, address.center, theme.SMALL, width=address.width, own=True)

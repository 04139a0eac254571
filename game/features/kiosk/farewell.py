"""A visit's last screen: thanks, the rules of the game that was played, and the exhibitor's link as a QR code."""

import math
from collections.abc import Callable

from pygame import FRect

from game.core.people import PORTRAITS
from game.features.kiosk.presence import is_press
from game.features.kiosk.qr_code import draw_qr_code
from game.features.kiosk.take_home import rules_to_take_home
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
from game.words.games import game_name

DEAF_SECONDS = 5.0
LINK_SECONDS = 25.0
"""A visitor in mid-press must not begin the next one's visit; and it takes a while to get a phone out."""
_WIDEST_CARD = 1100
_PUPPET = 320
_LARGEST_CODE = 640
_LEAST_LOGO = 100
_ROOM_FOR_RULES_AND_PUPPETS = 850


class Farewell(Scene):
    def __init__(self, app: App, link: str, out_of_time: bool, finished: Callable[[], None], game_id: str = "") -> None:
        self._app = app
        self._link = link
        self._out_of_time = out_of_time
        self._finished = finished
        self._game_id = game_id
        self._is_roomy = True
        self._clock = 0.0

    def handle(self, intent: Intent) -> None:
        if is_press(intent) and self._clock >= DEAF_SECONDS:
            self._app.devices.swallow()
            self._finished()

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._app.activity.stir()
        if self._clock >= (LINK_SECONDS if self._link or self._game_id else DEAF_SECONDS):
            self._finished()

    def _lines(self) -> list[tuple[str, float, str]]:
        """Each with its size and colour."""
        large, body = (theme.LARGE, theme.BODY) if self._is_roomy else (theme.MEDIUM, theme.SMALL)
        lines: list[tuple[str, float, str]] = [
            (_("Thank you for playing!"), theme.HEADING if self._is_roomy else theme.LARGE, theme.WINE)
        ]
        if self._out_of_time:
            lines.append((_("Time is up. It is the next player's turn."), large, theme.INK))
        if self._game_id:
            lines.append((_("{game}, to take home").format(game=game_name(self._game_id)), large, theme.OUR_INK))
            lines += [(rule, body, theme.INK) for rule in rules_to_take_home(self._game_id)]
        elif self._link:
            lines.append((_("Scan the code to find out more."), body, theme.FADED_INK))
        return lines

    def _words_height(self, width: float, most: float) -> float:
        """In the larger type, if that takes no more than `most`."""
        for is_roomy in (True, False):
            self._is_roomy = is_roomy
            if (height := layout.stack_height(len(self._lines()), 0, TIGHT) + sum(self._heights(width))) <= most:
                break
        return height

    def _heights(self, width: float) -> list[float]:
        return [text_height(text, size, width) for text, size, _colour in self._lines()]

    def _write(self, canvas: Canvas, area: FRect) -> None:
        places = layout.rows(area, *self._heights(area.width), gap=TIGHT)
        for (text, size, colour), place in zip(self._lines(), places, strict=True):
            canvas.paragraph(text, place, size, colour)

    def draw(self, canvas: Canvas) -> None:
        floor = layout.cut_bottom(canvas.stage.safe, MARGIN, 0)[1]
        puppet = min(_PUPPET - MARGIN, floor.height / 5) if self._link or self._game_id else _PUPPET - MARGIN
        above, line_up = layout.rows(floor, Share(), puppet)
        is_crowded = bool(self._game_id) and floor.height < _ROOM_FOR_RULES_AND_PUPPETS
        if is_crowded:
            above = canvas.stage.safe
        draw_set(canvas)
        if self._link:
            self._draw_card_with_code(canvas, above)
        else:
            self._draw_card(canvas, above)
        pitch = 0.8 * puppet
        names = () if is_crowded else PORTRAITS[: layout.how_many(line_up.width, pitch, 0)]
        for number, place in enumerate(layout.columns(line_up, *[pitch] * len(names), gap=0)):
            hop = 0 if self._app.settings.reduced_motion else abs(math.sin(4 * canvas.clockwork + number))
            canvas.glow(place.midbottom, (pitch, pitch / 5), "#0A0508", 0.7)
            feet = (place.centerx, place.bottom - puppet / 8 * hop)
            draw_puppet(canvas, names[number], feet, place.height, self._clock, Pose("happy", effort=3))

    def _draw_card(self, canvas: Canvas, area: FRect) -> None:
        room = layout.inset(layout.at_most(area, _WIDEST_CARD), MARGIN)
        height = self._words_height(room.width, 0.85 * room.height)
        logo = min(room.width / LOGO_ASPECT, room.height - height - 2 * MARGIN, _PUPPET)
        words = layout.at_most(room, height=height)
        if logo >= _LEAST_LOGO:
            sign, words = layout.rows(room, logo, height, gap=MARGIN + GAP)
            canvas.sprite(LOGO, sign.center, logo * LOGO_ASPECT)
        draw_paper(canvas, layout.inset(words, -MARGIN))
        self._write(canvas, words)

    def _draw_card_with_code(self, canvas: Canvas, area: FRect) -> None:
        room = layout.inset(area, MARGIN, GAP)
        address_height = theme.SMALL * LEADING
        if canvas.stage.wide:
            side = min(_LARGEST_CODE, room.height - address_height - TIGHT)
            room = layout.at_most(room, side + 1000, side + address_height + TIGHT)
            address, top = layout.cut_bottom(room, address_height, TIGHT)
            code, words = layout.cut_right(top, min(side, 0.36 * top.width))
            self._words_height(words.width, words.height)
        else:
            room = layout.at_most(room, _WIDEST_CARD - 2 * MARGIN)
            height = self._words_height(room.width, 0.5 * room.height)
            side = min(_LARGEST_CODE, room.width, room.height - height - address_height - 2 * TIGHT)
            words, code, address = layout.rows(room, height, side, address_height, gap=TIGHT)
        draw_paper(canvas, layout.inset(words.union(address), -MARGIN, -GAP))
        self._write(canvas, words)
        draw_qr_code(canvas, self._link, layout.fit(code))
        canvas.text(self._link, address.center, theme.SMALL, width=address.width, own=True)

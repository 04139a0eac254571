"""The exhibitor's own card: their name, their picture and their QR code, or those of them that there are."""

from pygame import FRect, Surface

from game.features.kiosk.files.config import KioskConfig
from game.features.kiosk.interludes.base import Interlude, Slot
from game.features.kiosk.qr_code import draw_qr_code
from game.shell import layout, theme
from game.shell.canvas import Canvas, text_height
from game.shell.layout import GAP, TIGHT, Share
from game.shell.text import LEADING
from game.ui.widgets.panels import draw_paper

_WIDEST = 1400
_LARGEST_PART = 600


def has_a_stand(config: KioskConfig, picture: Surface | None) -> bool:
    return bool(config.name or (picture and config.show_picture) or (config.link and config.show_code))


class Stand(Interlude):
    seconds = 14.0
    """It takes a while to get a phone out."""

    def __init__(self, slot: Slot, config: KioskConfig, picture: Surface | None) -> None:
        super().__init__(slot)
        self._name = config.name
        self._picture = picture if config.show_picture else None
        self._link = config.link if config.show_code else ""

    def arrange(self, body: FRect) -> None:
        room = layout.inset(layout.at_most(body, _WIDEST), GAP)
        self._size = (
            theme.HEADING if text_height(self._name, theme.HEADING, room.width) < room.height / 5 else theme.LARGE
        )
        name = text_height(self._name, self._size, room.width)
        address = theme.SMALL * LEADING if self._link else 0
        count = bool(self._picture) + bool(self._link)
        is_stacked = self.app.stage.tall and count > 1
        height = min(room.height - name - address - 2 * TIGHT, _LARGEST_PART * (count if is_stacked else min(1, count)))
        self._name_room, middle, self._address = layout.rows(room, name, height, address, gap=TIGHT)
        self._paper = layout.inset(
            FRect(room.left, self._name_room.top, room.width, self._address.bottom - self._name_room.top), -GAP
        )
        if count < 2:
            self._picture_room = self._code = middle
        elif is_stacked:
            self._picture_room, self._code = layout.rows(middle, Share(), Share())
        else:
            self._picture_room, self._code = layout.columns(middle, Share(), min(height, middle.width / 2))

    def draw_act(self, canvas: Canvas) -> None:
        draw_paper(canvas, self._paper)
        canvas.paragraph(self._name, self._name_room, self._size, theme.WINE, own=True)
        if self._picture:
            canvas.photo(self._picture, layout.fit(self._picture_room, self._picture.width / self._picture.height))
        if self._link:
            draw_qr_code(canvas, self._link, layout.fit(self._code))
            canvas.text(self._link, self._address.center, theme.SMALL, width=self._address.width, own=True)

"""Share: a game as a picture, a moving picture, a file or text."""

from functools import partial
from typing import Any

from game.features.workshop import work
from game.features.workshop.exporting import ExportScene, tell_of_export
from game.features.workshop.show.showing import Showing
from game.match import Match
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.clipboard import ClipboardError, copy_text
from game.shell.layout import BIG_CONTROL, CONTROL, MARGIN, TIGHT
from game.storage.records import Record, write_record
from game.storage.set_ups import SetUp
from game.ui.menus import Command, MenuScene, buttons_height, buttons_in
from game.ui.widgets.controls import Stepper, Widget
from game.ui.widgets.panels import draw_paper
from game.words import _

_WIDEST = 960
_GAP = TIGHT + 8


def copy(app: App, text: str, done: str) -> None:
    try:
        copy_text(text)
    except ClipboardError as error:
        app.notices.append(str(error))
    else:
        app.notices.append(done)


def copy_position(app: App, position: Match[Any]) -> None:
    """With its rules, since a position alone does not say them."""
    set_up = SetUp(position.game, position.game.write_position(position.state))
    copy(app, set_up.text(), _("The position has been copied as text."))


class ShareScene(MenuScene):
    overlay = True

    def __init__(
        self, app: App, record: Record, pictured: Record, turn: int, flipped: bool | None, task: str = ""
    ) -> None:
        """The pictures are of `pictured`, which may be a variation of the record, and the still one of that turn."""
        super().__init__(app)
        self._record = record
        self._pictured = pictured
        self._turn = turn
        self._flipped = flipped
        self._task = task
        self._with_names = False

    def _export_picture(self, moving: bool) -> None:
        showing = Showing.of(self._pictured, self._with_names, self._flipped, self._task)
        job = partial(work.gif, showing) if moving else partial(work.png, showing, self._turn)
        game_id = self._pictured.match.game.id
        self.app.push(ExportScene(self.app, _("Drawing..."), job, game_id, ".gif" if moving else ".png"))

    def _picture_commands(self) -> list[Command]:
        still = Command(_("Picture (PNG)"), "picture", partial(self._export_picture, False), lit=True)
        moving = Command(_("Moving picture (GIF)"), "play", partial(self._export_picture, True))
        return [still, moving] if self._pictured.match.turns else [still]

    def _text_commands(self) -> list[Command]:
        app = self.app
        record = self._record
        text = write_record(record.for_others())
        as_text = Command(_("Copy as text"), "copy", partial(copy, app, text, _("The game has been copied as text.")))
        is_only_a_position = not (record.match.turns or record.variations or record.notes)
        return [
            Command(_("Export a file"), "folder", partial(app.store.export, record, partial(tell_of_export, app))),
            *([] if is_only_a_position else [as_text]),
            Command(
                _("Copy this position"), "grid", partial(copy_position, app, self._pictured.match.until(self._turn))
            ),
            Command(_("Cancel"), "cross", lambda: None),
        ]

    def _set_names(self, shown: bool) -> None:
        self._with_names = shown

    def build(self) -> list[Widget]:
        pictures, texts = ([*map(self.closing, each)] for each in (self._picture_commands(), self._text_commands()))
        room = layout.at_most(layout.inset(self.frame.above_footer, MARGIN), _WIDEST)
        has_names = any(seat.name and not seat.level for seat in self._pictured.seats)
        heights = [theme.HEADING, buttons_height(pictures, room.width, BIG_CONTROL), buttons_height(texts, room.width)]
        heights[2:2] = [CONTROL] if has_names else []
        inside = layout.at_most(room, height=sum(heights) + _GAP * (len(heights) - 1))
        self._paper = layout.inset(inside, -MARGIN)
        self._title, first, *names, last = layout.rows(inside, *heights, gap=_GAP)
        switch = [(False, _("Off")), (True, _("On"))]
        return [
            *buttons_in(pictures, first, _WIDEST),
            *(Stepper(rect, _("Names in pictures"), switch, self._with_names, self._set_names) for rect in names),
            *buttons_in(texts, last, _WIDEST),
        ]

    def draw_content(self, canvas: Canvas) -> None:
        draw_paper(canvas, self._paper)
        canvas.text(_("Share"), self._title.center, theme.TITLE)

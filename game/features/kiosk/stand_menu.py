"""In the exhibitor's menu: what attract mode says of them."""

from functools import partial

from pygame import FRect

from game.features.kiosk.exhibit import Exhibit
from game.features.kiosk.files.config import BANNER_WIDTH, LONGEST_LINK, NAME_WIDTH
from game.shell import layout
from game.shell.app import App
from game.shell.layout import BIG_CONTROL, TIGHT
from game.storage.errors import StorageError
from game.ui.menus import Command, Dialog, MenuScene
from game.ui.typing import TextEntryScene
from game.ui.widgets.captioned import ValueButton
from game.ui.widgets.controls import Stepper, Widget
from game.ui.widgets.letter_keys import LATIN, SIGNS
from game.words import _, later

_WIDEST_ROW = 1000
_LINES = {
    "name": (later("Name"), NAME_WIDTH),
    "banner": (later("Banner"), BANNER_WIDTH),
    "link": (later("Link"), LONGEST_LINK),
}
"""Each key's label, and the most letters that it can have."""
_SCHEME = "https://"


class _LineScene(TextEntryScene):
    """It is kept only on leaving, since half a link is no link."""

    def __init__(self, app: App, exhibit: Exhibit, key: str) -> None:
        label, longest = _LINES[key]
        text = exhibit.config.table()[key] or (_SCHEME if key == "link" else "")
        super().__init__(app, _(label), text, longest, keep=lambda text: None)
        self._exhibit = exhibit
        self._key = key
        if key == "link":
            self.pages = (LATIN, SIGNS)
            self._page = LATIN

    def back(self) -> None:
        """What the settings file would refuse is refused here too, and stays to be mended."""
        try:
            self._exhibit.change(self._key, "" if self.field.text == _SCHEME else self.field.text)
        except StorageError as error:
            mend = Command(_("Mend it"), "pencil", lambda: None, lit=True)
            self.app.devices.listen_for_text(False)
            self.app.push(Dialog(self.app, str(error), [mend, Command(_("Leave it as it was"), "back", super().back)]))
        else:
            super().back()


class StandMenu(MenuScene):
    helps = True

    def __init__(self, app: App, exhibit: Exhibit) -> None:
        super().__init__(app)
        self._exhibit = exhibit

    def heading(self) -> str:
        return _("Your stand")

    def _type(self, key: str) -> None:
        self.app.push(_LineScene(self.app, self._exhibit, key))

    def build(self) -> list[Widget]:
        table = self._exhibit.config.table()
        widgets: list[Widget] = [
            ValueButton(FRect(), _(label), partial(self._type, key), "pencil", value=table[key])
            for key, (label, _longest) in _LINES.items()
        ]
        switches = {
            "show-code": (_("QR code"), _("Whether attract mode shows the link. A visit's last screen always does.")),
            "show-picture": (_("Picture"), _("Name its file, a PNG, JPEG or SVG, as picture in kiosk.toml.")),
        }
        for key, (label, help) in switches.items():
            choices = [(False, _("Off")), (True, _("On"))]
            widgets.append(Stepper(FRect(), label, choices, table[key], partial(self._exhibit.change, key), help=help))
        cells = layout.grid(self.frame.body, len(widgets), 1, TIGHT + 4, (_WIDEST_ROW, BIG_CONTROL))
        for widget, cell in zip(widgets, cells, strict=True):
            widget.rect = cell
        return [*widgets, *self.header_buttons()]

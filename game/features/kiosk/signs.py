"""The signs of attract mode: the invitation to play, the exhibitor's banner, and a warning for the exhibitor."""

from pygame import FRect, Vector2

from game.features.kiosk.exit import EXIT_KEY
from game.features.kiosk.files.figures import KioskCounter
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Intent, Style
from game.shell.layout import CONTROL, GAP, MARGIN, TIGHT
from game.shell.scene import Watcher
from game.shell.text import LEADING, text_width, wrap_evenly
from game.ui.effects import easing
from game.ui.widgets.controls import LABEL_LEADING
from game.ui.widgets.panels import draw_plaque
from game.words import _, later

_SIGN = 56
_BY_BUTTON = later("Press any button")
_INVITATIONS = {
    Style.TOUCH: later("Touch to play"),
    Style.MOUSE: later("Click to play"),
    Style.KEYBOARD: later("Press any key"),
}


class Invitation:
    """Its words fit the hardware. SDL may not know of a touch screen until it is touched, so one is assumed."""

    def __init__(self, app: App, fitted: bool) -> None:
        """Outside a kiosk it is not `fitted`, since any press only brings the title back."""
        self._app = app
        self._fitted = fitted
        self._style: Style | None = None

    def woken_by(self, intent: Intent) -> None:
        """Visitors show what there is. The exhibitor's key says nothing of what is within their reach."""
        if self._style is not Style.TOUCH and intent.device.style in _INVITATIONS and intent.text != EXIT_KEY:
            self._style = intent.device.style

    @property
    def words(self) -> str:
        return _(
            _INVITATIONS[self._style or Style.TOUCH] if self._fitted and not self._app.devices.pads else _BY_BUTTON
        )

    def draw(self, canvas: Canvas, room: FRect) -> None:
        """In the middle of the room, in the largest type that fits it."""
        words = self.words
        sizes = (theme.TITLE, theme.LARGE) if room.height > CONTROL else (theme.LARGE,)
        size = next((size for size in sizes if text_width(words, size) + 2 * GAP <= room.width), theme.MEDIUM)
        rect = layout.at_most(room, text_width(words, size) + 4 * MARGIN)
        beat = 0.5 if self._app.settings.reduced_motion else easing.pulse(canvas.clockwork, 1.6)
        canvas.shadow(rect.inflate(TIGHT, TIGHT), 22, theme.BRASS_LIGHT, 0.25 + 0.75 * beat)
        canvas.box(rect, "#FFF6C9", shade="#FFC042", border=theme.INK, radius=rect.height / 2)
        canvas.paragraph(words, layout.inset(rect, GAP, 0), size, leading=LABEL_LEADING)


def banner_size(banner: str, widest: float) -> tuple[float, float]:
    """Of a plaque that holds it in type that can be read from the aisle."""
    lines = wrap_evenly(banner, theme.BODY, widest - 2 * GAP)
    width = max(text_width(line, theme.BODY) for line in lines) + 2 * MARGIN
    return min(widest, width), len(lines) * theme.BODY * LEADING + 2 * TIGHT


def draw_banner(canvas: Canvas, banner: str, rect: FRect, size: float) -> None:
    """It is the exhibitor's own text, so what the plaque has no lines for ends in an ellipsis."""
    draw_plaque(canvas, rect, theme.BRASS)
    words = layout.inset(rect, GAP, TIGHT / 2)
    line_height = size * LABEL_LEADING
    lines = wrap_evenly(banner, size, words.width + 1)
    room = layout.how_many(words.height, line_height, 0)
    shown = [*lines[: room - 1], " ".join(lines[room - 1 :])][: len(lines)]
    for line, row in zip(shown, layout.rows(words, *[line_height] * len(shown), gap=0), strict=True):
        canvas.text(line, row.center, size, theme.BRASS_LIGHT, width=words.width + 1, own=True)


class TroubleSign(Watcher):
    """In a corner of attract mode while the counts cannot be saved. The exhibitor's menu says more."""

    def __init__(self, counter: KioskCounter) -> None:
        self._counter = counter

    def draw(self, canvas: Canvas) -> None:
        if self._counter.trouble:
            centre = Vector2(canvas.stage.whole.bottomright) - (_SIGN, _SIGN)
            canvas.disc(centre, _SIGN / 2, theme.RED, theme.PAPER)
            canvas.sprite("icons/warning", centre, 0.6 * _SIGN)

"""The game waits while a seated pad is gone, until any free pad takes that seat."""

from game.people import Person, nameplates
from game.scenes.base import MenuScene, Rows
from game.scenes.play.seat_panel import draw_portrait
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent
from game.widgets.controls import Button
from game.widgets.panels import centred, draw_paper
from game.words import _

_PANEL = centred(theme.STAGE.center, 1080, 600)


class PadLostScene(MenuScene):
    overlay = True

    def __init__(self, app: App, person: Person, seated: list[Person]) -> None:
        super().__init__(app)
        self._person = person
        self._seated = seated

    def build(self) -> Rows:
        rect = centred((_PANEL.centerx, _PANEL.bottom - 84), 720, 80)
        return [[Button(rect, _("Play on, sharing the other controls"), lambda: self._seat(None), "keyboard")]]

    def _seat(self, pad: Device | None) -> None:
        self.app.party.give_pad(pad, self._person)
        self.app.close(self)

    def back(self) -> None:
        """There is nothing to go back to until the seat has a player."""

    def handle(self, intent: Intent) -> None:
        free = intent.device.is_pad and self.app.party.holder_of(intent.device) not in self._seated
        if free and intent.action is Action.CONTROL and intent.text.startswith("button"):
            self.app.devices.swallow()
            self.app.audio.play("join")
            self._seat(intent.device)
        elif not free:
            super().handle(intent)

    def prompts(self) -> list[tuple[Action, str]]:
        return []

    def draw_content(self, canvas: Canvas) -> None:
        draw_paper(canvas, _PANEL, theme.WINE)
        draw_portrait(
            canvas, nameplates([self._person])[0], (_PANEL.centerx, _PANEL.top + 140), 190, self.clock, "surprised"
        )
        lost = _("{player}'s pad is disconnected.").format(player=self._person.title)
        canvas.text(lost, (_PANEL.centerx, _PANEL.top + 300), theme.LARGE, width=_PANEL.width - 80)
        advice = _("Press a button on any free pad to take the seat.")
        canvas.text(advice, (_PANEL.centerx, _PANEL.top + 370), theme.BODY, theme.FADED_INK, width=_PANEL.width - 80)

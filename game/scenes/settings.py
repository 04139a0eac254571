"""The settings, each remembered as it is changed."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game import words
from game.scenes.base import MenuScene, Rows
from game.scenes.controls import ControlsScene
from game.shell.canvas import Canvas
from game.storage.settings import MAX_VOLUME, SPEEDS, TURN_CLOCKS
from game.widgets.controls import Button, Stepper, Widget
from game.widgets.panels import column, draw_heading
from game.words import _


class SettingsScene(MenuScene):
    def _stepper(
        self, rect: FRect, name: str, label: str, choices: Sequence[tuple[Any, str]], help: str = ""
    ) -> Stepper[Any]:
        def change(value: Any) -> None:
            setattr(self.app.settings, name, value)
            self.app.store.save_settings()

        volume = name.endswith("volume")
        return Stepper(rect, label, choices, getattr(self.app.settings, name), change, wraps=not volume, help=help)

    def _set_language(self, code: str) -> None:
        self.app.settings.language = code
        self.app.store.save_settings()
        self.app.set_language(code)

    def build(self) -> Rows:
        app, switch = self.app, [(False, _("Off")), (True, _("On"))]
        volumes = [(volume, str(volume)) for volume in range(MAX_VOLUME + 1)]
        speeds = list(zip(SPEEDS, (_("Slow"), _("Normal"), _("Fast"), _("Instant")), strict=True))
        clocks = [
            (seconds, _("{seconds} s").format(seconds=seconds) if seconds else _("Off")) for seconds in TURN_CLOCKS
        ]
        rects = iter(column((560, 200), 760, 88, 26, 6) + column((1360, 200), 760, 88, 26, 6))
        widgets: list[Widget] = [
            Stepper(
                next(rects), "Language / 言語", list(words.LANGUAGES.items()), words.language(), self._set_language
            ),
            Stepper(
                next(rects),
                _("Full screen"),
                switch,
                app.window.fullscreen,
                app.set_fullscreen,
                help=_("F11 switches it at any time."),
            ),
            self._stepper(next(rects), "speed", _("Animation"), speeds),
            self._stepper(
                next(rects), "reduced_motion", _("Reduced motion"), switch, _("No shaking, flashes or flying debris.")
            ),
            self._stepper(
                next(rects), "coordinates", _("Coordinates"), switch, _("Letters and numbers along the board's edge.")
            ),
            self._stepper(
                next(rects),
                "threat_warning",
                _("Warn of threats"),
                switch,
                _("For beginners: says when an opponent threatens to win."),
            ),
            self._stepper(next(rects), "music_volume", _("Music"), volumes),
            self._stepper(next(rects), "effects_volume", _("Effects"), volumes),
            self._stepper(next(rects), "mute", _("Mute"), switch),
            self._stepper(next(rects), "rumble", _("Rumble"), switch, _("Pads shake on impacts and on your turn.")),
            self._stepper(
                next(rects),
                "turn_clock",
                _("Turn clock"),
                clocks,
                _("When time runs out, the gentlest computer moves for you."),
            ),
            Button(next(rects), _("Keys and buttons"), lambda: app.push(ControlsScene(app, app.devices.last)), "pad"),
        ]
        return [*([widget] for widget in widgets), [self.back_button()]]

    def draw_content(self, canvas: Canvas) -> None:
        draw_heading(canvas, _("Settings"))
        self.draw_help(canvas)

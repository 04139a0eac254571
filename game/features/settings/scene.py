"""The settings, each remembered as it is changed."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game import words
from game.features.settings.controls import ControlsScene
from game.features.settings.data_folder import back_up_now, open_data_folder
from game.shell import layout, theme
from game.shell.layout import BIG_CONTROL, GAP, TIGHT, TOUCH
from game.storage.settings import GAME_CLOCKS, MAX_VOLUME, SPEEDS, TEXT_SIZES, TURN_CLOCKS
from game.ui.menus import Command, MenuScene
from game.ui.widgets.controls import Button, Stepper, Widget
from game.words import _

_WIDEST_ROW = 820
_LEAST_ROW = 70


class SettingsScene(MenuScene):
    helps = True

    def heading(self) -> str:
        return _("Settings")

    def corner_commands(self) -> list[Command]:
        app = self.app
        return [Command(_("Keys and buttons"), "pad", lambda: app.push(ControlsScene(app, app.devices.last)))]

    def _stepper(self, name: str, label: str, choices: Sequence[tuple[Any, str]], help: str = "") -> Stepper[Any]:
        def change(value: Any) -> None:
            setattr(self.app.settings, name, value)
            self.app.store.save_settings()

        volume = name.endswith("volume")
        return Stepper(FRect(), label, choices, getattr(self.app.settings, name), change, wraps=not volume, help=help)

    def _set_language(self, code: str) -> None:
        self.app.settings.language = code
        self.app.store.save_settings()
        self.app.set_language(code)

    def _steppers(self) -> list[Widget]:
        app = self.app
        switch = [(False, _("Off")), (True, _("On"))]
        volumes = [(volume, str(volume)) for volume in range(MAX_VOLUME + 1)]
        sizes = list(zip(TEXT_SIZES, (_("Normal"), _("Large"), _("Huge")), strict=True))
        speeds = list(zip(SPEEDS, (_("Slow"), _("Normal"), _("Fast"), _("Instant")), strict=True))
        clocks = [
            (seconds, _("{seconds} s").format(seconds=seconds) if seconds else _("Off")) for seconds in TURN_CLOCKS
        ]
        about_size = _("Huge is for a television across the room.")
        game_clocks = [(clock, clock.replace("+", " + ") or _("Off")) for clock in GAME_CLOCKS]
        about_game_clock = _("Minutes for a whole game, plus seconds for each move. Whoever runs out loses.")
        about_backups = _("Everything goes into one file. To restore it, drop that file on this window.")
        about_f11 = _("F11 switches it at any time.")
        return [
            Stepper(FRect(), "Language / 言語", list(words.LANGUAGES.items()), words.language(), self._set_language),
            self._stepper("text_size", _("Text size"), sizes, about_size),
            Stepper(FRect(), _("Full screen"), switch, app.window.fullscreen, app.set_fullscreen, help=about_f11),
            self._stepper("speed", _("Animation"), speeds),
            self._stepper("reduced_motion", _("Reduced motion"), switch, _("No shaking, flashes or flying debris.")),
            self._stepper("high_contrast", _("High contrast"), switch, _("A plain board, with no scenery behind it.")),
            self._stepper("coordinates", _("Coordinates"), switch, _("Letters and numbers along the board's edge.")),
            self._stepper("notation", _("Notation"), switch, _("Move lists spell each move as a record does.")),
            self._stepper("music_volume", _("Music"), volumes),
            self._stepper("effects_volume", _("Effects"), volumes),
            self._stepper("mute", _("Mute"), switch),
            self._stepper("rumble", _("Rumble"), switch, _("Pads shake on impacts and on your turn.")),
            self._stepper(
                "threat_warning",
                _("Warn of threats"),
                switch,
                _("On warns everybody when an opponent threatens to win. Off leaves it to each person's aids."),
            ),
            self._stepper(
                "turn_clock", _("Turn clock"), clocks, _("When time runs out, the gentlest computer moves for you.")
            ),
            self._stepper("game_clock", _("Game clock"), game_clocks, about_game_clock),
            Button(FRect(), _("Back up"), partial(back_up_now, app), "copy", size=theme.MEDIUM, help=about_backups),
            Button(FRect(), _("Open the data folder"), partial(open_data_folder, app), "folder", size=theme.MEDIUM),
        ]

    def build(self) -> list[Widget]:
        steppers = self._steppers()
        body = self.frame.body
        across = self.app.stage.pick(2, 2, 1)
        if body.height < math.ceil(len(steppers) / across) * _LEAST_ROW:
            width = (body.width + TIGHT) / across - TIGHT - 1
            places, arrows = self.pager.grid_of(steppers, body, (width, TOUCH), (width, BIG_CONTROL), TIGHT)
            for stepper, cell in places:
                stepper.rect = cell
            return [*(stepper for stepper, _cell in places), *arrows, *self.header_buttons()]
        gap = min(GAP, max(TIGHT - 4, body.height / math.ceil(len(steppers) / across) - TOUCH - TIGHT))
        cells = layout.columns_first(body, len(steppers), across, gap, (_WIDEST_ROW, BIG_CONTROL + TIGHT))
        for stepper, cell in zip(steppers, cells, strict=True):
            stepper.rect = cell
        return [*steppers, *self.header_buttons()]

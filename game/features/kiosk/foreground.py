"""Brings the window back when something has hidden it, or taken it out of full screen."""

import logging

from game.shell.app import App
from game.shell.scene import Watcher

_TRY_EVERY = 0.5
_log = logging.getLogger(__name__)


class Foreground(Watcher):
    """Only at full screen does it also take the focus back: in a window, the exhibitor is using the desktop too."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._fills_the_screen = app.window.fullscreen
        self._away = 0.0

    def update(self, seconds: float) -> None:
        window = self._app.window
        displaced = self._fills_the_screen and not (window.fullscreen and window.focused)
        away = self._app.minimised or displaced
        before = self._away
        self._away = before + seconds if away else 0
        if self._away // _TRY_EVERY > before // _TRY_EVERY:
            if before < _TRY_EVERY:
                _log.info("The window is hidden.")
            window.come_forward(self._app.minimised)
            if self._fills_the_screen:
                window.set_fullscreen(True)
        elif before >= _TRY_EVERY and not away:
            _log.info("The window has been brought back.")

"""What outlasts every visit: the settings in force, and the counts."""

import logging
from pathlib import Path

from game import words
from game.features.kiosk.files.choices import MenuChoices
from game.features.kiosk.files.config import KioskConfig, amended
from game.features.kiosk.files.figures import KioskCounter
from game.features.kiosk.picture import load_picture
from game.shell.app import App
from game.storage.errors import StorageError

_log = logging.getLogger(__name__)


class Exhibit:
    def __init__(self, app: App, config: KioskConfig, counter: KioskCounter, choices: MenuChoices) -> None:
        self._app = app
        self.config = config
        self.counter = counter
        self.choices = choices
        self.language = words.language()
        """Of attract mode, and that each visit begins in."""
        app.audio.ceiling = config.volume / 100
        self.picture = None
        try:
            self.picture = load_picture(config.picture) if config.picture else None
        except StorageError as error:  # It was sound at the start, and a restart must not fail for want of it.
            _log.warning("%s", error)

    def change(self, key: str, value: object) -> None:
        """At once, and for later starts."""
        self.config = amended(self.config, {key: value}, Path())
        self.choices.keep(key, value)
        self._app.audio.ceiling = self.config.volume / 100
        if key == "language":
            self.language = self.config.language
            self._app.set_language(self.language)

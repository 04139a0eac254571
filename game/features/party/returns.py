"""Noticing that somebody who stepped out is back."""

from game.shell.app import App
from game.shell.bindings import is_joining
from game.shell.intents import Intent
from game.shell.scene import Watcher


class ReturnWatcher(Watcher):
    """Somebody who is away is back as soon as they press a button on their pad, on any screen."""

    def __init__(self, app: App) -> None:
        self._app = app

    def intercept(self, intent: Intent) -> bool:
        party = self._app.party
        if (holder := party.holder_of(intent.device)) and is_joining(intent, self._app.settings):
            party.join(holder, intent.device)
        return False

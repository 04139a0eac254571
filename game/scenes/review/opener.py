from game.shell.app import App
from game.shell.scene import Watcher


class RecordOpener(Watcher):
    def __init__(self, app: App) -> None:
        self._app = app

from collections.abc import Callable

from game.scenes.base import MenuScene
from game.shell.app import App
from game.storage.records import Record


class ReviewScene(MenuScene):
    def __init__(self, app: App, record: Record, take_over: Callable[[Record], object], coached: bool) -> None:
        super().__init__(app)

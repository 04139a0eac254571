from game.engines.catalog import AnyGame
from game.scenes.base import MenuScene
from game.shell.app import App


class RuleBookScene(MenuScene):
    def __init__(self, app: App, game: AnyGame) -> None:
        super().__init__(app)

"""The party's choice of game, and the way to it from the title."""

from game.scenes.party.lobby import LobbyScene
from game.scenes.setup.select import SelectScene
from game.scenes.setup.setup import SetupScene
from game.shell.app import App


class PartyGames(SelectScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, lambda game: app.push(SetupScene(app, game)))


def open_party(app: App) -> None:
    """A party that has gathered goes straight to the games, and finds the lobby by going back."""
    app.push(LobbyScene(app, lambda: app.push(PartyGames(app))))
    if app.party.gathered:
        app.push(PartyGames(app))

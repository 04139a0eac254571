"""The party's choice of a cup or a game, and the way to it from the title."""

from dataclasses import dataclass
from functools import cached_property, partial

from pygame import FRect, Vector2

from game.boards.game_card import GameCard
from game.boards.select import SelectScene
from game.core.cup import LENGTHS
from game.core.people import MOST_SEATS
from game.engines.catalog import GAMES
from game.features.party.cup_setup import open_cup
from game.features.party.lobby import LobbyScene
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.ui import routes
from game.ui.puppets import Pose, draw_puppet
from game.words import _

_CUP = "cup"


@dataclass(eq=False, kw_only=True)
class _CupCard(GameCard):
    @cached_property
    def _facts(self) -> list[tuple[str, str]]:
        span = f"{min(LENGTHS.values())}–{max(LENGTHS.values())}"
        return [("person", f"2–{MOST_SEATS}"), ("clock", _("{minutes} min").format(minutes=span))]

    def _paint_picture(self, canvas: Canvas, picture: FRect) -> None:
        canvas.box(picture, "#5E1630", shade="#D0486A", border=theme.INK, thickness=3)
        art = layout.fit(layout.inset(picture, 6), 2.6)
        canvas.glow(art.center, (1.8 * art.height, art.height), theme.BRASS_LIGHT, 0.8)
        canvas.sprite("stage/trophy", art.center, art.height)
        for side, toy in ((-1, "nano-guard"), (1, "tsuno-paratrooper")):
            feet = art.midbottom + Vector2(0.88 * side * art.height, -4)
            draw_puppet(canvas, toy, feet, 0.8 * art.height, pose=Pose("happy"))


class PartyGames(SelectScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, partial(routes.party_set_up, app), (_CUP, *GAMES))

    def _summary_of(self, game: str) -> str:
        if game == _CUP:
            return _("Several games, points for placings, and a podium at the end.")
        return super()._summary_of(game)

    def _card(self, game: str, rect: FRect) -> GameCard:
        if game != _CUP:
            return super()._card(game, rect)
        action = partial(open_cup, self.app)
        summary = self._summary_of(game)
        return _CupCard(rect, _("Cup"), action, help=summary, game=game, medal=0, learnt=(0, 0))


def open_party(app: App) -> None:
    """A party that has gathered goes straight to the games, and finds the lobby by going back."""
    app.push(LobbyScene(app, lambda: app.push(PartyGames(app))))
    if app.party.gathered:
        app.push(PartyGames(app))

from game.engines.zbg.rules import Zbg
from game.features.setup.pregames.base import Pregame
from game.features.setup.zbg_draft import DraftScene
from game.storage.games import has_custom_roster
from game.words import _
from game.words.zbg import fan_game_notice


def _notice(game: Zbg) -> str:
    if has_custom_roster(game):
        return _(
            "ZBG is an unofficial fan game, with no tie to the makers of Zoids. "
            "The art is ours, and so are any cards that you have not entered."
        )
    return fan_game_notice()


PREGAME = Pregame(DraftScene, lambda: _("Toss and draft"), _notice)

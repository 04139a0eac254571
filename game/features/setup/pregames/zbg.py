from game.features.setup.pregames.base import Pregame
from game.features.setup.zbg_draft import DraftScene
from game.words import _
from game.words.zbg import fan_game_notice

PREGAME = Pregame(DraftScene, lambda: _("Toss and draft"), fan_game_notice)

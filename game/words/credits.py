"""Who made the games, and what else we owe. This is all that is known."""

from game.words import _, later
from game.words.zbg import fan_game_notice

_SWIPE = later(
    "Swipe is an older game, and we do not know who invented it. "
    "With diagonals it is very like King's Valley, by Mitsuo Yamamoto."
)
_KAIRAI = later("The rules and characters of Kairai come from the article かいらいたち, whose author gives no name.")
_VOID = later(
    "The four Void games are by ラジくまる, who saw a photograph of a game called VOID and dreamt up rules to fit it."
)
_ZBG = later(
    "ZBG is by the writer of zoids_board_game on note.com. Zoids' and pilots' names are their owners' property."
)
_AUTHORS = {
    "swipe": (_SWIPE, _KAIRAI),
    "kairai": (_KAIRAI, _SWIPE),
    "void": (_VOID,),
    "tic-tac-void": (_VOID,),
    "avoid": (_VOID,),
    "four-in-a-row-void": (_VOID,),
    "zbg": (_ZBG,),
}
_NOTICES = {"zbg": fan_game_notice}


def _licence() -> str:
    return _(
        "Our licence is for our own code, drawings, sounds and words. It does not cover these names and characters."
    )


def game_credits(game: str) -> list[str]:
    return [*map(_, _AUTHORS[game]), *([_NOTICES[game]()] if game in _NOTICES else []), _licence()]


def all_credits() -> list[tuple[str, str]]:
    """Headings, each with its paragraph."""
    font = _(
        "The type is M PLUS Rounded 1c, by the M+ FONTS Project Authors, under the SIL Open Font License. "
        "The logo's letters derive from it too."
    )
    return [
        (_("Swipe"), _(_SWIPE)),
        (_("Kairai"), _(_KAIRAI)),
        (_("The Void games"), _(_VOID)),
        (_("ZBG"), f"{_(_ZBG)}\n{fan_game_notice()}"),
        (_("Lettering"), font),
        (_("Licence"), _licence()),
    ]

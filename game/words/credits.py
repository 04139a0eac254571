"""Who made the games, and what else we owe. This is all that is known."""

from game.engines.catalog import GAMES
from game.words import _, later
from game.words.games import words_of

ARTICLES = (
    (later("ZBG's rules"), "https://note.com/zoids_board_game/n/nd1439858f544"),
    (later("Making ZBG's pieces"), "https://note.com/zoids_board_game/n/n4bb6864559e0"),
)
"""Those whose addresses are known."""


def _licence() -> str:
    return _(
        "Our licence is for our own code, drawings, sounds and words. It does not cover these names and characters."
    )


def _notices(game: str) -> list[str]:
    return [_(notice)] if (notice := words_of(game).notice) else []


def game_credits(game: str) -> list[str]:
    return [*(_(credit.text) for credit in words_of(game).credits), *_notices(game), _licence()]


def all_credits() -> list[tuple[str, str]]:
    """Headings, each with its paragraph."""
    font = _(
        "The type and the logo's letters are from M PLUS Rounded 1c, by the M+ FONTS Project Authors. "
        "Rarer characters are from Zen Maru Gothic and Noto Sans JP. All are under the SIL Open Font License."
    )
    authors = {words_of(game).credits[0]: _notices(game) for game in GAMES}
    games = [(_(credit.heading), "\n".join([_(credit.text), *notices])) for credit, notices in authors.items()]
    ours = _(
        "All the drawings are ours, and so is everything that the characters say. "
        "The rule books and the gallery mark our other additions."
    )
    return [*games, (_("Our own invention"), ours), (_("Lettering"), font), (_("Licence"), _licence())]

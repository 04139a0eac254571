"""A game's rules in a few lines, for a visitor to photograph and play away from the screen."""

from game.words import _, later, run_on
from game.words.characters import ROLES
from game.words.events import piece_name
from game.words.games import words_of

_ROW_OF_FIVE = later("On 5×5 squares, each side starts with five pieces along its edge, the crown in the middle.")
_CENTRE = later("Only a crowned piece may stop on the centre.")
_TILES = later(
    "On 5×5 squares, each has four tiles of three kinds. They point one square away, two squares away, "
    "or to the two knight's moves ahead."
)


def rules_to_take_home(game_id: str) -> list[str]:
    """The how-to card, with the set-up that a screen would have shown, and without what is only about the screen."""
    words = words_of(game_id)
    goal, first, *others = map(_, (words.primer.goal, *words.primer.rules))
    if "leader" in words.pieces:
        return [_(_ROW_OF_FIVE), goal, first, _(_CENTRE)]
    if "lord" in words.pieces:
        roles = [_("{option}: {value}").format(option=piece_name(role), value=_(ROLES[role])) for role in ROLES]
        return [_(_ROW_OF_FIVE), goal, first, run_on(*roles[1:])]
    return [*([_(_TILES)] if "knight" in words.pieces else []), goal, first, *others]

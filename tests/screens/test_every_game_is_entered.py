"""The tables that a new game must be entered in, whose gaps would otherwise show only in play."""

import pytest

from game.boards.catalog import sample_match, view_of
from game.engines.catalog import GAMES
from game.shell import theme
from game.storage.games import load_game
from game.words.captions import PRIMERS
from game.words.credits import all_credits, game_credits


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_a_board_names_for_its_pieces_captions_and_a_credit(driver, game):
    view = view_of(sample_match(load_game(game), 8), theme.STAGE)
    assert all(view.name_of(piece) for stack in view.layout.values() for piece in stack)
    assert game in PRIMERS, "enter it in words/captions.py"
    assert any(game_credits(game)[0] in words for _, words in all_credits()), "enter it in words/credits.py"

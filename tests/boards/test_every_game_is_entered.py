"""The parts that a new game must bring, whose gaps would otherwise show only in play."""

import pickle

import pytest
from pygame import FRect

from game.boards.catalog import view_of
from game.engines.catalog import GAMES
from game.engines.reasons import Ending, Outcome, Refusal
from game.storage.games import load_game
from game.words.credits import all_credits, game_credits
from game.words.games import words_of
from game.words.reasons import ending_text, refusal_text
from tests.drivers.random_games import sample_match


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_a_board_names_for_its_pieces_captions_and_a_credit(driver, game):
    view = view_of(sample_match(load_game(game), 8), FRect(0, 0, 800, 800))
    assert all(view.name_of(piece) for stack in view.layout.values() for piece in stack)
    assert len(words_of(game).primer.rules) == 2 and words_of(game).primer.captions
    assert any(game_credits(game)[0] in words for _, words in all_credits())


@pytest.mark.parametrize("table", ["pieces", "options", "values", "reasons"])
def test_a_name_that_two_games_share_has_the_same_words_in_both(table):
    merged = {}
    for game in GAMES:
        for key, words in getattr(words_of(game), table).items():
            assert merged.setdefault(key, words) == words, f"{game} must reuse these words, or rename {key!r}"


def test_a_game_may_bring_reasons_of_its_own(monkeypatch):
    refusal, ending = Refusal.own("too_shy"), Ending.own("tea_time")
    monkeypatch.setitem(words_of("zbg").reasons, refusal, "It is too shy.")
    monkeypatch.setitem(words_of("zbg").reasons, ending, "It was time for tea.")
    outcome = pickle.loads(pickle.dumps(Outcome((), ending)))
    assert (refusal_text(refusal), ending_text(outcome.ending)) == ("It is too shy.", "It was time for tea.")

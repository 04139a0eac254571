"""Whatever line the engine is sent, it obeys it, or says why not and changes nothing."""

from unittest.mock import Mock, patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engines.catalog import GAMES
from game.storage.games import load_game
from game.tools.engine import Engine

OPENINGS = ("", "go", "query", "setoption name", "position", "position startpos moves", "position fen", "ugi")
WORDS = "level seed value movetime depth nodes p1time p2inc infinite moves fen turn result winners 0 1 2 -1 1e9 ２"


def lines(game):
    state = game.start()
    known = [*WORDS.split(), *map(game.write_move, game.moves(state)[::7]), *game.write_position(state).split()]
    damaged = st.builds(
        lambda word, at, text: word[:at] + text + word[at + 1 :],
        st.sampled_from(known),
        st.integers(0, 40),
        st.text(max_size=2),
    )
    words = st.lists(st.sampled_from(known) | damaged | st.text(max_size=8), max_size=5)
    return st.builds(lambda opening, rest: " ".join([opening, *rest]).lower().split(), st.sampled_from(OPENINGS), words)


@pytest.mark.parametrize("game_id", GAMES)
@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.data())
def test_a_line_is_obeyed_or_refused(game_id, data):
    game, said = load_game(game_id), []
    # Every search is told to stop at once.
    engine = Engine(game, Mock(watch=lambda may_finish: lambda: True, take_isready=lambda: False))
    for words in filter(None, data.draw(st.lists(lines(game), max_size=8))):
        before = (engine.match.keys.copy(), engine.level, engine.seed)
        with patch("game.tools.engine.say", said.append):
            engine.obey(words)
        answer = "\n".join(said).splitlines()
        if answer and answer[0].startswith("info string error: "):
            assert len(answer) == 1
            assert (engine.match.keys, engine.level, engine.seed) == before
        elif words[0] == "go":
            assert answer[-1].removeprefix("bestmove ") in map(game.write_move, engine.match.legal)
        said.clear()

import re

import pytest

from game.ai.budget import Budget, Meter
from game.ai.themes import Theme, explain_solution
from game.engines.catalog import GAMES
from game.engines.events import Did
from game.storage.puzzles import shipped_puzzles
from game.table.modes.puzzle_reasons import why_it_works
from game.words import set_language
from game.words.puzzles import THEMES
from game.words.voice import Voice
from tests.ai.board_facts import open_squares
from tests.ai.cause_checks import check_causes

DEEDS = {
    Theme.PARATROOPER: Did.PARACHUTED,
    Theme.SHOVE: Did.SHOVED,
    Theme.STRINGS: Did.PUPPETED,
    Theme.GUARD: Did.FOLLOWED,
    Theme.MOVED_TILE: Did.MOVED,
    Theme.RALLY: Did.RALLIED,
    Theme.SACRIFICE: Did.SACRIFICED,
    Theme.CAPTURE: Did.CAPTURED,
    Theme.WOLF_DROP: Did.PLACED,
    Theme.HEAD: Did.CHANGED_HEAD,
    Theme.SUPPRESSION: Did.SUPPRESSED,
}


def wins_at_once(game, state, seat):
    """As if it were that seat's turn, by the text of the position and the bare rules."""
    text = re.sub(r" held=\S+", "", game.write_position(state)) if state.seat != seat else game.write_position(state)
    turned = game.read_position(re.sub(r"turn=\d", f"turn={seat + 1}", text))
    ends = {move: game.outcome(game.play(turned, move)) for move in game.moves(turned)}
    return [move for move, outcome in ends.items() if outcome and outcome.winners == (seat,)]


def hold_to_the_rules(puzzle, found, match):
    game, seat = match.game, match.states[0].seat
    own = [turn for turn in range(match.turns) if match.states[turn].seat == seat]
    turn = own[found.move - 1]
    done = [event.did for event in game.events(match.states[turn], match.moves[turn])]
    then = match.states[turn + 1]
    if found.theme in DEEDS:
        assert DEEDS[found.theme] in done
    elif found.theme is Theme.DOUBLE_SHOT:
        assert done.count(Did.SHOT) == 2
    elif found.theme is Theme.DOUBLE_THREAT:
        assert len(wins_at_once(game, then, seat)) >= found.count >= 2
    elif found.theme in (Theme.QUIET, Theme.ZUGZWANG):
        assert not wins_at_once(game, then, seat)
    elif found.theme is Theme.CHAIN:
        assert all(wins_at_once(game, match.states[turn + 1], seat) for turn in own[:-1])
    elif found.theme is Theme.COUNTER:
        assert wins_at_once(game, then, seat)
    elif found.theme is Theme.KNIGHT:
        assert game.events(match.states[0], match.moves[0])[0].piece.kind == "knight"
    elif found.theme in (Theme.WAITING, Theme.SWEEP):
        used = open_squares(game, match.states[0]) - open_squares(game, then)
        assert len(used) == (1 if found.theme is Theme.WAITING else 3)
    if found.causes:
        check_causes(match.until(0), match.moves[0], found.causes)
    if found.theme is Theme.PARRY:
        assert wins_at_once(game, match.states[0], 1 - seat) and not wins_at_once(game, then, 1 - seat)


def small_meter(budget):
    return Meter(Budget(nodes=min(budget.nodes, 1000)))


def test_every_theme_has_its_words():
    assert set(THEMES) == set(Theme)


@pytest.mark.parametrize("step", [pytest.param(3, marks=pytest.mark.slow), 20])
@pytest.mark.parametrize("game", GAMES)
def test_what_is_said_of_a_shipped_puzzle_is_true_and_whole(game, step):
    themes = set()
    for puzzle in shipped_puzzles(game)[::step]:
        match = puzzle.solved_match()
        themes.add((found := explain_solution(match, 0, puzzle.goal, small_meter)).theme)
        hold_to_the_rules(puzzle, found, match)
        for language, end in (("en", "."), ("ja", "。")):
            set_language(language)
            text = why_it_works(puzzle, found, Voice(match.game, ["A", "B"], match.states[0].seat))
            assert text.endswith(end) and "{" not in text, puzzle.id
    assert Theme.FINISH not in themes and len(themes) >= (4 if step == 3 else 2)

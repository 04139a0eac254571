"""What a game's reasoner says of a move is true of the board, in the corners of the rules too."""

from random import Random

import pytest

from game.ai.reasons.catalog import reasoner_for
from game.ai.reasons.endings import why_ended
from game.words.coaching import explain
from game.words.voice import Voice
from tests.ai.cause_checks import is_true_of
from tests.ai.positions import after, at_random

FEW_TILES, KINGS = "tic-tac-void size=5 stock=3", "zbg white=four-kings black=kingdom"
LAST_TILE = "d@a4s k@e2n s@a2se s@d4e s@b1w s@e4sw k@a1e k@d3w s@c2e d@b2n k@d2w s@b4nw d@b3n k@a5e k@b5s d@a3e"
NO_WAY_ON = "s@e2sw d@b3e s@d1nw k@d3n d@c2nw s@c5se s@a4e d@d4sw d@b4se s@b2nw k@d2n k@a3n k@c4w d@b5e d@a5se s@d5e"
ONE_WAY_ON = "s@a4s s@b1nw s@a3ne s@a2e d@b4e k@b2n s@d4s s@c4s d@d3n d@c3e d@d5w s@e3sw d@b5s k@d2n k@b3n"
KNIGHT_WILL_LET_GO = (
    "d@e3w s@b5s s@c3ne d@b4se k@d4s k@d2w k@c2w d@b1e d@a1e s@d1e k@c1w k@e1n s@a2e d@d3n s@b2nw d@d5sw k@a3e k@b3n"
    " d@c4w"
)
THIRD_SEAT_CAN_CLOSE = "k@c3e d@c5e s@b1nw s@c4e s@a1ne d@d3n s@b5w s@a3e d@b4se k@c2e"
CHANGE_OF_HEAD = "d1+d d6-c6 c1-d2 b6-a6 e1-e2 d7+a d2-d3 c6-e6 e2-d4 c7-c5 a2-a1 c5-d5 d3=gatling"
DOUBLE_SHOT = "..2b2o2c/2w2w..2w/2d.2a../....2w^1b/.1c.../1w1w^1w.1w./.1o1a.1d turn=1 counts=1311,3111 wolves=0,0"
JOINED_ALREADY = "...2o2c/2d2b.1b^1w./.2a.../...1w./1c...1a/1w1w1w../.1o..1w^1d turn=1 counts=1313,1131 wolves=2,0"
TWO_LIVES_STACKED = (
    "2d.2a2o2c/.2w2w.2w/2w..../.1b.../...../1w^1w..1w1d^1w/1c.2b^1a1o. turn=2 counts=1131,1213 wolves=0,0 lost1=saucer"
)


def said_of_the_last_move(match):
    reasoner, before, move = reasoner_for(match.game), match.states[-2], match.moves[-1]
    return [fact.reason for find in (reasoner.merits, reasoner.faults) for fact in find(before, move)]


@pytest.mark.parametrize(
    ("set_up", "start", "moves", "untrue"),
    [
        (FEW_TILES, None, LAST_TILE, "reserves-three"),
        (FEW_TILES, None, NO_WAY_ON, "reserves-four"),
        ("void", None, ONE_WAY_ON, "two-ways"),
        ("void", None, KNIGHT_WILL_LET_GO, "into-dead-end"),
        ("avoid players=3 size=5 stock=2", None, THIRD_SEAT_CAN_CLOSE, "leaves-odd"),
        (KINGS, None, CHANGE_OF_HEAD, "puts-"),
        (KINGS, DOUBLE_SHOT, "b2-b3", "rescues"),
        ("zbg", JOINED_ALREADY, "d6xd7", "forgoes-rally"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_what_only_seems_so_is_not_said(set_up, start, moves, untrue):
    said = said_of_the_last_move(after(set_up, moves, start=start))
    assert not [reason for reason in said if reason.kind.startswith(untrue)]


def test_a_knights_two_squares_are_counted_apart():
    said = said_of_the_last_move(after("tic-tac-void size=5 stock=2", "d@e3w s@b5s s@c3ne k@b4s"))
    assert [reason.counts for reason in said if reason.kind == "many-lines"] == [(4,)]


def test_an_army_that_loses_two_lives_at_once_is_not_said_to_have_one_left():
    match = after(KINGS, "c1xd1", start=TWO_LIVES_STACKED)
    assert "no life at all" in explain(why_ended(match), Voice(match.game, ["A", "B"], 0))


@pytest.mark.parametrize("set_up", ["swipe", "kairai", "void", FEW_TILES, "avoid", "four-in-a-row-void", KINGS])
def test_every_fact_of_a_random_move_passes_its_check(set_up):
    matches = [at_random(set_up, seed, Random(seed).randint(2, 24)) for seed in range(20)]
    said = [(match, reason) for match in matches if not match.outcome for reason in said_of_the_last_move(match)]
    assert len(said) > 10
    for match, reason in said:
        assert is_true_of(match.until(match.turns - 1), match.moves[-1], [reason]), (match.move_texts(), reason)

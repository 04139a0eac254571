import pytest
from drawn import after, at, refusal

from game.engines.reasons import Ending, Refusal
from game.words.reasons import ending_text, refusal_text

CAS = {"white": "four-kings"}
# For each reason: a game, its options, and moves of which the last is refused.
EXAMPLES = {
    Refusal.GAME_OVER: ("kairai", {}, "p@c4 a5a2 c1c3 a2a5"),
    Refusal.NO_PIECE: ("swipe", {}, "a2a4"),
    Refusal.NOT_YOURS: ("swipe", {}, "a5a2"),
    Refusal.OCCUPIED: ("void", {}, "s@c3n s@c3s"),
    Refusal.NOT_STRAIGHT: ("swipe", {}, "a1b3"),
    Refusal.NO_DIAGONALS: ("swipe", {}, "a1d4"),
    Refusal.LORD_NO_DIAGONALS: ("kairai", {"lord-diagonals": "off"}, "c1a3"),
    Refusal.BLOCKED: ("swipe", {}, "a1a5"),
    Refusal.STOPS_EARLY: ("swipe", {}, "c1c3"),
    Refusal.CENTRE_IS_LEADERS: ("kairai", {}, "a1d4 a5a1 b1b4 e5e2 e1c3"),
    Refusal.GUARD_ON_CENTRE: ("kairai", {"row1": "ilgps"}, "p@c4 a5a2 b1b4"),
    Refusal.SPY_HELD: ("kairai", {}, "s@a2 a2a5"),
    Refusal.NO_USES: ("kairai", {}, "s@a2 b5b2 s@a5"),
    Refusal.NOT_BESIDE_LORD: ("kairai", {}, "p@b4"),
    Refusal.NOTHING_TO_PUSH: ("kairai", {}, "i@b1"),
    Refusal.NO_ROOM_BEHIND: ("kairai", {}, "a1a4 e5e2 i@a5"),
    Refusal.NONE_IN_HAND: ("zbg", {}, "w@c3"),
    Refusal.KNIGHT_FACING: ("void", {}, "k@c3ne"),
    Refusal.RESERVED: ("void", {}, "s@c3n s@c4n"),
    Refusal.NOT_RESERVED: ("void", {}, "s@c3n s@a1n s@e1n"),
    Refusal.CLOSED: ("avoid", {}, "s@c3n s@c4n"),
    Refusal.NO_FREE_TARGET: ("void", {}, "s@a1s"),
    Refusal.TARGET_NOT_EMPTY: ("avoid", {}, "k@a1n"),
    Refusal.NOT_A_TARGET: ("four-in-a-row-void", {}, "s@c3n s@a1n c3c2n"),
    Refusal.TILES_STAY: ("void", {}, "s@c3n s@a1n c3c4n"),
    Refusal.CORES_STAY: ("zbg", {}, "b1-b2"),
    Refusal.OUT_OF_RANGE: ("zbg", {}, "a2-a4"),
    Refusal.SQUARE_FULL: ("zbg", {}, "a2-b2 a6-a5 c2-b2"),
    Refusal.HEAD_FILLS_SQUARE: ("zbg", CAS, "c1=saucer a6-a5 c1-c2"),
    Refusal.NO_ENEMY: ("zbg", {}, "a2xa3"),
    Refusal.NOT_SUPPRESSING: ("zbg", {}, "a2xa2"),
    Refusal.STANDOFF: ("zbg", {}, "a2-a3 a6-a5 a3-a4 a5:a4"),
    Refusal.NOT_HOME: ("zbg", {}, "a2-a3 a6-a5 a3-a4 a5xa4 e2-e3 w@c3"),
    Refusal.NO_FREE_CORE: ("zbg", {}, "b2-b1 a6-a5 b1+a"),
    Refusal.LAST_LIVES: ("zbg", {}, "b1+a a6-a5 d1+b"),
    Refusal.CANNOT_BOOST: ("zbg", {}, "b1+a a6-a5 d1+a"),
    Refusal.NOT_DESTROYED: ("zbg", {}, "b1+a@c3"),
    Refusal.NO_SKILL: ("zbg", {}, "c1=saucer"),
    Refusal.NOT_ALONE: ("zbg", CAS, "c1-c2 a6-a5 c2=saucer"),
    Refusal.HEAD_UNAVAILABLE: ("zbg", CAS, "c1=none"),
}


@pytest.mark.parametrize("reason", Refusal)
def test_each_reason_is_given_where_it_applies(reason):
    game, options, moves = EXAMPLES[reason]
    before, _, last = moves.rpartition(" ")
    assert refusal(after(at(game, **options), before), last) is reason


def test_each_reason_and_ending_has_words_of_its_own():
    assert len({refusal_text(reason) for reason in Refusal}) == len(Refusal)
    assert len({ending_text(ending) for ending in Ending}) == len(Ending)

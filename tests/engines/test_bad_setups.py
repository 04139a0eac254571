"""Options, positions and moves that cannot be used are refused with the cause."""

import re

import pytest
from drawn import at

from game.engines.reasons import RulesError, UnreadableMoveError

SWIPE = "2s2s2l2s2s/...../...../...../1s1s1l1s1s"
KAIRAI = "2s2p2l2g2i/...../...../...../1i1g1l1p1s"
EMPTY_RANKS = "...../" * 4


def zbg(middle=".....", top=".2o2a2o.", fields="wolves=4,4"):
    return f"{top}/...../...../{middle}/...../...../.1o1a1o. {fields}"


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("chess", {}, "no game 'chess': the games are swipe"),
        ("swipe", {"diagonal": "on"}, "no option 'diagonal': it has diagonals"),
        ("swipe", {"diagonals": "yes"}, "use off, on"),
        ("swipe", {"diagonals": "on", "DIAGONALS": "off"}, "given twice"),
        ("swipe", {"layout": "a1,b1,c1,d1"}, "five squares"),
        ("swipe", {"layout": "a1,b1,c1,d1,f1"}, "five squares"),
        ("swipe", {"layout": "a1,b1,c1,d1,c3"}, "none may be the centre"),
        ("swipe", {"layout": "a1,b1,c1,d1,e5"}, "must all differ"),
        ("swipe", {"layout": "a1,b1,c1,d1,a3", "symmetry": "mirror"}, "must all differ"),
        ("kairai", {"charges": 3}, "use 2, 1"),
        ("kairai", {"row2": "iglpp"}, "option row2"),
        ("void", {"players": 5}, "use 2, 3, 4"),
        ("avoid", {"size": 3}, "option size"),
        ("tic-tac-void", {"stock": 0}, "option stock"),
        *(("void", {"stock": stock}, "such as 6,6,0") for stock in ("0,0,0", "6,6", "1,2,3,4", "10,1,1", "10", "")),
        ("zbg", {"white": "empire"}, "both 'empire'"),
        ("zbg", {"white-row": "abc"}, "option white-row"),
    ],
)
def test_a_bad_option_is_named_with_what_is_allowed(game, options, cause):
    with pytest.raises(RulesError, match=re.escape(cause)):
        at(game, **options)


def test_options_are_read_in_any_case_and_spacing():
    typed = at(" Swipe ", **{" LAYOUT": " A1, B1 ,c1,d1,E1 "})
    assert typed.game.options == at("swipe", layout="a1,b1,c1,d1,e1").game.options


@pytest.mark.parametrize(
    ("game", "position", "cause"),
    [
        ("swipe", "...../.....", "2 ranks"),
        ("swipe", SWIPE + ".", "6 squares"),
        ("swipe", SWIPE.replace("1l", "1x"), "not a piece"),
        ("swipe", SWIPE.replace("1l", "1s"), "seat 1 needs 1 leader"),
        ("swipe", SWIPE + " turn=3", "turn cannot be '3'"),
        ("swipe", SWIPE + " turn=1 turn=2", "twice"),
        ("swipe", SWIPE + " uses=1", "no field 'uses'"),
        ("swipe", "2s2s2l2s2s/...../..1s../...../.1s1l1s1s turn=2", "centre"),
        ("swipe", "2s2s2l2s2s/...../..1l../...../1s1s.1s1s turn=1", "just moved"),
        ("kairai", KAIRAI + " uses=321,221", "uses cannot be"),
        ("kairai", KAIRAI + " held=yes", "has not used its spy"),
        ("void", EMPTY_RANKS + "1kne.... reserved1=b3", "knight on a1"),
        ("void", EMPTY_RANKS + "3sn....", "not a piece"),
        ("void", EMPTY_RANKS + "1sn....", "reserved1 is needed"),
        ("void", EMPTY_RANKS + "1sn.... reserved1=e5", "points at e5"),
        ("void", EMPTY_RANKS + "1se.2sw.. reserved1=b1 reserved2=b1", "already reserved"),
        ("void", EMPTY_RANKS + "..... out=1", "is out"),
        ("avoid", EMPTY_RANKS + "1ss....", "off the board"),
        ("avoid", EMPTY_RANKS + "1se2sn...", "at another tile"),
        ("four-in-a-row-void", EMPTY_RANKS + "1sn" * 5, "more than its 4 single"),
        ("four-in-a-row-void", EMPTY_RANKS + "2sn" * 4 + ".", "seat 2 has a four"),
        ("zbg", zbg(fields="wolves=4,3"), "8 wolves"),
        ("zbg", zbg("1o...."), "cores never move"),
        ("zbg", zbg("1a...."), "twice"),
        ("zbg", zbg("1b2b*..."), "twice"),
        ("zbg", zbg(top=".2o^2b2a2o."), "on top of a piece"),
        ("zbg", zbg(top=".2o2a+saucer2o."), "has no heads"),
        ("zbg", zbg(top=".2o2a+saucer^2b2o."), "must be alone"),
        ("zbg", zbg(top="..2a.."), "fewer than two lives"),
        ("zbg", zbg(fields="wolves=4,4 counts=4111,1111"), "counts cannot be"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(game, position, cause):
    with pytest.raises(RulesError, match=re.escape(cause)):
        at(game, position)


@pytest.mark.parametrize(
    ("game", "text"),
    [("swipe", "p@c4"), ("swipe", "c1c6"), ("kairai", "g@c4"), ("void", "s@f1n"), ("void", "s@c3"), ("zbg", "c2c3")],
)
def test_an_unreadable_move_is_answered_with_examples(game, text):
    with pytest.raises(UnreadableMoveError, match="moves look like"):
        at(game).game.read_move(text)

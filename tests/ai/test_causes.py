"""A reason is given only if it sets the move apart."""

from random import Random

import pytest

from game.ai.budget import Budget, Meter
from game.ai.reasons.base import Fact, Weight
from game.ai.reasons.catalog import reasoner_for
from game.ai.reasons.causes import Causes
from game.ai.reasons.endings import why_ended
from game.ai.reasons.lines import shown
from game.ai.reasons.sorting import ByProof
from game.ai.tactics.base import FOREVER
from game.engines.catalog import GAMES
from game.engines.events import Piece
from game.match import Match
from game.storage.games import load_game
from game.storage.levels import level_ids
from game.words import coaching, set_language
from game.words.coaching import explain, explain_briefly, idea_behind
from game.words.games import words_of
from game.words.voice import Voice
from game.words.why import POINTING, Reason
from scripts.benchmarks.reasons import LimitedThinker
from tests.ai.cause_checks import is_true_of, separates
from tests.ai.positions import after, at_random
from tests.ai.reason_checks import check_bad_move, check_line

THEIR_BACKSTOP_IS_COMING = "2s.2l.2s/1s...1s/...../.2s.2s./.1s1l1s."
TWO_WAYS_ASIDE = "1s2l.2s2s/..1s2s./...../..1s../.2s.1l1s"
FOUR_OPEN = "...../2ke2snw2ks2ssw1snw/.1ds.../1sn...1snw/..2sn1se."
STACKS_AT_HOME = "2d..2o2w^2c/2w^2w.2a^2b2w./...../...../...../.1a^1w1b.1w^1w/1w^1c..1o1d turn=1 counts=1131,1131"
LAST_SINGLE = "1se1ks.2sse./.1snw..2ks/1de2de1ds2kn./.1kn2snw2kw./.2sne1snw.. reserved1=a4,c4 reserved2=c5,e5"


def told(match, reason):
    return explain(reason, Voice(match.game, ["A", "B"], match.seat))


def why_bad(match, played, better):
    moves = [match.game.read_move(text) for text in (played, better)]
    reason = LimitedThinker(5000).why_bad(match, *moves).result
    check_bad_move(match, *moves, reason)
    assert separates(match, *moves, reason)
    return reason


def hint(match):
    reason = LimitedThinker(5000).hint(match).result
    check_line(match, reason)
    return reason


def test_a_move_that_blocks_is_said_to_block_and_not_to_near_the_centre():
    match = after("swipe", start=THEIR_BACKSTOP_IS_COMING)
    move = match.game.read_move("c1c4")
    causes = Causes(match, Meter(Budget(nodes=50_000)))
    assert "nears-centre" in [reason.kind for each in causes.merits(move) for reason in each.reasons]
    assert [cause.kind for cause in causes.of_good_move(move, move.__eq__)] == ["stops-plan", "bars-way"]


def test_a_fact_that_a_losing_move_shares_is_no_cause():
    match = after("avoid", start=FOUR_OPEN)
    move, twin = map(match.game.read_move, ("d@e3n", "d@e5s"))
    causes = Causes(match, Meter(Budget(nodes=50_000)))
    assert causes.of_good_move(move, {move, twin}.__contains__)[0].kind == "leaves-even"
    assert causes.of_good_move(move, move.__eq__) == ()


@pytest.mark.parametrize(("degree", "is_shared"), [(2, False), (3, True), (4, True)])
def test_a_fact_of_degree_is_shared_by_any_move_that_goes_as_far(degree, is_shared):
    fact, other = (Fact(Reason("keeps-room", 0, counts=(room,)), Weight.POSITIONAL, room) for room in (3, degree))
    assert fact.is_shared_by(other) == is_shared


def test_a_double_threat_is_named_and_its_line_ends_in_the_win():
    match = after("swipe", start=TWO_WAYS_ASIDE)
    reason = hint(match)
    assert match.game.write_move(reason.line[0]) == "d1c1" and len(reason.line) == 5
    assert idea_behind("swipe", reason).name == "Double threat"
    assert {match.game.grid.name(square) for square in reason.squares} == {"a2", "e2"}


def test_avoid_is_explained_by_the_count():
    match = after("avoid", start=FOUR_OPEN)
    assert told(match, hint(match)) == (
        "This move forces a win: it leaves 2 open squares that cannot close each other, and that is an even number."
    )
    reason = why_bad(match, "d@a1n", "d@e3n")
    assert told(match, reason) == "It brings the open squares down to 3. Any move that does that loses."
    assert explain_briefly(reason, Voice(match.game, ["A", "B"], 0)) == "It brings the open squares down to 3."


def test_a_tile_is_said_to_be_saved_only_if_the_win_goes_without_it():
    match = after("void", start=LAST_SINGLE)
    move, foil = map(match.game.read_move, ("d@a4e", "s@c4e"))
    [cause] = Causes(match, Meter(Budget(nodes=50_000))).needed_by(
        move, [foil], ByProof(match, 0, FOREVER, Meter(Budget(nodes=5000)))
    )
    assert (cause.kind, cause.pieces[0].kind) == ("saves-kind", "single")
    assert (
        Causes(match, Meter(Budget(nodes=50_000))).needed_by(
            move, [foil], ByProof(match, 0, FOREVER, Meter(Budget(nodes=1)))
        )
        == ()
    )


def test_a_loss_for_want_of_a_kind_says_which():
    start = "...1sse./1ke1sw1sw.1ss/2sse1dne.2sse1kw/.2se2kn2sn2kw/..2dnw.. reserved1=c3,c5 reserved2=d4"
    match = after("void", "k@c3n", start)
    assert explain(why_ended(match, 1), Voice(match.game, ["A", "B"], 1)) == (
        "You needed a single arrow to point anywhere from the marked square, and had none left."
    )


def test_a_quick_loss_is_explained_by_the_reply():
    match = after("swipe", start=THEIR_BACKSTOP_IS_COMING)
    reason = why_bad(match, "d1e1", "c1c4")
    assert told(match, reason) == (
        "This gives your opponent a winning reply: "
        "it sets up their leader to win, with their soldier as the backstop, and nothing can stop that."
    )
    assert (len(reason.line), reason.moves_until_seen, idea_behind("swipe", reason).name) == (4, 2, "Backstop")


def test_a_better_move_is_told_with_its_own_line():
    match = after("swipe", start=THEIR_BACKSTOP_IS_COMING)
    played, better = map(match.game.read_move, ("d1e1", "c1c4"))
    reason = LimitedThinker(5000).why_better(match, played, better).result
    check_line(match, reason)
    assert reason.line[0] == better and reason.causes[0].kind == "stops-plan"


@pytest.mark.parametrize("game", GAMES)
def test_every_idea_leads_to_a_lesson(game):
    ideas = words_of(game).ideas
    assert ideas and all(f"lessons/{i.lesson}" in level_ids("lessons", i.lesson.partition("/")[0]) for i in ideas)


def test_a_fact_that_could_not_be_tried_on_every_move_is_not_told():
    match = after("swipe", start=THEIR_BACKSTOP_IS_COMING)
    move, meter = match.game.read_move("c1c4"), Meter(Budget(nodes=50_000))
    causes = Causes(match, meter)
    [first, *_others] = causes.merits(move)
    meter.allow(0)
    assert not causes.separates(first, move.__eq__)


def test_avoids_own_search_is_held_to_the_budget_too():
    match, meter = after("avoid", "s@c3n s@a1e s@e5s"), Meter(Budget(nodes=200))
    assert ByProof(match, match.seat, FOREVER, meter).would_be_good(match.state) is None and meter.nodes <= 200


def test_a_corner_of_the_centre_is_no_place_for_a_leader_that_goes_straight():
    match = after("swipe", start="2s..2l2s/....1s/....1s/2s..../1s2s1l1s. turn=2")
    facts = reasoner_for(match.game).merits(match.state, match.game.read_move("d5d2"))
    assert "nears-centre" not in [fact.reason.kind for fact in facts]


def test_a_kind_that_was_never_in_the_game_is_not_missed():
    game, endings = load_game("void", {"stock": "6,6,0"}), []
    for seed in range(30):
        match, chance = Match(game), Random(seed)
        while not match.outcome:
            match.play(chance.choice(match.legal))
        endings += why_ended(match).detail.pieces
    assert "knight" not in [piece.kind for piece in endings]


def test_whatever_speaks_of_marked_squares_has_them_to_itself():
    templates = coaching._GENERAL | {kind: text for game in GAMES for kind, text in words_of(game).coaching.items()}
    assert {kind for kind, text in templates.items() if "marked" in text} == POINTING
    causes = (Reason("prepares", 0, squares=(1,)), Reason("hems-in", 0, squares=(22,)))
    assert shown(after("swipe"), Reason("good", 0, causes=causes), ()).squares == (1,)


def test_repeating_is_a_fault_for_white_and_a_merit_for_black():
    match = after("zbg", "a2-a3 a6-a5 a3-a2 a5-a6")
    for move, kind in (("a2-a3", "repeats"), ("a6-a5", "repeats-to-win")):
        causes, played = Causes(match, Meter(Budget(nodes=100))), match.game.read_move(move)
        found = causes.faults([played]) + causes.merits(played)
        assert {each.kind for one in found for each in one.reasons if "repeats" in each.kind} == {kind}
        match.play(played)


@pytest.mark.parametrize(
    ("start", "move", "post"),
    [("..2l2s2s/..1s../...../.2s2s../1s1s.1l1s", "c4a4", "c4"), (THEIR_BACKSTOP_IS_COMING, "d1e1", "")],
)
def test_a_piece_is_said_to_have_left_its_post_only_if_staying_would_do(start, move, post):
    match, meter = after("swipe", start=start), Meter(Budget(nodes=50_000))
    causes = Causes(match, meter).leaving(match.game.read_move(move), ByProof(match, 1, 4, meter))
    assert "".join(match.game.grid.name(cause.squares[0]) for cause in causes) == post


def test_a_move_is_faulted_for_the_slide_that_only_the_better_move_stops():
    match = after("swipe", "d1d4")
    line, better = [match.game.read_move(text) for text in ("c5c2", "b1b4")], match.game.read_move("b5b2")
    causes = Causes(match, Meter(Budget()))
    [[cause]] = [each.reasons for each in causes.faults(line) if each.weight == Weight.SUBTLE]
    assert [move for move in match.legal if not is_true_of(match, move, [cause])] == [better]
    assert causes.separates(causes.faults(line)[0], better.__ne__)
    assert told(match, cause) == "It leaves their soldier free to slide from one marked square to the other."
    assert [match.game.grid.name(square) for square in cause.squares] == ["b1", "b4"]


@pytest.mark.parametrize(("reply", "line"), [("d@d4w", ["a4", "b4", "c4", "d4"]), ("d@d4s", None)])
def test_a_run_is_clear_only_along_a_line_that_no_defence_reaches(reply, line):
    match = after("tic-tac-void", "s@c2n s@c4e d@c3s")
    move = match.game.read_move(reply)
    facts = list(reasoner_for(match.game).searched_merits(match.state, Meter(Budget()), move))
    assert [[match.game.grid.name(square) for square in fact.reason.squares] for fact in facts] == [line] * bool(line)
    assert is_true_of(match, move, [Reason("runs-clear", 1, 0)]) == bool(line)


def test_no_reply_is_singled_out_where_every_reply_wins():
    start = "..1dse../.2ds1ss1se1kw/.1ke1sw2kw1dn/2sse2sw2sse1dn./.2se.2dn. turn=2 reserved1=e5 reserved2=c1"
    match = after("tic-tac-void", start=start)
    reason = LimitedThinker(5000).why_bad(match, *map(match.game.read_move, ("d@c1nw", "d@c1w"))).result
    assert not reason.kind.startswith(("allows-winning", "allows-reply"))


def test_a_buried_major_is_a_fault_whatever_the_reply():
    match = after("zbg", start=STACKS_AT_HOME)
    line = [match.game.read_move(text) for text in ("e2-e1", "a7-b7")]
    faults = Causes(match, Meter(Budget())).faults(line)
    assert "buries" in [reason.kind for fault in faults for reason in fault.reasons]


def test_a_held_spy_is_not_counted_among_the_rivals_slides():
    match = after("kairai", "e1b4")
    facts = reasoner_for(match.game).merits(match.state, match.game.read_move("s@e4"))
    slides = [text for text in map(match.game.write_move, after("kairai", "e1b4 s@e4").legal) if "@" not in text]
    assert [fact.reason.counts for fact in facts if fact.reason.kind == "boxes-in"] == [(len(slides),)]


@pytest.mark.parametrize(("game", "kind"), [("swipe", "hems-in"), ("tic-tac-void", "few-lines")])
def test_none_is_never_called_only_0(game, kind):
    none, two = (told(after(game), Reason(kind, 0, pieces=(Piece(1, "leader"),), counts=(count,))) for count in (0, 2))
    assert " no " in none and "0" not in none and "only 2" in two


@pytest.mark.parametrize(
    ("text", "kinds"),
    [("a1-a3", {"uncovers", "advances"}), ("a1-b1", {"uncovers"}), ("e2-e1", {"buries"}), ("e2-e3", {"advances"})],
)
def test_a_step_in_zbg_uncovers_buries_or_advances_as_the_board_shows(text, kinds):
    match = after("zbg", start=STACKS_AT_HOME)
    reasoner, move = reasoner_for(match.game), match.game.read_move(text)
    found = [fact.reason for find in (reasoner.merits, reasoner.faults) for fact in find(match.state, move)]
    found = [reason for reason in found if reason.kind in ("uncovers", "buries", "advances")]
    assert {reason.kind for reason in found} == kinds and is_true_of(match, move, found)


@pytest.mark.parametrize(("mover", "whose"), [(0, "自分の"), (1, "あなたの")])
def test_in_japanese_a_rivals_move_does_not_call_the_readers_pieces_its_own(mover, whose):
    set_language("ja")
    cause = Reason("drives-off", mover, pieces=(Piece(0, "leader"),))
    assert whose in told(after("swipe"), Reason("allows-reply", 0, 1, causes=(cause,)))
    assert whose in explain_briefly(Reason("costs", mover, causes=(cause,)), Voice(load_game("swipe"), ["A", "B"], 0))


def test_a_loss_that_only_the_long_search_proved_is_still_called_forced():
    match = at_random("avoid", 4, 7)
    played, better = map(match.game.read_move, ("s@a1ne", "s@c3ne"))
    reason = LimitedThinker(20).why_bad(match, played, better, is_proved=True).result
    assert reason.kind == "allows-forced" and reason.line[0] == played

"""The analysis board and its drills, with no window."""

from game.ai.line import Line
from game.ai.scores import WIN
from game.features.review.analysis import Analysis
from game.storage.games import load_game
from game.storage.records import read_record
from game.storage.store import Store
from tests.drivers.history import answer
from tests.drivers.instant_thinker import InstantThinker

SWIPE = load_game("swipe")
THROWN_AWAY = 'game = "swipe"\nstart = ".1s2s.1s/2s.1l../...../..2l2s2s/...1s1s turn=2"\nmoves = "e2e4 c4c3"'
OPENING = 'game = "swipe"\nmoves = "a1a4 b5b2 e1e4"'
ONE_DEFENCE = 'game = "swipe"\nstart = "..1l.2s/...../2s..../.1s2s2l2s/1s.1s1s. turn=2"'


class Counting(InstantThinker):
    def __init__(self):
        self.assessed = []

    def assess(self, match):
        self.assessed.append(match.turns)
        return super().assess(match)


def analysis_of(text, store=None, path=None):
    record = read_record(text)
    store = store or Store(None)
    return Analysis(record.match, answer(store, lambda then: store.library.open(record, path, then)), Counting())


def moves(text):
    return [SWIPE.read_move(word) for word in text.split()]


def where(analysis):
    return " ".join(analysis.node.position.move_texts())


def run(work, frames=60):
    for _frame in range(frames):
        work.update()


def test_stepping_follows_the_game_until_a_variation_is_promoted():
    analysis = analysis_of(OPENING)
    analysis.step(1)
    analysis.follow(moves("c5c2"))
    analysis.step(-1)
    analysis.go_to_end()
    assert where(analysis) == "a1a4 b5b2 e1e4"
    analysis.step(-1)
    analysis.go_to(analysis.sibling(1))
    analysis.promote()
    analysis.go_to(analysis.tree.root)
    analysis.go_to_end()
    assert where(analysis) == "a1a4 c5c2"
    assert [variation.promoted for variation in analysis.notebook.variations] == [True]


def test_a_line_that_is_chosen_is_the_one_that_is_stepped_through():
    analysis = analysis_of(OPENING)
    analysis.follow(moves("b1b4 c5c2"))
    analysis.follow(moves("b1b4 d5d2 e1e4"), analysis.tree.root)
    assert where(analysis) == "b1b4 d5d2"
    analysis.step(-1)
    analysis.go_to_end()
    assert where(analysis) == "b1b4 d5d2 e1e4"


def test_deleting_goes_back_only_as_far_as_the_last_fork():
    analysis = analysis_of(OPENING)
    analysis.follow(moves("b1b4 c5c2"))
    analysis.follow(moves("d5d2 e1e4"))
    analysis.go_to_end()
    analysis.delete()
    assert where(analysis) == "b1b4"
    assert [variation.moves for variation in analysis.notebook.variations] == [tuple(moves("b1b4 c5c2"))]
    analysis.delete()
    assert (analysis.node, analysis.notebook.variations) == (analysis.tree.root, ())


def test_the_coach_judges_a_move_that_is_tried_and_offers_three_with_the_proved_one_first():
    analysis = analysis_of(THROWN_AWAY)
    analysis.toggle_best_moves()
    run(analysis)
    first, *others = analysis.best_moves()
    assert (first.moves[0], first.share) == (*moves("c2c3"), 1)
    assert len({each.moves[0] for each in (first, *others)}) == 3
    assert all(each.share < 1 for each in others)
    analysis.follow(moves("d2d5"))
    assert not analysis.best_moves()
    run(analysis)
    assert analysis.opinion.reason.kind == "misses-win"
    assert set(analysis.turning_points()) == {analysis.node, analysis.tree.game[1]}


def test_the_best_moves_in_avoid_are_as_unsure_as_its_graph():
    class Hopeful(InstantThinker):
        def _answer(self, match, question):
            lines = [Line((match.legal[0],), 600), Line((match.legal[1],), -600), Line((match.legal[2],), 6 - WIN)]
            return lines if question.kind == "best lines" else super()._answer(match, question)

    analysis = analysis_of('game = "avoid"\n[options]\nstock = "5"')
    analysis.thinker = Hopeful()
    analysis.toggle_best_moves()
    run(analysis)
    assert [round(each.share, 2) for each in analysis.best_moves()] == [0.58, 0.42, 0.01]


def test_beside_the_only_defence_the_other_best_moves_are_shown_to_lose():
    analysis = analysis_of(ONE_DEFENCE)
    analysis.toggle_best_moves()
    run(analysis)
    assert [each.share > 0 for each in analysis.best_moves()] == [True, False, False]


def test_analysis_is_taken_up_where_it_was_left_and_never_done_twice(tmp_path):
    (tmp_path / "library").mkdir()
    (path := tmp_path / "library" / "game.toml").write_text(OPENING)

    def reopened():
        analysis = analysis_of(OPENING, Store(tmp_path), path.name)
        analysis.call_coach()
        analysis.go_to_end()
        return analysis

    first = reopened()
    while len(first.coach.verdicts) < 2:
        first.update()
    first.pause()
    second = reopened()
    assert set(second.coach.verdicts) == {2, 3}
    run(second)
    third = reopened()
    run(third)
    assert third.coach.verdicts == second.coach.verdicts and third.coach.finished
    assert not third.thinker.assessed

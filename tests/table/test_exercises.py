"""What lessons and puzzles say and count, move by move, with no window."""

from dataclasses import replace
from random import Random

import pytest

from game.ai.themes import Explanation, Theme
from game.core.marks import advice_in
from game.features.lessons.judge import exercises_of
from game.shell.services import Services
from game.storage.levels import level_from
from game.storage.puzzles import shipped_puzzles
from game.storage.store import Store
from game.table.modes.exercise import Attempt, Pause
from game.table.modes.puzzle_judge import Marking, PuzzleJudge, puzzle_exercise
from game.table.modes.puzzle_reasons import why_it_works
from game.table.modes.run import PuzzleRun
from game.words.goal import survive, win_in
from game.words.voice import Voice
from game.words.why import Reason
from tests.drivers.instant_thinker import InstantThinker

THREATENS = (Reason("forcing", 0, 1),)
CAUSE = "it threatens to win, and every defence leaves another way to do so."
KEY = f"The first move is the key: {CAUSE}"
ENDING = Reason("ended", 1, detail=Reason("resigned", 1))


def services(**parts):
    return Services(Store(None), InstantThinker(), Random(1), **parts)


def shipped(goal):
    return next(puzzle for puzzle in shipped_puzzles("swipe") if puzzle.goal == goal)


def begin(puzzle):
    attempt = Attempt(services(), [puzzle_exercise(puzzle, PuzzleJudge(puzzle.goal, Marking()), "Title")])
    attempt.begin()
    return attempt


def settle(attempt):
    for _step in range(4):
        attempt.update(0)
        attempt.pass_time(1)
    attempt.settled()


def play(attempt, text):
    attempt.move(attempt.on_turn, attempt.match.game.read_move(text))


def wrong_move(puzzle):
    match = puzzle.match()
    return next(text for text in map(match.game.write_move, match.legal) if text != puzzle.solution[0])


def test_a_win_in_two_is_praised_and_counted_move_by_move():
    attempt = begin(puzzle := shipped(win_in(2)))
    settle(attempt)
    assert (attempt.words, attempt.progress()) == ("Title\nWin in 2 moves.", (0, 2))
    play(attempt, puzzle.solution[0])
    assert attempt.words == "Let's see..."
    settle(attempt)
    assert (attempt.words, attempt.verdict, attempt.progress()) == ("Good! Now win in 1 move.", True, (1, 2))
    attempt.go_back_to(attempt.match.turns)
    assert attempt.words == "Win in 1 move."
    settle(attempt)
    attempt.move(attempt.on_turn, attempt.judge.best)
    assert (attempt.words, attempt.progress()) == ("Perfect!", (2, 2))


@pytest.mark.parametrize(
    ("goal", "words"),
    [(win_in(2), "That does not win in time."), (survive(2), "That lets your opponent force a win.")],
)
def test_a_wrong_move_is_answered_and_faulted_and_counts_for_nothing(goal, words):
    attempt = begin(puzzle := shipped(goal))
    play(attempt, wrong_move(puzzle))
    settle(attempt)
    assert (attempt.words, attempt.verdict) == (f"{words} Try another move.", False)
    assert (attempt.played, attempt.pause, attempt.progress()[0], attempt.takes_moves) == (2, Pause.RETRY, 0, False)


@pytest.mark.parametrize(("goal", "lacking"), [(win_in(1), "win"), (survive(1), "defence")])
def test_a_puzzle_that_cannot_be_done_says_so(goal, lacking):
    lost = shipped(win_in(2)).solved_match().until(1)
    position = lost.game.write_position(lost.state)
    attempt = begin(level_from({"game": "swipe", "goal": str(goal), "start": position}, "own/faulty"))
    attempt.update(0)
    assert (attempt.words, attempt.verdict) == (f"This puzzle is faulty: the computer finds no such {lacking}.", False)


def test_the_first_hint_gives_a_clue_and_the_second_the_move():
    attempt = begin(puzzle := shipped(win_in(2)))
    attempt.ask_for_hint()
    assert attempt.words == "Thinking..."
    attempt.update(0)
    best = attempt.match.game.read_move(puzzle.solution[0])
    assert (attempt.judge.clue, advice_in(attempt.marks)) == (best, None)
    attempt.say("")
    attempt.ask_for_hint()
    assert attempt.words == ""
    attempt.update(0)
    assert (attempt.judge.clue, advice_in(attempt.marks)) == (None, best)


@pytest.mark.parametrize(
    ("goal", "found", "told"),
    [
        (
            win_in(1),
            Explanation(Theme.SHOVE, 1, 0, THREATENS, ENDING),
            "This move has the infantry shove a piece along. B resigned.",
        ),
        (
            win_in(2),
            Explanation(Theme.SHOVE, 2, 0, (), ENDING),
            "Your second move has the infantry shove a piece along. B resigned.",
        ),
        (
            win_in(2),
            Explanation(Theme.SHOVE, 1, 0, THREATENS, ENDING),
            f"{KEY} Your first move has the infantry shove a piece along.",
        ),
        (
            win_in(2),
            Explanation(Theme.QUIET, 1, 0, THREATENS, ENDING),
            f"{KEY} B resigned.",
        ),
        (
            win_in(3),
            Explanation(Theme.QUIET, 2, 0, THREATENS, ENDING),
            f"{KEY} Your second move threatens nothing yet, but there is no escape after it.",
        ),
        (
            win_in(3),
            Explanation(Theme.QUIET),
            "Your first move threatens nothing yet, but there is no escape after it.",
        ),
        (
            survive(2),
            Explanation(Theme.PARRY, causes=THREATENS),
            f"This is why it holds: {CAUSE} Anything else lets your opponent win within 2 moves.",
        ),
        (survive(1), Explanation(Theme.COUNTER), "This move makes a threat of your own. Anything else loses at once."),
    ],
)
def test_a_solution_is_told_by_its_cause_its_theme_and_its_ending(goal, found, told):
    puzzle = replace(shipped(win_in(2)), goal=goal)
    assert why_it_works(puzzle, found, Voice(puzzle.match().game, ["A", "B"], None)).partition(": ")[2].strip() == told


def test_ones_own_defence_is_not_said_to_be_the_only_one():
    puzzle = replace(shipped(survive(2)), solution=())
    told = why_it_works(puzzle, Explanation(Theme.COUNTER), Voice(puzzle.match().game, ["A", "B"], None))
    assert told == "Counter-attack: This move makes a threat of your own. Now your opponent has no quick win."


def test_a_lesson_counts_its_steps_shows_the_move_at_the_second_mistake_and_finishes_with_the_last():
    steps = [{"say": "One", "accept": "a1a4", "reply": "e5e2"}, {"say": "Two", "accept": "b1b4"}]
    lesson, finished = level_from({"game": "swipe", "goal": "lesson", "title": "T", "step": steps}, "own/two"), []
    attempt = Attempt(services(delay=lambda seconds: seconds), exercises_of(lesson, lambda: finished.append(True)))
    attempt.begin()
    shown = [play(attempt, "c1c4") or advice_in(attempt.marks) is not None for _mistake in range(2)]
    assert (shown, attempt.progress()) == ([False, True], (0, 2))
    play(attempt, "a1a4")
    settle(attempt)
    assert (attempt.words, attempt.verdict, attempt.progress(), finished) == ("Well done!", True, (1, 2), [])
    assert [attempt.update(0.5) or attempt.number for _step in range(2)] == [0, 1]
    play(attempt, "b1b4")
    assert (attempt.progress(), finished) == ((2, 2), [True])


def test_a_run_has_a_minute_and_ten_seconds_more_for_each_of_its_twenty_puzzles():
    run = PuzzleRun(services(delay=lambda seconds: seconds), "swipe")
    run.begin()
    for number in range(20):
        assert (run.number, run.has_ended) == (number, False)
        run.solve()
        run.settled()
        run.update(1)
    assert (run.has_ended, run.score, run.seconds_left) == (True, 20, 260)


def test_a_run_shows_each_miss_for_longer_and_ends_at_the_third():
    run = PuzzleRun(services(delay=lambda seconds: seconds), "swipe")
    run.begin()
    for number in range(3):
        run.fail(0)
        run.settled()
        run.update(1)
        assert (run.number, run.verdict, run.has_ended) == (number, False, False)
        run.update(1)
    assert run.has_ended

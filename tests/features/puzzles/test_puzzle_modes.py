"""Puzzles with no window: marks, ratings, what comes next, the daily puzzle, and a person's own mistakes."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest

from game.ai.coach import Coach
from game.ai.questions import Question
from game.ai.thinker import Ticket
from game.core.rating import expected_score
from game.engines.catalog import GAMES
from game.features.puzzles.marking import KeptMarking
from game.features.puzzles.tasks import PuzzleTask, by_rating, daily_puzzle, from_own_games, marks_of, todays
from game.features.review.mistakes import keep_mistakes
from game.shell.services import Services
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.levels import level_from
from game.storage.puzzles import shipped_puzzles
from game.storage.records import read_record
from game.storage.seats import seat_of
from game.storage.store import Store
from game.table.modes.exercise import Attempt, Pause
from game.table.modes.puzzle_judge import PuzzleJudge, puzzle_exercise
from game.words.goal import survive, win_in
from tests.drivers.instant_thinker import InstantThinker

NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)
DAY = timedelta(1)
THROWN_AWAY = """game = "swipe"
seats = "cpu2 human"
start = "..1l.2s/...../2s..../.1s2s2l2s/1s.1s1s. turn=2"
moves = "e5e3 c5c3"
"""
MISSED_WIN = 'game = "swipe"\nseats = "human cpu2"\nstart = "2s.2l2s./..1s../...../2s...2s/1s1s1l.1s"\nmoves = "c4a4"'


def store_at(home, now=NOON):
    store = Store(home)
    store.now = lambda: now
    return store


def begin(store, task):
    exercise = puzzle_exercise(task.puzzle, PuzzleJudge(task.puzzle.goal, KeptMarking(store, task)), task.title)
    mode = Attempt(Services(store, InstantThinker(), Random(1)), [exercise])
    mode.begin()
    mode.update(0)
    return mode


def play(mode, move):
    mode.move(mode.referee.on_turn, move)
    for _step in range(6):
        mode.update(0)
        mode.pass_time(1)
    mode.settled()


def solve(mode):
    mode.update(0)
    while not mode.solved:
        play(mode, mode.judge.best)


def slip(mode):
    play(mode, next(move for move in mode.match.legal if move != mode.judge.best))
    assert mode.pause is Pause.RETRY
    mode.go_on()
    mode.update(0)


def first_with(goal, game="swipe"):
    return PuzzleTask(next(puzzle for puzzle in shipped_puzzles(game) if puzzle.goal == goal))


@pytest.mark.parametrize(
    ("before", "result", "headline", "gains"),
    [
        ([], PuzzleMark.CLEAN, "Perfect!", True),
        ([slip], PuzzleMark.SOLVED, "Solved!", False),
        ([Attempt.ask_for_hint], PuzzleMark.SOLVED, "Solved!", False),
        ([Attempt.ask_for_hint] * 2, PuzzleMark.SHOWN, "Now you know!", False),
    ],
)
def test_a_clean_solve_counts_for_more_and_is_kept(tmp_path, before, result, headline, gains):
    mode = begin(store := store_at(tmp_path), task := first_with(win_in(2)))
    for act in before:
        act(mode)
    solve(mode)
    store.close()
    again = store_at(tmp_path)
    assert (mode.words, marks_of(again, [task.puzzle])) == (headline, [result])
    assert (again.puzzle_log.rating("swipe").points > 1000) == gains
    assert again.puzzle_log.rating("swipe").points == 1000 + mode.judge.marking.rating_change
    assert again.puzzle_log.rating("void") is None and not again.take_notices()


def test_only_the_first_meeting_is_rated_even_if_it_is_abandoned():
    store, task = store_at(None), first_with(win_in(2))
    slip(begin(store, task))
    lost = store.puzzle_log.rating("swipe")
    solve(begin(store, task))
    assert store.puzzle_log.rating("swipe") == lost and lost.points < 1000
    assert marks_of(store, [task.puzzle]) == [PuzzleMark.CLEAN]


def test_an_old_tick_stands_and_that_puzzle_is_not_rated():
    store, task = store_at(None), first_with(win_in(1))
    store.progress.finish(task.puzzle.id)
    slip(mode := begin(store, task))
    assert marks_of(store, [task.puzzle]) == [PuzzleMark.SOLVED]
    solve(mode)
    assert store.puzzle_log.rating("swipe") is None


def test_each_person_has_their_own_log_and_it_can_be_forgotten(tmp_path):
    store = store_at(tmp_path)
    first, second = store.household.first_few(2)
    store.household.playing = second
    solve(begin(store, first_with(win_in(1))))
    assert store.puzzle_log_of(second).rating("swipe") and store.puzzle_log_of(first).rating("swipe") is None
    store.delete_person(second)
    assert store.puzzle_log_of(second).rating("swipe") is None and not store.puzzle_log_of(second).marks


def test_two_copies_of_the_game_both_count(tmp_path):
    store_at(tmp_path).household.keep()
    stores, tasks = [store_at(tmp_path), store_at(tmp_path)], [first_with(win_in(1)), first_with(win_in(1), "kairai")]
    for mode in [begin(store, task) for store, task in zip(stores, tasks, strict=True)]:
        solve(mode)
    assert len(store_at(tmp_path).puzzle_log.marks) == 2


@pytest.mark.parametrize("goal", [survive(1), survive(2)])
def test_a_defence_is_one_move_and_a_wrong_one_is_answered(goal):
    mode = begin(store_at(None), first_with(goal, "kairai"))
    assert "Defend!" in mode.words
    play(mode, next(move for move in mode.match.legal if move != mode.judge.best))
    assert (mode.match.turns, mode.pause, mode.solved) == (2, Pause.RETRY, False)
    mode.go_on()
    solve(mode)
    assert (mode.match.turns, mode.progress(), mode.judge.marking.mark) == (1, (1, 1), PuzzleMark.SOLVED)


def test_a_defence_that_does_not_exist_is_called_faulty():
    lost = {"game": "swipe", "goal": "survive 1", "start": "2s2s2l2s2s/..1s1s./...../...../1s.1l.1s turn=2"}
    assert "faulty" in begin(store_at(None), PuzzleTask(level_from(lost, "own/lost"))).words


@pytest.mark.parametrize("strength", [700, 1200, 1700])
def test_the_rating_finds_a_solvers_strength_and_picks_what_they_mostly_solve(strength):
    store, dice, solved, met = store_at(None), Random(strength), [], set()
    for _puzzle in range(60):
        task = by_rating(store, "swipe", dice)
        met.add(task.puzzle.id)
        marking = KeptMarking(store, task)
        solved.append(dice.random() < expected_score(strength, task.puzzle.rating))
        if not solved[-1]:
            marking.went_wrong()
        marking.solved()
    assert abs(store.puzzle_log.rating("swipe").points - strength) < 200
    assert 0.55 < sum(solved[10:]) / 50 < 0.92 and len(met) >= 55


def test_the_next_puzzle_never_runs_out_and_skipping_goes_through_them_all():
    task, met = by_rating(store_at(None), "void", Random(1)), []
    for _skip in range(len(shipped_puzzles("void")) + 1):
        met.append(task.puzzle.id)
        task = task.following()
    assert len(set(met[:-1])) == len(shipped_puzzles("void")) and task


def test_the_daily_puzzles_share_out_the_games_and_none_comes_twice_in_a_year():
    days = [date(2026, 1, 4) + DAY * number for number in range(364)]
    year = [daily_puzzle(day) for day in days]
    assert len({puzzle.id for puzzle in year}) == len(year)
    assert set(Counter(puzzle.game for puzzle in year)) == set(GAMES)
    assert len({puzzle.game for puzzle in year[::7]}) > 1
    assert daily_puzzle(date.min) and daily_puzzle(date.max)


def test_the_streak_lasts_across_restarts_and_midnight(tmp_path):
    for day in range(3):
        store = store_at(tmp_path, NOON + DAY * day)
        mode = begin(store, todays(store, Random(day)))
        assert mode.match.keys == daily_puzzle((NOON + DAY * day).date()).match().keys
        store.now = lambda: NOON + 9 * DAY
        solve(mode)
        store.close()
    log = store_at(tmp_path).puzzle_log
    assert [log.streak(NOON + DAY * day) for day in (2, 3, 4)] == [3, 3, 0] and log.best_streak == 3


class Careful(InstantThinker):
    def assess(self, match):
        ticket = Ticket()
        ticket.deliver(Question("assess").answer(match, max_nodes=2000))
        return ticket


def coached(store, record):
    coach = Coach(record.match, Careful())
    while not coach.finished:
        coach.update()
    seats = tuple(seat if seat.level or seat.name else seat_of(store.household.playing) for seat in record.seats)
    keep_mistakes(store, replace(record, seats=seats), coach)
    store.close()


@pytest.mark.parametrize(("text", "goal"), [(THROWN_AWAY, survive(1)), (MISSED_WIN, win_in(1))])
def test_a_mistake_comes_back_a_day_later_until_it_is_solved_cleanly(tmp_path, text, goal):
    record = read_record(text)
    coached(store_at(tmp_path), record)
    assert from_own_games(store_at(tmp_path, NOON + 0.99 * DAY), "swipe") is None
    store = store_at(tmp_path, NOON + DAY)
    assert from_own_games(store, "void") is None
    task = from_own_games(store, "swipe")
    assert (task.puzzle.goal, task.puzzle.match().keys, task.following()) == (goal, record.match.keys[:1], None)
    (mode := begin(store, task)).ask_for_hint()
    play(mode, mode.judge.best)
    assert mode.solved and from_own_games(store_at(tmp_path, NOON + 1.5 * DAY), "swipe") is None
    store = store_at(tmp_path, NOON + 2 * DAY)
    mode = begin(store, from_own_games(store, "swipe"))
    play(mode, mode.judge.best)
    coached(store, record)
    assert from_own_games(store_at(tmp_path, NOON + 9 * DAY), "swipe") is None
    assert store.puzzle_log.rating("swipe") is None and store.progress.finished == set()


@pytest.mark.parametrize(
    "record",
    [
        read_record(MISSED_WIN + "\npractice = true"),
        read_record(MISSED_WIN.replace("human cpu2", "cpu2 human")),
        read_record(MISSED_WIN + '\nnames = ["A visitor", ""]\nids = [1, 0]'),
    ],
)
def test_somebody_elses_mistake_does_not_come_back(record):
    coached(store := store_at(None), record)
    assert not store.puzzle_log.due_mistakes("swipe", NOON + 2 * DAY)


def test_a_mistake_noted_by_a_clock_far_ahead_is_not_lost(tmp_path):
    coached(store_at(tmp_path, NOON + 9000 * DAY), read_record(MISSED_WIN))
    assert from_own_games(store_at(tmp_path), "swipe")


def test_a_log_full_of_nonsense_still_plays(tmp_path):
    (tmp_path / "puzzles.toml").write_text(
        'daily = ["x"]\n[ratings.swipe]\npoints = 99999999999\ndoubt = -4\n[results]\n"puzzles/swipe/01" = "great"\n'
        '[mistakes."mistakes/swipe/1"]\npuzzle = "game = "\n[mistakes."mistakes/swipe/2"]\n'
    )
    store = store_at(tmp_path)
    assert from_own_games(store, "swipe") is None and store.puzzle_log.streak(NOON) == 0
    solve(begin(store, first_with(win_in(2))))
    assert store.puzzle_log.rating("swipe").points == 4000


def test_a_solve_is_praised_and_no_move_is_taken_after_a_slip():
    store = store_at(None)
    mode = begin(store, first_with(win_in(2)))
    mode.move(mode.referee.on_turn, next(move for move in mode.match.legal if move != mode.judge.best))
    mode.update(0)
    assert mode.words == "That does not win in time. Try another move." and not mode.judge.awaits_the_learner(mode)
    mode.restart()
    solve(mode)
    assert (mode.words, mode.verdict) == ("Solved!", True)

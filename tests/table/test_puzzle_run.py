"""A run of puzzles, and its best score at home."""

from functools import partial
from random import Random

import pytest

from game.engines.catalog import GAMES
from game.features.lessons.course import CourseScene
from game.shell.services import Services
from game.storage.ledger.merge import merge
from game.storage.store import Store
from game.table.modes.run import BONUS_SECONDS, LONGEST_RUN, SECONDS, PuzzleRun
from tests.drivers.instant_thinker import InstantThinker
from tests.drivers.tours.kiosk import solve_in_a_run


def open_run(driver, label="Puzzle run"):
    driver.app.instant = True
    driver.app.push(CourseScene(driver.app, "swipe"))
    driver.click_on(label)
    return driver.play_scene.mode


def miss(driver, run):
    """While the puzzles are wins in one move, any other move is a miss."""
    misses = run.misses
    driver.until(lambda: run.takes_moves)
    driver.play(
        next(move for move in sorted(run.legal) if run.match.game.moves(run.match.game.play(run.match.state, move)))
    )
    driver.until(lambda: run.misses > misses)


@pytest.mark.parametrize("game", GAMES)
def test_the_puzzles_rise_and_differ_from_run_to_run(game):
    first, second = (PuzzleRun(Services(Store(None), InstantThinker(), Random(seed)), game).puzzles for seed in (1, 2))
    ratings = [puzzle.rating for puzzle in first]
    assert ratings == sorted(ratings) and len(set(first)) == LONGEST_RUN and first != second


def test_a_solution_adds_time_three_misses_end_the_run_and_the_best_is_kept(start_driver, data_folder):
    driver = start_driver(size=(480, 270), home=data_folder)
    run = open_run(driver)
    solve_in_a_run(driver, 2)
    assert run.seconds_left == pytest.approx(SECONDS + 2 * BONUS_SECONDS, abs=1)
    for _miss in range(3):
        miss(driver, run)
    driver.until(lambda: run.has_ended)
    assert driver.shows("2 puzzles solved That was the last miss. That is your best yet!")
    assert driver.app.store.puzzle_log.marks == {}

    driver = start_driver(size=(480, 270), home=data_folder)
    run = open_run(driver, "Puzzle run: best 2")
    solve_in_a_run(driver, 1)
    run.seconds_left = 0.01
    driver.step(2)
    assert driver.shows("1 puzzle solved Time is up. Your best is 2.") and not run.takes_moves
    driver.right_click()
    driver.click_on("Result")
    driver.click_on("Run again")
    assert driver.play_scene.mode.score == 0


def test_the_better_run_survives_a_merge_and_goes_with_its_person():
    here, there = Store(None), Store(None)
    there.puzzle_log.note_run("swipe", 3)
    here.ledger.change(partial(merge, there.ledger.db))
    here.ledger.when_replaced()
    person = here.household.person(there.household.playing.id)
    here.puzzle_log_of(person).note_run("swipe", 5)
    here.ledger.change(partial(merge, there.ledger.db))
    assert here.puzzle_log_of(person).best_run("swipe") == 5
    here.delete_person(person)
    assert here.puzzle_log_of(person).best_run("swipe") == 0


def test_a_miss_stays_on_show_longer_than_a_solution_and_costs_no_time(driver):
    run = open_run(driver)
    driver.app.instant = False

    def seconds_until_the_next():
        number, left, steps = run.number, run.seconds_left, 0
        while run.number == number:
            driver.step()
            steps += 1
        assert run.seconds_left == pytest.approx(left, abs=0.05)
        return steps / 60

    driver.until(lambda: run.takes_moves and run.judge.best is not None)
    driver.play(run.judge.best)
    driver.until(lambda: run.score)
    after_a_solution = seconds_until_the_next()
    miss(driver, run)
    assert 0.3 < after_a_solution < seconds_until_the_next() < 3

import pygame
import pytest

from game.ai.thinker import Ticket
from game.engines.catalog import GAMES
from game.scenes.learn.puzzle import open_puzzle
from game.scenes.learn.speech import SpeechScene
from game.storage.levels import level_from, puzzles
from tests.drivers.instant_thinker import InstantThinker

TWO_WAYS = {"game": "swipe", "goal": "win in 2", "start": "2s2s2l2s2s/.1s.1s./...../...../1s.1l.1s"}
AT_ONCE = {"game": "swipe", "goal": "win in 1", "start": "2s.2l2s./..1s../...../2s...2s/1s1s1l.1s"}
SECOND_SEAT = {"game": "swipe", "goal": "win in 1", "start": "2s2s2l.2s/1s...1s/...../..2s../1s.1l1s. turn=2"}
RIVAL_OUT = {
    "game": "tic-tac-void",
    "goal": "win in 2",
    "options": {"stock": 2},
    "start": "2se2se2ds.2dw/2ks..../..1kw.2kw/1se...1kw/..1dn.. reserved1=b2 out=2",
}


def begin(driver, *tables):
    open_puzzle(driver.app, [level_from(table, f"own/{number}") for number, table in enumerate(tables)], 0)
    driver.step()
    return driver.play_scene


def play(driver, move):
    driver.click_move(move)
    scene = driver.play_scene
    driver.until(lambda: scene.mode.pause or (scene.mode.takes_moves and not scene.view.busy))


def follow_hint(driver):
    for _hint in range(2):
        driver.key(pygame.KSCAN_H)
    play(driver, driver.play_scene.view.annotations.suggested)


@pytest.mark.parametrize("first", ["b4c4", "d4c4"])
def test_any_move_that_wins_in_time_is_accepted(driver, first):
    scene = begin(driver, TWO_WAYS)
    assert driver.shows("Puzzle 1 (Medium) Win in 2 moves.")
    play(driver, first)
    assert scene.match.turns == 2 and driver.shows("Good! Now win in 1 move.")
    assert driver.app.store.progress.finished == []
    follow_hint(driver)
    assert driver.app.store.progress.finished == ["own/0"]


def test_a_wrong_move_is_refuted_and_can_be_retried(driver):
    scene = begin(driver, TWO_WAYS)
    play(driver, "e1d1")
    assert scene.match.turns == 2 and driver.shows("That does not win in time.")
    driver.key(pygame.KSCAN_RETURN)
    assert scene.match.turns == 0 and scene.mode.takes_moves


def test_retry_takes_back_only_the_slip_and_restart_takes_back_all(driver):
    scene = begin(driver, TWO_WAYS)
    play(driver, "b4c4")
    play(driver, "a1b1")
    driver.click_on("Retry")
    assert scene.match.turns == 2 and driver.app.store.progress.finished == []
    driver.click_on("Restart")
    assert scene.match.turns == 0


def test_a_hint_shows_the_piece_and_then_the_move(driver):
    view = begin(driver, AT_ONCE).view
    driver.click_on("Hint")
    assert view.annotations.highlights == (view.rules.grid.square("c1"),) and view.annotations.suggested is None
    driver.click_on("Show me")
    assert view.rules.write_move(view.annotations.suggested) == "c1c3"


def test_the_learner_may_be_the_second_seat_and_goes_on_to_an_unsolved_puzzle(driver):
    driver.app.store.progress.finished.append("own/1")
    begin(driver, SECOND_SEAT, AT_ONCE, TWO_WAYS)
    play(driver, "c5c3")
    driver.until(lambda: isinstance(driver.app.scene, SpeechScene))
    assert driver.shows("2 of 3")
    driver.click_on("Next puzzle")
    assert driver.shows("Puzzle 3")


def test_moves_in_a_row_are_judged_when_the_rival_is_out(driver):
    scene = begin(driver, RIVAL_OUT)
    play(driver, "s@b2sw")
    driver.until(lambda: scene.mode.pause, 3)
    driver.click_on("Retry")
    play(driver, "s@b2e")
    play(driver, "d@c2n")
    assert driver.app.store.progress.finished == ["own/0"]


def test_a_puzzle_with_no_such_win_says_so(driver):
    begin(driver, {"game": "swipe", "goal": "win in 1"})
    assert driver.shows("This puzzle is faulty")


class SlowThinker(InstantThinker):
    def __init__(self):
        self.tickets = []

    def prove(self, match, turns):
        self.tickets.append(Ticket())
        return self.tickets[-1]


def test_a_search_that_is_still_running_is_dropped_on_restart_and_on_leaving(start_driver):
    thinker = SlowThinker()
    driver = start_driver(size=(480, 270), thinker=thinker)
    scene = begin(driver, TWO_WAYS)
    driver.click_move("b4c4")
    driver.wait(2)
    assert scene.match.turns == 1
    driver.click_on("Restart")
    driver.app.pop()
    assert [ticket.cancelled for ticket in thinker.tickets] == [True] * 3


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_following_the_hints_solves_every_shipped_puzzle(driver, game):
    driver.app.instant = True
    shipped = puzzles(game, None)
    for index, puzzle in enumerate(shipped):
        open_puzzle(driver.app, shipped, index)
        while not driver.play_scene.mode.pause:
            follow_hint(driver)
        assert puzzle.id in driver.app.store.progress.finished
        driver.app.pop_to(driver.app.scenes[0])
    assert shipped

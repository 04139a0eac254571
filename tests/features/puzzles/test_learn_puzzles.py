from datetime import timedelta

import pygame
import pytest
import tomli_w

from game.ai.thinker import Ticket
from game.core.marks import Sign, advice_in, squares_of
from game.engines.catalog import GAMES
from game.features.lessons.course import CourseScene
from game.features.lessons.host import LessonHost
from game.features.puzzles.host import open_puzzle
from game.features.review.host import ReviewHost, review
from game.storage.levels import level_from, puzzles
from game.storage.records import read_record
from game.table.speech import SpeechScene
from tests.drivers.driver import NOON
from tests.drivers.history import seated_here
from tests.drivers.instant_thinker import InstantThinker
from tests.drivers.tours.puzzles import solve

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
    play(driver, advice_in(driver.play_scene.view.marks))


@pytest.mark.parametrize("first", ["b4c4", "d4c4"])
def test_any_move_that_wins_in_time_is_accepted(driver, first):
    scene = begin(driver, TWO_WAYS)
    assert driver.shows("Puzzle 1 (Medium) Win in 2 moves.")
    play(driver, first)
    assert scene.match.turns == 2 and driver.shows("Good! Now win in 1 move.")
    assert driver.app.store.progress.finished == set()
    follow_hint(driver)
    assert driver.app.store.progress.finished == {"own/0"}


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
    assert scene.match.turns == 2 and driver.app.store.progress.finished == set()
    driver.from_menu("Restart")
    assert scene.match.turns == 0


def test_a_hint_shows_the_piece_and_then_the_move(driver):
    view = begin(driver, AT_ONCE).view
    driver.click_on("Hint")
    assert squares_of(view.marks, Sign.LOOK) == (view.rules.grid.square("c1"),) and advice_in(view.marks) is None
    driver.click_on("Show me")
    assert view.rules.write_move(advice_in(view.marks)) == "c1c3"


def test_the_learner_may_be_the_second_seat_and_goes_on_to_an_unsolved_puzzle(driver):
    driver.app.store.progress.finish("own/1")
    begin(driver, SECOND_SEAT, AT_ONCE, TWO_WAYS)
    play(driver, "c5c3")
    driver.until(lambda: isinstance(driver.app.scene, SpeechScene))
    assert driver.shows("Perfect! Backstop: Your leader stopped on the centre")
    driver.click_on("Next puzzle")
    assert driver.shows("Puzzle 3")


def test_moves_in_a_row_are_judged_when_the_rival_is_out(driver):
    scene = begin(driver, RIVAL_OUT)
    play(driver, "s@b2sw")
    driver.until(lambda: scene.mode.pause, 3)
    driver.click_on("Retry")
    play(driver, "s@b2e")
    play(driver, "d@c2n")
    assert driver.app.store.progress.finished == {"own/0"}


def test_a_puzzle_with_no_such_win_says_so(driver):
    begin(driver, {"game": "swipe", "goal": "win in 1"})
    assert driver.shows("This puzzle is faulty")


def test_a_pad_goes_from_the_course_to_a_rated_puzzle_its_analysis_and_the_next(driver):
    app, pad = driver.app, driver.plug_in()
    app.instant = True
    app.push(CourseScene(app, "swipe"))
    driver.choose_with(pad, "Next puzzle")
    first = driver.play_scene
    solve(driver)
    assert driver.shows(f"Puzzle rating about {round(app.store.puzzle_log.rating('swipe').points, -1):.0f} (+")
    driver.choose_with(pad, "Show me why")
    driver.until(lambda: driver.play_scene.match.moves == first.match.moves, seconds=20)
    pad.press(pygame.CONTROLLER_BUTTON_B)
    pad.press(pygame.CONTROLLER_BUTTON_A)
    driver.choose_with(pad, "Why not…?")
    assert driver.screen.analysis.coach and driver.screen.analysis.node.turn == 0
    assert isinstance(driver.screen, ReviewHost) and driver.screen.record.match.moves == first.match.moves
    driver.click_on("Back")
    pad.press(pygame.CONTROLLER_BUTTON_A)
    driver.choose_with(pad, "Next puzzle")
    assert driver.play_scene.host.puzzle != first.host.puzzle and first not in app.scenes


def test_a_mistake_seen_in_review_is_on_the_course_page_next_day(driver):
    app = driver.app
    text = tomli_w.dumps({"game": "swipe", "start": AT_ONCE["start"], "seats": "human cpu2", "moves": "c4a4"})
    review(app, seated_here(app.store, read_record(f"ids = [1, 0]\n{text}")), coached=True)
    driver.until(lambda: driver.screen.analysis.coach.finished)
    app.replace(app.scene, CourseScene(app, "swipe"))
    assert not driver.shows("From your games")
    app.store.now = lambda: NOON + timedelta(1)
    app.replace(app.scene, CourseScene(app, "swipe"))
    driver.click_on("From your games")
    assert driver.shows("From a game of yours Win in 1 move.")
    solve(driver)
    driver.click_on("Leave")
    assert not driver.shows("From your games")


def test_a_dropped_level_is_played_in_place_of_the_last(driver, tmp_path):
    lesson = {"game": "swipe", "goal": "lesson", "title": "Mine", "step": [{"say": "Hello there"}]}
    for table, words in ((AT_ONCE, "Win in 1 move."), (TWO_WAYS, "Win in 2 moves."), (lesson, "Hello there")):
        (tmp_path / "level.toml").write_text(tomli_w.dumps(table))
        driver.post(pygame.DROPFILE, file=str(tmp_path / "level.toml"))
        assert driver.shows(words) and len(driver.app.scenes) == 2
    (tmp_path / "level.toml").write_text(tomli_w.dumps(AT_ONCE | {"goal": "mate"}))
    driver.post(pygame.DROPFILE, file=str(tmp_path / "level.toml"))
    assert isinstance(driver.screen, LessonHost) and "goal cannot be 'mate'" in driver.app.notices[0]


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
    driver.from_menu("Restart")
    driver.app.pop()
    assert [ticket.cancelled for ticket in thinker.tickets] == [True] * 3


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_following_the_hints_solves_shipped_puzzles_of_every_kind(driver, game):
    driver.app.instant = True
    shipped = puzzles(game, None)[::16]
    for index, puzzle in enumerate(shipped):
        open_puzzle(driver.app, shipped, index)
        while not driver.play_scene.mode.pause:
            follow_hint(driver)
        assert puzzle.id in driver.app.store.progress.finished
        driver.app.pop_to(driver.app.scenes[0])
    assert shipped


def test_a_puzzle_names_its_game_and_odd_rules_and_its_seats_have_their_pieces_colours(driver):
    table = {"game": "swipe", "goal": "win in 1", "start": ".1s2s.1s/2s.1l../...../..2l2s2s/...1s1s turn=2"}
    for options, heading in (({}, "Swipe"), ({"diagonals": "on"}, "Swipe · Diagonal slides: On")):
        open_puzzle(driver.app, [level_from(table | {"options": options}, "own/odd")], 0)
        assert driver.screen.heading() == heading and driver.shows(heading) and driver.shows("Your turn")
        assert driver.screen.view.hues == (0, 1)

import pygame
import pytest

from game.core.marks import Sign, advice_in, squares_of
from game.engines.catalog import GAMES
from game.features.lessons.host import open_lesson
from game.features.setup.scene import SetupScene, open_setup
from game.storage.levels import lessons, level_from
from game.storage.store import Store
from game.table.speech import SpeechScene
from game.words import LANGUAGES
from tests.drivers.history import shelved
from tests.drivers.tours.learn import lesson_sights

LESSON = {
    "game": "swipe",
    "goal": "lesson",
    "title": "Two slides",
    "step": [
        {"say": "Only read this."},
        {"say": "Go up.", "marks": "c1", "accept": "c1c4", "reply": "a5a2", "wrong": "Not that.", "done": "Up it is."},
        {"say": "Now anything.", "accept": "*"},
    ],
}


def begin(driver, course):
    open_lesson(driver.app, course, lambda: None)
    driver.step()
    return driver.play_scene


@pytest.fixture
def scene(driver):
    """The little lesson, at its second step."""
    scene = begin(driver, [level_from(LESSON, "own/two")])
    driver.click_on("Next")
    return scene


def play_course(driver, game):
    """Every lesson of a game, one leading to the next, stopping at each thing to read."""
    driver.app.instant = True
    course = lessons(game, None)
    begin(driver, course)
    for _lesson in course:
        yield from lesson_sights(driver)
        assert isinstance(driver.app.scene, SpeechScene)
        driver.key(pygame.KSCAN_RETURN)


@pytest.mark.parametrize("game", GAMES)
def test_every_lesson_is_played_to_its_end_with_the_mouse(driver, game):
    assert list(play_course(driver, game))
    assert driver.app.store.progress.finished == {lesson.id for lesson in lessons(game, None)}
    assert not driver.app.store.saves.game() and not shelved(driver.app.store)


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_lessons_words_fit_their_room(start_driver, game, language):
    driver = start_driver(size=(480, 270), language=language)
    for _sight in play_course(driver, game):
        scene = driver.play_scene
        assert driver.shows(scene.mode.words)
        assert not [line.text for line in driver.app.window.canvas.written if line.cut]


def test_a_step_that_is_only_read_takes_no_move_and_goes_on_by_confirm(driver):
    scene = begin(driver, [level_from(LESSON, "own/two")])
    assert driver.shows("Only read this.") and not driver.shows("Your turn")
    driver.key(pygame.KSCAN_RETURN)
    assert driver.shows("Go up.") and squares_of(scene.view.marks, Sign.LOOK) == (scene.match.game.grid.square("c1"),)


def test_a_wrong_move_is_answered_and_a_second_one_shows_the_way(driver, scene):
    driver.click_move("a1a4")
    assert driver.shows("Not that.") and scene.match.turns == 0 and advice_in(scene.view.marks) is None
    driver.click_move("b1b4")
    assert scene.match.game.write_move(advice_in(scene.view.marks)) == "c1c4"


def test_an_illegal_move_is_answered_with_its_rule(driver, scene):
    driver.click(driver.square("a1"))
    driver.click(driver.square("a3"))
    assert driver.shows("It cannot stop early.")


def test_the_reply_is_played_and_the_praise_waits_to_be_read(driver, scene):
    driver.click_move("c1c4")
    driver.wait(5)
    assert scene.match.move_texts() == ["c1c4", "a5a2"] and driver.shows("Up it is.")
    driver.click_on("Step back")
    assert scene.match.turns == 0 and driver.shows("Go up.")


def test_a_pad_alone_finishes_a_lesson(driver):
    begin(driver, [level_from(LESSON, "own/two")])
    pad = driver.plug_in()
    for _press in range(20):
        if not driver.app.store.progress.finished:
            pad.press(pygame.CONTROLLER_BUTTON_A)
            driver.wait(1.5)
    assert driver.app.store.progress.finished == {"own/two"}


def test_the_learners_seat_is_that_of_whoever_is_playing(driver, scene):
    assert scene.mode.referee.seating[0] is driver.app.store.household.playing


def test_leaving_half_way_finishes_nothing(driver, scene):
    driver.play(scene.mode.match.game.read_move("c1c4"))
    driver.until(lambda: driver.shows("Up it is."))
    driver.click_on("Menu")
    driver.click_on("Leave")
    assert scene not in driver.app.scenes and driver.app.store.progress.finished == set()


def test_the_first_lesson_is_offered_once_and_can_be_skipped(start_driver, tmp_path):
    driver = start_driver(size=(480, 270), home=tmp_path)
    open_setup(driver.app, "avoid")
    driver.click_on("Skip")
    assert isinstance(driver.app.scene, SetupScene)
    driver = start_driver(size=(480, 270), home=tmp_path)
    open_setup(driver.app, "avoid")
    assert isinstance(driver.app.scene, SetupScene)
    open_setup(driver.app, "void")
    assert driver.shows("New to Void?")


def test_the_offered_lesson_is_saved_and_leads_back_to_the_set_up(start_driver, tmp_path):
    driver = start_driver(size=(480, 270), home=tmp_path)
    open_setup(driver.app, "swipe")
    setup = driver.app.scenes[-2]
    driver.click_on("Teach me")
    list(lesson_sights(driver))
    driver.click_on("Play a game")
    assert driver.app.scene is setup
    assert Store(tmp_path).progress.finished == {lessons("swipe", None)[0].id}

import pygame

from game.features.lessons.course import CourseScene
from game.features.setup.scene import SetupScene
from game.storage.levels import lessons, own_puzzles
from game.words.characters import CHARACTERS, CLANS
from tests.drivers.history import offer_no_lessons

PUZZLE = """format = 1
game = "swipe"
goal = "win in 1"
title = "Mine {number}"
start = "2s.2l2s./..1s../...../2s...2s/1s1s1l.1s"
"""


def start_with_levels(start_driver, home, files):
    (home / "levels").mkdir()
    for name, text in files.items():
        (home / "levels" / name).write_text(text, "utf-8")
    driver = start_driver(size=(480, 270), home=home)
    driver.click_on("Learn")
    return driver


def test_the_focus_starts_on_the_first_lesson_still_to_do(driver):
    course = lessons("kairai", None)
    for lesson in (course[0], course[2]):
        driver.app.store.progress.finish(lesson.id)
    pad = driver.plug_in()
    driver.choose_with(pad, "Learn")
    driver.choose_with(pad, "Kairai")
    assert driver.shows(f"Lessons 2 / {len(course)}")
    pad.press(pygame.CONTROLLER_BUTTON_A)
    assert driver.screen.lesson is course[1]


def test_a_course_leads_to_its_rule_book_and_to_a_game(driver):
    offer_no_lessons(driver.app.store, ["avoid"])
    driver.app.push(CourseScene(driver.app, "avoid"))
    driver.click_on("Rule book")
    assert driver.shows("The rules of Avoid")
    driver.key(pygame.KSCAN_ESCAPE)
    driver.click_on("Play a game")
    assert isinstance(driver.app.scene, SetupScene)


def test_own_puzzles_have_a_list_of_their_own_over_as_many_pages_as_it_takes(start_driver, tmp_path):
    files = {f"{n:03}.toml": PUZZLE.format(number=n + 1) for n in range(130)}
    driver = start_with_levels(start_driver, tmp_path, files)
    driver.click_on("Swipe")
    driver.click_on("Your own puzzles")
    assert "Mine 130" not in driver.texts()
    driver.click_on("Previous page")
    driver.click_on("Mine 130")
    assert driver.shows("Mine 130 (Easy)")


def test_own_levels_share_an_engine_and_are_read_again_only_when_they_change(tmp_path):
    (tmp_path / "levels").mkdir()
    for name in "ab":
        (tmp_path / f"levels/{name}.toml").write_text(PUZZLE.format(number=1))
    first, second = own_puzzles("swipe", tmp_path)
    (tmp_path / "levels/b.toml").write_text(PUZZLE.format(number=2))
    same, changed = own_puzzles("swipe", tmp_path)
    assert first.match().game is second.match().game and same is first and changed.title.text == "Mine 2"


def test_levels_that_cannot_be_read_are_named(start_driver, tmp_path):
    driver = start_with_levels(start_driver, tmp_path, {"a.toml": "game = ", "b.toml": 'format = 1\ngame = "swipe"'})
    driver.click_on("2 bad levels")
    assert driver.shows("a.toml")
    driver.click_on("Next")
    assert driver.shows("b.toml") and "Next" not in driver.texts()


def test_the_gallery_shows_both_clans_every_character_and_the_credits(driver):
    driver.click_on("Characters")
    unseen = {subject.story for subject in (*CLANS.values(), *CHARACTERS.values())}
    for _tab in range(len(unseen)):
        words = "".join("".join(driver.texts()).split())
        unseen = {story for story in unseen if "".join(story.split()) not in words}
        driver.key(pygame.KSCAN_RIGHT)
    assert not unseen
    driver.click_on("Credits")
    driver.click_on("ZBG's rules")
    assert driver.links_opened == ["https://note.com/zoids_board_game/n/nd1439858f544"]
    assert driver.shows("ラジくまる")
    driver.post(pygame.MOUSEWHEEL, y=-1)
    assert driver.shows("M PLUS Rounded 1c")

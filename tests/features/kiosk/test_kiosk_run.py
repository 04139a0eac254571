"""The puzzle run at the kiosk, and the day's best scores."""

from datetime import datetime, timedelta

from game.features.kiosk.files.figures import KioskCounter
from game.features.kiosk.files.report import GameFigures, LiveReport
from game.features.kiosk.run import run_game
from game.storage.writer import WRITER
from game.words.characters import character_name
from tests.drivers.driver import name_of
from tests.drivers.tours.kiosk import solve_in_a_run


def begin_a_run(driver, face):
    driver.app.instant = True
    driver.click((900, 500), touch=True)
    driver.click_on("Puzzle run", touch=True)
    driver.click_on(character_name(face), touch=True)
    return driver.play_scene.mode


def acts_of(kiosk):
    acts = []
    for _act in range(12):
        kiosk.reel.advance()
        acts.append(name_of(kiosk.scene))
    return acts


def test_a_run_is_counted_and_its_score_goes_under_the_kairai_that_was_picked(start_kiosk):
    driver, kiosk = start_kiosk(games=("kairai",))
    run = begin_a_run(driver, "tsuno-spy")
    solve_in_a_run(driver, 2)
    run.seconds_left = 0.1
    driver.until(lambda: driver.shows("2 puzzles solved Time is up. That is today's best!"), seconds=1)
    assert LiveReport(kiosk.counter).so_far.summary().total == GameFigures(0, 0, 0, 0, puzzles=2, solved=2)
    driver.click_on("Play a game", touch=True)
    driver.click_on("Easy", touch=True)
    assert [name_of(scene) for scene in kiosk.scenes[1:]] == ["Lobby", "VisitHost"]
    assert [(count.of, times) for count, times in kiosk.counter.counts().items() if count.kind == "runs"] == [
        ("kairai tsuno-spy 2", 1)
    ]
    kiosk.attract()
    assert "BestRuns" in acts_of(kiosk)


def test_whoever_finds_a_finished_run_has_the_whole_cap(start_kiosk):
    driver, kiosk = start_kiosk(games=("kairai",), visit_minutes=1, idle_seconds=600)
    begin_a_run(driver, "tsuno-spy").seconds_left = 0.1
    driver.wait(45)
    driver.click_on("Play a game", touch=True)
    driver.wait(20)
    assert name_of(kiosk.scene) == "HowToScene"


def test_no_empty_scoreboard_is_shown_even_after_a_run_that_scored_nothing(start_kiosk):
    driver, kiosk = start_kiosk(games=("swipe",))
    begin_a_run(driver, "nano-spy")
    kiosk.attract()
    assert set(acts_of(kiosk)) == {"DemoHost", "Cast", "Credits", "Marquee"}


def test_a_visitor_who_is_thinking_is_not_asked_whether_they_are_there(start_kiosk):
    driver, kiosk = start_kiosk(games=("swipe",), idle_seconds=5)
    begin_a_run(driver, "nano-spy")
    driver.wait(7)
    assert name_of(kiosk.scene) == "VisitorsRun"


def test_the_best_scores_outlast_a_restart_but_not_the_day(tmp_path):
    noon = datetime(2026, 3, 25, 12)
    counter = KioskCounter(tmp_path / "tally.csv", lambda: noon)
    for game, face, score in [("swipe", "nano-spy", 9), ("swipe", "nano-spy", 10), ("void", "nano-lord", 12)]:
        counter.count_run(game, face, score)
    counter.count("runs", "swipe nobody 3")
    WRITER.wait()
    assert KioskCounter(tmp_path / "tally.csv", lambda: noon).best_runs("swipe") == {"nano-spy": 10}
    assert KioskCounter(tmp_path / "tally.csv", lambda: noon + timedelta(1)).best_runs("swipe") == {}


def test_zbg_is_set_only_where_it_is_the_one_game_on_show():
    assert (run_game(["zbg", "swipe", "kairai"]), run_game(["zbg"])) == ("swipe", "zbg")

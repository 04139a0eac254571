import pygame
import pytest

from game.core.people import PORTRAITS
from game.engines.catalog import GAMES
from game.features.ladder.finale import FinaleScene
from game.features.ladder.scene import LadderScene
from game.features.play.host import take_over
from game.features.review.host import ReviewHost
from game.storage.ladder import RUNGS
from game.storage.presets import Preset
from game.storage.records import read_record
from game.storage.store import Store
from game.table.speech import SpeechScene
from game.words.characters import CHARACTERS
from game.words.rivals import RIVALS
from tests.drivers.history import person, put_on_rung, shelved


def open_ladder(driver, climbed=0):
    put_on_rung(driver.app.store, climbed)
    driver.app.push(LadderScene(driver.app))
    return driver.app.store.progress


def start_swipe_after(monkeypatch, moves):
    monkeypatch.setattr(
        "game.storage.presets.fair_starts", lambda game, seats: [Preset(game, {}, tuple(moves.split()))]
    )


def wait_for_result(driver):
    driver.until(lambda: isinstance(driver.app.scene, SpeechScene))


@pytest.fixture
def about_to_win(monkeypatch):
    start_swipe_after(monkeypatch, "d1d4 a5a2 b1b4 e5e2 b4c4 b5b1")


def test_the_ladder_meets_every_character_and_seven_games_at_rising_levels_and_ends_with_a_lord():
    assert sorted(rung.rival for rung in RUNGS) == sorted(PORTRAITS)
    games = {rung.game for rung in RUNGS}
    assert games <= set(GAMES) and len(games) >= 7
    assert [rung.level for rung in RUNGS] == sorted(rung.level for rung in RUNGS)
    assert RUNGS[-1].rival.endswith("lord")


@pytest.mark.parametrize("climbed", range(len(RUNGS)))
def test_each_rung_starts_its_game_with_the_player_to_move(driver, climbed):
    open_ladder(driver, climbed)
    driver.key(pygame.KSCAN_RETURN)
    scene, rung = driver.play_scene, RUNGS[climbed]
    rival = scene.tabletop.plates[1 - scene.match.seat]
    assert (scene.match.game.id, rival.face, rival.level) == (rung.game, rung.rival, rung.level)
    assert scene.mode.takes_moves
    assert scene.view.dressed(rival.face, 1 - scene.match.seat) == rival.face, "it leads its own clan"


def test_a_win_climbs_a_rung_and_earns_a_medal(start_driver, tmp_path, about_to_win):
    driver = start_driver(size=(480, 270), home=tmp_path)
    open_ladder(driver)
    driver.click_on("Challenge")
    driver.click_move("c1c3")
    kept = Store(tmp_path).progress
    assert (kept.ladder_rung, kept.ladder_best, kept.beaten) == (1, 1, {"swipe": 1})
    wait_for_result(driver)
    assert driver.shows(CHARACTERS[RUNGS[0].rival].beaten)
    driver.click_on("To the ladder")
    assert driver.shows(RIVALS[RUNGS[1].rival].style)


def test_a_rematch_lower_down_keeps_the_place(driver, about_to_win):
    progress = open_ladder(driver, 3)
    driver.click_on("1")
    driver.click_on("Challenge")
    driver.click_move("c1c3")
    assert driver.play_scene.match.outcome and progress.ladder_rung == 3


def test_a_higher_rung_is_a_friendly_game_that_does_not_climb(driver, about_to_win):
    progress = open_ladder(driver, 1)
    driver.click_on("9")
    assert driver.shows("To climb, beat rung 2 first.")
    driver.click_on("Challenge")
    driver.click_move("c1c3")
    assert (driver.play_scene.mode.won, progress.ladder_rung) == (True, 1)


def test_a_rival_of_an_older_ladder_keeps_its_own_face(driver):
    text = 'game = "swipe"\nseats = ["human", "cpu1"]\nnames = ["", "Nano Spy"]\nportraits = ["", "nano-spy"]'
    take_over(driver.app, read_record(text), in_place_of_a_game=False)
    assert driver.shows("Nano Spy") and driver.play_scene.tabletop.plates[1].face == "nano-spy"


def test_a_loss_keeps_the_rung_and_offers_another_try(driver, monkeypatch):
    start_swipe_after(monkeypatch, "d1d4 a5a2 b1b4 e5e2 b4c4")
    progress = open_ladder(driver)
    driver.click_on("Challenge")
    driver.click_move("b5b1")
    wait_for_result(driver)
    assert driver.shows(CHARACTERS[RUNGS[0].rival].gloat) and (progress.ladder_rung, progress.beaten) == (0, {})
    driver.click_on("Try again")
    assert (driver.play_scene.match.turns, driver.play_scene.match.outcome) == (0, None)


def test_leaving_in_mid_game_leaves_continue_to_the_ordinary_game(driver):
    driver.begin("void")
    driver.click_move("s@c3n")
    driver.app.pop()
    open_ladder(driver)
    driver.click_on("Challenge")
    driver.click_move(driver.play_scene.match.legal[0])
    driver.click_on("Menu")
    driver.click_on("Save and leave")
    assert isinstance(driver.app.scene, LadderScene)
    assert driver.app.store.saves.game().match.move_texts() == ["s@c3n"]


def leave_a_bout(driver):
    open_ladder(driver)
    driver.click_on("Challenge")
    driver.click_move(driver.play_scene.match.legal[0])
    driver.until(lambda: driver.play_scene.match.turns == 2)
    record = driver.play_scene.mode.record()
    driver.click_on("Menu")
    driver.click_on("Save and leave")
    return record


def test_a_bout_is_continued_after_a_restart_by_its_own_climber_and_then_reviewed(start_driver, tmp_path):
    left = leave_a_bout(start_driver(size=(480, 270), home=tmp_path))
    driver = start_driver(size=(480, 270), home=tmp_path)
    household = driver.app.store.household
    climber, household.playing = household.playing, person(driver.app.store, 2)
    open_ladder(driver)
    assert driver.shows("Challenge") and not driver.shows("Continue")
    household.playing = climber
    open_ladder(driver)
    driver.click_on("Continue")
    assert driver.play_scene.mode.record().id == left.id and driver.play_scene.match.keys == left.match.keys
    driver.resign(1)
    wait_for_result(driver)
    assert driver.app.store.progress.ladder_rung == 1 and driver.shows("Rating about 1")
    driver.click_on("Review with the coach")
    assert isinstance(driver.screen, ReviewHost)
    assert len(shelved(driver.app.store)) == 1 and not any((tmp_path / "saves").iterdir())


def test_restarting_gives_the_game_up(start_driver, tmp_path):
    driver = start_driver(size=(480, 270), home=tmp_path)
    leave_a_bout(driver)
    driver.click_on("Continue")
    driver.click_on("Restart")
    driver.click_on("Restart")
    assert driver.play_scene.match.turns == 0
    assert [record.match.resigned for record in shelved(driver.app.store)] == [0]


def test_the_last_win_leads_to_a_curtain_call_and_a_crown(driver):
    open_ladder(driver, len(RUNGS) - 1)
    driver.click_on("Challenge")
    driver.resign(1)
    wait_for_result(driver)
    driver.click_on("Take the crown")
    assert isinstance(driver.app.scene, FinaleScene)
    driver.wait(4.1)
    assert driver.shows(CHARACTERS[RUNGS[1].rival].beaten)
    driver.click_on("Skip")
    assert driver.shows("Player 1 is the champion!")
    driver.click_on("To the ladder")
    assert driver.shows("See the ending")


def test_a_rival_bows_beside_the_move_that_beat_it_and_the_last_bow_brings_the_crown(driver, about_to_win):
    driver.give_a_home()
    open_ladder(driver)
    driver.click_on("Challenge")
    won = driver.play_scene.match
    driver.click_move("c1c3")
    wait_for_result(driver)
    driver.app.push(finale := FinaleScene(driver.app))
    driver.until(lambda: finale._board)
    assert finale._board.layout == won.game.layout(won.states[-2])
    driver.wait(2.5)
    assert finale._board.layout == won.game.layout(won.state)
    driver.wait(2)
    assert finale._board is None and driver.shows(CHARACTERS[RUNGS[1].rival].beaten)
    driver.until(lambda: driver.shows("is the champion!"), 40)


def test_the_champion_can_climb_again_and_keeps_the_best(driver):
    progress = open_ladder(driver, len(RUNGS))
    driver.click_on("Climb again")
    assert progress.ladder_rung == len(RUNGS)
    driver.click_on("Climb again")
    assert progress.ladder_rung == 0 and driver.shows("Best: 10 of 10")


@pytest.mark.parametrize(("kept", "shown"), [(-4, "Tsuno Infantry"), (99, "You are the champion!")])
def test_a_rung_out_of_range_in_the_file_does_no_harm(driver, kept, shown):
    open_ladder(driver, kept)
    assert driver.shows(shown)

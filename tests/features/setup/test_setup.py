"""Set-up, settings, and what is kept from one run to the next."""

import shutil
from random import Random

import pygame
import pytest

from game.features.ladder.bout import Bout
from game.features.ladder.host import BoutHost
from game.features.review.host import review
from game.features.setup.choices import FAIR, USUAL, Choices
from game.storage.paths import asset_folder
from game.storage.presets import fair_starts
from game.storage.records import read_record
from game.table.scene import Table
from game.words.games import game_name
from tests.drivers.history import offer_no_lessons, shelved


def paste(driver, text):
    pygame.scrap.put_text(text)
    driver.key(pygame.KSCAN_V, mod=pygame.KMOD_CTRL)


def open_setup(driver, game):
    offer_no_lessons(driver.app.store)
    driver.click_on("Play")
    driver.click_on(game_name(game))


def drag_piece(driver, origin, target):
    view = driver.app.scene.view
    driver.drag(*(view.frame.centre(view.rules.grid.square(name)) for name in (origin, target)))


@pytest.mark.parametrize(
    ("game", "origin", "target", "key", "value"),
    [
        ("swipe", "c1", "a2", "layout", "a2,a1,b1,d1,e1"),
        ("swipe", "c1", "c3", "layout", "c1,a1,b1,d1,e1"),
        ("kairai", "c1", "a1", "row1", "lgips"),
        ("kairai", "c5", "a5", "row2", "igspl"),
        ("zbg", "c2", "c1", "white-row", "acbd"),
    ],
)
def test_pieces_are_arranged_on_a_board(driver, game, origin, target, key, value):
    open_setup(driver, game)
    driver.click_on("Arrange the pieces")
    drag_piece(driver, origin, target)
    driver.click_on("Done")
    driver.click_on("Quick start" if game == "zbg" else "Start")
    assert driver.play_scene.match.game.options[key] == value


def test_the_board_grows_with_the_players(driver):
    open_setup(driver, "avoid")
    driver.click_on("Players")
    driver.click_on("Players")
    driver.click_on("Start")
    game = driver.play_scene.match.game
    assert (game.seats, game.grid.files) == (4, 7)


def test_two_armies_never_have_the_same_squad(driver):
    open_setup(driver, "zbg")
    driver.click_on("Empire")
    driver.click_on("Quick start")
    assert [squad.id for squad in driver.play_scene.match.game.squads] == ["empire", "kingdom"]


def test_a_proved_win_is_named_and_a_fair_start_avoids_it(driver):
    open_setup(driver, "kairai")
    assert driver.shows("Player 1 is proved to win")
    driver.click_on("Opening")
    assert driver.shows("Fair start")
    assert not driver.shows("proved to win")
    driver.click_on("Start")
    driver.app.pop_to(driver.app.scenes[0])
    open_setup(driver, "kairai")
    assert driver.shows("Fair start")


@pytest.mark.parametrize(("name", "chosen"), [("tic-tac-void", {"players": "4"}), ("swipe", {"diagonals": "on"})])
def test_going_back_to_the_authors_start_undoes_the_fair_one(name, chosen):
    choices = Choices(name, chosen)
    before = choices.game.options
    choices.set_start(FAIR, Random(0))
    assert choices.game.options != before
    choices.set_start(USUAL, Random(0))
    assert (choices.game.options, choices.start) == (before, USUAL)


@pytest.mark.parametrize(
    ("name", "players", "start", "size", "stock"),
    [("tic-tac-void", "3", FAIR, "5", "3"), ("void", "2", USUAL, "5", "4")],
)
def test_another_number_of_players_gets_its_own_fair_start_or_else_the_authors(name, players, start, size, stock):
    choices = Choices(name, {"players": "4"})
    choices.set_start(FAIR, Random(0))
    choices.change("players", players)
    assert (choices.start, choices.game.options) == (start, {"players": players, "size": size, "stock": stock})


def test_an_authors_start_that_is_fair_is_offered_once(driver):
    driver.app.settings.options["avoid"] = {"players": "3"}
    open_setup(driver, "avoid")
    for _click in range(2):
        assert {"Already fair"} == {"The author's", "Fair start", "Already fair"} & set(driver.texts())
        driver.click_on("Opening")


@pytest.mark.parametrize(
    ("name", "chosen", "is_published"),
    [("avoid", {"players": "4"}, True), ("void", {"players": "4"}, False), ("four-in-a-row-void", {}, False)],
)
def test_a_fair_start_with_more_tiles_or_tiles_placed_is_not_called_the_authors(name, chosen, is_published):
    choices = Choices(name, chosen)
    choices.set_start(FAIR, Random(0))
    assert choices.is_fair_as_published == is_published


def test_a_fair_start_with_tiles_placed_is_remembered_until_it_is_given_up(start_driver, data_folder):
    def tiles_at_the_start(changes_the_opening):
        driver = start_driver(home=data_folder)
        open_setup(driver, "four-in-a-row-void")
        if changes_the_opening:
            driver.click_on("Opening")
        driver.click_on("Start")
        return driver.play_scene.match.states[0].occupied.bit_count()

    assert [tiles_at_the_start(changes) for changes in (True, False, True, False)] == [1, 1, 0, 0]


@pytest.mark.parametrize("diagonals", ["off", "on"])
def test_a_fair_start_changes_as_few_of_the_chosen_rules_as_it_can(diagonals):
    choices = Choices("swipe", {"symmetry": "mirror", "diagonals": diagonals})
    assert {preset.options["diagonals"] for preset in choices.presets} == {diagonals}


def test_a_lone_fair_start_is_not_offered_shuffled_too(driver):
    open_setup(driver, "tic-tac-void")
    for shown in (fair_starts("tic-tac-void")[0].title, "The author's"):
        driver.click_on("Opening")
        assert driver.shows(shown)
    assert driver.shows("Player 1 is proved to win")


def shows_a_pilot(driver, name):
    """A pilot is named while their machine is pointed at."""
    for file in "abcde":
        driver.point(driver.square(f"{file}1"))
        if driver.shows(name):
            return True
    return False


def test_a_custom_roster_is_picked_past_a_broken_one(start_driver, data_folder):
    (data_folder / "rosters").mkdir()
    (data_folder / "rosters" / "broken.toml").write_text("[kingdom]\n")
    roster = (asset_folder("levels") / "zbg-roster.toml").read_text("utf-8")
    (data_folder / "rosters" / "mine.toml").write_text(roster.replace("Atory", "Momo"), "utf-8")
    driver = start_driver(home=data_folder)
    open_setup(driver, "zbg")
    driver.click_on("Roster")
    driver.click_on("Quick start")
    assert "Quick start" in driver.texts()
    assert any("broken.toml" in notice for notice in driver.app.notices)
    driver.click_on("Roster")
    driver.click_on("Quick start")
    assert shows_a_pilot(driver, "Momo")
    driver.click_move("a2-a3")
    shutil.rmtree(data_folder / "rosters")
    driver = start_driver(home=data_folder)
    driver.click_on("Continue")
    assert shows_a_pilot(driver, "Momo")


def test_settings_options_and_names_are_remembered(start_driver, data_folder):
    driver = start_driver(home=data_folder)
    for label in ("Settings", "Reduced motion", "Back"):
        driver.click_on(label)
    open_setup(driver, "swipe")
    driver.click_on("Diagonal slides")
    driver.click_on("Player 1")
    driver.post(pygame.TEXTINPUT, text="も{x}\0")
    driver.key(pygame.KSCAN_BACKSPACE)
    driver.click_on("Done")
    driver.click_on("Start")
    driver = start_driver(home=data_folder)
    assert driver.app.settings.reduced_motion
    open_setup(driver, "swipe")
    driver.click_on("Start")
    assert driver.play_scene.match.game.options["diagonals"] == "on"
    assert "も{x}" in driver.texts()


def test_continue_keeps_the_seats_the_options_and_the_undo_history(start_driver, data_folder):
    driver = start_driver(home=data_folder)
    assert "Continue" not in driver.texts()
    scene = driver.begin("kairai", "human,cpu3", charges="1")
    for turns in (2, 4):
        driver.click_move(scene.match.legal[-1])
        driver.until(lambda turns=turns: scene.match.turns == turns)
    played = scene.match.move_texts()
    driver.click_on("Undo")
    driver = start_driver(home=data_folder)
    assert driver.shows("Kairai, turn 3")
    driver.click_on("Continue")
    match = driver.play_scene.match
    assert (match.move_texts(), match.game.options["charges"]) == (played[:2], "1")
    assert [member.level for member in driver.play_scene.tabletop.plates] == [0, 3]
    driver.from_menu("Redo")
    assert match.move_texts() == played


def test_a_game_pushed_out_of_continue_goes_to_the_library(start_driver, data_folder):
    driver = start_driver(home=data_folder)
    first = driver.begin("swipe")
    driver.click_move("a1a4")
    driver.begin("void")
    assert shelved(driver.app.store) == []
    driver.click_move("s@a1n")
    driver.app.pop_to(first)
    driver.click_move("e5e2")
    assert [record.match.move_texts() for record in shelved(driver.app.store)] == [["s@a1n"], ["a1a4"]]
    assert driver.app.store.saves.game().match.move_texts() == ["a1a4", "e5e2"]


def test_a_finished_game_leaves_continue_for_the_library_and_earns_a_medal(start_driver, data_folder):
    driver = start_driver(home=data_folder)
    driver.begin("swipe", "human,cpu3", "2s2s.2s2s/..2l../...../...../1s1s1l1s1s")
    driver.click_move("c1c3")
    driver = start_driver(home=data_folder)
    assert "Continue" not in driver.texts()
    assert len(shelved(driver.app.store)) == 1
    assert driver.app.store.progress.beaten == {"swipe": 3}


def test_a_damaged_file_is_announced_and_the_game_starts(start_driver, data_folder):
    (data_folder / "settings.toml").write_text("speed = [")
    driver = start_driver(home=data_folder)
    driver.wait(0.5)
    assert driver.shows("settings.toml")
    assert "Play" in driver.texts()


def test_the_titles_toys_can_be_grabbed_and_stay_on_the_stage(driver):
    driver.wait(2)
    heap = driver.app.scene._toys.heap
    start = heap.toys[0].centre(0)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=tuple(driver.app.window.canvas.to_pixels(start)), button=1)
    driver.point((700, 300))
    driver.wait(0.5)
    assert heap.held.centre(0).distance_to((700, 300)) < 100
    driver.point((-5000, -5000))
    driver.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
    driver.wait(6)
    assert all(150 < toy.centre(0).x < 1250 and 500 < toy.centre(0).y < 1000 for toy in heap.toys)


@pytest.mark.parametrize("pasted", [False, True])
@pytest.mark.parametrize("continued", [False, True])
def test_a_game_taken_over_from_a_record_earns_no_medal(driver, pasted, continued):
    text = 'game = "swipe"\nseats = "human cpu5"\nstart = "2s2s.2s2s/..2l../...../...../1s1s1l1s1s"\n'
    paste(driver, text) if pasted else review(driver.app, read_record(text))
    driver.click_on("Menu")
    driver.click_on("Play from here")
    if continued:
        driver.click_move("a1a4")
        driver.click_on("Undo")
        driver.app.pop_to(driver.app.scenes[0])
        driver.click_on("Continue")
    driver.click_move("c1c3")
    assert driver.play_scene.match.outcome.winners == (0,)
    assert driver.app.store.progress.beaten == {}


def test_taking_over_a_pasted_record_leaves_an_unsaved_ladder_game_in_place(driver):
    bout = Table(driver.app, BoutHost(driver.app, Bout(driver.app.services, 0)))
    driver.app.push(bout)
    paste(driver, 'game = "void"')
    driver.click_on("Menu")
    driver.click_on("Play from here")
    assert driver.play_scene.match.game.id == "void"
    assert bout in driver.app.scenes


def test_the_layout_editor_gives_the_verdict_as_pieces_move(driver):
    open_setup(driver, "swipe")
    driver.click_on("Arrange the pieces")
    assert driver.shows("this start is a draw")
    drag_piece(driver, "c1", "b1")
    assert driver.shows("the first player wins by move 3")


def test_a_proved_win_is_not_named_where_no_fair_start_is_on_offer(driver):
    open_setup(driver, "void")
    assert driver.shows("Start") and not driver.shows("proved to win")

import pygame
import pytest

from game.boards.rule_diagram import played_out
from game.engines.catalog import GAMES
from game.features.rules.book import RuleBookScene
from game.words.credits import game_credits
from game.words.games import words_of
from game.words.zbg import fan_game_notice


@pytest.mark.parametrize("game", GAMES)
def test_every_diagram_is_a_legal_position_with_legal_moves(game):
    for page in words_of(game).pages:
        match, diagram = played_out(game, page.diagram), page.diagram
        assert match.until(0).outcome is None, page.title
        assert match.move_texts() == diagram.moves.split(), page.title
        for name in f"{diagram.marks} {diagram.reach_of}".split():
            assert match.game.grid.square(name) in range(match.game.grid.size), page.title


@pytest.mark.parametrize("game", GAMES)
def test_the_first_page_shows_a_win(game):
    outcome = played_out(game, words_of(game).pages[0].diagram).outcome
    assert outcome and outcome.winners == (0,), "the first page's diagram must end with seat 1 winning"


def test_it_opens_and_closes_without_disturbing_a_half_made_move(driver):
    scene = driver.begin("kairai", moves="e1e4 a5a2")
    driver.click(driver.square("c1"))
    picked = scene.view.picked
    driver.click_on("Rules")
    assert driver.shows("The rules of Kairai")
    driver.wait(3)
    driver.click_on("Back")
    assert driver.app.scene is scene
    assert picked and scene.view.picked == picked
    assert scene.match.move_texts() == ["e1e4", "a5a2"]


def test_a_ruling_is_told_from_the_authors_rule(driver):
    driver.begin("swipe")
    driver.click_on("Rules", touch=True)
    assert driver.shows("The author's rule") and not driver.shows("Our ruling")
    driver.click_on("Other endings", touch=True)
    assert driver.shows("Our ruling If you have no move at all, you lose.")


def test_a_diagram_performs_its_move_and_starts_again(driver):
    driver.begin("swipe")
    driver.click_on("Rules")
    view = driver.app.scene.diagram.view
    before = view.layout
    driver.until(lambda: view.busy, 5)
    assert view.layout != before
    driver.until(lambda: view.layout == before, 5)


def test_a_pad_turns_back_from_the_first_page_to_the_credits(driver):
    driver.begin("zbg")
    pad = driver.plug_in()
    pad.press(pygame.CONTROLLER_BUTTON_BACK)
    pad.dpad((-1, 0))
    assert driver.shows(fan_game_notice()) and driver.shows("zoids_board_game")
    pad.press(pygame.CONTROLLER_BUTTON_B)
    assert not isinstance(driver.app.scene, RuleBookScene)


@pytest.mark.parametrize("game", GAMES)
def test_only_zbg_is_called_a_fan_game(game):
    assert (fan_game_notice() in game_credits(game)) == (game == "zbg")

"""What the play screen shows beside the board, and that none of it hides the position."""

import pygame
import pytest

from game.boards.chips import draw_chip
from game.boards.picker import CHIP, Pick
from game.engines.reasons import Refusal
from game.shell.layout import centred
from game.table.message import Message, Narration
from game.words import LANGUAGES
from game.words.reasons import refusal_text
from tests.drivers.layout_checks import SHAPES, TIGHTEST, Shape
from tests.drivers.tours.play import FOUR_SACRIFICES, begin_busy_game

NEARLY_WON = "2s2s.2s2s/..2l../...../...../1s1s1l1s1s"
SMALL_SHAPES = [Shape((480, 270)), Shape((480, 270), "huge"), Shape((277, 300)), Shape((270, 480))]
GOLD = pygame.Color("#FFD84D")


def colour_at(driver, point):
    driver.app.draw()
    driver.app.skip_transition()
    driver.app.draw()
    canvas = driver.app.window.canvas
    return canvas.surface.get_at([round(part) for part in canvas.to_pixels(point)])


@pytest.mark.parametrize(
    ("game", "moves", "square", "rule"),
    [
        ("swipe", "", "c5", "Stop this leader on the glowing centre"),
        ("kairai", "", "a1", "Pushes an enemy one square."),
        ("void", "k@a1n", "a1", "Points at two squares ahead."),
        ("zbg", "", "c1", "Atory · Level 1 · Signal Fire"),
    ],
)
def test_a_pieces_rule_shows_only_while_it_is_pointed_at(driver, game, moves, square, rule):
    driver.begin(game, moves=moves)
    assert not driver.shows(rule)
    driver.point(driver.square(square))
    assert driver.shows(rule)
    driver.point((2, 2))
    assert not driver.shows(rule)


def test_a_picked_pieces_rule_stays_while_its_square_is_chosen(driver):
    driver.begin("kairai")
    driver.click(driver.square("a1"))
    driver.point(driver.square("c5"))
    assert driver.shows("Pushes an enemy one square.")


@pytest.mark.parametrize("shape", SMALL_SHAPES)
def test_every_computers_level_is_in_view(driver, shape):
    shape.give_to(driver).begin("tic-tac-void", "human,cpu1,cpu3,cpu5", players="4")
    assert all(driver.shows(f"Level {level}") for level in (1, 3, 5))


@pytest.mark.parametrize("shape", SMALL_SHAPES)
def test_the_result_leaves_the_position_whole_with_the_winning_move_marked(driver, shape):
    scene = shape.give_to(driver).begin("swipe", "human,cpu1", NEARLY_WON)
    board, on_the_way = scene.view.frame.rect.copy(), driver.square("c2")
    assert colour_at(driver, on_the_way) != GOLD
    driver.click_move("c1c3")
    driver.wait(4.5)
    assert driver.shows("Player 1 wins!")
    assert len(scene.view.layout) == 10
    assert scene.view.frame.rect == board
    assert board.collidelist([writing.rect for writing in driver.app.window.canvas.written]) == -1
    assert board.collidelist([widget.rect for widget in driver.app.scene.menu.widgets]) == -1
    assert colour_at(driver, on_the_way) == GOLD


@pytest.mark.parametrize("game", ["swipe", "kairai", "void", "zbg"])
@pytest.mark.parametrize("shape", [Shape((480, 270)), Shape((360, 270)), Shape((277, 300)), Shape((270, 480))])
def test_a_panel_says_in_words_whose_turn_it_is(driver, shape, game):
    shape.give_to(driver)
    scene = driver.begin(game)
    driver.app.draw()
    signs = [writing.rect for writing in driver.app.window.canvas.written if writing.text == "Your turn"]
    assert [scene.tabletop.places.seats[0].panel.contains(sign) for sign in signs] == [True]


def test_a_resignation_has_no_winning_move(driver):
    driver.app.instant = True
    driver.begin("swipe", moves="a1a4")
    driver.resign(1)
    driver.step(3)
    assert driver.shows("Player 1 wins!")
    assert colour_at(driver, driver.square("a2")) != GOLD


def test_a_pick_outlasts_a_change_of_shape(driver):
    scene = driver.begin("zbg", position=FOUR_SACRIFICES)
    driver.click(driver.square("b1"))
    for shape in SMALL_SHAPES:
        shape.give_to(driver)
        assert driver.shows("costs a life")
        assert all(map(driver.app.stage.whole.contains, (scene.view.frame.rect, *scene.view.chip_rects().values())))
        assert scene.view.frame.rect.collidelist(list(scene.view.chip_rects().values())) == -1
    driver.click_on("Boost Trinity Liger BA")
    assert scene.match.turns == 1


def test_two_seats_panels_follow_their_ends_of_the_board(driver):
    scene = driver.begin("kairai")
    for upper in (1, 0):
        assert scene.tabletop.places.seats[upper].panel.top < scene.tabletop.places.seats[1 - upper].panel.top
        driver.from_menu("Flip board")


def test_words_too_long_for_their_room_turn_their_own_pages(driver, monkeypatch):
    scene, words, seen = driver.begin("zbg"), [f"word{number}" for number in range(120)], set()
    monkeypatch.setattr(scene, "message", lambda: Message(narration=Narration(" ".join(words))))
    for _ in range(6):
        seen |= set(" ".join(driver.texts()).split())
        assert not any(writing.cut for writing in driver.app.window.canvas.written)
        scene.view.update(7)
    assert seen >= set(words)


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("shape", SHAPES | TIGHTEST)
def test_every_refusal_and_chip_has_room(start_driver, shape, language):
    (width, height), text_size = (SHAPES | TIGHTEST)[shape]
    driver = Shape((width // 4, height // 4), text_size).give_to(start_driver(language=language))
    for game in ("kairai", "tic-tac-void", "zbg"):
        begin_busy_game(driver, game)
        for refusal in Refusal:
            driver.play_scene.say(refusal_text(refusal), alarming=True)
            assert driver.shows(refusal_text(refusal))
    for white, black in (("kingdom", "empire"), ("four-kings", "empire"), ("empire", "kingdom")):
        view = driver.begin("zbg", position=FOUR_SACRIFICES, white=white, black=black).view
        canvas = driver.app.window.canvas
        driver.click(driver.square("b1"))
        rect = centred(canvas.stage.whole.center, *next(iter(view.chip_rects().values())).size)
        for pick in (Pick(CHIP, number, name) for number in range(1, 5) for name in ("boost", "revive")):
            canvas.written.clear()
            draw_chip(canvas, rect, view.picking.chip(view.state, pick, False), False, False)
            assert not any(writing.cut for writing in canvas.written), pick

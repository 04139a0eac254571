"""Each game in the middle of a move, and what can open over it."""

from collections.abc import Iterator

import pygame

from game.boards.picker import POSE
from game.engines.catalog import GAMES
from game.storage.games import load_game
from game.words import _
from tests.drivers.driver import Driver
from tests.drivers.random_games import sample_match

_GAMES = {game: (6, {}) for game in GAMES} | {
    "swipe": (2, {"diagonals": "on"}),
    "kairai": (4, {}),
    "void": (6, {}),
    "tic-tac-void": (16, {"players": "4"}),
    "avoid": (6, {"players": "3"}),
    "four-in-a-row-void": (10, {}),
    "zbg": (34, {"black": "four-kings"}),
}
FOUR_SACRIFICES = ".2o2a2o./...../...../...../...../1b1c.../.1o1a1o. wolves=4,4"
"""Either of White's cores can boost three majors or revive the fourth."""


def begin_busy_game(driver: Driver, game: str, level: int = 2) -> None:
    """With a person to move, some random turns in."""
    turns, options = _GAMES[game]
    match = sample_match(load_game(game, options), turns)
    seats = ["human" if seat == match.seat else f"cpu{level}" for seat in range(match.game.seats)]
    driver.begin(game, ",".join(seats), moves=" ".join(match.move_texts()), **options)


def preview_eventful_move(driver: Driver) -> None:
    scene = driver.play_scene
    legal = sorted(scene.match.legal, key=scene.match.game.write_move)
    path = driver.path_of(max(legal, key=lambda move: (len(scene.view.events_of(move)), len(driver.path_of(move)))))
    for pick in path[:-1]:
        driver.click(scene.view.rect_of(pick).center)
    if path[-1].sort != POSE:
        driver.point(scene.view.rect_of(path[-1]).center)


def _rules_and_chips(driver: Driver) -> Iterator[str]:
    driver.begin("kairai", "human,cpu3")
    driver.point(driver.square("b5"))
    yield "kairai-rule"
    driver.click_move("p@c4")
    driver.wait(0.5)
    yield "kairai-special"
    driver.begin("zbg", "human,cpu5", position=FOUR_SACRIFICES, black="four-kings")
    driver.point(driver.square("c7"))
    yield "zbg-rule"
    driver.click(driver.square("b1"))
    yield "zbg-chips"
    driver.begin("zbg", moves="a2-a3 a6-a5 a3-a2 a5-a6")
    yield "zbg-repeated"


def _wait_for_the_result(driver: Driver) -> None:
    driver.until(lambda: driver.app.scene is not driver.play_scene)
    driver.wait(1)


def _results(driver: Driver) -> Iterator[str]:
    driver.begin("swipe", "human,cpu2", position="2s2s.2s2s/..2l../...../...../1s1s1l1s1s")
    driver.click_move("c1c3")
    _wait_for_the_result(driver)
    yield "result-swipe"
    for game, seats in (("zbg", "cpu4,human"), ("tic-tac-void", "human,cpu1,cpu3,human")):
        options = _GAMES[game][1]
        whole = sample_match(load_game(game, options), 2000)
        driver.begin(game, seats, moves=" ".join(whole.move_texts()[:-1]), **options)
        driver.play(whole.moves[-1])
        _wait_for_the_result(driver)
        yield f"result-{game}"


def _plain_boards(driver: Driver) -> Iterator[str]:
    driver.app.settings.high_contrast = True
    driver.app.notices.clear()
    for game, moves in (("kairai", "e1e4 a5a2"), ("void", "s@b2n d@e5s"), ("zbg", "c2-c3 a6-a5")):
        driver.begin(game, moves=moves)
        yield f"plain-{game}"
        driver.app.pop()
    driver.app.settings.high_contrast = False


def tour(driver: Driver) -> Iterator[str]:
    yield from _rules_and_chips(driver)
    yield from _results(driver)
    for game in sorted(_GAMES, key=lambda game: game == "zbg"):  # What follows goes on with ZBG.
        begin_busy_game(driver, game)
        driver.wait(0.5)
        preview_eventful_move(driver)
        yield game
        if game == "tic-tac-void":
            driver.play_scene.look_back(9)
            yield "look-back"
    driver.click((5, 5))
    driver.click_on(_("Menu"))
    driver.click_on(_("Look back"))
    driver.key(pygame.KSCAN_LEFT)
    yield "zbg-look-back"
    driver.click_on(_("Back to the game"))
    driver.click_on(_("Danger"))
    driver.click(driver.square("c4"))
    yield "zbg-danger"
    driver.click_on(_("Menu"))
    yield "pause"
    driver.click_on(_("Show coordinates"))
    driver.click_on(_("Menu"))
    driver.click_on(_("Resign"))
    yield "question"
    pad = driver.plug_in()
    driver.begin("kairai", "human,human", moves="e1e4")
    driver.app.party.join(driver.play_scene.mode.referee.seating[1], driver.app.devices.pads[0])
    pad.press(pygame.CONTROLLER_BUTTON_A)
    yield "kairai-pad"
    pad.unplug()
    yield "pad-lost"
    driver.begin("tic-tac-void", "human,cpu1", moves="s@a1e s@a5e s@b1e s@b5e s@c1e s@c5s")
    driver.click_move("s@d1n")
    driver.wait(1.15)
    yield "four-in-a-row"
    _wait_for_the_result(driver)
    yield "result"
    driver.app.notices.append(_("The computer cannot think properly, and plays below its level. No medal this time."))
    driver.app.pop_to(driver.app.scenes[0])
    driver.wait(0.5)
    yield "notice"
    yield from _plain_boards(driver)

"""The workshop: its bench, the editor, ZBG's cards, the trial of fairness, printing, puzzles and Share."""

from collections.abc import Iterator
from unittest.mock import patch

import pygame

from game.features.workshop import fairness
from game.features.workshop.bench import bench_of
from game.storage.games import load_game
from game.storage.puzzles import shipped_puzzles
from game.storage.records import read_record
from game.storage.set_ups import SetUp
from game.ui import routes
from game.ui.menus import Dialog
from game.words import _
from tests.drivers.driver import Driver

_LONG_NAME = "Wwwwwwwwww Wwwwwwwwww Wwwwwwwwww Wwwwwww"
_RECORD = """
game = "kairai"
names = ["Momo", ""]
moves = "c1c4 b5a4"
notes = [{after = 0, comment = "The usual start. Watch the lord and its guard.", arrows = "c1c4 b1"}]
"""


def _editors(driver: Driver) -> Iterator[str]:
    for game, options in (
        ("kairai", {}),
        ("void", {"players": "4", "stock": "6,6,0"}),
        ("zbg", {"white": "four-kings"}),
    ):
        bench_of(driver.app.store).put(SetUp(load_game(game, options)))
        driver.screen.rebuild()
        if game != "zbg":
            yield f"bench-{game}"
        driver.click_on(_("Position"))
        if isinstance(driver.screen, Dialog):
            driver.click_on(_("Opening position"))
        driver.click(driver.square("b3"))
        driver.step(4)
        yield f"editor-{game}"
        driver.click_on(_("Details"))
        yield f"details-{game}"
        driver.click_on(_("Done"))
        if game == "kairai":
            driver.click_on(_("Play or save"))
            yield "editor-menu"
            driver.click_on(_("Empty board"))
            driver.key(pygame.KSCAN_E)
            yield "editor-empty"
        driver.click_on(_("Back"))


def _cards(driver: Driver) -> Iterator[str]:
    driver.click_on(_("ZBG's cards"))
    yield "cards"
    for label in (_("Squad's name"), _("Machine")):
        driver.click_on(label)
        driver.click_on(_("Clear"))
        driver.post(pygame.TEXTINPUT, text=_LONG_NAME)
        driver.click_on(_("Done"))
    driver.click_on(_("Roster"))
    yield "cards-roster"
    driver.click_on(_("Close"))
    driver.key(pygame.KSCAN_Q)
    yield "cards-head"
    driver.click_on(_("Back"))
    yield "bench-own-cards"
    driver.click_on(_("Play"))
    yield "setup-own-position"
    driver.click_on(_("Back"))
    routes.set_up_with(driver.app, SetUp(bench_of(driver.app.store).set_up.game))
    yield "setup-own-cards"
    driver.click_on(_("Toss and draft"))
    driver.wait(2.8)
    yield "draft-own-cards"
    driver.app.pop_to(driver.app.scenes[1])


def _fairness_and_print(driver: Driver) -> Iterator[str]:
    bench_of(driver.app.store).put(SetUp(load_game("void", {"players": "4", "size": "4", "stock": "1,1,0"})))
    driver.screen.rebuild()
    with patch.object(fairness, "GAMES", 12), patch.object(fairness, "PROOF_NODES", 500):
        driver.click_on(_("Is it fair?"))
        driver.step(4)
        yield "fairness-running"
        driver.until(lambda: not driver.screen.job.running)
    yield "fairness"
    driver.click_on(_("Save the set-up"))
    yield "naming"
    driver.click_on(_("Save"))
    driver.app.notices.clear()
    driver.click_on(_("Back"))
    driver.click_on(_("Print"))
    driver.step(5)
    yield "print"
    driver.click_on(_("Make the PDF"))
    yield "exporting"
    driver.click_on(_("Cancel"))
    driver.click_on(_("Back"))


def _puzzle(driver: Driver) -> Iterator[str]:
    puzzle = next(each for each in shipped_puzzles("kairai") if each.win_in == 2)
    routes.editor(driver.app, SetUp.at(puzzle.match()))
    driver.click_on(_("Play or save"))
    driver.click_on(_("Save as a puzzle"))
    driver.until(lambda: driver.screen.finding)
    yield "puzzle"
    driver.click_on(_("Save"))
    driver.click_on(_("Save"))
    driver.click_on(_("Close"))
    driver.click_on(_("Back"))
    driver.click_on(_("Saved"))
    yield "saved"
    driver.click_on(_("My puzzle"))
    yield "saved-puzzle"
    driver.app.pop_to(driver.app.scenes[1])


def _review(driver: Driver) -> Iterator[str]:
    routes.review(driver.app, read_record(_RECORD))
    driver.step()
    yield "review-comment"
    driver.click_on(_("Menu"))
    driver.click_on(_("Comment"))
    driver.post(pygame.TEXTINPUT, text=" And so on, and so on." * 20)
    driver.app.notices.clear()
    yield "comment"
    driver.click_on(_("Done"))
    driver.click_on(_("Menu"))
    driver.click_on(_("Share"))
    yield "share"
    driver.click_on(_("Cancel"))
    routes.pasted_position(driver.app, (game := load_game("zbg")).write_position(game.start()))
    yield "which-rules"


def tour(driver: Driver) -> Iterator[str]:
    driver.give_a_home()
    driver.click_on(_("Workshop"))
    for part in (_editors, _cards, _fairness_and_print, _puzzle, _review):
        yield from part(driver)

"""The ladder from bottom to top."""

from collections.abc import Iterator

from game.storage.games import load_game
from game.storage.ladder import RUNGS
from game.table.speech import SpeechScene
from game.words import _
from tests.drivers.driver import Driver
from tests.drivers.history import put_on_rung
from tests.drivers.random_games import sample_match


def tour(driver: Driver) -> Iterator[str]:
    driver.app.instant = True
    driver.click_on(_("Learn"))
    driver.click_on(_("Arcade ladder"))
    for climbed in range(len(RUNGS)):
        put_on_rung(driver.app.store, climbed)
        driver.app.scene.enter()
        yield f"ladder-{climbed + 1:02}"
    driver.click_on(_("Challenge"))
    yield "ladder-game"
    for loser, sight, answer in ((0, "lost", _("Try again")), (1, "won", _("Take the crown"))):
        match = driver.play_scene.match
        driver.resign((match.seat + loser) % 2)
        driver.until(lambda: isinstance(driver.app.scene, SpeechScene))
        yield f"ladder-{sight}"
        driver.click_on(answer)
    driver.app.scene._take_wins({index: sample_match(load_game(RUNGS[index].game), 9) for index in (0, 1, 4)})
    for index in (0, 1, 3, 4):
        driver.app.scene._go_to(index)
        driver.wait(1.6)
        yield f"ladder-bow-{index + 1}"
    driver.click_on(_("Skip"))
    yield "ladder-finale"
    driver.click_on(_("To the ladder"))
    yield "ladder-champion"
    driver.app.pop_to(driver.app.scenes[0])

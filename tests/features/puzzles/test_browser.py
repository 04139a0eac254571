"""Puzzles by theme."""

import pytest

from game.ai.themes import explain_solution
from game.engines.catalog import GAMES
from game.features.puzzles.browser import ThemesScene
from game.features.puzzles.themes import FEWEST_IN_A_THEME, theme_sets, weakest
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.puzzles import shipped_puzzles
from game.storage.store import Store
from tests.drivers.tours.puzzles import solve


@pytest.mark.parametrize("step", [40, pytest.param(3, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", GAMES)
def test_a_stored_theme_is_that_of_the_solution(game, step):
    for puzzle in shipped_puzzles(game)[::step]:
        assert puzzle.theme == explain_solution(puzzle.solved_match(), 0, puzzle.goal).theme, "mine_puzzles --themes"


@pytest.mark.parametrize("game", GAMES)
def test_every_puzzle_is_in_one_theme_and_none_stands_alone(game):
    sets = theme_sets(Store(None), shipped_puzzles(game))
    assert sorted(puzzle.id for each in sets for puzzle in each.puzzles) == sorted(p.id for p in shipped_puzzles(game))
    assert all(len(each.puzzles) >= FEWEST_IN_A_THEME for each in sets if each.theme)
    assert all(each.theme for each in sets[:-1])


def test_the_weakest_theme_is_where_most_has_gone_wrong():
    store, puzzles = Store(None), shipped_puzzles("kairai")
    first, second, third, *_rest = theme_sets(store, puzzles)
    store.puzzle_log.note_attempt(first.puzzles[0], PuzzleMark.CLEAN)
    assert weakest(theme_sets(store, puzzles)) is None
    store.puzzle_log.note_attempt(second.puzzles[0], PuzzleMark.TRIED)
    for puzzle in third.puzzles[:2]:
        store.puzzle_log.note_attempt(puzzle, PuzzleMark.SHOWN)
    assert weakest(theme_sets(store, puzzles)).theme == third.theme
    for puzzle in third.puzzles[2:5]:
        store.puzzle_log.note_attempt(puzzle, PuzzleMark.CLEAN)
    assert weakest(theme_sets(store, puzzles)).theme == second.theme


def test_the_suggested_theme_has_the_focus_and_leads_through_its_own_puzzles(driver):
    app, pad = driver.app, driver.plug_in()
    app.instant = True
    shaky = theme_sets(app.store, shipped_puzzles("swipe"))[1]
    app.store.puzzle_log.note_attempt(shaky.puzzles[0], PuzzleMark.SHOWN)
    app.push(ThemesScene(app, "swipe"))
    assert driver.screen.menu.focus.label == shaky.name and driver.texts().count("Practise this") == 1
    pad.press(0, 0)
    assert driver.screen.puzzle == shaky.puzzles[1]
    solve(driver)
    driver.click_on("Next puzzle")
    assert driver.screen.puzzle == shaky.puzzles[2]
    app.pop_to(app.scenes[1])
    assert driver.shows(f"2 / {len(shaky.puzzles)}")

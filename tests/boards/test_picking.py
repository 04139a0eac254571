"""Every legal move can be entered through the picker, by mouse and by pad, and nothing else can."""

import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pygame import Vector2

from game.boards.picker import POSE, Picker, on
from game.core.people import Person
from game.engines.catalog import GAMES
from game.engines.reasons import Refusal
from game.engines.zbg.position import CHANGE_HEAD, STEP, split_move
from game.match import Match
from game.shell.intents import Action, Device, Intent, Style
from game.storage.games import load_game
from game.table.host import Host
from game.table.modes.mode import Mode, new_game
from game.table.scene import Table

OPTIONS = {
    "swipe": {"diagonals": "on"},
    "void": {"players": "3", "size": "4"},
    "tic-tac-void": {"stock": "2"},
    "avoid": {"size": "4"},
    "four-in-a-row-void": {"size": "4", "stock": "2"},
}
SET_UPS = [
    *((game, OPTIONS.get(game, {})) for game in GAMES),
    ("zbg", {"white": "four-kings", "black": "kingdom", "first": "black"}),
]
PAD = Device(Style.XBOX)
seeded = settings(max_examples=4, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))


class Listening(Mode):
    """Notes each move that is entered, and plays none."""

    def _accepts(self, move):
        self.entered.append(move)
        return False


def open_position(driver, match, flipped=False):
    mode = Listening(driver.app.services, new_game(match, [Person(seat + 1) for seat in range(match.game.seats)]))
    mode.entered = []
    driver.app.pop_to(driver.app.scenes[0])
    driver.app.push(Table(driver.app, Host(driver.app, mode)))
    driver.play_scene.view.frame.flipped = flipped
    return mode


def random_position(game, options, seed):
    match, chance = Match(load_game(game, options)), random.Random(seed)
    for _ in range(chance.randrange(40 if game == "zbg" else 14)):
        match.play(chance.choice(match.legal))
        if match.outcome:
            match.undo()
    return match


def enter_with_mouse(driver, move):
    driver.click_move(move)


def enter_with_pad(driver, move):
    driver.play_scene.control.show_cursor(driver.play_scene.match.seat)
    driver.steer_move(move, lambda action, way: driver.play_scene.handle(Intent(action, PAD, way=way)))


def check_every_move(driver, match, enter, flipped=False):
    mode = open_position(driver, match, flipped)
    for move in match.legal:
        driver.play_scene.control.offer(match.legal)
        enter(driver, move)
    assert mode.entered == match.legal


@pytest.mark.parametrize("enter", [enter_with_mouse, enter_with_pad])
@pytest.mark.parametrize(("game", "options"), SET_UPS)
@seeded
@given(seed=st.integers(1, 10_000), flipped=st.booleans())
def test_every_legal_move_can_be_entered(driver, game, options, enter, seed, flipped):
    check_every_move(driver, random_position(game, options, seed), enter, flipped)


RICH_ZBG = """
    .   2o  2a  2o  .
    .   .   .   .   .
    2w  .   2c  .   .
    .   2w  2w  .   .
    1w^2w . 1a  .   1w
    .   1c  .   .   1w
    .   1o  .   1o  .
    wolves=1,0 counts=2111,1111
"""


@pytest.mark.parametrize("enter", [enter_with_mouse, enter_with_pad])
def test_every_kind_of_zbg_move_can_be_entered(driver, enter):
    actions = set()
    for white, black in [("kingdom", "empire"), ("four-kings", "empire"), ("empire", "kingdom")]:
        game = load_game("zbg", {"white": white, "black": black})
        match = Match(game, game.read_position(RICH_ZBG))
        check_every_move(driver, match, enter)
        actions |= {split_move(move)[0] for move in match.legal}
    assert actions == set(range(STEP, CHANGE_HEAD + 1))


@pytest.mark.parametrize(("game", "options"), SET_UPS)
@seeded
@given(seed=st.integers(1, 10_000))
def test_the_picker_holds_the_legal_moves_and_no_others(driver, game, options, seed):
    match = random_position(game, options, seed)
    open_position(driver, match)
    paths = driver.play_scene.view.picking.paths(match.state, match.legal)
    assert set(paths.values()) == set(match.legal)
    assert not any(path[:length] in paths for path in paths for length in range(len(path)))


@pytest.mark.parametrize(("game", "options"), SET_UPS)
@seeded
@given(seed=st.integers(1, 10_000))
def test_a_square_that_cannot_be_picked_first_has_a_reason(driver, game, options, seed):
    match = random_position(game, options, seed)
    open_position(driver, match)
    picking = driver.play_scene.view.picking
    options = Picker(picking.paths(match.state, match.legal)).options
    for pick in set(map(on, range(match.game.grid.size))) - set(options):
        assert isinstance(picking.refusal(match.state, (), pick), Refusal), pick


@pytest.mark.parametrize(("game", "options"), SET_UPS)
@seeded
@given(seed=st.integers(1, 10_000))
def test_wild_input_enters_only_legal_moves(driver, game, options, seed):
    match, chance = random_position(game, options, seed), random.Random(seed)
    mode = open_position(driver, match)
    view, devices = driver.play_scene.view, driver.app.devices
    for turn in range(400):
        rects = [view.frame.field] * 4 + [*view.held_rects().values()][:5] + [*view.chip_rects().values()] * 3
        rect = chance.choice(rects)
        at = Vector2(chance.uniform(rect.left, rect.right), chance.uniform(rect.top, rect.bottom))
        if chance.random() < 0.6:
            action = chance.choice([Action.POINT, Action.PRESS, Action.PRESS, Action.RELEASE, Action.WHEEL])
            driver.play_scene.handle(Intent(action, chance.choice([devices.mouse, devices.touch]), at, (0, 1)))
        else:
            action = chance.choice([Action.MOVE, Action.AIM, Action.CONFIRM, Action.CONFIRM, Action.BACK, Action.NEXT])
            driver.play_scene.handle(Intent(action, PAD, way=chance.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])))
        driver.play_scene.message()
        if turn % 20 == 0:
            driver.app.draw()
    assert set(mode.entered) <= set(match.legal)


def test_four_keys_reach_a_diagonal_facing(driver):
    open_position(driver, Match(load_game("void")))
    for action, way in [(Action.CONFIRM, (0, 0)), (Action.AIM, (1, 0)), (Action.AIM, (1, 0))]:
        driver.play_scene.handle(Intent(action, PAD, way=way))
    assert driver.play_scene.control.cursor.sort == POSE
    assert driver.play_scene.control.cursor.number in (1, 3)

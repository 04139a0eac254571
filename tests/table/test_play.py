"""Playing with the mouse, as the player sees it."""

import random

import pygame
import pytest

from game.ai.thinker import Ticket
from game.core.marks import Sign, advice_in, advised, squares_of
from game.engines.catalog import GAMES
from game.engines.events import Did
from game.features.setup.arrange import ArrangeHost
from game.shell import theme
from game.table.result_card import ResultCard
from game.words.games import game_name
from tests.drivers.history import offer_no_lessons
from tests.drivers.instant_thinker import InstantThinker

NEARLY_WON = "2s2s.2s2s/..2l../...../...../1s1s1l1s1s"


class SlowThinker(InstantThinker):
    """Answers only when told to."""

    def __init__(self):
        self.waiting = []

    def _ask(self, match, question):
        self.waiting.append((Ticket(), super()._ask(match, question).result))
        return self.waiting[-1][0]

    def answer(self):
        while self.waiting:
            ticket, result = self.waiting.pop(0)
            ticket.deliver(result)


def moves(driver):
    return " ".join(driver.play_scene.match.move_texts())


def at_result(driver):
    return isinstance(driver.app.scene, ResultCard)


@pytest.mark.parametrize("game", GAMES)
def test_from_the_title_to_a_rematch(driver, game):
    driver.app.instant = True
    offer_no_lessons(driver.app.store)
    driver.click_on("Play")
    driver.click_on(game_name(game))
    driver.click_on("Quick start" if game == "zbg" else "Start")
    scene, chance = driver.play_scene, random.Random(1)
    while not at_result(driver):
        driver.click_move(chance.choice(scene.match.legal))
        driver.until(lambda: at_result(driver) or scene.mode.takes_moves)
    winners = [scene.tabletop.plates[seat].title for seat in scene.match.outcome.winners]
    assert driver.shows(f"{winners[0]} wins!" if winners else "A draw")
    driver.click_on("Rematch")
    if driver.shows("The same start"):
        driver.click_on("The same start")
    assert [plate.title for plate in driver.play_scene.tabletop.plates] == ["Computer (level 1)", "Player 1"]
    assert driver.play_scene.match.outcome is None


def test_a_piece_can_be_dragged(driver):
    driver.begin("swipe")
    driver.drag(driver.square("a1"), driver.square("a4"))
    assert moves(driver) == "a1a4"


@pytest.mark.parametrize(
    ("game", "played", "clicks", "reason"),
    [
        ("swipe", "", "a1 a3", "It cannot stop early."),
        ("swipe", "", "a1 d4", "Diagonal slides are off"),
        ("swipe", "", "a5", "That piece is not yours."),
        ("kairai", "e1e4 a5a2 a1d4", "e5 c3", "Another piece is in the way."),
        ("kairai", "s@a2", "a2", "Your spy is tied up"),
        ("void", "s@c3n", "c4", "Another player has reserved that square."),
        ("void", "s@c3n s@a1n", "e1", "must go on a square that your last tile points at"),
        ("avoid", "s@c3n", "c4", "so it is closed"),
        ("zbg", "", "a2 a5", "out of range"),
    ],
)
def test_a_refused_move_says_why(driver, game, played, clicks, reason):
    driver.begin(game, moves=played)
    for square in clicks.split():
        driver.click(driver.square(square))
    assert driver.shows(reason)
    assert moves(driver) == played


def test_only_the_leader_may_stop_on_the_centre(driver):
    driver.begin("swipe", position="2s2s.2s2s/..2l../...../...../1s1l1s1s1s")
    driver.drag(driver.square("c1"), driver.square("c3"))
    assert driver.shows("Only a leader's own slide may end on the centre.")


def test_pointing_previews_the_guard_and_a_special_is_announced(driver):
    driver.begin("kairai")
    driver.click(driver.square("c1"))
    driver.point(driver.square("c4"))
    assert driver.shows("The guard follows its lord.")
    driver.drag(driver.square("d1"), driver.square("c4"))
    assert moves(driver) == "p@c4"
    assert driver.shows("Paratrooper drop!")


def test_a_tile_is_aimed_with_the_wheel(driver):
    driver.click(list(driver.begin("void").view.held_rects().values())[1].center)
    driver.click(driver.square("c3"))
    assert moves(driver) == ""
    for _ in range(3):
        driver.post(pygame.MOUSEWHEEL, y=-1)
    driver.click(driver.square("c3"))
    assert moves(driver) == "d@c3se"


def test_a_tile_is_dragged_from_the_hand_and_aimed_with_the_pointer(driver):
    scene = driver.begin("void")
    driver.drag(list(scene.view.held_rects().values())[2].center, driver.square("b2"))
    driver.click(driver.square("d2"))
    assert moves(driver) == "k@b2e"


def test_on_a_touch_screen_one_tap_previews_and_a_second_confirms(driver):
    driver.begin("kairai")
    for square in ("c1", "c4"):
        driver.click(driver.square(square), touch=True)
    assert moves(driver) == ""
    assert driver.shows("The guard follows its lord.")
    driver.click(driver.square("c4"), touch=True)
    assert moves(driver) == "c1c4"


def test_input_during_an_animation_is_kept(driver):
    scene = driver.begin("swipe")
    driver.click_move("a1a4")
    assert scene.view.busy
    driver.click_move("e5e2")
    assert moves(driver) == "a1a4 e5e2"


def test_undo_while_the_computer_thinks_drops_its_answer(start_driver):
    thinker = SlowThinker()
    driver = start_driver(thinker=thinker)
    driver.begin("swipe", "human,cpu1")
    driver.click_move("a1a4")
    driver.wait(1)
    driver.click_on("Undo")
    thinker.answer()
    driver.wait(2)
    assert moves(driver) == ""
    driver.from_menu("Redo")
    thinker.answer()
    driver.wait(2)
    assert driver.play_scene.match.turns == 2


def test_undo_takes_back_the_computers_reply_too(driver):
    scene = driver.begin("swipe", "human,cpu1")
    driver.click_move("a1a4")
    driver.until(lambda: scene.match.turns == 2)
    played = moves(driver)
    driver.click_on("Undo")
    assert moves(driver) == ""
    driver.from_menu("Redo")
    assert moves(driver) == played


def test_undo_after_the_end_leaves_the_point(driver):
    scene = driver.begin("swipe", "human,cpu1", NEARLY_WON)
    driver.click_move("c1c3")
    driver.until(lambda: at_result(driver))
    assert driver.shows("Your leader stopped on the centre, against their leader.")
    assert scene.tabletop.plates[0].wins == 1
    driver.click_on("Undo")
    assert (scene.match.outcome, scene.tabletop.plates[0].wins, driver.app.scene) == (None, 1, scene)


def test_the_result_can_be_put_away_and_brought_back(driver):
    driver.begin("swipe", position=NEARLY_WON)
    driver.click_move("c1c3")
    driver.until(lambda: at_result(driver))
    driver.right_click()
    assert not driver.shows("Rematch")
    driver.click_on("Result")
    assert driver.shows("Rematch")


def test_between_people_an_undo_needs_consent(driver):
    driver.begin("swipe", moves="a1a4 e5e2")
    driver.click_on("Undo")
    driver.click_on("No")
    assert moves(driver) == "a1a4 e5e2"
    driver.click_on("Undo")
    driver.click_on("Allow it")
    assert moves(driver) == "a1a4"


def test_resigning(driver):
    driver.begin("kairai", "human,cpu1")
    driver.from_menu("Resign")
    driver.click_on("Resign")
    driver.until(lambda: at_result(driver))
    assert driver.shows("Computer (level 1) wins!")
    assert driver.shows("You resigned.")


def test_when_one_of_three_people_resigns_the_others_play_on(driver):
    scene = driver.begin("avoid", "human,human,human", players="3")
    driver.from_menu("Resign")
    driver.click_on("Resign")
    driver.until(lambda: scene.match.turns == 1)
    assert scene.match.outcome is None
    assert scene.mode.takes_moves
    scene.host.rematch()
    assert all(member.is_person for member in driver.play_scene.tabletop.plates)


def test_people_can_agree_a_draw_and_a_fresh_computer_will_not(driver):
    driver.begin("swipe", "human,cpu1")
    driver.from_menu("Offer a draw")
    assert driver.shows("The computer wants to play on.")
    driver.begin("swipe")
    driver.from_menu("Offer a draw")
    driver.click_on("Agree")
    driver.until(lambda: at_result(driver))
    assert driver.shows("The players agreed to a draw.")


def test_flipping_and_coordinates(driver):
    driver.begin("swipe")
    corner = driver.square("a1")
    driver.from_menu("Flip board")
    assert driver.square("e5") == corner
    assert "e" not in driver.texts()
    driver.from_menu("Show coordinates")
    assert {"a", "e", "1", "5"} <= set(driver.texts())


def test_a_lone_person_sits_at_the_near_side(driver):
    driver.begin("zbg", "human,cpu1", first="black")
    assert driver.square("a7").y > driver.square("a1").y


def test_who_is_out_and_the_threes_are_shown(driver):
    driver.begin("tic-tac-void", "human,human", "...../...../2sn..../...../1se1se1se.. reserved1=d1 out=2")
    assert all(map(driver.shows, {"Out", "Threes: 1", "Threes: 0"}))


def test_a_hint_is_shown_on_the_board(driver):
    scene = driver.begin("swipe", "human,cpu1", NEARLY_WON)
    driver.click_on("Hint")
    assert scene.match.game.write_move(advice_in(scene.view.marks)) == "c1c3"


def test_the_beginners_warning(driver):
    driver.app.settings.threat_warning = True
    scene = driver.begin("swipe", "cpu1,human", NEARLY_WON + " turn=2")
    driver.step(2)
    driver.wait(6)
    assert driver.shows("Their leader would stop on the centre, against your leader.")
    [[slide]] = [mark.events for mark in scene.view.marks if mark.sign is Sign.THREAT]
    assert [scene.match.game.grid.name(square) for square in (slide.origin, slide.target)] == ["c1", "c3"]
    assert squares_of(scene.view.marks, Sign.DANGER) == (scene.match.game.grid.square("c3"),)


def test_the_turn_clock_moves_for_a_seat_that_runs_out(driver):
    driver.app.settings.turn_clock = 10
    scene = driver.begin("swipe")
    driver.wait(9)
    assert scene.match.turns == 0
    driver.wait(1.5)
    assert scene.match.turns == 1


def test_an_ordinary_move_takes_under_half_a_second(driver):
    for game, move in [("swipe", "a1a4"), ("kairai", "c1c4"), ("void", "k@a1n"), ("zbg", "a2-a3")]:
        scene = driver.begin(game)
        driver.play(scene.match.game.read_move(move))
        driver.wait(0.1)
        assert scene.view.busy
        driver.wait(0.39)
        assert not scene.view.busy


@pytest.mark.parametrize(("reduced", "thrown"), [(False, True), (True, False)])
def test_reduced_motion_throws_no_debris(driver, reduced, thrown):
    driver.app.settings.reduced_motion = reduced
    scene = driver.begin("swipe")
    driver.click_move("a1a4")
    driver.until(lambda: not scene.view.busy)
    assert bool(len(scene.view.debris)) == thrown


# ZBG

DUEL = ".2o2a2o./...../...../..2w../..1w../...../.1o1a1o. wolves=3,3"


def test_a_shot_barred_by_the_standoff_is_shown_with_the_reason(driver):
    driver.begin("zbg", position=DUEL)
    driver.drag(driver.square("c3"), driver.square("c4"))
    view = driver.play_scene.view
    chips = view.chip_rects()
    assert [pick.name for pick in sorted(chips, key=lambda pick: chips[pick].y)] == ["shoot", "melee", "suppress"]
    for rect in chips.values():
        assert view.frame.rect.contains(rect) and not any(rect.collidepoint(driver.square(at)) for at in ("c3", "c4"))
    assert driver.shows("No shot: standoff")
    driver.click(next(iter(chips.values())).center)
    assert driver.shows("you cannot shoot a piece that has you in its own range")
    driver.click_on("Suppress")
    assert moves(driver) == "c3-c4"


def test_a_double_shot_can_be_backed_out_of_or_ended_after_one(driver):
    driver.begin("zbg", position=".2o2a2o./...../...../.2w.2w./..1a../...../.1o.1o. wolves=3,3")
    driver.drag(driver.square("c3"), driver.square("b4"))
    driver.click_on("Shoot")
    assert driver.shows("One shot only")
    driver.right_click()
    assert not driver.shows("One shot only")
    driver.click_on("Shoot")
    driver.point(driver.square("d4"))
    assert driver.shows("Second shot: Command Wolf is destroyed. Trinity Liger BA levels up.")
    driver.click_on("One shot only")
    assert moves(driver) == "c3:b4"


def test_the_first_sennichite_declaration_is_shown(driver):
    driver.begin("zbg", moves="a2-a3 a6-a5 a3-a2 a5-a6")
    assert driver.shows("Black declares sennichite")


@pytest.mark.parametrize("seed", range(8))
def test_the_draft_leads_to_a_game_with_the_choices_made(driver, seed):
    driver.app.random.seed(seed)
    offer_no_lessons(driver.app.store)
    for label in ("Play", "ZBG", "Toss and draft"):
        driver.click_on(label)
    draft, chance, taken = driver.app.scene, random.Random(seed), []
    while driver.app.scene is draft:
        driver.wait(0.1)
        if any(text.startswith("Player 1") and ": choose" in text for text in driver.texts()):
            choices = [widget.label for widget in draft.menu.widgets if widget.enabled and widget.label != "Back"]
            taken.append(chance.choice(choices))
            driver.click_on(taken[-1])
    assert isinstance(driver.screen, ArrangeHost)
    driver.click_on("Done")
    scene = driver.app.scene
    seat = [member.title for member in scene.tabletop.plates].index("Player 1")
    assert scene.match.game.squads[seat].name in taken
    assert ("Move second", "Move first")[seat] not in taken
    driver.click_on("Menu")
    driver.click_on("Save and leave")
    assert driver.shows("Toss and draft")


def test_the_boards_prompts_make_way_for_those_of_a_menu_over_it(driver):
    scene, canvas = driver.begin("kairai"), driver.app.window.canvas
    driver.key(pygame.KSCAN_LEFT)
    assert driver.shows("Next choice")
    driver.key(pygame.KSCAN_P)
    assert driver.shows("Paused")
    canvas.written.clear()
    scene.draw(canvas)
    assert "Next choice" not in [writing.text for writing in canvas.written]


def test_a_hint_says_why_and_a_threat_goes_once_it_is_answered(driver):
    scene = driver.begin("swipe", "cpu1,human", NEARLY_WON + " turn=2")
    driver.step(2)
    driver.click_on("Hint")
    assert driver.shows("Try this move: it stops the threat. Also, it") and [
        mark.events for mark in scene.view.marks if mark.sign is Sign.THREAT
    ]
    driver.click_move(advice_in(scene.view.marks))
    assert not [mark.events for mark in scene.view.marks if mark.sign is Sign.THREAT]


def test_the_opponents_last_move_is_told_until_you_begin_yours(driver):
    driver.begin("kairai", "human,cpu2", moves="e1e4 a5a2")
    driver.wait(6)
    assert driver.shows("Their spy slid down, until it met your infantry.")
    driver.click(driver.square("c1"))
    assert not driver.shows("Their spy")


def test_a_puppeted_piece_leaves_a_trail_in_the_movers_colour(driver, monkeypatch):
    colours = set()
    monkeypatch.setattr("game.boards.view.draw_trail", lambda canvas, frame, event, colour, landed: colours.add(colour))
    scene = driver.begin("kairai", moves="c1c4")
    move = next(move for move in scene.match.legal if scene.view.events_of(move)[0].did is Did.PUPPETED)
    driver.play(move)
    driver.texts()
    assert colours == {theme.SEAT_GLOWS[1]}


@pytest.mark.parametrize("by_keys", [False, True])
def test_pointing_at_an_enemy_piece_shows_its_slides(driver, monkeypatch, by_keys):
    ends = []
    monkeypatch.setattr("game.ui.markers.draw_arrow", lambda canvas, start, end, *look: ends.append(end))
    view = driver.begin("swipe").view
    for _push in range(2 * by_keys):
        driver.key(pygame.KSCAN_UP)
    if not by_keys:
        driver.point(driver.square("c5"))
    driver.texts()
    assert [view.rules.grid.name(view.frame.square_at(end)) for end in ends] == ["c2"]


def test_a_lost_void_game_marks_the_dead_end(driver):
    scene = driver.begin("void", "human,cpu3")
    chance = random.Random(3)
    while not at_result(driver):
        driver.until(lambda: at_result(driver) or scene.mode.takes_moves)
        if scene.match.legal:
            driver.play(chance.choice(sorted(scene.match.legal)))
    [square] = squares_of(scene.view.marks, Sign.EVIDENCE)
    assert square not in scene.view.layout and driver.shows("nowhere to point from the marked square")


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize("move", ["k@b2e", "d@c3sw", "s@a1n"])
def test_tapping_the_square_that_is_shown_plays_the_tile_that_is_shown(driver, move, touch):
    scene = driver.begin("void")
    scene.mode.marks = advised(scene.match.game.read_move(move))
    near_the_corner = driver.square(move[2:4]) + pygame.Vector2(0.4, 0.4) * scene.view.frame.cell
    for _tap in range(2):
        driver.click(near_the_corner, touch)
    assert moves(driver) == move


def test_the_tile_that_is_shown_can_still_be_turned(driver):
    scene = driver.begin("void")
    scene.mode.marks = advised(scene.match.game.read_move("d@c3n"))
    driver.click(driver.square("c3"))
    driver.post(pygame.MOUSEWHEEL, y=-1)
    driver.click(driver.square("c3"))
    assert moves(driver) == "d@c3ne"


def test_a_preview_marks_what_could_then_be_hit(driver, monkeypatch):
    badges = []
    monkeypatch.setattr("game.ui.markers.draw_badge", lambda canvas, sprite, at, *rest: badges.append((sprite, at)))
    view = driver.begin("zbg", position=".2o2a2o./...../..2w../...../..1w../...../.1o1a1o. wolves=3,3").view
    driver.click(driver.square("c3"))
    driver.point(driver.square("c4"))
    driver.texts()
    marked = {
        (sprite, view.rules.grid.name(view.frame.square_at(at))) for sprite, at in badges if "heart" not in sprite
    }
    assert marked == {("icons/warning", "c4"), ("zbg/actions/shoot", "c5")}

"""Stepping through a record, the coach on screen, and opening dropped or pasted records."""

import pygame
import pytest

from game.ai.coach import Verdict
from game.ai.thinker import Ticket
from game.core.marks import Sign
from game.features.play.host import PlayHost
from game.features.review.host import ReviewHost, review
from game.features.review.remarks import _forced_win
from game.match import Match
from game.storage.games import load_game
from game.storage.records import Record, load_record, read_record, write_record
from game.storage.seats import Seat
from game.storage.writer import WRITER
from game.words import set_language
from tests.drivers.history import shelved
from tests.drivers.instant_thinker import InstantThinker
from tests.drivers.random_games import sample_match

MOVES = "s@a1e s@a5e s@b1e s@b5e s@c1e s@c5e s@d1n"
TEXT = f'game = "tic-tac-void"\nmoves = "{MOVES}"'
THROWN_AWAY = 'game = "swipe"\nstart = ".1s2s.1s/2s.1l../...../..2l2s2s/...1s1s turn=2"\nmoves = "e2e4 c4c3"'


class Undecided(InstantThinker):
    """Never answers."""

    def __init__(self):
        self.asked = []

    def _ask(self, match, question):
        self.asked.append((question.kind, Ticket()))
        return self.asked[-1][1]

    def waiting(self):
        return [kind for kind, ticket in self.asked if not ticket.cancelled]


def opened(driver, record=None, coached=False):
    review(driver.app, record or read_record(TEXT), coached)
    driver.step()
    return driver.screen


def from_the_menu(driver, label):
    driver.click_on("Menu")
    driver.click_on(label)


def turn(scene):
    return scene.analysis.node.turn


def paste(driver, text):
    pygame.scrap.put_text(text)
    driver.key(pygame.KSCAN_V, mod=pygame.KMOD_CTRL)


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))


def test_a_step_forward_is_animated_and_the_record_is_left_alone(driver):
    record = read_record(TEXT)
    before, scene = write_record(record), opened(driver, record)
    driver.key(pygame.KSCAN_RIGHT)
    assert scene.view.busy
    assert driver.shows("Turn 1 of 7")
    driver.click_on("Last turn")
    assert driver.shows("Player 1 wins!")
    driver.key(pygame.KSCAN_Q)
    assert scene.view.state is record.match.states[6]
    from_the_menu(driver, "Play from here")
    driver.click_move("s@d1e")
    assert driver.play_scene.match.move_texts()[6:] == ["s@d1e"]
    assert write_record(record) == before


@pytest.mark.parametrize("touch", [False, True])
def test_a_click_goes_to_a_move_and_a_drag_scrubs(driver, touch):
    scene = opened(driver)
    driver.click_on("b5", touch)
    assert driver.shows("Turn 4 of 7")
    driver.drag(scene.timeline.rect.center, (scene.timeline.x_of(1), 300), touch)
    driver.point(scene.timeline.rect.center)
    assert driver.shows("Turn 1 of 7")


def test_the_wheel_steps_and_so_do_the_arrow_keys_wherever_the_mouse_has_been(driver):
    scene = opened(driver)
    for way in (-1, -1, -1, 1):
        driver.post(pygame.MOUSEWHEEL, y=way)
    assert turn(scene) == 2
    driver.point(driver.turn_to("Ask the coach").center)
    driver.key(pygame.KSCAN_RIGHT)
    assert turn(scene) == 3


def test_notation_is_a_setting_and_never_in_a_sentence(driver):
    opened(driver)
    driver.key(pygame.KSCAN_RIGHT)
    assert driver.shows("was placed at the bottom left, pointing to the right.")
    assert not driver.shows("@")
    from_the_menu(driver, "Show notation")
    assert driver.app.settings.notation
    assert {text for text in driver.texts() if "@" in text} == set(MOVES.split())


def test_a_long_list_follows_the_turn_and_scrolls_without_choosing(driver):
    scene = opened(driver, Record(sample_match(load_game("zbg"), 40)))
    assert "40" not in driver.texts()
    driver.key(pygame.KSCAN_X)
    assert "40" in driver.texts()
    rect = scene.moves.rect.inflate(0, -30)
    driver.drag(rect.midtop, rect.midbottom, touch=True)
    assert "40" not in driver.texts()
    assert turn(scene) == 40


def test_autoplay_runs_to_the_end_and_stops_for_a_step(driver):
    scene = opened(driver)
    from_the_menu(driver, "Autoplay")
    driver.until(lambda: turn(scene) == 3)
    driver.key(pygame.KSCAN_LEFT)
    driver.wait(3)
    assert turn(scene) == 2
    from_the_menu(driver, "Autoplay")
    driver.until(lambda: not scene.autoplaying)
    assert turn(scene) == 7


def test_directions_and_confirm_reach_everything(driver):
    scene, pad = opened(driver), driver.plug_in()
    driver.choose_with(pad, "Menu")
    driver.choose_with(pad, "Flip board")
    assert scene.view.frame.flipped
    driver.choose_with(pad, "Next turn")
    driver.choose_with(pad, "Ask the coach")
    assert driver.shows("Analysing")
    driver.choose_with(pad, "Menu")
    driver.choose_with(pad, "Play from here")
    assert driver.play_scene.match.turns == 1


@pytest.mark.parametrize(("levels", "expected"), [((3, 4), [3, 0]), ((0, 4), [4, 0]), ((4, 0), [4, 0])])
def test_taking_over_gives_a_person_the_move(driver, levels, expected):
    opened(driver, Record(read_record(TEXT).match, tuple(map(Seat, levels))))
    driver.key(pygame.KSCAN_RIGHT)
    from_the_menu(driver, "Play from here")
    assert [member.level for member in driver.play_scene.tabletop.plates] == expected
    assert driver.play_scene.mode.takes_moves


def test_a_won_game_cannot_be_played_on_but_a_resigned_one_can(driver):
    scene = opened(driver)
    driver.key(pygame.KSCAN_X)
    scene.table.pause()
    assert driver.shows("Share") and not driver.shows("Play from here")
    opened(driver, read_record('game = "swipe"\nmoves = "a1a4"\nresigned = 2'))
    driver.key(pygame.KSCAN_X)
    assert driver.shows("Player 2 resigned.")
    from_the_menu(driver, "Play from here")
    assert driver.play_scene.match.outcome is None


def test_a_record_with_no_moves_can_be_coached(driver):
    scene = opened(driver, Record(Match(load_game("swipe"))), coached=True)
    driver.click(scene.timeline.rect.center)
    driver.until(lambda: driver.shows("The coach found no turning point"), seconds=1)


def test_a_record_is_exported_and_copied(start_driver, tmp_path):
    driver = start_driver(size=(480, 270), home=tmp_path)
    opened(driver)
    from_the_menu(driver, "Share")
    driver.click_on("Export a file")
    WRITER.wait()
    driver.wait(0.1)
    (path,) = (tmp_path / "exports").iterdir()
    assert load_record(path).match.move_texts() == MOVES.split()
    assert driver.shows(str(path))
    driver.click_on("Close")
    from_the_menu(driver, "Share")
    driver.click_on("Copy as text")
    assert read_record(pygame.scrap.get_text()).match.move_texts() == MOVES.split()


def test_the_coach_says_why_and_another_try_is_an_exercise(driver):
    scene = opened(driver, read_record(THROWN_AWAY), coached=True)
    driver.until(lambda: scene.analysis.coach.finished)
    driver.key(pygame.KSCAN_H)
    assert driver.shows("Player 2 could have won at once.")
    driver.click_on("Try again")
    driver.click_move("d2d5")
    driver.until(lambda: driver.shows("Not this one.") and driver.shows("Retry"), seconds=3)
    driver.key(pygame.KSCAN_RETURN)
    driver.pad_move(driver.plug_in(), "c2c3")
    assert driver.shows("Yes!") and driver.shows("You found 1 of 1")
    driver.until(lambda: driver.shows("Done"))
    driver.click_on("Done")
    assert scene.view.state is scene.record.match.states[1]
    assert not scene.analysis.tree.variations()


def test_the_coach_is_one_press_from_the_result_and_marks_estimates(driver):
    driver.begin("zbg")
    driver.resign(0)
    driver.until(lambda: driver.app.scene is not driver.play_scene)
    driver.click_on("Review with the coach")
    driver.until(lambda: driver.screen.analysis.coach.finished)
    assert driver.shows("The coach found no turning point")
    scene = opened(driver, Record(Match(load_game("zbg"))), coached=True)
    driver.until(lambda: scene.analysis.coach.finished)
    assert "Estimate" in driver.texts()
    assert not driver.shows("forced win")


def test_the_coach_asks_one_question_and_frees_the_thinker(start_driver):
    thinker = Undecided()
    driver = start_driver(size=(480, 270), thinker=thinker)
    scene = opened(driver, Record(read_record(TEXT).match, (Seat(), Seat(3))), coached=True)
    driver.wait(1)
    assert thinker.waiting() == ["assess"]
    assert driver.shows("Analysing... 0%")
    driver.key(pygame.KSCAN_Z)
    assert thinker.waiting() == ["assess"]
    from_the_menu(driver, "Play from here")
    driver.click_move("s@a1e")
    assert thinker.waiting() == ["choose"]
    driver.app.pop_to(scene.table)
    driver.step()
    assert thinker.waiting() == ["assess"]
    driver.key(pygame.KSCAN_ESCAPE)
    assert thinker.waiting() == []


def test_drops_and_pastes_do_not_pile_up_or_touch_the_game_in_play(driver, tmp_path):
    (tmp_path / "game.toml").write_text(TEXT)
    play = driver.begin("swipe")
    driver.click_move("a1a4")
    drop(driver, tmp_path / "game.toml")
    assert driver.shows("Turn 0 of 7")
    from_the_menu(driver, "Share")
    paste(driver, THROWN_AWAY)
    assert driver.shows("Turn 0 of 2")
    driver.key(pygame.KSCAN_ESCAPE)
    assert driver.app.scene is play
    assert play.match.move_texts() == driver.app.store.saves.game().match.move_texts() == ["a1a4"]


def test_a_game_displaced_by_a_take_over_is_kept(start_driver, tmp_path):
    driver = start_driver(size=(480, 270), home=tmp_path)
    driver.begin("swipe")
    driver.click_move("a1a4")
    paste(driver, TEXT)
    from_the_menu(driver, "Play from here")
    driver.click_move("s@a1e")
    assert [type(screen) for screen in driver.screens[1:]] == [PlayHost]
    (kept,) = shelved(driver.app.store)
    assert kept.match.move_texts() == ["a1a4"]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b'game = "swipe"\nmoves = "a1a4 a1a2"', "Turn 2: the move 'a1a2' is illegal"),
        (b"\xff\xfe\x00", "not UTF-8"),
        (None, "cannot be opened"),
    ],
)
def test_a_bad_file_is_explained(driver, tmp_path, content, complaint):
    if content:
        (tmp_path / "bad.toml").write_bytes(content)
    drop(driver, tmp_path / "bad.toml")
    assert len(driver.app.scenes) == 1
    assert complaint in driver.app.notices[0]
    assert "bad.toml" in driver.app.notices[0]


def test_a_pasted_position_asks_for_its_game_and_offers_the_rules_on_screen(driver):
    void = load_game("void")
    paste(driver, void.write_position(sample_match(void, 1).state))
    assert driver.shows("Which game is this position from?")
    driver.click_on("Void")
    driver.click_on("Open")
    assert driver.app.scene.view.layout == void.layout(sample_match(void, 1).state)
    opened(driver, read_record('game = "swipe"\n[options]\ndiagonals = "on"'))
    paste(driver, ". 1s 2s . 1s\r\n2s . 1L . .\r\n. . . . .\r\n. . 2L 2s 2s\r\n. . . 1s 1s\r\nturn=2")
    driver.click_on("Open")
    assert (driver.app.scene.view.rules.options["diagonals"], driver.app.scene.view.state.seat) == ("on", 1)
    from_the_menu(driver, "Share")
    driver.click_on("Copy this position")
    copied = read_record(pygame.scrap.get_text()).match
    assert copied.game.write_position(copied.state) in THROWN_AWAY and copied.game.options["diagonals"] == "on"
    paste(driver, "1l..../...../...../...../......")
    assert "fits none of the games. For this game, rank 1 of the position has 6 squares" in driver.app.notices[-1]


def test_pasting_is_left_to_a_name_that_is_being_typed(driver):
    driver.app.devices.listen_for_text(True)
    paste(driver, TEXT)
    assert not isinstance(driver.screen, ReviewHost)
    driver.app.devices.listen_for_text(False)
    paste(driver, TEXT)
    assert isinstance(driver.screen, ReviewHost)


def test_an_exercise_stays_the_way_up_that_the_player_turns_it(driver):
    scene = opened(driver, read_record(THROWN_AWAY), coached=True)
    driver.until(lambda: scene.analysis.coach.finished)
    driver.key(pygame.KSCAN_H)
    driver.click_on("Try again")
    from_the_menu(driver, "Flip board")
    driver.click_on("Show me")
    driver.wait(3)
    assert driver.screen.view.frame.flipped != scene.view.frame.flipped and driver.screen.view.winners == (1,)


def test_a_resigned_game_says_how_to_try_a_move(driver):
    opened(driver, read_record('game = "swipe"\nmoves = "a1a4"\nresigned = 2'))
    driver.key(pygame.KSCAN_X)
    driver.key(pygame.KSCAN_RETURN)
    driver.wait(2)
    assert driver.shows("Choose a piece to slide.")


def test_the_review_opens_on_how_the_game_was_decided(driver):
    scene = opened(driver, read_record(THROWN_AWAY), coached=True)
    driver.until(lambda: scene.analysis.coach.finished)
    driver.step()
    assert driver.shows("It turned on Player 2's move at turn 1. Player 2 could have won at once.")


BACKSTOP_COMING = 'game = "swipe"\nstart = "2s.2l.2s/1s...1s/...../.2s.2s./.1s1l1s."\nmoves = "d1e1"\n'


def test_pointing_at_a_move_shows_its_refutation_and_plays_nothing(driver):
    scene = opened(driver, read_record(BACKSTOP_COMING), coached=True)
    driver.key(pygame.KSCAN_Z)
    driver.click(driver.square("b1"))
    driver.point(driver.square("a1"))
    driver.until(lambda: driver.shows("Blunder · Backstop"), seconds=2)
    [reply] = [mark.events[0] for mark in scene.view.marks if mark.sign is Sign.BAD_MOVE]
    assert scene.match.game.grid.name(reply.target) == "c2" and not scene.analysis.tree.variations()
    driver.click(driver.square("c1"))
    driver.point(driver.square("c4"))
    driver.until(lambda: driver.shows("I see nothing wrong with this move."), seconds=2)
    assert not [mark for mark in scene.view.marks if mark.sign is Sign.BAD_MOVE]


def test_a_reason_plays_to_its_end_and_leads_to_its_lesson_and_back(driver):
    scene = opened(driver, read_record(BACKSTOP_COMING), coached=True)
    driver.until(lambda: scene.analysis.coach.finished)
    from_the_menu(driver, "Show me why")
    line = driver.screen
    driver.until(lambda: line.match.outcome, seconds=15)
    driver.key(pygame.KSCAN_LEFT)
    driver.wait(5)
    assert line.turn == 3
    driver.click_on("Lesson: Backstop")
    assert driver.screen.lesson.id == "lessons/swipe/05-walls"
    driver.screen.completed()
    driver.click_on("Back")
    driver.click_on("Back")
    assert driver.screen is scene and not scene.analysis.tree.variations()


def test_show_me_in_try_again_says_why_and_goes_on_to_the_line(driver):
    scene = opened(driver, read_record(BACKSTOP_COMING), coached=True)
    driver.until(lambda: scene.analysis.coach.finished)
    driver.click_on("Try again")
    driver.click_on("Show me")
    driver.until(lambda: driver.play_scene.match.turns > 1, seconds=15)
    assert driver.shows("it stops Player 2's plan") and driver.play_scene.match.move_texts()[0] == "c1c4"
    driver.click_on("Back")
    driver.wait(1)
    driver.click_on("Done")
    assert driver.screen is scene


def test_a_game_lost_before_the_first_proof_says_so_and_goes_back_to_the_last_choice(driver):
    moves = "s@c2s d@b5s d@c1n s@b3s k@c3w s@b2s s@a4s s@b1w s@a3s"
    scene = opened(driver, read_record(f'game = "void"\nmoves = "{moves}"'), coached=True)
    coach = scene.analysis.coach
    driver.until(lambda: coach.finished)
    coach.turning_points.clear()
    coach.reasons.clear()
    coach.verdicts |= {turn: Verdict((1, 0), winner=0) if turn >= 5 else Verdict((0.5, 0.5)) for turn in range(10)}
    scene.laid_out()
    assert driver.shows("Player 1 had a forced win from turn 5, and never let it go.")
    driver.click_on("Go back there")
    assert (scene.analysis.node.turn, scene.analysis.wants_best_moves) == (3, True)


@pytest.mark.parametrize(("on_turn", "told"), [(0, "3手"), (1, "4手")])
def test_japanese_counts_the_losers_move_too_when_it_comes_first(on_turn, told):
    set_language("ja")
    assert told in _forced_win(Verdict((1, 0), winner=0, win_in=2), ["A", "B"], on_turn)

"""The workshop in the real app, by mouse, touch and pad."""

import io
import random
import re
from collections import Counter
from dataclasses import replace

import pygame
import pytest
from PIL import Image

from game.cli import main
from game.engines.catalog import GAMES
from game.features.review.host import ReviewHost
from game.features.workshop import fairness
from game.features.workshop.bench import bench_of
from game.features.workshop.creations_scene import puzzle_named
from game.features.workshop.deck import Deck
from game.features.workshop.editor.host import EditorHost
from game.features.workshop.editor.kits import kit_for
from game.features.workshop.fairness import findings
from game.features.workshop.puzzle_scene import PuzzleMakerScene
from game.features.workshop.solving import examining
from game.storage.games import game_with_roster, load_game, load_roster, roster_from
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.levels import own_puzzles
from game.storage.records import read_record
from game.storage.set_ups import SetUp
from game.storage.store import Store
from game.tools.balance.trials import PlayedGame, StartProof
from game.ui import routes
from game.ui.menus import Dialog
from game.words.goal import win_in
from tests.drivers.history import offer_no_lessons, shelved
from tests.storage.test_creations import ONE_SQUAD

FOUR_KINGS = "2d2o2a2o2c/2w2w2b2w2w/...../...../...../1w1w1b1w1w/1c1o1a1o1d turn=1 counts=1111,1111 wolves=0,0\n"
A = pygame.CONTROLLER_BUTTON_A


@pytest.fixture
def start(start_driver, tmp_path, monkeypatch):
    """Starts the app, or starts it again, in one data folder. Its exports are small, and its trials short."""
    monkeypatch.setattr("game.features.workshop.show.pictures.GIF_SIZE", (320, 180))
    monkeypatch.setattr("game.features.workshop.show.pictures.PNG_SIZE", (320, 180))
    monkeypatch.setattr("game.features.workshop.sheets.booklet.DOTS_PER_INCH", 30)
    monkeypatch.setattr("game.features.workshop.solving.MOST_NODES", 20_000)
    monkeypatch.setattr(fairness, "PROOF_NODES", 2000)

    def start_again():
        driver = start_driver(size=(480, 270), home=tmp_path)
        offer_no_lessons(driver.app.store)
        return driver

    return start_again


def press(driver, *labels):
    for label in labels:
        driver.click_on(label)


def step(driver, label, way):
    """Clicks one of a stepper's arrows."""
    arrows = next(widget for widget in driver.widgets() if widget.label == label).value_rect.inflate(-40, 0)
    driver.click(arrows.midright if way > 0 else arrows.midleft)


def paste(driver, text):
    pygame.scrap.put_text(text)
    driver.key(pygame.KSCAN_V, mod=pygame.KMOD_CTRL)


def type_in(driver, text):
    driver.post(pygame.TEXTINPUT, text=text)


def exported(driver, suffix):
    driver.until(lambda: isinstance(driver.screen, Dialog))
    path = max((driver.app.store.home / "exports").glob(f"*{suffix}"), key=lambda path: (len(path.name), path.name))
    assert driver.shows(str(path)) and driver.shows("Open its folder")
    press(driver, "Close")
    return path


def position(driver):
    return bench_of(driver.app.store).set_up.position


def test_a_position_is_built_by_pointer_survives_a_restart_and_can_be_undone(start):
    driver = start()
    press(driver, "Workshop", "Position", "Opening position")
    assert driver.shows("With best play, it is a draw.")
    driver.drag(driver.square("a1"), driver.square("a3"), touch=True)
    press(driver, "Remove")
    driver.click(driver.square("e5"))
    assert driver.shows("Player 2 still needs: Soldier.")
    press(driver, "Play or save")
    assert not driver.shows("Analyse")
    driver = start()
    press(driver, "Workshop", "Play")
    assert "still needs" in driver.app.notices.pop()
    press(driver, "Position", "Carry on", "Undo edit")
    driver.click(driver.play_scene.tabletop.places.seats[1].panel.center)
    assert position(driver) == "2s2s2l2s2s/...../1s..../...../.1s1l1s1s turn=2"
    assert driver.shows("Player 2 to move")


def test_a_void_position_is_built_by_pad_and_played_as_practice(start):
    driver = start()
    pad = driver.plug_in()
    driver.choose_with(pad, "Workshop")
    for _game in range(2):
        pad.press(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    driver.choose_with(pad, "Position")
    for button in (A, pygame.CONTROLLER_BUTTON_X, *[pygame.CONTROLLER_BUTTON_RIGHTSHOULDER] * 5):
        pad.press(button)
    for way in ((-1, 0), (0, 1)):
        pad.dpad(way)
        pad.press(A)
    pad.press(pygame.CONTROLLER_BUTTON_Y)
    pad.press(pygame.CONTROLLER_BUTTON_START)
    assert position(driver) == "...../...../.2dn1sne../...../..... turn=1 reserved1=d4 reserved2=b5"
    driver.choose_with(pad, "Play")
    pad.press(pygame.CONTROLLER_BUTTON_START)
    mode = driver.play_scene.mode
    assert mode.match.game.write_position(mode.match.state) == position(driver) and mode.stakes.practice


@pytest.mark.parametrize("game_id", GAMES)
def test_every_brush_of_every_game_can_be_used_on_an_empty_board(driver, game_id):
    routes.editor(driver.app, SetUp(load_game(game_id)))
    press(driver, "Play or save", "Empty board")
    kinds = [piece.kind for piece in driver.screen._kit.pieces(0)]
    for square in ("a1", "a2", "a3", "c2", "e2", "b1")[: len(kinds)]:
        driver.click(driver.square(square))
        driver.key(pygame.KSCAN_E)
    driver.app.draw()
    assert sorted(stack[0].kind for stack in driver.play_scene.view.layout.values()) == sorted(kinds)


def test_a_damaged_draft_is_set_aside(start, tmp_path):
    (tmp_path / "workshop").mkdir()
    (tmp_path / "workshop" / "swipe.toml").write_text('drafts = [{start = "nonsense"}]', "utf-8")
    driver = start()
    press(driver, "Workshop")
    assert position(driver) == "" and len(list((tmp_path / "damaged").iterdir())) == 1


def test_a_stock_is_tuned_tried_saved_and_found_at_a_party(start):
    driver = start()
    bench_of(driver.app.store).put(SetUp(load_game("void", {"size": "4", "stock": "1,0,1"})))
    press(driver, "Workshop", "Rules and pieces")
    for label in ("Knight", "Single arrow"):  # The last tile cannot be taken away, so that goes round to 9.
        step(driver, label, -1)
    assert bench_of(driver.app.store).set_up.game.stock == [9, 0, 0]
    press(driver, "Single arrow", "Done", "Is it fair?")
    driver.step(5)
    press(driver, "Cancel")
    assert len(driver.screen.games) < 100 and driver.shows("Too few games")
    press(driver, "Back", "Is it fair?")
    driver.until(lambda: not driver.screen.job.running)
    assert driver.shows("Proved: With best play, Player 2 wins in 2 turns")
    assert driver.shows("It favours Player 2, who won 100% of 100 games. The true share is likely 96% to 100%.")
    press(driver, "Save the set-up")
    type_in(driver, "One each")
    press(driver, "Save")
    driver = start()
    routes.party_set_up(driver.app, "void")
    press(driver, "Opening")
    assert driver.shows("One each")
    press(driver, "Start")
    assert driver.play_scene.match.game.options == {"players": "2", "size": "4", "stock": "1,0,0"}


@pytest.mark.parametrize(("players", "level"), [("2", 2), ("3", 3), ("4", 4)])
def test_a_crowded_table_is_tried_at_a_level_that_looks_ahead(start, monkeypatch, players, level):
    asked = []
    monkeypatch.setattr(fairness, "trials", lambda text, level, games: asked.append(level) or iter(()))
    driver = start()
    bench_of(driver.app.store).put(SetUp(load_game("tic-tac-void", {"players": players})))
    press(driver, "Workshop", "Is it fair?")
    driver.until(lambda: not driver.screen.job.running)
    assert asked == [level]


def played(*wins, cut_off=0):
    """So many wins for each of two seats, then so many draws."""
    results = [(0,)] * wins[0] + [(1,)] * wins[1] + [()] * (sum(wins[2:]) + cut_off)
    return [PlayedGame((n,), winners, "", n >= sum(wins), 1, Counter()) for n, winners in enumerate(results)]


@pytest.mark.parametrize(
    ("games", "sentence"),
    [
        (played(59, 41), "No clear advantage. Player 1 won 59% of 100 games; the true share is likely 49% to 68%."),
        (played(39, 61), "It favours Player 2, who won 61% of 100 games."),
        (played(30, 5, 65), "It favours Player 1, who won 30% of 100 games."),
        (played(0, 0, 20), "All 20 games were drawn."),
        (played(10, 10, cut_off=80), "won 50% of 20 games; the true share is likely 30% to 70%. Games that reached"),
        (played(0, 0, cut_off=30), "Too few games"),
    ],
)
def test_the_sentence_claims_no_more_than_the_games_show(games, sentence):
    said = " ".join(findings(SetUp(load_game("swipe")), games, StartProof(None, False, None, 3)))
    assert sentence in said and "Proved" not in said


def test_a_squad_is_entered_played_made_into_a_puzzle_exported_and_printed(start, tmp_path, capsys):
    driver = start()
    press(driver, "Workshop", "ZBG's cards", "Clear", "0,2", "Level 3", "1,0", "-1,0", "-1,0")
    for label, name in (("Squad's name", "Moles"), ("Machine", "Digger"), ("Pilot", "Hana")):
        press(driver, label, "Clear")
        type_in(driver, name)
        press(driver, "Done")
    driver = start()
    (file,) = (tmp_path / "rosters").iterdir()
    assert "[empire" not in file.read_text("utf-8")
    assert load_roster(file)["kingdom"]["a"] == {
        "name": "Digger",
        "pilot": "Hana",
        "range": ["..1..", ".....", "..@3.", ".....", "....."],
    }
    press(driver, "Workshop", "Play")
    assert driver.shows("Moles") and driver.shows("My cards") and not driver.shows("are a stand-in")
    press(driver, "Start")
    game = driver.play_scene.match.game
    assert game.squads[0].majors[0].name == "Digger" and not driver.play_scene.mode.stakes.practice

    nearly_won = SetUp(game, ".2o.2o./...../...../...../.1a.../...../.1o.1o. wolves=4,4")
    routes.review(driver.app, read_record(nearly_won.text()))
    driver.step()
    press(driver, "Menu", "Open in the editor")
    driver.drag(driver.square("b3"), driver.square("b5"))
    press(driver, "Play or save", "Save as a puzzle")
    driver.until(lambda: driver.screen.finding)
    assert driver.shows("Win in 1") and driver.shows("second solution: b5")
    press(driver, "Save")
    type_in(driver, "Dig in")
    press(driver, "Save", "Solution (GIF)")
    assert Image.open(io.BytesIO(exported(driver, ".gif").read_bytes())).n_frames > 5
    (puzzle,) = own_puzzles("zbg", tmp_path)
    assert (puzzle.title.text, puzzle.match().game.squads[0].name) == ("Dig in", "Moles")
    assert main(["check", "--prove", str(tmp_path / "levels" / "workshop" / "Dig in.toml")]) == 0

    driver.app.pop_to(driver.app.scenes[1])
    press(driver, "Opening position", "Print")
    assert position(driver) == ""
    first, second = [exported(driver, ".pdf") for _twice in range(2) if not press(driver, "Make the PDF")]
    assert first != second and first.read_bytes().startswith(b"%PDF")
    press(driver, "Back", "Saved", "Dig in", "Solve it")
    driver.until(lambda: driver.play_scene.mode.takes_moves)
    driver.click_move("b5:b7")
    driver.until(lambda: driver.shows("Perfect!") and driver.shows("Leave"))
    assert puzzle.id in driver.app.store.progress.finished
    press(driver, "Leave", "Dig in", "Delete", "Delete")
    driver.step()
    assert own_puzzles("zbg", tmp_path) == [] and not driver.shows("Dig in")


def test_a_cancelled_export_writes_nothing(start, tmp_path):
    driver = start()
    press(driver, "Workshop", "Print", "Make the PDF")
    driver.key(pygame.KSCAN_ESCAPE)
    driver.step(10)
    assert not (tmp_path / "exports").exists()


def test_a_roster_is_pasted_or_dropped_once_and_a_typed_file_is_never_changed(start, tmp_path):
    typed = tmp_path / "rosters" / "Typed.toml"
    typed.parent.mkdir()
    typed.write_text(f"# From my cards\n{ONE_SQUAD}", "utf-8")
    driver = start()
    paste(driver, f"Here it is:\n```\n{ONE_SQUAD}```")
    assert driver.shows("kept as “Typed”")
    press(driver, "See the cards", "0,1")
    (dropped := tmp_path / "From Ken.toml").write_text(ONE_SQUAD.replace("Mole", "Vole"), "utf-8")
    driver.post(pygame.DROPFILE, file=str(dropped))
    assert driver.screen.deck.roster["empire"]["a"]["name"] == "Vole"
    assert driver.app.store.creations.rosters.names() == ["From Ken", "Typed", "Typed 2"]
    assert typed.read_text("utf-8").startswith("# From my cards")
    paste(driver, ONE_SQUAD.replace("....3", "....4"))
    assert "squad empire, major a, row 5" in driver.app.notices[-1]


def test_a_bare_position_is_asked_about_and_a_copied_one_is_not(driver):
    paste(driver, FOUR_KINGS)
    assert driver.shows("Which rules is it for?")
    step(driver, "White", 1)
    step(driver, "Black", 1)
    press(driver, "Open")
    squads = {"white": "four-kings", "black": "kingdom"}
    assert squads.items() <= driver.screen.match.game.options.items()
    press(driver, "Menu", "Share", "Copy this position")
    driver.app.pop_to(driver.app.scenes[0])
    driver.key(pygame.KSCAN_V, mod=pygame.KMOD_CTRL)
    assert isinstance(driver.screen, ReviewHost) and squads.items() <= driver.screen.match.game.options.items()


def test_an_impossible_position_that_is_pasted_opens_in_the_editor(driver):
    paste(driver, FOUR_KINGS.replace("wolves=0,0", "wolves=3,0"))
    press(driver, "Open")
    assert isinstance(driver.screen, EditorHost) and driver.shows("there are 8 wolves")


def test_a_comment_and_an_arrow_are_kept_as_they_are_made_and_go_into_the_export(start):
    driver = start()
    record = read_record('game = "kairai"\nnames = ["Momo", "Ken"]\nmoves = "c1c4 b5a4"')
    routes.review(driver.app, record)
    driver.step()
    press(driver, "Next turn", "Menu", "Draw arrows")
    driver.drag(driver.square("a1"), driver.square("c3"))
    driver.app.notices.clear()
    press(driver, "Done", "Menu", "Comment")
    type_in(driver, "{too} bold")
    driver = start()  # While it was still being typed.
    routes.review(driver.app, shelved(driver.app.store)[0])
    driver.step()
    press(driver, "Next turn")
    assert driver.shows("“{too} bold”") and driver.screen.analysis.node.arrows == {(0, 12)}
    press(driver, "Menu", "Share", "Picture (PNG)")
    nameless = exported(driver, ".png").read_bytes()
    press(driver, "Menu", "Share", "Names in pictures", "Picture (PNG)")
    assert exported(driver, ".png").read_bytes() != nameless
    press(driver, "Menu", "Share", "Export a file")
    (note,) = read_record(exported(driver, ".toml").read_text("utf-8")).notes
    assert (note.after, note.comment, note.arrows) == (1, "{too} bold", {(0, 12)})


def nonsense(game, chance):
    """Spelled as a position of that game, with no regard for its rules."""
    kit = kit_for(game)
    zbg = ["1a+saucer", "2a+gatling", "1a", "2a*", "1b", "2b", "1o", "2o", "1w", "2w"]
    seats = range(1, game.seats + 1)
    pieces = zbg if game.id == "zbg" else [f"{seat}{kind}" for seat in seats for kind in ("l", "s", "sn", "dne", "kse")]
    cells = [*pieces, *(f"{top}^{under}" for top in pieces for under in chance.sample(pieces, 2))]
    cells = [cell for cell in cells if re.fullmatch(kit.cell_pattern, cell)]
    crowding = chance.random()
    board = [chance.choice(cells) if chance.random() < crowding else "." for _square in range(game.grid.size)]
    return kit.set_up(replace(kit.read(""), cells=tuple(board), seat=chance.randrange(game.seats)))


@pytest.mark.parametrize("game_id", GAMES)
def test_any_nonsense_can_be_shown_and_says_why_it_cannot_be(driver, game_id):
    chance = random.Random(0)
    game = load_game(game_id, {"white": "four-kings"} if game_id == "zbg" else {})
    routes.editor(driver.app, SetUp(game))
    for _position in range(20 if game_id == "zbg" else 4):
        bench_of(driver.app.store).put(set_up := nonsense(game, chance))
        driver.step()
        assert driver.shows("Not possible yet") == bool(kit_for(game).problem(set_up))


def test_a_saved_file_that_cannot_be_read_is_named_and_left_as_it_is(start, tmp_path):
    (file := tmp_path / "set-ups" / "Odd.toml").parent.mkdir()
    file.write_text('game = "void"\n[options]\nstock = "0,0,0"', "utf-8")
    driver = start()
    press(driver, "Workshop", "Saved")
    assert "Odd.toml" in driver.app.notices[0] and "option stock" in driver.app.notices[0] and file.exists()


def test_a_set_up_brings_its_own_roster_and_position_to_the_game_and_its_rematch(start):
    driver = start()
    game = game_with_roster("zbg", {}, roster_from(ONE_SQUAD))
    set_up = SetUp(game, ".2o.2o./...../.1b.../...../.1a.../...../.1o.1o. turn=1 counts=1111,1111 wolves=4,4")
    driver.app.store.creations.set_ups.add("Last stand", set_up.text())
    routes.set_up(driver.app, "zbg")
    step(driver, "Opening", 1)
    assert driver.shows("Diggers") and driver.shows("counts for nothing")
    step(driver, "Opening", 1)
    assert driver.shows("Stand-in") and not driver.shows("Diggers") and not driver.shows("counts for nothing")
    step(driver, "Opening", 1)
    press(driver, "Start")
    driver.click_move("b5:b7")
    driver.until(lambda: driver.shows("Rematch"))
    press(driver, "Rematch")
    driver.until(lambda: driver.play_scene.match.turns == 1)
    assert driver.play_scene.mode.stakes.practice and driver.app.store.progress.beaten == {}
    kept = shelved(driver.app.store)[-1].match
    assert (kept.game.squads[1].name, kept.game.write_position(kept.states[0])) == ("Diggers", set_up.position)
    assert game.write_position(driver.play_scene.match.states[0]) == set_up.position


def test_heads_that_were_entered_come_back_with_their_skill_another_day(tmp_path):
    store = Store(tmp_path)
    deck = Deck(store)
    deck.turn_to("four-kings")
    deck.card = "saucer"
    deck.set_reach({(2, 2): 1})
    deck.set_skill("double-move")
    store.close()
    deck = Deck(Store(tmp_path))
    deck.turn_to("four-kings")
    deck.set_skill("cas")
    deck.card = "saucer"
    assert deck.reach == {(2, 2): 1}


def test_a_win_that_comes_only_after_the_solver_is_out_makes_no_puzzle():
    game = load_game("tic-tac-void")
    board = "..2kw1se1ds/2ds1dse1sw../1ds1dne2ss.1kw/2ke2ss2ke1ss./1kn2dne2snw1sne2dw turn=2 reserved1=e2 reserved2=d3"
    [finding] = examining(SetUp(game, board).text(), None)
    assert finding.ends_late and not finding.holds


def test_a_new_puzzle_does_not_inherit_the_result_of_a_deleted_one(start):
    driver = start()
    store = driver.app.store
    nearly_won = SetUp(load_game("swipe"), "2s.2l2s./..1s../...../2s...2s/1s1s1l.1s")
    for _time in range(2):
        maker = PuzzleMakerScene(driver.app, nearly_won)
        driver.app.push(maker)
        maker._save(win_in(1), "Mine")
        puzzle = puzzle_named(store.creations.puzzles, "Mine")
        assert puzzle.id not in {*store.puzzle_log.marks, *store.progress.finished}
        store.puzzle_log.note_attempt(puzzle, PuzzleMark.CLEAN)
        store.creations.puzzles.remove("Mine")

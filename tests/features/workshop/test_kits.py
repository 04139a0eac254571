"""Editing positions, with no window."""

import random
from contextlib import suppress

import pytest

from game.engines.catalog import GAMES
from game.engines.events import Piece
from game.features.workshop.editor.kits import kit_for
from game.features.workshop.editor.kits.base import EditError
from game.features.workshop.preview import shown_of
from game.features.workshop.rule_details import rule_details, with_option
from game.features.workshop.solving import Examiner
from game.storage.creations import Drawer
from game.storage.games import load_game
from game.storage.puzzles import shipped_puzzles
from game.storage.set_ups import SetUp
from game.words.goal import win_in
from tests.drivers.random_games import sample_match
from tests.engines.drawn import at


class Editing:
    def __init__(self, game_id, **options):
        self.kit = kit_for(load_game(game_id, options))
        self.draft = self.kit.empty()

    def do(self, edit, square, *more):
        self.draft = getattr(self.kit, edit)(self.draft, self.kit.game.grid.square(square), *more)

    def set(self, label, value):
        (detail,) = [each for each in self.kit.details(self.draft) if each.label == label]
        self.draft = self.kit.read(detail.changed(value).position)

    @property
    def text(self):
        return self.kit.write(self.draft)

    @property
    def problem(self):
        return self.kit.problem(self.kit.set_up(self.draft))


@pytest.mark.parametrize("game_id", GAMES)
def test_a_position_from_play_is_read_shown_and_written_as_it_is(game_id):
    match = sample_match(game := load_game(game_id), 7)
    kit = kit_for(game)
    draft = kit.read(game.write_position(match.state))
    assert kit.write(draft) == game.write_position(match.state)
    assert kit.layout(draft) == game.layout(match.state)
    assert not kit.problem(kit.set_up(draft))


def test_kairai_is_built_from_an_empty_board_and_says_what_is_wrong_on_the_way():
    editing = Editing("kairai")
    for seat, rank in enumerate("15"):
        for file, piece in zip("abcde", editing.kit.pieces(seat), strict=True):
            assert editing.problem.startswith(f"Player {seat + 1} still needs: {piece.kind.title()}")
            editing.do("placed", file + rank, piece)
    editing.set("Player 2: Infantry", "0")
    editing.set("To move", "1")
    assert (editing.text, editing.problem) == ("2l2g2p2i2s/...../...../...../1l1g1p1i1s turn=2 uses=221,201", "")
    editing.set("Spy is tied", "yes")
    assert "has not used its spy" in editing.problem
    editing.set("Player 1: Spy", "0")
    editing.do("placed", "c3", Piece(0, "guard"))
    assert "/..1g../...../1l.1p" in editing.text and "only the lord" in editing.problem


def test_a_void_tile_reserves_as_in_play_and_its_reservation_follows_it():
    editing = Editing("void", stock="1,0,1")
    editing.do("placed", "c1", Piece(0, "knight", 0))
    editing.do("placed", "b4", Piece(1, "single", 0))
    for _eighth in range(3):
        editing.do("turned", "b4")
    assert editing.text.endswith(".2sse.../...../...../..1kn.. turn=1 reserved1=b3,d3 reserved2=c3")
    editing.do("turned", "b4")
    assert "Player 2 has no reserved square" in editing.problem
    with pytest.raises(EditError, match="can reserve only a free square"):
        editing.do("reserved", "b3", 1)
    editing.do("reserved", "b3", 0)
    editing.do("reserved", "b3", 1)
    assert editing.text.endswith("reserved1=d3 reserved2=b3") and not editing.problem
    with pytest.raises(EditError, match="All 1 of those"):
        editing.do("placed", "a1", Piece(0, "knight", 0))
    editing.do("removed", "c1")
    assert "reserved1" not in editing.text


def test_zbg_has_stacks_captures_heads_counts_and_always_eight_wolves():
    editing = Editing("zbg", white="four-kings")
    assert editing.problem.startswith("Black needs two lives")
    with pytest.raises(EditError, match="belongs on d7 or b7"):
        editing.do("placed", "c7", Piece(1, "core"))
    for square, seat, kind in (("b7", 0, "wolf"), ("b7", 1, "core"), ("d7", 1, "core"), ("b1", 0, "core")):
        editing.do("placed", square, Piece(seat, kind))
    for square, seat, kind in (("a1", 0, "a"), ("c4", 0, "a"), ("e4", 1, "b")):
        editing.do("placed", square, Piece(seat, kind))
    editing.do("turned", "e4")
    editing.set("White: CAS", "+gatling")
    editing.set("White: Saucer head lost", "yes")
    editing.set("Black: Jagd Führer", "3")
    editing.set("Black: Wolves in hand", "5")
    rows = ".1w^2o.2o./...../...../..1a+gatling.1b*/...../...../.1o..."
    assert (editing.text, editing.problem) == (f"{rows} turn=1 counts=1111,1311 wolves=2,5 lost1=saucer", "")
    editing.do("removed", "b7")
    assert "wolves=3,5" in editing.text


def test_a_position_is_kept_as_far_as_it_fits_other_rules():
    three = SetUp.at(at("avoid", "....1sw./....../....../....../..3sn.../2sn..... turn=3", players=3))
    assert with_option(with_option(three, "size", "4"), "players", "2").position == "..../..../..../2sn... turn=1"
    zbg = SetUp.at(sample_match(load_game("zbg"), 9))
    turned = with_option(zbg, "first", "black")
    assert turned.game.armies[turned.match().seat] == zbg.game.armies[zbg.match().seat]
    assert sorted(map(turned.game.write_move, turned.match().legal)) == sorted(
        map(zbg.game.write_move, zbg.match().legal)
    )


def random_edit(set_up, chance):
    kit = kit_for(set_up.game)
    draft = kit.read(set_up.position)
    square = chance.randrange(set_up.game.grid.size)
    seat = chance.randrange(set_up.game.seats)
    occupied = chance.choice([*kit.layout(draft), None])
    if chance.random() < 0.2:
        detail = chance.choice([*kit.details(draft), *rule_details(set_up, Drawer(None, ""))])
        return detail.changed(chance.choice(detail.choices)[0])
    edits = [(kit.placed, square, chance.choice(kit.pieces(seat)))] * 3 + [(kit.reserved, square, seat)]
    if occupied not in (None, square):
        edits += [(kit.removed, occupied), (kit.turned, occupied), (kit.moved, occupied, square)]
    edit, *arguments = chance.choice(edits)
    with suppress(EditError):
        return kit.set_up(edit(draft, *arguments))
    return set_up


@pytest.mark.parametrize("game_id", GAMES)
def test_whatever_is_edited_can_be_shown_and_is_called_possible_only_if_it_is(game_id):
    chance = random.Random(1)
    set_up = SetUp(load_game(game_id))
    for _edit in range(80):
        set_up = random_edit(set_up, chance)
        kit = kit_for(set_up.game)
        _match, layout = shown_of(set_up)
        assert layout == kit.layout(kit.read(set_up.position))
        if not kit.problem(set_up):
            assert set_up.game.layout(set_up.match().state) == layout


@pytest.mark.parametrize("game_id", GAMES)
def test_a_shipped_puzzles_goal_and_solution_are_found_again(game_id):
    puzzle = next(each for each in shipped_puzzles(game_id) if each.win_in == 2)
    match = puzzle.match()
    examiner = Examiner(match.copy())
    finding = examiner.examine(examiner.best_goal())
    assert (finding.goal, len(finding.solutions), finding.quicker) == (puzzle.goal, 1, None)
    assert not examiner.examine(win_in(1)).holds
    seat = match.seat
    for move in finding.line:
        match.play(move)
    assert match.outcome.winners == (seat,)


def test_a_defence_is_found_where_there_is_no_win(monkeypatch):
    monkeypatch.setattr("game.features.workshop.solving.MOST_NODES", 3000)
    puzzle = next(each for each in shipped_puzzles("swipe") if each.goal.defends and each.goal.moves == 1)
    assert Examiner(puzzle.match()).best_goal() == puzzle.goal


def test_a_second_solution_and_a_quicker_win_are_told_of():
    match = at("four-in-a-row-void", "2sn.2sn.2sn/...../...../...../.1sn1sn1sn.")
    finding = Examiner(match).examine(win_in(1))
    assert {match.game.write_move(move)[2:4] for move in finding.solutions} == {"a1", "e1"}
    assert Examiner(match).examine(win_in(2)).quicker == win_in(1)

"""The shipped sets, and the miner."""

import zlib
from collections import Counter

import pytest

from game.ai.analysis import prove
from game.ai.budget import Budget, Meter
from game.ai.goals import count_ideas, judge_by_the_rules, one_of_each_idea, solutions
from game.ai.thinker import INSTANT_PROOF_NODES
from game.cli import main
from game.engines.catalog import GAMES
from game.match import Match
from game.storage.games import load_game
from game.storage.levels import level_ids
from game.storage.puzzles import set_from, set_path, shipped_puzzles
from game.storage.tables import parse
from game.words.goal import survive, win_in
from scripts.assets.mine_puzzles import dig, set_text
from scripts.assets.puzzles.choosing import choose
from scripts.assets.puzzles.likeness import motif_of, outline
from scripts.assets.puzzles.seams import Seam, quotas

# Checksums of the goals, options and positions of the 24 that each game was released with. Players' ticks name them.
RELEASED = {
    "swipe": 3414038262,
    "kairai": 4212023110,
    "void": 441190612,
    "tic-tac-void": 3437391330,
    "avoid": 2195273585,
    "four-in-a-row-void": 3243089179,
    "zbg": 1488994967,
}
# The longest goal that the bare rules can go through in a fraction of a second.
RECOUNTED_UP_TO = {"swipe": 3, "kairai": 2, "void": 4, "avoid": 2, "four-in-a-row-void": 1, "zbg": 1}


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_two_hundred_puzzles_from_easy_to_hard(game):
    found = shipped_puzzles(game)
    lengths, grades = Counter(puzzle.win_in for puzzle in found), Counter(puzzle.grade for puzzle in found)
    assert len(found) >= 200
    assert level_ids("puzzles", game) == [f"puzzles/{game}/{number:02}" for number in range(1, len(found) + 1)]
    assert lengths[1] and lengths[0] >= 10 and sum(lengths[moves] for moves in range(3, 99)) >= 50
    assert min(grades[grade] for grade in (1, 2, 3)) >= 20


@pytest.mark.parametrize("game", RELEASED)
def test_the_released_puzzles_keep_their_ids(game):
    first = [(str(puzzle.goal), puzzle.match()) for puzzle in shipped_puzzles(game)[:24]]
    facts = [(goal, sorted(at.game.options.items()), at.game.write_position(at.state)) for goal, at in first]
    assert zlib.crc32(repr(facts).encode()) == RELEASED[game]


def test_a_mirrored_copy_is_the_same_puzzle():
    game = load_game("swipe")
    rows = ["2s 2l .  2s 2s", "1s .  .  1s .", ". . . . .", ".  2s .  .  .", ".  1s 1l .  1s"]
    original, mirrored = (
        Match(game, game.read_position("/".join(" ".join(row.split()[::step]) for row in rows))) for step in (1, -1)
    )
    assert original.keys != mirrored.keys
    assert outline(original) == outline(mirrored) != outline(Match(game))
    motifs = [motif_of(match, list(solutions(match, win_in(2)))) for match in (original, mirrored)]
    assert motifs[0] == motifs[1] != ()


@pytest.mark.parametrize(
    ("game", "moves", "ideas"),
    [
        ("four-in-a-row-void", "s@c3n d@c3e k@c3s", 1),
        ("four-in-a-row-void", "s@c3n s@c4n", 2),
        ("void", "s@c3n s@c3e d@c3n", 3),
        ("avoid", "s@c3n d@c2n", 2),
    ],
)
def test_tiles_are_one_idea_only_where_their_facing_changes_no_square(game, moves, ideas):
    match = Match(load_game(game))
    assert count_ideas(match, [match.game.read_move(text) for text in moves.split()]) == ideas


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_seeded_sample_is_proved(game, capsys):
    assert main(["check", "--prove", "--sample", "16", "--seconds", "500", str(set_path(game))]) == 0
    assert capsys.readouterr().out.endswith("16 proved\n")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_no_two_are_alike_and_the_game_finds_each_sampled_answer_in_time(game):
    found = shipped_puzzles(game)
    assert len({(puzzle.match().seat, outline(puzzle.match())) for puzzle in found}) == len(found)
    for puzzle in found[::-30]:
        match, turns = puzzle.match(), puzzle.goal.turns
        proof = prove(match, turns, Meter(Budget(nodes=INSTANT_PROOF_NODES, depth=turns)))
        assert proof.proved_winner == (None if puzzle.goal.defends else match.seat), puzzle.id
        assert count_ideas(match, [proof.move, puzzle.solved_match().moves[0]]) == 1, puzzle.id


@pytest.mark.slow
@pytest.mark.parametrize("game", RECOUNTED_UP_TO)
def test_the_bare_rules_agree_with_the_search(game):
    cheap = [puzzle for puzzle in shipped_puzzles(game) if puzzle.goal.turns < 2 * RECOUNTED_UP_TO[game]]
    for puzzle in cheap[:: len(cheap) // 8 + 1]:
        match = puzzle.match()
        by_rules = list(one_of_each_idea(match, judge_by_the_rules(match, puzzle.goal, Meter(Budget()))))
        assert by_rules == list(solutions(match, puzzle.goal)) and len(by_rules) == 1, puzzle.id


@pytest.mark.slow
def test_a_mined_set_keeps_the_old_numbers_and_is_proved(tmp_path):
    seam = Seam(400, 5000, quotas((0, 3, 3), (0, 2)))
    old, finds = dig("void", Seam(20, 5000, quotas((0, 1))), 7)[:1], dig("void", seam, 1)
    (tmp_path / "void.toml").write_text(text := set_text("void", old, choose(finds, seam.quotas, old)))
    made = set_from(parse(text))
    assert made[0].match().keys == old[0].match.keys
    assert Counter(puzzle.goal for puzzle in made[1:]) == {win_in(2): 3, win_in(3): 3, survive(2): 2}
    assert main(["check", "--prove", str(tmp_path / "void.toml")]) == 0

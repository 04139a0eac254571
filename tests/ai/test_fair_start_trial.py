"""The test of a fair start, the sieves before it, and the journal that lets both be stopped."""

import pytest

from scripts.assets.find_presets import entry_of, find_fair
from scripts.assets.starts.families import ROWS, Family, kairai_starts
from scripts.assets.starts.measures import Measures, Tally
from scripts.assets.starts.sieves import Sieve
from scripts.assets.starts.trial import FIRST_SEED, GAMES, put_to_the_test
from scripts.benchmarks.journal import Journal


class Told:
    """Measures in which seat 1 takes the given share at each level. A start whose name has `won` is a forced win."""

    def __init__(self, **shares):
        self._shares = shares
        self.seeds = set()

    def self_play(self, start, level, games, first_seed):
        self.seeds |= set(range(first_seed, first_seed + games))
        share = self._shares[start][level - 2]
        return Tally([[1, 0] if game % 200 < 200 * share else [0, 1] for game in range(0, 77 * games, 77)])

    def proof(self, start, **limit):
        won = "won" in start
        return {"winner": 1 if won else None, "result": "win" if won else "unknown", "no_win_within": 9}


@pytest.mark.parametrize(
    ("shares", "passes"),
    [((0.4, 0.5, 0.6), True), ((0.395, 0.5, 0.5), False), ((0.5, 0.605, 0.5), False), ((0.5, 0.5, 0.605), False)],
)
def test_every_level_must_be_within_ten_points(shares, passes):
    assert put_to_the_test("start", Told(start=shares)).passed == passes


def test_a_forced_win_fails_however_even_it_plays():
    assert not put_to_the_test("won", Told(won=(0.5, 0.5, 0.5))).passed


def test_a_lopsided_start_is_given_up_early():
    trial = put_to_the_test("start", Told(start=(0.5, 0.5, 0.9)))
    assert (trial.passed, trial.proof, len(trial.tallies[4].games) < GAMES / 4) == (False, None, True)


def test_with_more_seats_the_one_furthest_from_an_even_share_counts():
    assert Tally([[0.3, 0.3, 0.3, 0.1]]).lean == 0.15


def test_the_sieves_drop_forced_wins_and_play_none_of_the_tests_games():
    told = Told(far=(0, 0.9, 0), won=(0, 0.5, 0), near=(0, 0.6, 0), worst=(0, 0, 0))
    assert Sieve(2, games={3: 200}, proof_nodes=1).sift(["worst", "far", "won", "near"], told) == ["near", "far"]
    assert max(told.seeds) < FIRST_SEED
    told.seeds.clear()
    put_to_the_test("near", told)
    assert min(told.seeds) == FIRST_SEED


def test_where_none_passes_the_nearest_that_is_no_forced_win_is_marked_as_such():
    told = Told(far=(0.5, 0.8, 0.5), won=(0.5, 0.62, 0.5), near=(0.5, 0.65, 0.5), fair=(0.5, 0.55, 0.5))
    (nearest,) = find_fair(Family(lambda: ["far", "won", "near"], []), told)
    (fair,) = find_fair(Family(lambda: ["near", "fair"], [], wanted=2), told)
    assert (nearest.start, entry_of("", nearest)["nearest"]) == ("near", True)
    assert (fair.start, "nearest" in entry_of("", fair)) == ("fair", False)


def test_every_pair_of_rows_or_its_mirror_image_is_sifted():
    pairs = {tuple(word[5:] for word in start.split()[1:]) for start in kairai_starts([""])}
    assert len(pairs | {(first[::-1], second[::-1]) for first, second in pairs}) == 2 * len(pairs) == len(ROWS) ** 2


def test_a_run_goes_on_from_its_journal_even_if_the_last_line_was_cut_short(tmp_path, monkeypatch):
    path, start = tmp_path / "journal", "void size=4 stock=1 s@a1n"
    played = Measures(Journal(path)).self_play(start, 2, 20, first_seed=0)
    path.write_text(path.read_text()[:-5])
    assert Measures(Journal(path)).self_play(start, 2, 20, first_seed=0) == played
    monkeypatch.setattr("scripts.assets.starts.measures.play_out", None)
    assert Measures(Journal(path)).self_play(start, 2, 20, first_seed=0) == played

"""Which games are rated, the even match, and a month in a house of two."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta
from functools import partial
from random import Random
from statistics import mean

import pytest

from game.core.happenings import Request
from game.core.people import EVEN_MATCH, Computer, Person
from game.core.rating import Rating, present_form, rated
from game.features.play.rematch import Rematches
from game.match import Match
from game.shell.services import Services
from game.storage.anchors import anchor, strength_for
from game.storage.games import load_game
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.puzzles import shipped_puzzles
from game.storage.records import read_record
from game.storage.store import Store
from game.table.modes.free_play import FreePlay, begun
from game.table.modes.mode import new_game
from scripts.benchmarks.even_match import by_the_odds, career
from tests.drivers.history import continue_game, shelved
from tests.drivers.instant_thinker import InstantThinker


def run(home):
    return Services(Store(home), InstantThinker(), Random(1))


def start(services, seating, game="swipe"):
    mode = FreePlay(services, new_game(Match(load_game(game)), seating))
    mode.begin()
    return mode


def play(mode, turns):
    """Whoever is on turn makes a move that does not end the game."""
    game = mode.match.game
    for _turn in range(turns):
        move = next(move for move in mode.match.legal if not game.outcome(game.play(mode.match.state, move)))
        mode._follow(mode.referee.move(mode.referee.on_turn, move))
    return mode


def resign(mode, seat):
    mode._follow(mode.referee.resign(mode.referee.seating[seat]))
    return mode


@pytest.mark.parametrize(("aid", "is_rated"), [("none", True), ("hint", False), ("undo", False)])
def test_help_is_remembered_through_a_restart(tmp_path, aid, is_rated):
    services = run(tmp_path)
    you = services.store.household.playing
    mode = play(start(services, [you, Computer(2)]), 4)
    aids = {
        "hint": mode.ask_for_hint,
        "undo": partial(mode.ask, you, Request.UNDO),
    }
    aids.get(aid, lambda: None)()
    services.store.close()
    assert bool(resign(continue_game(run(tmp_path)), 0).rating_changes()) is is_rated


@pytest.mark.parametrize(("given", "is_rated"), [("", True), ('rated = true\nmoves = "a1a4 e5e2"', False)])
def test_a_game_from_the_command_line_is_rated_only_from_its_start(tmp_path, given, is_rated):
    mode = begun(run(tmp_path), read_record(f'game = "swipe"\nseats = ["human", "cpu1"]\n{given}'))
    assert bool(resign(play(mode, 2), 1).rating_changes()) is is_rated


def test_a_game_given_up_before_it_began_is_not_rated(tmp_path):
    services = run(tmp_path)
    assert resign(play(start(services, services.store.household.first_few(2)), 1), 1).rating_changes() == []


def test_an_even_match_follows_each_result_and_keeps_its_score(tmp_path):
    services = run(tmp_path)
    you = services.store.household.playing
    mode, strengths = start(services, [you, EVEN_MATCH]), []
    for wins in (True, True, True, False, False):
        strengths.append(max(seat.even for seat in mode.record().seats))
        resign(play(mode, 2), mode.referee.seating.index(you) ^ wins)
        assert Rematches(mode).level_to_offer() is None
        mode = Rematches(mode).rematch()
    assert strengths[:4] == sorted(strengths[:4]) and strengths[0] < strengths[4] < strengths[3]
    assert sorted(map(services.score.wins, mode.referee.seating)) == [2, 3]


def test_an_even_match_thinks_at_its_two_levels_in_proportion(tmp_path, monkeypatch):
    services, asked = run(tmp_path), []
    choose = services.thinker.choose
    monkeypatch.setattr(
        services.thinker, "choose", lambda match, level, seed, habit: asked.append(level) or choose(match, 1, 0)
    )
    mode = begun(services, read_record('game = "swipe"\nseats = "human cpu2"\neven = [0, 2.3]\nmoves = "a1a4"'))
    for mode.seed in range(200):
        mode.begin()
    assert set(asked) == {2, 3} and 45 <= asked.count(3) <= 75


@pytest.mark.parametrize("strength", [1.2, 2.5, 4])
def test_an_even_match_settles_within_twenty_games(strength):
    careers = [career(partial(by_the_odds, strength), "kairai", seed) for seed in range(15)]
    assert 0.4 < mean(score for scores in careers for score in scores[20:]) < 0.6


class Books:
    """What the month should come to, kept by hand as it is played."""

    def __init__(self):
        self.ratings, self.results, self.between_them = defaultdict(Rating), Counter(), Counter()
        self.graphs = defaultdict(list)

    def note(self, game, seating, loser, aided):
        ids = [player.number if isinstance(player, Person) else 0 for player in seating]
        for seat, person in enumerate(ids):
            self.results[person, "lost" if seat == loser else "won"] += 1
        self.between_them[ids[1 - loser]] += all(ids)
        before = [
            self.ratings[person, game] if person else Rating.fixed(anchor(game, player.strength))
            for person, player in zip(ids, seating, strict=True)
        ]
        for person, rating in zip(ids, rated(before, [1 + (seat == loser) for seat in (0, 1)]), strict=True):
            if person and not aided:
                self.ratings[person, game] = rating
                self.graphs[person, game].append(rating)


def test_a_month_of_two_people_with_a_restart_every_day(tmp_path):
    chance, books, first_day = Random(21), Books(), datetime(2026, 3, 1, 19).astimezone()
    for day in range(30):
        services, today = run(tmp_path), first_day + timedelta(day)
        store = services.store
        ann, ben = store.household.first_few(2)
        ann.name, ben.name = "Ann" if day < 12 else "Annie", "Ben"
        store.household.keep(ann, ben)
        if overnight := continue_game(services):
            books.note("void", resign(play(overnight, 1), 0).referee.seating, 0, aided=False)
        for seating in ([ann, EVEN_MATCH], [ben, Computer(chance.randint(1, 3))], chance.sample([ann, ben], 2)):
            game, loser, aided = chance.choice(["swipe", "kairai"]), int(chance.random() < 0.6), chance.random() < 0.2
            mode = play(start(services, seating, game), 2)
            if seating[1] is EVEN_MATCH:
                assert mode.referee.seating[1].even == strength_for(game, present_form(books.graphs[1, game]))
            if aided:
                mode.ask_for_hint()
            books.note(game, resign(mode, loser).referee.seating, loser, aided)
        if day % 7 == 0:
            play(start(services, [ben, ann], "void"), 2)
        for person in (ann, ben) if day not in (17, 18) else (ann,):
            store.puzzle_log_of(person).note_attempt(shipped_puzzles("swipe")[0], PuzzleMark.CLEAN, daily=today)
        store.close()
        if day == 20:
            (tmp_path / "ledger.sqlite").unlink()

    store = Store(tmp_path)
    for game in ("swipe", "kairai", "void"):
        for person in store.household.known:
            assert store.results.rating(person, game) == books.ratings[person.number, game] != Rating()
    for person, other, streaks in zip(store.household.known, (2, 1), ((30, 30), (11, 17)), strict=True):
        scores, log = store.results.scores(person), store.puzzle_log_of(person)
        assert scores.total == {result: books.results[person.number, result] for result in ("won", "lost")}
        assert scores.head_to_head == {
            store.household.known[other - 1]: {
                "won": books.between_them[person.number],
                "lost": books.between_them[other],
            }
        }
        assert (log.streak(today), log.best_streak) == streaks
    assert len(shelved(store)) == 95

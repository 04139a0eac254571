"""What the modes allow and keep, with no window."""

from random import Random

import pytest

from game.ai.thinker import Assessment, Ticket
from game.core.happenings import Request
from game.core.marks import Sign, squares_of
from game.core.people import Aids, Computer, Person, Warnings
from game.features.play.rematch import Rematches
from game.match import Match
from game.shell.services import Services
from game.storage.games import load_game
from game.storage.records import load_record
from game.storage.store import Store
from game.storage.writer import WRITER
from game.table.modes.free_play import FreePlay
from game.table.modes.mode import NoticeRaised, Remark, new_game
from tests.drivers.history import continue_game, give_medals, person
from tests.drivers.instant_thinker import InstantThinker

NEARLY_WON = "2s2s.2s2s/..2l../...../...../1s1s1l1s1s"


class Opinion(InstantThinker):
    """Rates the second seat's chances as told, and can be made to fail."""

    def __init__(self, share=0.5, weakened=False):
        self.share, self.weakened = share, weakened

    def assess(self, match):
        ticket = Ticket()
        ticket.deliver(Assessment(match.legal[0], (1 - self.share, self.share)))
        return ticket

    def choose(self, match, level, seed):
        ticket = Ticket()
        ticket.deliver(match.game.read_move("a5a2"), self.weakened)
        return ticket


def start(store, seating, game="swipe", position="", thinker=None, **options):
    rules = load_game(game, options)
    match = Match(rules, rules.read_position(position) if position else None)
    mode = FreePlay(Services(store, thinker or InstantThinker(), Random(1)), new_game(match, seating))
    mode.begin()
    return mode


def play(mode, text):
    mode.move(mode.referee.on_turn, mode.match.game.read_move(text))


@pytest.mark.parametrize(
    ("turns", "share", "agreed"), [(9, 0.1, False), (10, 0.1, True), (10, 0.52, True), (10, 0.53, False)]
)
def test_the_computer_takes_a_draw_from_turn_ten_unless_it_stands_better(turns, share, agreed):
    ann = Person(1)
    mode = start(Store(None), [ann, Computer(3)], "avoid", thinker=Opinion(share), size="7")
    while mode.match.turns < turns:
        mode.match.play(min(mode.match.legal))
    mode.ask(ann, Request.DRAW)
    mode.update(0)
    assert (mode.match.agreed_draw, mode.referee.question) == (agreed, None)
    assert (Remark("The computer wants to play on.") in mode.take_news()) != agreed


def test_a_draw_offered_on_the_computers_turn_is_answered_before_it_moves():
    ann = Person(1)
    mode = start(Store(None), [ann, Computer(1)], thinker=Opinion())
    play(mode, "e1e4")
    mode.ask(ann, Request.DRAW)
    mode.pass_time(1)
    assert mode.match.turns == 1
    mode.update(0)
    mode.pass_time(1)
    assert Remark("The computer wants to play on.") in mode.take_news()
    assert mode.match.move_texts() == ["e1e4", "a5a2"]


@pytest.mark.parametrize(("levels", "medal"), [((5, 2, 4), 2), ((3, 3, 3), 3), ((5, 0, 5), 0)])
def test_a_medal_is_for_the_weakest_rival_and_goes_to_the_winner_in_whichever_seat(tmp_path, levels, medal):
    store = Store(tmp_path)
    first, winner = store.household.first_few(2)
    store.household.keep(first, winner)
    rivals = [Computer(level) if level else first for level in levels]
    mode = start(store, [*rivals[:2], winner, rivals[2]], "tic-tac-void", players="4")
    for rank in "12":
        mode.match.play_texts(f"s@{file}{rank}n" for file in "aceg")
    mode.match.play_texts(["s@a3e", "s@c3e", "s@e3n", "s@g3w", "s@b3n", "s@d3n"])
    mode.begin()
    play(mode, "s@e4n")
    assert mode.referee.winners == [winner]
    store.close()
    store = Store(tmp_path)
    beaten = [store.progress_of(person(store, number)).beaten for number in (1, 2)]
    assert beaten == [{}, {"tic-tac-void": medal} if medal else {}]


def test_a_lower_medal_does_not_replace_a_higher():
    store = Store(None)
    for level in (4, 2):
        play(start(store, [store.household.playing, Computer(level)], position=NEARLY_WON), "c1c3")
    assert store.progress.beaten == {"swipe": 4}


@pytest.mark.parametrize("relaunched", [False, True])
def test_a_weakened_computer_is_announced_once_and_gives_no_medal(tmp_path, relaunched):
    store = Store(tmp_path)
    seating = [store.household.playing, Computer(5)]
    mode = start(store, seating, position=NEARLY_WON + " turn=2", thinker=Opinion(weakened=True))
    mode.pass_time(1)
    assert sum(isinstance(news, NoticeRaised) for news in mode.take_news()) == 1
    if relaunched:
        store.close()
        store = Store(tmp_path)
        mode = continue_game(Services(store, Opinion(), Random(1)))
        mode.begin()
    play(mode, "c1c3")
    assert (mode.referee.winners, store.progress.beaten) == ([store.household.playing], {})


def test_the_score_follows_the_player_through_a_rematch_and_counts_a_game_once():
    ann, ben = Person(1), Person(2)
    mode = start(Store(None), [ann, ben], position=NEARLY_WON)
    score = mode.services.score
    for _ in range(2):
        play(mode, "c1c3")
        assert (score.wins(ann), score.games_played) == (1, 1)
        mode.ask(ann, Request.UNDO)
        mode.vote(ben, True)
        assert (score.wins(ann), score.games_played) == (1, 1)
    mode = start(mode.services.store, [ann, ben], position=NEARLY_WON)
    score = mode.services.score
    play(mode, "c1c3")
    mode = Rematches(mode).rematch()
    mode.begin()
    play(mode, "c1c3")
    assert (mode.referee.seating, score.wins(ann), score.wins(ben)) == ([ben, ann], 1, 1)


def test_a_record_file_follows_the_game_and_a_failure_is_told_once(tmp_path):
    store, path = Store(None), tmp_path / "out" / "game.toml"
    path.parent.mkdir()
    mode = start(store, [Person(1), Person(2)])
    mode.record_to(path)
    play(mode, "a1a4")
    WRITER.wait()
    assert load_record(path).match.move_texts() == ["a1a4"]
    path.write_text("thesis")
    for text in ("e5e2", "b1b4"):
        play(mode, text)
        WRITER.wait()
        mode.update(0)
    assert [str(path) in news.text for news in mode.take_news() if isinstance(news, NoticeRaised)] == [True]
    assert path.read_text() == "thesis"


@pytest.mark.parametrize(
    ("level", "medals", "choice", "warned"),
    [
        (1, {}, Warnings.WHILE_NEW, True),
        (3, {"swipe": 2, "void": 5}, Warnings.WHILE_NEW, True),
        (1, {"swipe": 3}, Warnings.WHILE_NEW, False),
        (1, {}, Warnings.NEVER, False),
        (5, {"swipe": 5}, Warnings.ALWAYS, True),
    ],
)
def test_a_person_is_warned_until_they_beat_level_3_or_choose_otherwise(tmp_path, level, medals, choice, warned):
    store = Store(tmp_path)
    give_medals(store, medals)
    store.household.playing.aids = Aids(choice)
    store.household.keep(store.household.playing)
    store.close()
    store = Store(tmp_path)
    mode = start(store, [Computer(level), store.household.playing], position=NEARLY_WON + " turn=2")
    mode.pass_time(0)
    assert bool(squares_of(mode.marks, Sign.DANGER)) == warned

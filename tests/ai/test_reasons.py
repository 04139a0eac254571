"""Every reason is true, and is told in plain words."""

import re

import pytest

from game.ai.analysis import threats
from game.ai.reasons import catalog
from game.ai.reasons.endings import why_ended
from game.ai.reasons.threats import why_threat
from game.engines.catalog import GAMES
from game.words import LANGUAGES, set_language
from game.words.coaching import explain
from game.words.moves import tell_move
from game.words.voice import Voice
from game.words.why import NO_REASON
from scripts.benchmarks.reasons import LimitedThinker, coached, seeded_game
from tests.ai.positions import after, at_random
from tests.ai.reason_checks import check_bad_move, check_finish, check_line, check_threat

NAMES = ["momo", "Taro", "Hana", "Ken"]
NOTATION = re.compile(r"(?<![A-Za-z])[a-i][1-9]|[@{}]|None(?! of)")
OTHER_SET_UPS = [
    *("swipe diagonals=on", "kairai lord-diagonals=off", "zbg white=four-kings black=kingdom first=black"),
    *("void players=3 size=5", "avoid players=3 size=5", "tic-tac-void players=3 size=5"),
    *("four-in-a-row-void players=3 size=4", "void stock=1", "avoid stock=1"),
]


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    set_language("en")


def check_words(game, tell):
    for language in LANGUAGES:
        set_language(language)
        for reader in (None, *range(game.seats)):
            text = tell(Voice(game, NAMES, reader))
            assert text and not NOTATION.search(text), text
            assert text[-1] in (".!" if language == "en" else "。！"), text


def check_game(match, nodes, hints_every):
    game, thinker, coach = match.game, LimitedThinker(nodes), coached(match, LimitedThinker(nodes))
    reasons = list(coach.reasons.values())
    for turn, point in coach.turning_points.items():
        check_bad_move(match.until(turn), point.played, point.better, coach.reasons[turn])
    for turn in range(match.turns - 1, -1, -hints_every):
        position = match.until(turn)
        reasons.append(thinker.hint(position).result)
        check_line(position, reasons[-1])
        for threat in threats(position)[:2]:
            reasons.append(why_threat(position, threat))
            check_threat(position, threat, reasons[-1])
    for reader in (None, *range(game.seats)):
        reasons.append(why_ended(match, reader))
        check_finish(match, reasons[-1].detail)
    for reason in reasons:
        check_words(game, lambda voice, reason=reason: explain(reason, voice))


@pytest.mark.parametrize("game", GAMES)
def test_no_reason_is_false_at_the_end_of_a_game(game):
    match = seeded_game(game, 3)
    ending = after(game, " ".join(match.move_texts()[-4:]), match.game.write_position(match.states[-5]))
    check_game(ending if ending.outcome else match, 150, hints_every=1)


@pytest.mark.slow
@pytest.mark.parametrize("set_up", [*GAMES, *OTHER_SET_UPS])
def test_no_reason_is_false_in_whole_games(set_up):
    for seed in range(4 if set_up in GAMES else 2):
        check_game(seeded_game(set_up, seed), 300, hints_every=3)


@pytest.mark.parametrize("game", GAMES)
def test_every_move_of_a_game_is_told(game):
    match = at_random(game, 1, 40)
    for state, move in zip(match.states, match.moves, strict=False):
        check_words(match.game, lambda voice, state=state, move=move: tell_move(state, move, voice))


def voice_of(match, reader=0, flipped=False):
    return Voice(match.game, NAMES[: match.game.seats], reader, flipped)


def why_bad(match, played, better):
    return LimitedThinker(2000).why_bad(match, *map(match.game.read_move, (played, better))).result


def marked(match, reason):
    return {match.game.grid.name(square) for square in reason.squares}


@pytest.mark.parametrize(
    ("set_up", "moves", "reader", "flipped", "told"),
    [
        ("swipe", "a1a4", 0, False, "Your soldier slid up, until it met their soldier."),
        ("swipe", "a1a4", None, True, "momo's soldier slid down, until it met Taro's soldier."),
        ("kairai", "c1e3", 1, False, "Their lord slid up and to the right, as far as the edge."),
        ("void", "k@a5s", 1, False, "Their knight was placed at the top left, pointing down."),
        ("void", "k@a5s", 1, True, "Their knight was placed at the bottom right, pointing up."),
        ("zbg", "a2-b2", 0, False, "Your Command Wolf moved to the right and joined your Command Wolf."),
    ],
)
def test_a_move_is_told_as_the_reader_sees_it(set_up, moves, reader, flipped, told):
    match = after(set_up, moves)
    assert tell_move(match.states[0], match.moves[0], voice_of(match, reader, flipped)) == told


SPY_AS_BACKSTOP = "2s2p2l2g2i/...../...../1s..1i./.1g1l1p."


def test_a_piece_left_as_a_backstop_is_named_and_marked():
    match = after("kairai", start=SPY_AS_BACKSTOP)
    reason = why_bad(match, "a2c2", "c1c4")
    assert (
        explain(reason, voice_of(match))
        == "This leaves your spy as a backstop: their lord can stop against it, on the centre."
    )
    assert marked(match, reason) == {"c2", "c3"}
    assert list(map(match.game.write_move, reason.line)) == ["a2c2", "c5c3"]


def test_a_game_with_no_reasons_of_its_own_gets_the_general_ones(monkeypatch):
    monkeypatch.setattr(catalog, "_MODULES", {})
    match = after("kairai", start=SPY_AS_BACKSTOP)
    assert why_bad(match, "a2c2", "c1c4").kind == "allows-win"
    check_game(seeded_game("kairai", 3), 100, hints_every=2)


def test_with_no_reason_to_give_it_shows_the_line(monkeypatch):
    monkeypatch.setattr(catalog, "_MODULES", {})
    match = after("swipe")
    reason = why_bad(match, "a1a4", "b1b4")
    assert (reason.kind, reason.detail) == (NO_REASON, None) and len(reason.line) > 1


def test_a_hint_says_when_every_move_loses():
    match = after("four-in-a-row-void", "s@b1s s@a5n s@c1s s@e4n s@d1s")
    assert explain(LimitedThinker(2000).hint(match).result, voice_of(match, 1)).startswith("Every move loses")


def test_a_threat_is_told_and_a_hint_stops_it():
    match = after("swipe", start="2s2s2l.2s/1s..2s./...../..1s../1l1s..1s")
    reason = why_threat(match, *threats(match))
    assert "Their leader would stop on the centre, against your soldier." in explain(reason, voice_of(match))
    assert [(event.origin, event.target) for event in reason.drawn[0]] == [(22, 12)]
    assert LimitedThinker(300).hint(match).result.causes[0].kind == "stops-threat"


def test_void_shows_the_dead_end_that_lost():
    match = after("void", "s@c2s d@b5s d@c1n s@b3s k@c3w s@b2s s@a4s s@b1w s@a3s")
    reason = why_ended(match, 1)
    assert explain(reason, voice_of(match, 1)) == "Your next tile had nowhere to point from the marked square."
    assert marked(match, reason) == {"a1"}


def test_zbg_tells_each_side_whose_lives_ran_out():
    match = after("zbg", "b2-b3 b6-b5 c2-c4 b5-b4 b3-b4 d6-d5 c4xc6 c7-b6 c6:b6 e6-e5 c6:b7")
    told = [explain(why_ended(match, reader), voice_of(match, reader)) for reader in (0, 1, None)]
    assert told == [
        "Your Vanguard Musketeer took their core. That left your opponent only one life, and an army needs two.",
        "Their Vanguard Musketeer took your core. That left you only one life, and an army needs two.",
        "momo's Vanguard Musketeer took Taro's core. That left Taro only one life, and an army needs two.",
    ]


def test_endings_that_are_not_on_the_board():
    resigned, agreed = after("void players=3", "s@a1n"), after("swipe")
    resigned.resign(1)
    agreed.agree_draw()
    assert explain(why_ended(resigned, 0), voice_of(resigned)) == "Taro resigned."
    assert explain(why_ended(agreed, 0), voice_of(agreed)) == "The players agreed to a draw."

import random
import re
from datetime import datetime

import pytest

from game.core.people import Computer, Person
from game.core.referee import Referee
from game.core.result import Stakes
from game.core.terms import Terms
from game.engines.catalog import GAMES
from game.match import Match
from game.storage.errors import StorageError
from game.storage.games import has_custom_roster, load_game
from game.storage.record_file import save_record
from game.storage.records import Record, load_record, read_record, write_record
from game.storage.seats import Seat, players_of
from tests.drivers.history import random_match
from tests.drivers.samples import FIXTURES, moves_of, record

ROSTER = FIXTURES / "home/rosters/lancers.toml"


@pytest.mark.parametrize("game_id", GAMES)
def test_a_record_reads_back_with_its_redo_list(game_id):
    match, chance = Match(load_game(game_id)), random.Random(2)
    while not match.outcome:
        match.play(chance.choice(match.legal))
    match.undo()
    match.undo()
    written = Record(match, (Seat(0, 'A "name"', "lord"), Seat(5)), datetime(2026, 3, 4, 5, 6), seed=-3)
    read = read_record(write_record(written))
    assert (read.match.moves, read.match.undone, read.match.keys) == (match.moves, match.undone, match.keys)
    assert (read.seats, read.date, read.seed) == (written.seats, written.date, -3)


def test_only_the_game_is_required():
    read = read_record('game = "void"\noptions.players = 3')
    assert (read.match.turns, read.seats, read.date, read.seed) == (0, (Seat(),) * 3, None, None)


@pytest.mark.parametrize(
    "text",
    [
        '\ufeffgame = "kairai"\r\nmoves = "c1c4 b5a4"\r\n[options]\r\ncharges = 1\r\n',
        'GAME = " Kairai "\nMoves = """\n  C1C4\n\tB5A4\n"""\n[OPTIONS]\nCharges = " 1 "',
        'game = "kairai"\nmoves = ["c1c4", "b5a4"]\noptions = { charges = "1", lord_diagonals = "ON" }',
        'format = "1"\ngame = "kairai"\nmoves = "c1c4, b5a4"\noptions.charges = 1',
        '```toml\rgame =\xa0"kairai"\r\u3000moves = "c1c4 b5a4"\roptions.charges = 1\r```',
        'game = "ｋａｉｒａｉ"\nmoves = "ｃ１ｃ４\u3000ｂ５ａ４"\noptions.charges = 1',
    ],
)
def test_typed_text_reads_like_the_clean_file(text):
    clean = read_record('game = "kairai"\nmoves = "c1c4 b5a4"\noptions.charges = 1')
    assert write_record(read_record(text)) == write_record(clean)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('moves = "c1c4 b5b3"', "Turn 2: the move 'b5b3' is illegal. Another piece is in the way."),
        ('moves = "p@c4 a5a2 c1c3 a2a5"', "Turn 4: the move 'a2a5' is illegal. The game is over."),
        ('moves = "c1c4 xyz"', "Turn 2: 'xyz' is not a move. Moves look like c1c4"),
        ('moves = "c1c4"\nredo = "c4c1"', "redo: Turn 2"),
        ('move = "c1c4"', "no key 'move'"),
        ('moves = ""\nMOVES = ""', "'moves' is given twice"),
        ("moves = 3", "moves cannot be 3"),
        ('[options]\nmoves = "c1c4"', "'moves' belongs above [options]"),
        ("options.charges = 3", "charges cannot be '3'"),
        ("options.charges = true", "charges cannot be 'true'"),
        ('options.roster = "mine.toml"', "cannot name a file"),
        ("[roster]", "has no roster"),
        ('start = "..."', "start: the position has 1 ranks"),
        ('seats = ["human"]', "2 seats, and seats lists 1"),
        ('seats = ["human", "cpu6"]', "no seat 'cpu6'"),
        ("resigned = 3", "from 1 to 2"),
        ("resigned = 1\nagreed-draw = true", "ends twice"),
        ('date = "01/02/2026"', "date cannot be '01/02/2026'"),
        ("format = 4\nnovelty = 1", "format 4, from a newer version"),
        ("moves = c1c4", "line 2"),
    ],
)
def test_a_mistake_is_named(lines, message):
    with pytest.raises(StorageError, match=re.escape(message)):
        read_record(f'game = "kairai"\n{lines}')


def test_a_name_is_one_short_line():
    [first, _] = read_record(f'game = "swipe"\nnames = ["a\\u0000b\\n{"c" * 99}", ""]').seats
    assert first.name == "a b " + "c" * 36


def test_over_a_megabyte_is_refused_as_text_or_as_a_file(tmp_path):
    text = 'game = "swipe"\n# ' + "あ" * 340_000
    (tmp_path / "big.toml").write_text(text, "utf-8")
    with pytest.raises(StorageError, match="over 1 MB"):
        read_record(text)
    with pytest.raises(StorageError, match=r"big\.toml: It is over 1 MB"):
        load_record(tmp_path / "big.toml")


def test_a_file_that_is_missing_or_not_utf8_is_named(tmp_path):
    (tmp_path / "wide.toml").write_text('game = "swipe"', "utf-16")
    with pytest.raises(StorageError, match=r"wide\.toml: .*UTF-8"):
        load_record(tmp_path / "wide.toml")
    with pytest.raises(StorageError, match=r"gone\.toml: .*cannot be opened"):
        load_record(tmp_path / "gone.toml")


def test_saving_replaces_a_record_and_leaves_nothing_else(tmp_path):
    for moves in ("c1c4", "a1a4 e5e2"):
        save_record(tmp_path / "game.toml", record(moves))
    assert [moves_of(load_record(path)) for path in tmp_path.iterdir()] == ["a1a4 e5e2"]


def test_saving_leaves_a_newer_file_untouched(tmp_path):
    (tmp_path / "game.toml").write_text("format = 4")
    with pytest.raises(StorageError, match="newer version"):
        save_record(tmp_path / "game.toml", record())
    assert (tmp_path / "game.toml").read_text() == "format = 4"


@pytest.mark.parametrize(("name", "message"), [("missing/game.toml", "cannot be written"), (".", "ordinary file")])
def test_saving_to_an_unusable_path_says_so(tmp_path, name, message):
    with pytest.raises(StorageError, match=message):
        save_record(tmp_path / name, record())


def test_a_record_with_a_custom_roster_replays_without_the_file(tmp_path):
    path = tmp_path / "My Cards.TOML"
    path.write_bytes(b"\xef\xbb\xbf" + ROSTER.read_bytes())
    match = Match(load_game("ZBG", {" Roster": str(path)}))
    match.play_texts(["c2-a4"])
    path.unlink()
    assert moves_of(read_record(write_record(Record(match)))) == "c2-a4"


def test_the_shipped_roster_is_not_written_out():
    assert not has_custom_roster(load_game("zbg"))
    assert "roster" not in write_record(record(game="zbg"))


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"12121"', '"1212"', "squad kingdom, major b, row 1"),
        ('"12121"', '"12141"', "squad kingdom, major b, row 1: '4'"),
        ('"double-move"', '"triple-move"', "squad empire: skill"),
        ('pilot = "Fran"', 'pilote = "Fran"', "squad four-kings, major d has an unknown key 'pilote'"),
        ("format = 1", "format = 9", "format 9"),
    ],
)
def test_a_mistake_in_a_roster_is_placed(tmp_path, right, wrong, message):
    (tmp_path / "cards.toml").write_text(ROSTER.read_text("utf-8").replace(right, wrong), "utf-8")
    with pytest.raises(StorageError, match=rf"cards\.toml: .*{re.escape(message)}"):
        load_game("zbg", {"roster": str(tmp_path / "cards.toml")})


def test_a_copy_is_known_by_its_start_and_by_its_names_only_while_it_has_no_date():
    def fingerprints(*lines):
        return len({read_record(f'game = "swipe"\n{line}').fingerprint() for line in lines})

    names = 'names = ["Ann", "Ben"]', 'names = ["Ann", "Bea"]'
    assert (fingerprints(*names), fingerprints(*(f"date = 2026-01-01\n{each}" for each in names))) == (2, 1)
    assert fingerprints("", 'start = "2s2s2l2s2s/...../...../1s..../.1s1l1s1s"') == 2


def test_what_a_referee_holds_comes_back_from_its_record():
    ann = Person(1, colour="cream")
    referee = Referee(
        "id", random_match("swipe", 0, 2).copy(), [Computer(2, stands_in_for=ann, since=1), Person(2)], Terms(minutes=1)
    )
    referee.shared_since = {0: 2}
    referee.clocks.readings[0] = (44, 55)
    record = read_record(write_record(Record.of(referee, Stakes(), None, None)))
    again = record.referee(players_of(record.seats))
    assert (again.shared_since, again.clocks.readings[0], again.seating[0].since) == ({0: 2}, (44, 55), 1)
    assert [seat.colour for seat in record.seats] == ["cream", ""]
    referee.match.resign(0)
    assert not Record.of(referee, Stakes(), None, None).clock_readings


def test_strangers_are_numbered_from_1_around_those_who_have_numbers():
    seats = [Seat(), Seat(2, number=1), Seat(number=2), Seat()]
    assert [each.number for each in players_of(seats, {3: Person(3)})] == [1, 0, 2, 3]
    assert [each.number for each in players_of([Seat(), Seat(), Seat(number=2)], {1: Person(1)})] == [3, 1, 2]


def test_a_long_games_moves_are_written_in_lines_of_80_and_never_broken():
    text = write_record(Record(random_match("zbg", 1, 60)))
    lines = text.split('"""')[1].strip().splitlines()
    assert len(lines) > 1 and max(map(len, lines)) <= 80 and not any(line.endswith("-") for line in lines)

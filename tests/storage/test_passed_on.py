"""Files as chat, mail, word processors and Japanese input methods leave them."""

import re
import tomllib

import pytest

from game.cli import main
from game.engines.catalog import GAMES
from game.features.kiosk.files.config import load_config
from game.storage.errors import StorageError
from game.storage.games import load_roster
from game.storage.lenient import peek
from game.storage.paths import asset_folder
from game.storage.records import read_record, write_record
from game.storage.settings import Settings
from game.storage.store import Store
from game.storage.tables import parse
from game.storage.tidying import tidied
from game.words import set_language
from game.words.games import game_titles
from tests.drivers.samples import FIXTURES

CLEAN = """game = "kairai"
seats = ["human", "cpu3"]
moves = "c1c4 b5a4 a1a3"
practice = true

[options]
charges = 1
lord-diagonals = "off"
"""


def wide(text):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else "\u3000" if c == " " else c for c in text)


def outside_quotes(change):
    return lambda text: '"'.join(part if n % 2 else change(part) for n, part in enumerate(text.split('"')))


def curled(text):
    return re.sub(r'(?<=[\s\[])"+(?=[^\s,\]]|(?<=""")\n)', lambda run: "“" * len(run[0]), text).replace('"', "”")


def mailed(text):
    return "On Monday, Ann wrote:\n" + "".join(f"> {line}\n" for line in text.splitlines()) + "\nSent from my phone"


def fenced(text):
    return f'Look, it\'s "mine" (2 = 2)!\n```toml\n{text}```\nwhat do you think?'


JOURNEYS = {
    "wide": outside_quotes(wide),
    "no-break": outside_quotes(lambda text: text.replace(" ", "\xa0")),
    "curled": curled,
    "input method": lambda text: outside_quotes(lambda part: wide(part).translate(IME))(text).replace('"', "”"),
    "mailed": mailed,
    "mailed twice": lambda text: mailed(mailed(text)),
    "fenced": fenced,
    "fenced in a line": lambda text: f"Look ```{text.strip()}``` nice",
    "all": lambda text: mailed(fenced(curled(text))).replace("\n", "\r\n"),
}
IME = str.maketrans("，［］－．", "、「」ー。")


def reads_clean(text):
    return write_record(read_record(text)) == write_record(read_record(CLEAN))


@pytest.mark.parametrize("journey", JOURNEYS)
def test_a_record_survives(journey):
    assert reads_clean(JOURNEYS[journey](CLEAN))


@pytest.mark.parametrize("journey", JOURNEYS)
@pytest.mark.parametrize(
    "name", ["custom-roster", "home/settings", "home/rosters/lancers", "home/levels/lesson", "home/saves/game-1"]
)
def test_every_kind_of_file_survives(name, journey):
    text = re.sub("(?m)^#.*\n", "", (FIXTURES / f"{name}.toml").read_text("utf-8"))
    assert parse(JOURNEYS[journey](text)) == parse(text)


def test_tidying_changes_nothing_in_a_shipped_file():
    for path in asset_folder("levels").rglob("*.toml"):
        text = path.read_text("utf-8")
        assert tomllib.loads(tidied(text)) == tomllib.loads(text), path


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        (CLEAN, wide(CLEAN)),
        ('"kairai"', "‘kairai’"),
        ('"kairai"', '"kairai”\u200b # Ann’s'),
        ("c1c4 b5a4", "c1c4\nb5a4"),
        ("c1c4 b5a4 a1a3", "1. c1c4 b5a4\n2. a1a3"),
        ("c1c4 b5a4 a1a3", "1.c1-c4 1...b5-a4 2)a1-a3 2."),
        ("c1c4 b5a4 a1a3", "１．ｃ１ーｃ４、②ｂ５ａ４、３手目　ａ１ａ３。"),
        ('"c1c4 b5a4 a1a3"', '["1. c1c4", "b5a4; a1–a3"]'),
        ("c1c4 b5a4 ", "c1c4・b5a4 / "),
        ("kairai", "かいらい"),
        ("kairai", "Kairai. "),
        ('"off"', "false"),
        ('"off"', '"False"'),
        ('"off"', "OFF"),
        ("true", "True"),
        ("true", '"yes"'),
        ("= 1", "= 1.0"),
    ],
)
def test_another_spelling_reads_like_the_clean_one(clean, typed):
    assert reads_clean(CLEAN.replace(clean, typed))


def test_a_hyphen_still_tells_zbgs_moves_apart():
    assert read_record('game = "ZBG"\nmoves = "1. c2-c3"').match.move_texts() == ["c2-c3"]
    with pytest.raises(StorageError, match="'c2c3' is not a move"):
        read_record('game = "zbg"\nmoves = "c2c3"')


def test_a_game_may_be_given_by_any_of_its_titles():
    titles = {title.replace("\u200b", ""): game for game in GAMES for title in game_titles(game)}
    for title, game in (titles | {"空虚": "void", "ＴｉｃＴａｃ　Ｖｏｉｄ": "tic-tac-void"}).items():
        assert read_record(f'game = "{title}"').match.game.id == game


@pytest.mark.parametrize("name", ["Ａｎｎ　Ｂ", "O’Neil", "“Ace” Jo", "ルーク、２世", "> a = True", "a```b", "#1"])
@pytest.mark.parametrize("form", ['game = "swipe"\nnames = ["{}", ""]', 'ｇａｍｅ = “swipe”\nnames = [“{}”, ""]'])
def test_names_keep_their_characters(form, name):
    assert parse(form.format(name))["names"] == [name, ""]


def test_a_valid_file_is_read_as_it_stands():
    assert parse('say = """\n> Ａ\n```\n"""') == {"say": "> Ａ\n```\n"}


def test_a_long_text_is_read_if_it_is_valid_and_otherwise_refused_untidied():
    assert reads_clean(CLEAN + "\n" * 50_000)
    with pytest.raises(StorageError, match="too long to be tidied"):
        parse(fenced(CLEAN) + "\n" * 50_000)


def test_rosters_settings_and_kiosk_settings_may_be_full_width(tmp_path):
    path, roster = tmp_path / "file.toml", FIXTURES / "home/rosters/lancers.toml"
    lines = roster.read_text("utf-8").splitlines()
    path.write_text("\n".join(line if re.match("name|pilot", line) else wide(line) for line in lines), "utf-8")
    assert load_roster(path) == load_roster(roster)
    path.write_text(wide('mute = TRUE\nspeed = "Fast"\nmusic_volume = 3'), "utf-8")
    assert peek(path, Settings) == Settings(mute=True, speed="fast", music_volume=3)
    path.write_text("games = “Tic Tac Void、スワイプ, zbg void”\nbanner = “ようこそ！　Ａ”", "utf-8")
    assert load_config(path).games == ("tic-tac-void", "swipe", "zbg", "void")
    assert load_config(path).banner == "ようこそ！ Ａ"


MISTAKES = [
    ('game = "swipe"\n\ngame = "void"', 'line 3 (game = "void"): A second game begins'),
    (CLEAN + CLEAN, 'line 9 (game = "kairai"): A second game begins'),
    (CLEAN + 'game = "void"', 'line 9 (game = "void"): A second game begins'),
    ('```\ngame = "swipe"\n```\nor\n```\ngame = "void"\n```', 'line 6 (game = "void"): A second game begins'),
    ('game = "swipe"\nGame = "void"', 'line 2 (Game = "void"): A second game begins'),
    ('```\ngame = "swipe"\n```\n```\nc1c4\n```', "line 5 (c1c4): Moves belong in quotation marks"),
    (CLEAN.replace("= 1", "= 7"), "line 7 (charges = 7): The game cannot be set up"),
    ('moves = "c1c4"', 'line 1 (moves = "c1c4"): It does not say which game'),
    ("1. c1c4 b5a4", "line 1 (1. c1c4 b5a4): These moves do not say their game"),
    ('game = "swipe"\nc1c4 b5a4', "line 2 (c1c4 b5a4): Moves belong in quotation marks"),
    ('Hello\ngame = "swipe"', "line 1 (Hello): A line should look like"),
    ('game = "swipe\nmoves = "c1c4"', 'line 1 (game = "swipe): A quotation mark is missing'),
    ("Hi\n> game = “swipe\n> seed = 1", "line 2 (> game = “swipe): A quotation mark is missing"),
    ('game = "swipe"\nmoves = """\nc1c4', 'line 2 (moves = """): A quotation mark is missing'),
    ('game = "swipe"\nseats = ["human",\nseed = 1', 'line 2 (seats = ["human",): A bracket is not closed'),
    ('game = "swipe"\nseed = 1\nseed = 2', "line 3 (seed = 2): This is given twice"),
    ('game = "swipe" seed = 1', "Something follows the value"),
    ('game = "swipe"\nnames = ["C:\\Users", ""]', "A backslash in quotes must be doubled"),
    ('game = "swipe"\ndate = 2026-02-30', "line 2 (date = 2026-02-30): There is no such date"),
    ('game = "swipe"\n\nｓｅｅｄ = "x"', 'line 3 (ｓｅｅｄ = "x"): seed cannot be'),
    ('game = "chess"', "line 1 (game = \"chess\"): The game cannot be set up: there is no game 'chess'"),
]


@pytest.mark.parametrize(("text", "message"), MISTAKES)
def test_what_cannot_be_read_is_shown_with_its_cause_in_either_language(tmp_path, capsys, text, message):
    (tmp_path / "g").write_text(text, "utf-8")
    assert main(["check", str(tmp_path / "g")]) == 1
    assert message in capsys.readouterr().err
    main(["check", "--lang", "ja", str(tmp_path / "g")])
    assert not re.search("[a-z]{2,} [a-z]{2,} [a-z]{2,}", capsys.readouterr().err.partition("）")[2])


@pytest.mark.parametrize("command", ["check", "replay"])
def test_a_command_speaks_the_language_of_the_settings(data_folder, tmp_path, capsys, command):
    (data_folder / "settings.toml").write_text('language = "ja"')
    (tmp_path / "g").write_text("game = swipe")
    assert main([command, str(tmp_path / "g")]) == 1
    assert "1行目（game = swipe）" in capsys.readouterr().err


def test_a_good_files_line_stays_in_english(capsys):
    set_language("ja")
    assert main(["check", "--lang", "ja", str(FIXTURES / "typed.toml")]) == 0
    assert "The lord reached the centre." in capsys.readouterr().out


def test_people_from_here_take_the_seats_of_strangers_to_play_on():
    household = Store(None).household
    record = read_record('game = "swipe"\nseats = ["human", "human"]')
    assert household.seated(record.seats) == household.first_few(2)

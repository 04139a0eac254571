import io
import tomllib
from dataclasses import fields
from urllib.parse import quote

import pytest

from game.cli import _parse, main
from game.features.kiosk.command import config_from
from game.features.kiosk.files.config import KioskConfig, load_config
from game.storage.writer import WRITER

SAMPLE = """games = ["kairai", "void"]
idle-seconds = 45
language = "ja"
banner = "Table {14}: 100% <b>Fun</b>"
pin = "0468"
tally = "plays.csv"
"""


def checked(capsys, *flags):
    assert main(["kiosk", "--check", *flags]) == 0
    return tomllib.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE,
        "\ufeff" + SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("idle-seconds = 45", 'Idle_Seconds="45"').replace('"ja"', '" JA "'),
        SAMPLE.replace('["kairai", "void"]', '"Kairai,  VOID, kairai"').replace("0468", "０４６８"),
        SAMPLE.replace("Fun", "F\u200dun"),
        SAMPLE.replace("Table ", "  Table\\n\\t"),
    ],
)
def test_a_file_reads_alike_however_it_was_typed(tmp_path, text):
    (tmp_path / "kiosk.toml").write_bytes(text.encode())
    assert load_config(tmp_path / "kiosk.toml") == KioskConfig(
        ("kairai", "void"),
        idle_seconds=45,
        language="ja",
        banner="Table {14}: 100% <b>Fun</b>",
        pin="0468",
        tally=tmp_path / "plays.csv",
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('games = ["chess"]', "'chess'"),
        ("games = []", "games cannot be"),
        ("idle = 30", "idle-seconds"),
        ("idle-seconds = 0", "from 5 to 3600"),
        ("level = 2.5", "from 1 to 5"),
        ("volume = true", "from 0 to 100"),
        ('language = "fr"', "en, ja"),
        ('pin = "12"', "4 to 8 digits"),
        ("pin = 0468", "line 1"),
        (f'banner = "{"長" * 33}"', "at most 64"),
        ('tally = "settings.toml"', ".csv"),
        ('link = "example.com"', "https://"),
        ('link = "https://example.com/a b"', "no spaces"),
        (f'link = "https://example.com/{"長" * 93}ab"', "counts as three"),
        ("format = 2", "newer version"),
    ],
)
def test_a_mistake_stops_the_start_with_one_message(data_folder, capsys, line, cause):
    (data_folder / "kiosk.toml").write_text(line, "utf-8")
    assert main(["kiosk", "--check"]) == 1
    (message,) = capsys.readouterr().err.splitlines()
    assert "kiosk.toml" in message and cause in message


def test_a_named_file_must_exist(tmp_path, capsys):
    assert main(["kiosk", "--check", "--config", str(tmp_path / "gone.toml")]) == 1
    assert "gone.toml" in capsys.readouterr().err


def test_flags_win_over_the_file_and_the_pin_is_not_printed(data_folder, capsys):
    (data_folder / "kiosk.toml").write_text(SAMPLE, "utf-8")
    settings = checked(capsys, "--games", "ZBG,swipe", "--pin", "123456", "--lang", "en", "--mute")
    wanted = {"games": ["zbg", "swipe"], "pin": "******", "language": "en", "volume": 0, "idle-seconds": 45}
    assert settings | wanted == settings


def test_the_printed_settings_load_again_whatever_the_consoles_code_page(tmp_path, monkeypatch):
    with io.TextIOWrapper((tmp_path / "k.toml").open("wb"), "cp932", newline="\r\n") as redirected:
        monkeypatch.setattr("sys.stdout", redirected)
        assert main(["kiosk", "--check", "--banner", "ようこそ"]) == 0
    assert load_config(tmp_path / "k.toml").banner == "ようこそ"


@pytest.mark.parametrize("name", ["file/tally.csv", "file/deeper/tally.csv", f"{'long' * 70}.csv"])
@pytest.mark.parametrize("flags", [["--check"], []])
def test_a_tally_that_cannot_be_written_is_refused(tmp_path, capsys, monkeypatch, name, flags):
    monkeypatch.setattr("game.features.kiosk.supervisor.Supervisor.run", lambda self: 0)
    (tmp_path / "file").touch()
    assert main(["kiosk", *flags, "--tally", str(tmp_path / name)]) == 1
    assert ".csv: The file cannot be written" in capsys.readouterr().err


def test_checking_a_new_tally_leaves_nothing_behind(tmp_path, capsys):
    checked(capsys, "--tally", str(tmp_path / "new" / "tally.csv"))
    assert not list(tmp_path.iterdir())


def test_an_unwritable_data_folder_fails_the_check_but_only_warns_at_the_start(data_folder, capsys, monkeypatch):
    monkeypatch.setattr("game.features.kiosk.supervisor.Supervisor.run", lambda self: 0)
    (data_folder / "kiosk").touch()
    assert (main(["kiosk", "--check"]), main(["kiosk"])) == (1, 0)
    assert capsys.readouterr().err.count("tally.csv: The file cannot be written") == 2


def choose_in_the_menu(key, value, *flags):
    config_from(_parse(["kiosk", *flags]))[1].keep(key, value)
    WRITER.wait()


def test_of_the_menu_the_file_and_the_flags_the_last_change_wins(data_folder, capsys):
    (data_folder / "kiosk.toml").write_text("volume = 60")
    choose_in_the_menu("volume", 30)
    choose_in_the_menu("level", 3)
    choose_in_the_menu("games", ["zbg"], "--games", "void,zbg")

    def in_force(*flags):
        settings = checked(capsys, *flags)
        return settings["volume"], settings["level"], settings["games"]

    assert in_force("--games", "void,zbg") == (30, 3, ["zbg"])
    assert in_force("--mute", "--level", "1", "--games", "void") == (0, 1, ["void"])
    (data_folder / "kiosk.toml").write_text("volume = 80")
    assert in_force()[:2] == (80, 3)


@pytest.mark.parametrize("damage", ["[chosen", "[chosen]\nlevel = 9", '[chosen]\npin = ""', "chosen = 3"])
def test_damaged_choices_are_told_and_kept_aside(data_folder, capsys, damage):
    (data_folder / "kiosk").mkdir()
    (data_folder / "kiosk" / "menu.toml").write_text(damage)
    assert main(["kiosk", "--check"]) == 0
    assert "menu.toml" in capsys.readouterr().err
    choose_in_the_menu("level", 2)
    assert checked(capsys)["level"] == 2
    assert [path.read_text() for path in data_folder.glob("kiosk/menu-*")] == [damage]


@pytest.mark.parametrize("page", ["kiosk.md", "kiosk.ja.md"])
def test_the_manual_lists_every_setting_with_a_sample_that_loads(tmp_path, request, page):
    manual = (request.config.rootpath / "docs" / page).read_text("utf-8")
    assert [field.name for field in fields(KioskConfig) if f"| `{field.name.replace('_', '-')}`" not in manual] == []
    (tmp_path / "kiosk.toml").write_text(manual.split("```toml")[1].split("```")[0], "utf-8")
    assert load_config(tmp_path / "kiosk.toml") != KioskConfig()


@pytest.mark.parametrize(
    "page",
    [
        "サークル紹介/からくり人形のボードゲームを作っています/あそびかたと作りかた",
        "長" * 93 + "a",
    ],
)
@pytest.mark.parametrize("spelling", [str, quote])
def test_a_japanese_link_is_measured_alike_as_typed_and_as_a_browser_copies_it(tmp_path, page, spelling):
    link = f"https://example.com/{spelling(page)}"
    (tmp_path / "kiosk.toml").write_text(f'link = "{link}"', "utf-8")
    assert load_config(tmp_path / "kiosk.toml").link == link

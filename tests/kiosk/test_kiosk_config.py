import tomllib
from dataclasses import fields

import pytest

from game.cli import main
from game.storage.kiosk_config import KioskConfig, load_config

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


def test_the_manual_lists_every_setting_with_a_sample_that_loads(tmp_path, request):
    manual = (request.config.rootpath / "docs" / "kiosk.md").read_text("utf-8")
    assert [field.name for field in fields(KioskConfig) if f"| `{field.name.replace('_', '-')}`" not in manual] == []
    (tmp_path / "kiosk.toml").write_text(manual.split("```toml")[1].split("```")[0], "utf-8")
    assert load_config(tmp_path / "kiosk.toml") != KioskConfig()

"""The kiosk command's flags, the settings that they make together with the exhibitor's file, and what it prints."""

import io
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

import tomli_w

from game.features.kiosk.files.choices import MENU_KEYS, MenuChoices
from game.features.kiosk.files.config import KioskConfig, amended, config_and_keys
from game.features.kiosk.files.figures import figures_folder
from game.features.kiosk.files.report import read_report
from game.features.kiosk.files.tally import check_tally_path
from game.features.kiosk.report_text import as_json, as_text
from game.storage.errors import StorageError
from game.storage.files import check_writable, read_bytes, within
from game.storage.paths import data_folder

_FLAGS = {
    "games": ("GAME,GAME", "the games on show, in order (default: all)"),
    "idle-seconds": ("N", "without input before the countdown (default: 60)"),
    "countdown-seconds": ("N", "from there to attract mode (default: 10)"),
    "demo-seconds": ("N", "the longest that one demo game runs (default: 60)"),
    "visit-minutes": ("N", "a cap on one visit (default: 0, for none)"),
    "grace-seconds": ("N", "beyond the cap, to finish the game in play (default: 60)"),
    "level": ("N", "the computer's level that is offered first, from 1 to 5 (default: 1)"),
    "volume": ("PERCENT", "a cap on loudness (default: 100)"),
    "name": ("TEXT", "the exhibitor's name, to show in attract mode"),
    "picture": ("FILE", "a PNG, JPEG or SVG to show with it"),
    "show-picture": ("on|off", "whether attract mode shows the picture (default: on)"),
    "show-code": ("on|off", "whether attract mode shows the link's QR code (default: on)"),
    "banner": ("TEXT", "a line to show in attract mode"),
    "link": ("URL", "an address to show as a QR code"),
    "pin": ("DIGITS", "4 to 8 digits that open the exhibitor's menu"),
    "tally": ("FILE", "the CSV file of plays (default: kiosk/tally.csv in the data folder)"),
}


def kiosk_folder() -> Path:
    """The only place where the kiosk writes, unless its tally is sent elsewhere."""
    return data_folder() / "kiosk"


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "To close it or change settings, hold F10, or both shoulder buttons and Start, for five seconds."
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help="a TOML file of settings (default: kiosk.toml in the data folder)"
    )
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--check", action="store_true", help="print the settings in force, and open no window")
    instead.add_argument("--report", action="store_true", help="print the figures by day and game, and open no window")
    parser.add_argument("--json", action="store_true", help="the report as JSON")
    for key, (placeholder, meaning) in _FLAGS.items():
        parser.add_argument(f"--{key}", dest=key, metavar=placeholder, help=meaning)


def config_from(args: Namespace) -> tuple[KioskConfig, MenuChoices]:
    """Flags win over the file. The menu's choices are yet to be applied, since each start of the game reads them."""
    usual = data_folder() / "kiosk.toml"
    config, keys = config_and_keys(args.config or usual) if args.config or usual.is_file() else (KioskConfig(), set())
    flags = {key: vars(args)[key] for key in _FLAGS if vars(args)[key] is not None}
    config = amended(config, flags, Path())
    overriding = ({"language": args.lang} if args.lang else {}) | ({"volume": 0} if args.mute else {})
    config = amended(config, overriding, Path())
    given = {key: config.table()[key] for key in MENU_KEYS if key in {*keys, *flags, *overriding}}
    return config, MenuChoices(kiosk_folder() / "menu.toml", given)


def _usual_tally() -> Path:
    return kiosk_folder() / "tally.csv"


def _warn(message: object) -> None:
    print(f"kairai-arcade: {message}", file=sys.stderr)


def with_its_tally(config: KioskConfig, strict: bool) -> KioskConfig:
    """Refuses a tally that cannot be kept. Unless `strict`, a read-only data folder only earns a warning."""
    tally = config.tally or _usual_tally()
    if config.tally:
        check_tally_path(tally)
    try:
        for path in (tally, figures_folder(tally) / "day.toml"):
            with within(tally if path is tally else path.parent):
                check_writable(path)
    except StorageError as error:
        if strict or config.tally:
            raise
        _warn(error)
    return replace(config, tally=tally)


def _print_in_utf8(text: str) -> None:
    """Sent to a file on Windows it would be in the system's code page, which `--config` refuses."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    print(text.rstrip("\n"))


def print_settings(config: KioskConfig, choices: MenuChoices) -> None:
    table = choices.applied_to(with_its_tally(config, strict=True)).table() | {"pin": "*" * len(config.pin)}
    chosen = choices.in_force()
    if choices.trouble:
        _warn(choices.trouble)
    note = f"# Chosen in the kiosk's menu: {', '.join(chosen)}\n" if chosen else ""
    _print_in_utf8(note + tomli_w.dumps(table))


def print_report(config: KioskConfig, json: bool) -> int:
    """Whatever can be read is reported. The status is 1 if anything could not be."""
    tally = config.tally or _usual_tally()
    report = read_report(tally)
    if config.tally and not report.days:
        with within(tally):
            read_bytes(tally)  # A mistyped name is not a quiet fair.
    _print_in_utf8(as_json(report) if json else as_text(report))
    for problem in report.problems:
        _warn(problem)
    return int(bool(report.problems))

"""The kiosk command's flags, and the settings that they make together with the operator's file."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict, replace
from pathlib import Path

import tomli_w

from game.paths import data_folder
from game.storage.kiosk_config import KioskConfig, amended, load_config
from game.storage.tally import check_tally_path

_FLAGS = {
    "games": ("GAME,GAME", "the games on show, in order (default: all)"),
    "idle-seconds": ("N", "without input before the countdown (default: 60)"),
    "countdown-seconds": ("N", "from there to attract mode (default: 10)"),
    "demo-seconds": ("N", "the longest that one demo game runs (default: 60)"),
    "visit-minutes": ("N", "a cap on one visit (default: 0, for none)"),
    "level": ("N", "the computer's level, from 1 to 5 (default: 1)"),
    "volume": ("PERCENT", "a cap on loudness (default: 100)"),
    "banner": ("TEXT", "a line to show in attract mode"),
    "pin": ("DIGITS", "4 to 8 digits that leaving takes"),
    "tally": ("FILE", "the CSV file of plays (default: kiosk/tally.csv in the data folder)"),
}


def kiosk_folder() -> Path:
    """The only place where the kiosk writes, unless its tally is sent elsewhere."""
    return data_folder() / "kiosk"


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "To leave, hold F10, or both shoulder buttons and Start, for five seconds."
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help="a TOML file of settings (default: kiosk.toml in the data folder)"
    )
    parser.add_argument("--check", action="store_true", help="print the settings in force, and open no window")
    for key, (placeholder, meaning) in _FLAGS.items():
        parser.add_argument(f"--{key}", dest=key, metavar=placeholder, help=meaning)


def config_from(args: Namespace) -> KioskConfig:
    """Flags win over the file."""
    usual = data_folder() / "kiosk.toml"
    config = load_config(args.config or usual) if args.config or usual.is_file() else KioskConfig()
    config = amended(config, {key: vars(args)[key] for key in _FLAGS if vars(args)[key] is not None}, Path())
    if config.tally:
        check_tally_path(config.tally)
    return replace(
        config,
        language=args.lang or config.language,
        volume=0 if args.mute else config.volume,
        tally=config.tally or kiosk_folder() / "tally.csv",
    )


def describe(config: KioskConfig) -> str:
    table = {key.replace("_", "-"): value for key, value in asdict(config).items()}
    return tomli_w.dumps(table | {"pin": "*" * len(config.pin), "tally": str(config.tally)})

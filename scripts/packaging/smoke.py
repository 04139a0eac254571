"""Tries a download as its user would: unpacked or installed, in a folder with an awkward name."""

import os
import shutil
import subprocess
import sys
import time
import venv
from argparse import ArgumentParser
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

_KIOSK_SECONDS, _MOST_SECONDS = 20, 300
_LEAST_EXPORT_BYTES = 100_000


def unpacked(download: Path, folder: Path) -> tuple[Path, Path]:
    """The game, and the program that carries the commands."""
    if download.suffix == ".whl":
        venv.create(folder, with_pip=True)
        programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
        subprocess.run([programs / "python", "-m", "pip", "install", "--quiet", download], check=True)
        return programs / "kairai-arcade", programs / "kairai-arcade"
    shutil.unpack_archive(download, folder)
    programs = folder / "kairai-arcade"
    if sys.platform == "darwin":
        programs /= "Kairai Arcade.app/Contents/MacOS"
    game = programs / "kairai-arcade"
    return game, game.with_name("kairai-arcade-cli") if sys.platform == "win32" else game


def expect(wanted: str, *command: str | Path, given: str = "") -> str:
    done = subprocess.run(command, input=given.encode(), capture_output=True, timeout=_MOST_SECONDS)
    output = done.stdout.decode("utf-8")
    if done.returncode or wanted not in output:
        sys.exit(f"{command} ended with {done.returncode}, and should say {wanted!r}:\n{output}\n{done.stderr!r}")
    print("ok:", *map(ascii, map(str, command[1:])), flush=True)
    return output


def try_kiosk(game: Path, log: Path) -> None:
    """It must run its demos for a while, started once."""
    with subprocess.Popen([game, "kiosk", "--config", "kiosk.toml", "--size", "960x540"]) as kiosk:
        time.sleep(_KIOSK_SECONDS)
        has_ended, lines = kiosk.poll() is not None, log.read_text("utf-8").splitlines()
        kiosk.terminate()
    if has_ended or len(lines) != 1 or "ERROR" in log.with_name("game.log").read_text("utf-8"):
        sys.exit(f"The kiosk did not stay up: {lines!a}")
    print("ok: kiosk")


def try_workshop(commands: Path) -> None:
    """Each kind of export needs its own part of Pillow, and the sheets need the font and the Japanese."""
    card = 'name = "試作機"\nrange = [".111.", ".....", "..@..", ".....", "....."]\n'
    squad = '[empire]\nname = "自作"\nskill = "double-move"\n' + "".join(f"[empire.{each}]\n{card}" for each in "abcd")
    Path("部隊.toml").write_text(squad, "utf-8")
    expect("1 squad", commands, "check", "部隊.toml")
    expect("stock=2,1,0", commands, "lab", "void", "--set", "stock=2,1,0", "--games", "2")
    for arguments, beginning in (
        (("picture", "表.toml", "表.png"), b"\x89PNG"),
        (("picture", "表.toml", "表.gif"), b"GIF89a"),
        (("sheets", "zbg", "表.pdf", "--set", "roster=部隊.toml", "--lang", "ja"), b"%PDF"),
    ):
        expect("", commands, *arguments)
        made = Path(arguments[2]).read_bytes()
        if not made.startswith(beginning) or len(made) < _LEAST_EXPORT_BYTES:
            sys.exit(f"{arguments!a} wrote {len(made)} bytes, which begin {made[:8]!r}")


def try_out(game: Path, commands: Path, home: Path) -> None:
    expect("kairai-arcade", commands, "--version")
    expect('"turns": 7', commands, "solve", "swipe", "--set", "diagonals=on", "--json")
    expect("bestmove", commands, "engine", "zbg", given="ugi\nposition startpos\ngo nodes 2000\n")
    expect("", commands, "lab", "void", "--games", "4")
    expect("", game, "play", "kairai", "--seats=cpu4,cpu1", "--seed=1", "--instant", "--once", "--record=表.toml")
    expect(" wins", commands, "check", "表*.toml")
    try_workshop(commands)
    expect("", commands, "import", "表.toml")
    expect('"people"', commands, "stats", "--json")
    expect("", commands, "backup", "表.zip")
    expect("", commands, "restore", "表.zip")
    if not (home / "ledger.sqlite").is_file():
        sys.exit("No ledger was written.")
    Path("kiosk.toml").write_text(expect("ようこそ", commands, "kiosk", "--check", "--banner", "ようこそ"), "utf-8")
    try_kiosk(game, home / "kiosk" / "supervisor.log")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("downloads", nargs="+", type=Path, metavar="FILE")
    for download in [path.resolve() for path in parser.parse_args().downloads]:
        # On Windows, a process that is still ending holds its folder.
        with TemporaryDirectory(" 表", ignore_cleanup_errors=True) as folder, chdir(folder):
            os.environ["KAIRAI_ARCADE_HOME"] = str(home := Path(folder, "data"))
            try_out(*unpacked(download, Path(folder, "game")), home)


if __name__ == "__main__":
    main()

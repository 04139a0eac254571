"""Runs Windows Python under Wine, and sets both up on first use."""

import os
import shutil
import subprocess
import sys
from argparse import REMAINDER, ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

import platformdirs

ROOT = Path(__file__).parents[2]
HOME = Path(os.environ.get("KAIRAI_ARCADE_WINE") or platformdirs.user_cache_path("kairai-arcade") / "wine")
VERSION = "{}.{}".format(*sys.version_info)
"""The host's, whose mypyc writes the C for it."""
PYTHON = HOME / f"python{VERSION}"
_DEBIAN_PACKAGES = {
    "wine": ["wine", "wine64"],
    "Xvfb": ["xvfb"],
    "xdotool": ["xdotool"],
    "x86_64-w64-mingw32-gcc": ["gcc-mingw-w64-x86-64-win32"],
    "/usr/share/i18n/locales/ja_JP": ["locales"],
}
_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
"""pip reads markers for the host, so it would leave these out."""
_TOOLS = ("babel", "fonttools", "hypothesis", "matplotlib", "numpy", "pyinstaller", "pytest", "setuptools", "soundfile")
# Wine 8's C library lacks a function that numpy calls, and its debugger would wait for ever after a crash.
_OVERRIDES = "mscoree,mshtml=;winedbg.exe=d;ucrtbase=n,b"


def run(*command: str | Path, env: dict[str, str] | None = None) -> None:
    subprocess.run(command, check=True, env=env, stdin=DEVNULL)


def need(*names: str) -> None:
    """Programs or files. Only root on Debian has them installed unasked."""
    missing = [name for name in names if not (shutil.which(name) or Path(name).is_file())]
    if packages := [package for name in missing for package in _DEBIAN_PACKAGES[name]]:
        if os.geteuid() or not shutil.which("apt-get"):
            sys.exit(f"Install these first, by Debian's names: {' '.join(packages)}")
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)


def _requirements() -> list[str]:
    """The game's, and those of development that the tests and PyInstaller need."""
    tools = [line for line in (ROOT / "requirements-dev.txt").read_text().split() if line.startswith(_TOOLS)]
    return [*(ROOT / "requirements.txt").read_text().split(), *tools, *_WINDOWS_ONLY]


def install_python() -> None:
    packages, stamp, wanted = PYTHON / "Lib" / "site-packages", PYTHON / "requirements.txt", _requirements()
    if stamp.exists() and stamp.read_text().split() == wanted:
        return
    if not shutil.which("micromamba"):
        sys.exit("Install micromamba first. It fetches Windows Python from conda-forge.")
    shutil.rmtree(PYTHON, ignore_errors=True)
    run("micromamba", "create", "-qy", "--platform=win-64", "-c", "conda-forge", "-p", PYTHON, f"python={VERSION}")
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)  # Where pip lands, to be confused with Lib.
    for_windows = ("--platform=win_amd64", f"--python-version={VERSION}", "--only-binary=:all:")
    run(sys.executable, "-m", "pip", "install", "--quiet", *for_windows, "--target", packages, *wanted)
    stamp.write_text("\n".join(wanted))


def windows_path(path: Path) -> str:
    return "Z:" + str(path.resolve()).replace("/", "\\")


def _japanese_locale() -> dict[str, str]:
    """Code page 932, and a user folder that holds 表, whose second byte there is a backslash."""
    need("/usr/share/i18n/locales/ja_JP")
    if not (locale := HOME / "locales" / "ja_JP.UTF-8").exists():
        locale.parent.mkdir(exist_ok=True)
        run("localedef", "-i", "ja_JP", "-f", "UTF-8", locale)
    return {"LOCPATH": str(locale.parent), "LANG": locale.name, "LC_ALL": locale.name, "USER": "山田表"}


@contextmanager
def screen() -> Iterator[str]:
    """A virtual one, as a value for DISPLAY."""
    need("Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=PIPE, stderr=DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout and server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def windows(japanese: bool = False) -> Iterator[dict[str, str]]:
    """The environment for `wine`, on a screen of its own. Japanese Windows is also scaled to 150%."""
    need("wine")
    HOME.mkdir(parents=True, exist_ok=True)
    prefix = HOME / ("prefix-ja" if japanese else "prefix")
    env = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "LC_", "WAYLAND"))}
    env |= {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": _OVERRIDES, "LANG": "C.UTF-8"}
    env |= _japanese_locale() if japanese else {}
    with screen() as env["DISPLAY"]:
        try:
            if not (prefix / "ready").exists():
                run("wine", "wineboot", "-i", env=env)
                run("wine", "winecfg", "-v", "win10", env=env)
                scale = ("/v", "LogPixels", "/t", "REG_DWORD", "/d", "144" if japanese else "96", "/f")
                run("wine", "reg", "add", r"HKCU\Control Panel\Desktop", *scale, env=env)
                run("wineserver", "-w", env=env)
                (prefix / "ready").touch()
            # Started by a command of ours, Wine's services would keep its pipes open.
            run("wineserver", "-p", env=env)
            subprocess.run(["wine", "cmd", "/c", "exit"], env=env, stdout=DEVNULL, stderr=DEVNULL)
            yield env
        finally:
            subprocess.run(["wineserver", "-k"], env=env)


def python(arguments: Sequence[str], env: dict[str, str], program: str = "python.exe") -> int:
    env = env | {"WINEPATH": ";".join(map(windows_path, (PYTHON, PYTHON / "Library" / "bin")))}
    # Wine's Python cannot start on a file or a terminal of the host's, so it gets a pipe.
    command = ["wine", str(PYTHON / program), *arguments]
    with subprocess.Popen(command, 0, env=env, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT) as process:
        while process.stdout and (chunk := process.stdout.read(4096)):
            os.write(1, chunk)
    return process.returncode


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--japanese", action="store_true", help="as Japanese Windows at 150%%")
    parser.add_argument("arguments", nargs=REMAINDER, help="Python's, after --")
    args = parser.parse_args()
    install_python()
    with windows(args.japanese) as env:
        return python([each for each in args.arguments if each != "--"], env)


if __name__ == "__main__":
    sys.exit(main())

"""Compiles the engines and the search into `build/compiled/`, where `python main.py` finds them."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock

from game.tools.compiled import BUILDS, CHECKOUT, build_name

LOG = BUILDS.parent / "compile.log"
COPIED_FILES = ("setup.py", "pyproject.toml", "requirements.txt")


def _run(arguments: list[str], folder: Path, wanted: Callable[[], bool]) -> bool:
    with LOG.open("ab") as log:
        child = subprocess.Popen(
            [sys.executable, *arguments], cwd=folder, stdout=log, stderr=log, start_new_session=True
        )
    try:
        while wanted():
            with suppress(subprocess.TimeoutExpired):
                return child.wait(0.2) == 0
        return False
    finally:
        if child.poll() is None:
            if sys.platform == "win32":
                child.kill()
            else:
                os.killpg(child.pid, signal.SIGTERM)
            child.wait()


def compile_search(wanted: Callable[[], bool]) -> bool:
    BUILDS.mkdir(parents=True, exist_ok=True)
    with FileLock(BUILDS.parent / "compile.lock"), tempfile.TemporaryDirectory(dir=BUILDS.parent) as scratch:
        # Building a copy keeps an edit made meanwhile from ending up under the wrong name.
        copy = Path(scratch)
        shutil.copytree(CHECKOUT / "game", copy / "game", ignore=shutil.ignore_patterns("__pycache__"))
        for name in COPIED_FILES:
            shutil.copy(CHECKOUT / name, copy)
        target = BUILDS / build_name(copy)
        if target.is_dir():
            return True
        LOG.write_bytes(b"")
        if not find_spec("mypyc") or not find_spec("setuptools"):
            _run(["-m", "pip", "install", "-r", "requirements-build.txt"], CHECKOUT, wanted)
        built = _run(["setup.py", "build_ext", "--build-lib", "made"], copy, wanted)
        if not built or not any(copy.glob("made/game/native*")):
            return False
        for stale in BUILDS.iterdir():
            shutil.rmtree(stale, ignore_errors=True)
        (copy / "made").rename(target)
        return True


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=int, metavar="PID", help="work quietly, and only while this parent lives")
    parent = parser.parse_args().beside
    if parent is not None:
        return 0 if compile_search(lambda: os.getppid() == parent) else 1
    if not compile_search(lambda: True):
        sys.exit(f"Could not compile, so the search runs as plain Python. See {LOG}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())

"""Importing this makes a checkout use the compiled search, if `make compile` has built it from these very sources.

The build lies under `build/`, in a folder named by a hash of the sources, so it can never hide an edit.
"""

import hashlib
import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
BUILDS = CHECKOUT / "build" / "compiled"
SOURCES = ("setup.py", "game/match.py", "game/engines/**/*.py", "game/ai/**/*.py")


def build_name(root: Path) -> str:
    digest = hashlib.sha256(EXTENSION_SUFFIXES[0].encode())
    for path in sorted(path for pattern in SOURCES for path in root.glob(pattern) if path.is_file()):
        digest.update(path.relative_to(root).as_posix().encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()[:16]


class BuildFinder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        file = self.folder / (name.replace(".", "/") + EXTENSION_SUFFIXES[0])
        return spec_from_file_location(name, file) if name.startswith("game.") and file.is_file() else None


def _use_build() -> None:
    # Compiled and plain engines cannot be mixed, so it is too late once one has been imported.
    wanted = not os.environ.get("KAIRAI_ARCADE_PLAIN") and "game.engines" not in sys.modules
    if wanted and BUILDS.is_dir() and (folder := BUILDS / build_name(CHECKOUT)).is_dir():
        sys.meta_path.insert(0, BuildFinder(folder))


_use_build()

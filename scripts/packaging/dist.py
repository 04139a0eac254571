"""Builds a folder and an archive in dist/ that run with no Python installed."""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import pygame

from game import __version__
from game.shell.images import SPRITES

NAME = "kairai-arcade"
ROOT = Path(__file__).parents[2]
WORK, FOLDER = ROOT / "build" / "dist", ROOT / "dist" / NAME
BUNDLED = (
    "pygame-ce",
    "pymunk",
    "cffi",
    "platformdirs",
    "tomli-w",
    "budoux",
    "filelock",
    "tqdm",
    "segno",
    "openskill",
    "pyinstaller",
)
DESKTOP_ENTRY = f"""[Desktop Entry]
Type=Application
Name=Kairai Arcade
Name[ja]=かいらいアーケード
Comment=Seven board games from three Japanese hobbyists
Exec={NAME}
Icon={NAME}
Categories=Game;BoardGame;
Terminal=false
"""


def python(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, *arguments], check=True, cwd=WORK)


def copy_licences(into: Path) -> None:
    into.mkdir()
    for file in (ROOT / "LICENSE", ROOT / "CREDITS.md", SPRITES / "fonts" / "OFL.txt"):
        shutil.copy(file, into)
    library = Path(sysconfig.get_path("stdlib"))
    shutil.copy(
        next(f for f in (library / "LICENSE.txt", library.parent / "LICENSE.txt") if f.exists()), into / "Python.txt"
    )
    for package in BUNDLED:
        files = [
            f for f in metadata.files(package) or () if any(w in f.name.upper() for w in ("LICEN", "COPYING", "LGPL"))
        ]
        if not files:
            sys.exit(f"{package} carries no licence file")
        (into / package).mkdir()
        for licence in files:
            shutil.copy(str(licence.locate()), into / package)


def main() -> None:
    for folder in (WORK, FOLDER):
        shutil.rmtree(folder, ignore_errors=True)
    WORK.mkdir(parents=True)
    # The installed wheel has the compiled search and the assets in their places, so that is what gets frozen.
    python("-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation", "--target", "site", ROOT)
    shutil.copy(ROOT / "main.py", WORK / "site")
    icon = WORK / f"{NAME}.png"
    pygame.image.save(pygame.image.load_sized_svg(SPRITES / "stage" / "icon.svg", (256, 256)), icon)
    modules = [
        file.relative_to(WORK / "site")
        for file in (WORK / "site" / "game").rglob("*")
        if file.suffix in (".py", ".so", ".pyd")
    ]
    # PyInstaller cannot see what compiled modules import, so every module is named.
    hidden = sorted({".".join((*module.parent.parts, module.name.partition(".")[0])) for module in modules})
    data = [
        f"site/game/{folder}{os.pathsep}game/{folder}" for folder in ("sprites", "sounds", "levels", "words/locale")
    ]
    python(
        *("-m", "PyInstaller", "site/main.py", "--name", NAME, "--icon", icon, "--distpath", FOLDER.parent),
        *("--log-level=WARN", "--collect-data=budoux"),
        *(f"--hidden-import={module}" for module in hidden if not module.endswith("__init__")),
        *(f"--add-data={pair}" for pair in data),
        *(
            f"--exclude-module={module}"
            for module in ("numpy", "matplotlib", "PIL", "tkinter", "setuptools", "mypy", "pytest")
        ),
    )
    copy_licences(FOLDER / "licences")
    shutil.copy(icon, FOLDER)
    if sys.platform == "linux":
        (FOLDER / f"{NAME}.desktop").write_text(DESKTOP_ENTRY, "utf-8")
    archive = FOLDER.parent / f"{NAME}-{__version__}-{platform.system()}-{platform.machine()}".lower()
    print(shutil.make_archive(str(archive), "zip" if sys.platform == "win32" else "gztar", FOLDER.parent, NAME))


if __name__ == "__main__":
    main()

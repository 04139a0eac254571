"""Builds a folder and an archive in dist/ that run with no Python installed."""

import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from argparse import ArgumentParser
from importlib import metadata
from pathlib import Path

import pygame
from PyInstaller.utils.hooks import collect_data_files

from game import __version__

NAME = "kairai-arcade"
ROOT = Path(__file__).parents[2]
WORK, FOLDER = ROOT / "build" / "dist", ROOT / "dist" / sys.platform / NAME
SITE, ICON = WORK / "site", WORK / f"{NAME}.png"
EXECUTABLES = {NAME: False, f"{NAME}-cli": True} if sys.platform == "win32" else {NAME: True}
"""Whether each has a console. Only on Windows must a program choose."""
LEFT_OUT = ["numpy", "matplotlib", "PIL", "tkinter", "setuptools", "mypy", "pytest"]
_IMPORTED_WHEN_COMPILED = ("array", "librt.random", "librt.strings", "librt.vecs", "mypy_extensions")
_ALSO_BUNDLED = ("cffi", "pyinstaller")
_LICENCE = re.compile("LICEN|COPYING|LGPL", re.IGNORECASE)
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
    subprocess.run([sys.executable, *arguments], check=True, cwd=WORK, env=os.environ | {"PYTHONPATH": str(ROOT)})


def modules() -> list[str]:
    """PyInstaller cannot see what compiled modules import, so every module is named."""
    files = [file.relative_to(SITE) for file in (SITE / "game").rglob("*") if file.suffix in (".py", ".so", ".pyd")]
    names = {".".join((*file.parent.parts, file.name.partition(".")[0])) for file in files}
    return [*sorted(name for name in names if not name.endswith("__init__")), *_IMPORTED_WHEN_COMPILED]


def data_folders() -> list[tuple[str, str]]:
    ours = [f"game/{folder}" for folder in ("sprites", "sounds", "levels", "words/locale")]
    return [*((str(SITE / folder), folder) for folder in ours), *collect_data_files("budoux")]


def version_details(name: str) -> object:
    """What Windows shows under an executable's properties."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall("[0-9]+", __version__)), 0, 0, 0)[:4]
    texts = {
        "FileDescription": "Kairai Arcade",
        "ProductName": "Kairai Arcade",
        "FileVersion": __version__,
        "ProductVersion": __version__,
        "OriginalFilename": f"{name}.exe",
        "LegalCopyright": "See the licences folder",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])]
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts)


def pythons_licence(*folders: Path) -> Path:
    """Each maker of a Python has its own name and place for it."""
    found = (file for folder in folders for file in sorted(folder.iterdir()) if _LICENCE.match(file.name))
    return next(filter(Path.is_file, found), None) or sys.exit(f"Python's licence is not in {folders[0]} or above")


def copy_licences(into: Path) -> None:
    into.mkdir()
    for file in (ROOT / "LICENSE", ROOT / "CREDITS.md", ROOT / "sprites" / "fonts" / "OFL.txt"):
        shutil.copy(file, into)
    shutil.copy(pythons_licence(Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)), into / "Python.txt")
    for package in (*re.findall(r"^[\w-]+", (ROOT / "requirements.txt").read_text(), re.MULTILINE), *_ALSO_BUNDLED):
        if not (files := [file for file in metadata.files(package) or () if _LICENCE.search(file.name)]):
            sys.exit(f"{package} carries no licence file")
        (into / package).mkdir()
        for licence in files:
            shutil.copy(str(licence.locate()), into / package)


def check_compiled(site: Path) -> None:
    if not any(site.glob(f"game/native*{sysconfig.get_config_var('EXT_SUFFIX')}")):
        sys.exit("The search did not compile. Install a C compiler, or pass --plain to ship a far slower one.")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--plain", action="store_true", help="go on even if the search did not compile")
    parser.add_argument("--package", type=Path, metavar="FOLDER", help="freeze the package that is built there")
    args = parser.parse_args()
    for folder in (WORK, FOLDER):
        shutil.rmtree(folder, ignore_errors=True)
    WORK.mkdir(parents=True)
    # The installed wheel has the compiled search and the assets in their places, so that is what gets frozen.
    if args.package:
        shutil.copytree(args.package, SITE)
    else:
        python("-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation", "--target", SITE, ROOT)
    if not args.plain:
        check_compiled(SITE)
    shutil.copy(ROOT / "main.py", SITE)
    pygame.image.save(pygame.image.load_sized_svg(ROOT / "sprites" / "stage" / "icon.svg", (256, 256)), ICON)
    spec = Path(__file__).with_name(f"{NAME}.spec")
    python("-m", "PyInstaller", spec, "--distpath", FOLDER.parent, "--log-level=WARN")
    copy_licences(FOLDER / "licences")
    if sys.platform == "linux":
        shutil.copy(ICON, FOLDER)
        (FOLDER / f"{NAME}.desktop").write_text(DESKTOP_ENTRY, "utf-8")
    archive = ROOT / "dist" / f"{NAME}-{__version__}-{platform.system()}-{platform.machine()}".lower()
    print(shutil.make_archive(str(archive), "zip" if sys.platform == "win32" else "gztar", FOLDER.parent, NAME))


if __name__ == "__main__":
    main()

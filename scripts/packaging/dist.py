"""Builds a folder and an archive in dist/ that run with no Python installed."""

import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from argparse import ArgumentParser
from pathlib import Path

import pygame
from PyInstaller.utils.hooks import collect_data_files

from game import __version__

NAME = "kairai-arcade"
ROOT = Path(__file__).parents[2]
WORK, FOLDER = ROOT / "build" / "dist", ROOT / "dist" / sys.platform / NAME
SITE, ICON = WORK / "site", WORK / f"{NAME}.png"
LICENCES = WORK / "licences"
MACOS_APP = "Kairai Arcade.app"
EXECUTABLES = {"win32": {NAME: False, f"{NAME}-cli": True}, "darwin": {NAME: False}}.get(sys.platform, {NAME: True})
"""Whether each has a console. On macOS one with a console would get no place in the Dock; it can print without."""
LEFT_OUT = ["numpy", "matplotlib", "tkinter", "setuptools", "mypy", "pytest", "readline", "curses", "_uuid"]
PILLOWS_UNUSED_PARTS = [
    f"PIL.{part}" for part in ("_avif", "_imagingcms", "_imagingft", "_imagingmorph", "_imagingtk", "_webp", "ImageTk")
]
"""We write only PNG, GIF and PDF, and draw no text with it. These bring more than half of its size."""
_FILES_LEFT_OUT = (
    # Every Linux has these, and its graphics drivers may need newer ones than the machine that builds has.
    "libstdc++.so",
    "libgcc_s.so",
    "libz.so",
    # pygame's default font, which is never used.
    "freesansbold.ttf",
)
_IMPORTED_WHEN_COMPILED = ("array", "librt.random", "librt.strings", "librt.vecs", "mypy_extensions")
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


def is_bundled(file: str) -> bool:
    return not Path(file).name.startswith(_FILES_LEFT_OUT)


def _keep_only_the_app() -> None:
    """PyInstaller has made it beside the folder, with a copy of all that the folder holds."""
    shutil.rmtree(FOLDER)
    FOLDER.mkdir()
    (FOLDER.parent / MACOS_APP).rename(FOLDER / MACOS_APP)


def check_compiled(site: Path) -> None:
    if not any(site.glob(f"game/native*{sysconfig.get_config_var('EXT_SUFFIX')}")):
        sys.exit("The search did not compile. Install a C compiler, or pass --plain to ship a far slower one.")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--plain", action="store_true", help="go on even if the search did not compile")
    parser.add_argument("--package", type=Path, metavar="FOLDER", help="freeze the package that is built there")
    args = parser.parse_args()
    for folder in (WORK, FOLDER.parent):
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
    if sys.platform == "darwin":
        _keep_only_the_app()
    shutil.copytree(LICENCES, FOLDER / "licences")
    if sys.platform == "linux":
        shutil.copy(ICON, FOLDER)
        (FOLDER / f"{NAME}.desktop").write_text(DESKTOP_ENTRY, "utf-8")
    archive = ROOT / "dist" / f"{NAME}-{__version__}-{platform.system()}-{platform.machine()}".lower()
    print(shutil.make_archive(str(archive), "zip" if sys.platform == "win32" else "gztar", FOLDER.parent, NAME))


if __name__ == "__main__":
    main()

"""Gathers the licence of everything that PyInstaller has bundled, and stops the build at a library that has none."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).parents[2]
TEXTS = Path(__file__).with_name("licence_texts")
_LICENCE = re.compile("LICEN|COPYING|LGPL", re.IGNORECASE)
_LIBRARIES = {
    "asound": ["alsa"],
    "brotli(common|dec)": ["brotli"],
    "bz2": ["bzip2"],
    "crypto|ssl": ["openssl"],
    "expat": ["expat"],
    "ffi": ["libffi"],
    "flac": ["flac"],
    "fluidsynth": ["fluidsynth"],
    "freetype": ["freetype"],
    "harfbuzz": ["harfbuzz"],
    "jpeg": ["libjpeg"],
    "lzma": ["xz"],
    "mpg123": ["mpg123"],
    "ogg|vorbis(enc|file)?": ["ogg-vorbis"],
    "opus": ["opus"],
    "opusfile": ["opusfile"],
    "png16": ["libpng"],
    "portmidi": ["portmidi"],
    "python[0-9]*": [],  # Its licence comes from the Python that is bundled.
    "sdl2": ["sdl"],
    "sdl2_image": ["sdl-image"],
    "sdl2_mixer": ["sdl-mixer"],
    "sdl2_ttf": ["sdl-ttf", "freetype", "harfbuzz"],  # On Windows the last two are inside it.
    "sharpyuv|webp(demux)?": ["libwebp"],
    "sndfile": ["libsndfile"],
    "sqlite3": [],  # In the public domain.
    "tiff": ["libtiff"],
    "api|ucrtbase": ["windows-runtime"],
    "(msvcp|vcruntime)140(_1)?": ["visual-c-runtime"],
    "wavpack": ["wavpack"],
    "xmp": ["libxmp"],
    "z|zlib1?": ["zlib"],
}
"""The texts for each shared library, by its name without `lib` and its version."""
IN_PILLOWS_LICENCE = {
    "avif": "LIBAVIF",
    "lcms2": "LCMS2",
    "openjp2": "OPENJPEG",
    "webpmux": "LIBWEBP",
    "xau": "XAU",
    "xcb": "XCB",
    "zstd": "ZSTD",
}
"""The libraries that only Pillow brings, each with the heading of its text in Pillow's own licence file."""
_COMPILED_IN = ("python-incorporated", "zlib", "bzip2", "xz", "munk2d", "sdl-gfx", "sse2neon")
"""Code inside Python's, pymunk's and pygame's own modules, which no file's name gives away."""


def texts_for(library: str) -> list[str]:
    """By the file's name."""
    name = re.split("[-.]", library.lower().removeprefix("lib"))[0]
    if name in IN_PILLOWS_LICENCE:
        return []
    for pattern, texts in _LIBRARIES.items():
        if re.fullmatch(pattern, name):
            return texts
    sys.exit(f"{library} is bundled with no licence. Add its text to {TEXTS}, and its name to {Path(__file__).name}.")


def pythons_licence(*folders: Path) -> Path:
    """Each maker of a Python has its own name and place for it."""
    found = (file for folder in folders for file in sorted(folder.iterdir()) if _LICENCE.match(file.name))
    return next(filter(Path.is_file, found), None) or sys.exit(f"Python's licence is not in {folders[0]} or above")


def packages_of(modules: Iterable[str]) -> set[str]:
    """The installed packages that they come from. A module is given by its dotted name or its file's path."""
    tops = {re.split(r"[./\\]", module)[0] for module in modules} - {"game", *sys.stdlib_module_names}
    providers = metadata.packages_distributions()
    return {package for top in tops for package in providers.get(top, [])}


def _copy_packages_licence(package: str, into: Path) -> None:
    files = [file for file in metadata.files(package) or () if _LICENCE.search(file.name)]
    if not files:
        sys.exit(f"{package} carries no licence file")
    into.mkdir()
    for licence in files:
        shutil.copy(str(licence.locate()), into)


def gather(into: Path, modules: Iterable[str], libraries: Iterable[str]) -> None:
    into.mkdir()
    for file in (ROOT / "LICENSE", ROOT / "CREDITS.md", ROOT / "sprites" / "fonts" / "OFL.txt"):
        shutil.copy(file, into)
    shutil.copy(pythons_licence(Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)), into / "Python.txt")
    for package in packages_of(modules) | {"pyinstaller"}:
        _copy_packages_licence(package, into / package)
    (into / "libraries").mkdir()
    shutil.copy(TEXTS / "README.md", into / "libraries")
    for text in {*_COMPILED_IN, *(text for library in libraries for text in texts_for(Path(library).name))}:
        shutil.copy(TEXTS / f"{text}.txt", into / "libraries")

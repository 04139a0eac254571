"""Builds the Windows zip on Linux, with MinGW and Wine, and tries it under Japanese Windows at 150%."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir
from functools import partial
from pathlib import Path
from runpy import run_path

from setuptools import Extension

from game import __version__
from game.tools.compiled import build_name
from scripts.packaging import wine
from scripts.packaging.wine import ROOT, windows_path

COMPILER = "x86_64-w64-mingw32-gcc"
_FLAGS = ("-shared", "-s", "-w", "-fwrapv", "-DMS_WIN64", "-DNDEBUG", "-static-libgcc")
_TAG = wine.VERSION.replace(".", "")
WORK = ROOT / "build" / "windows"


def _compile(into: Path, extension: Extension) -> None:
    module = into / f"{extension.name.replace('.', '/')}.cp{_TAG}-win_amd64.pyd"
    module.parent.mkdir(parents=True, exist_ok=True)
    folders = [f"-I{folder}" for folder in (wine.PYTHON / "include", *extension.include_dirs)]
    flags = (*_FLAGS, *extension.extra_compile_args)
    wine.run(COMPILER, *flags, *folders, *extension.sources, wine.PYTHON / f"python{_TAG}.dll", "-o", module)


def compiled_search() -> Path:
    """The host's mypyc writes the C, as it would for a wheel. It is kept until the sources change."""
    kept, draft = WORK / build_name(ROOT), WORK / "draft"
    if not kept.is_dir():
        wine.need(COMPILER)
        shutil.rmtree(WORK, ignore_errors=True)
        with chdir(ROOT), ThreadPoolExecutor(2) as pool:
            extensions = run_path("setup.py")["compiled_modules"]()
            list(pool.map(partial(_compile, draft), extensions))
        draft.rename(kept)
    return kept


def main() -> int:
    wine.install_python()
    search, package = compiled_search(), WORK / "package"
    subprocess.run([sys.executable, "setup.py", "-q", "build_py", "--build-lib", package], cwd=ROOT, check=True)
    shutil.copytree(search, package, dirs_exist_ok=True)
    with wine.windows() as env:
        if status := wine.python(["-m", "scripts.packaging.dist", "--package", windows_path(package)], env):
            return status
    archive = ROOT / "dist" / f"kairai-arcade-{__version__}-windows-amd64.zip"
    with wine.windows(japanese=True) as env:
        return wine.python(["-m", "scripts.packaging.smoke", windows_path(archive)], env)


if __name__ == "__main__":
    sys.exit(main())

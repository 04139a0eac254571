"""Compiles the engines and the search with mypyc where there is a C compiler, and packs the assets into `game/`."""

import shutil
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

ASSET_FOLDERS = ("sprites", "sounds", "levels")
# Only where search spends its time. The rest stays plain Python, whose classes can be pickled, copied and subclassed.
# A new engine is compiled without being named here, as it must be: a plain class cannot extend a compiled one.
PLAIN_ENGINE_PARTS = ("catalog", "diagram", "events", "notation", "options", "reasons", "refusals", "roster")
SEARCH = ("alpha_beta", "combined_search", "estimator", "monte_carlo", "prover", "selective", "solver")
SEARCH_PARTS = ("budget", "memory", "scores", "stalling", "transpositions", "guides/[a-z]*", "tactics/[a-z]*")
# mypyc's error paths make even a one-line function too long for GCC to inline. Clang ignores these, and MSVC gets none.
INLINING = ("--param=max-inline-insns-auto=80", "--param=inline-unit-growth=100")


def compiled_modules() -> list[Extension]:
    from mypyc.build import mypycify

    engines = [path for path in Path("game/engines").rglob("[a-z]*.py") if path.stem not in PLAIN_ENGINE_PARTS]
    search = [path for name in SEARCH + SEARCH_PARTS for path in Path("game/ai").glob(f"{name}.py")]
    sources = sorted(path.as_posix() for path in engines + search)
    modules = mypycify(["--config-file=", *sources], opt_level="2", debug_level="0", group_name="game.native")
    for module in modules:
        if "-O2" in module.extra_compile_args:
            module.extra_compile_args = [*module.extra_compile_args, *INLINING]
    return modules


class BuildAllOrNone(build_ext):
    """The extensions are optional, but only together: each needs the one that holds the code."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.warn(f"cannot compile, so the search will run as plain Python: {error}")


class BuildWithAssets(build_py):
    def run(self) -> None:
        package = Path(self.build_lib, "game")
        shutil.rmtree(package, ignore_errors=True)
        super().run()
        for folder in ASSET_FOLDERS:
            shutil.copytree(folder, package / folder)


if __name__ == "__main__":
    # An editable install would put compiled files beside the sources, where they would hide every later edit.
    compiles = {"bdist_wheel", "build", "build_ext", "install"} & set(sys.argv)
    commands = {"build_ext": BuildAllOrNone, "build_py": BuildWithAssets}
    setup(ext_modules=compiled_modules() if compiles else [], cmdclass=commands)

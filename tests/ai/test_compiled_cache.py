"""A compiled build is used only for the sources that it was made from."""

import os
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from game.tools.compiled import build_name

CHECKOUT = Path(__file__).parents[2]


def where_the_search_is(root: Path, **environment: str) -> str:
    code = "import game.tools.compiled, importlib.util; print(importlib.util.find_spec('game.ai.prover').origin)"
    environment = {**os.environ, "KAIRAI_ARCADE_PLAIN": "", **environment}
    return subprocess.check_output([sys.executable, "-c", code], cwd=root, env=environment, text=True).strip()


def test_an_edit_is_never_hidden(tmp_path: Path) -> None:
    shutil.copytree(CHECKOUT / "game", tmp_path / "game", ignore=shutil.ignore_patterns("__pycache__"))
    built = tmp_path / "build/compiled" / build_name(tmp_path) / f"game/ai/prover{EXTENSION_SUFFIXES[0]}"
    built.parent.mkdir(parents=True)
    built.touch()
    assert where_the_search_is(tmp_path) == str(built)
    assert where_the_search_is(tmp_path, KAIRAI_ARCADE_PLAIN="1").endswith("prover.py")
    with (tmp_path / "game/engines/zbg/legal.py").open("a") as source:
        source.write("\n")
    assert where_the_search_is(tmp_path).endswith("prover.py")

"""Where the product's own files and the user's data live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parents[1]


def asset_folder(name: str) -> Path:
    """`sprites`, `sounds` or `levels`: inside the package once installed, beside it in a checkout."""
    return _PACKAGE / name if (_PACKAGE / name).is_dir() else _PACKAGE.parent / name


def data_folder() -> Path:
    return Path(os.environ.get("KAIRAI_ARCADE_HOME") or platformdirs.user_data_path("kairai-arcade", appauthor=False))

import sys

import game.tools.compiled  # noqa: F401  (before the engines are imported)
from game.cli import main

if __name__ == "__main__":
    sys.exit(main())

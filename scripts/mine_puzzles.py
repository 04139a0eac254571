"""The released name of `scripts.assets.mine_puzzles`."""

import runpy

if __name__ == "__main__":
    runpy.run_module("scripts.assets.mine_puzzles", run_name="__main__", alter_sys=True)

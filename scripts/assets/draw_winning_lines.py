"""Draws the balance page's diagrams: a proved win from each start that has one, against a stubborn defence."""

import game.tools.compiled  # noqa: F401  (before the engines are imported)

# isort: split

import math
import os
from pathlib import Path
from random import Random
from typing import Any

import pygame

from game.ai.budget import Budget, Meter
from game.ai.combined_search import CombinedSearch
from game.boards.catalog import draw_picture, view_of
from game.match import Match
from game.shell import layout, theme
from game.shell.window import Window
from game.storage.solved import recall
from scripts.benchmarks.contest import game_named

IMAGES = Path(__file__).parents[2] / "docs" / "images"
WINNERS = {"swipe diagonals=on": 0, "kairai": 0, "void": 1, "avoid": 1, "tic-tac-void": 0}
NODES, SHARE_FOR_LENGTH = 50_000_000, 0.03
BOARD, CAPTION, ACROSS = 240, 150, 6
"""A board's side in pixels; a caption's height on the stage; boards to a row."""


def proved_move(match: Match[Any], winner: int) -> int:
    if known := recall(match):
        proved, move = known.winner, known.move
    else:
        search = CombinedSearch(match, Meter(Budget(nodes=NODES)), Random(0))
        search.find_winner(0.01)
        search.find_quickest(search.meter.used() + SHARE_FOR_LENGTH, [winner])
        proved, move = search.solver.winner, search.solver.move
    if proved != winner:
        raise SystemExit(f"{match.game.id}: no win is proved after {' '.join(match.move_texts())}")
    return move


def picture_of(window: Window, match: Match[Any]) -> pygame.Surface:
    canvas = window.canvas
    caption, board = layout.cut_bottom(canvas.stage.safe, CAPTION, 0)
    with canvas.frame():
        canvas.box(canvas.stage.safe.inflate(CAPTION, CAPTION), theme.PAPER)
        draw_picture(canvas, view_of(match, layout.fit(board)))
        canvas.text(f"{match.turns}. {match.move_texts()[-1]}", caption.center, 0.6 * CAPTION, theme.INK)
    return canvas.surface.copy()


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    window = Window((BOARD, BOARD), fullscreen=False)
    for set_up, winner in WINNERS.items():
        match, pictures = Match(game_named(set_up)), []
        while not match.outcome:
            match.play(proved_move(match, winner))
            pictures.append(picture_of(window, match))
        across = math.ceil(len(pictures) / math.ceil(len(pictures) / ACROSS))
        sheet = pygame.Surface((across * BOARD, math.ceil(len(pictures) / across) * BOARD))
        sheet.fill(theme.PAPER)
        sheet.blits([(each, (place % across * BOARD, place // across * BOARD)) for place, each in enumerate(pictures)])
        pygame.image.save(sheet, IMAGES / f"win-{match.game.id}.png")
        print(f"{set_up}: {' '.join(match.move_texts())}", flush=True)


if __name__ == "__main__":
    main()

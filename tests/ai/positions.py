"""Matches for the search tests to begin from."""

import tomllib
from functools import cache
from pathlib import Path
from random import Random

from game.ai.budget import Budget, Meter
from game.ai.guides.catalog import guide_for
from game.match import Match
from scripts.benchmarks.contest import game_named

game_of = cache(game_named)
_FILES = sorted(Path(__file__).parents[1].glob("games/*.toml"))
PLANTED = {path.stem: tomllib.loads(path.read_text("utf-8")) for path in _FILES}


def after(set_up, moves="", start=None):
    game = game_of(set_up)
    match = Match(game, game.read_position(start) if start else None)
    match.play_texts(moves.split())
    return match


def at_random(set_up, seed, turns=300):
    """So many random turns, or a whole game if that is shorter."""
    dice, match = Random(seed), after(set_up)
    while not match.outcome and match.turns < turns:
        match.play(dice.choice(match.legal))
    return match


def guide_to(match):
    return guide_for(match.game, match.state, Meter(Budget()))

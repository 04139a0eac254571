"""Matches between computer players, for the benchmarks and for finding fair starts."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice, repeat
from random import Random
from typing import Any

from game.ai.analysis import assess
from game.ai.budget import Budget, Meter
from game.ai.levels import budget_of, choose_move
from game.ai.scores import shares_of
from game.engines.catalog import AnyGame
from game.match import Match
from game.storage.games import load_game
from game.storage.presets import opening_match

Player = Callable[[Match[Any], int], int]
"""Chooses a move, given a seed."""
OPENING_NODES = 20_000
MOST_LOPSIDED_OPENING = 0.65
MOST_OPENINGS_TRIED = 2000
Z_95 = 1.96


def game_named(set_up: str) -> AnyGame:
    """From a text such as `swipe diagonals=on`."""
    name, *options = set_up.split()
    return load_game(name, dict(option.split("=") for option in options))


def match_named(start: str) -> Match[Any]:
    """From a set-up and any opening moves, such as `void size=6 s@b1n`."""
    name, *words = start.split()
    options = [word for word in words if "=" in word]
    moves = [word for word in words if "=" not in word]
    return opening_match(game_named(" ".join([name, *options])), moves)


def level_player(level: int) -> Player:
    """Level 5 gets its time on the processor, however busy the machine is."""
    return lambda match, seed: choose_move(match, level, seed, Meter(budget_of(level, match), clock=time.process_time))


def node_player(nodes: int) -> Player:
    return lambda match, seed: choose_move(match, 5, seed, Meter(Budget(nodes=nodes)))


def fair_openings(start: Match[Any], seed: int) -> Iterator[Match[Any]]:
    """Different positions, a few random turns in, where search finds no win and no clear lead."""
    game, dice, seen = start.game, Random(seed), set()
    for _ in range(MOST_OPENINGS_TRIED):
        match = start.copy()
        for _ in range(dice.randint(2, 4) if game.can_stall else game.seats):
            if match.legal:
                match.play(dice.choice(match.legal))
        if match.keys[-1] not in seen:
            seen.add(match.keys[-1])
            shares = assess(match, Meter(Budget(nodes=OPENING_NODES))).shares
            if not match.outcome and max(shares) <= MOST_LOPSIDED_OPENING:
                yield match
    raise ValueError(f"{game.id} has too few fair openings under these options")


def play_out(opening: Match[Any], players: list[Player], seed: int) -> list[float]:
    """Each seat's share of the game."""
    match = opening.copy()
    while not match.outcome:
        match.play(players[match.seat](match, seed))
    return shares_of(match.outcome, match.game.seats)


@dataclass
class Score:
    points: list[float] = field(default_factory=list)

    @property
    def mean(self) -> float:
        return sum(self.points) / len(self.points)

    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%. It takes no credit for draws, so it errs on the wide side."""
        games, square = len(self.points), Z_95**2
        middle = (self.mean + square / (2 * games)) / (1 + square / games)
        half = Z_95 * math.sqrt(self.mean * (1 - self.mean) / games + square / (4 * games**2)) / (1 + square / games)
        return max(0.0, middle - half), min(1.0, middle + half)

    def __str__(self) -> str:
        (low, high), wins, losses = self.interval(), self.points.count(1), self.points.count(0)
        draws = len(self.points) - wins - losses
        return f"{self.mean:.0%} ({100 * low:.0f}-{100 * high:.0f}) +{wins} ={draws} -{losses}"


def rounds(start: Match[Any], player: Player, rival: Player, seed: int) -> Iterator[list[float]]:
    """For each opening, the points of `player` as it takes each seat in turn, with `rival` in all the others.

    With three or four seats the opening is always the start itself, and only the seeds differ.
    """
    game, seats = start.game, range(start.game.seats)
    for number, opening in enumerate(fair_openings(start, seed) if game.seats == 2 else repeat(start)):
        points = []
        for own in seats:
            players = [player if seat == own else rival for seat in seats]
            points.append(play_out(opening, players, seed + number * game.seats + own)[own])
        yield points


def contest(start: Match[Any], player: Player, rival: Player, games: int, seed: int = 0) -> Score:
    played = islice(rounds(start, player, rival, seed), math.ceil(games / start.game.seats))
    return Score([points for points_by_seat in played for points in points_by_seat])

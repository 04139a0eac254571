"""Players of fixed strength begin unrated and play even matches. Their score should settle between 40% and 60%."""

from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

import game.tools.compiled  # noqa: F401  (before the engines are imported)
from game.core.rating import Rating, expected_score, present_form, rated
from game.engines.catalog import GAMES
from game.match import Match
from game.storage.anchors import anchor, strength_for
from game.storage.presets import fair_match
from scripts.assets.calibrate_levels import move_at, score_of
from scripts.benchmarks.contest import Player, Score, level_player, node_player
from scripts.benchmarks.novice import novice_move

BLOCKS = (range(10), range(10, 20), range(20, 30))
Meeting = Callable[[str, float, Random], float]
"""Plays one game against the computer at that strength, and gives the player's score."""


def slipping(match: Match[Any], seed: int) -> int:
    dice = Random(f"{seed} {match.turns}")
    return novice_move(match, dice) if dice.random() < 0.25 else level_player(3)(match, seed)


PLAYERS: dict[str, Player] = {
    "level 3, but every fourth move at random": slipping,
    "level 2": level_player(2),
    "the full search at 300 nodes": node_player(300),
    "level 3": level_player(3),
}


def on_the_board(player: Player, game_id: str, strength: float, dice: Random) -> float:
    match, seat, seed = fair_match(game_id, dice), dice.randrange(2), dice.getrandbits(31)
    while not match.outcome:
        match.play(player(match, seed + 1) if match.seat == seat else move_at(strength, match, seed))
    return score_of(seat, match)


def by_the_odds(own_strength: float, game_id: str, strength: float, dice: Random) -> float:
    """For strengths whose games take too long to play by the hundred."""
    return float(dice.random() < expected_score(anchor(game_id, own_strength), anchor(game_id, strength)))


def career(meet: Meeting, game_id: str, seed: int) -> list[float]:
    ratings, dice, scores = [Rating()], Random(f"{game_id} {seed}"), []
    for _number in range(BLOCKS[-1].stop):
        strength = strength_for(game_id, present_form(ratings[1:]))
        scores.append(meet(game_id, strength, dice))
        rival = Rating.fixed(anchor(game_id, strength))
        ratings.append(rated([ratings[-1], rival], [1 + (scores[-1] == 0), 1 + (scores[-1] == 1)])[0])
    return scores


def report(name: str, careers: list[list[float]]) -> None:
    scores = [Score([each[number] for each in careers for number in block]) for block in BLOCKS]
    cells = ["{:.0%} ({:.0f}–{:.0f})".format(each.mean, *(100 * end for end in each.interval())) for each in scores]
    print(f"| {name} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--careers", type=int, default=3, help="for each player at each game")
    careers = range(parser.parse_args().careers)
    print("| player | games 1–10 | 11–20 | 21–30 |\n|---|---|---|---|")
    played = {
        (name, game_id): [career(partial(on_the_board, player), game_id, seed) for seed in careers]
        for name, player in PLAYERS.items()
        for game_id in GAMES
    }
    for name in PLAYERS:
        report(name, [each for game_id in GAMES for each in played[name, game_id]])
    for game_id in GAMES:
        report(f"all four at {game_id}", [each for name in PLAYERS for each in played[name, game_id]])
    for level in (1.1, 4, 4.8):
        meet = partial(by_the_odds, level)
        report(f"strength {level}, by the odds", [career(meet, each, seed) for each in GAMES for seed in range(30)])


if __name__ == "__main__":
    main()

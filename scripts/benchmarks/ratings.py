"""Simulated players of known strength play by the odds. Their ratings should settle on that strength."""

from collections.abc import Callable
from random import Random
from statistics import mean

from game.core.people import LEVELS
from game.core.rating import Rating, expected_score, present_form, rated
from game.engines.catalog import GAMES
from game.storage.anchors import anchor, strength_for

STRENGTHS, GAMES_EACH, CAREERS = range(600, 1801, 200), 150, 20
Choice = Callable[[str, list[Rating], Random], float]
"""The strength of the next opponent, from the game and the ratings so far."""


def even_match(game: str, ratings: list[Rating], dice: Random) -> float:
    return strength_for(game, present_form(ratings[1:][-30:]))


def nearest_level(game: str, ratings: list[Rating], dice: Random) -> float:
    return min(LEVELS, key=lambda level: abs(anchor(game, level) - ratings[-1].points))


def any_level(game: str, ratings: list[Rating], dice: Random) -> float:
    return dice.choice(LEVELS)


def final_error(strength: int, choose: Choice, game: str, seed: int) -> float:
    ratings, dice = [Rating()], Random(f"{strength} {game} {seed}")
    for _number in range(GAMES_EACH):
        against = anchor(game, choose(game, ratings, dice))
        won = dice.random() < expected_score(strength, against)
        ratings.append(rated([ratings[-1], Rating.fixed(against)], [1, 2] if won else [2, 1])[0])
    return ratings[-1].points - strength


def main() -> None:
    print(
        f"The rating's mean error after {GAMES_EACH} games, and in brackets one player's usual distance from the truth."
    )
    print("| opponents |", *(f"{strength} |" for strength in STRENGTHS))
    for choose in (even_match, nearest_level, any_level):
        cells = []
        for strength in STRENGTHS:
            errors = [final_error(strength, choose, game, seed) for game in GAMES for seed in range(CAREERS)]
            cells.append(f"{mean(errors):+.0f} ({mean(map(abs, errors)):.0f}) |")
        print(f"| {choose.__name__.replace('_', ' ')} |", *cells, flush=True)


if __name__ == "__main__":
    main()

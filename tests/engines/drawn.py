"""Sets up a match from a drawing, and asks about it in the spelling that people use."""

import re
from fnmatch import fnmatchcase

from game.match import Match
from game.storage.games import load_game


def at(game_id, drawing=None, **options):
    game = load_game(game_id, {key.replace("_", "-"): str(value) for key, value in options.items()})
    if game_id == "zbg" and drawing and "wolves" not in drawing:
        drawing += f" wolves=0,{8 - len(re.findall('[12]w', drawing))}"
    return Match(game, game.read_position(drawing) if drawing else None)


def after(match, moves):
    played = match.until(match.turns)
    played.play_texts(moves.split())
    return played


def legal(match, pattern="*"):
    return {text for text in map(match.game.write_move, match.legal) if fnmatchcase(text, pattern)}


def refusal(match, move):
    return match.refusal(match.game.read_move(move))


def on(match, square):
    """The pieces on a square, top first, such as `1 wolf on 2 core`. A star marks a captured major."""
    stack = match.game.layout(match.state).get(match.game.grid.square(square), ())
    return " on ".join(f"{piece.seat + 1} {piece.kind}{'*' * piece.captured}" for piece in reversed(stack))


def field(match, key):
    return dict(re.findall(r"(\S+)=(\S+)", match.game.write_position(match.state))).get(key, "")


def result(match):
    """The winning seats, counted from 1, and why. None while the game runs."""
    return match.outcome and ([seat + 1 for seat in match.outcome.winners], match.outcome.ending)


def steps_from(match, square):
    """Where a ZBG piece can move, join or suppress."""
    return {move[-2:] for move in legal(match, f"{square}-*")}

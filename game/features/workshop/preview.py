"""A set-up's position on a board, even one that is impossible, and its rules in words."""

from typing import Any

from pygame import FRect

from game.boards.catalog import view_of
from game.boards.feedback import Feedback
from game.boards.view import AnyView
from game.engines.catalog import GAMES
from game.engines.events import Layout
from game.engines.reasons import RulesError
from game.features.workshop.editor.kits import kit_for
from game.match import Match
from game.storage.set_ups import SetUp
from game.words.games import option_text


def shown_of(set_up: SetUp) -> tuple[Match[Any], Layout]:
    """A match for a board to show, and the pieces to show on it."""
    try:
        match = set_up.match()
    except RulesError:
        kit = kit_for(set_up.game)
        draft = kit.read(set_up.position)
        match = Match(set_up.game, kit.state_to_show(draft))
        match.outcome = None  # What cannot be has no result.
        return match, kit.layout(draft)
    return match, set_up.game.layout(match.state)


def preview_of(set_up: SetUp, area: FRect, feedback: Feedback | None = None) -> AnyView:
    match, layout = shown_of(set_up)
    view = view_of(match, area, feedback)
    view.layout = layout
    return view


def rules_in_words(set_up: SetUp) -> list[str]:
    game = set_up.game
    return [option_text(game, option.key) for option in GAMES[game.id].options if option.values]

"""A set-up's rules as things to step through: its options, Void's three stocks and ZBG's roster."""

from contextlib import suppress
from functools import partial

from game.engines.catalog import GAMES, AnyGame
from game.engines.options import Table
from game.engines.reasons import RulesError
from game.engines.tiles import KINDS, TileGame, write_stock
from game.features.workshop.editor.kits import kit_for
from game.features.workshop.editor.kits.base import Detail, counting
from game.storage.creations import Drawer
from game.storage.games import game_with_roster, options_to_try, rosters_in, shipped_roster
from game.storage.set_ups import SetUp
from game.words import _
from game.words.events import piece_name
from game.words.games import option_help, option_name, value_in

_MOST_OF_A_KIND = 9


def under(set_up: SetUp, game: AnyGame) -> SetUp:
    """The same position, as far as it fits other rules."""
    if not set_up.position:
        return SetUp(game)
    kit = kit_for(game)
    return kit.set_up(kit.refitted(kit_for(set_up.game).read(set_up.position), set_up.game))


def with_option(set_up: SetUp, key: str, value: str) -> SetUp:
    """The board grows to suit more players, unless a position has been made on it."""
    game = set_up.game
    same_board = {"size": game.options["size"]} if key == "players" and set_up.position else {}
    for options in options_to_try(game, game.options, key, value):
        with suppress(RulesError):
            return under(set_up, game_with_roster(game.id, options | same_board, game.recipe.roster))
    return set_up


def with_roster(set_up: SetUp, roster: Table) -> SetUp:
    return under(set_up, game_with_roster(set_up.game.id, set_up.game.options, roster))


def _stock_details(set_up: SetUp, stock: list[int]) -> list[Detail]:
    def changed(kind: int, count: str) -> SetUp:
        return with_option(set_up, "stock", write_stock([*stock[:kind], int(count), *stock[kind + 1 :]]))

    advice = _("How many of these every player holds. The author calls the counts untuned.")
    return [
        Detail(
            piece_name(name),
            counting(int(sum(stock) == count), _MOST_OF_A_KIND),
            str(count),
            partial(changed, kind),
            advice,
        )
        for kind, (name, count) in enumerate(zip(KINDS, stock, strict=True))
    ]


def _roster_detail(set_up: SetUp, drawer: Drawer) -> Detail:
    in_use = set_up.game.recipe.roster or {}
    rosters = [(_("Stand-in"), shipped_roster()), *rosters_in(drawer).items()]
    if all(roster != in_use for _name, roster in rosters):
        rosters.append((_("This set-up's"), in_use))
    choices = [(str(number), name) for number, (name, _roster) in enumerate(rosters)]
    value = next(str(number) for number, (_name, roster) in enumerate(rosters) if roster == in_use)
    advice = _("Our ranges are a stand-in. Enter the real cards in the workshop, or drop a roster's file here.")
    return Detail(_("Roster"), choices, value, lambda number: with_roster(set_up, rosters[int(number)][1]), advice)


def rule_details(set_up: SetUp, rosters: Drawer) -> list[Detail]:
    game = set_up.game
    details = []
    for option in GAMES[game.id].options:
        key = option.key
        if key == "stock" and isinstance(game, TileGame):
            details += _stock_details(set_up, game.stock)
        elif option.values:
            choices = [(value, value_in(game, value)) for value in option.values]
            changed = partial(with_option, set_up, key)
            details.append(Detail(option_name(key), choices, game.options[key], changed, option_help(key)))
    return [*details, _roster_detail(set_up, rosters)] if GAMES[game.id].needs_roster else details

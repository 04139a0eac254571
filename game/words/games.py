"""The games and their options by name. A new game's words are entered here."""

from game.words import LANGUAGES, _, catalogue, later
from game.words.zbg import army_name

_GAMES = {
    "swipe": (later("Swipe"), later("Pieces slide until they bump. Get your leader to the centre.")),
    "kairai": (later("Kairai"), later("Swipe with five clockwork characters, each with a trick.")),
    "void": (later("Void"), later("Each tile points where your next must go. Outlast the rest.")),
    "tic-tac-void": (later("Tic Tac Void"), later("Follow your own arrows, and steer them into four in a row.")),
    "avoid": (later("Avoid"), later("Each tile closes the squares it points at. Be the last to place.")),
    "four-in-a-row-void": (
        later("Four in a Row Void"),
        later("Place tiles, or hop them along their arrows, to line up four."),
    ),
    "zbg": (later("ZBG"), later("Shogi with guns, stacking and pilots. An unofficial fan game.")),
}
_OPTIONS = {
    "diagonals": (later("Diagonal slides"), later("Pieces may also slide corner to corner.")),
    "symmetry": (later("Other side"), later("How the other side's pieces copy the first side's layout.")),
    "charges": (later("Special uses"), later("How often the paratrooper and the infantry may use their specials.")),
    "lord-diagonals": (
        later("Lords' diagonals"),
        later("Off is much harder: a lord can no longer shake off its guard."),
    ),
    "players": (later("Players"), later("Two, three or four can play. The board grows to suit.")),
    "size": (later("Board size"), later("How many squares along each side of the board.")),
    "stock": (later("Tiles of each kind"), later("How many of each of the three tiles every player holds.")),
    "white": (later("White"), later("White's squad, for a quick start.")),
    "black": (later("Black"), later("Black's squad, for a quick start.")),
    "first": (later("First move"), later("Which army moves first, for a quick start.")),
}
_VALUES = {
    "on": later("On"),
    "off": later("Off"),
    "turn": later("Turned"),
    "mirror": later("Mirrored"),
    "kingdom": later("Kingdom"),
    "four-kings": later("Four Kings"),
    "empire": later("Empire"),
}
_LEVELS = (later("Gentle"), later("Easy"), later("Steady"), later("Strong"), later("Master"))


def game_name(game: str) -> str:
    return _(_GAMES[game][0])


def game_titles(game: str) -> list[str]:
    """Its name in every language."""
    return [catalogue(code).gettext(_GAMES[game][0]) for code in LANGUAGES]


def game_and_turn(game: str, turns_played: int) -> str:
    return _("{game}, turn {turn}").format(game=game_name(game), turn=turns_played + 1)


def game_summary(game: str) -> str:
    return _(_GAMES[game][1])


def option_name(key: str) -> str:
    return _(_OPTIONS[key][0])


def option_help(key: str) -> str:
    return _(_OPTIONS[key][1])


def value_name(value: str) -> str:
    return value if value.isdecimal() else _(_VALUES[value]) if value in _VALUES else army_name(value)


def level_name(level: int) -> str:
    return _("Level {level}: {name}").format(level=level, name=_(_LEVELS[level - 1]))

"""Void in words."""

from game.engines.events import Did
from game.words import later
from game.words.games import tiles
from game.words.games.parts import Caption, GameWords, Page, Primer, RuleFigure

_PRIMER = Primer(
    later("Keep placing tiles. Whoever runs out of room loses."),
    (tiles.POINTS, tiles.FOLLOWS),
    (
        Caption(Did.PLACED, tiles.POINTS),
        Caption(Did.PLACED, tiles.STAYS_FREE),
        Caption(Did.PLACED, tiles.FOLLOWS),
        *tiles.TILE_CAPTIONS,
    ),
)

_PAGES = (
    Page(
        later("How to win"),
        RuleFigure(moves="s@c2s d@b5s d@c1n s@b3s k@c3w s@b2s s@a4s s@b1w s@a3s"),
        later(
            "Take turns to place one tile. Each tile points at the square where your next one must go.\n"
            "Whoever can keep placing longest wins."
        ),
    ),
    *tiles.TILE_PAGES,
    *tiles.RESERVING,
    Page(
        later("Going out"),
        RuleFigure(".2ds.../1ss..../.2ss1kw../.2ss1ss../.2sw1dn.. reserved1=a3 reserved2=a1", "s@a3s"),
        later("You have lost when you cannot place a tile."),
        later(
            "With no room or no tiles on your turn, you are out for good. "
            "Your tiles stay, and your reservation ends at once.\n"
            "The last player left wins straight away."
        ),
    ),
    tiles.SETTING_UP,
)

_RESULTS = {
    "dead-end": later("{whose} next tile had nowhere to point from the marked square."),
    "lacks-kind": later("{player} needed a {kind} to point anywhere from the marked square, and had none left."),
}

WORDS = GameWords(
    name=later("Void"),
    summary=later("Each tile points where your next must go. Outlast the rest."),
    minutes=10,
    credits=(tiles.CREDIT,),
    primer=_PRIMER,
    pages=_PAGES,
    pieces=tiles.PIECES,
    options=tiles.OPTIONS,
    coaching=tiles.PLACING_COACHING | tiles.ROOM_COACHING,
    results=tiles.PLACING_RESULTS | _RESULTS,
    ideas=(tiles.ROOM, tiles.KINDS),
)

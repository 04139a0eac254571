"""Tic Tac Void in words."""

from game.engines.events import Did
from game.words import later
from game.words.games import tiles
from game.words.games.parts import Caption, GameWords, Idea, Page, Primer, RuleFigure

_PRIMER = Primer(
    later("Line up four of your tiles to win. Failing that, the most threes win."),
    (tiles.POINTS, tiles.FOLLOWS),
    (
        Caption(
            Did.WENT_OUT,
            later("A player with nowhere to go is out. Once both are out, lines of three are counted."),
        ),
        *(
            Caption(Did.PLACED, tiles.POINTS),
            Caption(Did.PLACED, tiles.STAYS_FREE),
            Caption(Did.PLACED, tiles.FOLLOWS),
            *tiles.TILE_CAPTIONS,
        ),
    ),
)

_PAGES = (
    Page(
        later("How to win"),
        RuleFigure(moves="s@a2e s@a5e s@b2e s@b5s s@c2e s@b4e s@d2n"),
        later(
            "Take turns to place one tile. Each tile points at the square where your next one must go.\n"
            "Four of your tiles in an unbroken line win at once: across, up or diagonally."
        ),
        tiles.FOUR_RULING,
    ),
    *tiles.TILE_PAGES,
    *tiles.RESERVING,
    Page(
        later("Going out"),
        RuleFigure(
            "2se2se2ds.2dw/2ks..../..1kw.2kw/1se...1kw/..1dn.. reserved1=b2 out=2",
            "s@b2e d@c2n",
            options={"stock": "2"},
        ),
        later("If nobody makes a four, the game is decided when tiles can no longer be placed."),
        later(
            "With no room or no tiles on your turn, you are out for good, and your reservation ends at once.\n"
            "The others play on until all are out, so the last one may place several tiles in a row."
        ),
    ),
    Page(
        later("Counting threes"),
        RuleFigure(
            "2se2se2ds.2dw/2ks..../..1kw.2kw/1se1se..1kw/..1dn.. reserved1=c2 out=2", "d@c2n", options={"stock": "2"}
        ),
        tiles.THREES,
        later(
            "Players who are out still have their threes counted.\n"
            "Those who tie for the most share the win. If everyone ties, it is a draw."
        ),
    ),
    tiles.SETTING_UP,
)

_COACHING = {
    "reserves-four": later("it reserves the square that completes {whose} four."),
    "runs-clear": later("it sets out along the marked line, and {rival} cannot stop that from becoming a four."),
    "reserves-block": later("it reserves a square in a line where {rival} could build a four."),
    "reserves-block-many": later("it reserves a square in each of {count} lines where {rival} could build a four."),
    "reserves-three": later("it reserves the square that completes a three for {player}."),
    "reserves-line": later("it reserves a third square in a line that can become {whose} four."),
    "reserves-line-many": later("it reserves a third square in each of {count} lines that can become {whose} four."),
}
_OF_RESERVING = ("reserves-four", "reserves-line", "reserves-line-many", "runs-clear", "unstoppable", "prepares-two")
_OF_BLOCKING = ("reserves-block", "reserves-block-many")

WORDS = GameWords(
    name=later("Tic Tac Void"),
    summary=later("Follow your own arrows, and steer them into four in a row."),
    minutes=10,
    credits=(tiles.CREDIT,),
    primer=_PRIMER,
    pages=_PAGES,
    pieces=tiles.PIECES,
    options=tiles.OPTIONS,
    coaching=tiles.PLACING_COACHING | tiles.ROOM_COACHING | tiles.FOURS_COACHING | _COACHING,
    results=tiles.FOURS_RESULTS,
    ideas=(
        Idea(later("A tile ahead"), "tic-tac-void/04-ahead", (*_OF_RESERVING, *tiles.OF_BUILDING)),
        Idea(later("Blocking"), "tic-tac-void/02-blocking", (*_OF_BLOCKING, *tiles.OF_BLOCKING)),
        Idea(later("Counting threes"), "tic-tac-void/03-threes", tiles.OF_THREES),
        tiles.ROOM,
        tiles.KINDS,
    ),
)

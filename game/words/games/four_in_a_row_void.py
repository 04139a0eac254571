"""Four in a Row Void in words."""

from game.engines.events import Did
from game.words import later
from game.words.games import tiles
from game.words.games.parts import Caption, GameWords, Idea, Page, Primer, RuleFigure

_ANYWHERE = later("Set down a tile on any empty square, and aim it any way you like.")
_HOPS = later("Or hop one of your tiles to a square that it points at, and aim it anew.")

_PRIMER = Primer(
    later("Line up four of your tiles across, up or diagonally to win."),
    (_ANYWHERE, _HOPS),
    (Caption(Did.PLACED, _ANYWHERE), Caption(Did.MOVED, _HOPS), *tiles.TILE_CAPTIONS),
)

_PAGES = (
    Page(
        later("How to win"),
        RuleFigure("2se2ds.../...../2sn1sn1dn1kn./..2sw../.....", "s@e3n"),
        later(
            "On your turn, either place a new tile or move one.\n"
            "Four of your tiles in an unbroken line win at once: across, up or diagonally."
        ),
        tiles.FOUR_RULING,
    ),
    Page(later("The arrows"), RuleFigure("...../...../...../.1sne..2dn/.....", "b2c3ne e2e4n"), tiles.ARROWS),
    Page(later("The knight"), RuleFigure("...../...../...../..1kn../.....", "c2d4n", "b4 d4"), tiles.KNIGHT),
    Page(
        later("Placing"),
        RuleFigure(moves="s@b2n d@d4w k@a3w"),
        later("Put a tile from your hand on any empty square, facing whichever way you like."),
        later("It may point at another tile, or off the board."),
    ),
    Page(
        later("Moving"),
        RuleFigure("2se2ds.../...../.1sn.../..2sw../..1dn..", "c1c3e"),
        later(
            "Instead of placing, move a tile to an empty square that it points at. "
            "You may then turn it any way, or leave it as it faces."
        ),
        later("You move only your own tiles.\nIf you can neither place nor move, you are skipped until you can."),
    ),
    Page(
        later("Counting threes"),
        RuleFigure("2sn2sn2dn.2dn/2kn1dw..2ke/1sw1dw.../..1sn1ks1ks/.....", "c2c3w", options={"stock": "2"}),
        later(
            "When nobody can play, threes decide. Three of your tiles in a line are a three, "
            "and threes that cross each count."
        ),
        later(
            "Threes also decide when a position comes up for the third time, or after turn 300.\n"
            "The most threes wins, and ties share the win. If everyone ties, it is a draw."
        ),
    ),
    tiles.SETTING_UP,
)

WORDS = GameWords(
    name=later("Four in a Row Void"),
    summary=later("Place tiles, or hop them along their arrows, to line up four."),
    minutes=15,
    credits=(tiles.CREDIT,),
    primer=_PRIMER,
    pages=_PAGES,
    pieces=tiles.PIECES,
    options=tiles.OPTIONS,
    coaching=tiles.FOURS_COACHING,
    results=tiles.FOURS_RESULTS,
    ideas=(
        Idea(later("Double threat"), "four-in-a-row-void/04-open-ends", ("double-threat", "prepares-two", "forcing")),
        Idea(later("Open ends"), "four-in-a-row-void/04-open-ends", (*tiles.OF_BUILDING, *tiles.OF_BLOCKING)),
        Idea(later("Counting threes"), "four-in-a-row-void/03-threes", tiles.OF_THREES),
    ),
)

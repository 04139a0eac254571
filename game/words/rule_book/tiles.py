"""The rule books of the Void games."""

from game.words import later
from game.words.rule_book.page import Diagram, Page

_ARROWS = later(
    "A single arrow points at the next square, and a double arrow at the square two steps away. "
    "Both can face any of eight ways.\n"
    "The square that a tile points at is its target. Whatever lies in between does not matter."
)
_KNIGHT = later(
    "A knight faces up, down, left or right. Its two targets are two steps ahead and one step to either side."
)
_TILES = (
    Page(later("The arrows"), Diagram(moves="s@b2ne d@e2n"), _ARROWS),
    Page(later("The knight"), Diagram(moves="k@c2n"), _KNIGHT),
)
_SETTING_UP = Page(
    later("Setting up"),
    Diagram(moves="s@b2n d@e2n k@d5w", options={"players": "3"}),
    later(
        "Two, three or four can play, on an empty board with 5, 6 or 7 squares a side. "
        "Each holds twelve tiles, four of each kind.\nNobody may pass."
    ),
    later("The author had not tuned these numbers, so you may change the board's size and the number of tiles."),
)
_RESERVING = (
    Page(
        later("Reserving"),
        Diagram(moves="s@b2n s@d5s d@b3e s@d4e k@d3w"),
        later(
            "Each tile that you place reserves its target, and your next tile must go there. "
            "Until then, nobody else may use that square.\n"
            "Your first tile may go on any empty square that is not reserved."
        ),
    ),
    Page(
        later("Free targets"),
        Diagram("...../...../...2sw./.1sn.../..... reserved1=b3 reserved2=c3", "k@b3e"),
        later("The tile that you place must point at an empty square. For a knight, one of its two targets is enough."),
        later(
            "That square must also be free of other players' reservations: whoever reserves it first keeps it.\n"
            "A knight reserves both targets if both are free. Its spare target may be off the board."
        ),
    ),
)
_FOUR_RULING = later("A line of five or more wins too.")
_THREES = later("Three of your tiles in a line are a three, and threes that cross each count. The most threes wins.")

VOID = (
    Page(
        later("How to win"),
        Diagram(moves="s@c2s d@b5s d@c1n s@b3s k@c3w s@b2s s@a4s s@b1w s@a3s"),
        later(
            "Take turns to place one tile. Each tile points at the square where your next one must go.\n"
            "Whoever can keep placing longest wins."
        ),
    ),
    *_TILES,
    *_RESERVING,
    Page(
        later("Going out"),
        Diagram(".2ds.../1ss..../.2ss1kw../.2ss1ss../.2sw1dn.. reserved1=a3 reserved2=a1", "s@a3s"),
        later("You have lost when you cannot place a tile."),
        later(
            "With no room or no tiles on your turn, you are out for good. "
            "Your tiles stay, and your reservation ends at once.\n"
            "The last player left wins straight away."
        ),
    ),
    _SETTING_UP,
)

TIC_TAC_VOID = (
    Page(
        later("How to win"),
        Diagram(moves="s@a2e s@a5e s@b2e s@b5s s@c2e s@b4e s@d2n"),
        later(
            "Take turns to place one tile. Each tile points at the square where your next one must go.\n"
            "Four of your tiles in an unbroken line win at once: across, up or diagonally."
        ),
        _FOUR_RULING,
    ),
    *_TILES,
    *_RESERVING,
    Page(
        later("Going out"),
        Diagram(
            "2se2se2ds.2dw/2ks..../..1kw.2kw/1se...1kw/..1dn.. reserved1=b2 out=2",
            "s@b2e d@c2n",
            options={"stock": "2"},
        ),
        later("If nobody makes a four, the game ends when nobody can place a tile."),
        later(
            "With no room or no tiles on your turn, you are out for good, and your reservation ends at once.\n"
            "The others play on, so the last one may place several tiles in a row."
        ),
    ),
    Page(
        later("Counting threes"),
        Diagram(
            "2se2se2ds.2dw/2ks..../..1kw.2kw/1se1se..1kw/..1dn.. reserved1=c2 out=2", "d@c2n", options={"stock": "2"}
        ),
        _THREES,
        later(
            "Players who are out still have their threes counted.\n"
            "Those who tie for the most share the win. If everyone ties, it is a draw."
        ),
    ),
    _SETTING_UP,
)

AVOID = (
    Page(
        later("How to win"),
        Diagram(".1de..2sw/.2sw.2dsw./.2kn.../..1ke1kn1kw/.1kn.2dn.", "s@a1n"),
        later(
            "Take turns to place one tile. Each tile closes the squares that it points at, so room runs short.\n"
            "Whoever can keep placing longest wins."
        ),
    ),
    *_TILES,
    Page(
        later("Closed squares"),
        Diagram(moves="s@c2n d@a5s k@d1n"),
        later(
            "Place your tile on any empty square that is not closed.\n"
            "Its targets are then closed to everyone, you included, until the game ends."
        ),
    ),
    Page(
        later("Where to point"),
        Diagram("...../...../...../..2sn../.....", "d@a3e"),
        later("A tile must point at an empty square on the board. That square may be closed already."),
        later("In this game both of a knight's targets must be empty and on the board."),
    ),
    Page(
        later("Going out"),
        Diagram(".1de..2sw/.2sw.2dsw./.2kn.../..1ke1kn1kw/.1kn.2dn.", "s@a2s", "a1 a2"),
        later("You have lost when you cannot place a tile."),
        later(
            "With no room or no tiles on your turn, you are out for good. Your tiles stay.\n"
            "The last player left wins straight away."
        ),
    ),
    _SETTING_UP,
)

FOUR_IN_A_ROW_VOID = (
    Page(
        later("How to win"),
        Diagram("2se2ds.../...../2sn1sn1dn1kn./..2sw../.....", "s@e3n"),
        later(
            "On your turn, either place a new tile or move one.\n"
            "Four of your tiles in an unbroken line win at once: across, up or diagonally."
        ),
        _FOUR_RULING,
    ),
    Page(later("The arrows"), Diagram("...../...../...../.1sne..2dn/.....", "b2c3ne e2e4n"), _ARROWS),
    Page(later("The knight"), Diagram("...../...../...../..1kn../.....", "c2d4n", "b4 d4"), _KNIGHT),
    Page(
        later("Placing"),
        Diagram(moves="s@b2n d@d4w k@a3w"),
        later("Put a tile from your hand on any empty square, facing whichever way you like."),
        later("It may point at another tile, or off the board."),
    ),
    Page(
        later("Moving"),
        Diagram("2se2ds.../...../.1sn.../..2sw../..1dn..", "c1c3e"),
        later(
            "Instead of placing, move a tile to an empty square that it points at. "
            "You may then turn it any way, or leave it as it faces."
        ),
        later("You move only your own tiles.\nIf you can neither place nor move, you are skipped until you can."),
    ),
    Page(
        later("Counting threes"),
        Diagram("2sn2sn2dn.2dn/2kn1dw..2ke/1sw1dw.../..1sn1ks1ks/.....", "c2c3w", options={"stock": "2"}),
        later(
            "When nobody can play, threes decide. Three of your tiles in a line are a three, "
            "and threes that cross each count."
        ),
        later(
            "Threes also decide when a position comes up for the third time, or after turn 300.\n"
            "The most threes wins, and ties share the win. If everyone ties, it is a draw."
        ),
    ),
    _SETTING_UP,
)

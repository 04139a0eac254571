"""Avoid in words."""

from game.engines.events import Did
from game.words import later
from game.words.games import tiles
from game.words.games.parts import Caption, GameWords, Idea, Page, Primer, RuleFigure

_CLOSES = later("Set down a tile and aim it. The squares that it points at are closed to everyone.")
_STAYS_ON = later("A tile may point only at empty squares on the board.")

_PRIMER = Primer(
    later("Be the last player who can place a tile."),
    (_CLOSES, _STAYS_ON),
    (
        Caption(Did.PLACED, _CLOSES),
        Caption(Did.PLACED, later("A new tile may go on any empty square that is not closed.")),
        Caption(Did.PLACED, _STAYS_ON),
        *tiles.TILE_CAPTIONS,
    ),
)

_PAGES = (
    Page(
        later("How to win"),
        RuleFigure(".1de..2sw/.2sw.2dsw./.2kn.../..1ke1kn1kw/.1kn.2dn.", "s@a1n"),
        later(
            "Take turns to place one tile. Each tile closes the squares that it points at, so room runs short.\n"
            "Whoever can keep placing longest wins."
        ),
    ),
    *tiles.TILE_PAGES,
    Page(
        later("Closed squares"),
        RuleFigure(moves="s@c2n d@a5s k@d1n"),
        later(
            "Place your tile on any empty square that is not closed.\n"
            "Its targets are then closed to everyone, you included, until the game ends."
        ),
    ),
    Page(
        later("Where to point"),
        RuleFigure("...../...../...../..2sn../.....", "d@a3e"),
        later("A tile must point at an empty square on the board. That square may be closed already."),
        later("In this game both of a knight's targets must be empty and on the board."),
    ),
    Page(
        later("Going out"),
        RuleFigure(".1de..2sw/.2sw.2dsw./.2kn.../..1ke1kn1kw/.1kn.2dn.", "s@a2s", "a1 a2"),
        later("You have lost when you cannot place a tile."),
        later(
            "With no room or no tiles on your turn, you are out for good. Your tiles stay.\n"
            "The last player left wins straight away."
        ),
    ),
    tiles.SETTING_UP,
)

_COACHING = {
    "all-closed": later("no open square would be left for {player}."),
    "nothing-fits": later("none of {whose} tiles would fit on the squares still open."),
    "leaves-open": later("it brings the open squares down to {count}."),
    "leaves-even": later("it leaves {count} open squares that cannot close each other, and that is an even number."),
    "leaves-odd": later("it leaves {count} open squares that cannot close each other, and that is an odd number."),
    "has-the-last": later("it leaves {count} open squares, and whichever {rival} may use up, {player} can place last."),
    "can-use": later("it lets {rival} use up exactly {count} of the open squares."),
    "cannot-use": later("it leaves {rival} no way to use up exactly {count} of the open squares."),
    "rightly-closes": later("it brings the open squares down to {count}, and would fail with the marked one open too."),
    "rightly-spares": later("it brings the open squares down to {count}, and would fail with the marked one closed."),
    "wrongly-closes": later("it brings the open squares down to {count}, and would work with the marked one open too."),
    "wrongly-spares": later("it brings the open squares down to {count}, and would work with the marked one closed."),
}
_RESULTS = {
    "all-closed": later("no open square was left for {player}."),
    "nothing-fits": later("none of {whose} tiles could point at empty squares from a square that was still open."),
}

WORDS = GameWords(
    name=later("Avoid"),
    summary=later("Each tile closes the squares it points at. Be the last to place."),
    minutes=5,
    credits=(tiles.CREDIT,),
    primer=_PRIMER,
    pages=_PAGES,
    pieces=tiles.PIECES,
    options=tiles.OPTIONS,
    coaching=tiles.PLACING_COACHING | _COACHING,
    results=tiles.PLACING_RESULTS | _RESULTS,
    ideas=(
        Idea(later("Odd and even"), "avoid/03-counting", ("leaves-even", "leaves-odd")),
        Idea(later("Counting squares"), "avoid/03-counting", tuple(_COACHING)),
        tiles.KINDS,
    ),
)

"""What the four Void games say alike."""

from game.engines.events import Did
from game.words import later
from game.words.games.parts import Caption, Credit, Idea, Page, RuleFigure

CREDIT = Credit(
    later("The Void games"),
    later(
        "The four Void games are by ラジくまる, who saw a photograph of a game called VOID "
        "and dreamt up rules to fit it."
    ),
)
PIECES = {"single": later("Single arrow"), "double": later("Double arrow"), "knight": later("Knight")}
OPTIONS = {
    "players": (later("Players"), later("Two, three or four can play. The board is chosen to suit.")),
    "size": (later("Board size"), later("How many squares along each side of the board.")),
    "stock": (later("Tiles of each kind"), later("How many of each of the three tiles every player holds.")),
}

POINTS = later("Set down a tile and aim it. The square that it points at is reserved for you.")
FOLLOWS = later("Your next tile must go on a square that your last one points at.")
STAYS_FREE = later("A tile must point at an empty square that nobody else has reserved.")
TILE_CAPTIONS = (
    Caption(Did.PLACED, later("A single arrow points at the very next square."), "single"),
    Caption(Did.PLACED, later("A double arrow points two squares away, over anything between."), "double"),
    Caption(Did.PLACED, later("A knight points at two squares: two ahead, then one to either side."), "knight"),
)

ARROWS = later(
    "A single arrow points at the next square, and a double arrow at the square two steps away. "
    "Both can face any of eight ways.\n"
    "The square that a tile points at is its target. Whatever lies in between does not matter."
)
KNIGHT = later(
    "A knight faces up, down, left or right. Its two targets are two steps ahead and one step to either side."
)
TILE_PAGES = (
    Page(later("The arrows"), RuleFigure(moves="s@b2ne d@e2n"), ARROWS),
    Page(later("The knight"), RuleFigure(moves="k@c2n"), KNIGHT),
)
SETTING_UP = Page(
    later("Setting up"),
    RuleFigure(moves="s@b2n d@e2n k@d5w", options={"players": "3"}),
    later(
        "Two, three or four can play, on an empty board with 5, 6 or 7 squares a side. "
        "Each holds twelve tiles, four of each kind."
    ),
    later(
        "The author had not tuned these numbers, so you may change the board's size and the number of tiles.\n"
        "Nobody may pass."
    ),
)
RESERVING = (
    Page(
        later("Reserving"),
        RuleFigure(moves="s@b2n s@d5s d@b3e s@d4e k@d3w"),
        later(
            "Each tile that you place reserves its target, and your next tile must go there. "
            "Until then, nobody else may use that square.\n"
            "Your first tile may go on any empty square that is not reserved."
        ),
    ),
    Page(
        later("Free targets"),
        RuleFigure("...../...../...2sw./.1sn.../..... reserved1=b3 reserved2=c3", "k@b3e"),
        later("The tile that you place must point at an empty square. For a knight, one of its two targets is enough."),
        later(
            "That square must also be free of other players' reservations: whoever reserves it first keeps it.\n"
            "A knight reserves both targets if both are free. Its spare target may be off the board."
        ),
    ),
)
FOUR_RULING = later("A line of five or more wins too.")
THREES = later("Three of your tiles in a line are a three, and threes that cross each count. The most threes wins.")

PLACING_COACHING = {
    "no-tiles": later("{whose} tiles would run out."),
    "last-of-kind": later("it spends {whose} last {kind}."),
    "spends-kind": later("it spends a {kind} that is needed later, and would work if it cost another kind of tile."),
    "saves-kind": later("it saves a {kind} for later, and would not work if it cost that tile."),
}
PLACING_RESULTS = {
    "no-tiles": later("{player} had no tiles left."),
}
ROOM_COACHING = {
    "dead-end": later("{whose} next tile would be left with nowhere to point."),
    "lacks-kind": later("{player} would need a {kind} to go on, and have none left."),
    "into-dead-end": later("it is a dead end: {whose} next tile would have nowhere to point."),
    "last-room": later("this leaves {whose} next tile so little room that {rival} can take it all."),
    "cramps": later("it leaves {whose} next tile only {count} of the free squares to point at."),
    "shuts-self-in": later("it shuts {player} in, with room to place at most {count} more."),
    "shuts-in": later("it shuts {rival} in, with room to place at most {count} more."),
    "squeezes": later("it cuts the squares that {rivals} next tile can point at from {count} to {other_count}."),
    "keeps-room": later("it gives {whose} next tile room, with {count} of the free squares to point at."),
    "two-ways": later("it reserves two squares, so that {player} can choose between them."),
    "saves-square": later("it saves the marked square for later, and would not work if that were filled."),
    "leaves-square": later("it leaves the marked square free for {rival}, and would work if that were filled."),
}
FOURS_COACHING = {
    "four": later("four of {rivals} tiles would line up."),
    "more-threes": later("{rivals} threes would win the count, {count} to {other_count}."),
    "three-of-four": later("it puts three of {whose} tiles in a line that can become a four."),
    "three-of-four-many": later("it puts three of {whose} tiles in each of {count} lines that can become a four."),
    "two-of-four": later("it puts two of {whose} tiles in a line that can become a four."),
    "two-of-four-many": later("it puts two of {whose} tiles in each of {count} lines that can become a four."),
    "blocks-three": later("it blocks a line that holds three of {rivals} tiles."),
    "blocks-three-many": later("it blocks {count} lines that each hold three of {rivals} tiles."),
    "blocks-two": later("it blocks a line in which {rival} could build a four."),
    "blocks-two-many": later("it blocks {count} lines in which {rival} could build a four."),
    "makes-three": later("it makes a three, which counts if nobody makes a four."),
    "breaks-three": later("it breaks up one of {whose} threes."),
    "unblocks": later("it unblocks a line in which {rival} could build a four."),
    "many-lines": later("it chooses a place that is in {count} of the lines where {player} could make a four."),
    "few-lines": later("it chooses a place that is in only {count} of the lines where {player} could make a four."),
    "few-lines-none": later("it chooses a place that is in no line where {player} could make a four."),
}
ROOM = Idea(
    later("Room"),
    "void/04-room",
    (
        *("dead-end", "into-dead-end", "last-room", "cramps", "shuts-self-in", "shuts-in", "squeezes", "keeps-room"),
        *("two-ways", "saves-square", "leaves-square"),
    ),
)
KINDS = Idea(later("Kinds of tile"), "void/05-kinds", ("lacks-kind", "last-of-kind", "spends-kind", "saves-kind"))
OF_BUILDING = ("four", "three-of-four", "three-of-four-many", "two-of-four", "two-of-four-many", "prepares")
OF_BLOCKING = ("blocks-three", "blocks-three-many", "blocks-two", "blocks-two-many", "stops-threat", "stops-plan")
OF_THREES = ("more-threes", "makes-three", "breaks-three", "reserves-three")
FOURS_RESULTS = {
    "four": later("{rival} lined up four tiles."),
    "more-threes": later("nobody could play on, and {rival} had more threes than {player}: {count} to {other_count}."),
}

"""What Swipe and Kairai say alike."""

from game.words import later
from game.words.games.parts import Credit, Page, RuleFigure

SWIPE_CREDIT = Credit(
    later("Swipe"),
    later(
        "Swipe is an older game, and we do not know who invented it. "
        "With diagonals it is very like King's Valley, by Mitsuo Yamamoto."
    ),
)
KAIRAI_CREDIT = Credit(
    later("Kairai"),
    later("The rules and characters of Kairai come from the article かいらいたち, whose author gives no name."),
)
ENDINGS = Page(
    later("Other endings"),
    RuleFigure(moves="a1a4 e5e2 a4a1 e2e5"),
    later("You must move on every turn. There is no passing."),
    later(
        "If you have no move at all, you lose.\n"
        "The game is drawn when a position comes up for the third time, or once turn 300 has been played."
    ),
)

COACHING = {
    "stops-on-centre": later("{piece} would stop on the centre, against {other}."),
    "leaves-wall": later("this leaves {other} where {piece} can stop against it, on the centre."),
    "opens-way": later("this opens the way for {piece} to stop on the centre, against {other}."),
    "leader-retreats": later("this takes {piece} away from its place beside the centre."),
    "leader-out-of-line": later("this puts {piece} out of line with the centre."),
    "leader-stuck": later("this leaves {piece} with no way to slide."),
    "sets-up-wall": later("it gets {piece} ready to stop on the centre, against {other}."),
    "nears-centre": later("it brings {piece} next to the centre."),
    "drives-off": later("it drives {piece} away from the centre."),
    "bars-way": later("it puts a piece between {piece} and the centre."),
    "posts-wall": later("it brings {piece} next to the centre, where it can be a wall."),
    "clears-way": later("it clears the way between {piece} and the centre."),
    "hems-in": later("it leaves {piece} fewer ways to slide."),
}
RESULTS = {
    "stops-on-centre": later("{piece} stopped on the centre, against {other}."),
}

"""What Swipe and Kairai say alike."""

from game.words import later
from game.words.games.parts import Credit, Diagram, Page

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
    Diagram(moves="a1a4 e5e2 a4a1 e2e5"),
    later("You must move on every turn. There is no passing."),
    later(
        "If you have no move at all, you lose.\n"
        "The game is drawn when a position comes up for the third time, or once turn 300 has been played."
    ),
)

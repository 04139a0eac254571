"""The rule books of Swipe and Kairai."""

from game.words import later
from game.words.rule_book.page import Diagram, Page

_ENDINGS = Page(
    later("Other endings"),
    Diagram(moves="a1a4 e5e2 a4a1 e2e5"),
    later("You must move on every turn. There is no passing."),
    later(
        "If you have no move at all, you lose.\n"
        "The game is drawn when a position comes up for the third time, or once turn 300 has been played."
    ),
)

SWIPE = (
    Page(
        later("How to win"),
        Diagram("2s.2l2s./..1s../...../2s...2s/1s1s1l.1s", "c1c3", "c3"),
        later(
            "Two players take turns, each with a leader and four soldiers.\n"
            "The first leader to stop on the centre square wins."
        ),
    ),
    Page(
        later("Sliding"),
        Diagram(moves="b1b4 e5e2 b4e4 e2a2"),
        later(
            "On your turn, slide one of your pieces up, down, left or right.\n"
            "It keeps going until it meets the edge or another piece. It cannot stop sooner, and it cannot jump."
        ),
    ),
    Page(
        later("The centre"),
        Diagram("2s2s2l2s2s/...../1s..../...../.1s1l1s1s", "a3e3", "c3"),
        later(
            "Every piece may slide across the centre, but only a leader may stop there.\n"
            "So your leader needs a piece just beyond the centre to bump into. Either side's will do."
        ),
    ),
    Page(
        later("Setting up"),
        Diagram(options={"layout": "a1,b1,a2,d1,e2"}),
        later("The pieces usually start in a row. Any other layout will do, as long as the two sides are symmetric."),
        later(
            "The usual row has the leader in the middle.\n"
            "The other side may be your layout turned half a circle, or its mirror image. Nothing starts on the centre."
        ),
    ),
    Page(
        later("Diagonal slides"),
        Diagram(moves="a1d4 e5e2 e1b4", options={"diagonals": "on"}),
        later("For a richer game, turn on diagonal slides when you set up. Every piece then has eight ways to go."),
    ),
    _ENDINGS,
)

KAIRAI = (
    Page(
        later("How to win"),
        Diagram("2s2p2l2g2i/.1s.../...../...../1i1g.1p1l", "e1c3", "c3"),
        later(
            "Two clans of five take turns. The first lord to stop on the centre square wins.\n"
            "On your turn, either slide one piece or use one special."
        ),
    ),
    Page(
        later("Sliding"),
        Diagram(moves="e1e4 a5a2 d1a4"),
        later(
            "A piece slides straight or diagonally until it meets the edge or another piece. "
            "It cannot stop sooner, and it cannot jump."
        ),
    ),
    Page(
        later("The centre"),
        Diagram("2s2p2l2g2i/...../1i..../...../.1g1l1p1s", "a3e3", "c3"),
        later("Every piece may slide across the centre, but only a lord may stop there."),
        later(
            "The lord must get there by its own slide. Nothing may land on the centre or be pushed onto it, "
            "and a lord may not slide if its guard would follow and stop there."
        ),
    ),
    Page(
        later("The guard"),
        Diagram("2s.2l2g2i/...../.2p.../1g...1i/.1l.1p1s", "b1b2"),
        later(
            "When a lord slides up, down, left or right from beside its guard, "
            "the guard must slide the same way, as far as it can. It never follows a diagonal slide."
        ),
        later(
            "Touching by a corner counts as beside.\n"
            "The lord goes first, so a guard just ahead blocks it.\n"
            "The guard stays put when its lord is pushed."
        ),
    ),
    Page(
        later("The paratrooper"),
        Diagram("2s2p.2g2i/.2l.../...../...../1i1g1l1p1s", "p@c4", "a4 b3 c4"),
        later(
            "Twice a game, the paratrooper may fly from anywhere to an empty square beside the enemy lord. "
            "The two squares must share an edge: a corner is not enough."
        ),
        later("It may not land on the centre."),
    ),
    Page(
        later("The infantry"),
        Diagram("2s.2l2g2i/...../.2p.../.1i.../.1g1l1p1s", "i@b3"),
        later(
            "Twice a game, the infantry may push an enemy beside it back one square, and step into its place.\n"
            "It needs an empty square behind that enemy. It never pushes diagonally, and never pushes a friend."
        ),
        later("Nothing may be pushed onto the centre, not even a lord."),
    ),
    Page(
        later("The spy"),
        Diagram("2p2l..2g/2s..2i./...../....1g/1i.1l1p1s", "s@c4"),
        later(
            "Once a game, you may slide the enemy's spy as if it were yours. "
            "That spy is then tied, and cannot slide on its owner's next turn."
        ),
        later("While your spy is tied you may still use its special, because it is the other spy that moves."),
    ),
    Page(
        later("Setting up"),
        Diagram(options={"row1": "lgips", "row2": "sipgl"}),
        later(
            "From your own left, the usual row is infantry, guard, lord, paratrooper, spy.\n"
            "For variety, each side may put its row in any order. You can also allow just one drop and one push, "
            "or forbid the lords to slide diagonally."
        ),
    ),
    _ENDINGS,
)

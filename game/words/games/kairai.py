"""Kairai in words."""

from game.engines.events import Did
from game.engines.reasons import Ending, Refusal
from game.words import later
from game.words.games.parts import Caption, GameWords, Page, Primer, RuleFigure
from game.words.games.sliding import COACHING, ENDINGS, KAIRAI_CREDIT, RESULTS, SWIPE_CREDIT, ideas

_PRIMER = Primer(
    later("Stop your crowned lord on the glowing centre to win."),
    (
        later("A piece slides straight or diagonally until it hits something. It cannot stop early."),
        later("Point at a character to read its special. Its dots count the uses left."),
    ),
    (
        Caption(Did.FOLLOWED, later("When a lord slides straight from beside its guard, the guard follows.")),
        Caption(Did.PARACHUTED, later("The paratrooper can drop in next to the enemy lord, from anywhere.")),
        Caption(Did.SHOVED, later("The infantry can push a neighbouring enemy back by one square.")),
        Caption(Did.PUPPETED, later("Once a game, you may slide the enemy's spy. It is then tied for a turn.")),
        Caption(Did.SLID, later("A piece slides straight or diagonally until it hits something.")),
        Caption(Did.SLID, later("Only a lord may stop on the centre, and it needs a piece to bump into.")),
    ),
)

_PAGES = (
    Page(
        later("How to win"),
        RuleFigure("2s2p2l2g2i/.1s.../...../...../1i1g.1p1l", "e1c3", "c3"),
        later(
            "Two clans of five take turns. The first lord to stop on the centre square wins.\n"
            "On your turn, either slide one piece or use one special."
        ),
        notes=later("A game takes about twenty minutes. The specials are meant to remove Swipe's first-player edge."),
    ),
    Page(
        later("Sliding"),
        RuleFigure(moves="e1e4 a5a2 d1a4"),
        later(
            "A piece slides straight or diagonally until it meets the edge or another piece. "
            "It cannot stop sooner, and it cannot jump."
        ),
    ),
    Page(
        later("The centre"),
        RuleFigure("2s2p2l2g2i/...../1i..../...../.1g1l1p1s", "a3e3", "c3"),
        later("Every piece may slide across the centre, but only a lord may stop there."),
        later(
            "The lord must get there by its own slide. Nothing may land on the centre or be pushed onto it, "
            "and a lord may not slide if its guard would follow and stop there."
        ),
    ),
    Page(
        later("The guard"),
        RuleFigure("2s.2l2g2i/...../.2p.../1g...1i/.1l.1p1s", "b1b2"),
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
        RuleFigure("2s2p.2g2i/.2l.../...../...../1i1g1l1p1s", "p@c4", "a4 b3 c4"),
        later(
            "Twice a game, the paratrooper may fly from anywhere to an empty square beside the enemy lord. "
            "The two squares must share an edge: a corner is not enough."
        ),
        later("It may not land on the centre."),
    ),
    Page(
        later("The infantry"),
        RuleFigure("2s.2l2g2i/...../.2p.../.1i.../.1g1l1p1s", "i@b3"),
        later(
            "Twice a game, the infantry may push an enemy beside it back one square, and step into its place.\n"
            "It needs an empty square behind that enemy. It never pushes diagonally, and never pushes a friend."
        ),
        later("Nothing may be pushed onto the centre, not even a lord."),
    ),
    Page(
        later("The spy"),
        RuleFigure("2p2l..2g/2s..2i./...../....1g/1i.1l1p1s", "s@c4"),
        later(
            "Once a game, you may slide the enemy's spy as if it were yours. "
            "That spy is then tied, and cannot slide on its owner's next turn."
        ),
        later("While your spy is tied you may still use its special, because it is the other spy that moves."),
    ),
    Page(
        later("Setting up"),
        RuleFigure(options={"row1": "lgips", "row2": "sipgl"}),
        later(
            "From your own left, the usual row is infantry, guard, lord, paratrooper, spy.\n"
            "For variety, each side may put its row in any order. You can also allow just one drop and one push, "
            "or forbid the lords to slide diagonally."
        ),
    ),
    ENDINGS,
)

WORDS = GameWords(
    name=later("Kairai"),
    summary=later("Swipe with five clockwork characters, each with a special."),
    minutes=20,
    credits=(KAIRAI_CREDIT, SWIPE_CREDIT),
    reasons={
        Refusal.CENTRE_IS_LEADERS: later("Only a lord's own slide may end on the centre."),
        Ending.CENTRE: later("The lord reached the centre."),
    },
    primer=_PRIMER,
    pages=_PAGES,
    pieces={
        "lord": later("Lord"),
        "guard": later("Guard"),
        "paratrooper": later("Paratrooper"),
        "infantry": later("Infantry"),
        "spy": later("Spy"),
    },
    options={
        "charges": (later("Special uses"), later("How often the paratrooper and the infantry may use their specials.")),
        "lord-diagonals": (
            later("Lords' diagonals"),
            later("Off is much harder: a lord can no longer shake off its guard."),
        ),
    },
    coaching=COACHING,
    results=RESULTS,
    ideas=ideas("kairai/07-walls", "kairai/08-defence", "kairai/09-double-threat"),
)

"""Swipe in words."""

from game.engines.events import Did
from game.words import later
from game.words.games.parts import Caption, GameWords, Page, Primer, RuleFigure
from game.words.games.sliding import COACHING, ENDINGS, KAIRAI_CREDIT, RESULTS, SWIPE_CREDIT, ideas

_SLIDES = later("A piece slides in a straight line until it hits something. It cannot stop early.")
_BRAKES = later("Park a piece just past the centre, so that your leader can bump into it.")

_PRIMER = Primer(
    later("Stop your crowned leader on the glowing centre to win."),
    (_SLIDES, _BRAKES),
    (
        Caption(Did.SLID, _SLIDES),
        Caption(Did.SLID, later("Any piece may cross the centre, but only a leader may stop there."), "soldier"),
        Caption(Did.SLID, _BRAKES, "soldier"),
        Caption(Did.SLID, later("The leader slides like the rest, so it needs something to stop it."), "leader"),
    ),
)

_PAGES = (
    Page(
        later("How to win"),
        RuleFigure("2s.2l2s./..1s../...../2s...2s/1s1s1l.1s", "c1c3", "c3"),
        later(
            "Two players take turns, each with a leader and four soldiers.\n"
            "The first leader to stop on the centre square wins."
        ),
        notes=later("A game takes about ten minutes. Kairai's author finds that it strongly favours the first player."),
    ),
    Page(
        later("Sliding"),
        RuleFigure(moves="b1b4 e5e2 b4e4 e2a2"),
        later(
            "On your turn, slide one of your pieces up, down, left or right.\n"
            "It keeps going until it meets the edge or another piece. It cannot stop sooner, and it cannot jump."
        ),
    ),
    Page(
        later("The centre"),
        RuleFigure("2s2s2l2s2s/...../1s..../...../.1s1l1s1s", "a3e3", "c3"),
        later(
            "Every piece may slide across the centre, but only a leader may stop there.\n"
            "So your leader needs a piece just beyond the centre to bump into. Either side's will do."
        ),
    ),
    Page(
        later("Setting up"),
        RuleFigure(options={"layout": "a1,b1,a2,d1,e2"}),
        later("The pieces usually start in a row. Any other layout will do, as long as the two sides are symmetric."),
        later(
            "The usual row has the leader in the middle.\n"
            "The other side may be your layout turned half a circle, or its mirror image. Nothing starts on the centre."
        ),
    ),
    Page(
        later("Diagonal slides"),
        RuleFigure(moves="a1d4 e5e2 e1b4", options={"diagonals": "on"}),
        later("For a richer game, turn on diagonal slides when you set up. Every piece then has eight ways to go."),
    ),
    ENDINGS,
)

WORDS = GameWords(
    name=later("Swipe"),
    summary=later("Pieces slide until they bump. Get your leader to the centre."),
    minutes=10,
    credits=(SWIPE_CREDIT, KAIRAI_CREDIT),
    primer=_PRIMER,
    pages=_PAGES,
    pieces={"leader": later("Leader"), "soldier": later("Soldier")},
    options={
        "diagonals": (later("Diagonal slides"), later("Pieces may also slide corner to corner.")),
        "symmetry": (later("Other side"), later("How the other side's pieces copy the first side's layout.")),
    },
    values={"turn": later("Turned"), "mirror": later("Mirrored")},
    coaching=COACHING,
    results=RESULTS,
    ideas=ideas("swipe/05-walls", "swipe/06-defence", "swipe/07-double-threat"),
)

"""What Swipe and Kairai say alike."""

from game.words import later
from game.words.games.parts import Credit, Idea, Page, RuleFigure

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
    "leaves-backstop": later("this leaves {other} as a backstop: {piece} can stop against it, on the centre."),
    "opens-way": later("this opens the way for {piece} to stop on the centre, against {other}."),
    "unstoppable-by": later("it sets up {piece} to win, with {other} as the backstop, and nothing can stop that."),
    "leader-retreats": later("it takes {piece} away from its place beside the centre."),
    "leader-out-of-line": later("it takes {piece} out of line with the centre."),
    "leader-stuck": later("it leaves {piece} with no way to slide."),
    "unbars-way": later("it clears the way between {piece} and the centre."),
    "bars-own-way": later("it leaves a piece between {piece} and the centre."),
    "lends-backstop": later("it puts {piece} beside the centre, where either side can use it as a backstop."),
    "gives-up-backstop": later("it takes {piece} from its place beside the centre, where it could be a backstop."),
    "allows-slide": later("it leaves {piece} free to slide from one marked square to the other."),
    "nears-centre": later("it brings {piece} next to the centre, where nothing can block its way."),
    "lines-up": later("it brings {piece} to a new place in line with the centre."),
    "drives-off": later("it moves {piece} out of its place."),
    "bars-way": later("it blocks the way between {piece} and the centre."),
    "removes-backstop": later("it takes away the backstop that {piece} needs."),
    "posts-backstop": later("it brings {piece} next to the centre, as a backstop."),
    "clears-way": later("it clears the way between {piece} and the centre."),
    "hems-in": later("it leaves {piece} only {count} of its ways to slide."),
    "hems-in-none": later("it leaves {piece} with no way to slide."),
    "boxes-in": later("it holds {rivals} pieces back, and leaves them only {count} of their slides."),
    "stopper": later("it puts {piece} on the marked square, for {other} to stop against later."),
    "backstop-sets-out": later("it starts {piece} on its way to the marked square, to be the backstop."),
    "leader-sets-out": later("it starts {piece} on its way to the marked square, from which it wins."),
}
RESULTS = {
    "stops-on-centre": later("{piece} stopped on the centre, against {other}."),
}
_OF_BACKSTOPS = (
    *("stops-on-centre", "leaves-backstop", "opens-way", "lends-backstop", "gives-up-backstop", "posts-backstop"),
    *("stopper", "backstop-sets-out", "leader-sets-out", "nears-centre", "lines-up", "clears-way", "bars-own-way"),
    *("leader-retreats", "leader-out-of-line", "unstoppable-by", "threatens", "prepares"),
)
_OF_BLOCKING = (
    "bars-way",
    "unbars-way",
    "removes-backstop",
    "drives-off",
    "stops-threat",
    "stops-plan",
    "leaves-post",
    "allows-slide",
    "boxes-in",
)


def ideas(backstops: str, blocking: str, double_threats: str) -> tuple[Idea, ...]:
    """Each game has its own lessons on them."""
    return (
        Idea(later("Backstop"), backstops, _OF_BACKSTOPS),
        Idea(later("Blocking"), blocking, _OF_BLOCKING),
        Idea(later("Double threat"), double_threats, ("prepares-two",)),
    )

"""How each rival on the ladder plays, and what it says of the game. All of it is our own invention."""

from dataclasses import dataclass

from game.words import later


@dataclass(frozen=True)
class RivalWords:
    style: str
    boast: str
    """After a move that shows its habit."""
    threat: str
    """When it would win with its next move."""
    worry: str
    """When the climber would."""
    foiled: str
    """When its threat has been stopped."""


RIVALS = {
    "tsuno-infantry": RivalWords(
        later("Loves a long slide."),
        later("A long run-up! Feel that momentum."),
        later("One more push, and I am there."),
        later("Wait. Who checked my sums?"),
        later("Oof. An immovable object."),
    ),
    "nano-spy": RivalWords(
        later("Copies your tiles."),
        later("The same tile as yours? What a coincidence."),
        later("Nothing to see here. Do not look at my tiles."),
        later("That was not in my report!"),
        later("You noticed? Nobody ever notices."),
    ),
    "nano-paratrooper": RivalWords(
        later("Plays its knights first."),
        later("A knight! They hop, just like me."),
        later("One more landing, and you have no room left."),
        later("Is it getting crowded down there?"),
        later("Oh! You found a gap."),
    ),
    "tsuno-paratrooper": RivalWords(
        later("Loves the paratrooper."),
        later("When in doubt, send the paratrooper."),
        later("Final approach. The centre is in sight."),
        later("Turbulence! I did not forecast this."),
        later("Runway blocked. Going round again."),
    ),
    "nano-guard": RivalWords(
        later("Stacks its machines up."),
        later("Together is better. Hold on tight!"),
        later("Oh! I think I am about to win. Sorry!"),
        later("No, no, no. Not that one!"),
        later("So close. I hope my lord missed that."),
    ),
    "tsuno-spy": RivalWords(
        later("Points its arrows diagonally."),
        later("A spy never goes straight there."),
        later("I know where you must go, and I am nearly there."),
        later("Have I been followed?"),
        later("Hm. You had another way out."),
    ),
    "nano-infantry": RivalWords(
        later("Crowds the tile that you just played."),
        later("Budge up! I want to stand right here."),
        later("One more for my row. Guess where!"),
        later("Hey! Stop lining up!"),
        later("Who put that there?"),
    ),
    "nano-lord": RivalWords(
        later("Leads with its heart-marked machine."),
        later("A lord leads from the front."),
        later("The clock is about to strike."),
        later("Dear me. A cloud across my star."),
        later("Well parried. The hour can wait."),
    ),
    "tsuno-guard": RivalWords(
        later("Sticks close to your leader."),
        later("Wherever your leader goes, I go."),
        later("I have the answer. Shall I show you?"),
        later("This was not in the textbook!"),
        later("Rub that out. I shall start again."),
    ),
    "tsuno-lord": RivalWords(
        later("Slides diagonally, like a crosswind."),
        later("The wind seldom blows straight."),
        later("The wind is behind me now."),
        later("So. The weathercock trembles."),
        later("Good. I hoped that you would see it."),
    ),
}

"""The two clans and their ten members. The words are marked with `later`.

A `story` holds only what Kairai's author tells. A `fancy`, and all that a character says, is our own invention.
"""

from dataclasses import dataclass

from game.words import _, later


@dataclass(frozen=True)
class Clan:
    name: str
    kind: str
    story: str
    fancy: str


@dataclass(frozen=True)
class Character:
    name: str
    kind: str
    """What sort of creature it is."""
    story: str
    fancy: str
    challenge: str
    beaten: str
    gloat: str


CLANS = {
    "nano": Clan(
        later("Nano Kairai"),
        later("The original species"),
        later("They are romantics with a gift for astronomy, and they shed their skins as they should."),
        later("They sit up late over their star charts."),
    ),
    "tsuno": Clan(
        later("Tsuno Nano Kairai"),
        later("The subspecies"),
        later(
            "Realists with a gift for physics, but none for moulting. "
            "Their old skin hardens into horns, and its many layers look blue in the light."
        ),
        later("They believe what they can measure."),
    ),
}

ROLES = {
    "lord": later("Wins on the centre."),
    "guard": later("Follows its lord's straight slides."),
    "paratrooper": later("Drops in beside the enemy lord."),
    "infantry": later("Pushes an enemy one square."),
    "spy": later("Slides the enemy spy and ties it."),
}

CHARACTERS = {
    "nano-lord": Character(
        later("Nano Lord"),
        later("Nano Kairai"),
        later(
            "None of its clan is bigger. "
            "It carries a little heart key and a clock's gears and pendulum, and it alone can decide a game."
        ),
        later("It always knows when the hour has come."),
        later("The stars told me you would come. They did not say who wins."),
        later("What a lovely game. I shall name a star after you."),
        later("Tick, tock. Your hour will come, but it is not this one."),
    ),
    "nano-guard": Character(
        later("Nano Guard"),
        later("Nano Kairai"),
        later("Its small heart key is just like its lord's. All it wants is to be a little closer, and to stay there."),
        later("It follows whether that helps or not."),
        later("Is my lord watching? Then I really must not lose."),
        later("Oh dear. Please don't tell my lord."),
        later("My lord! My lord! Did you see that?"),
    ),
    "nano-paratrooper": Character(
        later("Nano Paratrooper"),
        later("Nano Kairai"),
        later("A middling Kairai that for some reason has a propeller on its back."),
        later("It has never thought to ask why."),
        later("I can see every square from up here. Mind where you land!"),
        later("Nowhere left to land. I'll just hover, then."),
        later("Wheee! Shall we go round again?"),
    ),
    "nano-infantry": Character(
        later("Nano Infantry"),
        later("Nano Kairai"),
        later("As big as its lord, and wearing an even bigger heart key. It is a bit forward, but very strong."),
        later("It takes all morning to wind up."),
        later("Biggest key, biggest plans. Make room!"),
        later("You pushed back! Nobody ever pushes back."),
        later("Ha! I hardly needed winding up."),
    ),
    "nano-spy": Character(
        later("Nano Spy"),
        later("Nano Kairai"),
        later("The smallest of the clan. Its key is pointed, like the other clan's. That gives it away as a spy."),
        later("It thinks that nobody has noticed."),
        later("Me? Just an ordinary Kairai. Never mind the key. Let's play."),
        later("I lost on purpose. It is all part of my cover."),
        later("I read your plans last night. Try some new ones!"),
    ),
    "tsuno-lord": Character(
        later("Tsuno Lord"),
        later("Ōtsuno Nano Kairai"),
        later("It takes a true lord to grow so great a horn and never break it. A weathercock spins on its back."),
        later("It always knows which way the wind blows."),
        later("This horn has never been broken. Nor, lately, has my run of wins."),
        later("The wind has turned. The arcade is yours, champion."),
        later("As calculated. Come back when the wind changes."),
    ),
    "tsuno-guard": Character(
        later("Tsuno Guard"),
        later("Tsuno Nano Kairai"),
        later("In line to be the next lord, with a pointed key and a horn that has yet to grow."),
        later("It measures that horn every morning."),
        later("I shall be lord one day. You are today's homework."),
        later("I have some growing left to do. So has my horn."),
        later("There! I think my horn just grew a little."),
    ),
    "tsuno-paratrooper": Character(
        later("Tsuno Paratrooper"),
        later("Tsunonashi Kotsuno Kairai"),
        later("It is every bit as large as its lord, but its horn is tiny. It carries a propeller."),
        later("It works out every landing in advance."),
        later("Small horn, long range. I have worked out your trajectory."),
        later("I forgot to allow for air resistance. And for you."),
        later("Right on target, to three decimal places."),
    ),
    "tsuno-infantry": Character(
        later("Tsuno Infantry"),
        later("Tsunonashi Kairai"),
        later("No horn and a pointed key: this is the clan's usual shape."),
        later("It sees no need for any other."),
        later("Force equals mass times acceleration. I brought the mass."),
        later("An equal and opposite reaction. I should have known."),
        later("Simple physics. Care to repeat the experiment?"),
    ),
    "tsuno-spy": Character(
        later("Tsuno Spy"),
        later("Tsunonashi Kairai"),
        later("It has no horn, and its key is a heart, like the other clan's. That gives it away as a spy."),
        later("It says that the key is a friend's."),
        later("This heart key? I am only looking after it for a friend."),
        later("You never saw me, and this game never happened."),
        later("I knew where you would go before you did."),
    ),
}


def character_name(character: str) -> str:
    return _(CHARACTERS[character].name)

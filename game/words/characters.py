"""The two clans and their ten members. The words are marked with `later`."""

from dataclasses import dataclass

from game.words import _, later


@dataclass(frozen=True)
class Clan:
    name: str
    motto: str
    story: str


@dataclass(frozen=True)
class Character:
    name: str
    kind: str
    """What sort of creature it is."""
    story: str
    challenge: str
    beaten: str
    gloat: str


CLANS = {
    "nano": Clan(
        later("Nano Kairai"),
        later("Astronomers and romantics"),
        later(
            "The first of all the Kairai: soft, round and the colour of cream. "
            "They sit up late with their star charts, and would rather a thing were beautiful than useful."
        ),
    ),
    "tsuno": Clan(
        later("Tsuno Nano Kairai"),
        later("Physicists and realists"),
        later(
            "These cousins never got the knack of shedding their skin. The old layers piled up until they looked blue, "
            "and hardened into horns. They believe what they can measure."
        ),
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
            "None of its clan is bigger. Beside a little heart key it carries the gears and pendulum of a clock, "
            "as suits the one who decides when the game is over."
        ),
        later("The stars told me you would come. They did not say who wins."),
        later("What a lovely game. I shall name a star after you."),
        later("Tick, tock. Your hour will come, but it is not this one."),
    ),
    "nano-guard": Character(
        later("Nano Guard"),
        later("Nano Kairai"),
        later(
            "Its small heart key is just like its lord's. All it wants is to be a little closer, "
            "so it hurries along behind, whether that helps or not."
        ),
        later("Is my lord watching? Then I really must not lose."),
        later("Oh dear. Please don't tell my lord."),
        later("My lord! My lord! Did you see that?"),
    ),
    "nano-paratrooper": Character(
        later("Nano Paratrooper"),
        later("Nano Kairai"),
        later("A middling Kairai with a propeller on its back. Nobody knows why, and it has never thought to ask."),
        later("I can see every square from up here. Mind where you land!"),
        later("Nowhere left to land. I'll just hover, then."),
        later("Wheee! Shall we go round again?"),
    ),
    "nano-infantry": Character(
        later("Nano Infantry"),
        later("Nano Kairai"),
        later(
            "As big as its lord, and wearing an even bigger heart key, which some find a bit forward. "
            "It is pushy, but it has the strength to match."
        ),
        later("Biggest key, biggest plans. Make room!"),
        later("You pushed back! Nobody ever pushes back."),
        later("Ha! I hardly needed winding up."),
    ),
    "nano-spy": Character(
        later("Nano Spy"),
        later("Nano Kairai"),
        later(
            "The smallest of the clan. Its key is pointed, just like the other clan's keys. Make of that what you will."
        ),
        later("Me? Just an ordinary Kairai. Never mind the key. Let's play."),
        later("I lost on purpose. It is all part of my cover."),
        later("I read your plans last night. Try some new ones!"),
    ),
    "tsuno-lord": Character(
        later("Tsuno Lord"),
        later("Ōtsuno Nano Kairai"),
        later(
            "It takes a true lord to grow so great a horn without once breaking it. "
            "A weathercock spins on its back, so it always knows which way the wind blows."
        ),
        later("This horn has never been broken. Nor, lately, has my run of wins."),
        later("The wind has turned. The arcade is yours, champion."),
        later("As calculated. Come back when the wind changes."),
    ),
    "tsuno-guard": Character(
        later("Tsuno Guard"),
        later("Tsuno Nano Kairai"),
        later("Next in line to be lord, with a pointed key and a horn that has only begun to grow."),
        later("I shall be lord one day. You are today's homework."),
        later("I have some growing left to do. So has my horn."),
        later("There! I think my horn just grew a little."),
    ),
    "tsuno-paratrooper": Character(
        later("Tsuno Paratrooper"),
        later("Tsunonashi Kotsuno Kairai"),
        later(
            "It is every bit as large as its lord, but its horn stayed tiny. A propeller gets all that off the ground."
        ),
        later("Small horn, long range. I have worked out your trajectory."),
        later("I forgot to allow for air resistance. And for you."),
        later("Right on target, to three decimal places."),
    ),
    "tsuno-infantry": Character(
        later("Tsuno Infantry"),
        later("Tsunonashi Kairai"),
        later("No horn and a pointed key: this is how most of the clan look. It sees no need to look any other way."),
        later("Force equals mass times acceleration. I brought the mass."),
        later("An equal and opposite reaction. I should have known."),
        later("Simple physics. Care to repeat the experiment?"),
    ),
    "tsuno-spy": Character(
        later("Tsuno Spy"),
        later("Tsunonashi Kairai"),
        later("Hornless, blue and easy to overlook, until you notice the key. Why would a realist wear a heart?"),
        later("This heart key? I am only looking after it for a friend."),
        later("You never saw me, and this game never happened."),
        later("I knew where you would go before you did."),
    ),
}


def character_name(character: str) -> str:
    return _(CHARACTERS[character].name)

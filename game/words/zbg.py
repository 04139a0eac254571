"""ZBG's squads, machines, pilots and skills."""

from game.words import _, later

# The names in our own roster. Any other is a player's text, and is shown as it was typed.
_OUR_NAMES = {
    *(later("Kingdom Army"), later("Four Heavenly Kings"), later("Imperial Army")),
    *(later("Trinity Liger BA"), later("Vanguard Musketeer"), later("Shield Musketeer"), later("Rearguard Musketeer")),
    *(later("Geno Hydra KA"), later("Phalanx"), later("Silver General"), later("Flyer")),
    *(later("Berserk Führer Z"), later("Jagd Führer"), later("Raider"), later("Sentinel")),
    *(later("Atory"), later("Jack"), later("Blood"), later("Fran")),
}
_SKILLS = {
    "double-shot": (later("Double shot"), later("The heart-marked major may shoot twice in one turn.")),
    "double-move": (later("Double move"), later("The heart-marked major may move twice in one turn.")),
    "cas": (later("CAS"), later("The heart-marked major may wear a head: a new range, and one hit saved.")),
}
ARMIES = {"white": later("White"), "black": later("Black")}
FAN_GAME_NOTICE = later(
    "ZBG is an unofficial fan game, with no tie to the makers of Zoids. "
    "The art is ours, and the majors' ranges are a stand-in for the real cards."
)


def roster_name(name: str) -> str:
    return _(name) if name in _OUR_NAMES else name


def skill_name(skill: str) -> str:
    return _(_SKILLS[skill][0])


def skill_text(skill: str) -> str:
    return _(_SKILLS[skill][1])


def army_name(army: str) -> str:
    return _(ARMIES[army])


def fan_game_notice() -> str:
    return _(FAN_GAME_NOTICE)

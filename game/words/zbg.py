"""ZBG's squads, machines, pilots and skills."""

from game.words import _, later

# The names in our own roster. Any other is a player's text, and is shown as it was typed.
SQUAD_NAMES = {
    "kingdom": later("Kingdom Army"),
    "four-kings": later("Four Heavenly Kings"),
    "empire": later("Imperial Army"),
}
_AUTHORS_NAMES = {
    *SQUAD_NAMES.values(),
    *(later("Trinity Liger BA"), later("Geno Hydra KA"), later("Berserk Führer Z"), later("Jagd Führer")),
    *(later("Atory"), later("Jack"), later("Blood"), later("Fran")),
}
INVENTED_NAMES = {
    *(later("Vanguard Musketeer"), later("Shield Musketeer"), later("Rearguard Musketeer")),
    *(later("Phalanx"), later("Silver General"), later("Flyer"), later("Raider"), later("Sentinel")),
}
"""For the machines that the article describes but does not name."""
_SKILLS = {
    "double-shot": (later("Signal Fire"), later("The heart-marked major may shoot twice in one turn.")),
    "double-move": (later("Double move"), later("The heart-marked major may move twice in one turn.")),
    "cas": (later("CAS"), later("The heart-marked major may wear a CAS piece: a new range, and one hit saved.")),
}
ARMIES = {"white": later("White"), "black": later("Black")}
FAN_GAME_NOTICE = later(
    "ZBG is an unofficial fan game, with no tie to the makers of Zoids. "
    "The art and eight machines' names are ours, and the majors' ranges are a stand-in."
)


def roster_name(name: str) -> str:
    return _(name) if name in _AUTHORS_NAMES or name in INVENTED_NAMES else name


def skill_name(skill: str) -> str:
    return _(_SKILLS[skill][0])


def skill_text(skill: str) -> str:
    return _(_SKILLS[skill][1])


def army_name(army: str) -> str:
    return _(ARMIES[army])


def fan_game_notice() -> str:
    return _(FAN_GAME_NOTICE)

"""The words of puzzles: goals, themes, and why a solution works."""

from game.words import _, later, ngettext
from game.words.goal import Goal, told_length

GRADES = (later("Easy"), later("Medium"), later("Hard"))
THEMES = {
    "paratrooper": (later("Paratrooper drop"), later("{move} drops the paratrooper straight onto its square.")),
    "shove": (later("Shove"), later("{move} has the infantry shove a piece along.")),
    "strings": (later("Puppet strings"), later("{move} moves the enemy spy on strings, and ties it for a turn.")),
    "guard": (later("Faithful guard"), later("{move} brings the guard along behind the lord.")),
    "moved_tile": (later("Moving a tile"), later("{move} uses a tile that is already on the board.")),
    "rally": (later("Front-line join"), later("{move} makes a front-line join, which powers up your army.")),
    "sacrifice": (later("Giving up a core"), later("{move} gives up a core for the sake of a major.")),
    "capture": (later("Changing sides"), later("{move} captures the machine that you were standing on.")),
    "wolf_drop": (later("Wolf drop"), later("{move} drops a wolf from your hand.")),
    "double_shot": (later("Signal Fire"), later("{move} shoots twice in one turn.")),
    "head": (later("Change of head"), later("{move} changes the major's head, and so its range.")),
    "suppression": (later("Suppression"), later("{move} suppresses an enemy, which cannot act while it is covered.")),
    "double_threat": (later("Double threat"), later("{move} threatens to win on {count} different squares.")),
    "zugzwang": (
        later("No good move"),
        later("{move} makes no threat, but your opponent must move, and any move loses."),
    ),
    "chain": (later("Threat after threat"), later("Every move threatens to win, so your opponent never gets a rest.")),
    "quiet": (later("Quiet move"), later("{move} threatens nothing yet, but there is no escape after it.")),
    "shut_out": (later("Shut out"), later("Your opponent can place no more, and you play on alone.")),
    "clearance": (later("Clearing the way"), ""),
    "approach": (later("Closing in"), ""),
    "shut_door": (later("Shutting the door"), ""),
    "squeeze": (later("Squeeze"), ""),
    "elbow_room": (later("Elbow room"), ""),
    "knight": (later("Two ways on"), ""),
    "building": (later("Building a line"), ""),
    "block": (later("Block and win"), ""),
    "taking_aim": (later("Taking aim"), ""),
    "opening_fire": (later("Striking first"), ""),
    "counting": (later("Counting squares"), ""),
    "waiting": (later("Waiting move"), ""),
    "sweep": (later("Big sweep"), ""),
    "backstop": (later("Backstop"), ""),
    "borrowed_backstop": (later("Borrowed backstop"), ""),
    "dead_end": (later("Dead end"), ""),
    "last_tile": (later("Last tile"), ""),
    "no_room": (later("No room left"), ""),
    "four": (later("Making a four"), ""),
    "threes": (later("Counting threes"), ""),
    "last_life": (later("Finishing blow"), ""),
    "finish": (later("Forced win"), ""),
    "parry": (later("Parry"), ""),
    "counter": (later("Counter-attack"), later("{move} makes a threat of your own.")),
    "foresight": (later("Looking ahead"), ""),
}
"""For each `ai.themes.Theme`: its name, and what it says of the move that shows it, if anything."""
_MOVES = (later("This move"), later("Your first move"), later("Your second move"), later("Your third move"))


def goal_text(goal: Goal, seats: int, brief: bool = False) -> str:
    count = told_length(goal.moves, seats)
    if goal.defends and brief:
        return _("Find the defence.")
    if goal.defends:
        return ngettext(
            "Defend! Stop your opponent from winning with the next move.",
            "Defend! Stop your opponent from winning in {count} moves.",
            count,
        ).format(count=count)
    return ngettext("Win in {count} move.", "Win in {count} moves.", count).format(count=count)


def theme_name(theme: str) -> str:
    return _(THEMES[theme][0])


def theme_sentence(theme: str, move: int, count: int, seats: int) -> str:
    """Of the solver's move of that number, or 0 for the only one. Empty for a theme that has none."""
    is_named = move < (len(_MOVES) if seats == 2 else 2)
    which = _(_MOVES[move]) if is_named else _("Your move number {number}").format(number=told_length(move, seats))
    template = THEMES[theme][1]
    return _(template).format(move=which, count=count) if template else ""

"""ZBG in words."""

from game.engines.events import Did, Piece
from game.engines.zbg.roster import MAJORS
from game.engines.zbg.rules import Zbg
from game.words import later
from game.words.games.parts import Caption, Credit, GameWords, Idea, Page, Primer, RuleFigure
from game.words.zbg import ARMIES, FAN_GAME_NOTICE, SQUAD_NAMES, roster_name

_WOLVES = 8


def _battle(middle: str, moves: str = "", marks: str = "", reach_of: str = "", **options: str) -> RuleFigure:
    """Ranks 6 to 2, between back ranks that hold only the cores. The missing wolves are in White's hand."""
    position = f".2o.2o./{middle}/.1o.1o. wolves={_WOLVES - middle.count('w')},0"
    return RuleFigure(position, moves, marks, reach_of, options)


_PRIMER = Primer(
    later("An army has three lives: two cores and its lead machine. Take two to win."),
    (
        later("Move one machine within its range, or attack there: melee goes in, and a shot stays put."),
        later("Climb on an enemy to suppress it. Step off again, and it is yours."),
    ),
    (
        Caption(Did.CAPTURED, later("Step off a suppressed machine to capture it: it changes sides.")),
        Caption(Did.RALLIED, later("Stack two machines in the far three ranks, and your whole army powers up.")),
        Caption(Did.SUPPRESSED, later("Climb on an enemy to suppress it. Only the top piece can act.")),
        Caption(Did.SHOT, later("Shoot an enemy in your range, unless you are in its range too.")),
        Caption(Did.LUNGED, later("A melee destroys an enemy in range, and takes its square.")),
        Caption(Did.LEVELLED, later("As a pilot levels up, the machine's range grows.")),
        Caption(Did.CRUSHED, later("Suppress-destroy: a machine destroys the enemy beneath it.")),
        Caption(Did.PLACED, later("A wolf that you destroy is yours, to drop on your own side.")),
        Caption(Did.REVIVED, later("Give up a core to revive a destroyed machine.")),
        Caption(Did.LOST_HEAD, later("A CAS piece takes one hit for the machine that wears it.")),
        Caption(Did.CHANGED_HEAD, later("This machine can put on a CAS piece, which changes its range.")),
        Caption(Did.MOVED, later("A wolf steps one square forwards, backwards or sideways."), "wolf"),
        Caption(Did.JOINED, later("Two friends can join on one square. A wolf on top reaches further.")),
        Caption(Did.MOVED, later("A machine jumps to any square in its range, as its pilot's card shows.")),
    ),
)

_PAGES = (
    Page(
        later("How to win"),
        _battle("....2w/.1b.../...../...../..1a..", "b5:b7"),
        later(
            "An army has three lives: its two cores, and its skill major, which wears a heart. "
            "That major counts while it is on the board and not captured.\n"
            "An army left with fewer than two lives has lost."
        ),
        later("A piece with another on top of it still counts as a life."),
    ),
    Page(
        later("The armies"),
        RuleFigure(marks="a5 b5 c5 d5 e5 a6 b6 c6 d6 e6 a7 b7 c7 d7 e7"),
        later(
            "Each army has two cores, four Command Wolves and a squad of four majors. "
            "Wolves and majors are Zoids.\n"
            "The three rows furthest from you are your front line. "
            "The other four, up to the centre line or Z line, are your home."
        ),
        later(
            "Cores never act, and have no range.\nThe picture of where they start is lost, so we chose their squares."
        ),
    ),
    Page(
        later("Before play"),
        RuleFigure(marks="c2 a1 c1 e1 c6 a7 c7 e7", options={"white": "four-kings", "black": "kingdom"}),
        later(
            "Rock-paper-scissors or a die decides who is White. "
            "White picks a squad, and Black picks another and who moves first. "
            "Or White picks who moves first.\n"
            "Each army then puts its majors on the marked squares in any order, the first mover first."
        ),
        later(
            "The program tosses for White.\n"
            "If White picks who moves first, Black takes a squad and then White takes another."
        ),
    ),
    Page(
        later("Range and moving"),
        _battle("..2a../...../...../..1w../..1b..", "c2-c4", reach_of="c2"),
        later(
            "You take one action a turn. A Zoid acts on squares in its range, "
            "and may move to any that is empty.\n"
            "Pieces in between never matter. Each major's range is on its card."
        ),
        later(
            "Nobody may pass.\n"
            "The real cards are lost to us, so the majors' ranges are a stand-in. You can load a roster of your own."
        ),
    ),
    Page(
        later("Command Wolves"),
        _battle("....2a/..1w^1w../...../...../..1a..", reach_of="c5"),
        later(
            "A wolf reaches one step up, down, left or right.\n"
            "On top of a friend, it also reaches two steps those ways.\n"
            "In its front line, or during a front-line join, it also reaches one step diagonally."
        ),
        notes=later("With both, it reaches twelve squares: more than any major does at its top level."),
    ),
    Page(
        later("Stacks"),
        _battle("..2a../...2w./.1w.1w./.1w.../..1a..", "b3-b4 c6-b5 d4-d5"),
        later(
            "A Zoid may move on top of a lone piece. On a friend it joins, and on an enemy it suppresses.\n"
            "A square holds two pieces at most. Only the top one can act or be attacked."
        ),
        later("Cores can be joined and suppressed too."),
    ),
    Page(
        later("Melee"),
        _battle("..2a../...../..2w../..1w../..1a..", "c3xc4"),
        later(
            "Melee destroys the top enemy on a square in range. You move there, on top of anything left.\n"
            "A Zoid that is suppressing may instead use suppress-destroy: it destroys the enemy beneath it, and stays."
        ),
        later("Melee on an enemy that is suppressing your piece leaves you joined to that piece."),
    ),
    Page(
        later("Shooting"),
        _battle("....2a/..2w../...../..1b2w./..1a..", "c3:c5"),
        later(
            "A shot destroys the top enemy on a square in range, and you stay where you are.\n"
            "You cannot shoot a piece that has you in its own range. That is a standoff."
        ),
    ),
    Page(
        later("Capture"),
        _battle("..2a../...../..1w^2b../...../..1a..", "c4-b4"),
        later(
            "When you leave an enemy Zoid that you were suppressing, it changes sides. "
            "Shooting the suppressor first sets it free.\n"
            "A captured major gains no levels, until its own army wins it back."
        ),
        later(
            "A captured major is level 1 and has no skill. Won back, it has its old level.\n"
            "A core is only uncovered, never captured."
        ),
    ),
    Page(
        later("Levels"),
        _battle("....2a/..1w../..1w../...../1b.1a..", "c4-c5"),
        later(
            "A major starts at level 1. Each piece that it destroys adds a level, up to 3, and widens its range.\n"
            "Two of your Zoids stacked in your front line are a front-line join. "
            "While it lasts, all your majors are level 3."
        ),
        later("A captured major stays at level 1 even then."),
    ),
    Page(
        later("Destroyed pieces"),
        _battle("..2a../...../...../...../..1a..", "w@b4"),
        later(
            "A wolf that you destroy goes to your hand. You may spend a turn to drop it on an empty home square.\n"
            "A destroyed major returns to its first army, to await revival. A destroyed core is gone."
        ),
        later("A destroyed major keeps the level that it had earned."),
    ),
    Page(
        later("Boost and revive"),
        _battle("..2a../...../...../...../..1a..", "b1+b@b3"),
        later(
            "You may give up a core to boost a major to level 3, "
            "or to revive a destroyed major on an empty home square."
        ),
        later(
            "Either takes your turn, needs an uncovered core, and must leave you two lives.\n"
            "Boost is for your own squad's majors on the board, uncaptured and not yet at 3.\n"
            "A major may be revived where the core stood."
        ),
    ),
    Page(
        later("Signal Fire"),
        _battle("....2a/.2w.2w./..1a../...../.....", "c4:b5:d5"),
        later("The Kingdom's skill major may shoot twice in one turn."),
        later(
            "The first shot is settled before the second, so a new level counts at once, "
            "and one square may be shot twice.\n"
            "If the first shot wins, there is no second."
        ),
        later("Two hits can take it from level 1 to level 3 in a single turn."),
    ),
    Page(
        later("Double move"),
        _battle("....2a/...../...../..1a../.....", "c3-a5", white="empire", black="kingdom"),
        later("The Empire's skill major may move twice in one turn."),
        later(
            "Both moves go to empty squares, and it may not end where it began.\n"
            "The first move can capture by leaving. The second is allowed even if that wins."
        ),
    ),
    Page(
        later("CAS"),
        _battle("....2a/..2b../...../..1a../.....", "c3=saucer c5:c3", white="four-kings", black="kingdom"),
        later(
            "Alone on its square, the Four Kings' skill major may spend a turn to "
            "put on, swap or take off a CAS piece.\n"
            "That sets its range and takes one hit for it, and is then lost until the major is revived. "
            "With a CAS piece it never stacks, nor uses melee on a stack."
        ),
        later("Destroying a CAS piece earns a level. Melee on one leaves the attacker suppressing the major."),
        later(
            "The saucer head is for close combat. Either head reaches only six squares, whatever the level.\n"
            "This is a skill for experienced players: used without a plan, it only makes the major weaker."
        ),
    ),
    Page(
        later("Sennichite"),
        RuleFigure(moves="a2-a3 e6-e5 a3-a2 e5-e6"),
        later(
            "Only Black may declare that a game is getting nowhere. "
            "If White still makes no progress, Black may declare again, and wins if White or a judge agrees."
        ),
        later(
            "The program is the judge: it warns when a position comes up twice, and Black wins the third time.\n"
            "Turn 300 ends the game in a draw. An army with no legal turn loses."
        ),
    ),
    Page(
        later("Kingdom Army"),
        RuleFigure(reach_of="c1", options={"white": "kingdom", "black": "empire"}),
        notes=later(
            "Atory and the Trinity Liger BA (Burning Armour) fight beside the Three Musketeers.\n"
            "Those three ride the same Zoid, and their ranges part only as they level up. "
            "Jack anchors the defence, and one of them is good at falling back."
        ),
        inventions=later("The names Vanguard, Shield and Rearguard Musketeer."),
    ),
    Page(
        later("Four Heavenly Kings"),
        RuleFigure(reach_of="c1", options={"white": "four-kings", "black": "empire"}),
        notes=later(
            "They serve the Emperor, though one fights only for ambition, and one used to train the Republic's army.\n"
            "Blood's Geno Hydra KA shoots over a wide area, and Fran's Zoid flies. "
            "One machine is strong on the three squares ahead, and one moves like shogi's silver."
        ),
        inventions=later("The names Phalanx, Silver General and Flyer."),
    ),
    Page(
        later("Imperial Army"),
        RuleFigure(reach_of="c1", options={"white": "empire", "black": "kingdom"}),
        notes=later(
            "The Berserk Führer Z is built for speed, and the Jagd Führer for gunnery.\n"
            "A machine that retreats well belongs in the front row. "
            "One that is strong only forwards should reach level 3, and then shoot from beyond the enemy's range."
        ),
        inventions=later("The names Raider and Sentinel."),
    ),
)

_COACHING = {
    "last-life": later("{piece} would take {other}, and leave {player} only one life, which loses."),
    "last-life-none": later("{piece} would take {other}, and leave {player} no life at all, which loses."),
    "puts-in-range": later("it puts {other} in range of {piece}."),
    "puts-under-fire": later("it puts {other} where {piece} can shoot it, with no standoff."),
    "leaves-in-range": later("it leaves {other} in range of {piece}."),
    "puts-in-range-fatally": later("this puts {other} in range of {piece}, and losing that life loses the game."),
    "leaves-in-range-fatally": later("this leaves {other} in range of {piece}, and losing that life loses the game."),
    "spends-life": later("it gives up a core, which is one of {whose} lives."),
    "unstoppable-by": later("{piece} then threatens to take {other} and win, and nothing can stop that."),
    "ends-rally": later("it breaks up {whose} front-line join."),
    "takes": later("{piece} takes {other}."),
    "takes-life": later("{piece} takes {other}, which is a life."),
    "rallies": later("it makes a front-line join, which powers up {whose} army."),
    "suppresses": later("{piece} suppresses {other}, which then cannot act."),
    "boosts": later("it boosts {piece} to level 3, which is worth a core."),
    "prepares-rally": later("it gets ready to make a front-line join with the next move."),
    "nears-rally": later("it heads for a front-line join, which two more moves would make."),
    "forgoes-rally": later("it turns away from a front-line join that was within two moves."),
    "allows-rally": later("it lets {rival} make a front-line join with the next move."),
    "stops-rally": later("it stops the front-line join that {rival} could have made."),
    "shields": later("it covers {other} with {piece}, and only the top piece can be hit."),
    "uncovers": later("it uncovers {piece}, which could not act from under a stack."),
    "advances": later("it pushes {piece} forward, to rank {count} from {whose} own edge."),
    "buries": later("it covers {other} with {piece}, and only the top piece can act."),
    "brings-out": later("it brings {piece} out to where it has {count} squares in range."),
    "revives": later("it revives {piece}."),
    "rescues": later("it saves {other}, which is in range of {piece}."),
    "aims-at": later("it brings {other} into range of {piece}."),
    "outranges": later("{piece} can then shoot {other}, with no standoff."),
    "aims-at-life": later("it brings {other}, a life, into range of {piece}."),
}
_RESULTS = {
    "last-life": later("{piece} took {other}. That left {player} only one life, and an army needs two."),
    "last-life-none": later("{piece} took {other}. That left {player} no life at all, and an army needs two."),
}
_OF_LIVES = (
    *("last-life", "puts-in-range-fatally", "leaves-in-range-fatally", "spends-life", "takes-life", "aims-at-life"),
    *("stops-threat", "threatens", "double-threat", "unstoppable-by", "forcing"),
)
_IDEAS = (
    Idea(later("Standoff"), "zbg/02-standoff", ("puts-under-fire", "outranges")),
    Idea(later("Suppression"), "zbg/03-stacks", ("suppresses",)),
    Idea(later("Stacks"), "zbg/03-stacks", ("shields", "uncovers", "buries")),
    Idea(
        later("Front-line join"),
        "zbg/05-levels",
        ("rallies", "ends-rally", "prepares-rally", "nears-rally", "forgoes-rally", "allows-rally", "stops-rally"),
    ),
    Idea(later("Sennichite"), "zbg/10-sennichite", ("repeats", "repeats-to-win")),
    Idea(later("Lives"), "zbg/11-lives", _OF_LIVES),
)


def _machine_name(game: Zbg, piece: Piece) -> str:
    if piece.kind not in tuple(MAJORS):
        return ""
    return roster_name(game.squads[piece.seat ^ piece.captured].majors[MAJORS.index(piece.kind)].name)


def _squad_name(game: Zbg, value: str) -> str:
    name = game.roster[value].name if value in game.roster else ""
    return "" if name == SQUAD_NAMES.get(value) else roster_name(name)


WORDS = GameWords(
    name=later("ZBG"),
    summary=later("Shogi with guns, stacking and pilots. An unofficial fan game."),
    minutes=30,
    credits=(
        Credit(
            later("ZBG"),
            later(
                "ZBG is by the writer of zoids_board_game on note.com. "
                "Zoids' and pilots' names are their owners' property."
            ),
        ),
    ),
    primer=_PRIMER,
    pages=_PAGES,
    pieces={
        "wolf": later("Command Wolf"),
        "core": later("Core"),
        "saucer": later("Saucer head"),
        "gatling": later("Gatling head"),
    },
    options={
        "white": (later("White"), later("White's squad, for a quick start.")),
        "black": (later("Black"), later("Black's squad, for a quick start.")),
        "first": (later("First move"), later("Which army moves first, for a quick start.")),
    },
    values={"kingdom": later("Kingdom"), "four-kings": later("Four Kings"), "empire": later("Empire")} | ARMIES,
    notice=FAN_GAME_NOTICE,
    coaching=_COACHING,
    results=_RESULTS,
    ideas=_IDEAS,
    proper_name=_machine_name,
    own_value=_squad_name,
)

"""The engines' reason codes as sentences."""

from game.engines.reasons import Ending, Refusal, RulesError
from game.words import _, later
from game.words.games import from_any_game, words_of

_REFUSALS = {
    Refusal.GAME_OVER: later("The game is over."),
    Refusal.NO_PIECE: later("There is no piece there."),
    Refusal.NOT_YOURS: later("That piece is not yours."),
    Refusal.OCCUPIED: later("That square is taken."),
    Refusal.NOT_STRAIGHT: later("Pieces slide in a straight line."),
    Refusal.NO_DIAGONALS: later("Diagonal slides are off in this game."),
    Refusal.LORD_NO_DIAGONALS: later("Lords cannot slide diagonally in this game."),
    Refusal.BLOCKED: later("Another piece is in the way."),
    Refusal.STOPS_EARLY: later("A piece slides until it hits something. It cannot stop early."),
    Refusal.CENTRE_IS_LEADERS: later("Only a leader's own slide may end on the centre."),
    Refusal.GUARD_ON_CENTRE: later("Your guard would follow and stop on the centre, which only a lord may do."),
    Refusal.SPY_HELD: later("Your spy is tied up for this turn."),
    Refusal.NO_USES: later("That special has no uses left."),
    Refusal.NOT_BESIDE_LORD: later("The paratrooper lands edge to edge with the enemy lord."),
    Refusal.NOTHING_TO_PUSH: later("The infantry pushes an enemy that stands edge to edge with it."),
    Refusal.NO_ROOM_BEHIND: later("There is no room behind that piece to push it into."),
    Refusal.NONE_IN_HAND: later("You have none of those in hand."),
    Refusal.KNIGHT_FACING: later("A knight cannot face diagonally."),
    Refusal.RESERVED: later("Another player has reserved that square."),
    Refusal.NOT_RESERVED: later("Your tile must go on a square that your last tile points at."),
    Refusal.CLOSED: later("A tile points at that square, so it is closed."),
    Refusal.NO_FREE_TARGET: later("The tile must point at a free square."),
    Refusal.TARGET_NOT_EMPTY: later("Every square that the tile points at must be on the board and empty."),
    Refusal.NOT_A_TARGET: later("A tile moves only to a square that it points at."),
    Refusal.TILES_STAY: later("Tiles never move in this game."),
    Refusal.CORES_STAY: later("Cores never move or attack."),
    Refusal.OUT_OF_RANGE: later("That square is out of range."),
    Refusal.SQUARE_FULL: later("A square holds two pieces at most."),
    Refusal.HEAD_FILLS_SQUARE: later("A major with a CAS piece fills its square, so nothing can share it."),
    Refusal.NO_ENEMY: later("There is no enemy on top there."),
    Refusal.NOT_SUPPRESSING: later("That Zoid is not suppressing anything."),
    Refusal.STANDOFF: later("Standoff: you cannot shoot a piece that has you in its own range."),
    Refusal.NOT_HOME: later("It must go on the centre line (the Z line), or on your side of it."),
    Refusal.NO_FREE_CORE: later("That needs one of your cores, with nothing on top of it."),
    Refusal.LAST_LIVES: later("Giving up a core would leave you fewer than two lives."),
    Refusal.CANNOT_BOOST: later("Boost is for one of your own majors on the board, with a count under 3."),
    Refusal.NOT_DESTROYED: later("Only a destroyed major can be revived."),
    Refusal.NO_SKILL: later("That piece does not have that skill."),
    Refusal.NOT_ALONE: later("A major must be alone on its square to change its CAS piece."),
    Refusal.HEAD_UNAVAILABLE: later("That CAS piece is destroyed, or is already how it stands."),
}

_ENDINGS = {
    Ending.CENTRE: later("The leader reached the centre."),
    Ending.NO_MOVE: later("The other side had no legal move."),
    Ending.LAST_PLACING: later("Nobody else could place a tile."),
    Ending.FOUR: later("Four in a row."),
    Ending.THREES: later("Nobody could play on, so threes were counted."),
    Ending.STALLED_THREES: later("The game did not end by itself, so threes were counted."),
    Ending.LIVES: later("The other army was down to fewer than two lives."),
    Ending.SENNICHITE: later("Sennichite: the same position came up three times, so Black wins."),
    Ending.REPETITION: later("The same position came up three times."),
    Ending.TURN_LIMIT: later("The game reached its turn limit."),
    Ending.OUT_OF_TIME: later("Decided on time."),
    Ending.RESIGNED: later("Decided by resignation."),
    Ending.AGREED: later("The players agreed to a draw."),
}


def _told(code: Refusal | Ending, usual: str | None, game: str) -> str:
    """In that game's own words if it has any."""
    own = words_of(game).reasons.get(code) if game else None
    return _(own or usual or from_any_game(lambda words: words.reasons, code))


_BRIEF_ENDINGS = {
    Ending.CENTRE: later("Reached the centre"),
    Ending.NO_MOVE: later("No move left"),
    Ending.LAST_PLACING: later("Last to place"),
    Ending.FOUR: later("Made a four"),
    Ending.THREES: later("Threes counted"),
    Ending.STALLED_THREES: later("Threes counted"),
    Ending.LIVES: later("Out of lives"),
    Ending.SENNICHITE: later("Sennichite"),
    Ending.REPETITION: later("Repetition"),
    Ending.TURN_LIMIT: later("Turn limit"),
    Ending.OUT_OF_TIME: later("Out of time"),
    Ending.RESIGNED: later("Resigned"),
    Ending.AGREED: later("Draw agreed"),
}


def brief_ending(ending: Ending) -> str:
    """A few words for a card. Empty for an ending that is one game's own."""
    return _(_BRIEF_ENDINGS[ending]) if ending in _BRIEF_ENDINGS else ""


def refusal_text(refusal: Refusal, game: str = "") -> str:
    return _told(refusal, _REFUSALS.get(refusal), game)


def mistake_text(error: RulesError) -> str:
    return error.phrase.worded(_)


def ending_text(ending: Ending, game: str = "") -> str:
    return _told(ending, _ENDINGS.get(ending), game)

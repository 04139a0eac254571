"""How boldly a selective search passes moves over, in the points of its guide's judgement."""

from dataclasses import dataclass

from mypy_extensions import i64


@dataclass(frozen=True)
class Margins:
    """The defaults are a first guess, for a judgement in which the least piece is worth about 100."""

    safe_lead_per_turn: i64 = 90
    """A seat that leads by this for each turn of depth is taken to keep its lead."""
    futility: i64 = 60
    futility_per_turn: i64 = 80
    """A move is passed over if even so much more than its gain would not be enough."""
    risk_per_turn: i64 = 90
    """So is one that seems to lose more than this for each turn of depth."""
    early_moves: i64 = 3
    early_moves_growth: i64 = 100
    """So is a quiet one that comes after the early moves. They grow by this percentage of the depth squared."""
    reduction_percent: i64 = 100
    """Scales how much less deeply a late move is searched."""
    notable_gain: i64 = 60
    """A move that gains or loses so much is searched a turn more or less deeply than others as late."""
    strike: i64 = 100
    """A move that gains so much is not a quiet one."""
    strike_slack: i64 = 80
    """Past the search's depth, a strike is tried only if its gain comes within this of being enough."""
    refutation_bonus: i64 = 70
    merit_bonus: i64 = 100
    placement_percent: i64 = 0
    """These three order moves: for the last refutation, for many of late, and for going to a better square."""

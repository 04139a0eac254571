"""Written by `python -m scripts.benchmarks.tune_zbg`."""

from game.ai.guides.margins import Margins

MARGINS = Margins(
    safe_lead_per_turn=45,
    futility=88,
    futility_per_turn=106,
    risk_per_turn=169,
    early_moves=2,
    early_moves_growth=211,
    reduction_percent=22,
    notable_gain=56,
    strike=47,
    strike_slack=61,
    refutation_bonus=78,
    merit_bonus=160,
    placement_percent=54,
)

"""What players agree on besides the rules: the swap rule and the game clock. Engines know nothing of them."""

from dataclasses import dataclass

MOST_MINUTES = 180
MOST_INCREMENT = 180


@dataclass(frozen=True)
class Terms:
    swap_rule: bool = False
    """After the first move of a game for two, the second player may take that side instead of replying."""
    minutes: int = 0
    """For each person's whole game; 0 for no game clock."""
    increment: int = 0
    """Seconds added for each move."""

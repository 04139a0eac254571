"""The limits that the engine command's `go` sets."""

import re
from dataclasses import replace

from game.ai.budget import MAX_DEPTH, UNLIMITED, Budget
from game.engines.reasons import shortened

REPLY_SECONDS = 0.005
THINKING_SHARE = 0.96
MOVES_TO_GO = 20
CLOCK_WORDS = [f"p{seat}{what}" for seat in range(1, 5) for what in ("time", "inc")]
GO_WORDS = ["movetime", "depth", "nodes", "movestogo", *CLOCK_WORDS]


class ProtocolError(ValueError):
    """A line that cannot be obeyed. The message names the cause."""


def read_number(name: str, text: str, least: int, most: int) -> int:
    if not re.fullmatch(r"-?[0-9]{1,20}", text) or not least <= int(text) <= most:
        span = f"from {least} to {most}" if most < UNLIMITED else f"from {least} up" if least >= 0 else "of 18 digits"
        raise ProtocolError(f"{name} cannot be {shortened(text)!r}: use a whole number {span}")
    return int(text)


def _least_for(name: str) -> int:
    if name in CLOCK_WORDS and name.endswith("time"):
        return -UNLIMITED  # A runner may report a clock that has just run out.
    return 1 if name == "nodes" else 0


def read_go(words: list[str], seat: int, level_budget: Budget) -> Budget:
    """Levels 1 to 4 never do more than their own work; level 5 does as much as the line allows."""
    if not words:
        return level_budget
    own = level_budget if level_budget.seconds is None else Budget()
    if words == ["infinite"]:
        return own
    given: dict[str, int] = {}
    for name, value in zip(words[::2], [*words[1::2], ""], strict=False):
        if name not in GO_WORDS:
            raise ProtocolError(
                f"go has no {shortened(name)!r}: use movetime, depth, nodes, or p1time p2time p1inc p2inc"
            )
        given[name] = read_number(name, value, _least_for(name), UNLIMITED)
    limits = [given["movetime"] / 1000] if "movetime" in given else []
    if (clock := f"p{seat + 1}time") in given:
        left = given[clock] / 1000
        increment = given.get(f"p{seat + 1}inc", 0) / 1000
        limits.append(min(left / (given.get("movestogo") or MOVES_TO_GO) + 0.75 * increment, left / 2))
    elif not given.keys() & {"movetime", "depth", "nodes"}:
        raise ProtocolError(f"go needs {clock}, the clock of the seat to move")
    return replace(
        own,
        nodes=min(own.nodes, given.get("nodes", UNLIMITED)),
        depth=min(own.depth, max(1, given.get("depth", MAX_DEPTH))),  # UGI allows 0, and still wants a move.
        seconds=max(0.0, THINKING_SHARE * min(limits) - REPLY_SECONDS) if limits else None,
    )

"""The test of a fair start: `solve` finds no forced win, and at each level every seat takes about an even share."""

import math
from dataclasses import dataclass, field

from game.tools.solve import Report
from scripts.assets.starts.measures import BATCH, Measures, Tally

LEVELS = (2, 3, 4)
GAMES = 400
MOST_LEAN = 0.1
SOLVING_SECONDS = 300
FIRST_SEED = 10_000
"""The sieves use lower seeds, so these games have no part in choosing a start."""
GAMES_BEFORE_SOLVING, FEWEST_GAMES = 100, 30
QUICK_PROOF_NODES = 2_000_000


@dataclass
class Trial:
    start: str
    tallies: dict[int, Tally] = field(default_factory=dict)
    """By level. A trial that is given up has fewer levels, or fewer games."""
    proof: Report | None = None

    @property
    def lean(self) -> float:
        return max(tally.lean for tally in self.tallies.values())

    @property
    def is_forced_win(self) -> bool:
        return self.proof is not None and self.proof["winner"] is not None

    @property
    def passed(self) -> bool:
        games = [len(tally.games) for tally in self.tallies.values()]
        is_complete = self.proof is not None and games == [GAMES] * len(LEVELS)
        return is_complete and not self.is_forced_win and self.lean <= MOST_LEAN

    def __str__(self) -> str:
        parts = [f"{self.start}: {'passed' if self.passed else 'not passed'}"]
        for level, tally in self.tallies.items():
            shares = ":".join(f"{100 * share:.1f}" for share in tally.shares)
            parts.append(f"level {level} {shares} in {len(tally.games)}, {tally.drawn:.0%} drawn")
        if proof := self.proof:
            if self.is_forced_win:
                parts.append(f"seat {proof['winner']} forces a win")
            elif proof["result"] == "draw":
                parts.append("a proved draw")
            else:
                parts.append(f"no win within {proof['no_win_within']} turns")
        return "; ".join(parts)


def _looks_hopeless(tally: Tally) -> bool:
    """It leans too far by a standard error. Giving up may lose a fair start, but never lets an unfair one through."""
    return tally.lean > MOST_LEAN + 0.5 / math.sqrt(len(tally.games))


def put_to_the_test(start: str, measures: Measures) -> Trial:
    """It stops at the first part that fails."""
    trial, top_level = Trial(start), LEVELS[-1]
    for level in LEVELS[:-1]:
        trial.tallies[level] = measures.self_play(start, level, GAMES, FIRST_SEED)
    if trial.lean > MOST_LEAN:
        return trial
    for games in range(FEWEST_GAMES, GAMES + 1, BATCH):
        trial.tallies[top_level] = measures.self_play(start, top_level, games, FIRST_SEED)
        if _looks_hopeless(trial.tallies[top_level]):
            break
        if games == GAMES_BEFORE_SOLVING:
            trial.proof = measures.proof(start, seconds=SOLVING_SECONDS)
            if trial.is_forced_win:
                break
    return trial


def filled_out(trial: Trial, measures: Measures) -> Trial:
    """A trial that was given up, with enough of what it lacks to weigh it against others that failed."""
    tallies, top_level = dict(trial.tallies), LEVELS[-1]
    if top_level not in tallies:
        tallies[top_level] = measures.self_play(trial.start, top_level, FEWEST_GAMES, FIRST_SEED)
    return Trial(trial.start, tallies, trial.proof or measures.proof(trial.start, nodes=QUICK_PROOF_NODES))

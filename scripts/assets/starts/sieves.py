"""Narrows many starts to a few, by ever dearer measures of how far each leans to one seat."""

from dataclasses import dataclass, field

from tqdm import tqdm

from scripts.assets.starts.measures import Measures

DULLNESS = 0.25
"""A start that is even only because it is drawn is no fun, so its draws count as this much lean."""


@dataclass(frozen=True)
class Sieve:
    kept: int
    estimate_nodes: int = 0
    """If given, a search of this size ranks the starts. Otherwise self-play does."""
    games: dict[int, int] = field(default_factory=dict)
    """How many to play at each level."""
    proof_nodes: int = 0
    """If given, a start is dropped when a search of this size finds a forced win."""

    def lean(self, start: str, measures: Measures) -> float:
        if self.estimate_nodes:
            shares = measures.estimate(start, self.estimate_nodes)
            return max(shares) - 1 / len(shares)
        tallies = [measures.self_play(start, level, games, first_seed=0) for level, games in self.games.items()]
        return max(tally.lean + DULLNESS * tally.drawn for tally in tallies)

    def sift(self, starts: list[str], measures: Measures) -> list[str]:
        """The most even first."""
        leans = {start: self.lean(start, measures) for start in tqdm(starts, leave=False, disable=None)}
        kept: list[str] = []
        for start in sorted(starts, key=leans.__getitem__):
            if not self.proof_nodes or measures.proof(start, nodes=self.proof_nodes)["winner"] is None:
                kept.append(start)
            if len(kept) == self.kept:
                break
        return kept

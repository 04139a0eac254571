"""Picks a varied set from what was dug."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from game.ai.reasons.lines import after
from game.ai.themes import explain_solution
from game.words.goal import Goal
from scripts.assets.puzzles.digging import Find
from scripts.assets.puzzles.likeness import motif_of, outline


@dataclass(frozen=True, eq=False)
class _Looks:
    find: Find
    outlines: frozenset[Hashable]
    """Of every position along its solution."""
    traits: tuple[Hashable, ...]

    @staticmethod
    def of(find: Find) -> "_Looks":
        solved = after(find.match, *find.line)
        outlines = frozenset(outline(solved.until(turn)) for turn in range(len(find.line)))
        theme = explain_solution(solved, 0, find.goal).theme
        return _Looks(find, outlines, ((find.goal, motif_of(find.match, find.line)), (find.goal, theme), theme))


def choose(finds: Sequence[Find], quotas: dict[Goal, int], kept: Sequence[Find] = ()) -> list[Find]:
    """No position comes in two puzzles, even turned or mirrored, and motifs and themes not yet shown come first.

    Where one kind of puzzle runs short, the others make up the number.
    """
    left, chosen = list(map(_Looks.of, finds)), list[Find]()
    taken: set[Hashable] = set()
    shown: Counter[Hashable] = Counter()

    def take(looks: _Looks) -> None:
        taken.update(looks.outlines)
        shown.update(looks.traits)

    def pick(goal: Goal) -> None:
        fitting = [looks for looks in left if looks.find.goal == goal and taken.isdisjoint(looks.outlines)]
        if fitting and len(chosen) < sum(quotas.values()):
            take(best := min(fitting, key=lambda looks: [shown[trait] for trait in looks.traits]))
            chosen.append(best.find)

    for find in kept:
        take(_Looks.of(find))
    # Long ones are the rarest, so they pick first.
    goals = sorted(quotas, key=lambda goal: -goal.moves)
    for goal in goals:
        for _ in range(quotas[goal]):
            pick(goal)
    for goal in goals * max(quotas.values()):
        pick(goal)
    return chosen

"""Four in a Row Void's reasons are about lines alone."""

from game.ai.reasons.fours import FoursReasoner


class FourInARowReasoner(FoursReasoner):
    turns_of_a_plan = 5


make_reasoner = FourInARowReasoner

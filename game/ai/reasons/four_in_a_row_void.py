"""Four in a Row Void's reasons are about lines alone."""

from game.ai.reasons.fours import FoursReasoner

make_reasoner = FoursReasoner

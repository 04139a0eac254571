"""Kairai's reasons are those of its family."""

from game.ai.reasons.sliding import SlidingReasoner

make_reasoner = SlidingReasoner

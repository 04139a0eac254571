"""Swipe's reasons are those of its family."""

from game.ai.reasons.sliding import SlidingReasoner


class SwipeReasoner(SlidingReasoner):
    turns_of_a_plan = 7


make_reasoner = SwipeReasoner

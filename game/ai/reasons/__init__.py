"""Finds the reasons behind moves. The search picks the lines; every claim about them is read from the engine.

A game's own reasons come from `make_reasoner` in the module here that is named for it. A game needs none.
"""

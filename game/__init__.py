"""Kairai Arcade. Of this package, only the rules are offered to other programs: see docs/python.md."""

__version__ = "0.1.0"

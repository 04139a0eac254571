"""Kairai Arcade. Only the command line, the engine protocol and the file formats are public; this package is not."""

__version__ = "0.1.0"

"""Benchmarks, and the matches that they play."""

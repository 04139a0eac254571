"""The computer player: search, evaluation, levels and the worker process."""

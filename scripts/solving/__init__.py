"""Long computations that solve games outright. Their small results are kept in `game/ai/solved/`."""

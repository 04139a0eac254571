"""A small synthesiser of wood, brass and music box, and the effects and tunes written for it."""

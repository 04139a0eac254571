"""Motion for the eyes: easing and the pymunk worlds. Nothing here decides a rule."""

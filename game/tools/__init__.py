"""The commands that need no window. Each module has `add_arguments(parser)` and `run(args)`."""

"""Kept apart from the window, so that the command line can catch it without importing pygame."""


class NoDisplayError(Exception):
    def __init__(self, cause: str) -> None:
        super().__init__(f"cannot open a window: {cause}")

"""Kept apart from the window, so that the command line can catch them without importing pygame."""


class NoDisplayError(Exception):
    def __init__(self, cause: str) -> None:
        super().__init__(f"cannot open a window: {cause}")


class NoConsoleError(Exception):
    def __init__(self) -> None:
        super().__init__("this command prints its answer, so run it in a console with kairai-arcade-cli or python")

class StorageError(ValueError):
    """A file or pasted text that cannot be used. The message names the cause and the place."""

    def __init__(self, message: str, key: str = "") -> None:
        super().__init__(message)
        self.key = key
        """The key at fault, if there is one, by which its line can be found."""


class NewerFormatError(StorageError):
    """A file from a later release, which must be left as it is."""


class UnreadableFileError(StorageError):
    """A file that the system would not open, so nothing is known about what it holds."""


class LineError(StorageError):
    """A line that keeps the whole text from being read. `line` counts from 0."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line

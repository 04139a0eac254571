class StorageError(ValueError):
    """A file or pasted text that cannot be used. The message names the cause and the place."""


class NewerFormatError(StorageError):
    """A file from a later release, which must be left as it is."""


class UnreadableFileError(StorageError):
    """A file that the system would not open, so nothing is known about what it holds."""

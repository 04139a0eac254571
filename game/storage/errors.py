class StorageError(ValueError):
    """A file or pasted text that cannot be used. The message names the cause and the place."""

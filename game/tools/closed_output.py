"""Ending quietly when whoever reads a command's output has gone, as `head` does."""

import errno
import os
import sys

EXIT_STATUS = 141
"""What a shell reports for a program that a broken pipe has ended."""


def is_closed_output(error: OSError) -> bool:
    # Windows reports a closed pipe as an invalid argument. A bad path gives that too, but with its name.
    return error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None


def discard_output() -> None:
    """Otherwise Python would flush what is left as it exits, and complain."""
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        for stream in (sys.stdout, sys.stderr):
            os.dup2(nowhere.fileno(), stream.fileno())

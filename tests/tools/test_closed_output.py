"""Any command whose reader has gone, as after `| head`, ends without a word."""

import errno
import os
import subprocess
import sys

import pytest

from game.tools.closed_output import is_closed_output
from tests.drivers.places import ROOT


@pytest.mark.parametrize(
    "command",
    [
        "--help",
        "kiosk --check",
        "check levels/zbg-roster.toml",
        "solve swipe --set diagonals=on",
        "lab swipe --games 1 --level 1 --proof-nodes 0",
    ],
)
def test_no_traceback(command):
    reader, writer = os.pipe()
    os.close(reader)
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    arguments = [sys.executable, "main.py", *command.split()]
    ran = subprocess.run(arguments, cwd=ROOT, env=buffered, stdout=writer, stderr=subprocess.PIPE, timeout=60)
    os.close(writer)
    assert (ran.returncode, b"Error" in ran.stderr) == (141, False)


def test_other_errors_are_not_taken_for_a_closed_pipe():
    assert is_closed_output(OSError(errno.EINVAL, "Invalid argument"))
    assert not is_closed_output(OSError(errno.EINVAL, "Invalid argument", "what?.toml"))
    assert not is_closed_output(OSError(errno.ENOSPC, "No space left on device"))

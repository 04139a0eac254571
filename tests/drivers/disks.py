"""A disk that can be filled, and a process that is killed at a chosen step."""

import errno
import os
import signal
import subprocess
import sys
from itertools import count

from game.storage.ledger import file as ledger_file
from tests.drivers.places import ROOT


class Disk:
    """While it is `full`, every file is refused. While `ledger_is_full`, only the ledger is."""

    def __init__(self, monkeypatch):
        self.full = self.ledger_is_full = False
        connect = ledger_file.connect

        def fsync(descriptor):
            if self.full:
                raise OSError(errno.ENOSPC, "No space left on device")

        def connect_quickly(where):
            db = connect(where)
            db.execute("PRAGMA synchronous = OFF")
            db.execute(f"PRAGMA query_only = {self.full or self.ledger_is_full}")
            return db

        monkeypatch.setattr(os, "fsync", fsync)
        monkeypatch.setattr(ledger_file, "connect", connect_quickly)


def die_at(step):
    """From now on, this process is killed just before that many operations on files and on the ledger's file."""
    steps = count(1)

    def counted(real):
        def operation(*arguments, **named):
            if next(steps) == step:
                os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
            return real(*arguments, **named)

        return operation

    def connect(where, real=ledger_file.connect):
        db, tick = real(where), counted(lambda: None)
        db.set_trace_callback(lambda sql: sql.startswith(("BEGIN IMM", "UPDATE household", "COMMIT")) and tick())
        return db

    for name in ("fsync", "replace", "unlink"):
        setattr(os, name, counted(getattr(os, name)))
    ledger_file.connect = connect


def was_killed(script, home, step):
    """Runs a script that is given `home` and `step`."""
    opening = "import sys, pathlib; from tests.drivers.disks import die_at\n"
    opening += "home, step = pathlib.Path(sys.argv[1]), int(sys.argv[2])\n"
    command = [sys.executable, "-c", opening + script, str(home), str(step)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert not done.stderr, done.stderr
    return done.returncode != 0

"""Another program that speaks UGI, as a player: a yardstick, or this project at another commit."""

import subprocess
import sys
import time
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from game.match import Match


def checkout_command(checkout: Path, set_up: str) -> list[str]:
    """Starts the engine of this project, as it is in that folder."""
    name, *options = set_up.split()
    return [sys.executable, str(checkout / "main.py"), "engine", name, *(f"--set={option}" for option in options)]


class OutsideEngine(AbstractContextManager["OutsideEngine"]):
    def __init__(self, command: list[str], limit: str) -> None:
        """`limit` is what follows `go`."""
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self._limit = limit
        self._turns = 0
        self.nodes = 0
        self.moves: list[tuple[float, float]] = []
        """Each move's seconds: by the wall, and of processor time."""
        self._ask("ugi", "ugiok")

    def __exit__(self, *_: object) -> None:
        self._process.communicate("quit\n")

    def _ask(self, lines: str, last_word: str) -> list[list[str]]:
        assert self._process.stdin and self._process.stdout
        print(lines, file=self._process.stdin, flush=True)
        answers = []
        for line in self._process.stdout:
            answers.append(line.split())
            if line.startswith(last_word):
                return answers
        raise RuntimeError(f"{self._process.args!r} ended without answering {lines!r}")

    def _processor_seconds(self) -> float:
        """Only Linux tells it of a running process. Elsewhere the machine had better be idle."""
        statistics = Path(f"/proc/{self._process.pid}/schedstat")
        return int(statistics.read_text().split()[0]) / 1e9 if statistics.exists() else time.perf_counter()

    def __call__(self, match: Match[Any], seed: int) -> int:
        if match.turns <= self._turns:
            self._ask("uginewgame\nisready", "readyok")
        self._turns, began, used = match.turns, time.perf_counter(), self._processor_seconds()
        answers = self._ask(f"position startpos moves {' '.join(match.move_texts())}\ngo {self._limit}", "bestmove")
        self.moves.append((time.perf_counter() - began, self._processor_seconds() - used))
        self.nodes += max((int(words[words.index("nodes") + 1]) for words in answers if "nodes" in words), default=0)
        return match.game.read_move(answers[-1][1])

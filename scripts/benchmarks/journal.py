"""Lets a long computation be stopped, and go on later from where it was."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")


class Journal:
    """A file with a line for each finished step. It cannot tell that the code has changed: delete it then."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._results: dict[str, Any] = {}
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        for line in path.read_text("utf-8").splitlines():
            with suppress(ValueError):  # A line that was cut short is worked out again.
                step, result = json.loads(line)
                self._results[step] = result

    def result(self, step: str, work: Callable[[], T]) -> T:
        """What `work` gives, which must suit JSON. It is called only for a step that is new."""
        if step not in self._results:
            self._results[step] = work()
            with self._path.open("a", encoding="utf-8") as file:
                file.write("\n" + json.dumps([step, self._results[step]]))
        result: T = self._results[step]
        return result

"""A program that Windows starts with no console has None for its standard streams."""

import sys

import pytest

from game import cli
from game.tools import no_console


@pytest.fixture
def run(monkeypatch):
    """Gives the exit status, and the texts of the message boxes."""

    def run(*arguments):
        shown = []
        with monkeypatch.context() as patch:
            patch.setattr(no_console, "alert", shown.append)
            for stream in ("stdin", "stdout", "stderr"):
                patch.setattr(sys, stream, None)
            return cli.main(arguments), shown

    return run


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("replay missing.toml", "missing.toml"),
        ("--size 0x0", "not a size"),
        *((command, "in a console") for command in ("solve swipe", "lab void", "engine zbg")),
    ],
)
def test_a_failure_is_shown_in_a_box_and_logged(run, data_folder, arguments, cause):
    status, [shown] = run(*arguments.split())
    log = data_folder / "errors.log"
    assert status and cause in shown and str(log) in shown
    assert cause in log.read_text("utf-8")


def test_so_is_a_crash_even_if_it_cannot_be_logged(run, monkeypatch, data_folder):
    (data_folder / "errors.log").mkdir()
    monkeypatch.setattr(cli, "_title", lambda args: 1 / 0)
    status, [shown] = run()
    assert status == 1 and "ZeroDivisionError" in shown and "errors.log" not in shown


def test_a_run_that_ends_well_shows_nothing(run, monkeypatch):
    monkeypatch.setattr(cli, "_title", lambda args: print("a warning", file=sys.stderr))
    assert run() == (0, [])

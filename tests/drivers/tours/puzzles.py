"""The ways into puzzles, and what is said after one."""

from collections.abc import Iterator
from datetime import timedelta

from game.ai.themes import explain_solution
from game.engines.catalog import GAMES
from game.features.lessons.course import CourseScene
from game.features.puzzles.host import open_daily, open_task
from game.features.puzzles.tasks import PuzzleTask, daily_game
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.puzzles import Puzzle, shipped_puzzles
from game.table.modes.puzzle_reasons import why_it_works
from game.table.speech import SpeechScene
from game.words import _
from game.words.goal import survive
from game.words.voice import Voice
from tests.drivers.driver import NOON, Driver


def _wordiest(game: str) -> Puzzle:
    def length(puzzle: Puzzle) -> int:
        match = puzzle.solved_match()
        found = explain_solution(match, 0, puzzle.goal)
        return len(why_it_works(puzzle, found, Voice(match.game, ["", ""], match.states[0].seat)))

    return max((puzzle for puzzle in shipped_puzzles(game)[::8] if puzzle.goal.turns <= 3), key=length)


def solve(driver: Driver) -> None:
    """The open puzzle, unaided, up to the card that follows."""
    mode = driver.play_scene.mode
    while not isinstance(driver.app.scene, SpeechScene):
        driver.until(
            lambda: isinstance(driver.app.scene, SpeechScene) or (mode.takes_moves and mode.judge.best is not None)
        )
        if mode.takes_moves:
            driver.play(mode.judge.best)


def tour(driver: Driver) -> Iterator[str]:
    app, game = driver.app, daily_game(NOON.date())
    app.instant, log, shipped = True, app.store.puzzle_log, shipped_puzzles(game)
    for puzzle, mark in zip(shipped, [*PuzzleMark] * 3, strict=False):
        log.note_attempt(puzzle, mark, daily=NOON - timedelta(1))
    log.note_mistake(shipped[0].match(), shipped[0].goal, NOON - timedelta(2))
    app.push(CourseScene(app, game))
    yield "puzzles-course"
    driver.click_on(_("All puzzles"))
    yield "puzzles-themes"
    driver.click(driver.screen.menu.focus.rect.center)
    yield "puzzles-list"
    app.pop_to(app.scenes[0])
    open_task(app, PuzzleTask(next(puzzle for puzzle in shipped_puzzles("kairai") if puzzle.goal == survive(2)), 200))
    yield "puzzles-defence"
    app.pop()
    for each in GAMES:
        open_task(app, PuzzleTask(_wordiest(each), following=lambda: PuzzleTask(shipped[0])))
        solve(driver)
        yield f"puzzles-why-{each}"
        app.pop_to(app.scenes[0])
    open_daily(app)
    solve(driver)
    yield "puzzles-daily"

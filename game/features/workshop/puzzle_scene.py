"""Saving a position as a puzzle: its goal is proved first, and any second solution is told of."""

from dataclasses import replace
from functools import partial

import tomli_w

from game.boards.catalog import draw_picture
from game.boards.feedback import ReadersFeedback
from game.core.marks import BoardMark, Sign
from game.features.workshop.creations_scene import offer_a_puzzle, puzzle_named
from game.features.workshop.naming import ask_for_a_name
from game.features.workshop.preview import preview_of
from game.features.workshop.solving import Finding, examining, goals_for
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action
from game.shell.layout import BIG_CONTROL, GAP, Share
from game.storage.levels import LEVEL_FORMAT
from game.storage.set_ups import SetUp
from game.table.message import draw_tutor_saying
from game.ui.menus import Command, MenuScene
from game.ui.sets import draw_set
from game.ui.widgets.controls import Stepper, Widget
from game.ui.widgets.panels import draw_paper
from game.words import _
from game.words.goal import Goal, told_length

_WIDEST = 1600


def _goal_name(goal: Goal, seats: int) -> str:
    return (_("Survive {count}") if goal.defends else _("Win in {count}")).format(count=told_length(goal.moves, seats))


def words_on(finding: Finding, set_up: SetUp, was_chosen: bool) -> str:
    """Unless its goal `was_chosen` by the player, it is the best that could be found."""
    if finding.ends_late:
        return _("This wins, but only after the others have played on. A puzzle must end with the solver's move.")
    if not finding.holds and not was_chosen:
        return _("No quick win was found here, and no defence that only one move makes. Change the position.")
    if not finding.settled:
        return _("This goal takes too long to prove. Try a shorter one, or a simpler position.")
    if not finding.solutions:
        return _("No move meets this goal. Choose another, or change the position.")
    first, *second = map(set_up.game.write_move, finding.solutions)
    if second:
        words = _("Proved, but there is a second solution: {second} works as well as {first}.")
    else:
        words = _("Proved. {first} is the only solution.")
    sentences = [words.format(first=first, second="".join(second))]
    if finding.quicker:
        sentences.append(
            _("There is a quicker way: {goal}.").format(goal=_goal_name(finding.quicker, set_up.game.seats))
        )
    return "\n".join(sentences)


class PuzzleMakerScene(MenuScene):
    helps = True

    def __init__(self, app: App, set_up: SetUp) -> None:
        super().__init__(app)
        self._set_up = set_up
        self._examine(None)

    def _examine(self, goal: Goal | None) -> None:
        self._goal = goal
        self._was_chosen = goal is not None
        self.finding: Finding | None = None
        self._job = self.app.thinker.start_job(partial(examining, self._set_up.text(), goal))

    def _set_goal(self, goal: Goal | None) -> None:
        self._job.cancel()
        self._examine(goal)
        self.rebuild()

    def leave(self) -> None:
        self._job.cancel()

    def update(self, seconds: float) -> None:
        for finding in self._job.poll():
            self.finding = finding
            self._goal = finding.goal
            self.app.activity.stir()
            self.rebuild()

    def _save(self, goal: Goal, title: str) -> None:
        table = {"format": LEVEL_FORMAT, "title": title, "goal": str(goal), **self._set_up.keys()}
        store = self.app.store
        name = store.creations.puzzles.add(title, tomli_w.dumps(table))
        if puzzle := puzzle_named(store.creations.puzzles, name):
            store.puzzle_log.forget_everyones(puzzle)  # They would be of a deleted puzzle that had this name.
        self.back()
        offer_a_puzzle(self.app, name, _("Saved. It is in Learn, under Your own puzzles."))

    def _ask_for_a_title(self) -> None:
        if self._goal:
            suggestion = self.app.store.creations.puzzles.free_name(_("My puzzle"))
            ask_for_a_name(self.app, _("Name this puzzle"), suggestion, partial(self._save, self._goal))

    def heading(self) -> str:
        return _("Save as a puzzle")

    def build(self) -> list[Widget]:
        body = layout.at_most(self.frame.body, _WIDEST)
        if self.app.stage.tall:
            picture, side = layout.rows(body, Share(), 520)
        else:
            picture, side = layout.columns(body, Share(), Share())
        goal, self._paper, save = layout.rows(layout.at_most(side, height=620), BIG_CONTROL, Share(), BIG_CONTROL)
        match = self._set_up.match()
        self._view = preview_of(self._set_up, picture, ReadersFeedback(self.app))
        self._view.marks = tuple(
            BoardMark(Sign.BEST_MOVE, events=tuple(match.game.events(match.state, move)), rank=rank)
            for rank, move in enumerate(self.finding.solutions if self.finding else ())
        )
        goals: list[tuple[Goal | None, str]] = [(each, _goal_name(each, match.game.seats)) for each in goals_for(match)]
        goals[:0] = [] if self._goal else [(None, "…")]
        advice = _("To win within so many of your own moves, or to survive so many of your opponent's.")
        holds = bool(self.finding and self.finding.holds)
        button = Command(_("Save"), "check", self._ask_for_a_title, Action.MENU, holds, lit=True).button(save)
        stepper = Stepper(goal, _("Goal"), goals, self._goal, self._set_goal, help=advice)
        return [stepper, replace(button, help=advice), *self.header_buttons()]

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, self._view.stage_set)

    def draw_content(self, canvas: Canvas) -> None:
        draw_picture(canvas, self._view)
        finding = self.finding
        waiting = _("The search has failed.") if self._job.failed else _("Thinking...")
        draw_paper(canvas, self._paper, theme.BRASS if not finding else theme.RIGHT if finding.holds else theme.WRONG)
        words = words_on(finding, self._set_up, self._was_chosen) if finding else waiting
        draw_tutor_saying(canvas, layout.inset(self._paper, GAP), words, "happy" if finding and finding.holds else "")

"""The way to each game's lessons, puzzles and rule book, and to the ladder."""

from pygame import FRect

from game.scenes.base import Command, Dialog
from game.scenes.learn.course import CourseScene
from game.scenes.learn.ladder import LadderScene
from game.scenes.setup.select import SelectScene
from game.shell import theme
from game.shell.app import App
from game.storage.levels import own_level_problems
from game.widgets.controls import Button
from game.words import _, ngettext


class LearnScene(SelectScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, lambda game: app.push(CourseScene(app, game)))

    def heading(self) -> str:
        return _("Lessons and puzzles")

    def corner_buttons(self) -> list[Button]:
        app, back = self.app, self.back_button()
        ladder_rect = FRect(theme.SAFE.right - 380, back.rect.top, 380, back.rect.height)
        ladder = Button(ladder_rect, _("Arcade ladder"), lambda: app.push(LadderScene(app)), "ladder")
        if not (problems := own_level_problems(app.store.home)):
            return [back, ladder]
        label = ngettext("{count} bad level", "{count} bad levels", len(problems)).format(count=len(problems))
        rect = FRect(back.rect.right + 20, back.rect.top, 280, back.rect.height)
        return [back, Button(rect, label, lambda: self._show_problems(problems), "warning", size=28), ladder]

    def _show_problems(self, problems: list[str]) -> None:
        first, *rest = problems
        answers = [Command(_("Next"), "right", lambda: self._show_problems(rest))] if rest else []
        text = _("One of your own levels could not be read.\n{problem}").format(problem=first)
        self.app.push(Dialog(self.app, text, [*answers, Command(_("Close"), "check", lambda: None)]))

"""The way to each game's lessons, puzzles and rule book, and to the ladder."""

from game.boards.select import SelectScene
from game.features.lessons.course import CourseScene
from game.shell.app import App
from game.storage.levels import own_level_problems
from game.ui import routes
from game.ui.menus import Command, Dialog
from game.words import _, ngettext


class LearnScene(SelectScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, lambda game: app.push(CourseScene(app, game)))

    def heading(self) -> str:
        return _("Lessons and puzzles")

    def enter(self) -> None:
        self._problems = own_level_problems(self.app.store.home)
        super().enter()

    def corner_commands(self) -> list[Command]:
        app = self.app
        problems = self._problems
        ladder = Command(_("Arcade ladder"), "ladder", lambda: routes.ladder(app))
        label = ngettext("{count} bad level", "{count} bad levels", len(problems)).format(count=len(problems))
        return [Command(label, "warning", lambda: self._show_problems(problems)), ladder] if problems else [ladder]

    def _show_problems(self, problems: list[str]) -> None:
        first, *rest = problems
        answers = [Command(_("Next"), "right", lambda: self._show_problems(rest))] if rest else []
        text = _("One of your own levels could not be read.\n{problem}").format(problem=first)
        self.app.push(Dialog(self.app, text, [*answers, Command(_("Close"), "check", lambda: None)]))

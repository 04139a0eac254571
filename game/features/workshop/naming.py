"""Asking for the name under which something is to be saved."""

from collections.abc import Callable

from game.shell.app import App
from game.shell.intents import Action
from game.storage.creations import LONGEST_NAME
from game.ui.menus import Command
from game.ui.typing import TextEntryScene
from game.words import _


class NamingScene(TextEntryScene):
    """Nothing is saved until Save is pressed. With no name typed, it takes the one that it suggests."""

    def __init__(self, app: App, heading: str, suggestion: str, save: Callable[[str], object]) -> None:
        super().__init__(app, heading, "", LONGEST_NAME, lambda text: None)
        self._suggestion = suggestion
        self._save = save

    def placeholder(self) -> str:
        return self._suggestion

    def other_commands(self) -> list[Command]:
        return [Command(_("Cancel"), "cross", self.back)]

    def back_command(self) -> Command:
        save = Command(_("Save"), "check", lambda: self._save(self.text or self._suggestion), Action.MENU, lit=True)
        return self.closing(save)

    def prompts(self) -> list[tuple[Action, str]]:
        return [*super().prompts()[:-1], (Action.BACK, _("Cancel"))]


def ask_for_a_name(app: App, heading: str, suggestion: str, save: Callable[[str], object]) -> None:
    app.push(NamingScene(app, heading, suggestion, save))

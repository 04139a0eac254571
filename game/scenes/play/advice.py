"""The computer's help for the person on turn: a hint when asked, and a warning of a threat."""

from game.ai.thinker import Assessment, Threat, Ticket
from game.modes.annotations import Annotations
from game.scenes.base import Command
from game.scenes.play.scene import Mode
from game.shell.intents import Action
from game.words import _


class Advice:
    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self._hint: Ticket[Assessment] | None = None
        self._threats: Ticket[list[Threat]] | None = None

    def cancel(self) -> None:
        for ticket in (self._hint, self._threats):
            if ticket:
                ticket.cancel()
        self._hint = self._threats = None

    def turn_began(self) -> None:
        self.cancel()
        app, match = self._mode.app, self._mode.match
        if app.settings.threat_warning and match.outcome is None and self._mode.members[match.seat].is_person:
            self._threats = app.thinker.threats(match)

    def hint_command(self) -> Command:
        return Command(_("Hint"), "hint", self._ask_for_hint, Action.HINT, enabled=self._mode.scene.player.is_person)

    def _ask_for_hint(self) -> None:
        scene = self._mode.scene
        if self._hint is None and scene.seat_of(self._mode.app.devices.last) == scene.match.seat:
            self._hint = self._mode.app.thinker.assess(scene.match)
            scene.say(_("Thinking..."))

    def update(self) -> None:
        scene = self._mode.scene
        if self._hint and self._hint.done:
            scene.view.annotations, self._hint = Annotations(self._hint.result.move), None
            scene.say(_("Try the move shown in green."))
        if self._threats and self._threats.done and not scene.view.busy:
            threats, self._threats = self._threats.result, None
            if threats:
                scene.view.annotations = Annotations(warnings=tuple({threat.square for threat in threats}))
                scene.say(_("Careful! An opponent threatens to win."), alarming=True)

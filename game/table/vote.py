"""A question that every other person must answer, each on their own pad or one after another on a shared one."""

from collections.abc import Callable
from functools import partial

from game.core.happenings import OpenQuestion, Request
from game.core.people import Person
from game.shell.app import App
from game.shell.intents import Action, Device, Intent
from game.ui.menus import Command, Dialog
from game.words import _, later

_WORDS = {
    Request.UNDO: (later("{player} asks to take back their last turn."), later("Allow it")),
    Request.REDO: (later("{player} asks to play the undone move again."), later("Allow it")),
    Request.DRAW: (later("{player} offers a draw."), later("Agree")),
}


class VoteScene(Dialog):
    """It takes one vote and closes."""

    def __init__(self, app: App, question: OpenQuestion, vote: Callable[[Person, bool], None]) -> None:
        self._question = question
        self._vote = vote
        text, yes = _WORDS[question.request]
        waiting = _("Waiting for: {players}").format(players=_(", ").join(voter.title for voter in question.waiting))
        # At first the focus is on No, so that a stray press agrees to nothing.
        answers = [
            Command(_(yes), "check", partial(self._answer, True), lit=bool(question.agreed)),
            Command(_("No"), "cross", partial(self._answer, False), lit=not question.agreed),
        ]
        super().__init__(app, f"{_(text).format(player=question.asker.title)}\n{waiting}", answers)

    def _voter(self, device: Device) -> Person | None:
        """A pad's own holder before anyone who borrows it."""
        party = self.app.party
        voters = [
            voter for voter in self._question.waiting if isinstance(voter, Person) and party.may_use(voter, device)
        ]
        return min(voters, key=lambda voter: party.pad_of(voter) is not device, default=None)

    def _answer(self, agrees: bool) -> None:
        self._vote(self._voter(self.app.devices.last) or self._question.asker, agrees)

    def handle(self, intent: Intent) -> None:
        asking = self.app.party.may_use(self._question.asker, intent.device)
        if intent.action is Action.BACK and (asking or self._voter(intent.device)):
            self.back()
            if asking:
                self._vote(self._question.asker, False)
            else:
                self._answer(False)
        elif self._voter(intent.device):
            super().handle(intent)
        elif intent.action is Action.CONFIRM:
            self.app.audio.play("refusal")

    def prompts(self) -> list[tuple[Action, str]]:
        last = self.app.devices.last
        if self._voter(last) is None and self.app.party.may_use(self._question.asker, last):
            return [(Action.BACK, _("Withdraw, or wait for another player to answer"))]
        return [(Action.CONFIRM, _("Choose")), (Action.BACK, _("No"))]

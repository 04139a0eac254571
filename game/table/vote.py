"""Questions that the others must answer, each on their own pad or one after another on a shared one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.core.happenings import OpenQuestion, Request
from game.core.people import Person, Player
from game.shell.app import App
from game.shell.intents import Action, Device, Intent
from game.ui.menus import Command, Dialog
from game.words import _, later

_WORDS = {
    Request.UNDO: (later("{player} asks to take back their last turn."), later("Allow it")),
    Request.REDO: (later("{player} asks to play the undone move again."), later("Allow it")),
    Request.DRAW: (later("{player} offers a draw."), later("Agree")),
}
_DEAF_SECONDS = 0.6
PATIENCE_SECONDS = 20
"""After so long, two or more need not wait for those who do not answer."""


@dataclass(frozen=True)
class Poll:
    text: str
    """It may name the asker as {player}."""
    yes: str
    asker: Person
    waiting: tuple[Player, ...]
    leans_to_yes: bool
    """Whether the focus starts there."""

    @classmethod
    def of(cls, question: OpenQuestion) -> "Poll":
        """At first the focus is on No, so that a stray press agrees to nothing."""
        text, yes = _WORDS[question.request]
        return cls(_(text), _(yes), question.asker, question.waiting, bool(question.agreed))


class VoteScene(Dialog):
    """It takes one vote and closes."""

    hears_everybody = True

    def __init__(self, app: App, poll: Poll, vote: Callable[[Person, bool], None]) -> None:
        self._poll = poll
        self._vote = vote
        waiting = _("Waiting for: {players}").format(players=_(", ").join(voter.title for voter in poll.waiting))
        answers = [
            Command(poll.yes, "check", partial(self._answer, True), lit=poll.leans_to_yes),
            Command(_("No"), "cross", partial(self._answer, False), lit=not poll.leans_to_yes),
        ]
        super().__init__(app, f"{poll.text.replace('{player}', poll.asker.title)}\n{waiting}", answers)

    def _voter(self, device: Device) -> Person | None:
        """A pad's own holder before anyone who borrows it."""
        party = self.app.party
        voters = [voter for voter in self._poll.waiting if isinstance(voter, Person) and party.may_use(voter, device)]
        return min(voters, key=lambda voter: party.pad_of(voter) is not device, default=None)

    def _answer(self, agrees: bool) -> None:
        self._vote(self._voter(self.app.devices.last) or self._poll.asker, agrees)

    def handle(self, intent: Intent) -> None:
        asking = self.app.party.may_use(self._poll.asker, intent.device)
        if intent.action is Action.BACK and (asking or self._voter(intent.device)):
            self.back()
            if asking:
                self._vote(self._poll.asker, False)
            else:
                self._answer(False)
        elif self._voter(intent.device):
            super().handle(intent)
        elif intent.action is Action.CONFIRM:
            self.app.audio.play("refusal")

    def prompts(self) -> list[tuple[Action, str]]:
        last = self.app.devices.last
        if self._voter(last) is None and self.app.party.may_use(self._poll.asker, last):
            return [(Action.BACK, _("Withdraw, or wait for another player to answer"))]
        return [(Action.CONFIRM, _("Choose")), (Action.BACK, _("No"))]


class _MotionScene(VoteScene):
    """A pad's confirm is always yes and its back always no, so that nobody can move the focus under another's thumb."""

    deaf_seconds = 0.0
    without_the_rest: Callable[[], None] | None = None
    """What happens if nobody else answers."""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.without_the_rest and self.clock >= PATIENCE_SECONDS:
            self.app.close(self)
            self.without_the_rest()

    def handle(self, intent: Intent) -> None:
        if not intent.device.is_pad:
            super().handle(intent)
        elif intent.action in (Action.CONFIRM, Action.BACK) and self.clock >= self.deaf_seconds:
            self.menu.focus = self.menu.widgets[0]
            super().handle(intent)

    def prompts(self) -> list[tuple[Action, str]]:
        return [(Action.CONFIRM, self._poll.yes), (Action.BACK, _("No"))]


class _Motion:
    """It is carried by more than half of all, the asker included; after a silence, of those who have answered."""

    def __init__(self, app: App, poll: Poll, action: Callable[[], object]) -> None:
        self._app = app
        self._poll = poll
        self._action = action
        self._needed = (len(poll.waiting) + 1) // 2
        self._votes: list[bool] = []

    def put(self, deaf_seconds: float = 0) -> None:
        scene = _MotionScene(self._app, self._poll, self._vote)
        scene.deaf_seconds = deaf_seconds
        if any(self._votes) and self._votes.count(True) >= self._votes.count(False):
            scene.without_the_rest = self._carry
        self._app.push(scene)

    def _carry(self) -> None:
        self._app.floor.forgive(self._poll.asker)
        self._action()

    def _vote(self, voter: Person, agrees: bool) -> None:
        if voter is self._poll.asker:
            return
        self._poll = replace(self._poll, waiting=tuple(each for each in self._poll.waiting if each is not voter))
        self._votes.append(agrees)
        still_needed = self._needed - self._votes.count(True)
        if not still_needed:
            self._carry()
        elif len(self._poll.waiting) >= still_needed:
            self.put()


def put_to_the_vote(app: App, company: Sequence[Person], text: str, action: Callable[[], object]) -> bool:
    """For whoever has just pressed, whom `text` names as {player}. Those of the company who hold other pads vote.

    False if there is nobody to ask. The mouse and the keyboard are everybody's, and never ask.
    """
    party = app.party
    asker = party.holder_of(app.devices.last)
    voters = tuple(person for person in company if person is not asker and not party.needs_pad(person))
    if not (asker and voters):
        return False
    _Motion(app, Poll(text, _("In favour"), asker, voters, leans_to_yes=True), action).put(app.delay(_DEAF_SECONDS))
    return True


def by_vote(app: App, company: Sequence[Person], text: str, command: Command) -> Command:
    """The same command, which first needs the others' votes."""
    return replace(command, action=lambda: put_to_the_vote(app, company, text, command.action) or command.action())

"""What every exercise has at the table: a tutor's words, and pauses that the learner ends."""

from dataclasses import replace

from game.core.people import Nameplate
from game.shell.intents import Action, Intent
from game.table.host import Host
from game.table.message import Message, Narration
from game.table.modes.exercise import Attempt, Pause
from game.ui.menus import Command
from game.words import _, later

_ONWARD = {Pause.NEXT: (later("Next"), "right"), Pause.RETRY: (later("Retry"), "rotate")}


class ExerciseHost(Host[Attempt]):
    def plates(self) -> list[Nameplate]:
        """In the colours of their pieces, and not in the learner's own."""
        return [replace(plate, colour=None) for plate in super().plates()]

    def words(self) -> str:
        return self.mode.words

    def heading(self) -> str:
        return ""

    def progress(self) -> tuple[int, int] | None:
        return self.mode.progress()

    def onward(self) -> Command | None:
        """What ends the pause, while play is paused."""
        if self.mode.pause is None:
            return None
        label, icon = _ONWARD[self.mode.pause]
        return Command(_(label), icon, self.mode.go_on, Action.CONFIRM, lit=True)

    def catch_up(self) -> None:
        self.table.tabletop.resting = self.mode.pause is not None

    def intercept(self, intent: Intent) -> bool:
        """In a pause, the board and the message are one big button."""
        places = self.table.tabletop.places
        is_on_either = places.message.collidepoint(intent.at) or places.board.collidepoint(intent.at)
        is_pressed = intent.action is Action.CONFIRM or (intent.action is Action.PRESS and is_on_either)
        if not is_pressed or self.mode.takes_moves:
            return False
        if self.mode.pause:
            self.app.audio.play("confirm")
            self.mode.go_on()
        return True

    def message(self, plain: Message) -> Message:
        """A refusal takes the place of the words for a moment. In a pause, all that is left to say is how to go on."""
        onward = self.onward()
        words, verdict = (plain.text, False) if plain.alarming else (self.words(), self.mode.verdict)
        label = onward.label if onward else ""
        narration = Narration(words, verdict, self.heading(), progress=self.progress(), onward=label)
        if not self.mode.takes_moves:
            return Message(prompts=((Action.CONFIRM, label),) if onward else (), narration=narration)
        text = "" if plain.alarming else plain.text.partition("\n")[0]
        return replace(plain, text=text, alarming=False, how=plain.how.partition("\n")[0], narration=narration)

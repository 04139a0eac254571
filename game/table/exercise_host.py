"""What the scenes of lessons and puzzles share: a tutor's words, and pauses that the learner ends."""

from typing import TypeVar

from game.shell.intents import Action, Device, Intent
from game.table.message import Message, Narration
from game.table.modes.exercise import Exercise, Pause
from game.table.scene import PlayScene
from game.ui.menus import Command
from game.words import _, later

E = TypeVar("E", bound=Exercise)
_ONWARD = {Pause.NEXT: (later("Next"), "right"), Pause.RETRY: (later("Retry"), "rotate")}


class ExerciseScene(PlayScene[E]):
    def words(self) -> str:
        return self.mode.words

    def onward(self) -> Command | None:
        """What ends the pause, while play is paused."""
        if self.mode.pause is None:
            return None
        label, icon = _ONWARD[self.mode.pause]
        return Command(_(label), icon, self.mode.go_on, Action.CONFIRM, lit=True)

    def catch_up(self) -> None:
        super().catch_up()
        self.table.resting = self.mode.pause is not None

    def intercept(self, intent: Intent) -> bool:
        """In a pause, the board and the message are one big button."""
        places = self.table.places
        pressed = intent.action is Action.PRESS and any(
            rect.collidepoint(intent.at) for rect in (places.message, places.board)
        )
        if not (pressed or intent.action is Action.CONFIRM) or self.mode.takes_moves:
            return False
        if self.mode.pause:
            self.app.audio.play("confirm")
            self.mode.go_on()
        return True

    def left_tools(self, device: Device) -> list[Command]:
        """No flip, since the words speak of up and down."""
        menu, rules, switch = super().left_tools(device)
        return [menu, rules, switch] if self.view.toggle else [menu, rules]

    def message(self) -> Message:
        """A refusal takes the place of the words for a moment. In a pause, all that is left to say is how to go on."""
        plain, onward = super().message(), self.onward()
        words, verdict = (plain.text, False) if plain.alarming else (self.words(), self.mode.verdict)
        narration = Narration(words, verdict, progress=self.mode.progress(), onward=onward.label if onward else "")
        if not self.mode.takes_moves:
            return Message(prompts=((Action.CONFIRM, onward.label),) if onward else (), narration=narration)
        hint = self.view.picking.prompt(self.match.state, self.view.picked) if plain.alarming else plain.text
        return Message(hint.partition("\n")[0], prompts=plain.prompts, narration=narration)

"""A demo game in the attract reel, with its captions."""

from collections.abc import Callable

from game.features.kiosk.demo_game import Demo
from game.shell.app import App
from game.table.message import Message, Narration
from game.table.places import Wants
from game.table.result_card import headline, result_sound
from game.table.scene import PlayScene
from game.words import _
from game.words.games import game_name
from game.words.reasons import ending_text


class DemoScene(PlayScene[Demo]):
    wants = Wants(tools=False, invitation=True)

    def __init__(self, app: App, demo: Demo, finished: Callable[[], None]) -> None:
        self._finished = finished
        super().__init__(app, demo)

    @property
    def caption(self) -> str:
        outcome = self.match.outcome
        if outcome is None or self.view.busy:
            return self.mode.caption
        return f"{headline(outcome, self.table.plates)}\n{ending_text(outcome.ending, self.match.game.id)}"

    def settled(self) -> None:
        if outcome := self.match.outcome:
            self.view.celebrate(outcome.winners)
            self.app.audio.play(result_sound(outcome, self.table.plates), 0.6)

    def completed(self) -> None:
        self._finished()

    def minimised(self) -> None:
        """A demo needs no pause menu."""

    def message(self) -> Message:
        heading = _("Demo: {game}").format(game=game_name(self.match.game.id))
        return Message(narration=Narration(self.caption, heading=heading))

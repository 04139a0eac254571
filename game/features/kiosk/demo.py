"""A demo game in the attract reel, with its captions."""

from collections.abc import Callable

from game.features.kiosk.demo_game import Demo
from game.shell.app import App
from game.table.host import Host
from game.table.message import Message, Narration
from game.table.places import Wants
from game.table.result_card import headline, result_sound
from game.words import _
from game.words.games import game_name
from game.words.reasons import ending_text


class DemoHost(Host[Demo]):
    wants = Wants(tools=False, invitation=True)
    shows_tension = True
    pauses_when_minimised = False

    def __init__(self, app: App, demo: Demo, finished: Callable[[], None]) -> None:
        self._finished = finished
        super().__init__(app, demo)

    @property
    def caption(self) -> str:
        outcome = self.match.outcome
        if outcome is None or self.view.busy:
            return self.mode.caption
        return f"{headline(outcome, self.table.tabletop.plates)}\n{ending_text(outcome.ending, self.match.game.id)}"

    def settled(self) -> None:
        if outcome := self.match.outcome:
            self.view.celebrate(outcome.winners)
            self.app.audio.play(result_sound(outcome, self.table.tabletop.plates), 0.6)

    def completed(self) -> None:
        self._finished()

    def message(self, plain: Message) -> Message:
        heading = _("Demo: {game}").format(game=game_name(self.match.game.id))
        return Message(narration=Narration(self.caption, heading=heading))

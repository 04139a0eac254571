"""A Kairai steps in front of the scene to say something, and the player chooses what comes next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.shell.app import App
from game.table.headline_card import Actor, HeadlineCard
from game.table.message import TUTOR
from game.table.tabletop import Tabletop
from game.ui.menus import Command


@dataclass(frozen=True)
class Speech:
    headline: str
    text: str
    speaker: str = TUTOR
    mood: str = "happy"
    confetti: bool = False
    aside: str = ""


class SpeechScene(HeadlineCard):
    """Any answer closes it, and the first has the focus. Going back closes it with none."""

    def __init__(self, app: App, speech: Speech, answers: Sequence[Command], table: Tabletop | None = None) -> None:
        super().__init__(app, table, [Actor(speech.speaker, speech.mood)], speech.confetti)
        self._speech = speech
        self._answers = answers

    def headline(self) -> str:
        return self._speech.headline

    def words(self) -> str:
        return self._speech.text

    def aside(self) -> str:
        return self._speech.aside

    def commands(self) -> list[Command]:
        return [self.closing(replace(answer, lit=not number)) for number, answer in enumerate(self._answers)]

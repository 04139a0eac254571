"""Before a game that somebody in the party has not played: its how-to card, until each has pressed Ready."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.core.people import Person, nameplates
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.layout import BIG_CONTROL, CONTROL, TIGHT
from game.table.how_to import HowToScene
from game.table.onlookers import CHEER, GROAN, Onlooker
from game.table.seat_panel import draw_portrait
from game.table.vote import PATIENCE_SECONDS, put_to_the_vote
from game.ui.menus import Command
from game.ui.widgets.controls import Button, Widget, draw_face
from game.words import _

_DEAF_SECONDS = 0.5
_NARROWEST = 250


def has_a_beginner(app: App, game_id: str) -> bool:
    party = app.party
    untaught = (person for person in party.at_hand if (person, game_id) not in party.taught)
    return any(not app.store.results.has_played(person, game_id) for person in untaught)


@dataclass(eq=False, kw_only=True)
class _ReadyButton(Button):
    person: Person

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused, self.primary)
        face, words = layout.cut_left(layout.inset(self.rect, TIGHT, 6), self.rect.height - TIGHT, 6)
        draw_portrait(canvas, nameplates([self.person])[0], face.center, face.width, mood="happy" * self.primary)
        if self.primary:
            tick, words = layout.cut_right(words, 40, 0)
            canvas.disc(tick.center, 20, theme.GREEN, theme.INK)
            canvas.sprite("icons/check", tick.center, 24, tint=theme.INK)
        name, state = layout.rows(words, 28, 28, gap=0)
        canvas.text(self.label, name.center, theme.SMALL, width=words.width, own=True)
        canvas.text(_("Ready!") if self.primary else _("Ready?"), state.center, theme.SMALL, theme.WINE)


class ReadyScene(HowToScene):
    def __init__(self, app: App, game_id: str, begun: Callable[[], object], leave: Callable[[], object]) -> None:
        super().__init__(app, game_id, list, self._ways_round)
        self._begun = begun
        self._leave = leave
        self._people = app.party.at_hand
        self._ready: set[Person] = set()
        self._voices = {person: Onlooker() for person in self._people}
        """This is where each finds out that they have one."""
        self._is_patient = True
        self.menu.pointer_only = True

    def _across(self, width: float) -> int:
        return len(self._people) if width >= _NARROWEST * len(self._people) else 2

    def foot_height(self, width: float, roomy: bool) -> float:
        lines = -(-len(self._people) // self._across(width))
        return layout.stack_height(lines, BIG_CONTROL if roomy and lines == 1 else CONTROL, TIGHT)

    def build_foot(self, foot: FRect) -> Sequence[Widget]:
        cells = layout.grid(foot, len(self._people), self._across(foot.width), TIGHT, (400, BIG_CONTROL))
        return [
            _ReadyButton(
                cell, person.title, partial(self._be_ready, [person]), primary=person in self._ready, person=person
            )
            for person, cell in zip(self._people, cells, strict=True)
        ]

    def _ways_round(self) -> list[Command]:
        may_start = len(self._ready) >= 2 and not self._is_patient
        return [Command(_("Start"), "play", self._begin, Action.MENU)] if may_start else []

    def back(self) -> None:
        def ask() -> None:
            if not put_to_the_vote(self.app, self._people, _("{player} asks to leave this game for now."), self._leave):
                self._leave()

        self.app.floor.take(self._people, ask)

    def _be_ready(self, people: Sequence[Person]) -> None:
        if not self._ready.issuperset(people):
            self._ready.update(people)
            self.app.audio.play("join")
            self.rebuild()
        if self._ready.issuperset(self._people):
            self._begin()

    def _begin(self) -> None:
        """The computer minds the seat of anybody who has not answered their own pad."""
        party = self.app.party
        party.taught.update((person, self._game_id) for person in self._ready)
        for person in self._people:
            if person not in self._ready and party.pad_of(person):
                party.step_out(person)
        self._begun()
        self.app.close(self)

    def handle(self, intent: Intent) -> None:
        """A pad answers for its holder and, like the keyboard, for all who have none."""
        party = self.app.party
        holder = party.holder_of(intent.device)
        if intent.action in (CHEER, GROAN) and holder in self._voices and holder and self.app.settings.cheering:
            self._voices[holder].voice(self.app, holder, cheers=intent.action is CHEER)
        elif intent.action is not Action.CONFIRM:
            super().handle(intent)
        elif self.clock >= self.app.delay(_DEAF_SECONDS):
            self._be_ready([person for person in self._people if person is holder or party.needs_pad(person)])

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for voice in self._voices.values():
            voice.update(seconds)
        if self._is_patient and self.clock >= PATIENCE_SECONDS:
            self._is_patient = False
            self.rebuild()

    def prompts(self) -> list[tuple[Action, str]]:
        without = [(Action.MENU, _("Start without the rest"))] if self._ways_round() else []
        has_a_voice = self.app.settings.cheering and self.app.party.holder_of(self.app.devices.last) in self._voices
        cries = [(GROAN, ""), (CHEER, _("Groan or cheer while you wait"))] if has_a_voice else []
        return [(Action.CONFIRM, _("Ready!")), (Action.BACK, _("Back")), *(without or cries)]

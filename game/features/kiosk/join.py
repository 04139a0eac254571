"""Before a game for up to four: more pads join, and whoever has none takes turns on the same controls."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.people import Person
from game.shell import layout, theme
from game.shell.app import App
from game.shell.bindings import is_joining
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Device, Intent
from game.shell.layout import BIG_CONTROL, GAP, TIGHT, Share
from game.shell.text import LEADING
from game.ui.menus import Command, MenuScene, buttons_height, buttons_in
from game.ui.puppets import Pose, draw_standing_puppet
from game.ui.widgets.controls import Widget
from game.ui.widgets.panels import draw_paper, draw_plaque, draw_seat_badge
from game.words import _

_WIDEST = 1640
_LARGEST_CARD = (460, 520)


class JoinScene(MenuScene):
    def __init__(self, app: App, people: Sequence[Person], begin: Callable[[int, list[Device]], None]) -> None:
        """`begin` is given how many play, and the devices of the first so many."""
        super().__init__(app)
        self._people = people
        self._begin = begin
        self._devices = [app.devices.last]
        # A newcomer who presses twice must not start the game before the others have joined.
        self.heeds = lambda device: not device.is_pad or device in self._devices[:1]

    def heading(self) -> str:
        return _("How many are playing?")

    def _advice(self) -> str:
        if any(pad not in self._devices[:1] for pad in self.app.devices.pads):
            return _("Press a button on another pad to join. Anyone without a pad takes turns.")
        return _("You take turns, all on the same controls.")

    def build(self) -> list[Widget]:
        least = max(2, len(self._devices))
        body = layout.at_most(self.frame.body, _WIDEST)
        commands = [
            Command(
                _("{count} players").format(count=count),
                "person",
                partial(self._begin, count, self._devices),
                enabled=count >= least,
                lit=count == least,
            )
            for count in range(2, len(self._people) + 1)
        ]
        self._shown_advice = self._advice()
        advice = text_height(self._shown_advice, theme.BODY, body.width - 2 * GAP) + GAP
        buttons = buttons_height(commands, body.width, BIG_CONTROL)
        across = self.app.stage.pick(4, 4, 2)
        cards = min(body.height - advice - buttons - 2 * GAP, (body.width / across + 140) * len(self._people) / across)
        cards_area, self._plaque, foot = layout.rows(body, cards, advice, buttons)
        self._cards = layout.grid(cards_area, len(self._people), across, most=_LARGEST_CARD)
        self._counts: list[Widget] = [*buttons_in(commands, foot, widest=520)]
        return [*self._counts, *self.header_buttons()]

    def _seats_changed(self) -> None:
        self.menu.focus = None
        self.rebuild()

    def handle(self, intent: Intent) -> None:
        has_room = intent.device not in self._devices and len(self._devices) < len(self._people)
        if has_room and is_joining(intent, self.app.settings):
            self.app.devices.swallow()
            self.app.audio.play("join")
            self.app.devices.rumble(intent.device, 0.5, 0.15)
            self._devices.append(intent.device)
            self._seats_changed()
        else:
            super().handle(intent)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not all(device.connected for device in self._devices):
            # With every pad gone, the next to be pressed is the first player's.
            self._devices = [device for device in self._devices if device.connected]
            self._seats_changed()
        elif self._shown_advice != self._advice():
            self.rebuild()

    def draw_content(self, canvas: Canvas) -> None:
        focus = self.menu.focus
        playing = max(len(self._devices), self._counts.index(focus) + 2 if focus in self._counts else 2)
        for seat, card in enumerate(self._cards):
            self._draw_card(canvas, seat, card, seat < playing)
        draw_plaque(canvas, self._plaque)
        canvas.paragraph(self._shown_advice, layout.inset(self._plaque, GAP, 0), theme.BODY, theme.PAPER)

    def _draw_card(self, canvas: Canvas, seat: int, card: FRect, playing: bool) -> None:
        person = self._people[seat]
        has_pad = any(device.is_pad for device in self._devices[seat : seat + 1])
        picture, name, state = layout.rows(
            layout.inset(card, TIGHT), Share(), theme.BODY * LEADING, theme.SMALL * LEADING, gap=2
        )
        picture = layout.fit(picture)
        if playing:
            draw_paper(canvas, card, theme.SEAT_GLOWS[seat])
            draw_standing_puppet(canvas, person.face, picture, Pose("happy" if has_pad else ""))
            draw_seat_badge(canvas, seat, (card.left + 44, card.top + 44), 56)
        else:
            draw_plaque(canvas, card)
            canvas.sprite("icons/person", picture.center, picture.width // 2, tint=theme.MIST, alpha=0.4)
        canvas.text(person.title, name.center, theme.BODY, theme.INK if playing else theme.MIST)
        words = _("Has a pad") if has_pad else _("Takes turns") if playing else _("Free seat")
        canvas.text(words, state.center, theme.SMALL, theme.WINE if playing else theme.MIST)

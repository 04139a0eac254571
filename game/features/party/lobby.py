"""The lobby: each pad has a card and a cursor of its own, all at the same time."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.core.people import COLOURS, MOST_SEATS, Person
from game.features.party.gathering import Gathering, LobbyCard
from game.features.party.lobby_card import ColourStepper, PortraitStepper, WhoStepper, card_rooms, draw_card
from game.features.party.speller import Speller
from game.features.party.trophy_room import trophy_commands
from game.shell import layout, theme
from game.shell.app import App
from game.shell.audio import Audio
from game.shell.bindings import is_joining
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent
from game.shell.layout import GAP, TIGHT, Share
from game.ui import routes
from game.ui.menus import Command, MenuScene
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.menu import Menu
from game.words import _

_LARGEST_CARD = (720, 760)


@dataclass(eq=False)
class _EmptyPlace(Button):
    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.box(self.rect, theme.NIGHT, border=theme.WHITE if focused else "#5A548F", radius=30, thickness=5)
        icon, words = layout.rows(layout.inset(self.rect, GAP), 120, 5 * theme.BODY)
        canvas.sprite("icons/pad", icon.center, icon.height, tint=theme.MIST)
        canvas.paragraph(self.label, words, theme.MEDIUM, theme.PAPER, from_top=True)


class _Cursors(Menu):
    """The pointer's menu, which has every widget, and shows each card's own cursor too."""

    def __init__(self, audio: Audio, others: Callable[[], list[Widget | None]]) -> None:
        super().__init__(audio, pointer_only=True)
        self._others = others

    def draw(self, canvas: Canvas) -> None:
        focused = [self.focus, *self._others()]
        for widget in sorted(self.widgets, key=lambda widget: widget in focused):
            widget.draw(canvas, widget in focused)


class LobbyScene(MenuScene):
    def __init__(self, app: App, go_on: Callable[[], object]) -> None:
        super().__init__(app)
        self._go_on = go_on
        self._menus: dict[LobbyCard, Menu] = {}
        self._spellers: dict[LobbyCard, Speller] = {}
        self._editing: LobbyCard | None = None
        self._is_looking = False
        """At the trophies, from which the cards come back as they were."""
        self.menu = _Cursors(app.audio, self._cursors)
        self.gathering = Gathering(app.party, app.store.household)

    def enter(self) -> None:
        """Whoever comes in has a card to change, and the others stay as the party has them."""
        card, self._editing, device = self._editing, None, self.app.devices.last
        if self._is_looking:
            self._is_looking = False
        elif card is None:
            self.gathering = Gathering(self.app.party, self.app.store.household)
            if own := self.gathering.card_of(device) or (not self.gathering.cards and self.gathering.join(device)):
                own.ready = False
        elif card.person.colour != card.colour:
            self.gathering.choose_colour(card, card.person.colour)
        self.gathering.drop_lost_pads()
        self._holders = self.app.store.cups.holders
        self._trophies = [replace(each, action=partial(self._look_at, each)) for each in trophy_commands(self.app)]
        super().enter()

    def leave(self) -> None:
        self._stop_spelling(list(self._spellers))

    def heading(self) -> str:
        return _("Who is playing?")

    def corner_commands(self) -> list[Command]:
        ready = self.gathering.all_ready
        return [*self._trophies, Command(_("Start"), "play", self._start, enabled=ready, lit=ready)]

    # Widgets

    def build(self) -> list[Widget]:
        across = self.app.stage.pick(MOST_SEATS, 2, 2)
        self._papers = layout.grid(self.frame.body, MOST_SEATS, across, TIGHT + 8, _LARGEST_CARD)
        self._menus = {card: self._menus.get(card) or Menu(self.app.audio) for card in self.gathering.cards}
        self._stop_spelling([card for card in self._spellers if card not in self.gathering.cards])
        widgets: list[Widget] = [*self.header_buttons()]
        for place, (card, paper) in enumerate(zip(self.gathering.places, self._papers, strict=True)):
            if card in self._spellers and card:
                self._spellers[card].lay_out(paper)
            elif card:
                own = self._card_widgets(card, paper)
                self._menus[card].fill(own, own[-1])
                widgets += own
            else:
                invitation = _("Press a button on a pad, or click here, to join.")
                widgets.append(_EmptyPlace(paper, invitation, partial(self._join, self.app.devices.mouse, place)))
        return widgets

    def _card_widgets(self, card: LobbyCard, paper: FRect) -> list[Widget]:
        gathering = self.gathering
        person = card.person
        rooms = card_rooms(paper)

        def changing(change: Callable[..., object]) -> Callable[[object], None]:
            def act(value: object) -> None:
                change(value)
                card.ready = False
                self.rebuild()

            return act

        portrait = PortraitStepper(
            rooms.portrait,
            _("Portrait"),
            [(face, "") for face in gathering.portraits_for(card)],
            person.face,
            changing(partial(setattr, person, "portrait")),
            ready=card.ready,
            tag=_("Cup holder") if person in self._holders else _("Guest") if gathering.is_guest(person) else "",
            icon="pad" if card.pad else "mouse",
            crowned=person in self._holders,
            clock=lambda: self.clock,
        )
        people = [(each, "") for each in gathering.people_for(card)]
        colours = [(each, "") for each in COLOURS]
        tools = self._tools(card)
        return [
            portrait,
            WhoStepper(rooms.who, _("Person"), people, person, changing(partial(gathering.become, card))),
            ColourStepper(
                rooms.colour, _("Colour"), colours, card.colour, changing(partial(gathering.choose_colour, card))
            ),
            *(
                Button(rect, tool.label, tool.action, size=theme.SMALL)
                for tool, rect in zip(
                    tools, layout.columns(rooms.tools, *[Share()] * len(tools), gap=TIGHT), strict=True
                )
            ),
            self._ready_button(card, rooms.ready),
        ]

    def _tools(self, card: LobbyCard) -> list[Command]:
        return [
            Command(_("Name"), "", partial(self._name, card)),
            Command(_("Aids"), "", partial(self._edit, card, routes.aids)),
        ]

    def _ready_button(self, card: LobbyCard, rect: FRect) -> Button:
        press = partial(self._press_ready, card)
        if self.gathering.lacks_colour(card):
            return Button(rect, _("Colour taken"), press, size=theme.MEDIUM, enabled=False)
        return Button(
            rect, _("Ready!") if card.ready else _("Ready?"), press, "check" if card.ready else "", card.ready
        )

    def _cursors(self) -> list[Widget | None]:
        devices = self.app.devices
        steering = [*devices.pads, *([devices.keyboard] if devices.last is devices.keyboard else [])]
        return [self._menus[card].focus for device in steering if (card := self.gathering.card_of(device))]

    # Commands

    def _join(self, device: Device, place: int | None = None) -> None:
        self.app.audio.play("join" if self.gathering.join(device, place) else "refusal")
        self.app.devices.rumble(device, 0.5, 0.15)
        self.rebuild()

    def _name(self, card: LobbyCard) -> None:
        """On the card itself, unless there is no other pad's card to keep in view."""
        if any(other.pad for other in self.gathering.cards if other is not card):
            card.ready = False
            self._spellers[card] = Speller(self.app, card.person)
            self.app.devices.listen_for_text(True)
            self.rebuild()
        else:
            self._edit(card, routes.player_card)

    def _stop_spelling(self, cards: list[LobbyCard]) -> None:
        for card in cards:
            self._spellers.pop(card).finish()
        if cards and not self._spellers:
            self.app.devices.listen_for_text(False)

    def _spell(self, card: LobbyCard, intent: Intent) -> None:
        speller = self._spellers[card]
        speller.handle(intent)
        self.app.window.place_candidates(speller.field.composition_rect)
        if speller.is_done:
            self._stop_spelling([card])
            self._menus[card].focus = None
            self.rebuild()

    def _speller_for(self, device: Device) -> LobbyCard | None:
        """The keyboard types for a card that has no pad, or else for the last that began."""
        own = [card for card in self._spellers if card.obeys(device)]
        may_help = device is self.app.devices.keyboard and self.gathering.card_of(device) is None
        return next(reversed(own or [card for card in self._spellers if may_help]), None)

    def _look_at(self, trophies: Command) -> None:
        if not self._spellers:
            self._is_looking = True
            trophies.action()

    def _edit(self, card: LobbyCard, open_editor: Callable[[App, Person], MenuScene]) -> None:
        self._stop_spelling(list(self._spellers))
        self._editing = card
        card.person.colour = card.colour
        card.ready = False
        editor = open_editor(self.app, card.person)
        # The keyboard may type for a pad, and anyone may close the screen of a pad that has gone.
        editor.heeds = lambda device: (
            not device.is_pad or card.obeys(device) or bool(card.pad and not card.pad.connected)
        )

    def _press_ready(self, card: LobbyCard) -> None:
        """With a pad each, and none lying idle, the last to be ready starts the party."""
        card.ready = not (card.ready and self.app.devices.last.is_pointer)
        self.rebuild()
        pads = [card.pad for card in self.gathering.cards]
        idle = [pad for pad in self.app.devices.pads if pad not in pads]
        if len(set(pads) - {None}) == len(pads) > 1 and (not idle or len(pads) == MOST_SEATS):
            self._start()

    def _start(self) -> None:
        if self.gathering.all_ready:
            self.gathering.settle()
            self._go_on()

    def _go_back(self, card: LobbyCard | None) -> None:
        """The first card leads the menus. For the others, going back is giving up their card."""
        cards = self.gathering.cards
        self.app.audio.play("back")
        if card and card.ready:
            card.ready = False
        elif card and card is not cards[0]:
            self.gathering.leave(card)
        elif card or not cards:
            self.back()
        self.rebuild()

    # Input

    def handle(self, intent: Intent) -> None:
        if intent.action is Action.PAD_LOST:
            self.gathering.drop_lost_pads()
            self.rebuild()
        elif intent.device.is_pointer:
            self._point(intent)
        elif card := self._speller_for(intent.device):
            self._spell(card, intent)
        else:
            self._steer(intent, self.gathering.card_of(intent.device))

    def _point(self, intent: Intent) -> None:
        places = zip(self.gathering.places, self._papers, strict=True)
        card = next((card for card, paper in places if paper.collidepoint(intent.at)), None)
        if card and not card.obeys(intent.device):
            self.menu.focus = None
        elif card and card in self._spellers:
            self._spell(card, intent)
        elif intent.action is Action.BACK and card:
            self._go_back(card)
        elif intent.action is Action.BACK:
            self.back()
        else:
            self.menu.handle(intent)

    def _steer(self, intent: Intent, card: LobbyCard | None) -> None:
        device = intent.device
        if intent.action is Action.BACK and (card or device.is_pad):
            self._go_back(card)
        elif intent.action is Action.BACK:
            self.back()
        elif card is None:
            if is_joining(intent, self.app.settings) or intent.action is Action.CONFIRM:
                self.app.devices.swallow()
                self._join(device)
        elif intent.action is Action.EXTRA:
            self._join(device)
        elif intent.action is Action.HINT:
            self.menu.handle(intent)
        elif intent.action is Action.MENU:
            self.app.audio.play("confirm" if self.gathering.all_ready else "refusal")
            self._start()
        else:
            self._menus[card].handle(intent)

    # Drawing

    def prompts(self) -> list[tuple[Action, str]]:
        if self._speller_for(self.app.devices.last) and self.app.devices.last.is_pad:
            pages = [(Action.PREVIOUS, ""), (Action.NEXT, _("More letters"))]
            return [(Action.CONFIRM, _("Choose")), (Action.EXTRA, _("Erase")), *pages, (Action.BACK, _("Done"))]
        trophies = [(Action.HINT, command.label) for command in self._trophies]
        more = [(Action.EXTRA, _("One more on this pad") if self.app.devices.last.is_pad else _("One more"))]
        start = [(Action.MENU, _("Start"))] if self.gathering.all_ready else []
        room = None in self.gathering.places
        return [(Action.CONFIRM, _("Choose")), (Action.BACK, _("Back")), *(more if room else []), *trophies, *start]

    def draw_content(self, canvas: Canvas) -> None:
        for card, paper in zip(self.gathering.places, self._papers, strict=True):
            if card:
                draw_card(canvas, paper, card.colour, card.ready)
        for speller in self._spellers.values():
            speller.draw(canvas)

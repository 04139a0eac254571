"""Before a game of ZBG: the toss, the choice of squads and turn order, and each army laying out its majors."""

import math
from collections.abc import Callable, Generator
from functools import partial

from pygame import FRect, Vector2

from game.core.people import Person, Player, nameplates
from game.engines.catalog import build_game
from game.engines.options import Recipe
from game.engines.zbg.roster import MAJORS, SQUADS
from game.engines.zbg.rules import Zbg
from game.features.setup.arrange import ArrangeHost
from game.features.setup.squad_sheet import draw_squad_sheet
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Action, Intent, Style
from game.shell.layout import BIG_CONTROL, CONTROL, TIGHT, Share
from game.storage.games import own_squads
from game.table.scene import Table
from game.table.seat_panel import draw_portrait
from game.ui.effects import easing
from game.ui.menus import Command, MenuScene, buttons_in
from game.ui.sets import HANGAR, draw_set
from game.ui.widgets.captioned import NameButton
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.panels import draw_plaque
from game.words import _, language
from game.words.zbg import army_name, roster_name

Begin = Callable[[dict[str, str], list[Player]], object]
"""Starts play, given the options and the players in seat order."""
_ARMIES = ("white", "black")
_ORDERS = ("first", "second")
_ROOMY_TAB = 300
_TOSS_SECONDS = 1.3
_TOSS_SHOWN = 2.6
_COMPUTER_SECONDS = 1.4


def _other(army: str) -> str:
    return "black" if army == "white" else "white"


def _draft(options: dict[str, str]) -> Generator[tuple[str, list[str]], str, None]:
    """Yields who chooses and among what, and is sent the choice. It fills in the squads and the first army."""

    def take(army: str, choice: str) -> None:
        if choice in _ORDERS:
            options["first"] = army if choice == "first" else _other(army)
        else:
            options[army] = choice

    def squads_left() -> list[str]:
        return [squad for squad in SQUADS if squad not in options.values()]

    take("white", (yield "white", [*SQUADS, *_ORDERS]))
    take("black", (yield "black", squads_left()))
    army, choices = ("white", squads_left()) if "first" in options else ("black", list(_ORDERS))
    take(army, (yield army, choices))


class DraftScene(MenuScene):
    music = HANGAR.music

    def __init__(self, app: App, game: Zbg, players: list[Player], begin: Begin) -> None:
        super().__init__(app)
        self._game = game
        self._begin = begin
        self._players = dict(zip(_ARMIES, app.random.sample(players, 2), strict=True))
        self._options: dict[str, str] = {}
        self._steps = _draft(self._options)
        self._army, self._choices = next(self._steps)
        self._tossing = True
        self._tabs: dict[str, Button] = {}
        self._shown = SQUADS[0]
        app.audio.play("toss")

    def _title(self, army: str) -> str:
        return _("{player} ({army})").format(player=self._players[army].title, army=army_name(army))

    def _prompt(self) -> str:
        if len(self._choices) > len(SQUADS):
            prompt = _("{player}: choose a squad or the turn order")
        else:
            prompt = _("{player}: choose the turn order") if "first" in self._choices else _("{player}: choose a squad")
        return prompt.format(player=self._title(self._army))

    def _settled(self) -> str:
        """What has been chosen so far."""
        taken = [(army, self._game.roster[self._options[army]].name) for army in _ARMIES if army in self._options]
        lines = [f"{army_name(army)}: {roster_name(name)}" for army, name in taken]
        if "first" in self._options:
            lines.append(_("{player} moves first.").format(player=army_name(self._options["first"])))
        return " · ".join(lines)

    def heading(self) -> str:
        return _("The toss") if self._tossing else ""

    def build(self) -> list[Widget]:
        if self._tossing:
            return [*self.header_buttons()]
        frame = self.frame
        body = self.frame.body
        self._asking = layout.cut_left(FRect(frame.back.topleft, (body.width, frame.back.height)), frame.back.width)[1]
        if text_height(self._prompt(), theme.BODY, self._asking.width - 2 * TIGHT) > frame.back.height:
            self._asking, body = layout.cut_top(
                body, text_height(self._prompt(), theme.BODY, body.width - 2 * TIGHT) + TIGHT, TIGHT
            )
        labels = dict(zip(_ORDERS, (_("Move first"), _("Move second")), strict=True))
        orders = [
            Command(labels[order], "play", partial(self._choose, order)) for order in labels if order in self._choices
        ]
        foot = CONTROL if orders else text_height(self._settled(), theme.SMALL, body.width) + TIGHT
        tabs, self._sheet, self._foot = layout.rows(body, BIG_CONTROL - 8, Share(), foot, gap=TIGHT + 4)
        own = own_squads(self._game.recipe.roster or {})
        self._tabs = {
            squad: (NameButton if squad in own else Button)(
                rect,
                roster_name(self._game.roster[squad].name),
                partial(self._press, squad),
                "check" if squad in self._options.values() and rect.width > _ROOMY_TAB else "",
                size=theme.MEDIUM if rect.width > _ROOMY_TAB else theme.SMALL,
                enabled=squad in self._choices,
                help=roster_name(self._game.roster[squad].name),
            )
            for squad, rect in zip(SQUADS, layout.grid(tabs, len(SQUADS), len(SQUADS), TIGHT + 4), strict=True)
        }
        self._has_orders = bool(orders)
        return [*self._tabs.values(), *buttons_in(orders, self._foot), *self.header_buttons()]

    def _offer_choices(self) -> None:
        self.rebuild()
        self.menu.focus = next(widget for widget in self.menu.widgets if widget.enabled)
        self._show_the_focus()

    def _show_the_focus(self) -> None:
        self._shown = next((squad for squad, tab in self._tabs.items() if tab is self.menu.focus), self._shown)

    def _press(self, squad: str) -> None:
        """A finger's first tap only shows the squad."""
        if squad == self._shown:
            self._choose(squad)

    def handle(self, intent: Intent) -> None:
        chooser = self._players[self._army]
        leaving = intent.action is Action.BACK or self.frame.back.collidepoint(intent.at)
        choosing = not self._tossing and isinstance(chooser, Person)
        if choosing and not self.app.party.may_use(chooser, intent.device):
            if intent.action in (Action.CONFIRM, Action.BACK):
                self.app.audio.play("refusal")
        elif leaving or choosing:
            super().handle(intent)
            if intent.device.style is not Style.TOUCH or intent.action is Action.RELEASE:
                self._show_the_focus()
        elif intent.action in (Action.CONFIRM, Action.PRESS):
            self.clock += _TOSS_SECONDS

    def update(self, seconds: float) -> None:
        self.clock += seconds * (self.app.pace or 1000)
        if self._tossing and self.clock > _TOSS_SHOWN:
            self._tossing = False
            self.clock = 0
            self._offer_choices()
        elif not self._tossing and not isinstance(self._players[self._army], Person) and self.clock > _COMPUTER_SECONDS:
            self.app.audio.play("confirm")
            self._choose(self.app.random.choice(self._choices))

    def _choose(self, choice: str) -> None:
        self.clock = 0
        try:
            self._army, self._choices = self._steps.send(choice)
        except StopIteration:
            self._lay_out(0, self._options)
        else:
            self._offer_choices()

    def _lay_out(self, seat: int, options: dict[str, str]) -> None:
        """The first mover lays out its majors, then the other army, and then play begins."""
        order = [options["first"], _other(options["first"])]
        self.app.pop_to(self)
        if seat == len(order):
            self._begin(options, [self._players[army] for army in order])
        elif isinstance(self._players[order[seat]], Person):
            game = build_game(Recipe(self._game.id, options, self._game.recipe.roster))
            heading = _("{player}: lay out your majors").format(player=self._title(order[seat]))
            seating = [self._players[army] for army in order]
            host = ArrangeHost(self.app, game, seating, [seat], heading, partial(self._lay_out, seat + 1))
            self.app.push(Table(self.app, host))
        else:
            self._lay_out(
                seat + 1, options | {f"{order[seat]}-row": "".join(self.app.random.sample(MAJORS, len(MAJORS)))}
            )

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, HANGAR)

    def draw_content(self, canvas: Canvas) -> None:
        if self._tossing:
            self._draw_toss(canvas)
            return
        draw_plaque(canvas, self._asking)
        canvas.paragraph(self._prompt(), layout.inset(self._asking, TIGHT, 0), theme.BODY, theme.BRASS_LIGHT)
        army = next((army for army in _ARMIES if self._options.get(army) == self._shown), self._army)
        sheet = partial(draw_squad_sheet, canvas, self._sheet, self._game.roster[self._shown], army)
        canvas.patch("squad", self._sheet, (self._shown, army, language(), self._game), sheet)
        tab = self._tabs[self._shown].rect
        canvas.box(FRect(tab.centerx - 30, tab.bottom, 60, self._sheet.top - tab.bottom + 4), theme.BRASS, radius=4)
        if not self._has_orders:
            draw_plaque(canvas, self._foot)
            canvas.paragraph(self._settled(), self._foot, theme.SMALL, theme.PAPER, own=True)

    def _draw_toss(self, canvas: Canvas) -> None:
        flight = easing.portion(self.clock, 0, _TOSS_SECONDS)
        text = _("{player} wins the toss and plays White.").format(player=self._players["white"].title)
        words, air = layout.cut_bottom(self.frame.body, text_height(text, theme.TITLE, self.frame.body.width))
        size = min(420, air.height * 0.55)
        ground = Vector2(air.centerx, min(air.bottom - size * 0.7, air.centery + size * 0.3))
        canvas.glow(ground, (3 * size, 2.8 * size), theme.BRASS_LIGHT, 0.3)
        canvas.glow(ground + Vector2(0, size * 0.62), (1.3 * size, size / 4), "#000000", 0.6)
        if flight < 1:
            centre = ground - Vector2(0, (ground.y - air.top - size / 2) * easing.arch(flight))
            canvas.sprite("stage/coin", centre, size, stretch=(1, max(0.1, abs(math.cos(6 * math.pi * flight)))))
        else:
            draw_portrait(canvas, nameplates(list(self._players.values()))[0], ground, size, self.clock, "happy")
            draw_plaque(canvas, layout.inset(words, 0, -TIGHT))
            canvas.paragraph(text, words, theme.TITLE, theme.PAPER)

"""Before a game of ZBG: the toss, the choice of squads and turn order, and each army laying out its majors."""

import math
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.boards.markers import draw_badge
from game.boards.sets import HANGAR, draw_set
from game.boards.zbg.machines import LEVEL_COLOURS, draw_range
from game.effects import easing
from game.engines.catalog import build_game
from game.engines.options import Recipe
from game.engines.zbg.roster import MAJORS, SQUADS, Squad
from game.engines.zbg.rules import Zbg
from game.people import Person, Player, nameplates
from game.scenes.base import Command, MenuScene, Rows
from game.scenes.play.seat_panel import draw_portrait
from game.scenes.setup.arrange import ArrangeScene
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.widgets.controls import Button, Widget
from game.widgets.panels import draw_heading, draw_paper, row
from game.words import _
from game.words.zbg import army_name, roster_name, skill_name, skill_text

Begin = Callable[[dict[str, str], list[Player]], object]
"""Starts play, given the options and the players in seat order."""
_ARMIES = ("white", "black")
_ORDERS = ("first", "second")
_TOSS_SECONDS, _TOSS_SHOWN, _COMPUTER_SECONDS = 1.3, 2.6, 1.4


def _other(army: str) -> str:
    return _ARMIES[army == "white"]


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


@dataclass(eq=False)
class _SquadCard(Button):
    squad: Squad | None = None
    army: str = "white"
    owner: str = ""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if self.squad is None:
            return
        rect = self.rect
        draw_paper(canvas, rect)
        if focused:
            canvas.box(rect.inflate(18, 18), border=theme.WHITE, radius=36, thickness=8)
        canvas.text(
            self.label, (rect.centerx, rect.top + 38), 36, theme.WINE if focused else theme.INK, width=rect.width - 40
        )
        skill = _("{skill}: {text}").format(skill=skill_name(self.squad.skill), text=skill_text(self.squad.skill))
        canvas.paragraph(skill, FRect(rect.left + 18, rect.top + 62, rect.width - 36, 72), theme.SMALL, theme.FADED_INK)
        for number, major in enumerate(self.squad.majors):
            top = rect.top + 136 + 124 * number
            canvas.sprite(f"zbg/{self.army}/{self.squad.id}-{MAJORS[number]}", (rect.left + 72, top + 60), 116)
            canvas.text(roster_name(major.name), (rect.left + 142, top + 16), theme.SMALL, align="left", width=400)
            for level in range(1, 4):
                x = rect.left + 16 + 136 * level
                squares = [(at, LEVEL_COLOURS[needed - 1]) for at, needed in major.reach.items() if needed <= level]
                canvas.text("Lv", (x + 4, top + 60), theme.SMALL, theme.FADED_INK)
                canvas.text(str(level), (x + 4, top + 90), theme.SMALL, theme.FADED_INK)
                draw_range(canvas, (x + 66, top + 76), 82, squares)
        draw_badge(canvas, "icons/heart", Vector2(rect.left + 32, rect.top + 156), 16, theme.RED)
        if self.owner:
            tag = FRect(rect.left + 60, rect.bottom - 26, rect.width - 120, 52)
            canvas.box(tag, theme.WINE, border=theme.BRASS_LIGHT, radius=26)
            canvas.text(self.owner, tag.center, 28, theme.WHITE, width=tag.width - 30)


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
        app.audio.play("toss")

    def _title(self, army: str) -> str:
        return _("{player} ({army})").format(player=self._players[army].title, army=army_name(army))

    def build(self) -> Rows:
        if self._tossing:
            return []
        cards: list[Widget] = []
        for squad, rect in zip(SQUADS, row((theme.STAGE.centerx, 506), 560, 660, 24, 3), strict=True):
            owner = next((army for army in _ARMIES if self._options.get(army) == squad), "")
            card = _SquadCard(
                rect,
                roster_name(self._game.roster[squad].name),
                partial(self._choose, squad),
                enabled=squad in self._choices,
            )
            card.squad, card.army, card.owner = (
                self._game.roster[squad],
                owner or self._army,
                owner and self._title(owner),
            )
            cards.append(card)
        labels = (_("Move first"), _("Move second"))
        orders = [
            Command(label, "play", partial(self._choose, order))
            for order, label in zip(_ORDERS, labels, strict=True)
            if order in self._choices
        ]
        buttons = [
            order.button(rect) for order, rect in zip(orders, row((960, 920), 400, 80, 28, len(orders)), strict=True)
        ]
        self.menu.focus = next((widget for widget in [*cards, *buttons] if widget.enabled), None)
        return [cards, buttons, [self.back_button()]]

    def handle(self, intent: Intent) -> None:
        chooser = self._players[self._army]
        leaving = intent.action is Action.BACK or self.back_button().rect.collidepoint(intent.at)
        choosing = not self._tossing and isinstance(chooser, Person)
        if choosing and not self.app.party.may_use(chooser, intent.device):
            if intent.action in (Action.CONFIRM, Action.BACK):
                self.app.audio.play("refusal")
        elif leaving or choosing:
            super().handle(intent)
        elif intent.action in (Action.CONFIRM, Action.PRESS):
            self.clock += _TOSS_SECONDS

    def update(self, seconds: float) -> None:
        self.clock += seconds * (self.app.pace or 1000)
        if self._tossing and self.clock > _TOSS_SHOWN:
            self._tossing, self.clock = False, 0
            self.rebuild()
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
            self.rebuild()

    def _lay_out(self, seat: int, options: dict[str, str]) -> None:
        """The first mover lays out its majors, then the other army, and then play begins."""
        order = [options["first"], _other(options["first"])]
        self.app.pop_to(self)
        if seat == len(order):
            self._begin(options, [self._players[army] for army in order])
        elif isinstance(self._players[order[seat]], Person):
            game = build_game(Recipe(self._game.id, options, self._game.recipe.roster))
            heading = _("{player}: lay out your majors").format(player=self._title(order[seat]))
            layout = ArrangeScene(self.app, game, [seat], heading, partial(self._lay_out, seat + 1))
            layout.player = self._players[order[seat]]
            self.app.push(layout)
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
        if len(self._choices) > len(SQUADS):
            heading = _("{player}: choose a squad or the turn order")
        else:
            heading = (
                _("{player}: choose the turn order") if "first" in self._choices else _("{player}: choose a squad")
            )
        canvas.text(
            heading.format(player=self._title(self._army)),
            (1040, 104),
            48,
            theme.BRASS_LIGHT,
            width=1400,
            outline=theme.INK,
        )
        if "first" in self._options:
            first = _("{player} moves first.").format(player=self._title(self._options["first"]))
            canvas.text(first, (theme.STAGE.centerx, 920), theme.BODY, theme.PAPER, outline=theme.NIGHT)

    def _draw_toss(self, canvas: Canvas) -> None:
        flight = easing.portion(self.clock, 0, _TOSS_SECONDS)
        turn, centre = math.cos(6 * math.pi * flight), Vector2(960, 600 - 300 * easing.arch(flight))
        canvas.glow((960, 560), (1000, 900), theme.BRASS_LIGHT, 0.3)
        canvas.glow((960, 800), (420, 80), "#000000", 0.6)
        if flight < 1:
            canvas.sprite("stage/coin", centre, 300, stretch=(1, max(0.1, abs(turn))))
        else:
            draw_portrait(canvas, nameplates(list(self._players.values()))[0], centre, 320, self.clock, "happy")
        draw_heading(canvas, _("The toss"))
        text = _("{player} wins the toss and plays White.").format(player=self._players["white"].title)
        canvas.text(text if flight == 1 else "", (960, 870), 52, theme.PAPER, outline=theme.INK)

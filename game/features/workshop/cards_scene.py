"""Entering ZBG's cards: a card at a time, by pressing the squares of its range."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.boards.zbg.machines import LEVEL_COLOURS
from game.engines.zbg.roster import HEADS, MAJORS, NAME_LIMIT, SKILLS, SQUADS, read_roster
from game.features.workshop import uses
from game.features.workshop.deck import OFFSETS, Deck
from game.features.workshop.show.scene import copy
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.layout import BIG_CONTROL, TIGHT, TOUCH, Share
from game.storage.games import write_roster
from game.ui import markers
from game.ui.menus import Command, Dialog, MenuScene
from game.ui.sets import HANGAR, draw_set
from game.ui.typing import TextEntryScene
from game.ui.widgets.captioned import NameButton
from game.ui.widgets.controls import Button, IconButton, Stepper, Widget, draw_face
from game.ui.widgets.panels import draw_plaque
from game.words import _
from game.words.events import piece_name
from game.words.zbg import roster_name, skill_name, skill_text

_WIDEST = 1600
_LEVELS = (1, 2, 3)
_CONTROLS = 6
_TAB = 120


@dataclass(eq=False, kw_only=True)
class _CardTab(Button):
    sprite: str
    open: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused, self.open)
        canvas.sprite(self.sprite, self.rect.center, 0.9 * min(self.rect.size), alpha=1 if self.open else 0.6)


@dataclass(eq=False, kw_only=True)
class _Square(Button):
    level: int
    """0 if it is out of range."""
    numbered: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        face = layout.inset(self.rect, 4)
        canvas.box(face, LEVEL_COLOURS[self.level - 1] if self.level else "#4A4166", radius=12)
        if self.level and self.numbered:
            canvas.text(str(self.level), face.center, theme.TITLE, theme.NIGHT)
        if focused:
            markers.draw_cursor(canvas, layout.inset(face, 4), theme.WHITE)


@dataclass(eq=False, kw_only=True)
class _LevelButton(Button):
    level: int
    chosen: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused)
        canvas.box(
            layout.inset(self.rect, 7),
            LEVEL_COLOURS[self.level - 1] if self.chosen else "",
            radius=16,
            border=theme.INK if self.chosen else LEVEL_COLOURS[self.level - 1],
        )
        canvas.text(self.label, self.rect.center, theme.SMALL, theme.NIGHT)


class CardsScene(MenuScene):
    helps = True
    music = HANGAR.music

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.deck = Deck(app.store)
        self._level = 1

    def enter(self) -> None:
        self.deck.follow_the_bench()
        super().enter()

    def heading(self) -> str:
        return _("ZBG's cards")

    def corner_commands(self) -> list[Command]:
        return [Command(_("Roster"), "folder", self._offer_the_roster, Action.MENU)]

    def _offer_the_roster(self) -> None:
        app = self.app
        name = self.deck.name
        words = _("These cards are kept as “{name}”, which set-up offers under Roster.").format(name=name)
        text = write_roster(self.deck.roster)
        answers = [
            Command(_("Copy as text"), "copy", partial(copy, app, text, _("The roster has been copied as text."))),
            Command(_("Paste"), "folder", partial(uses.paste, app)),
            Command(_("New roster"), "star", self._then_rebuild(self.deck.begin_afresh)),
            Command(_("Close"), "cross", lambda: None),
        ]
        app.push(Dialog(app, words if name else _("Your first change makes a roster of your own."), answers))

    def _then_rebuild(self, change: Callable[..., object], *arguments: object) -> Callable[..., None]:
        def act(*more: object) -> None:
            change(*arguments, *more)
            self.rebuild()

        return act

    def _open_card(self, card: str) -> None:
        self.deck.card = card

    def _set_level(self, level: int) -> None:
        self._level = level

    def handle(self, intent: Intent) -> None:
        cards = self.deck.cards
        if step := {Action.PREVIOUS: -1, Action.NEXT: 1}.get(intent.action):
            self._open_card(cards[(cards.index(self.deck.card) + step) % len(cards)])
        elif intent.action is Action.EXTRA:
            self._set_level(self._level % len(_LEVELS) + 1)
        else:
            super().handle(intent)
            return
        self.app.audio.play("focus")
        self.rebuild()

    def prompts(self) -> list[tuple[Action, str]]:
        cards = [(Action.PREVIOUS, ""), (Action.NEXT, _("Next card"))]
        return [(Action.CONFIRM, _("Choose")), *cards, (Action.EXTRA, _("Level")), (Action.BACK, _("Back"))]

    # Widgets

    def _sprite(self, card: str) -> str:
        return f"zbg/white/{card if card in HEADS else f'{self.deck.squad_id}-{card}'}"

    def _tabs(self, area: FRect) -> list[Widget]:
        deck = self.deck
        names = [*(roster_name(major.name) for major in deck.squad.majors), *map(piece_name, HEADS)]
        count = len(deck.cards)
        cells = layout.grid(area, count, count if area.width > area.height else 1, TIGHT, (_TAB, _TAB))
        return [
            _CardTab(
                cell,
                name,
                self._then_rebuild(self._open_card, card),
                help=name,
                sprite=self._sprite(card),
                open=card == deck.card,
            )
            for card, name, cell in zip(deck.cards, names, cells, strict=False)
        ]

    def _squares(self, area: FRect) -> list[Widget]:
        deck = self.deck
        reach = deck.reach
        is_major = deck.card not in HEADS
        advice = _("Press each square that it reaches. Forward is up.")
        if is_major:
            advice = _("Press each square that joins its range at level {level}. Forward is up.").format(
                level=self._level
            )
        self._grid = layout.fit(area)
        cells = layout.grid(layout.inset(self._grid, TIGHT), len(OFFSETS), 5, 0)
        self._middle = cells[OFFSETS.index((0, 0))]
        return [
            _Square(
                cell,
                f"{at[0]},{at[1]}",
                self._then_rebuild(deck.toggle, at, self._level),
                help=advice,
                level=reach.get(at, 0),
                numbered=is_major,
            )
            for at, cell in zip(OFFSETS, cells, strict=True)
            if at != (0, 0)
        ]

    def _name_button(self, rect: FRect, label: str, name: str, keep: Callable[[str], object]) -> Widget:
        shown = roster_name(name)

        def type_it() -> None:
            self.app.push(TextEntryScene(self.app, label, shown, NAME_LIMIT, keep))

        words = _("{option}: {value}").format(option=label, value=shown or _("None"))
        return NameButton(rect, label, type_it, "pencil", size=theme.MEDIUM - 2, help=words)

    def _card_controls(self, name: FRect, pilot: FRect, levels: FRect) -> list[Widget]:
        deck = self.deck
        last, levels = layout.cut_right(levels, levels.height + TIGHT, TIGHT)
        clear = IconButton(
            last, _("Clear"), self._then_rebuild(deck.set_reach, {}), "bin", help=_("Empties this card's range.")
        )
        if deck.card in HEADS:
            return [Button(name, clear.label, clear.action, clear.icon, help=clear.help)]
        major = deck.squad.majors[MAJORS.index(deck.card)]
        advice = _("Choose a level, and then the squares that join the range at that level.")
        return [
            self._name_button(name, _("Machine"), major.name, deck.name_the_machine),
            self._name_button(pilot, _("Pilot"), major.pilot, deck.name_the_pilot),
            *(
                _LevelButton(
                    cell,
                    _("Level {level}").format(level=level),
                    self._then_rebuild(self._set_level, level),
                    help=advice,
                    level=level,
                    chosen=level == self._level,
                )
                for level, cell in zip(_LEVELS, layout.grid(levels, len(_LEVELS), len(_LEVELS), 8), strict=True)
            ),
            clear,
        ]

    def _controls(self, area: FRect) -> list[Widget]:
        deck = self.deck
        squad = deck.squad
        choice, title, skill, *of_the_card = layout.grid(area, _CONTROLS, 1, TIGHT, (area.width, BIG_CONTROL))
        squads = [(each, roster_name(read_roster(deck.roster)[each].name)) for each in SQUADS]
        skills = [(each, skill_name(each)) for each in SKILLS]
        return [
            Stepper(
                choice,
                _("Squad"),
                squads,
                deck.squad_id,
                self._then_rebuild(deck.turn_to),
                own=True,
                help=_("Those that you leave alone keep our stand-in cards."),
            ),
            self._name_button(title, _("Squad's name"), squad.name, deck.name_the_squad),
            Stepper(
                skill, _("Skill"), skills, squad.skill, self._then_rebuild(deck.set_skill), help=skill_text(squad.skill)
            ),
            *self._card_controls(*of_the_card),
        ]

    def build(self) -> list[Widget]:
        body = layout.at_most(self.frame.body, _WIDEST)
        if self.app.stage.wide:
            tabs, grid, controls = layout.columns(body, _TAB, min(body.height, 0.45 * body.width), Share())
        elif self.app.stage.tall:
            row = min(BIG_CONTROL, max(TOUCH, body.height / 17))
            tabs, grid, controls = layout.rows(
                body, row + 20, Share(), layout.stack_height(_CONTROLS, row, TIGHT), gap=TIGHT + 4
            )
        else:
            tabs, rest = layout.cut_top(body, _TAB)
            grid, controls = layout.columns(rest, Share(), Share(1.15))
        return [*self._squares(grid), *self._tabs(tabs), *self._controls(controls), *self.header_buttons()]

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, HANGAR)

    def draw_content(self, canvas: Canvas) -> None:
        draw_plaque(canvas, self._grid, theme.BRASS, theme.INK)
        middle = self._middle
        canvas.sprite(
            self._sprite(self.deck.card), middle.center + Vector2(0, 0.08 * middle.height), 0.86 * middle.width
        )
        tip = middle.midtop + Vector2(0, 2)
        markers.draw_polygon(canvas, [tip, tip + Vector2(13, 15), tip + Vector2(-13, 15)], theme.WHITE)

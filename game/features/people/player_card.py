"""A person's name, portrait and colour. The name is typed, or spelt out on screen."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game import words
from game.core.people import COLOURS, PORTRAITS, Person, nameplates
from game.features.people.aids import AidsScene
from game.features.people.letter_keys import HIRAGANA, LATIN, MARKS, PAGES, Key, LetterPage, keys_of
from game.features.people.name_field import NameField
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.clipboard import ClipboardError, pasted_text
from game.shell.intents import Action, Intent
from game.shell.layout import BIG_CONTROL, CONTROL, GAP, TIGHT, TOUCH, Share
from game.table.seat_panel import draw_portrait
from game.ui.menus import Command, MenuScene
from game.ui.widgets.controls import Button, IconButton, Widget, draw_face
from game.ui.widgets.panels import draw_plaque
from game.words import _
from game.words.names import one_line, visible_name

_WIDEST = 1728
_TAB_WIDTH = 120
_LARGEST_PORTRAIT = 240


@dataclass(eq=False, kw_only=True)
class _Swatch(Button):
    colour: str

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused)
        canvas.disc(self.rect.center, self.rect.height / 2 - TIGHT, self.colour, theme.INK)


@dataclass(eq=False, kw_only=True)
class _CardTab(Button):
    open: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused)
        if self.open:
            canvas.box(layout.inset(self.rect, 7), theme.WINE, radius=16)
        canvas.text(self.label, self.rect.center, theme.BODY, theme.WHITE if self.open else theme.INK)


class PlayerCardScene(MenuScene):
    def __init__(self, app: App, person: Person) -> None:
        super().__init__(app)
        self._person = person
        self._name = NameField(person.name)
        self._page = HIRAGANA if words.language() == "ja" else LATIN

    def _open_aids(self) -> None:
        self.app.devices.listen_for_text(False)
        self._person.name = visible_name(self._name.text)
        self.app.push(AidsScene(self.app, self._person))

    def heading(self) -> str:
        return _("Name and portrait")

    def back_command(self) -> Command:
        return Command(_("Done"), "check", self.back, Action.MENU, lit=True)

    def enter(self) -> None:
        self.app.devices.listen_for_text(True)
        super().enter()
        if self.app.devices.last.is_pad:
            self.menu.focus = next(widget for widget in self.menu.widgets if isinstance(widget, Key))

    def leave(self) -> None:
        self.app.devices.listen_for_text(False)
        self._person.name = visible_name(self._name.text)
        self.app.store.household.keep(self._person)

    # Layout

    def build(self) -> list[Widget]:
        stage = self.app.stage
        body = layout.at_most(self.frame.body, _WIDEST)
        erase = Command(_("Erase"), "back", self._name.erase, Action.EXTRA)
        aids = Command(_("Aids"), "hint", self._open_aids)
        done = self.back_command()
        top, rest = layout.cut_top(body, stage.pick(0.2, 0.18, 0.22) * body.height, TIGHT + 4)
        if stage.wide:
            side = max(erase.width, aids.width, done.width)
            tabs, self._tray, commands = layout.columns(rest, _TAB_WIDTH, Share(), side, gap=TIGHT + 4)
            top = FRect(self._tray.left, top.top, commands.right - self._tray.left, top.height)
        else:
            commands, rest = layout.cut_bottom(rest, CONTROL, TIGHT + 4)
            cut = partial(layout.cut_left, rest, _TAB_WIDTH) if stage.tall else partial(layout.cut_top, rest, TOUCH)
            tabs, self._tray = cut(TIGHT + 4)
        tab_rects = layout.grid(
            tabs, len(PAGES), stage.pick(1, len(PAGES), 1), TIGHT + 4, (2 * _TAB_WIDTH, BIG_CONTROL)
        )
        erase_rect, aids_rect, done_rect = layout.grid(
            commands, 3, stage.pick(1, 3, 3), most=(4 * BIG_CONTROL, BIG_CONTROL)
        )
        self._done = done.button(done_rect)
        return [
            *self._build_identity(top),
            *(
                _CardTab(rect, page.tab, partial(self._open, page), open=page is self._page)
                for page, rect in zip(PAGES, tab_rects, strict=True)
            ),
            *keys_of(self._page, layout.inset(self._tray, TIGHT / 2), stage.tall, self._press),
            erase.button(erase_rect),
            aids.button(aids_rect),
            self._done,
        ]

    def _build_identity(self, area: FRect) -> list[Widget]:
        """The portrait between its arrows, the name, and the colour."""
        if self.app.stage.tall:
            line, area = layout.cut_bottom(area, BIG_CONTROL, TIGHT)
        else:
            area, line = layout.cut_left(area, area.height + 2 * (TOUCH + TIGHT))
        side = min(_LARGEST_PORTRAIT, area.height)
        left, self._portrait, right = layout.columns(layout.at_most(area, height=side), TOUCH, side, TOUCH, gap=TIGHT)
        swatch, self._name.rect = layout.cut_right(layout.at_most(line, height=BIG_CONTROL + TIGHT), CONTROL, GAP - 8)
        self._place_candidates()
        arrows = (
            (left, _("Previous portrait"), -1, "left", Action.PREVIOUS),
            (right, _("Next portrait"), 1, "right", Action.NEXT),
        )
        colour = theme.SEAT_COLOURS[COLOURS.index(self._person.colour)]
        return [
            *(
                IconButton(layout.fit(rect), label, partial(self._step_portrait, step), icon, shortcut=shortcut)
                for rect, label, step, icon, shortcut in arrows
            ),
            _Swatch(layout.fit(swatch), _("Colour"), self._step_colour, colour=colour),
        ]

    def _place_candidates(self) -> None:
        self.app.window.place_candidates(self._name.composition_rect)

    # Input

    def _step_portrait(self, step: int) -> None:
        self._person.portrait = PORTRAITS[(PORTRAITS.index(self._person.face) + step) % len(PORTRAITS)]

    def _step_colour(self) -> None:
        self._person.colour = COLOURS[(COLOURS.index(self._person.colour) + 1) % len(COLOURS)]
        self.rebuild()

    def _open(self, page: LetterPage) -> None:
        self._page = page
        self.rebuild()

    def _press(self, key: str) -> None:
        self._refuse_unless(self._name.mark(key) if key in MARKS else self._name.add(key))

    def _refuse_unless(self, taken: bool) -> None:
        if not taken:
            self.app.audio.play("refusal")

    def _paste(self) -> None:
        try:
            self._refuse_unless(self._name.add(pasted_text().strip()))
        except ClipboardError as error:
            self.app.notices.append(str(error))

    def handle(self, intent: Intent) -> None:
        if intent.action is Action.COMPOSE:
            self._name.composition = one_line(intent.text)
        elif intent.action is Action.PASTE:
            self._paste()
        elif intent.action is Action.TYPE and intent.text == "\b":
            self._name.erase()
        elif intent.action is Action.TYPE:
            self._refuse_unless(self._name.add(intent.text))
        else:
            super().handle(intent)
        if intent.action in (Action.TYPE, Action.PASTE):
            self.menu.focus = self._done  # So that Enter ends the typing, wherever the mouse has strayed.
        self._place_candidates()

    # Drawing

    def prompts(self) -> list[tuple[Action, str]]:
        with_a_pad = [(Action.EXTRA, _("Erase")), (Action.NEXT, _("Portrait"))] if self.app.devices.last.is_pad else []
        return [(Action.CONFIRM, _("Choose")), *with_a_pad, (Action.BACK, _("Done"))]

    def draw_content(self, canvas: Canvas) -> None:
        draw_plaque(canvas, self._tray)
        draw_portrait(canvas, nameplates([self._person])[0], self._portrait.center, self._portrait.width, self.clock)
        self._name.draw(canvas, Person(self._person.number).title, caret=not canvas.wound or self.clock % 1 < 0.6)

"""The title: the logo, the main menu, and a heap of Kairai to grab and toss."""

from dataclasses import dataclass, replace

from pygame import FRect

from game.boards.sets import LOGO, draw_set
from game.scenes.base import Command, MenuScene
from game.scenes.resume import resume, what_to_continue
from game.scenes.title_layout import LESSER_BUTTONS, title_layout
from game.scenes.toy_heap import ToyHeap
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Action, Intent
from game.shell.layout import BIG_CONTROL, GAP, TIGHT, Share
from game.widgets.controls import LABEL_LEADING, Button, Widget, draw_face
from game.words import _

_WIDEST_FIRST, _ROOM_FOR_MOBILES = 620, 1700


@dataclass(eq=False)
class _ContinueButton(Button):
    """Its `help`, which names the saved game, is written under its label."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused, self.primary)
        room = layout.inset(self.rect, TIGHT, 0)
        height = text_height(self.help, theme.SMALL, room.width, LABEL_LEADING)
        label, saved = layout.rows(room, self.size * LABEL_LEADING + 4, height, gap=0)
        replace(self, rect=label).draw_label(canvas)
        canvas.paragraph(self.help, saved, theme.SMALL, leading=LABEL_LEADING)


class TitleScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._toys = ToyHeap(app, title_layout(app.stage).pen)

    def build(self) -> list[Widget]:
        app, saved = self.app, what_to_continue(self.app)
        self._layout = title_layout(app.stage)
        if self._toys.pen != self._layout.pen:
            self._toys = ToyHeap(app, self._layout.pen)
        many_pads = len(app.devices.pads) > 1
        commands = [
            Command(_("Play"), "play", self._play, lit=not saved and not many_pads),
            Command(_("Party"), "pad", self._party, lit=not saved and many_pads),
            Command(_("Learn"), "cap", self._learn),
            Command(_("Library"), "library", self._library),
            Command(_("Characters"), "heart", self._characters),
            Command(_("Settings"), "gear", self._settings),
            Command(_("Quit"), "power", app.quit),
        ]
        rects = self._menu_rects(len(commands) + bool(saved))
        buttons: list[Widget] = []
        if saved:
            buttons.append(_ContinueButton(rects.pop(0), _("Continue"), self._continue, "redo", True, help=saved))
        return buttons + [command.button(rect) for command, rect in zip(commands, rects, strict=True)]

    def _menu_rects(self, count: int) -> list[FRect]:
        """The first is the largest."""
        area, first = self._layout.menu, BIG_CONTROL + GAP
        if self._layout.across > 1:
            top, rest = layout.cut_top(area, first - TIGHT, TIGHT + 4)
            shares = (Share(2), Share())[: count - LESSER_BUTTONS]
            top = top if len(shares) > 1 else layout.at_most(top, _WIDEST_FIRST)
            lesser = layout.grid(rest, LESSER_BUTTONS, self._layout.across, TIGHT + 4)
            return [*layout.columns(top, *shares, gap=TIGHT + 4), *lesser]
        area = layout.at_most(area, height=first + (count - 1) * (BIG_CONTROL + GAP))
        return layout.rows(area, first, *[Share()] * (count - 1), gap=min(GAP, area.height / count / 6))

    # Each scene is imported as it is opened, which takes a fifth off the launch.

    def _continue(self) -> None:
        resume(self.app)
        self.rebuild()

    def _play(self) -> None:
        from game.scenes.setup.select import SelectScene
        from game.scenes.setup.setup import open_setup

        self.app.push(SelectScene(self.app, lambda game: open_setup(self.app, game)))

    def _party(self) -> None:
        from game.scenes.party.games import open_party

        open_party(self.app)

    def _learn(self) -> None:
        from game.scenes.learn.menu import LearnScene

        self.app.push(LearnScene(self.app))

    def _library(self) -> None:
        from game.scenes.review.library import LibraryScene

        self.app.push(LibraryScene(self.app))

    def _characters(self) -> None:
        from game.scenes.learn.gallery import GalleryScene

        self.app.push(GalleryScene(self.app))

    def _settings(self) -> None:
        from game.scenes.settings import SettingsScene

        self.app.push(SettingsScene(self.app))

    def enter(self) -> None:
        self._toys.heap.let_go()
        super().enter()

    def back(self) -> None:
        """Nothing lies behind the title."""

    def handle(self, intent: Intent) -> None:
        if not self.menu.handle(intent):
            self._toys.handle(intent)

    def update(self, seconds: float) -> None:
        self._toys.update(seconds)

    def prompts(self) -> list[tuple[Action, str]]:
        return [(Action.CONFIRM, _("Choose")), (Action.EXTRA, _("Toss the toys"))]

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, props=canvas.stage.width >= _ROOM_FOR_MOBILES)

    def draw_content(self, canvas: Canvas) -> None:
        canvas.sprite(LOGO, self._layout.logo.center, self._layout.logo.width)
        self._toys.draw(canvas)
        tagline = _("Seven board games from three Japanese hobbyists")
        canvas.paragraph(tagline, self._layout.tagline, theme.BODY, theme.PAPER, outline=theme.NIGHT)

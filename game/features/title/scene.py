"""The title: the logo, the main menu, what is next, and a heap of Kairai to grab and toss."""

from dataclasses import replace
from functools import partial

from game.features.title.layout import title_layout
from game.features.title.resume import resume, what_to_continue
from game.features.title.tickets import daily_ticket, ladder_ticket
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.layout import TIGHT
from game.ui import routes
from game.ui.menus import Command, MenuScene
from game.ui.portrait_button import PortraitButton
from game.ui.sets import LOGO, draw_set
from game.ui.toy_heap import ToyHeap
from game.ui.widgets.captioned import CaptionedButton
from game.ui.widgets.controls import Widget, button_width
from game.words import _

_ROOM_FOR_MOBILES = 1700


class TitleScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._toys = ToyHeap(app, title_layout(app.stage).pen)
        self._has_been_shown = False

    def build(self) -> list[Widget]:
        app = self.app
        self._saved = what_to_continue(self.app)
        self._layout = title_layout(app.stage)
        self._built_for = self._what_it_shows()
        if self._toys.pen != self._layout.pen:
            self._toys = ToyHeap(app, self._layout.pen)
        rooms = self._layout.menu_rooms(bool(self._saved))
        many_pads = len(app.devices.pads) > 1
        onward = CaptionedButton(rooms.first[0], _("Continue"), partial(resume, app), "redo", True, help=self._saved)
        play = Command(_("Play"), "play", partial(routes.choice_of_game, app), lit=not self._saved and not many_pads)
        commands = [
            Command(_("Party"), "pad", partial(routes.party, app), lit=not self._saved and many_pads),
            Command(_("Learn"), "cap", partial(routes.learn, app)),
            Command(_("Library"), "library", partial(routes.library, app)),
            Command(_("Workshop"), "hammer", partial(routes.workshop, app)),
            Command(_("Characters"), "heart", partial(routes.characters, app)),
        ]
        ways_out = [
            Command(_("Settings"), "gear", partial(routes.settings, app)),
            Command(_("Quit"), "power", app.quit),
        ]
        *cells, person, settings, last = rooms.lesser
        roomy = all(button_width(each.label, each.icon, theme.MEDIUM) - TIGHT <= last.width for each in commands)
        size = theme.MEDIUM if roomy else theme.SMALL
        return [
            *([onward] if self._saved else []),
            play.button(rooms.first[-1]),
            daily_ticket(app, rooms.tickets[0]),
            ladder_ticket(app, rooms.tickets[1]),
            *(replace(command.button(cell), size=size) for command, cell in zip(commands, cells, strict=True)),
            replace(
                PortraitButton.of(app.store.household.playing, person, partial(routes.progress, app)),
                label=_("Progress"),
                size=size,
            ),
            *(replace(each.button(cell), size=size) for each, cell in zip(ways_out, (settings, last), strict=True)),
        ]

    def enter(self) -> None:
        self._toys.heap.let_go()
        if self._has_been_shown:
            self.app.store.refresh()
        self._has_been_shown = True
        super().enter()

    def back(self) -> None:
        """Nothing lies behind the title."""

    def handle(self, intent: Intent) -> None:
        if not self.menu.handle(intent):
            self._toys.handle(intent)

    def update(self, seconds: float) -> None:
        self._toys.update(seconds)
        if self._what_it_shows() != self._built_for:
            self.rebuild()

    def _what_it_shows(self) -> object:
        """It changes at midnight, and when the disk turns out to hold something new."""
        store = self.app.store
        return store.now().date(), store.ledger.copies, store.saves.on_offer

    def prompts(self) -> list[tuple[Action, str]]:
        return [(Action.CONFIRM, _("Choose")), (Action.EXTRA, _("Toss the toys"))]

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, props=canvas.stage.width >= _ROOM_FOR_MOBILES)

    def draw_content(self, canvas: Canvas) -> None:
        canvas.sprite(LOGO, self._layout.logo.center, self._layout.logo.width)
        self._toys.draw(canvas)
        tagline = _("Seven board games from three Japanese hobbyists")
        canvas.paragraph(tagline, self._layout.tagline, theme.BODY, theme.PAPER, outline=theme.NIGHT)

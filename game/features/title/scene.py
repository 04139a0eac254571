"""The title: the logo, the main menu, what is next, and a heap of Kairai to grab and toss."""

from dataclasses import replace

from game.features.title.layout import title_layout
from game.features.title.resume import resume, what_to_continue
from game.features.title.tickets import daily_ticket, ladder_ticket
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.layout import TIGHT, Share
from game.ui.menus import Command, MenuScene
from game.ui.portrait_button import PortraitButton
from game.ui.sets import LOGO, draw_set
from game.ui.toy_heap import ToyHeap
from game.ui.widgets.captioned import CaptionedButton
from game.ui.widgets.controls import IconButton, Widget, button_width
from game.words import _

_ROOM_FOR_MOBILES = 1700


class TitleScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._toys = ToyHeap(app, title_layout(app.stage).pen)
        self._has_been_shown = False

    def build(self) -> list[Widget]:
        app, self._saved = self.app, what_to_continue(self.app)
        self._layout = title_layout(app.stage)
        self._built_for = self._what_it_shows()
        if self._toys.pen != self._layout.pen:
            self._toys = ToyHeap(app, self._layout.pen)
        rooms, many_pads = self._layout.menu_rooms(bool(self._saved)), len(app.devices.pads) > 1
        onward = CaptionedButton(rooms.first[0], _("Continue"), self._continue, "redo", True, help=self._saved)
        play = Command(_("Play"), "play", self._play, lit=not self._saved and not many_pads)
        commands = [
            Command(_("Party"), "pad", self._party, lit=not self._saved and many_pads),
            Command(_("Learn"), "cap", self._learn),
            Command(_("Library"), "library", self._library),
            Command(_("Characters"), "heart", self._characters),
        ]
        *cells, person, last = rooms.lesser
        roomy = all(button_width(each.label, each.icon, theme.MEDIUM) - TIGHT <= last.width for each in commands)
        size = theme.MEDIUM if roomy else theme.SMALL
        settings, quit = layout.columns(last, Share(), Share(), gap=rooms.gap)
        return [
            *([onward] if self._saved else []),
            play.button(rooms.first[-1]),
            daily_ticket(app, rooms.tickets[0]),
            ladder_ticket(app, rooms.tickets[1]),
            *(replace(command.button(cell), size=size) for command, cell in zip(commands, cells, strict=True)),
            replace(
                PortraitButton.of(app.store.household.playing, person, self._progress), label=_("Progress"), size=size
            ),
            IconButton(settings, _("Settings"), self._settings, "gear"),
            IconButton(quit, _("Quit"), app.quit, "power"),
        ]

    # Each scene is imported as it is opened, which takes a fifth off the launch.

    def _continue(self) -> None:
        resume(self.app)

    def _play(self) -> None:
        from game.boards.select import SelectScene
        from game.features.setup.scene import open_setup

        self.app.push(SelectScene(self.app, lambda game: open_setup(self.app, game)))

    def _party(self) -> None:
        from game.features.party.games import open_party

        open_party(self.app)

    def _learn(self) -> None:
        from game.features.lessons.menu import LearnScene

        self.app.push(LearnScene(self.app))

    def _library(self) -> None:
        from game.features.library.scene import LibraryScene

        self.app.push(LibraryScene(self.app))

    def _progress(self) -> None:
        from game.features.progress.page import PersonPage

        self.app.push(PersonPage(self.app))

    def _characters(self) -> None:
        from game.features.characters.gallery import GalleryScene

        self.app.push(GalleryScene(self.app))

    def _settings(self) -> None:
        from game.features.settings.scene import SettingsScene

        self.app.push(SettingsScene(self.app))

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

"""The set-ups and puzzles that have been saved in the workshop, and what can be done with each."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import FRect

from game.ai.jobs import Work
from game.boards.catalog import draw_picture
from game.features.workshop import uses, work
from game.features.workshop.bench import bench_of
from game.features.workshop.exporting import ExportScene, tell_of_export
from game.features.workshop.preview import preview_of
from game.features.workshop.show.showing import Showing, solved_record, task_of
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.layout import TIGHT
from game.storage.creations import Drawer
from game.storage.errors import StorageError
from game.storage.files import within
from game.storage.levels import read_level
from game.storage.puzzles import Puzzle
from game.storage.set_ups import SetUp, read_set_up, saved_set_ups
from game.ui import routes
from game.ui.menus import Command, Dialog, MenuScene, ask
from game.ui.sets import draw_set
from game.ui.widgets.controls import LABEL_LEADING, Button, Widget
from game.ui.widgets.panels import draw_paper
from game.words import _, language
from game.words.games import game_name
from game.words.puzzles import goal_text

_LEAST_CARD = (520, 150)
_LARGEST_CARD = (760, 220)


def puzzle_named(drawer: Drawer, name: str) -> Puzzle | None:
    """With the id that it has among the player's own levels."""
    with suppress(StorageError):
        level = read_level(drawer.text(name), Path("own", "workshop", drawer.path_of(name).name))
        return level if isinstance(level, Puzzle) else None
    return None


def _delete(app: App, drawer: Drawer, name: str) -> Command:
    def delete() -> None:
        drawer.remove(name)
        app.scene.enter()

    return Command(
        _("Delete"), "bin", partial(ask, app, _("Delete “{name}” for good?").format(name=name), _("Delete"), delete)
    )


def offer_a_puzzle(app: App, name: str, words: str, in_the_list: bool = False) -> None:
    drawer = app.store.creations.puzzles
    if not (puzzle := puzzle_named(drawer, name)):
        return

    def draw(job: Work[float | bytes], suffix: str) -> Callable[[], None]:
        return lambda: app.push(ExportScene(app, _("Drawing..."), job, puzzle.game, suffix))

    text = drawer.text(name)
    still = partial(work.png, Showing.of(solved_record(puzzle, ()), task=task_of(puzzle)), 0)
    export = partial(app.store.export_file, drawer.path_of(name).name, text.encode(), partial(tell_of_export, app))
    answers = [
        Command(_("Solve it"), "puzzle", partial(routes.puzzle, app, [puzzle], 0), lit=True),
        Command(_("Picture (PNG)"), "picture", draw(still, ".png")),
        Command(_("Solution (GIF)"), "play", draw(partial(work.solution_gif, text, language()), ".gif")),
        Command(_("Export a file"), "folder", export),
    ]
    if in_the_list:
        edit = partial(routes.editor, app, SetUp.at(puzzle.match()))
        answers += [Command(_("Open in the editor"), "hammer", edit), _delete(app, drawer, name)]
    app.push(Dialog(app, words, [*answers, Command(_("Close"), "cross", lambda: None)]))


@dataclass(eq=False, kw_only=True)
class _Card(Button):
    """Its `help` says what it is."""

    set_up: SetUp

    @property
    def _rooms(self) -> tuple[FRect, FRect]:
        inside = layout.inset(self.rect, TIGHT + 2)
        return layout.cut_left(inside, inside.height, TIGHT + 4)

    def paint(self, canvas: Canvas) -> None:
        draw_paper(canvas, self.rect)
        draw_picture(canvas, preview_of(self.set_up, self._rooms[0]))

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            canvas.box(self.rect.inflate(12, 12), border=theme.WHITE, radius=34, thickness=6)
        name, kind = layout.rows(self._rooms[1], 44, 2 * theme.SMALL * LABEL_LEADING + 2, gap=4)
        canvas.text(self.label, name.midleft, theme.BODY, theme.WINE, align="left", width=name.width, own=True)
        canvas.paragraph(self.help, kind, theme.SMALL, align="left", leading=LABEL_LEADING)


class CreationsScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tell_of_unreadable_files()

    def heading(self) -> str:
        return _("Saved")

    def _offer_a_set_up(self, set_up: SetUp) -> None:
        app = self.app

        def put_on_the_bench() -> None:
            bench_of(app.store).put(set_up)
            self.back()

        answers = [
            uses.play(app, set_up),
            Command(_("Work on it"), "hammer", put_on_the_bench),
            _delete(app, app.store.creations.set_ups, set_up.name),
            Command(_("Close"), "cross", lambda: None),
        ]
        app.push(Dialog(app, set_up.name, answers))

    def _all_cards(self) -> list[_Card]:
        creations = self.app.store.creations
        cards = []
        for each in saved_set_ups(creations.set_ups):
            kind = game_name(each.game.id) + "\n" + _("A set-up")
            cards.append(_Card(FRect(), each.name, partial(self._offer_a_set_up, each), help=kind, set_up=each))
        for name in creations.puzzles.names():
            if puzzle := puzzle_named(creations.puzzles, name):
                kind = f"{game_name(puzzle.game)}\n{goal_text(puzzle.goal, puzzle.seats, brief=True)}"
                offer = partial(offer_a_puzzle, self.app, name, name, in_the_list=True)
                cards.append(_Card(FRect(), name, offer, help=kind, set_up=SetUp.at(puzzle.match())))
        return cards

    def _tell_of_unreadable_files(self) -> None:
        creations = self.app.store.creations
        for drawer, read in (
            (creations.set_ups, read_set_up),
            (creations.puzzles, partial(read_level, name=Path("own"))),
        ):
            for name in drawer.names():
                try:
                    with within(drawer.path_of(name).name):
                        read(drawer.text(name))
                except StorageError as error:
                    self.app.notices.append(str(error))

    def enter(self) -> None:
        self._all = self._all_cards()
        super().enter()

    def build(self) -> list[Widget]:
        self._cards: list[_Card] = []
        if not self._all:
            self.pager.page_of([], 1)
            return [*self.header_buttons()]
        places, arrows = self.pager.grid_of(self._all, self.frame.body, _LEAST_CARD, _LARGEST_CARD, layout.GAP)
        for card, rect in places:
            card.rect = rect
            self._cards.append(card)
        return [*self._cards, *arrows, *self.header_buttons()]

    def draw_backdrop(self, canvas: Canvas) -> None:
        def paint(canvas: Canvas) -> None:
            draw_set(canvas)
            for card in self._cards:
                card.paint(canvas)

        canvas.layer(("saved", *((card.set_up.text(), *card.rect) for card in self._cards)), paint)

    def draw_content(self, canvas: Canvas) -> None:
        if not self._all:
            words = _("The set-ups and puzzles that you save will be here.")
            canvas.paragraph(words, self.frame.body, theme.LARGE, theme.PAPER, outline=theme.NIGHT)

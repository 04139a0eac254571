"""Making a file in the background, with progress and Cancel, and then saying where it is."""

from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import FRect

from game.ai.jobs import Work
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action
from game.shell.layout import CONTROL, MARGIN
from game.shell.text import LEADING
from game.ui.folders import offer_its_folder
from game.ui.menus import Command, MenuScene, buttons_in
from game.ui.widgets.controls import Widget
from game.ui.widgets.panels import draw_paper
from game.words import _


def draw_progress(canvas: Canvas, bar: FRect, share: float) -> None:
    canvas.box(bar, theme.INDIGO, border=theme.INK, radius=bar.height / 2, thickness=3)
    done = layout.inset(bar, 5)
    canvas.box(layout.cut_left(done, max(done.height, share * done.width))[0], theme.GREEN, radius=done.height / 2)


def tell_of_export(app: App, path: Path | None) -> None:
    if path is None:
        app.notices.append(_("The file could not be written."))
    elif app.scenes:
        offer_its_folder(app, _("Exported to {path}").format(path=path), path)


class ExportScene(MenuScene):
    overlay = True
    goes_on_unseen = True

    def __init__(self, app: App, words: str, work: Work[float | bytes], game_id: str, suffix: str) -> None:
        """The work reports how far it has got, and at last the file's bytes."""
        super().__init__(app)
        self._words = words
        self._name = f"{game_id}-{datetime.now():%Y-%m-%d-%H%M}{suffix}"
        self._job = app.thinker.start_job(work)
        self._share = 0.0

    def leave(self) -> None:
        self._job.cancel()

    def build(self) -> list[Widget]:
        heights = (2 * theme.LARGE * LEADING, 34, CONTROL)
        inside = layout.at_most(layout.inset(self.frame.above_footer, MARGIN), 720, sum(heights) + 2 * layout.GAP)
        self._paper = layout.inset(inside, -MARGIN)
        self._line, self._bar, foot = layout.rows(inside, *heights)
        return [*buttons_in([Command(_("Cancel"), "cross", self.back, Action.BACK)], foot)]

    def update(self, seconds: float) -> None:
        self.app.activity.stir()
        for report in self._job.poll():
            if isinstance(report, bytes):
                self.back()
                self.app.store.export_file(self._name, report, partial(tell_of_export, self.app))
                return
            self._share = report
        if self._job.failed:
            self.back()
            self.app.notices.append(_("The file could not be made."))

    def prompts(self) -> list[tuple[Action, str]]:
        return [(Action.BACK, _("Cancel"))]

    def draw_content(self, canvas: Canvas) -> None:
        draw_paper(canvas, self._paper)
        canvas.paragraph(self._words, self._line, theme.LARGE)
        draw_progress(canvas, self._bar, self._share)

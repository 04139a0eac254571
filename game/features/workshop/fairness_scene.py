"""Is it fair? A hundred games in the background, with each seat's wins as a bar that grows surer."""

from functools import partial

from pygame import FRect

from game.ai.levels import trial_level
from game.boards.hues import hues_of
from game.features.workshop import fairness, uses
from game.features.workshop.editor.kits import kit_for
from game.features.workshop.exporting import draw_progress
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.layout import CONTROL, GAP, TIGHT, Share
from game.shell.text import text_width
from game.storage.set_ups import SetUp
from game.tools.balance.report import Report, self_play_report
from game.tools.balance.trials import PlayedGame, StartProof
from game.tools.lab import REPEATABLE_LEVELS
from game.ui.menus import Command, MenuScene
from game.ui.widgets.controls import Stepper, Widget
from game.ui.widgets.panels import draw_paper, draw_seat_badge
from game.words import _

_WIDEST = 1500
_TALLEST_BAR = 110


class FairnessScene(MenuScene):
    goes_on_unseen = True

    def __init__(self, app: App, set_up: SetUp) -> None:
        super().__init__(app)
        self._set_up = set_up
        self._begin(trial_level(set_up.game.id, set_up.game.seats))

    def _begin(self, level: int) -> None:
        self._level = level
        self.games: list[PlayedGame] = []
        self._proof: StartProof | None = None
        self.job = self.app.thinker.start_job(partial(fairness.trials, self._set_up.text(), level, fairness.GAMES))

    def _begin_again(self, level: int) -> None:
        self.job.cancel()
        self._begin(level)
        self.rebuild()

    def _stop(self) -> None:
        """What has been played so far stays."""
        self.job.cancel()
        self.rebuild()

    def leave(self) -> None:
        self.job.cancel()

    def update(self, seconds: float) -> None:
        was_running = self.job.running
        reports = self.job.poll()
        for report in reports:
            if isinstance(report, StartProof):
                self._proof = report
            else:
                self.games.append(report)
        if reports or was_running != self.job.running:
            self.app.activity.stir()
            self.rebuild()

    def heading(self) -> str:
        return _("Is it fair?")

    def _commands(self) -> list[Command]:
        if self.job.running:
            return [Command(_("Cancel"), "cross", self._stop)]
        return [uses.save(self.app, self._set_up), uses.play(self.app, self._set_up)]

    def build(self) -> list[Widget]:
        body = layout.at_most(self.frame.body, _WIDEST)
        commands = self._commands()
        across = self.app.stage.pick(3, 3, 1)
        foot, self._paper = layout.cut_bottom(body, layout.stack_height(3 // across, CONTROL, TIGHT + 4), TIGHT + 8)
        level, *cells = layout.grid(foot, 3, across, TIGHT + 4)
        inside = layout.inset(self._paper, GAP + 4, TIGHT + 4)
        self._report = self_play_report(self.games, self._set_up.game.seats)
        self._words = "" if self.job.running else "\n".join(fairness.findings(self._set_up, self.games, self._proof))
        self._size = theme.BODY if inside.height >= 560 else theme.SMALL
        height = max(text_height(self._words, self._size, inside.width), 84)
        self._chart, self._foot = layout.rows(inside, Share(), height, gap=TIGHT)
        levels = [(each, str(each)) for each in REPEATABLE_LEVELS]
        return [
            Stepper(level, _("Level"), levels, self._level, self._begin_again),
            *(command.button(cell) for command, cell in zip(commands, cells[-len(commands) :], strict=True)),
            *self.header_buttons(),
        ]

    def draw_content(self, canvas: Canvas) -> None:
        draw_paper(canvas, self._paper)
        self._draw_chart(canvas, self._report if self._report and fairness.finished_games(self._report) else None)
        if not self.job.running:
            canvas.paragraph(self._words, self._foot, self._size)
            return
        line, bar = layout.rows(layout.at_most(self._foot, 720), 40, 30, gap=6)
        count = _("The computer plays itself: {played} of {games}").format(played=len(self.games), games=fairness.GAMES)
        if len(self.games) == fairness.GAMES:
            count = _("Looking for a forced win...")
        canvas.text(count, line.center, theme.SMALL)
        draw_progress(canvas, bar, len(self.games) / fairness.GAMES)

    def _draw_chart(self, canvas: Canvas, report: Report | None) -> None:
        game = self._set_up.game
        names = [kit_for(game).player(seat) for seat in range(game.seats)]
        key = _("The computer's wins against itself. Each whisker is a 95% range, and the tall line an even share.")
        if report and report["draws"]:
            key += " " + _("Draws: {count}.").format(count=report["draws"])
        legend, area = layout.cut_bottom(self._chart, text_height(key, theme.SMALL, self._chart.width), 6)
        canvas.paragraph(key, legend, theme.SMALL, theme.FADED_INK)
        rows = layout.grid(area, game.seats, 1, TIGHT, (area.width, _TALLEST_BAR))
        widest = max(text_width(name, theme.SMALL) for name in names)
        tracks = []
        for seat, (row, hue) in enumerate(zip(rows, hues_of(game), strict=True)):
            badge, name, track, figure = layout.columns(row, 36, widest, Share(), 84, gap=TIGHT)
            tracks.append(track)
            draw_seat_badge(canvas, hue, badge.center, badge.width)
            canvas.text(names[seat], name.midleft, theme.SMALL, align="left")
            canvas.box(track, theme.WHITE, border="#C9B58E", radius=8, thickness=2)
            if report:
                _draw_wins(canvas, track, report["seats"][seat], hue)
                canvas.text(f"{report['seats'][seat]['share']:.0%}", figure.midright, theme.MEDIUM, align="right")
        if report:
            x = tracks[0].left + tracks[0].width * fairness.even_share(report)
            canvas.line((x, tracks[0].top - 8), (x, tracks[-1].bottom + 6), theme.WINE, 4)


def _draw_wins(canvas: Canvas, track: FRect, wins: Report, hue: int) -> None:
    bar = layout.cut_left(track, track.width * wins["share"])[0]
    canvas.box(bar, theme.SEAT_GLOWS[hue], border=theme.INK, radius=8, thickness=2)
    low, high = (track.left + track.width * bound for bound in wins["interval"])
    canvas.line((low, track.centery), (high, track.centery), theme.INK, 4)
    for x in (low, high):
        canvas.line((x, track.centery - track.height / 4), (x, track.centery + track.height / 4), theme.INK, 4)

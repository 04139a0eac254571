"""A record stepped through, with or without the coach, on a board where any move can be tried."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.boards.move_label import LabelPainter
from game.boards.move_list import MoveList
from game.core.move_tree import Node, TreeFullError
from game.core.people import nameplates
from game.features.review.analysis import BEST_MOVES, Analysis
from game.features.review.best_moves import BestMoveButton
from game.features.review.commands import Commands
from game.features.review.desk import Desk, desk_for_a_move, desk_in
from game.features.review.mistakes import keep_mistakes
from game.features.review.remarks import WARNING, badge_of, remark_on, with_the_swap
from game.features.review.sketch import Sketch, draw_best_moves, draw_reason, draw_turning_point
from game.features.review.table import ReviewTable
from game.features.review.timeline import Timeline
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.layout import Stage
from game.storage.library import Notebook
from game.storage.records import Record
from game.storage.seats import players_of
from game.table.message import Message, draw_message, notice_area
from game.table.note_card import Remark, draw_card
from game.ui.keyed_buttons import button_row, stepping_bar
from game.ui.menus import Command, MenuScene
from game.ui.widgets.controls import Widget
from game.words import _, language

_AUTOPLAY_PAUSE = 0.9
_POINTING = (Action.POINT, Action.PRESS, Action.RELEASE)


class Doing(Enum):
    """What the directions and confirm are for. A pointer can move pieces while it browses."""

    BROWSING = auto()
    MOVING = auto()
    SKETCHING = auto()


class ReviewScene(MenuScene):
    def __init__(
        self, app: App, record: Record, notebook: Notebook, take_over: Callable[[Record], object], coached: bool
    ) -> None:
        """With the coach it opens at the end, where the coach begins."""
        super().__init__(app)
        self.record, self.take_over = record.snapshot(), take_over
        self.analysis = analysis = Analysis(self.record.match, notebook, app.thinker)
        if coached:
            analysis.call_coach()
            analysis.go_to(analysis.tree.game[-1])
        self.table = ReviewTable(app, analysis.node.position, nameplates(players_of(record.seats)))
        self.table.view.colour_for(self.table.plates)
        self.view, self.control = self.table.view, self.table.control
        self.music = self.view.stage_set.music
        self.moves = MoveList(self.view, self._choose_move)
        self.timeline = Timeline(FRect(), _("Timeline"), analysis, self.table.view.hues, self.take_the_board)
        self.sketch = Sketch(self.view.frame)
        self.doing = Doing.BROWSING
        self.desk: Desk | None = None
        """None while the board's own messages have its room."""
        self._commands, self._painter = Commands(self), LabelPainter(self.view)
        self._autoplayed: Node | None = None
        """Where autoplay has got to. Going anywhere else stops it."""
        self._rested = 0.0
        self._scrubbing = self._by_pointer = False
        self._built_for: object = None
        self._remark = Remark("")

    # What the commands call on

    def take_the_board(self) -> None:
        self.doing, self._autoplayed = Doing.MOVING, None

    def begin_sketching(self) -> None:
        self.doing, self._autoplayed = Doing.SKETCHING, None
        self._put_piece_back()

    def _browse(self) -> None:
        self.doing = Doing.BROWSING
        self._put_piece_back()

    def _put_piece_back(self) -> None:
        while self.control.back():
            pass

    @property
    def autoplaying(self) -> bool:
        return self._autoplayed is self.analysis.node and bool(self._autoplayed.children)

    def toggle_autoplay(self) -> None:
        if self.autoplaying:
            self._autoplayed = None
        elif self.analysis.node.children:
            self._autoplay_on()
        else:
            self.analysis.go_to(self.analysis.tree.root)
            self._autoplayed, self._rested = self.analysis.node, 0

    def _autoplay_on(self) -> None:
        self.analysis.step(1)
        self._autoplayed, self._rested = self.analysis.node, 0

    def follow(self, moves: Sequence[int], start: Node | None = None) -> None:
        notebook = self.analysis.notebook
        was_outside = notebook.outside_library
        try:
            self.analysis.follow(moves, start)
        except TreeFullError:
            self.app.notices.append(_("This game has no room for more variations. Delete one first."))
        if was_outside and not notebook.outside_library:
            self.app.notices.append(_("This game is now in the library, with its variations."))

    def _choose_move(self, node: Node) -> None:
        self.app.audio.play("pick")
        self.analysis.go_to(node)

    def rest(self) -> None:
        self._autoplayed = None
        self.analysis.pause()
        if self.analysis.coach:
            keep_mistakes(self.app.store, self.record, self.analysis.coach)

    def leave(self) -> None:
        self.rest()

    # Layout

    def _needs_the_desk(self) -> bool:
        """For a piece's actions, or for holdings that have no place while browsing."""
        view = self.view
        hidden = bool(view.tray_shape.slots) and (self.desk is None or not view.trays)
        return self.doing is not Doing.BROWSING or bool(view.chip_rects()) or (bool(view.picked) and hidden)

    def enter(self) -> None:
        self._scrubbing, self._built_for = False, None
        self._catch_up()

    def lay_out(self) -> None:
        self._built_for = None
        if self.app.scene is self or self.app.scene.overlay:
            self._catch_up()

    def _catch_up(self) -> None:
        """Brings the board, the buttons and the words into line with the analysis."""
        analysis, table, coach = self.analysis, self.table, self.analysis.coach
        if self._autoplayed is not analysis.node:
            self._autoplayed = None
        table.show(analysis.node.position)
        by_keys = not self.app.devices.last.is_pointer
        coaching = coach and (coach.finished, bool(coach.turning_points), analysis.opinion, analysis.best_moves())
        looks = (self.view.frame.flipped, self.app.settings.notation, language(), by_keys)
        doing = (self.doing, self._needs_the_desk(), self.autoplaying, analysis.wants_best_moves)
        if (state := (analysis.node, analysis.tree.edits, coaching, looks, doing)) != self._built_for:
            self._built_for = state
            self.rebuild()
            self._remark = remark_on(analysis, table)
            if self.record.swapped:
                self._remark = with_the_swap(self._remark, analysis, table)
            table.show_cursors(self.doing is Doing.MOVING and by_keys)
        if self.desk and self.desk.moves:
            self.moves.show(self.desk.moves, analysis.tree, analysis.node, self.app.settings.notation)

    def rebuild(self) -> None:
        self.menu.pointer_only = choosing = self._needs_the_desk()
        self.table.lay_out(choosing and self.doing is not Doing.SKETCHING)
        best = BEST_MOVES if self.analysis.wants_best_moves else 0
        self.desk = None if choosing else desk_in(self.table.places, self.analysis.coach is not None, best)
        if choosing:
            self.menu.focus = None
        self.menu.fill(self._build_desk(self.desk) if self.desk else self._build_for_the_board(), self.timeline)

    def _build_desk(self, desk: Desk) -> list[Widget]:
        commands, devices = self._commands, self.app.devices
        ends = (commands.back(), commands.menu())
        bar, within = stepping_bar(commands.steps(), commands.autoplay(), ends, desk.bar, devices, not desk.timeline)
        self.timeline.rect = desk.timeline or within
        actions = button_row(commands.actions(), desk.actions, devices)
        return [self.timeline, *bar, *actions, *self._best_move_buttons(desk.best)]

    def _best_move_buttons(self, rects: list[FRect]) -> list[Widget]:
        found = dict(enumerate(self.analysis.best_moves()))
        return [
            BestMoveButton(
                rect,
                _("Best move {number}").format(number=rank + 1),
                partial(self.follow, found[rank].moves if rank in found else ()),
                enabled=rank in found,
                rank=rank,
                best=found.get(rank),
                position=self.analysis.node.position,
                painter=self._painter,
                notation=self.app.settings.notation,
            )
            for rank, rect in enumerate(rects)
        ]

    def _build_for_the_board(self) -> Sequence[Widget]:
        done, node = Command(_("Done"), "check", self._browse, Action.BACK), self.analysis.node
        if self.doing is Doing.SKETCHING:
            commands = [done, Command(_("Rub out all"), "bin", self.sketch.strokes[node].clear, Action.UNDO)]
        else:
            _first, previous, onward, _last = self._commands.steps()
            commands = [
                done,
                replace(previous, shortcut=Action.UNDO),
                replace(onward, shortcut=Action.REDO, lit=False),
            ]
        return button_row(commands, desk_for_a_move(self.table.places)[0], self.app.devices)

    def notice_area(self, stage: Stage) -> FRect:
        return self.desk.card.inflate(0, -10) if self.desk else notice_area(self.view.chip_area, self.view)

    # Input and time

    def handle(self, intent: Intent) -> None:
        if intent.action is Action.BACK:
            self._go_back(intent)
        elif self.sketch.drawing:
            self.sketch.handle(intent, self.analysis.node)
        elif intent.action in _POINTING:
            self._by_pointer = True
            self._point(intent)
        elif intent.action is Action.WHEEL and not self.view.picked:
            self.analysis.step(intent.way[1])
        elif intent.action is Action.EXTRA:
            self._commands.switch()
        elif self.desk and intent.action is not Action.WHEEL:
            self._browse_with_buttons(intent)
        elif not self.menu.handle(intent):
            self._handle_on_board(intent)
        if self.app.scene is self:
            self._catch_up()

    def _go_back(self, intent: Intent) -> None:
        """One layer at a time. On a square, the right button begins an arrow instead."""
        if self.sketch.drawing:
            self.sketch.cancel()
        elif self.control.back() or (intent.device.is_pointer and self.sketch.begin(intent.at)):
            return
        elif self.doing is not Doing.BROWSING:
            self._browse()
        elif not self.analysis.node.played:
            self.analysis.return_to_game()
        else:
            self.back()

    def _point(self, intent: Intent) -> None:
        if intent.action is Action.PRESS:
            self._scrubbing = self.desk is not None and self.timeline.rect.collidepoint(intent.at)
        if self._scrubbing:
            self._scrubbing = intent.action is not Action.RELEASE
            if self._scrubbing:
                self.timeline.scrub(intent.at, snap=intent.action is Action.PRESS)
        elif not (self.desk and self.desk.moves and self.moves.handle(intent)) and not self.menu.handle(intent):
            self._handle_on_board(intent)

    def _browse_with_buttons(self, intent: Intent) -> None:
        if intent.action is Action.MOVE or intent.action is Action.CONFIRM:
            # Wherever the pointer last passed, the arrow keys step.
            self.menu.focus, self._by_pointer = self.timeline if self._by_pointer else self.menu.focus, False
            if self.view.picked:
                self.take_the_board()
                return
        across_lines = intent.action is Action.MOVE and intent.way[1] and self.menu.focus is self.timeline
        if across_lines and (sibling := self.analysis.sibling(intent.way[1])):
            self._choose_move(sibling)
        elif not self.menu.handle(intent) and intent.action is Action.HINT and self._commands.coach().enabled:
            self._commands.coach().action()

    def _handle_on_board(self, intent: Intent) -> None:
        if self.doing is Doing.SKETCHING:
            self.sketch.handle(intent, self.analysis.node)
        elif (move := self.table.take(intent)) is not None:
            self.follow([move])
        elif self.view.picked:
            self._autoplayed = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.table.update(seconds)
        if self.autoplaying and not self.view.busy:
            self._rested += seconds * (self.app.pace or 1)
            if self._rested >= _AUTOPLAY_PAUSE:
                self._autoplay_on()
        self.analysis.update()
        self._catch_up()

    def update_behind(self, seconds: float) -> None:
        self.table.update(seconds)

    # Drawing

    def prompts(self) -> Sequence[tuple[Action, str]]:
        if self.doing is Doing.SKETCHING:
            return [(Action.CONFIRM, _("Begin or end an arrow"))]
        if self.desk is None:
            return self.control.prompts() if self.table.takes_moves else []
        if self.menu.focus is not self.timeline:
            return []
        if len(self.analysis.node.siblings) > 1:
            return [(Action.UP, ""), (Action.DOWN, _("Other moves here"))]
        return [(Action.LEFT, ""), (Action.RIGHT, _("Step")), (Action.CONFIRM, _("Try a move"))]

    def draw(self, canvas: Canvas) -> None:
        table, view, devices = self.table, self.view, self.app.devices
        table.draw(canvas)
        if not view.busy:
            self._draw_on_board(canvas)
        prompts = self.prompts() if self.app.scene is self else ()
        if self.desk is None:
            draw_message(
                canvas, view.chip_area, view, devices, Message(self._guidance(), bool(table.refusal), (*prompts,))
            )
        else:
            remark = Remark(self._guidance(), colour=WARNING if table.refusal else self._remark.colour)
            remark = remark if table.refusal or view.picked else self._remark
            draw_card(canvas, self.desk.card, remark, devices, prompts, self.clock)
        if self.desk and self.desk.moves:
            self.moves.draw(canvas, {node: badge_of(point) for node, point in self.analysis.turning_points().items()})
        for widget in self.menu.widgets:
            shown = widget is self.menu.focus and not (widget is self.timeline and devices.last.is_pointer)
            widget.draw(canvas, shown)
        view.draw_front(canvas)

    def _guidance(self) -> str:
        if self.doing is Doing.SKETCHING:
            return _("Draw from one square to another. The same again rubs it out.")
        return self.table.refusal or self.table.guidance or self._remark.text

    def _draw_on_board(self, canvas: Canvas) -> None:
        analysis, view, opinion = self.analysis, self.view, self.analysis.opinion
        if opinion.point:
            draw_turning_point(canvas, view, badge_of(opinion.point))
        if not view.picked and (best := analysis.best_moves()):
            draw_best_moves(canvas, view, [each.moves[0] for each in best if each.share or not best[0].share])
        elif not view.picked and opinion.reason:
            draw_reason(canvas, view, opinion.reason, analysis.node.move)
        by_keys = not self.app.devices.last.is_pointer
        self.sketch.draw(canvas, analysis.node, with_cursor=self.doing is Doing.SKETCHING and by_keys)

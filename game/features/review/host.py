"""A record stepped through, with or without the coach, on a board where any move can be tried."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.boards.move_label import LabelPainter
from game.boards.move_list import MoveList
from game.core.marks import BoardMark, Marks, Sign
from game.core.move_tree import Node, TreeFullError
from game.core.people import Nameplate, nameplates
from game.features.review.analysis import BEST_MOVES, Analysis
from game.features.review.best_moves import BestMoveButton
from game.features.review.commands import Commands
from game.features.review.comments import comment_badges, keep_arrows, with_the_comment
from game.features.review.desk import Desk, desk_in, stepping_bar
from game.features.review.drills import DrillHost
from game.features.review.judges import answer_to, refutation
from game.features.review.mistakes import keep_mistakes
from game.features.review.remarks import WARNING, badge_of, note_on, why_not, with_the_swap
from game.features.review.sketch import Sketch
from game.features.review.timeline import Timeline
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent
from game.storage.library import Notebook
from game.storage.records import Record
from game.storage.seats import players_of
from game.table.host import Host
from game.table.message import Message
from game.table.modes.browsing import Browsing
from game.table.note_card import Note, draw_card
from game.table.places import Wants
from game.table.scene import Table
from game.ui.keyed_buttons import button_row
from game.ui.menus import Command, if_still_here
from game.ui.widgets.controls import Widget
from game.ui.widgets.menu import Menu
from game.words import _, language
from game.words.games import game_name

_AUTOPLAY_PAUSE = 0.9
_POINTING = (Action.POINT, Action.PRESS, Action.RELEASE)


def review(
    app: App,
    record: Record,
    coached: bool = False,
    name: str | None = None,
    dropped: bool = False,
    turn: int | None = None,
) -> None:
    """`name` is the record's file in the library. One that was `dropped` takes the place of a review on screen.

    Unless a `turn` is given it opens at the start or, with the coach, at the end, where the coach begins.
    """
    record = record.snapshot()

    def show(notebook: Notebook) -> None:
        table = Table(app, ReviewHost(app, record, notebook, coached, dropped, turn))
        filling = (scene for scene in reversed(app.scenes) if not scene.overlay)
        on_screen = next(each for each in filling if not (isinstance(each, Table) and isinstance(each.host, DrillHost)))
        if dropped and isinstance(on_screen, Table) and isinstance(on_screen.host, ReviewHost):
            app.replace(on_screen, table)
        else:
            app.push(table)

    app.store.library.open(record, name, if_still_here(app, show))


class Doing(Enum):
    """What the directions and confirm are for. A pointer can move pieces while it browses."""

    BROWSING = auto()
    MOVING = auto()
    SKETCHING = auto()


class ReviewHost(Host[Browsing]):
    wants = Wants(tools=False, desk=True, brief=True)
    is_for_reading = colours_by_piece = True
    has_a_menu = False
    pauses_when_minimised = False

    def __init__(
        self, app: App, record: Record, notebook: Notebook, coached: bool, dropped: bool, turn: int | None
    ) -> None:
        self.record = record
        self.was_dropped = dropped
        self.analysis = Analysis(record.match, notebook, app.thinker)
        if coached:
            self.analysis.call_coach()
            self.analysis.go_to(self.analysis.tree.game[-1 if turn is None else turn])
        super().__init__(app, Browsing(app.services, self.analysis.node.position, lambda move: self.follow([move])))
        self.menu = Menu(app.audio)
        self.doing = Doing.BROWSING
        self.desk: Desk | None = None
        """None while the table's own message and tools have its room."""
        self.sketch = Sketch(record.match.game.grid, partial(keep_arrows, app, self.analysis))
        self._commands = Commands(self)
        self._plates = nameplates(players_of(record.seats))
        self._autoplayed: Node | None = None
        """Where autoplay has got to. Going anywhere else stops it."""
        self._rested = 0.0
        self._scrubbing = self._by_pointer = False
        self._built_for: object = None
        self._note = Note("")

    def seated(self) -> None:
        self.moves = MoveList(self.view, self._choose_move)
        self.timeline = Timeline(FRect(), _("Timeline"), self.analysis, self.view.hues, self.take_the_board)
        self._painter = LabelPainter(self.view)

    def plates(self) -> list[Nameplate]:
        return self._plates

    def reader(self) -> int | None:
        people = [seat for seat, plate in enumerate(self._plates) if plate.is_person]
        return people[0] if len(people) == 1 else None

    # What the commands call on

    def take_the_board(self) -> None:
        self.doing = Doing.MOVING
        self._autoplayed = None

    def begin_sketching(self) -> None:
        self.doing = Doing.SKETCHING
        self._autoplayed = None
        self._put_piece_back()

    def _browse(self) -> None:
        self.doing = Doing.BROWSING
        self._put_piece_back()

    def _put_piece_back(self) -> None:
        while self.table.control.back():
            pass

    @property
    def autoplaying(self) -> bool:
        return self._autoplayed is self.analysis.node and bool(self._autoplayed.children)

    def toggle_autoplay(self) -> None:
        if self.autoplaying:
            self._autoplayed = None
        else:
            self._autoplay_to(next(iter(self.analysis.node.children), self.analysis.tree.root))

    def _autoplay_to(self, node: Node) -> None:
        self.analysis.go_to(node)
        self._autoplayed = node
        self._rested = 0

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

    def left(self) -> None:
        self.rest()

    # Layout

    def _is_choosing(self) -> bool:
        """The desk then gives way, for a piece's actions, or for holdings that have no place while browsing."""
        view = self.view
        hidden = bool(view.tray_shape.slots) and (self.desk is None or not view.trays)
        return self.doing is not Doing.BROWSING or bool(view.chips_beside_the_board()) or (bool(view.picked) and hidden)

    def entered(self) -> None:
        self._scrubbing = False
        self.laid_out()

    def laid_out(self) -> None:
        self._built_for = None
        self._follow_the_analysis()

    def catch_up(self) -> None:
        if self._autoplayed is not self.analysis.node or self.view.picked:
            self._autoplayed = None
        self.mode.show(self.analysis.node.position)

    def caught_up(self) -> None:
        self._follow_the_analysis()

    def _follow_the_analysis(self) -> None:
        """Brings the buttons and the words into line with it."""
        analysis = self.analysis
        coach = self.analysis.coach
        coaching = coach and (coach.finished, bool(coach.turning_points), analysis.opinion, analysis.best_moves())
        looks = (self.view.frame.flipped, self.app.settings.notation, language(), self.app.devices.last.is_pointer)
        doing = (self.doing, self._is_choosing(), self.autoplaying, analysis.wants_best_moves)
        if (state := (analysis.node, analysis.tree.edits, coaching, looks, doing)) != self._built_for:
            self._built_for = state
            self._rebuild()
            self._note = with_the_comment(note_on(analysis, self.table), analysis.node)
            if self.record.swapped:
                self._note = with_the_swap(self._note, analysis, self.table)
            self._show_cursors()
        if self.desk and self.desk.moves:
            self.moves.show(self.desk.moves, analysis.tree, analysis.node, self.app.settings.notation)

    def shows_cursor(self, device: Device) -> bool:
        return self.doing is Doing.MOVING and not device.is_pointer

    def _show_cursors(self) -> None:
        for seat in range(self.match.game.seats):
            if seat == self.match.seat and self.shows_cursor(self.app.devices.last):
                self.table.control.show_cursor(seat)
            else:
                self.table.control.hide_cursor(seat)

    def _rebuild(self) -> None:
        tabletop = self.table.tabletop
        choosing = self._is_choosing()
        needs_holdings = choosing and self.doing is not Doing.SKETCHING and bool(self.view.tray_shape.slots)
        tabletop.make_room(tools=choosing, mover=self.match.seat if needs_holdings else None)
        best = BEST_MOVES if self.analysis.wants_best_moves else 0
        self.desk = None if choosing else desk_in(tabletop.places, self.analysis.coach is not None, best)
        if self.desk:
            self.menu.fill(self._build_desk(self.desk), self.timeline)
        else:
            self.menu.focus = None
            self.menu.fill([])

    def _build_desk(self, desk: Desk) -> list[Widget]:
        commands = self._commands
        devices = self.app.devices
        ends = (Command(_("Back"), "back", self.close), self.table.menu_tool())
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

    def notice_area(self) -> FRect | None:
        return self.desk.card.inflate(0, -10) if self.desk else None

    # Tools

    def left_tools(self, device: Device) -> list[Command]:
        return [Command(_("Done"), "check", self._browse, Action.BACK)]

    def right_tools(self, device: Device) -> list[Command]:
        if self.desk:
            return []
        if self.doing is Doing.SKETCHING:
            return [Command(_("Rub out all"), "bin", partial(self.sketch.rub_out, self.analysis.node), Action.UNDO)]
        _first, previous, onward, _last = self._commands.steps()
        return [replace(previous, shortcut=Action.UNDO), replace(onward, shortcut=Action.REDO, lit=False)]

    def pause_titles(self) -> tuple[str, str]:
        return game_name(self.match.game.id), ""

    def pause_tools(self) -> list[Command]:
        """All that there is to do, so that the desk needs only a few buttons."""
        return self._commands.everything()

    def pause_commands(self) -> list[Command]:
        return []

    # Input and time

    def intercept(self, intent: Intent) -> bool:
        if intent.action is Action.BACK:
            self._go_back(intent)
        elif self.sketch.drawing:
            self.sketch.handle(intent, self.analysis.node, self.view.frame)
        elif intent.action in _POINTING:
            self._by_pointer = True
            return self._point_at_the_desk(intent)
        elif intent.action is Action.WHEEL and not self.view.picked:
            self.analysis.step(intent.way[1])
        elif intent.action is Action.EXTRA:
            self.table.board_switch(intent.device).action()
        elif self.desk and intent.action is not Action.WHEEL:
            self._browse_with_buttons(intent)
        else:
            return False
        return True

    def _go_back(self, intent: Intent) -> None:
        """One layer at a time. On a square, the right button begins an arrow instead."""
        if self.sketch.drawing:
            self.sketch.cancel()
        elif self.table.control.back() or (intent.device.is_pointer and self.sketch.begin(intent.at, self.view.frame)):
            return
        elif self.doing is not Doing.BROWSING:
            self._browse()
        elif not self.analysis.node.played:
            self.analysis.return_to_game()
        else:
            self.close()

    def _point_at_the_desk(self, intent: Intent) -> bool:
        if intent.action is Action.PRESS:
            self._scrubbing = self.desk is not None and self.timeline.rect.collidepoint(intent.at)
        if not self._scrubbing:
            return bool(self.desk and self.desk.moves and self.moves.handle(intent)) or self.menu.handle(intent)
        if intent.action is Action.RELEASE:
            self._scrubbing = False
        else:
            self.timeline.scrub(intent.at, snap=intent.action is Action.PRESS)
        return True

    def _browse_with_buttons(self, intent: Intent) -> None:
        if intent.action is Action.MOVE or intent.action is Action.CONFIRM:
            if self._by_pointer:  # Wherever the pointer last passed, the arrow keys step.
                self.menu.focus = self.timeline
                self._by_pointer = False
            if self.view.picked:
                self.take_the_board()
                return
        across_lines = intent.action is Action.MOVE and intent.way[1] and self.menu.focus is self.timeline
        if across_lines and (sibling := self.analysis.sibling(intent.way[1])):
            self._choose_move(sibling)
        elif not self.menu.handle(intent) and intent.action is Action.HINT and self._commands.coach().enabled:
            self._commands.coach().action()

    def take_on_the_board(self, intent: Intent) -> bool:
        if self.doing is Doing.SKETCHING:
            self.sketch.handle(intent, self.analysis.node, self.view.frame)
        return self.doing is Doing.SKETCHING

    def update(self, seconds: float) -> None:
        if self.autoplaying and not self.view.busy:
            self._rested += seconds * (self.app.pace or 1)
            if self._rested >= _AUTOPLAY_PAUSE:
                self._autoplay_to(self.analysis.node.children[0])
        self.analysis.point_at(self.view.choosing.preview, seconds)
        self.analysis.update()
        self.table.catch_up()

    # Things to show

    def marks(self) -> Marks:
        analysis = self.analysis
        view = self.view
        opinion = self.analysis.opinion
        if view.busy:
            return ()
        marks: list[BoardMark] = []
        if not view.picked and (best := analysis.best_moves()):
            for rank, each in enumerate(best):
                if each.share or not best[0].share:
                    events = tuple(self.match.game.events(self.match.state, each.moves[0]))
                    marks.append(BoardMark(Sign.BEST_MOVE, events=events, rank=rank))
        elif not view.picked and opinion.reason:
            marks += refutation(opinion.reason, analysis.node.move)
        if (pointed := analysis.pointed_opinion) and view.choosing.preview is not None:
            marks += answer_to(pointed, analysis.node.position, view.choosing.preview)
        elif not view.picked and not analysis.node.played and not opinion.point and analysis.node.parent and not marks:
            marks += answer_to(opinion, analysis.node.parent.position, analysis.node.move)
        if opinion.point:
            marks.append(BoardMark(Sign.VERDICT, badge=badge_of(opinion.point)))
        with_cursor = self.doing is Doing.SKETCHING and not self.app.devices.last.is_pointer
        return (*marks, *self.sketch.marks(analysis.node, with_cursor))

    def message(self, plain: Message) -> Message:
        if self.doing is Doing.SKETCHING:
            words = _("Draw from one square to another. The same again rubs it out.")
            return Message(words, prompts=((Action.CONFIRM, _("Begin or end an arrow")),))
        pointed = self._note_on_the_pointed_move()
        return replace(plain, text=pointed.text) if pointed and not plain.alarming else plain

    def _note_on_the_pointed_move(self) -> Note | None:
        opinion = self.analysis.pointed_opinion
        return why_not(opinion, self.match.seat, self.table.voice) if opinion else None

    def _prompts(self) -> Sequence[tuple[Action, str]]:
        if self.menu.focus is not self.timeline or self.app.scene is not self.table:
            return []
        if len(self.analysis.node.siblings) > 1:
            return [(Action.UP, ""), (Action.DOWN, _("Other moves here"))]
        return [(Action.LEFT, ""), (Action.RIGHT, _("Step")), (Action.CONFIRM, _("Try a move"))]

    def draw(self, canvas: Canvas) -> None:
        if self.desk is None:
            return
        note = self._note
        plain = self.table.message()
        devices = self.app.devices
        if plain.alarming or self.view.picked:
            note = Note(plain.text or plain.how, colour=WARNING if plain.alarming else note.colour)
        if not plain.alarming:
            note = self._note_on_the_pointed_move() or note
        draw_card(canvas, self.desk.card, note, devices, self._prompts(), self.view.clock)
        if self.desk.moves:
            badges = {node: badge_of(point) for node, point in self.analysis.turning_points().items()}
            self.moves.draw(canvas, comment_badges(self.analysis.tree) | badges)
        for widget in self.menu.widgets:
            shown = widget is self.menu.focus and not (widget is self.timeline and devices.last.is_pointer)
            widget.draw(canvas, shown)

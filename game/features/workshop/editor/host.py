"""The position editor: the table, with a palette of pieces where its tools would be."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from game.boards.marks import Choosing
from game.boards.picker import on
from game.core.marks import Marks, Sign, marked
from game.core.people import Nameplate
from game.engines.events import Piece
from game.features.workshop import uses
from game.features.workshop.bench import bench_of
from game.features.workshop.details_scene import DetailsScene
from game.features.workshop.editor.kits import kit_for
from game.features.workshop.editor.kits.base import Draft, EditError
from game.features.workshop.editor.palette import Brush, BrushButton, SideButton, Tool, draw_chosen, painter_for
from game.features.workshop.editor.verdict import Verdict
from game.features.workshop.preview import shown_of
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent
from game.shell.layout import TOUCH, Share
from game.storage.set_ups import SetUp
from game.table.host import Host
from game.table.modes.browsing import Browsing
from game.table.note_card import Note, draw_card
from game.table.places import Wants
from game.table.scene import Table, open_host
from game.table.seat_rows import SPACE, TWO_COLUMNS
from game.ui.keyed_buttons import button_row
from game.ui.menus import Command
from game.ui.widgets.controls import Widget
from game.ui.widgets.menu import Menu
from game.words import _, language
from game.words.games import game_name

_WARNING = "#FF9C8A"
_TALLEST_ROW = 92
_TALLEST_CARD = 300
_LEAST_STACKED = 450


def edit(app: App, set_up: SetUp) -> None:
    """What was on the bench can be had back by undo. An editor that is open already is gone back to."""
    if not kit_for(set_up.game).edits:
        app.notices.append(_("This game's positions cannot be edited."))
        return
    bench_of(app.store).put(set_up)
    if editor := open_host(app, EditorHost):
        app.close(editor.table)
    app.push(Table(app, EditorHost(app)))


class EditorHost(Host[Browsing]):
    wants = Wants(tools=False, desk=True)
    is_for_reading = True
    has_a_menu = False
    pauses_when_minimised = False

    def __init__(self, app: App) -> None:
        self._bench = bench_of(app.store)
        self._game_id = self._bench.game_id
        self.set_up = self._bench.set_up
        super().__init__(app, Browsing(app.services, shown_of(self.set_up)[0]))
        self.menu = Menu(app.audio, pointer_only=True)
        self._verdict: Verdict | None = None
        self._side = 0
        self._chosen = 0
        """Among the brushes."""
        self._cursor = self.set_up.game.grid.size // 2
        self._pressed: int | None = None
        self._carried: Vector2 | None = None
        self._built_for: object = None
        self._take_up()

    def _take_up(self) -> None:
        """Shows what is on the bench."""
        self._rest()
        self.set_up = self._bench.set_up
        game = self.set_up.game
        self._kit = kit_for(game)
        self._draft = self._kit.read(self.set_up.position)
        self._problem = self._kit.problem(self.set_up)
        self._refusal = ""
        match, self._layout = shown_of(self.set_up)
        self.mode.show(match)
        self._verdict = None if self._problem else Verdict(match, self.app.thinker)
        self._side %= game.seats
        self._chosen %= len(self._brushes)
        self._cursor %= game.grid.size
        self._pressed = self._carried = None

    def _rest(self) -> None:
        if self._verdict:
            self._verdict.pause()

    def catch_up(self) -> None:
        if self._bench.game_id == self._game_id and self._bench.set_up is not self.set_up:
            self._take_up()

    def entered(self) -> None:
        self._bench.turn_to(self._game_id)
        self.table.catch_up()

    def left(self) -> None:
        self._rest()

    def update(self, seconds: float) -> None:
        if self._verdict:
            self._verdict.update()

    # Editing

    @property
    def _brushes(self) -> list[Brush]:
        kit = self._kit
        tools = [*([Tool.RESERVE] if kit.reserves else []), *([Tool.TURN] if kit.turns_pieces else []), Tool.REMOVE]
        return [*kit.pieces(self._side), *tools]

    def _choose(self, brush: Brush) -> None:
        self._chosen = self._brushes.index(brush)
        self._refusal = ""

    def _next_side(self) -> None:
        self._side = (self._side + 1) % self.set_up.game.seats

    def _edit(self, edited: Callable[[], Draft], sound: str = "place") -> None:
        try:
            draft = edited()
        except EditError as error:
            self._refusal = str(error)
            self.app.audio.play("refusal")
        else:
            self._refusal = ""
            self._bench.put(self._kit.set_up(draft))
            self.app.audio.play(sound)

    def _apply(self, brush: Brush, square: int) -> None:
        kit = self._kit
        if isinstance(brush, Piece):
            self._edit(partial(kit.placed, self._draft, square, brush))
        elif brush is Tool.RESERVE:
            self._edit(partial(kit.reserved, self._draft, square, self._side), "pick")
        elif brush is Tool.TURN:
            self._edit(partial(kit.turned, self._draft, square), "rotate")
        else:
            self._edit(partial(kit.removed, self._draft, square), "back")

    def _use_tool(self, tool: Tool) -> None:
        """A pointer takes it up. Its key or button uses it at once, under the cursor."""
        if self.app.devices.last.is_pointer:
            self._choose(tool)
        else:
            self._apply(tool, self._cursor)

    def _open_details(self) -> None:
        self._rest()
        self.app.push(DetailsScene(self.app, _("Details"), self.set_up, self._bench.put, of_the_position=True))

    # Input

    def intercept(self, intent: Intent) -> bool:
        square = self.view.frame.square_at(intent.at)
        if intent.action is Action.BACK and intent.device.is_pointer and square is not None:
            self._apply(Tool.REMOVE, square)
        elif intent.action is Action.RULES:
            self._open_details()
        elif not self.menu.handle(intent):
            (self._point if intent.device.is_pointer else self._steer)(intent, square)
        return True

    def _point(self, intent: Intent, square: int | None) -> None:
        """A click uses the brush, and a drag moves a piece."""
        pressed = self._pressed
        if intent.action is Action.PRESS:
            self._pressed = square
            self._give_the_move(intent.at)
        elif intent.action is Action.POINT:
            self._cursor = self._cursor if square is None else square
            if pressed in self._layout and (self._carried or square != pressed):
                self._carried = intent.at
        elif intent.action is Action.WHEEL and self._kit.faces:
            self._edit(partial(self._kit.turned, self._draft, self._cursor, intent.way[1]), "rotate")
        elif intent.action is Action.RELEASE and pressed is not None:
            carried = self._carried
            self._pressed = self._carried = None
            if carried and square is None:
                self._apply(Tool.REMOVE, pressed)
            elif carried and square is not None and square != pressed:
                self._edit(partial(self._kit.moved, self._draft, pressed, square))
            elif square == pressed and not carried:
                self._apply(self._brushes[self._chosen], pressed)

    def _give_the_move(self, at: Vector2) -> None:
        for seat, place in self.table.tabletop.places.seats.items():
            if place.panel.collidepoint(at):
                self._edit(partial(replace, self._draft, seat=seat), "pick")

    def _steer(self, intent: Intent, _square: int | None) -> None:
        frame = self.view.frame
        if intent.action is Action.MOVE:
            square = frame.square_at(frame.centre(self._cursor) + Vector2(intent.way) * frame.cell)
            self._cursor = self._cursor if square is None else square
        elif intent.action is Action.CONFIRM:
            self._apply(self._brushes[self._chosen], self._cursor)
        elif intent.action in (Action.PREVIOUS, Action.NEXT):
            self._step_brush(1 if intent.action is Action.NEXT else -1)

    def _step_brush(self, step: int) -> None:
        """Through each seat's pieces in turn. Turning and removing have buttons of their own."""
        count = len(self._palette)
        sides, self._chosen = divmod(min(self._chosen, count - 1) + step, count)
        self._side = (self._side + sides) % self.set_up.game.seats
        self._refusal = ""
        self.app.audio.play("focus")

    # The desk

    @property
    def _palette(self) -> list[Brush]:
        return [brush for brush in self._brushes if brush not in (Tool.TURN, Tool.REMOVE)]

    def _name_of(self, brush: Brush) -> str:
        if isinstance(brush, Piece):
            return self.view.name_of(brush)
        turn = _("Turn") if self._kit.faces else _("Change sides")
        return {Tool.RESERVE: _("Reserve"), Tool.TURN: turn, Tool.REMOVE: _("Remove")}[brush]

    def _tools(self) -> list[Command]:
        signs = {Tool.TURN: ("rotate", Action.EXTRA), Tool.REMOVE: ("bin", Action.HINT)}
        tools = [
            Command(
                self._name_of(tool), icon, partial(self._use_tool, tool), key, lit=tool is self._brushes[self._chosen]
            )
            for tool, (icon, key) in signs.items()
            if tool in self._brushes
        ]
        return [*tools, Command(_("Undo edit"), "undo", self._bench.undo, Action.UNDO, self._bench.can_undo)]

    def _palette_buttons(self, area: FRect) -> list[Widget]:
        palette = self._palette
        first, *cells = layout.columns(area, *[Share()] * (len(palette) + 1), gap=SPACE - 2)
        painter = painter_for(self.view, min(first.size))
        hue = self.view.hues[self._side]
        return [
            SideButton(first, _("Other side's pieces"), self._next_side, shortcut=Action.REDO, hue=hue),
            *(
                BrushButton(
                    cell,
                    self._name_of(brush),
                    partial(self._choose, brush),
                    primary=brush == self._brushes[self._chosen],
                    brush=brush,
                    hue=hue,
                    painter=painter,
                )
                for brush, cell in zip(palette, cells, strict=True)
            ),
        ]

    def _build(self) -> list[Widget]:
        desk = self.table.tabletop.places.message
        if desk.width >= TWO_COLUMNS and desk.height < _LEAST_STACKED:
            controls, self._card = layout.cut_right(desk, 0.56 * desk.width, SPACE + 2)
        else:
            desk = layout.at_most(desk, height=_TALLEST_CARD + 3 * (_TALLEST_ROW + SPACE))
            row = max(TOUCH, min(_TALLEST_ROW, desk.height / 6.2))
            controls, self._card = layout.cut_bottom(desk, layout.stack_height(3, row, SPACE + 4), SPACE + 4)
        palette, tools, bar = layout.grid(controls, 3, 1, SPACE + 4, (controls.width, _TALLEST_ROW))
        ways = [
            Command(_("Play or save"), "menu", self._open_menu, Action.MENU, lit=not self._problem),
            Command(_("Details"), "gear", self._open_details, Action.RULES),
            Command(_("Back"), "back", self.close, Action.BACK),
        ]
        devices = self.app.devices
        return [
            *self._palette_buttons(palette),
            *button_row(self._tools(), tools, devices),
            *button_row(ways, bar, devices),
        ]

    def laid_out(self) -> None:
        self._built_for = None
        self.caught_up()

    def caught_up(self) -> None:
        view = self.view
        view.layout = self._layout
        view.choosing = Choosing(carried=self._carried)
        view.choosing.picker.picked = (on(self._pressed),) if self._carried and self._pressed is not None else ()
        looks = (view, self.set_up, self._side, self._chosen, self._bench.can_undo, view.frame.flipped, language())
        if looks != self._built_for:
            self._built_for = looks
            self.menu.fill(self._build())

    # The menu

    def _open_menu(self) -> None:
        self._rest()
        self.table.pause()

    def left_tools(self, device: Device) -> list[Command]:
        return []

    def pause_titles(self) -> tuple[str, str]:
        return _("Position editor"), game_name(self._game_id)

    def pause_tools(self) -> list[Command]:
        """What cannot be done with this position is left out."""
        app = self.app
        set_up = self.set_up
        if self._problem:
            return []
        showing = [uses.analyse(app, set_up), uses.copy(app, set_up), uses.picture(app, set_up)]
        if self.match.outcome:
            return showing
        return [
            uses.play(app, set_up),
            uses.make_a_puzzle(app, set_up),
            uses.try_fairness(app, set_up),
            uses.save(app, set_up),
            *showing,
        ]

    def pause_commands(self) -> list[Command]:
        put = self._bench.put
        return [
            Command(_("Empty board"), "bin", partial(put, self._kit.set_up(self._kit.empty()))),
            Command(_("Opening position"), "first", partial(put, SetUp(self.set_up.game))),
            Command(_("Paste"), "copy", partial(uses.paste, self.app)),
            Command(_("Flip board"), "flip", self.table.tabletop.flip),
            Command(_("Details"), "gear", self._open_details),
        ]

    # Things to show

    def plates(self) -> list[Nameplate]:
        """In the colours of their pieces."""
        return [replace(plate, colour=None) for plate in super().plates()]

    def marks(self) -> Marks:
        return () if self.app.devices.last.is_pointer else marked(Sign.CURSOR, [self._cursor])

    def notice_area(self) -> FRect:
        return self._card.inflate(0, -10)

    def _note(self) -> Note:
        brush = self._brushes[self._chosen]
        chosen = self._name_of(brush)
        if isinstance(brush, Piece) or brush is Tool.RESERVE:
            chosen = _("{player}: {thing}").format(player=self._kit.player(self._side), thing=chosen)
        tip = _("Drag a piece to move it. Press a player's panel to give them the move.")
        detail = f"{chosen}\n{tip}" if self.app.devices.last.is_pointer else chosen
        if self._refusal or not self._verdict:
            heading = _("Not there") if self._refusal else _("Not possible yet")
            return Note(self._refusal or self._problem, heading, "warning", _WARNING, detail)
        heading = _("{player} to move").format(player=self._kit.player(self.match.seat))
        return Note(self._verdict.words, "" if self.match.outcome else heading, "check", theme.GREEN, detail)

    def draw(self, canvas: Canvas) -> None:
        prompts = [(Action.CONFIRM, _("Place")), (Action.PREVIOUS, ""), (Action.NEXT, _("Next piece"))]
        shown = prompts if self.app.scene is self.table else []
        draw_card(canvas, self._card, self._note(), self.app.devices, shown, self.view.clock)
        self.menu.draw(canvas)
        draw_chosen(canvas, self.menu.widgets[1 + self._chosen].rect)  # They follow the side's button, in order.

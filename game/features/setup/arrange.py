"""Arranging the opening position by moving its pieces."""

from collections.abc import Callable, Iterable

from pygame import FRect, Vector2

from game.boards.catalog import BOARDS, view_of
from game.boards.control import nearest_that_way
from game.boards.marks import Marks
from game.boards.picker import Pick, on
from game.core.marks import Annotations
from game.core.people import Player
from game.engines.catalog import GAMES, AnyGame, build_game
from game.engines.options import Recipe
from game.match import Match
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.layout import TIGHT, Stage
from game.shell.scene import Scene
from game.storage.presets import is_proved_draw, proved_win
from game.table.message import RIGHT, Message, Narration, draw_message, notice_area
from game.table.places import Wants, places_for
from game.table.tool_bar import ToolBar
from game.ui import markers
from game.ui.menus import Command
from game.ui.widgets.panels import draw_paper
from game.words import _


def verdict_on(game: AnyGame) -> str:
    """What best play makes of a start, or nothing where that is not proved."""
    if not (proved := proved_win(game)):
        return _("With best play, this start is a draw.") if is_proved_draw(game) else ""
    winner, turns = proved
    first = _("With best play, the first player wins by move {count}.")
    second = _("With best play, the second player wins by move {count}.")
    return (second if winner else first).format(count=(turns + 1) // 2)


class ArrangeScene(Scene):
    def __init__(
        self, app: App, game: AnyGame, seats: Iterable[int], heading: str, done: Callable[[dict[str, str]], object]
    ) -> None:
        """`done` gets every option's value when the scene is left."""
        self._app = app
        self.player: Player | None = None
        """Whose pieces these are, if only one person may move them."""
        self._seats = list(seats)
        self._heading = heading
        self._done = done
        self._first = game
        self._tools = ToolBar(app)
        self._carried: Vector2 | None = None
        self._pointed: Pick | None = None
        self._show(game)
        self._cursor = self._movable[0]

    def _show(self, game: AnyGame) -> None:
        self._game, self._view = game, view_of(Match(game), self._app.stage.safe)
        self._view.frame.flipped = len(self._seats) == 1 and self._view.starts_at_top(self._seats[0])
        self.lay_out()
        arrangement = BOARDS[game.id].arrangement
        assert arrangement is not None
        self._arrangement = arrangement(game)
        self._verdict = verdict_on(game)
        self._movable = [square for seat in self._seats for square in self._arrangement.movable(seat)]
        self._hold(None)

    def lay_out(self) -> None:
        """As the game will be, so that nothing jumps when it begins."""
        view = self._view
        far = int(view.starts_at_top(1) != view.frame.flipped)
        self._places = places_for(self._app.stage, view.art, view.tray_shape, [far, 1 - far], Wants())
        view.frame.place(self._places.board)
        view.trays = {seat: place.tray for seat, place in self._places.seats.items()}

    def notice_area(self, stage: Stage) -> FRect:
        return notice_area(self._places.message, self._view)

    def _hold(self, square: int | None) -> None:
        self._held = square
        self._moves = {} if square is None else self._arrangement.moves(square)
        games = {target: self._changed(change) for target, change in self._moves.items()}
        self._verdicts = {on(target): verdict_on(game) for target, game in games.items()}
        self._drawing = [target for target, game in games.items() if is_proved_draw(game)]

    def _changed(self, change: dict[str, str]) -> AnyGame:
        return build_game(Recipe(self._game.id, self._game.options | change, self._game.recipe.roster))

    def _with(self, change: dict[str, str]) -> None:
        self._show(self._changed(change))

    def _reset(self) -> None:
        """To the author's arrangement, or when only one seat is arranging, to how it began."""
        free = [option for option in GAMES[self._game.id].options if not option.values]
        self._with({o.key: self._first.options[o.key] if len(self._seats) == 1 else o.default for o in free})

    def _finish(self) -> None:
        self._done(self._game.options)
        if self in self._app.scenes:
            self._app.close(self)

    def _choose(self, square: int | None) -> None:
        if square in self._moves:
            self._with(self._moves[square])
            self._app.audio.play("place")
        elif square in self._movable and square != self._held:
            self._hold(square)
            self._app.audio.play("pick")
        else:
            self._app.audio.play("back" if square in (None, self._held) else "refusal")
            self._hold(None)

    def _offer_tools(self) -> None:
        done = Command(_("Done"), "check", self._finish, Action.MENU, lit=True)
        self._tools.offer([Command(_("Reset"), "undo", self._reset, Action.UNDO)], [done], self._places.tools)

    def handle(self, intent: Intent) -> None:
        if self.player and not self._app.party.may_use(self.player, intent.device):
            return
        self._offer_tools()
        if self._tools.handle(intent):
            return
        square = self._view.frame.square_at(intent.at)
        if intent.action in (Action.POINT, Action.PRESS):
            self._pointed = self._view.pick_at(intent.at)
        if intent.action is Action.PRESS:
            self._choose(square)
            self._carried = None if self._held is None else intent.at
        elif intent.action is Action.POINT and self._carried:
            self._carried = intent.at
        elif intent.action is Action.RELEASE and self._carried:
            self._carried = None
            if square != self._held:
                self._choose(square if square in self._moves else None)
        elif intent.action is Action.MOVE:
            places = {on(square): self._view.frame.centre(square) for square in range(self._game.grid.size)}
            self._cursor = (nearest_that_way(places[on(self._cursor)], intent.way, places) or on(self._cursor)).number
        elif intent.action is Action.CONFIRM:
            self._choose(self._cursor)
        elif intent.action is Action.BACK:
            self._finish() if self._held is None else self._choose(None)

    def update(self, seconds: float) -> None:
        self._view.update(seconds)

    def _draw_holdings(self, canvas: Canvas, seat: int) -> None:
        """So that a player knows what each piece can do while placing it."""
        place, view = self._places.seats[seat], self._view
        draw_paper(canvas, place.panel)
        canvas.box(place.band, theme.INDIGO, border=theme.BRASS, radius=26, thickness=5)
        side = " · ".join(view.about_seat(seat))
        canvas.paragraph(side, layout.inset(place.header, TIGHT, 0), theme.SMALL, theme.PAPER, leading=1.1, own=True)
        view.draw_tray(canvas, seat, place.tray)

    def _draw_handshake(self, canvas: Canvas, square: int) -> None:
        rect = self._view.frame.square_rect(square, 0.62)
        canvas.disc(rect.topright, 0.24 * rect.width, RIGHT, theme.PAPER)
        canvas.sprite("icons/handshake", rect.topright, 0.34 * rect.width)

    def draw(self, canvas: Canvas) -> None:
        view, devices = self._view, self._app.devices
        pointed = self._pointed if devices.last.is_pointer else on(self._cursor)
        view.marks = Marks(pointed=pointed, carried=self._carried)
        view.marks.picker.picked = () if self._held is None else (on(self._held),)
        view.annotations = Annotations(highlights=tuple(self._movable if self._held is None else self._moves))
        view.draw_stage(canvas)
        view.draw(canvas)
        for square in self._drawing:
            self._draw_handshake(canvas, square)
        if not devices.last.is_pointer:
            markers.draw_cursor(canvas, view.frame.square_rect(self._cursor, 0.92), theme.WHITE)
        for seat in self._places.seats if view.tray_shape.slots else ():
            self._draw_holdings(canvas, seat)
        prompts = ((Action.CONFIRM, _("Choose")), (Action.BACK, _("Done") if self._held is None else _("Back")))
        advice = _("A handshake marks each square that makes the start a draw.") if self._drawing else ""
        narration = Narration(advice or self._arrangement.advice(), heading=self._heading)
        verdict = self._verdicts.get(pointed, self._verdict) if pointed else self._verdict
        draw_message(
            canvas, self._places.message, view, devices, Message(verdict, prompts=prompts, narration=narration)
        )
        self._offer_tools()
        self._tools.draw(canvas)

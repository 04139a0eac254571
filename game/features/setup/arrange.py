"""Arranging the opening position by moving its pieces."""

from collections.abc import Callable, Iterable, Sequence

from pygame import Vector2

from game.boards.catalog import BOARDS
from game.boards.control import nearest_that_way
from game.boards.marks import Choosing
from game.boards.picker import Pick, on
from game.core.marks import Marks, Sign, marked
from game.core.people import Nameplate, Player, nameplates
from game.engines.catalog import GAMES, AnyGame, build_game
from game.engines.options import Recipe
from game.match import Match
from game.shell.app import App
from game.shell.intents import Action, Device, Intent
from game.storage.presets import is_proved_draw, proved_win
from game.table.host import Host
from game.table.message import Message, Narration
from game.table.modes.browsing import Browsing
from game.ui.menus import Command
from game.words import _
from game.words.goal import told_length


def verdict_on(game: AnyGame) -> str:
    """What best play makes of a start, or nothing where that is not proved."""
    if not (proved := proved_win(game)):
        return _("With best play, this start is a draw.") if is_proved_draw(game) else ""
    winner, turns = proved
    first = _("With best play, the first player wins by move {count}.")
    second = _("With best play, the second player wins by move {count}.")
    return (second if winner else first).format(count=told_length((turns + 1) // 2, game.seats, turns_before=winner))


class ArrangeHost(Host[Browsing]):
    has_a_menu = False
    pauses_when_minimised = False

    def __init__(
        self,
        app: App,
        game: AnyGame,
        seating: Sequence[Player],
        seats: Iterable[int],
        heading: str,
        done: Callable[[dict[str, str]], object],
    ) -> None:
        """If only one of the `seats` is arranging, only its player may. `done` gets every option's value."""
        super().__init__(app, Browsing(app.services, Match(game)))
        self._seating = seating
        self._seats = list(seats)
        self._heading = heading
        self._done = done
        self._first = game
        self._carried: Vector2 | None = None
        self._pointed: Pick | None = None
        self._show(game)
        self._cursor = self._movable[0]

    def _show(self, game: AnyGame) -> None:
        self._game = game
        self.mode.show(Match(game))
        arrangement = BOARDS[game.id].arrangement
        assert arrangement is not None
        self._arrangement = arrangement(game)
        self._verdict = verdict_on(game)
        self._movable = [square for seat in self._seats for square in self._arrangement.movable(seat)]
        self._hold(None)

    def _hold(self, square: int | None) -> None:
        self._held = square
        self._moves = {} if square is None else self._arrangement.moves(square)
        games = {target: self._changed(change) for target, change in self._moves.items()}
        self._verdicts = {on(target): verdict_on(game) for target, game in games.items()}
        self._drawing = [target for target, game in games.items() if is_proved_draw(game)]

    def _changed(self, change: dict[str, str]) -> AnyGame:
        return build_game(Recipe(self._game.id, self._game.options | change, self._game.recipe.roster))

    def _reset(self) -> None:
        """To the author's arrangement, or when only one seat is arranging, to how it began."""
        free = [option for option in GAMES[self._game.id].options if not option.values]
        if len(self._seats) == 1:
            self._show(self._changed({option.key: self._first.options[option.key] for option in free}))
        else:
            self._show(self._changed({option.key: option.default for option in free}))

    def _finish(self) -> None:
        self._done(self._game.options)
        if self.table in self.app.scenes:
            self.close()

    def _choose(self, square: int | None) -> None:
        if square in self._moves:
            self._show(self._changed(self._moves[square]))
            self.app.audio.play("place")
        elif square in self._movable and square != self._held:
            self._hold(square)
            self.app.audio.play("pick")
        else:
            self.app.audio.play("back" if square in (None, self._held) else "refusal")
            self._hold(None)

    # Input

    def left_tools(self, device: Device) -> list[Command]:
        return [Command(_("Reset"), "undo", self._reset, Action.UNDO)]

    def right_tools(self, device: Device) -> list[Command]:
        return [Command(_("Done"), "check", self._finish, Action.MENU, lit=True)]

    def intercept(self, intent: Intent) -> bool:
        return len(self._seats) == 1 and not self.app.party.may_use(self._seating[self._seats[0]], intent.device)

    def take_on_the_board(self, intent: Intent) -> bool:
        square = self.view.frame.square_at(intent.at)
        if intent.action in (Action.POINT, Action.PRESS):
            self._pointed = self.view.pick_at(intent.at)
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
            places = {on(square): self.view.frame.centre(square) for square in range(self._game.grid.size)}
            self._cursor = (nearest_that_way(places[on(self._cursor)], intent.way, places) or on(self._cursor)).number
        elif intent.action is Action.CONFIRM:
            self._choose(self._cursor)
        elif intent.action is Action.BACK and self._held is None:
            self._finish()
        elif intent.action is Action.BACK:
            self._choose(None)
        return True

    # Things to show

    def plates(self) -> list[Nameplate]:
        return nameplates(self._seating)

    def turn_began(self) -> None:
        """Whoever is arranging has their own side nearest."""
        self.table.tabletop.resting = True
        if self.view.frame.flipped != (len(self._seats) == 1 and self.view.starts_at_top(self._seats[0])):
            self.table.tabletop.flip()

    @property
    def _looked_at(self) -> Pick | None:
        return self._pointed if self.app.devices.last.is_pointer else on(self._cursor)

    def caught_up(self) -> None:
        self.view.choosing = Choosing(pointed=self._looked_at, carried=self._carried)
        self.view.choosing.picker.picked = () if self._held is None else (on(self._held),)

    def marks(self) -> Marks:
        cursor = [] if self.app.devices.last.is_pointer else [self._cursor]
        squares = self._movable if self._held is None else self._moves
        return (marked(Sign.EVEN, self._drawing) or marked(Sign.LOOK, squares)) + marked(Sign.CURSOR, cursor)

    def message(self, plain: Message) -> Message:
        prompts = ((Action.CONFIRM, _("Choose")), (Action.BACK, _("Done") if self._held is None else _("Back")))
        advice = _("A ½ marks each square that makes the start a draw.") if self._drawing else ""
        narration = Narration(advice or self._arrangement.advice(), heading=self._heading)
        verdict = self._verdicts.get(self._looked_at, self._verdict) if self._looked_at else self._verdict
        return Message(verdict, prompts=prompts, narration=narration, profile=plain.profile)

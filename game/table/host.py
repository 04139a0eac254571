"""What a feature gives the table: a mode, tools, and things to show."""

from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pygame import FRect

from game.boards.view import AnyView
from game.core.marks import Marks
from game.core.people import Nameplate, Person, nameplates
from game.match import Match
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent
from game.table.message import Message
from game.table.modes.mode import Mode, News
from game.table.places import Wants
from game.ui import routes
from game.ui.menus import Command
from game.words import _
from game.words.games import game_and_turn

if TYPE_CHECKING:
    from game.table.scene import Table

M = TypeVar("M", bound=Mode)


class Host(Generic[M]):
    """As it stands, its mode is played with the usual tools. `Table(app, host)` is the screen."""

    wants = Wants()
    """What the table is first laid out for."""
    recaps = False
    """Whether the last move is told until the next is begun, in place of how to begin it."""
    looks_back = False
    """Whether the menu offers to look back over the moves so far."""
    shows_tension = False
    """Whether the music and the faces tell that somebody is a move from losing."""
    has_a_menu = True
    """Whether the rules, the flip and the `spare_tools` answer to their buttons."""
    flips = True
    """Whether the board may be turned round, which it may not under words that speak of up and down."""
    shares_pads = True
    """Whether any pad will do, as it does where there is only ever one person."""
    is_for_reading = False
    """The board has its coordinates and no turn is announced, since nobody is waiting to play."""
    colours_by_piece = False
    """Where the pieces have colours of their own, panels and marks take those, and not their players'."""
    goes_on_unseen = False
    pauses_when_minimised = True
    table: "Table"

    def __init__(self, app: App, mode: M) -> None:
        self.app = app
        self.mode = mode

    @property
    def match(self) -> Match[Any]:
        return self.mode.match

    @property
    def view(self) -> AnyView:
        return self.table.view

    def close(self) -> None:
        self.app.close(self.table)

    # Things to show

    def plates(self) -> list[Nameplate]:
        return nameplates(self.mode.referee.seating)

    def reader(self) -> int | None:
        """The seat that is called "you", where only one person plays."""
        seats = [seat for seat, player in enumerate(self.mode.referee.entrants) if isinstance(player, Person)]
        return seats[0] if len(seats) == 1 else None

    def leads_to_lessons(self) -> bool:
        """Whether the coach's ideas link to their lessons, as they may where nobody else is waiting."""
        return self.is_for_reading

    def marks(self) -> Marks:
        return self.mode.marks

    def message(self, plain: Message) -> Message:
        """`plain` is what the table would say by itself."""
        return plain

    def draw(self, canvas: Canvas) -> None:
        """Whatever goes in the room that `wants` asked for."""

    def notice_area(self) -> FRect | None:
        """If the host has taken the message area's room."""
        return None

    # Tools

    def left_tools(self, device: Device) -> list[Command]:
        """Three at most, as they are for that device; `right_tools` are three more. The fewer, the better."""
        menu = self.table.menu_tool()
        return [menu, self.table.board_switch(device)] if self.view.toggle else [menu]

    def right_tools(self, device: Device) -> list[Command]:
        return []

    def spare_tools(self, device: Device) -> list[Command]:
        """Those that are shown only in the menu."""
        return []

    def rules_tool(self) -> Command:
        return Command(_("Rules"), "book", partial(routes.rule_book, self.app, self.match.game), Action.RULES)

    def pause_titles(self) -> tuple[str, str]:
        return _("Paused"), game_and_turn(self.match.game.id, self.match.turns)

    def pause_tools(self) -> list[Command]:
        """The first part of the pause menu; `pause_commands` is the rest."""
        return self.table.tools_for_the_menu()

    def pause_commands(self) -> list[Command]:
        return [Command(_("Leave"), "back", self.close)]

    def while_pad_is_lost(self, person: Person) -> list[Command]:
        """What may be done besides waiting for a pad, or sharing another."""
        return []

    # Input

    def intercept(self, intent: Intent) -> bool:
        """True keeps the intent from the tools and the board."""
        return False

    def take_on_the_board(self, intent: Intent) -> bool:
        """For an intent that no tool wanted. True keeps it from being part of a move."""
        return False

    def shows_cursor(self, device: Device) -> bool:
        """For the seat on turn, whose player last used that device."""
        return not device.is_pointer

    # What the table tells its host

    def seated(self) -> None:
        """The table is ready, and has not yet been drawn."""

    def entered(self) -> None:
        """The table has come to the top, also on a return to it."""

    def laid_out(self) -> None:
        """The window has a new shape."""

    def catch_up(self) -> None:
        """After any input, and every step, just before the table shows the mode's news."""

    def caught_up(self) -> None:
        """Just after it has."""

    def note(self, news: News) -> None: ...

    def turn_began(self) -> None: ...

    def settled(self) -> None:
        """The picture has caught up with the last change."""
        if self.match.outcome:
            self.view.winners = self.match.outcome.winners

    def completed(self) -> None:
        """The mode has nothing more to show."""

    def update(self, seconds: float) -> None: ...

    def left(self) -> None:
        """The table has been taken off the stack."""

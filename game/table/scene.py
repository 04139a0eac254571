"""The play scene: it shows what its mode does, and carries each player's moves to it.

Each kind of mode has a scene of its own that adds its tools and dialogs.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar

from pygame import FRect

from game.ai.reasons.endings import why_ended
from game.boards.catalog import BOARDS
from game.boards.feedback import LiveFeedback
from game.boards.view import AnyView
from game.core.happenings import CHANGES_OF_TURN, Moved
from game.core.marks import Annotations
from game.core.people import Computer, Nameplate, Person, nameplates
from game.engines.reasons import Refusal
from game.features.rules.book import RuleBookScene
from game.match import Match
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent
from game.shell.layout import Stage
from game.shell.scene import Scene
from game.table.hands import Hands
from game.table.look_back import LookBackScene
from game.table.message import Message, draw_message, notice_area
from game.table.modes.mode import Completed, Mode, News, Objection, Remark, Trouble
from game.table.pad_lost import PadLostScene
from game.table.pause import PauseScene
from game.table.places import Wants
from game.table.recent_moves import RecentMoves
from game.table.tabletop import Tabletop
from game.table.tool_bar import ToolBar
from game.ui.menus import Command
from game.words import _
from game.words.coaching import explain
from game.words.moves import tell_last_move
from game.words.reasons import refusal_text
from game.words.voice import Voice

M = TypeVar("M", bound=Mode)
_REMARK_SECONDS = 4.5


class PlayScene(Scene, Generic[M]):
    wants = Wants()
    recaps = False
    """Whether the last move is told until the next is begun, in place of how to begin it."""
    lists_moves = False
    """Whether the moves so far are listed, and can be looked back over."""
    shares_pads = True
    """Whether any pad will do, as it does where there is only ever one person."""

    def __init__(self, app: App, mode: M) -> None:
        self.app = app
        self.mode = mode
        self.hands = Hands(app, mode, self.shares_pads)
        self._tools = ToolBar(app)
        mode.begin()
        self._set_table()
        self.catch_up()

    @property
    def match(self) -> Match[Any]:
        return self.mode.match

    @property
    def view(self) -> AnyView:
        return self.table.view

    # What each kind of scene decides

    def left_tools(self, device: Device) -> list[Command]:
        """The first three tools at most, as they are for that device; `right_tools` are the other three."""
        return [
            Command(_("Menu"), "menu", self.pause, Action.MENU),
            Command(_("Rules"), "book", self.show_rules, Action.RULES),
            self.board_switch(device),
        ]

    def right_tools(self, device: Device) -> list[Command]:
        return []

    def pause_commands(self) -> list[Command]:
        """What the pause menu offers besides the tools, the flip and the coordinates."""
        return [Command(_("Leave"), "back", self.leave_game)]

    def intercept(self, intent: Intent) -> bool:
        """True keeps the intent from the tools and the board."""
        return False

    def while_pad_is_lost(self, person: Person) -> list[Command]:
        """What may be done besides waiting for a pad, or sharing another."""
        return []

    def annotations(self) -> Annotations:
        if self._ending and not self.view.busy:
            return replace(self.mode.annotations, evidence=self._ending.squares)
        return self.mode.annotations

    def turn_began(self) -> None: ...

    def settled(self) -> None:
        """The picture has caught up with the last change."""

    def completed(self) -> None:
        """The mode has nothing more to show."""

    # Following the mode

    def catch_up(self) -> None:
        """Shows all that the mode has done since the last call."""
        if self.table.match is not self.match or self._swapped != self.mode.referee.swapped:
            self._set_table()
        for news in self.mode.take_news():
            self.show_news(news)
        self.view.annotations = self.annotations()
        if self._taking_moves != self.mode.takes_moves:
            self._offer_moves()

    def caught_up(self, action: Callable[[], object]) -> Callable[[], None]:
        """For a dialog's button that commands the mode, so that no frame shows the board as it was."""

        def act() -> None:
            action()
            self.catch_up()

        return act

    def show_news(self, news: News) -> None:
        if isinstance(news, CHANGES_OF_TURN):
            (self.view.perform if isinstance(news, Moved) else self.view.show)(self.match)
            self._begin_turn()
        elif isinstance(news, Remark):
            self.say(news.text, news.alarming)
        elif isinstance(news, Objection):
            self.refuse(news.text)
        elif isinstance(news, Trouble):
            self.app.notices.append(news.text)
        elif isinstance(news, Completed):
            self.completed()

    def _plates(self) -> list[Nameplate]:
        seating, score = self.mode.referee.seating, self.mode.services.score
        return [
            replace(plate, wins=score.wins(player)) for plate, player in zip(nameplates(seating), seating, strict=True)
        ]

    def _set_table(self) -> None:
        self._swapped = self.mode.referee.swapped
        feedback = LiveFeedback(self.app, self.hands.rumble)
        self.table = Tabletop(self.match, self._plates(), feedback, self.app.stage, self.wants)
        self.control = BOARDS[self.match.game.id].control(self.view)
        self.recent = RecentMoves(self.view, self.look_back)
        self.music = self.view.stage_set.music
        self._begin_turn()

    def _begin_turn(self) -> None:
        referee = self.mode.referee
        self.say("")
        self._settled = False
        self._ending = why_ended(self.match, self._reader) if self.match.outcome else None
        self.table.set_plates(self._plates())
        self.hands.turn_began()
        self.view.annotations = self.annotations()
        for seat, player in enumerate(referee.seating):
            if isinstance(player, Computer):
                self.control.hide_cursor(seat)
        self._offer_moves()
        viewer = self.hands.person_of(self.app.devices.mouse)
        self.view.viewer = referee.seating.index(viewer) if viewer else self.match.seat
        self.turn_began()

    def _offer_moves(self) -> None:
        self._taking_moves = self.mode.takes_moves
        if self._taking_moves and not self.hands.prompted.is_pointer:
            self.control.show_cursor(self.match.seat)
        self.control.offer(self.match.legal if self._taking_moves else [])

    def _settle(self) -> None:
        self._settled = True
        if self.mode.takes_moves and self.match.turns:
            self.app.audio.play("turn", 0.6)
            self.app.devices.rumble(self.hands.prompted, 0.3, 0.12)
        self.mode.settled()
        self.settled()

    def update(self, seconds: float) -> None:
        if self.match.outcome is None and (person := self.hands.without_pad):
            self.app.push(PadLostScene(self.app, person, self.mode.referee.entrants, self.while_pad_is_lost))
            return
        self.view.update(seconds)
        self._remark_left -= seconds
        if not self.view.busy:
            self.mode.pass_time(seconds) if self._settled else self._settle()
        self.mode.update(seconds)
        self.catch_up()

    def enter(self) -> None:
        self.table.set_plates(self._plates())
        self.table.make_room(result=False)

    def update_behind(self, seconds: float) -> None:
        self.view.update(seconds)

    def minimised(self) -> None:
        if self.match.outcome is None:
            self.pause()

    def leave(self) -> None:
        self.mode.close()

    # Tools

    def say(self, text: str, alarming: bool = False) -> None:
        """Puts a remark in the message area for a few seconds."""
        self._remark, self._alarming, self._remark_left = text, alarming, _REMARK_SECONDS

    def refuse(self, text: str) -> None:
        self.say(text, alarming=True)
        self.app.audio.play("refusal")

    def leave_game(self) -> None:
        self.app.close(self)

    def pause(self) -> None:
        self.app.push(PauseScene(self.app, self.match, self._pause_commands, self.hands.has_a_say))

    def _pause_commands(self) -> list[Command]:
        device = self.app.devices.last
        coordinates = _("Hide coordinates") if self.app.settings.coordinates else _("Show coordinates")
        turns = self.match.turns
        look_back = Command(_("Look back"), "eye", partial(self.look_back, turns), enabled=turns > 0)
        tools = [
            *self.right_tools(device),
            *([look_back] if self.lists_moves else []),
            Command(_("Rules"), "book", self.show_rules),
            *([self.board_switch(device)] if self.view.toggle else []),
            Command(_("Flip board"), "flip", self.flip),
            Command(coordinates, "grid", self._toggle_coordinates),
        ]
        commands = [*(replace(tool, shortcut=None) for tool in tools), *self.pause_commands()]
        return [replace(command, action=self.caught_up(command.action)) for command in commands]

    def _toggle_coordinates(self) -> None:
        self.app.settings.coordinates = not self.app.settings.coordinates
        self.app.store.save_settings()

    def show_rules(self) -> None:
        self.app.push(RuleBookScene(self.app, self.match.game))

    def look_back(self, turn: int) -> None:
        turn = min(turn, self.match.turns)  # The list is as it was last drawn, which may be before an undo.
        self.app.push(LookBackScene(self.app, self.table, self.voice, turn, self.hands.has_a_say))

    def flip(self) -> None:
        self.table.flip()

    def board_switch(self, device: Device) -> Command:
        """The board's own switch if it has one, and otherwise the flip. Only the person on turn may use it."""
        free = not self.mode.takes_moves or self.hands.is_on_turn(device)
        if self.view.toggle is None:
            return Command(_("Flip"), "flip", self.flip, Action.EXTRA, free)
        icon, label = self.view.toggle
        return Command(_(label), icon, self._toggle, Action.EXTRA, free, lit=self.view.toggled)

    def _toggle(self) -> None:
        self.view.toggled = not self.view.toggled

    # Input

    def handle(self, intent: Intent) -> None:
        if not self.intercept(intent) and self.hands.has_a_say(intent.device):
            self.hands.note(intent)
            self._offer_tools(intent.device)
            if not self.recent.handle(intent) and not self._tools.handle(intent):
                self._handle_on_board(intent)
        self.catch_up()

    def _handle_on_board(self, intent: Intent) -> None:
        referee, person = self.mode.referee, self.hands.person_of(intent.device)
        on_turn = person is referee.on_turn and self.mode.takes_moves
        if intent.action is Action.BACK:
            if not (on_turn and self.control.back()) and not intent.device.is_pad and not intent.device.is_pointer:
                self.pause()
        elif person and on_turn and not self.hands.only_looks(intent):
            self._take(person, intent)
        elif person or intent.device.is_pointer:
            self.control.look(intent, referee.seating.index(person) if person else 0)
            on_board = intent.action is Action.PRESS and self.view.frame.field.collidepoint(intent.at)
            if (on_board or intent.action is Action.CONFIRM) and referee.on_turn and referee.on_turn is not person:
                self.say(_("It is {player}'s turn.").format(player=referee.on_turn.title))

    def _take(self, person: Person, intent: Intent) -> None:
        picked = self.view.picked
        answer = self.control.handle(intent)
        if isinstance(answer, Refusal):
            self.refuse(refusal_text(answer, self.match.game.id))
        elif answer is not None:
            self.mode.move(person, answer)
        elif self.view.picked != picked:
            self.say("")

    # Drawing

    @property
    def _reader(self) -> int | None:
        """The seat that is called "you", where only one person plays."""
        entrants = self.mode.referee.entrants
        seats = [seat for seat, player in enumerate(entrants) if isinstance(player, Person)]
        return seats[0] if len(seats) == 1 else None

    @property
    def voice(self) -> Voice:
        return Voice(
            self.match.game, [plate.name for plate in self.table.plates], self._reader, self.view.frame.flipped
        )

    def why_it_ended(self) -> str:
        return explain(self._ending, self.voice) if self._ending else ""

    def guidance(self) -> tuple[str, bool]:
        """What the player most needs to read now, and whether it is a warning."""
        view, match = self.view, self.match
        if self._remark and self._remark_left > 0 and (self._alarming or view.marks.preview is None):
            return self._remark, self._alarming
        if refusal := self.control.pointed_refusal():
            return refusal_text(refusal, self.match.game.id), True
        if match.outcome and not view.busy:
            return self.why_it_ended(), False
        if not self.mode.takes_moves or (view.busy and not view.picked):
            return tell_last_move(match, self.voice), False
        if (advice := self.mode.annotations).reason and view.marks.preview is None:
            return explain(advice.reason, self.voice), advice.suggested is None
        if self.recaps and match.turns and not view.picked and match.states[-2].seat != match.seat:
            return tell_last_move(match, self.voice), False
        prompt = view.picking.prompt(match.state, view.picked)
        if self.hands.prompted is self.app.devices.mouse and (tip := self.control.mouse_tip()):
            prompt += "\n" + tip
        if view.marks.preview is None:
            return prompt, False
        foretold = view.foretell(view.marks.preview)
        if self.hands.prompted is self.app.devices.touch and view.marks.carried is None:
            return "\n".join(filter(None, (_("Tap again to confirm."), foretold))), False
        return foretold or prompt, False

    def message(self) -> Message:
        text, alarming = self.guidance()
        prompts = self.control.prompts() if self.mode.takes_moves and self.app.scene is self else []
        return Message(text, alarming, tuple(prompts), self.hands.prompted)

    def _offer_tools(self, device: Device) -> None:
        self._tools.offer(
            self.left_tools(device), self.right_tools(device), self.table.places.tools, self.hands.prompted
        )

    def lay_out(self) -> None:
        self.table.lay_out(self.app.stage)

    def notice_area(self, stage: Stage) -> FRect:
        return notice_area(self._message_area(), self.view)

    def _message_area(self) -> FRect:
        area = self.table.places.message
        return self.recent.share(area, self.match, self.app.settings.notation) if self.lists_moves else area

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas, self.mode.referee.seconds_left)
        if not self.table.wants.result:
            draw_message(canvas, self._message_area(), self.view, self.app.devices, self.message())
            self.recent.draw(canvas)
        self._offer_tools(self.hands.prompted)
        self._tools.draw(canvas)
        self.view.draw_front(canvas)

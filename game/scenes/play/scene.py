"""The play scene, and the mode that tells it what to allow, keep and do next.

New features arrive as modes and players. The scene itself only carries moves from players to the match and the board.
"""

from typing import Any

from pygame import FRect

from game.boards.catalog import BOARDS
from game.boards.feedback import LiveFeedback
from game.boards.view import AnyView
from game.engines.reasons import Refusal
from game.match import Match
from game.scenes.base import Command
from game.scenes.play.pad_lost import PadLostScene
from game.scenes.play.pause import PauseScene
from game.scenes.play.players import Computer, Person, Player
from game.scenes.play.tabletop import Tabletop
from game.scenes.play.tool_bar import ToolBar
from game.scenes.rules.book import RuleBookScene
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent
from game.shell.party import Member
from game.shell.scene import Scene
from game.widgets.prompts import draw_prompts
from game.words import _
from game.words.reasons import ending_text, refusal_text

_REMARK_SECONDS = 4.5


class Mode:
    """As it stands: the members play the match out, and nothing is kept."""

    plaque_height: float = 84
    scene: "PlayScene"

    def __init__(self, app: App, match: Match[Any], members: list[Member]) -> None:
        self.app = app
        self.match = match
        self.members = members
        """One for each seat."""
        self.seed = app.random.getrandbits(31)

    def player(self) -> Player:
        """Who finds the move for the turn that is beginning."""
        member = self.members[self.match.seat]
        return (
            Person() if member.is_person else Computer(self.app, self.match, member.level, self.seed + self.match.turns)
        )

    def accepts(self, move: int) -> bool:
        """Whether a person's legal move is to be played."""
        return True

    def changed(self) -> None:
        """The match has begun, moved on, gone back or ended. Called before `player`."""

    def settled(self) -> None:
        """The picture has caught up with that change."""

    def update(self, seconds: float) -> None: ...

    def intercept(self, intent: Intent) -> bool:
        """True keeps the intent from the scene."""
        return False

    def left_tools(self) -> list[Command]:
        """Up to three tools for the left corner; `right_tools` fills the right."""
        return [
            Command(_("Menu"), "menu", self.scene.pause, Action.MENU),
            Command(_("Rules"), "book", self.scene.show_rules, Action.RULES),
            self.scene.board_switch(),
        ]

    def right_tools(self) -> list[Command]:
        return []

    def pause_commands(self) -> list[Command]:
        """What the pause menu offers besides the tools, the flip and the coordinates."""
        return [Command(_("Leave"), "back", self.leave_game)]

    def leave_game(self) -> None:
        self.app.close(self.scene)

    def draw_plaque(self, canvas: Canvas) -> None:
        self.scene.draw_guidance(canvas)

    def leave(self) -> None:
        """The scene is closing."""


class PlayScene(Scene):
    def __init__(self, app: App, mode: Mode) -> None:
        self.app = app
        self.mode = mode
        mode.scene = self
        self.player = Player()
        self._tools = ToolBar(app)
        self.set_table()

    @property
    def match(self) -> Match[Any]:
        return self.mode.match

    @property
    def view(self) -> AnyView:
        return self.table.view

    # For modes

    def set_table(self) -> None:
        """Lays out the mode's match afresh: call it after replacing that match."""
        feedback = LiveFeedback(self.app, self._rumble)
        self.table = Tabletop(
            self.match, [member.plate for member in self.mode.members], feedback, self.mode.plaque_height
        )
        self.control = BOARDS[self.match.game.id].control(self.view)
        self.music = self.view.stage_set.music
        self._begin_turn()

    def play(self, move: int) -> None:
        self.match.play(move)
        self.view.perform(self.match)
        self._begin_turn()

    def refresh(self) -> None:
        """Jumps to the match as it now stands: call it after an undo, a resignation or the like."""
        self.view.show(self.match)
        self._begin_turn()

    def say(self, text: str, alarming: bool = False) -> None:
        """Puts a remark on the plaque for a few seconds."""
        self._remark, self._alarming, self._remark_left = text, alarming, _REMARK_SECONDS

    def refuse(self, text: str) -> None:
        self.say(text, alarming=True)
        self.app.audio.play("refusal")

    def seat_of(self, device: Device) -> int | None:
        """The person's seat that a device speaks for, the one on turn if it can."""
        members, seats = self.mode.members, self.match.game.seats
        order = [(self.match.seat + step) % seats for step in range(seats)]
        return next((seat for seat in order if members[seat].may_use(device)), None)

    def pause(self) -> None:
        self.app.push(PauseScene(self.app, self.match, self._pause_commands))

    def _pause_commands(self) -> list[Command]:
        coordinates = _("Hide coordinates") if self.app.settings.coordinates else _("Show coordinates")
        return [
            *self.mode.right_tools(),
            Command(_("Rules"), "book", self.show_rules),
            *([self.board_switch()] if self.view.toggle else []),
            Command(_("Flip board"), "flip", self.flip),
            Command(coordinates, "grid", self._toggle_coordinates),
            *self.mode.pause_commands(),
        ]

    def _toggle_coordinates(self) -> None:
        self.app.settings.coordinates = not self.app.settings.coordinates
        self.app.store.save_settings()

    def show_rules(self) -> None:
        self.app.push(RuleBookScene(self.app, self.match.game))

    def flip(self) -> None:
        self.view.frame.flipped = not self.view.frame.flipped

    def board_switch(self) -> Command:
        """The board's own switch if it has one, and otherwise the flip."""
        if self.view.toggle is None:
            return Command(_("Flip"), "flip", self.flip, Action.EXTRA)
        icon, label = self.view.toggle
        return Command(_(label), icon, self._toggle, Action.EXTRA, lit=self.view.toggled)

    def _toggle(self) -> None:
        self.view.toggled = not self.view.toggled

    # Turns

    def _begin_turn(self) -> None:
        self.player.cancel()
        self.say("")
        self._settled = False
        self.mode.changed()
        self.player = Player() if self.match.outcome else self.mode.player()
        last, member = self.app.devices.last, self.mode.members[self.match.seat]
        if self.player.is_person and (member.pad or not last.is_pointer):
            self.control.show_cursor(self.match.seat)
        self.control.offer(self.match.legal if self.player.is_person else [])
        viewer = self.seat_of(self.app.devices.mouse)
        self.view.viewer = self.match.seat if viewer is None else viewer

    def _settle(self) -> None:
        self._settled = True
        if self.player.is_person and self.match.turns:
            self.app.audio.play("turn", 0.6)
            self.app.devices.rumble(self._pad_of(self.mode.members[self.match.seat]), 0.3, 0.12)
        self.mode.settled()

    def _pad_of(self, member: Member) -> Device | None:
        return member.pad or (self.app.devices.last if member.may_use(self.app.devices.last) else None)

    def _rumble(self, strength: float) -> None:
        for member in self.mode.members:
            self.app.devices.rumble(self._pad_of(member), strength, 0.1)

    def update(self, seconds: float) -> None:
        if self.match.outcome is None and any(member.has_lost_pad for member in self.mode.members):
            self.app.push(PadLostScene(self.app, self.mode.members))
            return
        self.view.update(seconds)
        self._remark_left -= seconds
        if not self.view.busy:
            if not self._settled:
                self._settle()
            elif (move := self.player.poll(seconds)) is not None:
                self.play(move)
        if self.app.scene is self:
            self.mode.update(seconds)

    def enter(self) -> None:
        self.view.bring_back_losers()

    def update_behind(self, seconds: float) -> None:
        self.view.update(seconds)

    def leave(self) -> None:
        self.player.cancel()
        self.mode.leave()

    # Input

    def handle(self, intent: Intent) -> None:
        if self.mode.intercept(intent):
            return
        self._tools.offer(self.mode.left_tools(), self.mode.right_tools())
        if self._tools.handle(intent):
            return
        seat = self.seat_of(intent.device)
        on_turn = seat == self.match.seat and self.player.is_person
        if intent.action is Action.BACK:
            if not (on_turn and self.control.back()) and not intent.device.is_pad and not intent.device.is_pointer:
                self.pause()
        elif on_turn:
            self._take(intent)
        elif seat is not None or intent.device.is_pointer:
            self.control.look(intent, seat or 0)
            on_board = intent.action is Action.PRESS and self.view.frame.field.collidepoint(intent.at)
            if (on_board or intent.action is Action.CONFIRM) and self.match.outcome is None:
                self.say(_("It is {player}'s turn.").format(player=self.mode.members[self.match.seat].title))

    def _take(self, intent: Intent) -> None:
        picked = self.view.picked
        answer = self.control.handle(intent)
        if isinstance(answer, Refusal):
            self.refuse(refusal_text(answer))
        elif answer is not None and self.mode.accepts(answer):
            self.play(answer)
        elif self.view.picked != picked and answer is None:
            self.say("")

    # Drawing

    def guidance(self) -> tuple[str, bool]:
        """What the player most needs to read now, and whether it is a warning."""
        view, match = self.view, self.match
        if self._remark and self._remark_left > 0 and (self._alarming or view.marks.preview is None):
            return self._remark, self._alarming
        if refusal := self.control.pointed_refusal():
            return refusal_text(refusal), True
        if match.outcome and not view.busy:
            return ending_text(match.outcome.ending), False
        if not self.player.is_person or (view.busy and not view.picked):
            return view.tell(view.last_events), False
        prompt = view.picking.prompt(match.state, view.picked)
        if self.app.devices.last is self.app.devices.mouse and (tip := self.control.mouse_tip()):
            prompt += "\n" + tip
        return (prompt if view.marks.preview is None else view.foretell(view.marks.preview) or prompt), False

    def draw_guidance(self, canvas: Canvas) -> None:
        plaque, devices = self.table.plaque, self.app.devices
        if devices.last.is_pointer or not self.player.is_person or self.guidance()[1]:
            self.table.draw_message(canvas, *self.guidance())
            return
        words = FRect(plaque.left, plaque.top, plaque.width, plaque.height - 38)
        self.table.draw_message(canvas, *self.guidance(), words)
        if self.app.scene is self:
            draw_prompts(canvas, devices, self.control.prompts(), (plaque.centerx, plaque.bottom - 22))

    def draw(self, canvas: Canvas) -> None:
        self.table.set_plates([member.plate for member in self.mode.members])
        self.table.draw(canvas, self.player.seconds_left)
        self.mode.draw_plaque(canvas)
        self._tools.offer(self.mode.left_tools(), self.mode.right_tools())
        self._tools.draw(canvas)
        self.view.draw_front(canvas)

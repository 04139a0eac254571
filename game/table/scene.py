"""A board, its seats, one message area and a tool bar. The table shows what a mode does, and carries moves to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar, final

from pygame import FRect

from game.ai.analysis import is_threatened
from game.ai.reasons.endings import why_ended
from game.boards.catalog import BOARDS
from game.boards.feedback import LiveFeedback, ReadersFeedback
from game.boards.view import AnyView
from game.core.happenings import CHANGES_OF_TURN, Moved
from game.core.marks import Sign, marked
from game.core.people import Computer, Person
from game.engines.reasons import Refusal
from game.match import Match
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent
from game.shell.layout import Stage
from game.shell.scene import Scene
from game.table.guidance import Guidance
from game.table.hands import Hands
from game.table.host import Host
from game.table.look_back import LookBackHost
from game.table.message import Message, draw_message, notice_area
from game.table.modes.mode import Completed, Jumped, Mode, News, NoticeRaised, Objection, Remark
from game.table.pad_lost import PadLostScene
from game.table.pause import PauseScene
from game.table.show_me import ShowMeHost
from game.table.tabletop import Tabletop
from game.table.tool_bar import ToolBar
from game.ui.menus import Command
from game.words import _
from game.words.coaching import explain
from game.words.reasons import refusal_text
from game.words.voice import Voice
from game.words.why import Reason

H = TypeVar("H", bound=Host[Any])
_INTERRUPTING = (Action.MENU, Action.RULES, Action.UNDO, Action.REDO)


@final
class Table(Scene):
    def __init__(self, app: App, host: Host[Any]) -> None:
        self.app = app
        self.host = host
        self.mode: Mode = host.mode
        self.hands = Hands(app, self.mode, host.shares_pads)
        self.tools = ToolBar(app)
        self._guidance = Guidance(self)
        self._wants = host.wants
        host.table = self
        self.mode.begin()
        self._set_up()
        host.seated()
        self.catch_up()

    @property
    def match(self) -> Match[Any]:
        return self.mode.match

    @property
    def view(self) -> AnyView:
        return self.tabletop.view

    @property
    def goes_on_unseen(self) -> bool:
        return self.host.goes_on_unseen

    # Following the mode

    def catch_up(self) -> None:
        """Shows all that the mode has done since the last call."""
        self.host.catch_up()
        all_news = self.mode.take_news()
        if any(isinstance(news, Jumped) for news in all_news):
            self.tabletop.match = self.match
        if self.tabletop.match is not self.match or self._swapped != self.mode.referee.swapped:
            self._wants = replace(self.tabletop.wants, result=self.host.wants.result)
            self._set_up()
        for news in all_news:
            self._show(news)
        self._show_marks()
        if self._taking_moves != self.mode.takes_moves:
            self._offer_moves()
        self.host.caught_up()

    def caught_up(self, action: Callable[[], object]) -> Callable[[], None]:
        """For a dialog's button that commands the mode, so that no frame shows the board as it was."""

        def act() -> None:
            action()
            self.catch_up()

        return act

    def _show(self, news: News) -> None:
        if isinstance(news, Moved) or news == Jumped(one_move_on=True):
            self.view.perform(self.match)
            self._begin_turn()
        elif isinstance(news, (*CHANGES_OF_TURN, Jumped)):
            self.view.show(self.match)
            self._begin_turn()
        elif isinstance(news, Remark):
            self.say(news.text, news.alarming)
        elif isinstance(news, Objection):
            self.refuse(news.text)
        elif isinstance(news, NoticeRaised):
            self.app.notices.append(news.text)
        elif isinstance(news, Completed):
            self.host.completed()
        self.host.note(news)

    def _show_marks(self) -> None:
        evidence = self._ending.squares if self._ending and not self.view.busy else ()
        self.view.marks = (*self.host.marks(), *marked(Sign.EVIDENCE, evidence))

    def _set_up(self) -> None:
        self._swapped = self.mode.referee.swapped
        feedback = ReadersFeedback(self.app) if self.host.is_for_reading else LiveFeedback(self.app, self.hands.rumble)
        self.tabletop = Tabletop(
            self.match, self.host.plates(), feedback, self.app.stage, self._wants, self.host.colours_by_piece
        )
        self.control = BOARDS[self.match.game.id].control(self.view)
        self.music = self.view.stage_set.music
        self._begin_turn()

    def _begin_turn(self) -> None:
        referee = self.mode.referee
        reader = self.host.reader()
        self.say("")
        self._settled = False
        self._ending = why_ended(self.match, reader) if self.match.outcome else None
        self.tabletop.set_plates(self.host.plates())
        self.hands.turn_began()
        self._show_marks()
        for seat, player in enumerate(referee.seating):
            if isinstance(player, Computer):
                self.control.hide_cursor(seat)
        self._offer_moves()
        viewer = self.hands.person_of(self.app.devices.mouse)
        if self.host.is_for_reading and reader is not None:
            self.view.viewer = reader
        else:
            self.view.viewer = referee.seating.index(viewer) if viewer else self.match.seat
        self.host.turn_began()

    def _offer_moves(self) -> None:
        self._taking_moves = self.mode.takes_moves
        if self._taking_moves and self.host.shows_cursor(self.hands.prompted):
            self.control.show_cursor(self.match.seat)
        self.control.offer(self.mode.legal if self._taking_moves else [])
        self._guidance.moves_offered()

    def _settle(self) -> None:
        self._settled = True
        if self.mode.takes_moves and self.match.turns and not self.host.is_for_reading:
            self.app.audio.play("turn", 0.6)
            self.app.devices.rumble(self.hands.prompted, 0.3, 0.12)
        if self.host.shows_tension and is_threatened(self.match):
            self.view.threatened = self.match.seat
        self.is_tense = self.view.threatened is not None
        self.mode.settled()
        self.host.settled()

    def update(self, seconds: float) -> None:
        if self.match.outcome is None and (person := self.hands.without_pad):
            self.app.push(PadLostScene(self.app, person, self.mode.referee.entrants, self.host.while_pad_is_lost))
            return
        self.view.update(seconds)
        self._guidance.pass_time(seconds)
        self.hands.quiet_seconds += seconds
        if not self.view.busy and self._settled:
            self.mode.pass_time(seconds)
        elif not self.view.busy:
            self._settle()
        self.mode.update(seconds)
        self.catch_up()
        if self.app.scenes and self.app.scene is self:
            self.host.update(seconds)

    def enter(self) -> None:
        self.tabletop.set_plates(self.host.plates())
        self.tabletop.make_room(result=self.host.wants.result)
        self.host.entered()

    def update_behind(self, seconds: float) -> None:
        self.view.update(seconds)

    def minimised(self) -> None:
        if self.match.outcome is None and self.host.pauses_when_minimised:
            self.pause()

    def leave(self) -> None:
        self.mode.close()
        self.host.left()

    # Words

    def say(self, text: str, alarming: bool = False) -> None:
        """Puts a remark in the message area for a few seconds."""
        self._guidance.remark(text, alarming)

    def refuse(self, text: str) -> None:
        self.say(text, alarming=True)
        self.app.audio.play("refusal")

    @property
    def voice(self) -> Voice:
        names = [plate.name for plate in self.tabletop.plates]
        return Voice(self.match.game, names, self.host.reader(), self.view.frame.flipped)

    def why_it_ended(self) -> str:
        return explain(self._ending, self.voice) if self._ending else ""

    def message(self) -> Message:
        prompts = self.control.prompts() if self.mode.takes_moves and self.app.scene is self else []
        return self.host.message(replace(self._guidance.now(), prompts=tuple(prompts), device=self.hands.prompted))

    # Tools

    def interrupting(self, command: Command) -> Command:
        """The same command, as one that holds everybody up."""
        return replace(command, action=lambda: self.app.floor.take(self.hands.company, command.action))

    def menu_tool(self) -> Command:
        return Command(_("Menu"), "menu", self.pause, Action.MENU)

    def board_switch(self, device: Device) -> Command:
        """The board's own switch if it has one, and otherwise the flip. Only the person on turn may use it."""
        free = not self.mode.takes_moves or self.hands.is_on_turn(device)
        if self.view.toggle is None:
            return Command(_("Flip"), "flip", self.tabletop.flip, Action.EXTRA, free)
        icon, label = self.view.toggle
        return Command(_(label), icon, self._toggle, Action.EXTRA, free, lit=self.view.toggled)

    def _toggle(self) -> None:
        self.view.toggled = not self.view.toggled

    def view_commands(self) -> list[Command]:
        """For the pause menu: the board's own switch, if it has one, and the flip."""
        flip = [Command(_("Flip board"), "flip", self.tabletop.flip)] if self.host.flips else []
        return [self.board_switch(self.app.devices.last), *flip] if self.view.toggle else flip

    def tools_for_the_menu(self) -> list[Command]:
        """The pause menu holds every tool too, for a stick with few buttons."""
        turns = self.match.turns
        look_back = Command(_("Look back"), "eye", partial(self.look_back, turns), enabled=turns > 0)
        coordinates = _("Hide coordinates") if self.app.settings.coordinates else _("Show coordinates")
        return [
            *self.host.right_tools(self.app.devices.last),
            *self.host.spare_tools(self.app.devices.last),
            *([look_back] if self.host.looks_back else []),
            self.host.rules_tool(),
            *self.view_commands(),
            *([] if self.host.is_for_reading else [Command(coordinates, "grid", self._toggle_coordinates)]),
        ]

    def pause(self) -> None:
        def commands() -> list[Command]:
            tools = [replace(tool, shortcut=None) for tool in self.host.pause_tools()]
            return [
                replace(each, action=self.caught_up(each.action))
                for each in tools + self.host.pause_commands()
                if each.enabled
            ]

        self.app.push(PauseScene(self.app, self.host.pause_titles, commands, self.hands.has_a_say))

    def _toggle_coordinates(self) -> None:
        self.app.settings.coordinates = not self.app.settings.coordinates
        self.app.store.save_settings()

    def look_back(self, turn: int) -> None:
        self.app.push(Table(self.app, LookBackHost(self, turn)))

    def show_line(self, position: Match[Any], reason: Reason, words: str = "") -> None:
        """With the reason's own words, unless others are given."""
        self.app.push(Table(self.app, ShowMeHost(self, position, reason, words or explain(reason, self.voice))))

    # Input

    def handle(self, intent: Intent) -> None:
        if not self.host.intercept(intent) and self.hands.has_a_say(intent.device):
            self.hands.note(intent)
            self._offer_tools(intent.device)
            if not self.tools.handle(intent):
                self.handle_on_the_board(intent)
        self.catch_up()

    def handle_on_the_board(self, intent: Intent) -> None:
        if self.host.take_on_the_board(intent):
            return
        person = self.hands.person_of(intent.device)
        mover = self.mode.on_turn
        on_turn = person is mover and self.mode.takes_moves
        if intent.action is Action.BACK:
            if not (on_turn and self.control.back()) and not intent.device.is_pad and not intent.device.is_pointer:
                self.pause()
        elif person and on_turn and not self.hands.only_looks(intent):
            self._take(person, intent)
        elif person or intent.device.is_pointer:
            self.control.look(intent, self.mode.referee.seating.index(person) if person else 0)
            on_board = intent.action is Action.PRESS and self.view.frame.field.collidepoint(intent.at)
            tries_to_move = on_board or intent.action is Action.CONFIRM
            would_hide_advice = self.mode.reason is not None
            if tries_to_move and mover and mover is not person and not would_hide_advice:
                self.say(_("It is {player}'s turn.").format(player=mover.title))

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

    def _offer_tools(self, device: Device) -> None:
        host = self.host
        switch = [self.board_switch(device)] if host.flips or self.view.toggle else []
        in_the_menu = [*host.spare_tools(device), host.rules_tool(), *switch]
        left, right, unseen = (
            [self.interrupting(tool) if tool.shortcut in _INTERRUPTING and not tool.lit else tool for tool in tools]
            for tools in (host.left_tools(device), host.right_tools(device), in_the_menu if host.has_a_menu else [])
        )
        self.tools.offer(left, right, self.tabletop.places.tools, self.hands.prompted, unseen)

    def lay_out(self) -> None:
        self.tabletop.lay_out(self.app.stage)
        self.host.laid_out()

    def notice_area(self, stage: Stage) -> FRect:
        return self.host.notice_area() or notice_area(self.tabletop.places.message, self.view)

    def draw(self, canvas: Canvas) -> None:
        self.tabletop.game_clocks = self.mode.referee.game_clocks
        self.tabletop.draw(canvas, self.mode.referee.seconds_left)
        if self.tabletop.wants.has_message:
            draw_message(canvas, self.tabletop.places.message, self.view, self.app.devices, self.message())
        self._offer_tools(self.hands.prompted)
        self.tools.draw(canvas)
        self.host.draw(canvas)
        self.view.draw_front(canvas)


def table_in_view(app: App) -> Table | None:
    """The one that fills the window, under any dialogs."""
    scene = next(scene for scene in reversed(app.scenes) if not scene.overlay)
    return scene if isinstance(scene, Table) else None


def open_host(app: App, kind: type[H]) -> H | None:
    """The host of that kind whose table is anywhere on the stack."""
    hosts = (scene.host for scene in app.scenes if isinstance(scene, Table))
    return next((host for host in hosts if isinstance(host, kind)), None)

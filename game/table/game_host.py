"""What every ordinary game has, alone, in a party, in a cup or at a kiosk: undo, hints, votes, a queue and a result."""

from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.core.happenings import Granted, Request
from game.core.marks import advice_in
from game.core.people import Person
from game.engines.reasons import Outcome
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent
from game.table.change_of_sides import ChangeOfSides
from game.table.contest_host import ContestHost
from game.table.drop_in import DropIn
from game.table.head_start_offer import offer_a_head_start
from game.table.message import Message
from game.table.modes.free_play import FreePlay
from game.table.modes.mode import News
from game.table.onlookers import Onlookers
from game.table.ready import ReadyScene, has_a_beginner
from game.table.result_card import ResultCard
from game.table.strip import draw_strip, waiting_words
from game.table.vote import Poll, VoteScene, by_vote
from game.ui import routes
from game.ui.menus import Command, ask
from game.words import _

F = TypeVar("F", bound=FreePlay)


class GameHost(ContestHost[F]):
    shares_pads = False
    offers_head_starts = True
    _has_a_strip = False

    def __init__(self, app: App, mode: F) -> None:
        super().__init__(app, mode)
        self._onlookers = Onlookers(self)
        self._change_of_sides = ChangeOfSides(self)

    # What each kind of game decides

    @property
    def waiting(self) -> list[Person]:
        """Who plays next."""
        return []

    def onward_commands(self) -> list[Command]:
        """The result card's first buttons."""
        return []

    def way_out(self) -> list[Command]:
        """Its last, unless an onward command leads out of this game."""
        return []

    # Coming and going

    def seated(self) -> None:
        self._drop_in = DropIn(self.app, self.mode, self.table.hands, self.table.catch_up)
        self._drop_in.mind_empty_seats()
        self._preliminaries = [] if self.match.turns else [self._teach_the_party, self._offer_a_head_start]

    def entered(self) -> None:
        """Each preliminary that is needed shows a screen, and the next waits for the return from it."""
        while self._preliminaries and self.app.scene is self.table:
            self._preliminaries.pop(0)()

    def _teach_the_party(self) -> None:
        if has_a_beginner(self.app, self.match.game.id):
            self.app.push(
                ReadyScene(
                    self.app, self.match.game.id, self.table.caught_up(self._drop_in.mind_empty_seats), self.close
                )
            )

    def _offer_a_head_start(self) -> None:
        if self.offers_head_starts:
            offer_a_head_start(self.table, self.mode)

    def intercept(self, intent: Intent) -> bool:
        return self._onlookers.intercept(intent) or self._drop_in.intercept(intent)

    def while_pad_is_lost(self, person: Person) -> list[Command]:
        mind = Command(_("Let the computer mind the seat"), "computer", partial(self._drop_in.step_out, person))
        return [mind] if len(self.mode.referee.people) > 1 or len(self.app.party.present) > 1 else []

    def turn_began(self) -> None:
        """The strip gives way to the result. Room for a tag that somebody else has asked for is left alone."""
        super().turn_began()
        has_news = self.waiting or self._onlookers.sitting_out or self.match.turn_limit or self.mode.head_start
        wanted = bool(has_news) and self.match.outcome is None
        if wanted or self._has_a_strip:
            self.table.tabletop.make_room(tag=wanted)
        self._has_a_strip = wanted

    def draw(self, canvas: Canvas) -> None:
        if self._has_a_strip and (strip := self.table.tabletop.places.tag):
            draw_strip(canvas, strip, self.mode, self.waiting, self._onlookers)
        self._onlookers.draw_pointers(canvas)
        self._change_of_sides.draw(canvas)

    # Questions

    def _asker(self, device: Device, request: Request) -> Person | None:
        """Who may ask for that on this device. Of several who share it, an undo is for the one who acted last."""
        referee = self.mode.referee
        people = [person for person in self.table.hands.people_of(device) if not referee.denial(person, request)]
        if request is Request.UNDO and len(people) > 1:
            acts = referee.acts()
            people.sort(key=lambda person: acts.index(act) if (act := referee.last_act(person)) else 0, reverse=True)
        return next(iter(people), None)

    def _request(self, request: Request, label: str, icon: str, device: Device, key: Action | None = None) -> Command:
        def send() -> None:
            if person := self._asker(self.app.devices.last, request):
                self.mode.ask(person, request)

        return Command(label, icon, send, key, enabled=self._asker(device, request) is not None)

    def _undo(self, device: Device) -> Command:
        return self._request(Request.UNDO, _("Undo"), "undo", device, Action.UNDO)

    def note(self, news: News) -> None:
        if isinstance(news, Granted) and news.request is not Request.DRAW:
            self.app.audio.play("undo")

    def update(self, seconds: float) -> None:
        self._onlookers.update(seconds)
        self._change_of_sides.update(seconds)
        question = self.mode.referee.question
        if question and isinstance(question.waiting[0], Person):
            self.app.push(VoteScene(self.app, Poll.of(question), self._vote))
        else:
            super().update(seconds)

    def _vote(self, person: Person, agrees: bool) -> None:
        question = self.mode.referee.question
        self.mode.vote(person, agrees)
        if question and agrees and not self.mode.referee.question:
            self.app.floor.forgive(question.asker)
        self.table.catch_up()

    def _ask_to_resign(self) -> None:
        if person := self._asker(self.app.devices.last, Request.DRAW):
            question = _("{player}, do you resign?").format(player=person.title)
            resign = self.table.caught_up(partial(self.mode.resign, person))
            ask(self.app, question, _("Resign"), resign, heeds=partial(self.app.party.may_use, person))

    def _ask_for_hint(self) -> None:
        if self.mode.is_rated:
            question = _("With a hint, this game will not count for ratings. Show one anyway?")
            heeds = partial(self.app.party.may_use, self.mode.referee.on_turn)
            show = self.table.caught_up(self.mode.ask_for_hint)
            self.app.floor.take(
                self.table.hands.company, partial(ask, self.app, question, _("Show the hint"), show, heeds=heeds)
            )
        else:
            self.mode.ask_for_hint()

    def message(self, plain: Message) -> Message:
        is_free = not (plain.alarming or self.view.picked or self.view.busy)
        if self.mode.referee.swap_is_open and self.mode.takes_moves and is_free:
            return replace(plain, text=_("Reply to that move, or choose Swap to make it your own and change sides."))
        return plain

    # Tools

    def right_tools(self, device: Device) -> list[Command]:
        on_turn = self.mode.takes_moves and self.table.hands.is_on_turn(device)
        hint = Command(_("Hint"), "hint", self._ask_for_hint, Action.HINT, on_turn and self.mode.gives_hints)
        if (reason := self.mode.reason) and advice_in(self.mode.marks) is not None and len(reason.line) > 1:
            show = partial(self.table.show_line, self.match, reason)
            hint = self.table.interrupting(replace(hint, label=_("Show me"), action=show))
        tools = [self._undo(device)]
        person = self.mode.referee.on_turn
        if self.mode.referee.swap_is_open and isinstance(person, Person):
            tools.append(Command(_("Swap"), "shuffle", partial(self.mode.swap, person), Action.REDO, on_turn, lit=True))
        if self.match.outcome:
            tools.append(self.result_tool())
        elif any(person.aids.hints for person in self.mode.referee.people):
            tools.append(hint)
        return tools

    def spare_tools(self, device: Device) -> list[Command]:
        return [self._request(Request.REDO, _("Redo"), "redo", device, Action.REDO)]

    def pause_commands(self) -> list[Command]:
        draw = self._request(Request.DRAW, _("Offer a draw"), "handshake", self.app.devices.last)
        playing = self.match.outcome is None and bool(self.mode.referee.people)
        company = self.table.hands.company
        settings = Command(_("Settings"), "gear", partial(routes.settings, self.app))
        leave = Command(_("Save and leave") if playing else _("Leave"), "back", self.close)
        return [
            *self._drop_in.pause_commands(self.app.devices.last),
            *self._onlookers.pause_commands(),
            draw,
            Command(_("Resign"), "flag", self._ask_to_resign, enabled=draw.enabled),
            by_vote(self.app, company, _("{player} asks to open the settings."), settings),
            by_vote(self.app, company, _("{player} asks to leave this game for now."), leave) if playing else leave,
        ]

    # After the game

    def show_result(self, outcome: Outcome) -> None:
        table = self.table
        self.app.push(ResultCard(self.app, table, self.mode, outcome, self.result_commands, self._result_aside))

    def _result_aside(self) -> str:
        return self._onlookers.who_called_it() or (waiting_words(self.waiting[:1]) if self.waiting else "")

    def result_commands(self) -> list[Command]:
        undo = self._undo(self.app.devices.mouse)

        def undo_on_the_board() -> None:
            self.app.pop()
            undo.action()

        undo_it = replace(undo, action=self.table.caught_up(undo_on_the_board))
        asides = map(self.table.interrupting, (self.review_command(), undo_it))
        return [*self.onward_commands(), *asides, *self.way_out()]

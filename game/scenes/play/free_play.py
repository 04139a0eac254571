"""An ordinary game: undo and hints, resigning and draws, saving after every turn, the score and the rematch."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from game.ai.thinker import Assessment, Ticket
from game.match import Match
from game.scenes.base import Command, ask
from game.scenes.play.advice import Advice
from game.scenes.play.contest import Contest
from game.scenes.play.keeper import Keeper
from game.scenes.play.players import PersonOnTheClock, Player
from game.scenes.play.result import ResultScene
from game.scenes.play.scene import PlayScene
from game.scenes.review.scene import ReviewScene
from game.scenes.settings import SettingsScene
from game.shell.app import App
from game.shell.intents import Action, Intent
from game.shell.party import Member, members_from
from game.storage.records import Record
from game.words import _

_EARLIEST_DRAW = 10
_STAND_IN_LEVEL = 2


class FreePlay(Contest):
    def __init__(
        self, app: App, match: Match[Any], members: list[Member], next_match: Callable[[], Match[Any]] | None = None
    ) -> None:
        """`next_match` sets up a rematch; without it, a rematch starts from the same position."""
        super().__init__(app, match, members)
        self._next_match = next_match or (lambda: match.until(0))
        self.keeper = Keeper(app, members)
        self.date = datetime.now().replace(microsecond=0)
        self.practice = False
        self._party = members.copy()
        """Who sat down, though the computer may since have taken a seat over."""
        self.once = False
        """`--once`: the program quits when the game ends."""
        self._advice = Advice(self)
        self._scored: tuple[int, ...] | None = None
        self._draw_offer: Ticket[Assessment] | None = None

    @property
    def _people(self) -> list[int]:
        return [seat for seat, member in enumerate(self.members) if member.is_person]

    def record(self) -> Record:
        return Record(self.match, tuple(member.seat() for member in self.members), self.date, self.seed, self.practice)

    # Turns

    def player(self) -> Player:
        if self.members[self.match.seat].is_person and self.app.settings.turn_clock:
            return PersonOnTheClock(
                self.app.thinker, self.match, self.app.settings.turn_clock, self.seed + self.match.turns
            )
        return super().player()

    def changed(self) -> None:
        super().changed()
        self._withdraw_draw_offer()
        self._advice.turn_began()
        self._keep_score()
        self.keeper.keep(self.record())

    def _keep_score(self) -> None:
        """A result that is undone is taken off the score again."""
        winners = self.match.outcome.winners if self.match.outcome else None
        for seats, change in ((self._scored, -1), (winners, 1)):
            if seats is not None:
                self.app.party.games_played += change
                for seat in seats:
                    self.members[seat].wins += change
        self._scored = winners

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._advice.update()
        if self._draw_offer and self._draw_offer.done:
            self._answer_draw_offer(self._draw_offer.result)

    def leave(self) -> None:
        self._advice.cancel()
        self._withdraw_draw_offer()

    def intercept(self, intent: Intent) -> bool:
        """A pad with no seat takes that of a person with no pad, for choice the one on turn."""
        pad = intent.device
        if intent.action is Action.CONFIRM and pad.is_pad and all(member.pad is not pad for member in self.members):
            seat = self.scene.seat_of(pad)
            if seat is not None:
                self.app.party.give_pad(pad, self.members[seat])
                self.scene.say(_("{player} has joined!").format(player=self.members[seat].title))
        return False

    # Tools

    def right_tools(self) -> list[Command]:
        return [
            Command(_("Undo"), "undo", self._ask_to_undo, Action.UNDO, enabled=self.match.can_undo),
            Command(_("Redo"), "redo", self._redo, Action.REDO, enabled=self.match.can_redo),
            self.result_tool() if self.match.outcome else self._advice.hint_command(),
        ]

    def pause_commands(self) -> list[Command]:
        playing = self.match.outcome is None and bool(self._people)
        return [
            Command(_("Offer a draw"), "handshake", self._offer_draw, enabled=playing),
            Command(_("Resign"), "flag", self._ask_to_resign, enabled=playing),
            Command(_("Settings"), "gear", lambda: self.app.push(SettingsScene(self.app))),
            Command(_("Save and leave") if playing else _("Leave"), "back", self.leave_game),
        ]

    def _asker(self) -> int:
        """The seat that has just asked for something."""
        seat = self.scene.seat_of(self.app.devices.last)
        return self._people[0] if seat is None else seat

    def _ask_the_others(self, question: str, yes: str, action: Callable[[], object]) -> None:
        """The pad that asks cannot answer, unless it is being passed round."""
        last = self.app.devices.last
        own_pad = sum(member.may_use(last) for member in self.members) <= 1
        ask(self.app, question, yes, action, barred=last if own_pad else None)

    def _ask_to_undo(self) -> None:
        if len(self._people) < 2:
            self._undo()
        else:
            self._ask_the_others(_("Take back the last move? The other player must agree."), _("Allow it"), self._undo)

    def _until_a_persons_turn(self, step: Callable[[], None], possible: Callable[[], bool]) -> None:
        step()
        while self._people and self.match.seat not in self._people and possible():
            step()
        self.app.audio.play("undo")
        self.scene.refresh()

    def _undo(self) -> None:
        ended_by_choice = self.match.resigned is not None or self.match.agreed_draw
        self._until_a_persons_turn(self.match.undo, lambda: self.match.can_undo and not ended_by_choice)

    def _redo(self) -> None:
        self._until_a_persons_turn(self.match.redo, lambda: self.match.can_redo)

    def _ask_to_resign(self) -> None:
        seat = self._asker()
        question = _("{player}, do you resign?").format(player=self.members[seat].title)
        ask(self.app, question, _("Resign"), lambda: self._resign(seat))

    def _resign(self, seat: int) -> None:
        member = self.members[seat]
        if self.match.game.seats > 2 and len(self._people) > 1:
            # The others' game goes on.
            self.members[seat] = Member(member.number, _STAND_IN_LEVEL, portrait=member.portrait)
            self.scene.refresh()
            self.scene.say(_("{player} resigns, and the computer takes the seat.").format(player=member.title))
        else:
            self.match.resign(seat)
            self.scene.refresh()

    def _offer_draw(self) -> None:
        if len(self._people) > 1:
            question = _("{player} offers a draw. Does everyone agree?").format(
                player=self.members[self._asker()].title
            )
            self._ask_the_others(question, _("Agree"), self._agree_draw)
        elif self._draw_offer is None:
            self._draw_offer = self.app.thinker.assess(self.match)
            self.scene.say(_("Thinking..."))

    def _answer_draw_offer(self, assessment: Assessment) -> None:
        self._draw_offer = None
        best = max(share for seat, share in enumerate(assessment.shares) if seat not in self._people)
        if self.match.turns >= _EARLIEST_DRAW and best <= 1.05 / self.match.game.seats:
            self._agree_draw()
        else:
            self.scene.say(_("The computer wants to play on."))

    def _withdraw_draw_offer(self) -> None:
        if self._draw_offer:
            self._draw_offer.cancel()
        self._draw_offer = None

    def _agree_draw(self) -> None:
        self.match.agree_draw()
        self.scene.refresh()

    # After the game

    def show_result(self) -> None:
        if self.once:
            self.app.quit()
        elif self.match.outcome:
            self.app.push(ResultScene(self.app, self.match.outcome, self.members, self.result_commands))

    def result_commands(self) -> list[Command]:
        return [
            Command(_("Rematch"), "rotate", self.rematch, lit=True),
            Command(_("Review with the coach"), "chart", lambda: review(self.app, self.record(), coached=True)),
            Command(_("See the board"), "eye", self.app.pop),
            Command(_("Undo"), "undo", self._undo_from_result, Action.UNDO, enabled=self.match.can_undo),
            Command(_("Leave"), "back", self.leave_game),
        ]

    def _undo_from_result(self) -> None:
        self.app.pop()
        self._ask_to_undo()

    def rematch(self) -> None:
        """The first move passes to the next player."""
        mode = FreePlay(self.app, self._next_match(), self._party[1:] + self._party[:1], self._next_match)
        mode.keeper.file, mode.practice = self.keeper.file, self.practice
        self.app.replace(self.scene, PlayScene(self.app, mode))
        mode.scene.say(_("{player} moves first.").format(player=mode.members[mode.match.seat].title))


def resumed(app: App, record: Record, members: list[Member] | None = None) -> FreePlay:
    """Play that goes on from a record, with its seats."""
    mode = FreePlay(app, record.match, members or members_from(record.seats))
    mode.seed = mode.seed if record.seed is None else record.seed
    mode.practice = record.practice
    return mode


def continue_saved_game(app: App) -> None:
    if record := app.store.saved_game():
        # Within one run, the same people come back to it, with their pads and their score.
        members = app.saved_by.members if isinstance(app.saved_by, Keeper) else []
        mode = resumed(app, record, members if tuple(member.seat() for member in members) == record.seats else None)
        mode.date, app.saved_by = record.date or mode.date, mode.keeper
        app.push(PlayScene(app, mode))


def take_over(app: App, record: Record) -> None:
    app.push(PlayScene(app, resumed(app, replace(record, practice=True))))


def review(app: App, record: Record, coached: bool = False) -> None:
    """Opens a record, from any turn of which play can be taken over."""
    app.push(ReviewScene(app, record, partial(take_over, app), coached))

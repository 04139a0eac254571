"""What the player at a table most needs to read now."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.boards.picker import Pick
from game.core.marks import advice_in
from game.table.message import Message
from game.words import _
from game.words.coaching import explain
from game.words.moves import tell_last_move
from game.words.reasons import refusal_text

if TYPE_CHECKING:
    from game.table.scene import Table

_REMARK_SECONDS = 4.5
_ROUNDS_WITH_TIPS = 2


class Guidance:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._resting_on: Pick | None = None
        self.remark("", alarming=False)

    def remark(self, text: str, alarming: bool) -> None:
        self._remark = text
        self._alarming = alarming
        self._seconds_left = _REMARK_SECONDS

    def moves_offered(self) -> None:
        """A pad's cursor starts on a piece, which nobody has asked about."""
        self._resting_on = self._table.view.choosing.pointed

    def pass_time(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._table.view.picked or self._table.view.choosing.pointed != self._resting_on:
            self._resting_on = None

    def now(self) -> Message:
        table = self._table
        view = table.view
        is_looking = view.picked or view.choosing.pointed != self._resting_on
        message = Message(profile=view.profile() if is_looking else None, how=self._how_to_move())
        text, alarming = self._news()
        if not text and not message.profile and self._recaps():
            text = tell_last_move(table.match, table.voice)
        return replace(message, text=text, alarming=alarming)

    def _news(self) -> tuple[str, bool]:
        """The words, and whether they are a warning."""
        table = self._table
        view = table.view
        mode = table.mode
        preview = view.choosing.preview
        if self._remark and self._seconds_left > 0 and (self._alarming or preview is None):
            return self._remark, self._alarming
        if refusal := table.control.pointed_refusal():
            return refusal_text(refusal, table.match.game.id), True
        if table.match.outcome and not (mode.takes_moves or view.busy):
            return table.why_it_ended(), False
        if not mode.takes_moves or (view.busy and not view.picked):
            return "", False
        if preview is not None:
            return self._foretold(preview), False
        return (explain(mode.reason, table.voice), advice_in(mode.marks) is None) if mode.reason else ("", False)

    def _recaps(self) -> bool:
        table = self._table
        match = table.match
        if table.view.picked or not match.turns:
            return False
        is_anothers = match.states[-2].seat != match.seat
        return not table.mode.takes_moves or table.view.busy or (table.host.recaps and is_anothers)

    def _foretold(self, move: int) -> str:
        table = self._table
        foretold = table.view.foretell(move)
        if table.hands.prompted is table.app.devices.touch and table.view.choosing.carried is None:
            return "\n".join(filter(None, (_("Tap again to confirm."), foretold)))
        return foretold

    def _how_to_move(self) -> str:
        table = self._table
        if not table.mode.takes_moves:
            return ""
        prompt = table.view.picking.prompt(table.match.state, table.view.picked)
        is_new = table.match.turns < _ROUNDS_WITH_TIPS * table.match.game.seats
        tip = table.control.mouse_tip() if is_new and table.hands.prompted is table.app.devices.mouse else ""
        return f"{prompt}\n{tip}" if tip else prompt

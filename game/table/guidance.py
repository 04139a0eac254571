"""What the player at a table most needs to read now."""

from typing import TYPE_CHECKING

from game.core.marks import advice_in
from game.words import _
from game.words.coaching import explain
from game.words.moves import tell_last_move
from game.words.reasons import refusal_text

if TYPE_CHECKING:
    from game.table.scene import Table

_REMARK_SECONDS = 4.5


class Guidance:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self.remark("", alarming=False)

    def remark(self, text: str, alarming: bool) -> None:
        self._remark = text
        self._alarming = alarming
        self._seconds_left = _REMARK_SECONDS

    def pass_time(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def now(self) -> tuple[str, bool]:
        """The words, and whether they are a warning."""
        table = self._table
        view = table.view
        match = table.match
        mode = table.mode
        is_previewing = view.choosing.preview is not None
        if self._remark and self._seconds_left > 0 and (self._alarming or not is_previewing):
            return self._remark, self._alarming
        if refusal := table.control.pointed_refusal():
            return refusal_text(refusal, match.game.id), True
        if match.outcome and not (mode.takes_moves or view.busy):
            return table.why_it_ended(), False
        if not mode.takes_moves or (view.busy and not view.picked):
            return tell_last_move(match, table.voice), False
        if mode.reason and not is_previewing:
            return explain(mode.reason, table.voice), advice_in(mode.marks) is None
        if table.host.recaps and match.turns and not view.picked and match.states[-2].seat != match.seat:
            return tell_last_move(match, table.voice), False
        return self._how_to_move(), False

    def _how_to_move(self) -> str:
        table = self._table
        view = self._table.view
        devices = table.app.devices
        prompt = view.picking.prompt(table.match.state, view.picked)
        if table.hands.prompted is devices.mouse and (tip := table.control.mouse_tip()):
            prompt += "\n" + tip
        if view.choosing.preview is None:
            return prompt
        foretold = view.foretell(view.choosing.preview)
        if table.hands.prompted is devices.touch and view.choosing.carried is None:
            return "\n".join(filter(None, (_("Tap again to confirm."), foretold)))
        return foretold or prompt

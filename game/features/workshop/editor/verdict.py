"""What the search makes of the position being edited: a quick look first, and then a long try at a proof."""

from typing import Any

from game.ai.analysis import Assessment
from game.ai.thinker import Thinker, Ticket
from game.features.workshop.editor.kits import kit_for
from game.match import Match
from game.storage.solved import recall
from game.words import _, ngettext
from game.words.reasons import ending_text


def proof_sentence(winner: str | None, turns: int | None) -> str:
    """With no winner, a draw. `turns` counts every side's."""
    if winner is None:
        return _("With best play, it is a draw.")
    if not turns:
        return _("With best play, {player} wins.").format(player=winner)
    return ngettext(
        "With best play, {player} wins with the next move.",
        "With best play, {player} wins in {count} turns, counting every side's.",
        turns,
    ).format(player=winner, count=turns)


class Verdict:
    def __init__(self, match: Match[Any], thinker: Thinker) -> None:
        self._match = match
        self._thinker = thinker
        self._found: Assessment | None = None
        self._ticket: Ticket[Assessment] | None = None
        if known := recall(match):
            self._found = Assessment(known.move, (), known.winner, known.turns, known.winner is None)
        self._is_last_word = bool(match.outcome or known)

    def update(self) -> None:
        if self._ticket and self._ticket.done:
            self._is_last_word = self._ticket.result.is_proved or self._found is not None
            self._found = self._ticket.result
            self._ticket = None
        if not self._ticket and not self._is_last_word:
            self._ticket = (self._thinker.settle if self._found else self._thinker.assess)(self._match)

    def pause(self) -> None:
        """Frees the thinker until the next `update`."""
        if self._ticket:
            self._ticket.cancel()
        self._ticket = None

    @property
    def words(self) -> str:
        match = self._match
        found = self._found
        player = kit_for(match.game).player
        if match.outcome:
            return _("The game is over here. {ending}").format(ending=ending_text(match.outcome.ending, match.game.id))
        if found is None:
            return _("Thinking...")
        if found.is_proved:
            return proof_sentence(None if found.proved_winner is None else player(found.proved_winner), found.turns)
        chances = " · ".join(f"{player(seat)} {share:.0%}" for seat, share in enumerate(found.shares))
        guess = (
            _("Nothing is proved. A guess: {chances}") if self._is_last_word else _("Still looking. A guess: {chances}")
        )
        return guess.format(chances=chances)

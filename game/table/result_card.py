"""Beside the final position: who won, how, the evening's score, and what to do next."""

from collections.abc import Callable, Sequence

from game.core.people import Nameplate
from game.engines.reasons import Outcome
from game.shell.app import App
from game.shell.intents import Action, Intent
from game.table.headline_card import Actor, HeadlineCard
from game.table.tabletop import Tabletop
from game.ui.menus import Command
from game.words import _
from game.words.names import listed

_DEAF_SECONDS = 0.5


def headline(outcome: Outcome, plates: Sequence[Nameplate]) -> str:
    names = [plates[seat].title for seat in outcome.winners]
    if not names:
        return _("A draw")
    if len(names) == 1:
        return _("{player} wins!").format(player=names[0])
    return _("{players} share the win!").format(players=listed(names))


def placing_name(placing: int) -> str:
    return (_("1st"), _("2nd"), _("3rd"), _("4th"))[placing - 1]


def result_sound(outcome: Outcome, plates: Sequence[Nameplate]) -> str:
    if not outcome.winners:
        return "draw"
    people_lost = any(plate.is_person for plate in plates) and not any(
        plates[seat].is_person for seat in outcome.winners
    )
    return "defeat" if people_lost else "victory"


class ResultCard(HeadlineCard):
    def __init__(
        self, app: App, table: Tabletop, outcome: Outcome, why: Callable[[], str], commands: Callable[[], list[Command]]
    ) -> None:
        winners = outcome.winners
        self._plates = table.plates
        others = [seat for seat in range(len(self._plates)) if seat not in winners]
        cast = [
            Actor(self._plates[seat].face, "happy", rosette=True)
            if seat in winners
            else Actor(self._plates[seat].face, "sad" if winners else "", starring=not winners)
            for seat in (*others[: len(others) // 2], *winners, *others[len(others) // 2 :])
        ]
        super().__init__(app, table, cast, confetti=bool(winners))
        self._outcome = outcome
        self._placings = table.placings
        self._why = why
        self._commands = commands

    def headline(self) -> str:
        return headline(self._outcome, self._plates)

    def words(self) -> str:
        return self._why()

    def gist(self) -> str:
        """Why it ended, without the ratings."""
        return self.words().partition("\n")[0]

    def aside(self) -> str:
        scores = [f"{plate.name} ★{plate.wins}" for plate in self._plates]
        if self._placings:
            scores = [
                f"{placing_name(place)} {score}" for place, score in sorted(zip(self._placings, scores, strict=True))
            ]
        score = "\n".join(filter(None, (" · ".join(scores[:2]), " · ".join(scores[2:]))))
        return score if self._placings or any(plate.wins for plate in self._plates) else ""

    def commands(self) -> list[Command]:
        return self._commands()

    def handle(self, intent: Intent) -> None:
        # A player who is still pressing from the last move must not skip into a rematch.
        if intent.action is not Action.CONFIRM or self.clock >= self.app.delay(_DEAF_SECONDS):
            super().handle(intent)

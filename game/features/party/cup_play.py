"""A cup's match on the board. It ends at the table instead of in a rematch."""

from game.core.people import Person
from game.features.party.cup_match import CupMatch
from game.table.game_host import GameHost
from game.ui.menus import Command
from game.words import _


class CupMatchHost(GameHost[CupMatch]):
    @property
    def waiting(self) -> list[Person]:
        """Those who are not playing, and have a match still to come in this game."""
        cup = self.mode.cup
        entrants = self.mode.referee.entrants
        meetings = cup.meetings() if cup.current == self.mode.round else []
        coming = dict.fromkeys(cup.entrants[place] for meeting in meetings for place in meeting)
        return [player for player in coming if isinstance(player, Person) and player not in entrants]

    def onward_commands(self) -> list[Command]:
        label = _("To the podium") if self.mode.cup.is_over else _("To the table")
        return [Command(label, "trophy", self.close, lit=True)]

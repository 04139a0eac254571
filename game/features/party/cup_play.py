"""A cup's match on the board. It ends at the table instead of in a rematch."""

from game.core.people import Person
from game.features.party.company import Company
from game.features.party.cup_match import CupMatch
from game.shell.bindings import is_joining
from game.shell.intents import Device, Intent
from game.table.game_host import GameHost
from game.ui.menus import Command
from game.words import _


class CupMatchHost(GameHost[CupMatch]):
    _greeted: tuple[Device, ...] = ()

    @property
    def waiting(self) -> list[Person]:
        """Those who are not playing, and have a match still to come in this game."""
        cup = self.mode.cup
        entrants = self.mode.referee.entrants
        meetings = cup.meetings() if cup.next_round == self.mode.round else []
        coming = dict.fromkeys(cup.entrants[place] for meeting in meetings for place in meeting)
        return [player for player in coming if isinstance(player, Person) and player not in entrants]

    def intercept(self, intent: Intent) -> bool:
        """Somebody who arrives in the middle of a match is told, once, when they can join."""
        if super().intercept(intent):
            return True
        pad = intent.device
        is_stranger = self.app.party.holder_of(pad) not in self.mode.cup.people and not self.table.hands.has_a_say(pad)
        if is_stranger and is_joining(intent, self.app.settings) and pad not in self._greeted:
            self._greeted = (*self._greeted, pad)
            if Company(self.app, self.mode.cup).has_room:
                self.table.say(_("Welcome! To join the cup, press a button when this match is over."))
        return False

    def onward_commands(self) -> list[Command]:
        label = _("To the podium") if self.mode.cup.is_over else _("To the table")
        return [Command(label, "trophy", self.close, lit=True)]

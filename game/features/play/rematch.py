"""What may follow an ordinary game: the same again, another level, a fair start, or a challenger."""

from dataclasses import replace
from functools import partial

from game.core.people import LEVELS, Computer, Person, Player
from game.core.result import Stakes
from game.storage.games import load_game
from game.storage.presets import Preset, fair_starts_like, is_a_fresh_game, opening_match, proved_winner
from game.table.modes.free_play import FreePlay, NextMatch
from game.table.modes.mode import new_game


class Rematches:
    def __init__(self, played: FreePlay) -> None:
        self._played = played

    @property
    def _as_they_began(self) -> list[Player]:
        referee = self._played.referee
        return referee.entrants[::-1] if referee.swapped else referee.entrants

    def level_to_offer(self) -> int | None:
        """The next after a win, and the one below after two quick losses. Below level 1 is 0, which is a lesson."""
        played = self._played
        person = played.lone_person
        result = played.result
        is_even = any(isinstance(player, Computer) and player.even for player in played.referee.seating)
        if person is None or result is None or played.stakes.practice or is_even:
            return None
        if played.referee.winners == [person]:
            return played.level + 1 if played.level + 1 in LEVELS else None
        return played.level - 1 if played.services.score.lost_quickly(person, result, times=2) else None

    def fair_start_to_offer(self) -> Preset | None:
        """Where this game began from a proved win, and the players have not already turned the offer down."""
        played = self._played
        if played.is_a_rematch or played.referee.terms.swap_rule or proved_winner(played.match) is None:
            return None
        return next(iter(fair_starts_like(played.match.game)), None)

    def _next(self, seating: list[Player], next_match: NextMatch) -> FreePlay:
        mode = FreePlay(self._played.services, new_game(next_match(), seating, self._played.agreed_terms), next_match)
        if self._played.stakes.practice and not is_a_fresh_game(mode.match):
            mode.stakes = Stakes(practice=True)
        mode.announce_the_first_move()
        return mode

    def rematch(self, level: int | None = None, start: Preset | None = None) -> FreePlay:
        """The first move passes to the next player. A new `level` is the lone person's from now on."""
        played = self._played
        first, *others = self._as_they_began
        seating = [*others, first]
        if level and (person := played.lone_person):
            seating = [replace(each, level=level) if isinstance(each, Computer) else each for each in seating]
            played.services.store.progress_of(person).set_level(played.match.game.id, level)
        next_match = played.next_match
        if start:
            next_match = partial(opening_match, load_game(start.game, start.options), start.moves)
        mode = self._next(seating, next_match)
        mode.file = played.file
        mode.is_a_rematch = True
        mode.sides_have_changed = True
        return mode

    @property
    def giving_way(self) -> Player:
        """When the winner of a game for two stays on: the loser, or after a draw the one who was challenged."""
        challenger, challenged = self._as_they_began
        result = self._played.result
        return challenger if result and challenged in result.winners else challenged

    def challenged_by(self, challenger: Person) -> FreePlay:
        """The winner stays on, and the challenger moves first."""
        staying = [player for player in self._played.referee.entrants if player != self.giving_way]
        return self._next([challenger, *staying], self._played.next_match)

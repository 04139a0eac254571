"""What each entrant did in a cup's match, for the awards."""

from game.ai.analysis import fatal_moves, tactics_of
from game.core.cup import Feat
from game.core.referee import Referee
from game.core.result import CupTie
from game.storage.head_starts import head_start_in


class FeatCounter:
    """It looks at each turn as it is played, since a whole game at once would hold up the window."""

    def __init__(self) -> None:
        self._dangers: dict[tuple[int, int], bool] = {}
        """For a position's key and a seat: whether another seat, were it to move, could end that seat's game."""

    def _escaped(self, referee: Referee, turn: int) -> bool:
        match = referee.match
        seat = match.states[turn].seat

        def is_in_danger(index: int) -> bool:
            if (key := (match.keys[index], seat)) not in self._dangers:
                tactics = tactics_of(match)
                rivals = (rival for rival in range(match.game.seats) if rival != seat)
                self._dangers[key] = any(fatal_moves(tactics, match.states[index], rival, seat) for rival in rivals)
            return self._dangers[key]

        plays_again = any(state.seat == seat for state in match.states[turn + 1 : -1])
        return is_in_danger(turn) and not is_in_danger(turn + 1) and plays_again

    def follow(self, referee: Referee) -> None:
        if referee.match.turns:
            self._escaped(referee, referee.match.turns - 1)

    def feats(self, referee: Referee, tie: CupTie) -> list[Feat]:
        """Of a match that is over."""
        match = referee.match
        assert match.outcome
        feats = []
        for seat, place in enumerate(tie.entrants[::-1] if referee.swapped else tie.entrants):
            turns = [turn for turn, state in enumerate(match.states[:-1]) if state.seat == seat]
            won = match.outcome.winners == (seat,) and match.resigned is None and not head_start_in(match)
            if seat not in referee.shared_since:
                feats.append(Feat(place, won, len(turns), sum(self._escaped(referee, turn) for turn in turns)))
        return feats

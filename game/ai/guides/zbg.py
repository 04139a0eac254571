"""The guide to ZBG: material, lives, how many squares each Zoid reaches, and what stands in the enemy's range."""

from typing import Final

from game.ai.budget import Meter
from game.ai.guides.base import Guide
from game.ai.scores import WIN
from game.ai.tactics.base import best_first
from game.ai.tactics.zbg import TACTICAL, WOLF_IN_HAND, Survey, ZbgTactics
from game.engines.base import MOVE_BITS
from game.engines.zbg.position import BOOST, STEP, ZbgState
from game.engines.zbg.rules import Zbg

PER_SQUARE_COVERED: Final = 3
RALLIED: Final = 30
ATTACKED: Final = 22
LIFE_ATTACKED: Final = 110
FORCING_WIDTH: Final = 3


class ZbgGuide(Guide[ZbgState]):
    def __init__(self, game: Zbg) -> None:
        tactics = ZbgTactics(game)
        super().__init__(tactics)
        self.proof_share = 0.0
        self.forcing_turns = 6
        self.margin = 110
        self.node_cost = 2
        self._surveyor: Final = tactics

    def _worth(self, survey: Survey, seat: int) -> int:
        worth = survey.worth[seat] + WOLF_IN_HAND * survey.state.wolves_in_hand(seat)
        return worth + PER_SQUARE_COVERED * survey.covered[seat].bit_count() + (RALLIED if survey.rallied[seat] else 0)

    def lead(self, state: ZbgState, seat: int) -> int:
        survey = self._surveyor.survey(state)
        return self._worth(survey, seat) - self._worth(survey, 1 - seat)

    def evaluate(self, state: ZbgState) -> int:
        survey, seat = self._surveyor.survey(state), state.seat
        if survey.lives_of(seat) < 2:
            return -WIN
        # The mover's own attacks are played out by the search. The enemy's can only be guessed at.
        attacked = survey.tops[seat] & survey.covered[1 - seat]
        danger = ATTACKED * attacked.bit_count() + (LIFE_ATTACKED if attacked & survey.exposed else 0)
        return self.lead(state, seat) - danger

    def is_threatened(self, state: ZbgState) -> bool:
        survey, seat = self._surveyor.survey(state), state.seat
        return survey.lives_of(seat) == 2 and survey.exposed & survey.tops[seat] & survey.covered[1 - seat] != 0

    def forcing(self, state: ZbgState) -> list[int]:
        survey, scored = self._surveyor.survey(state), []
        last_lives = survey.exposed if survey.lives_of(1 - state.seat) == 2 else 0
        for move in self._surveyor.strikes(survey):
            if STEP < move >> 18 < BOOST:
                gain = TACTICAL if last_lives >> (move & 63) & 1 else self._surveyor.gain(survey, move)
                if gain > 0:
                    scored.append(gain << MOVE_BITS | move)
        return best_first(scored)[:FORCING_WIDTH]


def make_guide(game: Zbg, root: ZbgState, meter: Meter) -> ZbgGuide:
    return ZbgGuide(game)

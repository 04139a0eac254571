"""The guide to ZBG: a fitted judgement, and a guess at each move's gain by which the search passes most moves over."""

from typing import Final

from mypy_extensions import i64

from game.ai.budget import Meter
from game.ai.guides.base import SelectiveGuide
from game.ai.guides.margins import Margins
from game.ai.guides.zbg_judge import TERMS, ZbgJudge
from game.ai.guides.zbg_margins import MARGINS
from game.ai.guides.zbg_weights import WEIGHTS
from game.ai.scores import WIN
from game.ai.tactics.zbg import ZbgTactics
from game.ai.tactics.zbg_survey import can_win
from game.engines.vectors import Vector, appended, empty_vector, vector
from game.engines.zbg.position import DROP, STEP, ZbgState
from game.engines.zbg.rules import Zbg

FITTED: Final = [weight for name in TERMS for weight in WEIGHTS[name]]


class ZbgGuide(SelectiveGuide[ZbgState]):
    def __init__(self, game: Zbg, weights: list[int], margins: Margins) -> None:
        tactics = ZbgTactics(game)
        super().__init__(tactics, margins)
        self.proof_share = 0.0
        self.forcing_turns = 6
        self.node_cost = 4
        self._zbg: Final = tactics
        self._survey: Final = tactics.survey
        self._judge: Final = ZbgJudge(game, tactics.survey, vector(weights))

    def lead(self, state: ZbgState, seat: i64) -> i64:
        survey = self._survey
        survey.look_at(state)
        lead = self._judge.material(state, survey.mover) - self._judge.material(state, survey.waiter)
        return lead if seat == state.seat else -lead

    def evaluate(self, state: ZbgState) -> i64:
        if state.lives(state.seat) < 2:
            return -WIN
        survey = self._survey
        survey.look_at(state)
        if can_win(survey.mover, survey.waiter):
            return WIN - 1
        return self._judge.score(state)

    def is_threatened(self, state: ZbgState) -> bool:
        self._survey.look_at(state)
        return can_win(self._survey.waiter, self._survey.mover)

    def forcing(self, state: ZbgState) -> Vector:
        return self._zbg.strikes(state)

    def unordered_candidates(self, state: ZbgState) -> Vector:
        moves = self.game.move_vector(state)
        if not self.is_threatened(state):
            return moves
        own, enemy = self._survey.mover, self._survey.waiter
        lives = own.exposed & enemy.hits
        # A plain step must take the life away, cover it, land on its attacker or capture something.
        origins, targets = lives | own.suppressors, lives | enemy.killers
        parries = empty_vector()
        for move in moves:
            is_parry = origins >> (move >> 6 & 63) & 1 or targets >> (move & 63) & 1
            if move >> 18 != DROP and (is_parry or move >> 18 != STEP):
                parries = appended(parries, move)
        return parries if len(parries) > 0 else moves[:1]

    def gains(self, state: ZbgState, moves: Vector) -> Vector:
        return self._zbg.gains.of(state, moves)

    def placements(self, state: ZbgState, moves: Vector) -> Vector:
        self._survey.look_at(state)
        return self._judge.placements(state, moves)


def make_guide(game: Zbg, root: ZbgState, meter: Meter) -> ZbgGuide:
    return ZbgGuide(game, FITTED, MARGINS)

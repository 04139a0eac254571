"""A game under review: the place in its tree of moves, and what the coach makes of that place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.ai.analysis import fatal_moves, tactics_of, tempered
from game.ai.budget import Budget, Meter
from game.ai.coach import Coach, TurningPoint
from game.ai.guides.catalog import guide_for
from game.ai.line import Line
from game.ai.reasons.lines import after
from game.ai.scores import share_for_score
from game.ai.thinker import Thinker, Ticket
from game.core.move_tree import MoveTree, Node
from game.features.review.opinions import LastMoveCoach, Opinion, PointedMoves, opinion_of
from game.match import Match
from game.storage.library import Notebook

BEST_MOVES = 3
_LONGEST_LINE = 6
"""Of the coach's, unless it leads to the end of the game."""
_KEPT_EVERY = 10
"""Verdicts, so that a crash costs little."""


@dataclass(frozen=True)
class BestMove:
    moves: tuple[int, ...]
    """It, and the play expected to follow."""
    share: float
    """Of the chances, for the seat that makes it. Only a proof makes it 0 or 1."""


def _share_of(line: Line, position: Match[Any]) -> float:
    """A line proves something only if it ends the game with the move itself, or loses it to the very next."""
    seat = position.seat
    then = after(position, line.moves[0])
    if then.outcome and len(then.outcome.winners) == 1:
        return float(seat in then.outcome.winners)
    if position.game.seats == 2 and then.seat != seat and fatal_moves(tactics_of(then), then.state, then.seat, seat):
        return 0
    share = share_for_score(line.score, position.game.seats)
    if line.turns_to_end is None:
        share = tempered(share, guide_for(position.game, position.state, Meter(Budget())))
    return min(0.99, max(0.01, share))


class Analysis:
    def __init__(self, match: Match[Any], notebook: Notebook, thinker: Thinker) -> None:
        self.match = match
        self.notebook = notebook
        self.thinker = thinker
        self.tree = MoveTree(match, notebook.variations, notebook.notes)
        self.node = self.tree.root
        self.coach: Coach | None = None
        self.wants_best_moves = False
        self._has_toured = False
        self._verdicts_kept = 0
        self._tried: dict[Node, LastMoveCoach] = {}
        self._pointed = PointedMoves(thinker)
        self._lines: dict[Node, Ticket[list[Line]]] = {}
        self._best: dict[Node, list[BestMove]] = {}

    # Moving about

    def go_to(self, node: Node) -> None:
        if node is not self.node:
            self._leave_node()
            self.node = node

    def step(self, way: int) -> None:
        """One move back, or one on along the main line."""
        self.go_to((self.node.parent if way < 0 else next(iter(self.node.children), None)) or self.node)

    def go_to_end(self) -> None:
        self.go_to([self.node, *self.node.main_line()][-1])

    def sibling(self, way: int) -> Node | None:
        """The move that is listed before or after this one, from the same position."""
        place = self.node.siblings.index(self.node) + way
        return self.node.siblings[place] if 0 <= place < len(self.node.siblings) else None

    def return_to_game(self) -> None:
        self.go_to(self.tree.fork_of(self.node))

    # Variations. Adding to them may raise TreeFullError.

    def follow(self, moves: Sequence[int], start: Node | None = None) -> None:
        """Adds a line, and goes to its first move that is not on the board already."""
        start = start or self.node
        line = self.tree.add(start, moves).path()[start.turn + 1 :]
        # Stepping on must follow this line, and not one that was tried before.
        for node in line[1:]:
            self.tree.bring_forward(node)
        self.go_to(line[1] if line[0] is self.node and line[1:] else line[0])
        self._keep_variations()

    def promote(self) -> None:
        self.tree.promote(self.node)
        self._keep_variations()

    def delete(self) -> None:
        """The variation that is on the board, from its last fork on."""
        first = self.node
        while first.parent and not first.parent.played and len(first.siblings) == 1:
            first = first.parent
        self.go_to(first.parent or first)
        self.tree.delete(first)
        self._keep_variations()

    def _keep_variations(self) -> None:
        self.notebook.keep_variations(self.tree.variations(), self.tree.notes())

    # The coach

    def call_coach(self) -> None:
        if self.coach is None:
            rows = self.notebook.analysis.get("positions")
            self.coach = Coach(self.match, self.thinker, rows if isinstance(rows, list) else ())

    def toggle_best_moves(self) -> None:
        self.call_coach()
        self.wants_best_moves = not self.wants_best_moves

    def go_to_next_turning_point(self) -> None:
        """To the position that its move led to. From the game's end, the next is the one that decided it."""
        if self.coach and self.node is self.tree.game[-1] and (point := self._deciding_point_elsewhere()):
            self.go_to(self.tree.game[point.turn + 1])
        elif self.coach and (turn := self.coach.next_turning_point(self.tree.fork_of(self.node).turn - 1)) is not None:
            self.go_to(self.tree.game[turn + 1])

    @property
    def last_open_choice(self) -> Node | None:
        """In a lost game with no mistake to show: where the loser last had a choice that is not proved to lose."""
        coach = self.coach
        if coach is None or not coach.finished or coach.deciding_point() or not (turn := coach.proved_from()):
            return None
        choices = (
            node for node in reversed(self.tree.game[:turn]) if node.position.seat != coach.verdicts[turn].winner
        )
        return next(choices, None)

    def go_to_last_open_choice(self) -> None:
        self.go_to(self.last_open_choice or self.node)
        self.wants_best_moves = True

    def _deciding_point_elsewhere(self) -> TurningPoint | None:
        point = self.coach.deciding_point() if self.coach and not self._has_toured else None
        self._has_toured = True  # Once only, or the earlier points would never come round.
        return point if point and point.turn + 1 < self.node.turn else None

    def opinion_at(self, node: Node) -> Opinion:
        if self.coach and node.played and self.coach.has_judged(max(0, node.turn - 1)):
            return opinion_of(self.coach, node.turn)
        return self._tried[node].opinion if node in self._tried else Opinion()

    @property
    def opinion(self) -> Opinion:
        return self.opinion_at(self.node)

    def point_at(self, move: int | None, seconds: float) -> None:
        """Call it every frame, with the move that is being previewed."""
        self._pointed.point_at(self.node, move if self.coach else None, seconds)

    @property
    def pointed_opinion(self) -> Opinion | None:
        return self._pointed.opinion

    def turning_points(self) -> dict[Node, TurningPoint]:
        """The game's, and those among the moves that have been tried, by the position that each led to."""
        nodes = [
            *(self.tree.game[turn + 1] for turn in (self.coach.turning_points if self.coach else ())),
            *self._tried,
        ]
        return {node: point for node in nodes if (point := self.opinion_at(node).point)}

    def best_moves(self) -> list[BestMove]:
        """Empty until they are found. A move that is proved to win comes first, whatever the estimates say."""
        ticket = self._lines.get(self.node)
        position = self.node.position
        verdict = self.opinion.verdict
        if not (self.wants_best_moves and ticket and ticket.done and verdict):
            return []
        if self.node not in self._best:
            self._best[self.node] = [
                BestMove(line.moves if line.turns_to_end else line.moves[:_LONGEST_LINE], _share_of(line, position))
                for line in ticket.result
            ]
        best = self._best[self.node]
        if verdict.winner is None or verdict.best is None:
            return best
        first = next((each for each in best if each.moves[0] == verdict.best), BestMove((verdict.best,), 0))
        others = [each for each in best if each is not first][: BEST_MOVES - 1]
        if verdict.winner == position.seat:
            return [replace(first, share=1), *others]
        return [replace(each, share=0) for each in (first, *others)]

    def update(self) -> None:
        """Call it every frame. The position on the board has first call on the thinker."""
        if self.coach is None:
            return
        node = self.node
        if not self.opinion.settled:
            if node not in self._tried:
                self._tried[node] = LastMoveCoach(node.position, self.thinker, proves=not node.played)
            self._tried[node].update()
        elif node in self._tried:
            self._tried[node].pause()
        if self.wants_best_moves and node not in self._lines and self.opinion.verdict:
            self._lines[node] = self.thinker.best_lines(node.position, BEST_MOVES)
        awaits_lines = node in self._lines and not self._lines[node].done
        if self.coach.is_proving and (awaits_lines or self._pointed.is_thinking or not self.opinion.settled):
            self.coach.pause()  # A long search would keep the player waiting.
        elif self.opinion.settled:
            self.coach.update()
        if self.coach.finished or self.coach.revision >= self._verdicts_kept + _KEPT_EVERY:
            self._keep_analysis()

    def _keep_analysis(self) -> None:
        if self.coach and self.coach.revision > self._verdicts_kept:
            self._verdicts_kept = self.coach.revision
            self.notebook.keep_analysis({"positions": self.coach.stored()})

    def _leave_node(self) -> None:
        self._pointed.point_at(self.node, None, 0)
        if self.node in self._tried:
            self._tried[self.node].pause()
        if self.node in self._lines and not self._lines[self.node].done:
            self._lines.pop(self.node).cancel()

    def pause(self) -> None:
        """Frees the thinker until the next `update`, and keeps the coach's work."""
        self._leave_node()
        if self.coach:
            self.coach.pause()
            self._verdicts_kept = 0  # The game may have come into the library since.
            self._keep_analysis()

"""A game and its variations as a tree of moves. The game as it was played is always one path through it.

>>> from game.engines.catalog import Recipe, build_game
>>> match = Match(build_game(Recipe("swipe", {})))
>>> match.play_texts(["a1a4", "b5b2"])
>>> tree = MoveTree(match)
>>> tree.add(tree.game[1], [match.game.read_move("c5c2")]).position.move_texts()
['a1a4', 'c5c2']
>>> [(variation.after, len(variation.moves)) for variation in tree.variations()]
[(1, 1)]
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.match import Match

MOST_MOVES = 2000
"""In all of a game's variations, as a record lists them. It keeps a record quick to open, and far below 1 MB."""
LONGEST_COMMENT = 300
MOST_ARROWS = 40
"""On one position."""
MOST_NOTES = 400

Arrows = frozenset[tuple[int, int]]
"""Each from a square to a square. One that ends where it begins is a ring."""


class TreeFullError(Exception):
    """More would pass one of the limits above."""


@dataclass(frozen=True)
class Variation:
    """One path from where it leaves the game to its end."""

    after: int
    """How many of the game's turns come first."""
    moves: tuple[int, ...]
    promoted: bool = False
    """Whether it comes before the game's own move there."""


@dataclass(frozen=True)
class Annotation:
    """A comment and arrows, on the position that some of the game's turns and then some other moves lead to."""

    after: int
    moves: tuple[int, ...] = ()
    comment: str = ""
    arrows: Arrows = frozenset()

    def joined_with(self, other: "Annotation") -> "Annotation":
        """Another copy's, of the same position. What does not fit is left out, and joining twice adds nothing."""
        both = f"{self.comment} / {other.comment}"
        comment = both if len(both) <= LONGEST_COMMENT and other.comment not in self.comment else self.comment
        if self.comment in other.comment:
            comment = other.comment
        arrows = self.arrows | other.arrows
        return Annotation(self.after, self.moves, comment, arrows if len(arrows) <= MOST_ARROWS else self.arrows)


def are_too_many(notes: Sequence[Annotation]) -> bool:
    return len(notes) > MOST_NOTES or sum(len(note.moves) for note in notes) > MOST_MOVES


def joined_notes(ours: Sequence[Annotation], theirs: Sequence[Annotation]) -> tuple[Annotation, ...]:
    """Those of two copies of a game; only ours, if both would be too many."""
    by_place = {(note.after, note.moves): note for note in ours}
    for note in theirs:
        place = (note.after, note.moves)
        by_place[place] = by_place[place].joined_with(note) if place in by_place else note
    both = tuple(by_place.values())
    return tuple(ours) if are_too_many(both) else both


@dataclass(eq=False)
class Node:
    """A position, and the moves that have been tried from it. The first child is its main line."""

    position: Match[Any]
    parent: "Node | None" = field(default=None, repr=False)
    played: bool = False
    """Whether the game itself came here."""
    children: "list[Node]" = field(default_factory=list, repr=False)
    comment: str = ""
    arrows: Arrows = frozenset()

    @property
    def turn(self) -> int:
        return self.position.turns

    @property
    def move(self) -> int:
        return self.position.moves[-1]

    @property
    def siblings(self) -> "list[Node]":
        """With itself among them."""
        return self.parent.children if self.parent else [self]

    def path(self) -> "list[Node]":
        """From the root to here."""
        nodes = [self]
        while nodes[-1].parent:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]

    def main_line(self) -> "list[Node]":
        """All that follows, always by the first child."""
        nodes = [self]
        while nodes[-1].children:
            nodes.append(nodes[-1].children[0])
        return nodes[1:]

    def leaves(self) -> "Iterator[Node]":
        waiting = [self]
        while waiting:
            node = waiting.pop()
            waiting += node.children[::-1]
            if not node.children:
                yield node


class MoveTree:
    def __init__(
        self, match: Match[Any], variations: Iterable[Variation] = (), notes: Iterable[Annotation] = ()
    ) -> None:
        """Of the match as it is now. Raises IllegalMoveError for a variation that cannot be played."""
        self.game: list[Node] = []
        """The node after each number of the game's turns."""
        for turn in range(match.turns + 1):
            # Only the match itself knows of a resignation or an agreed draw.
            position = match if match.outcome and turn == match.turns else match.until(turn)
            node = Node(position, self.game[-1] if turn else None, played=True)
            if node.parent:
                node.parent.children.append(node)
            self.game.append(node)
        self.edits = 0
        """Grows with every change, so that a picture of the tree knows when it is stale."""
        for variation in variations:
            self._grow(self.game[variation.after], variation.moves, variation.promoted)
        for note in notes:
            node = self._grow(self.game[note.after], note.moves)
            node.comment = note.comment
            node.arrows = note.arrows

    @property
    def root(self) -> Node:
        return self.game[0]

    def fork_of(self, node: Node) -> Node:
        """The last position of the game on the way to this one."""
        return next(earlier for earlier in reversed(node.path()) if earlier.played)

    def add(self, node: Node, moves: Sequence[int]) -> Node:
        """Follows the moves, branching where one is new. Returns the last. Raises IllegalMoveError or TreeFullError."""
        while moves and (known := _child(node, moves[0])):
            node = known
            moves = moves[1:]
        repeated = node.turn - self.fork_of(node).turn if node.children else 0
        if moves and sum(len(variation.moves) for variation in self.variations()) + repeated + len(moves) > MOST_MOVES:
            raise TreeFullError
        return self._grow(node, moves)

    def _grow(self, node: Node, moves: Iterable[int], promoted: bool = False) -> Node:
        for move in moves:
            if not (child := _child(node, move)):
                child = Node(node.position.copy(), node)
                child.position.play(move)
                ahead = (place for place, sibling in enumerate(node.children) if promoted and sibling.played)
                node.children.insert(next(ahead, len(node.children)), child)
                self.edits += 1
            node = child
        return node

    def is_main(self, node: Node) -> bool:
        return all(each.siblings[0] is each for each in node.path())

    def promote(self, node: Node) -> None:
        """Makes the way to it the main line."""
        for each in node.path():
            each.siblings.sort(key=lambda sibling: sibling is not each)
        self.edits += 1

    def bring_forward(self, node: Node) -> None:
        """Ahead of its siblings, unless one of them is the game's own move."""
        if node is not node.siblings[0] and not any(sibling.played for sibling in node.siblings):
            node.siblings.sort(key=lambda sibling: sibling is not node)
            self.edits += 1

    def delete(self, node: Node) -> None:
        """With all that follows it. The game's own moves cannot be deleted."""
        if node.played:
            raise ValueError("the game's own moves stay")
        node.siblings.remove(node)
        self.edits += 1

    def variations(self) -> tuple[Variation, ...]:
        """From which, with the match, the same tree can be built."""
        found = []
        for node in self.game:
            promoted = node is not self.game[-1]
            for child in node.children:
                promoted = promoted and not child.played
                leaves = () if child.played else child.leaves()
                found += [Variation(node.turn, tuple(leaf.position.moves[node.turn :]), promoted) for leaf in leaves]
        return tuple(found)

    def annotate(self, node: Node, comment: str, arrows: Arrows) -> None:
        """Raises TreeFullError, and changes nothing, past a limit."""
        before = (node.comment, node.arrows)
        node.comment, node.arrows = comment, arrows
        if len(comment) > LONGEST_COMMENT or len(arrows) > MOST_ARROWS or are_too_many(self.notes()):
            node.comment, node.arrows = before
            raise TreeFullError
        self.edits += 1

    def nodes(self) -> Iterator[Node]:
        waiting = [self.root]
        while waiting:
            node = waiting.pop()
            waiting += node.children[::-1]
            yield node

    def notes(self) -> tuple[Annotation, ...]:
        forks = {node: self.fork_of(node).turn for node in self.nodes() if node.comment or node.arrows}
        return tuple(
            Annotation(after, tuple(node.position.moves[after:]), node.comment, node.arrows)
            for node, after in forks.items()
        )


def _child(node: Node, move: int) -> Node | None:
    return next((child for child in node.children if child.move == move), None)

"""What Share is given in review: the record with all that has been added to it, and the line that is on the board."""

from dataclasses import replace

from game.core.move_tree import Annotation, MoveTree, Node
from game.shell.app import App
from game.storage.records import Record
from game.ui import routes


def offer_to_share(app: App, record: Record, tree: MoveTree, node: Node, flipped: bool) -> None:
    """The pictures are of the game, or of the variation that the node is in."""
    line = tree.game if node.played else [*node.path(), *node.main_line()]
    notes = tuple(Annotation(each.turn, (), each.comment, each.arrows) for each in line if each.comment or each.arrows)
    pictured = Record(line[-1].position, record.seats, record.date, notes=notes)
    routes.share(app, replace(record, variations=tree.variations(), notes=tree.notes()), pictured, node.turn, flipped)

"""A player's own comment and arrows on a position, which are kept in the game's record as they are made."""

from dataclasses import replace

from game.core.move_tree import LONGEST_COMMENT, Arrows, MoveTree, Node, TreeFullError
from game.features.review.analysis import Analysis
from game.shell import theme
from game.shell.app import App
from game.table.note_card import Note
from game.ui.typing import TextEntryScene
from game.words import _


def _keep(app: App, analysis: Analysis, node: Node, comment: str, arrows: Arrows) -> None:
    notebook = analysis.notebook
    tree = analysis.tree
    was_outside = notebook.outside_library
    try:
        tree.annotate(node, comment, arrows)
    except TreeFullError:
        app.notices.append(_("There is no room for more comments or arrows here. Remove some first."))
        return
    notebook.keep_variations(tree.variations(), tree.notes())
    if was_outside and not notebook.outside_library:
        app.notices.append(_("This game is now in the library, with your comments and arrows."))


def keep_arrows(app: App, analysis: Analysis, node: Node, arrows: Arrows) -> None:
    _keep(app, analysis, node, node.comment, arrows)


def write_a_comment(app: App, analysis: Analysis) -> None:
    node = analysis.node

    def keep(comment: str) -> None:
        _keep(app, analysis, node, comment, node.arrows)

    heading = _("Comment on turn {turn}").format(turn=node.turn) if node.turn else _("Comment on the start")
    app.push(TextEntryScene(app, heading, node.comment, LONGEST_COMMENT, keep))


def with_the_comment(note: Note, node: Node) -> Note:
    if not node.comment:
        return note
    quoted = _("“{comment}”").format(comment=node.comment)
    return replace(note, text=f"{quoted}\n{note.text}".strip())


def comment_badges(tree: MoveTree) -> dict[Node, tuple[str, str]]:
    return {node: ("comment", theme.INDIGO) for node in tree.nodes() if node.comment}

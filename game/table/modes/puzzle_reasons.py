"""Why a puzzle's solution works, in words."""

from game.ai.themes import Explanation, Theme
from game.storage.puzzles import Puzzle
from game.words import _, ngettext, run_on
from game.words.coaching import explain, tell_causes
from game.words.goal import told_length
from game.words.puzzles import theme_name, theme_sentence
from game.words.voice import Voice

_TOLD_BY_THE_CAUSE = (Theme.DOUBLE_THREAT, Theme.ZUGZWANG, Theme.QUIET, Theme.COUNTER)
"""When they are about the first move."""


def _of_the_theme(found: Explanation, puzzle: Puzzle) -> str:
    if found.causes and found.move == 1 and found.theme in _TOLD_BY_THE_CAUSE:
        return ""
    return theme_sentence(found.theme, found.move if puzzle.win_in > 1 else 0, found.count, puzzle.seats)


def _of_win(found: Explanation, puzzle: Puzzle, voice: Voice) -> list[str]:
    theme, ending = _of_the_theme(found, puzzle), explain(found.ending, voice) if found.ending else ""
    if puzzle.win_in == 1 or not found.causes:
        return [theme, ending]
    key = _("The first move is the key: {cause}").format(cause=tell_causes(found.causes, voice))
    return [key, theme or ending]


def _of_defence(found: Explanation, puzzle: Puzzle, voice: Voice) -> list[str]:
    moves = puzzle.goal.moves
    key = _("This is why it holds: {cause}").format(cause=tell_causes(found.causes, voice)) if found.causes else ""
    if not puzzle.solution:  # Only a puzzle from a set is known to have one answer.
        return [key or _of_the_theme(found, puzzle), _("Now your opponent has no quick win.")]
    only = ngettext("Anything else loses at once.", "Anything else lets your opponent win within {count} moves.", moves)
    return [key or _of_the_theme(found, puzzle), only.format(count=told_length(moves, 2))]


def why_it_works(puzzle: Puzzle, found: Explanation, voice: Voice) -> str:
    """The theme, and a sentence or two about the moves that were played."""
    sentences = _of_defence(found, puzzle, voice) if puzzle.goal.defends else _of_win(found, puzzle, voice)
    return _("{theme}: {why}").format(theme=theme_name(found.theme), why=run_on(*sentences))

"""Why a puzzle's solution works, in words."""

from typing import Any

from game.ai.themes import Explanation, explain_solution
from game.match import Match
from game.storage.puzzles import Puzzle
from game.words import _, ngettext
from game.words.coaching import explain
from game.words.puzzles import theme_name, theme_sentence
from game.words.voice import Voice


def _of_win(found: Explanation, puzzle: Puzzle, voice: Voice) -> list[str]:
    key = theme_sentence(found.theme, found.move if puzzle.goal.moves > 1 else 0, found.count)
    if not key and found.merit:
        key = _("The first move is the key. {what}").format(what=explain(found.merit, voice))
        if found.ending and found.ending.pieces == found.merit.pieces != ():
            return [key]  # The ending would only say it again.
    return [key, explain(found.ending, voice) if found.ending else ""]


def _of_defence(found: Explanation, puzzle: Puzzle, voice: Voice) -> list[str]:
    key = theme_sentence(found.theme, 0, found.count)
    moves = puzzle.goal.moves
    if found.ending:
        return [key, _("You stopped this threat: {what}").format(what=explain(found.ending, voice))]
    key = key or (explain(found.merit, voice) if found.merit else "")
    if not puzzle.solution:  # Only a puzzle from a set is known to have one answer.
        return [key, _("Now your opponent has no quick win.")]
    only = ngettext("Anything else loses at once.", "Anything else lets your opponent win within {count} moves.", moves)
    return [key, only.format(count=moves)]


def why_it_works(puzzle: Puzzle, solved: Match[Any], voice: Voice) -> str:
    """The theme, and a sentence or two about the moves that were played."""
    found = explain_solution(solved, puzzle.match().turns, puzzle.goal)
    sentences = _of_defence(found, puzzle, voice) if puzzle.goal.defends else _of_win(found, puzzle, voice)
    return _("{theme}: {why}").format(theme=theme_name(found.theme), why=" ".join(filter(None, sentences)))

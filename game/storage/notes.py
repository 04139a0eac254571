"""A record's `notes`: each is a comment and arrows, on a position of the game or of a variation."""

import re
from collections.abc import Sequence
from typing import Any

from game.core.move_tree import LONGEST_COMMENT, MOST_ARROWS, MOST_MOVES, MOST_NOTES, Annotation, Arrows
from game.engines.grid import OFF_BOARD, Grid
from game.engines.options import Table
from game.match import Match
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.files import within
from game.storage.matches import play_moves
from game.words import _
from game.words.names import plain_paragraph

_KEYS = ("after", "moves", "comment", "arrows")


def read_notes(table: Table, match: Match[Any]) -> tuple[Annotation, ...]:
    entries = table.get("notes", [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise tables.wrong_value("notes", entries, '[{after = 2, comment = "…"}]')
    if len(entries) > MOST_NOTES:
        raise StorageError(_("There are more than {most} notes.").format(most=MOST_NOTES), "notes")
    notes: dict[tuple[int, tuple[int, ...]], Annotation] = {}
    moves = 0
    for number, entry in enumerate(entries, 1):
        with within(_("Note {number}").format(number=number)):
            note = _read_note(tables.tidy(entry), match)
            if notes.setdefault((note.after, note.moves), note) is not note:
                raise StorageError(_("An earlier note is on the same position. Join the two."))
        moves += len(note.moves)
        if moves > MOST_MOVES:
            raise StorageError(_("The notes have more than {most} moves in all.").format(most=MOST_MOVES))
    return tuple(note for note in notes.values() if note.comment or note.arrows)


def _read_note(entry: Table, match: Match[Any]) -> Annotation:
    tables.check_keys(entry, _KEYS, needed=["after"])
    after = tables.number_at(entry, "after", 0, match.turns) or 0
    line = match.until(after)
    play_moves(line, tables.words_at(entry, "moves"))
    while after < min(line.turns, match.turns) and line.moves[after] == match.moves[after]:
        after += 1
    comment = plain_paragraph(tables.text_at(entry, "comment"))
    if len(comment) > LONGEST_COMMENT:
        raise StorageError(_("A comment can have at most {most} characters.").format(most=LONGEST_COMMENT))
    return Annotation(after, tuple(line.moves[after:]), comment, _read_arrows(entry, match.game.grid))


def _read_arrows(entry: Table, grid: Grid) -> Arrows:
    arrows = set()
    for typed in tables.words_at(entry, "arrows"):
        found = re.fullmatch(r"([a-z]\d)(?:[-→]?([a-z]\d))?", typed)
        origin, target = (grid.square(found[1]), grid.square(found[2] or found[1])) if found else (OFF_BOARD,) * 2
        if OFF_BOARD in (origin, target):
            raise tables.wrong_value("arrows", typed, _("two squares for an arrow, or one for a ring, as in a1b2 c3"))
        arrows.add((origin, target))
    if len(arrows) > MOST_ARROWS:
        raise StorageError(_("A position can have at most {most} arrows.").format(most=MOST_ARROWS))
    return frozenset(arrows)


def note_entries(notes: Sequence[Annotation], match: Match[Any]) -> list[Table]:
    game = match.game

    def entry(note: Annotation) -> Table:
        arrows = ("".join(map(game.grid.name, dict.fromkeys(ends))) for ends in sorted(note.arrows))
        moves = " ".join(map(game.write_move, note.moves))
        texts = {"moves": moves, "comment": note.comment, "arrows": " ".join(arrows)}
        return {"after": note.after} | {key: text for key, text in texts.items() if text}

    return list(map(entry, notes))

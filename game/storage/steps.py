"""A lesson's steps, each checked against the rules as it is read."""

from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any

from game.engines.grid import OFF_BOARD
from game.engines.options import Table
from game.match import Match
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.files import within
from game.storage.matches import match_from, play_moves
from game.words import LANGUAGES, _, language

STEP_KEYS = ("say", "start", "moves", "accept", "reply", "marks", "wrong", "done")
LEARNER = 0


@dataclass(frozen=True)
class Words:
    en: str = ""
    ja: str = ""

    @property
    def text(self) -> str:
        """In the current language, or failing that in the other."""
        return (self.ja or self.en) if language() == "ja" else (self.en or self.ja)


TRY_AGAIN = Words("That is allowed, but try another move.", "その手もできますが、ほかの手をためしてみましょう。")


@dataclass(frozen=True)
class Step:
    say: Words
    accepted: frozenset[int]
    """The right moves: none in a step that is only read."""
    replies: tuple[int, ...]
    """The other seats' moves, which are legal after every right move."""
    wrong: Words
    done: Words | None
    marks: tuple[int, ...]
    _match: Match[Any] = field(repr=False, compare=False)

    def match(self) -> Match[Any]:
        """A fresh match at the step's position."""
        return self._match.copy()


def read_words(table: Table, key: str) -> Words:
    """Plain text serves for both languages."""
    given = {"en": table[key]} if isinstance(table[key], str) else tables.table_at(table, key)
    with within(key):
        given = tables.tidy(given)
        tables.check_keys(given, LANGUAGES)
        words = Words(**{code: " ".join(tables.text_at(given, code).replace("\0", "").split()) for code in given})
        if not words.text:
            raise StorageError(_("There are no words."))
    return words


def read_steps(given: object, match: Match[Any]) -> tuple[Step, ...]:
    if not isinstance(given, list) or not given or not all(isinstance(table, dict) for table in given):
        raise tables.wrong_value("step", given, "[[step]]")
    steps = []
    for number, table in enumerate(given, 1):
        with within(_("step {number}").format(number=number)):
            step, match = _read_step(tables.tidy(table), match)
        steps.append(step)
    return tuple(steps)


def _read_step(table: Table, match: Match[Any]) -> tuple[Step, Match[Any]]:
    """The step, and the match as its first right move and the replies leave it."""
    tables.check_keys(table, STEP_KEYS, needed=["say"])
    if "start" in table:
        match = match_from(table, match.game)
    else:
        match = match.copy()
        play_moves(match, tables.words_at(table, "moves"))
    with within("accept"):
        accepted = [move for pattern in tables.words_at(table, "accept") for move in _accepted(match, pattern)]
    replies = tables.words_at(table, "reply")
    if replies and not accepted:
        raise StorageError(_("The key {key} is missing.").format(key="'accept'"))
    outcomes = [_after(match, move, replies) for move in (accepted if replies else accepted[:1])]
    after = outcomes[0] if outcomes else match
    step = Step(
        say=read_words(table, "say"),
        accepted=frozenset(accepted),
        replies=tuple(after.moves[match.turns + 1 :]),
        wrong=read_words(table, "wrong") if "wrong" in table else TRY_AGAIN,
        done=read_words(table, "done") if "done" in table else None,
        marks=tuple(_square(match, name) for name in tables.words_at(table, "marks")),
        _match=match,
    )
    return step, after


def _accepted(match: Match[Any], pattern: str) -> list[int]:
    game = match.game
    if match.outcome:
        raise StorageError(_("The game is already over in this position."))
    if match.seat != LEARNER:
        raise StorageError(_("It is seat {seat}'s turn, but the learner is seat 1.").format(seat=match.seat + 1))
    if pattern == "win":
        moves = [move for move in match.legal if _wins(match, move)]
    elif any(wildcard in pattern for wildcard in "*?["):
        moves = [move for move in match.legal if fnmatchcase(game.write_move(move), pattern)]
    else:
        played = match.copy()
        play_moves(played, [pattern])
        moves = played.moves[-1:]
    if not moves:
        raise StorageError(_("No legal move fits {pattern}.").format(pattern=tables.quoted(pattern)))
    return sorted(moves, key=game.write_move)


def _wins(match: Match[Any], move: int) -> bool:
    outcome = _after(match, move, []).outcome
    return outcome is not None and LEARNER in outcome.winners


def _after(match: Match[Any], move: int, replies: list[str]) -> Match[Any]:
    after = match.copy()
    after.play(move)
    with within(f"reply ({match.game.write_move(move)})"):
        for reply in replies:
            if after.seat == LEARNER and not after.outcome:
                raise StorageError(_("{move} would be played for the learner.").format(move=tables.quoted(reply)))
            play_moves(after, [reply])
    return after


def _square(match: Match[Any], name: str) -> int:
    grid = match.game.grid
    if grid.square(name) == OFF_BOARD:
        raise tables.wrong_value("marks", name, f"a1–{grid.name(grid.size - 1)}")
    return grid.square(name)

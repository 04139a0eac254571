"""Reasons in words. Those that any game can have are here, and a game's own are in its `GameWords`.

A sentence may use {player} and {whose} for the reason's seat, {rival} and {rivals} for its rival, {piece} and {other}
for its pieces, and {count} and {other_count} for its counts. It is written without a capital, as it may follow a colon.
"""

from game.engines.reasons import Ending
from game.words import _, later
from game.words.games import words_of
from game.words.reasons import ending_text
from game.words.voice import Voice
from game.words.why import ENDED, NO_REASON, Reason

_GENERAL = {
    NO_REASON: later("the coach has looked ahead, but has no short reason for this."),
    # Why a move is bad
    "misses-win": later("{player} could have won at once."),
    "ends-game": later("this ends the game, and not in {whose} favour."),
    "allows-win": later("this lets {rival} finish it with the next move."),
    "ignores-threat": later("this does not stop {rivals} threat."),
    "allows-forced": later("this lets {rival} force a win."),
    "allows-forced-in": later("this lets {rival} force a win in {count} moves."),
    "misses-forced": later("{player} could have forced a win."),
    "misses-forced-in": later("{player} could have forced a win in {count} moves."),
    "misses-better": later("there was a better move."),
    "allows-reply": later("this gives {rival} a strong reply."),
    # Why a move is good
    "wins": later("this move wins."),
    "forces-win": later("with this move {player} can force a win."),
    "forces-win-in": later("with this move {player} can force a win in {count} moves."),
    "stops-threat": later("this move stops the threat."),
    "good": later("try this move."),
    "all-lose": later("every move loses, unless {rival} should slip."),
    "all-lose-longest": later("every move loses, unless {rival} should slip. This one holds out longest."),
    "threatens": later("it threatens to finish {rival} off with the next move."),
    "threat": later("{rival} could finish it with the next move."),
}
_ENDINGS = {
    Ending.NO_MOVE.value: (later("{player} would have no move left."), later("{player} had no move left.")),
    Ending.OUT_OF_TIME.value: ("", later("{player} ran out of time.")),
    Ending.RESIGNED.value: ("", later("{player} resigned.")),
}
_IN_THE_END = later("in the end, {what}")
_NEAR = 2
"""What a longer line's last move does is told as lying ahead."""


def explain(reason: Reason, voice: Voice) -> str:
    """One or two sentences, with no notation."""
    detail = reason.detail
    if detail is None:
        return voice.sentence(_clause(reason, voice))
    if reason.kind == ENDED:
        return voice.sentence(_clause(detail, voice, past=True))
    how = _clause(detail, voice)
    if len(reason.line) > _NEAR and not _is_a_bare_ending(detail, voice):
        how = _(_IN_THE_END).format(what=how)
    return f"{voice.sentence(_clause(reason, voice))} {voice.sentence(how)}"


def _template(kind: str, voice: Voice, past: bool) -> str | None:
    words = words_of(voice.game.id)
    own = (words.results if past else words.coaching).get(kind)
    return own or _GENERAL.get(kind) or (_ENDINGS[kind][1 if past else 0] if kind in _ENDINGS else None)


def _is_a_bare_ending(reason: Reason, voice: Voice) -> bool:
    """Such a one is told in the engine's own sentence."""
    return _template(reason.kind, voice, past=False) is None


def _clause(reason: Reason, voice: Voice, past: bool = False) -> str:
    template = _template(reason.kind, voice, past)
    if template is None:
        return ending_text(Ending(reason.kind), voice.game.id)
    parts: dict[str, object] = {"player": voice.player(reason.seat), "whose": voice.whose(reason.seat)}
    if reason.rival is not None:
        parts |= {"rival": voice.player(reason.rival), "rivals": voice.whose(reason.rival)}
    parts |= zip(("piece", "other"), map(voice.piece, reason.pieces), strict=False)
    parts |= zip(("count", "other_count"), reason.counts, strict=False)
    return _(template).format(**parts)

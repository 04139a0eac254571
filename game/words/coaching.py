"""Reasons in words. Those that any game can have are here, and a game's own are in its `GameWords`.

A sentence may use {player} and {whose} for the reason's seat, {rival} and {rivals} for its rival, {piece} and {other}
for its pieces, {kind} for the first of those without its owner, {count} and {other_count} for its counts, and {cause}
for its causes. It is written without a capital, as it may follow a colon. One that reads badly with a count of 0 has a
twin, whose kind ends in "-none".
"""

from collections.abc import Sequence
from dataclasses import replace

from game.engines.reasons import Ending
from game.words import _, later, run_on
from game.words.games import words_of
from game.words.games.parts import Idea
from game.words.goal import told_length
from game.words.reasons import ending_text
from game.words.voice import Voice
from game.words.why import ENDED, NO_REASON, Reason

_GENERAL = {
    NO_REASON: later("the reason lies several moves ahead, so watch how play would go."),
    # Why a move is bad
    "misses-win": later("{player} could have won at once."),
    "ends-game": later("this ends the game, and not in {whose} favour."),
    "allows-win": later("this lets {rival} finish it with the next move."),
    "ignores-threat": later("this does not stop {rivals} threat."),
    "allows-forced": later("this lets {rival} force a win."),
    "allows-forced-in": later("this lets {rival} force a win in {count} moves."),
    "misses-forced": later("{player} could have forced a win."),
    "misses-forced-in": later("{player} could have forced a win in {count} moves."),
    "misses-better": later("there was a better move: {cause}"),
    "misses-winning": later("there was a winning move: {cause}"),
    "allows-reply": later("this gives {rival} a strong reply: {cause}"),
    "allows-winning": later("this gives {rival} a winning reply: {cause}"),
    "spoilt": later("this is where it goes wrong: {cause}"),
    "costs": later("{cause} No good move does that."),
    "costs-game": later("{cause} Any move that does that loses."),
    # Why a move is good
    "wins": later("this move wins."),
    "forces-win": later("with this move {player} can force a win."),
    "forces-win-in": later("with this move {player} can force a win in {count} moves."),
    "wins-because": later("this move forces a win: {cause}"),
    "works-because": later("this is why it is better: {cause}"),
    "avoids": later("the move that was played had a fault that this one avoids: {cause}"),
    "good": later("try this move: {cause}"),
    "one-of-many": later("try this move. I see nothing that hangs on it yet, and many others look as good."),
    "all-lose": later("every move loses, unless {rival} should slip."),
    "all-lose-longest": later("every move loses, unless {rival} should slip. This one holds out longest."),
    "threat": later("{rival} could finish it with the next move."),
    # Causes
    "stops-threat": later("it stops the threat."),
    "stops-plan": later("it stops {rivals} plan, which was to force a win in {count} moves."),
    "threatens": later("it threatens to finish {rival} off with the next move."),
    "unstoppable": later("it threatens to win with the next move, and nothing can stop that."),
    "double-threat": later("it is a double threat, and {rival} cannot guard all the marked squares."),
    "repeats": later("it repeats a position, and if that comes up a third time {rival} will win."),
    "repeats-to-win": later("it repeats a position, and if that comes up a third time {player} will win."),
    "leaves-post": later("it takes {piece} off the marked square, and all would be well if that had stayed."),
    "zugzwang": later("it makes no threat, but {rival} must move, and any move loses."),
    "forcing": later("it threatens to win, and every defence leaves another way to do so."),
    "prepares": later("it prepares a move to the marked square, which would force a win in {count} moves."),
    "prepares-two": later("it is a double threat: a move to any marked square would then force a win."),
}
_ENDINGS = {
    Ending.NO_MOVE.value: (later("{player} would have no move left."), later("{player} had no move left.")),
    Ending.OUT_OF_TIME.value: ("", later("{player} ran out of time.")),
    Ending.RESIGNED.value: ("", later("{player} resigned.")),
}
_TELL_A_LENGTH = ("allows-forced-in", "misses-forced-in", "forces-win-in", "stops-plan", "prepares")
_IN_THE_END = later("in the end, {what}")
_TWO_CAUSES = later("{first} Also, {second}")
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
    return run_on(voice.sentence(_clause(reason, voice)), voice.sentence(how))


def explain_briefly(reason: Reason, voice: Voice) -> str:
    """One sentence."""
    if reason.kind in ("costs", "costs-game", "spoilt"):
        return voice.sentence(tell_causes(reason.causes[:1], voice))
    return voice.sentence(_clause(replace(reason, causes=reason.causes[:1]), voice))


def tell_causes(causes: Sequence[Reason], voice: Voice) -> str:
    """Without a capital."""
    first, *second = (_clause(cause, replace(voice, mover=cause.seat)) for cause in causes)
    return _(_TWO_CAUSES).format(first=first, second=second[0]) if second else first


def idea_behind(game: str, *reasons: Reason) -> Idea | None:
    """The first of the game's own that any of these is about."""
    for reason in reasons:
        for part in (*reason.causes[::-1], reason.detail, reason):
            for idea in words_of(game).ideas:
                if part and part.kind in idea.kinds:
                    return idea
    return None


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
    if reason.counts == (0,):
        template = _template(f"{reason.kind}-none", voice, past) or template
    parts: dict[str, object] = {"player": voice.player(reason.seat), "whose": voice.whose(reason.seat)}
    if reason.rival is not None:
        parts |= {"rival": voice.player(reason.rival), "rivals": voice.whose(reason.rival)}
    parts |= zip(("piece", "other"), map(voice.piece, reason.pieces), strict=False)
    if reason.pieces:
        parts["kind"] = voice.kind(reason.pieces[0])
    if reason.causes:
        parts["cause"] = tell_causes(reason.causes, voice)
    parts |= zip(("count", "other_count"), reason.counts, strict=False)
    if reason.kind in _TELL_A_LENGTH:
        parts["count"] = told_length(reason.counts[0], voice.game.seats)
    return _(template).format(**parts)

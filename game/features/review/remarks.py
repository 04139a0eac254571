"""What is said about the position on the board, with the coach and without."""

from collections.abc import Sequence
from dataclasses import replace

from game.ai.coach import Coach, TurningPoint, Verdict
from game.ai.reasons.endings import why_ended
from game.boards.move_list import Badge
from game.features.review.analysis import Analysis
from game.features.review.opinions import Opinion
from game.shell import theme
from game.table.note_card import Note
from game.table.result_card import headline
from game.table.scene import Table
from game.words import _, ngettext, run_on
from game.words.coaching import explain, explain_briefly, idea_behind
from game.words.goal import told_length
from game.words.moves import tell_last_move
from game.words.voice import Voice
from game.words.why import NO_REASON, POINTING, Reason

_CLEAR_LEAD = 0.16
WARNING = "#FF9585"
_CAUTION = "#FFC55C"
"""Light enough to read on a plaque."""


def badge_of(point: TurningPoint) -> Badge:
    return (
        ("clock", "#7A3FA8") if point.hastened else ("cross", "#BC2F1E") if point.is_blunder else ("warning", "#9C5206")
    )


def percent(share: float) -> int:
    """An estimate never claims to be certain."""
    return max(1, min(99, round(100 * share)))


def note_on(analysis: Analysis, table: Table) -> Note:
    position = analysis.node.position
    opinion = analysis.opinion
    voice = table.voice
    coach = analysis.coach
    told = tell_last_move(position, voice)
    if opinion.point and opinion.reason:
        return _against(opinion.point, opinion.reason, voice)
    if coach and coach.finished and analysis.node is analysis.tree.game[-1] and (story := _story(coach, voice)):
        return story
    if position.outcome:
        why = explain(why_ended(position, voice.reader), voice)
        aside = _findings(coach) if coach and analysis.node.played else ""
        return Note(
            why, headline(position.outcome, table.tabletop.plates), "medal", detail=aside, mood="" if coach else None
        )
    if coach is None:
        advice = _("Step through the game, or move a piece to try something else.")
        return Note(told or (advice if analysis.node.children else _("Move a piece to try something.")))
    if opinion.verdict is None:
        return Note(told or _("The game begins."), _("Thinking..."), "clock", theme.MIST, mood="")
    if not analysis.node.played and analysis.node.parent and opinion.settled:
        return replace(why_not(opinion, analysis.node.parent.position.seat, voice), detail=told)
    invitation = _("Point at a move, or play it, and I will say what I think of it.")
    aside = told or (invitation if analysis.node.children else _findings(coach))
    if opinion.verdict.winner is not None:
        forced_win = _forced_win(opinion.verdict, voice.names, analysis.node.position.seat)
        return Note(forced_win, _("Proved"), "check", theme.GREEN, aside, "")
    if opinion.verdict.drawn:
        return Note(_("With best play, this is a draw."), _("Proved"), "check", theme.GREEN, aside, "")
    return Note(_standing(opinion.verdict, voice.names), _("Estimate"), "chart", theme.SKY, aside, "")


def _against(point: TurningPoint, reason: Reason, voice: Voice) -> Note:
    heading = _("This made the loss quick") if point.hastened else _("Blunder") if point.is_blunder else _("Mistake")
    if idea := idea_behind(voice.game.id, reason):
        heading = f"{heading} · {_(idea.name)}"
    colour = WARNING if point.is_blunder else _CAUTION
    return Note(explain(reason, voice), heading, badge_of(point)[0], colour, _cost(point), "surprised")


def why_not(opinion: Opinion, seat: int, voice: Voice) -> Note:
    """Of a move by that seat, which was tried or is pointed at."""
    before, then = opinion.before, opinion.verdict
    if opinion.point and opinion.reason:
        return _against(opinion.point, opinion.reason, voice)
    if then is None or before is None:
        return Note("", _("Thinking..."), "clock", theme.MIST, mood="")
    if then.winner is None and not then.drawn:
        words = run_on(_("I see nothing wrong with this move."), _standing(then, voice.names))
        return Note(words, _("Estimate"), "chart", theme.SKY, mood="")
    if then.winner is None:
        words = _("With best play, this is a draw.")
    elif then.winner == seat:
        is_slower = 0 < before.win_in <= then.win_in
        words = _("This wins too, but another move wins sooner.") if is_slower else _("This move wins.")
    elif before.winner != then.winner:
        words = _("This loses, but I can find nothing better.")
    elif 0 < then.win_in < before.win_in:
        words = _("Every move loses, and this one sooner than the best.")
    else:
        words = _("This loses, but so does every other move.")
    return Note(words, _("Proved"), "check", theme.GREEN, mood="")


def _story(coach: Coach, voice: Voice) -> Note | None:
    """Where the game was decided, why, and what to try next."""
    heading = _("How the game was decided")
    if point := coach.deciding_point():
        where = _("it turned on {whose} move at turn {turn}.").format(
            whose=voice.whose(point.seat), turn=point.turn + 1
        )
        words = f"{voice.sentence(where)} {_in_short(point, coach.reasons[point.turn], voice)}"
        return Note(words, heading, "medal", detail=_("Go to that turning point, and try a better move."), mood="")
    if (turn := coach.proved_from()) is None or (winner := coach.verdicts[turn].winner) is None:
        return None
    if not turn:
        words = _("{player} had a forced win from the start, and never let it go.").format(player=voice.player(winner))
        return Note(voice.sentence(words), heading, "medal", mood="")
    words = _("{player} had a forced win from turn {turn}, and never let it go. I can prove nothing earlier.")
    advice = _("Go back to the move before that, and try my best moves.")
    return Note(
        voice.sentence(words.format(player=voice.player(winner), turn=turn)), heading, "medal", detail=advice, mood=""
    )


def _in_short(point: TurningPoint, reason: Reason, voice: Voice) -> str:
    """The board shows the end of the game, so this can point at no square."""
    if reason.kind != NO_REASON and not any(cause.kind in POINTING for cause in reason.causes):
        return explain_briefly(reason, voice)
    if idea := idea_behind(voice.game.id, reason):
        return _("The idea to learn from it: {idea}.").format(idea=_(idea.name))
    return _cost(point)


def with_the_swap(note: Note, analysis: Analysis, table: Table) -> Note:
    """The seats are as they were after the swap, so the first move would seem to be the taker's own."""
    node = analysis.node
    if not (node.played and node.turn == 1):
        return note
    taker = analysis.tree.root.position.seat
    sentence = _("{opener} played this move, and {taker} took it over by the swap rule.")
    told = sentence.format(opener=table.tabletop.plates[1 - taker].name, taker=table.tabletop.plates[taker].name)
    return replace(note, detail=told) if note.heading else replace(note, text=told)


def _forced_win(verdict: Verdict, names: Sequence[str], on_turn: int) -> str:
    winner = verdict.winner or 0
    count = told_length(verdict.win_in or 0, len(names), (winner - on_turn) % len(names))
    sentence = _("{player} has a forced win in {count}.") if verdict.win_in else _("{player} has a forced win.")
    return sentence.format(player=names[winner], count=count)


def _standing(verdict: Verdict, names: Sequence[str]) -> str:
    first, second = sorted(verdict.shares, reverse=True)[:2]
    if first - second < _CLEAR_LEAD:
        return _("Nobody seems to be clearly ahead.")
    sentence = _("{player} seems to stand better, with chances of about {percent}%.")
    return sentence.format(player=names[verdict.shares.index(first)], percent=percent(first))


def _cost(point: TurningPoint) -> str:
    if point.hastened:
        return _("Another move would have held out longer.")
    before, then = (
        round(100 * share) if share in (0, 1) else percent(share)
        for share in (point.share_if_better, point.share_as_played)
    )
    return _("The chances fell from {before}% to {after}%.").format(before=before, after=then)


def _findings(coach: Coach) -> str:
    count = len(coach.turning_points)
    if not coach.finished:
        return ""
    if not count:
        return _("The coach found no turning point in this game.")
    sentence = ngettext("This game has {count} turning point.", "This game has {count} turning points.", count)
    return sentence.format(count=count)

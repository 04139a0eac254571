"""Is it fair? The lab's games and its proof, and what can honestly be said of them."""

from collections.abc import Iterator, Sequence

from game.features.workshop.editor.kits import kit_for
from game.features.workshop.editor.verdict import proof_sentence
from game.storage.set_ups import SetUp, read_set_up
from game.tools.balance.plan import LabSettings, Setup, TaskKind, tasks
from game.tools.balance.report import Report, self_play_report
from game.tools.balance.trials import PlayedGame, StartProof, carry_out
from game.words import _

GAMES = 100
_SEED = 1
PROOF_NODES = 100_000
_FEWEST_TO_JUDGE = 10


def trials(text: str, level: int, games: int) -> Iterator[PlayedGame | StartProof]:
    """As a job. They are the `lab` command's games, and then its proof, which would otherwise hold up the count."""
    set_up = read_set_up(text)
    settings = LabSettings(games, 0, level, _SEED, PROOF_NODES, (), 0, start=set_up.position or None)
    planned = tasks([Setup(set_up.game.recipe, set_up.game.seats, {}, {})], settings)
    for task in sorted(planned, key=lambda task: task.kind is TaskKind.PROOF):
        yield carry_out(task)[1]


def finished_games(report: Report) -> int:
    return int(report["games"] - report["cut_off"])


def even_share(report: Report) -> float:
    """Of the games, that each seat would win if none had an advantage."""
    return float((1 - report["draws"] / finished_games(report)) / len(report["seats"]))


def _judgement(set_up: SetUp, report: Report) -> str:
    seat, best = max(enumerate(report["seats"]), key=lambda each: each[1]["share"])
    low, high = best["interval"]
    figures = {"player": kit_for(set_up.game).player(seat), "count": finished_games(report)}
    figures |= {"share": f"{best['share']:.0%}", "low": f"{low:.0%}", "high": f"{high:.0%}"}
    if report["draws"] == finished_games(report):
        return _("All {count} games were drawn.").format(**figures)
    if low > even_share(report):
        words = _("It favours {player}, who won {share} of {count} games. The true share is likely {low} to {high}.")
    else:
        words = _(
            "No clear advantage. {player} won {share} of {count} games; the true share is likely {low} to {high}."
        )
    return words.format(**figures)


def findings(set_up: SetUp, games: Sequence[PlayedGame], proof: StartProof | None) -> list[str]:
    """The proof comes first, since it outranks any number of games."""
    sentences = []
    if proof and (proof.winner or proof.drawn):
        winner = kit_for(set_up.game).player(proof.winner - 1) if proof.winner else None
        sentences.append(_("Proved: {finding}").format(finding=proof_sentence(winner, proof.turns)))
    report = self_play_report(games, set_up.game.seats)
    if report is None or finished_games(report) < _FEWEST_TO_JUDGE:
        sentences.append(_("Too few games have ended to say anything."))
    else:
        sentences.append(_judgement(set_up, report))
    if report and report["cut_off"]:
        sentences.append(
            _("Games that reached the turn limit, and are left out: {count}.").format(count=report["cut_off"])
        )
    if report and 2 * report["distinct_games"] < len(games):
        sentences.append(_("Many games were alike, so the figures are less sure than they look."))
    if proof and not (proof.winner or proof.drawn):
        sentences.append(_("A short search for a forced win proved nothing."))
    return sentences

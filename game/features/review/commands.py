"""All that can be asked for in review, and which few of those the position on the board calls for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.features.review.comments import write_a_comment
from game.features.review.drills import PlayOutHost, TryAgainHost
from game.features.review.judges import turning_points_again
from game.features.review.sharing import offer_to_share
from game.shell.intents import Action
from game.storage.records import Record
from game.storage.seats import Seat
from game.storage.set_ups import SetUp
from game.table.scene import Table
from game.ui import routes
from game.ui.menus import Command, ask
from game.words import _

if TYPE_CHECKING:
    from game.features.review.host import ReviewHost


def seats_for_taking_over(seats: Sequence[Seat], mover: int) -> tuple[Seat, ...]:
    """A person gets the move: by changing places with the computer on turn, or else by replacing it."""
    seats = [replace(seat, number=0, stand_in=0, shared_since=None) for seat in seats]
    taken = list(seats)
    people = [number for number, seat in enumerate(seats) if seat.level == 0]
    if not people:
        taken[mover] = Seat(portrait=seats[mover].portrait)
    elif mover not in people:
        taken[mover] = seats[people[0]]
        taken[people[0]] = seats[mover]
    return tuple(taken)


class Commands:
    def __init__(self, host: "ReviewHost") -> None:
        self._host = host
        self._app = host.app
        self._analysis = host.analysis

    # Which to offer

    def actions(self) -> list[Command]:
        """Three at most. The last may have room only for its icon."""
        analysis = self._analysis
        apt = self._coaching()
        best = self._best_moves()
        if not analysis.node.played:
            second = best if analysis.wants_best_moves or not apt else apt[0]
            return [self._back_to_the_game(), second, self._delete()]
        if analysis.coach is None:
            return [self.coach(), self._try_a_move()]
        wanted = [*apt[:1], best] if analysis.wants_best_moves else [*apt, best][:2]
        return [*wanted, self.coach()]

    def _coaching(self) -> list[Command]:
        """What the coach can offer for this very position."""
        return [each for each in (self._try_again(), self._show_why(), self._play_out()) if each.enabled]

    def everything(self) -> list[Command]:
        analysis = self._analysis
        settings = self._app.settings
        editing = [self._promote(), self._delete()] if analysis.tree.variations() else []
        notation = _("Show pieces and squares") if settings.notation else _("Show notation")
        return [
            *(
                self.coach(),
                self._best_moves(),
                *self._coaching(),
                self._try_a_move(),
                self._play_from_here(),
                *editing,
            ),
            Command(_("Draw arrows"), "pencil", self._host.begin_sketching),
            Command(_("Comment"), "comment", partial(write_a_comment, self._app, analysis)),
            self.autoplay(),
            *self._host.table.view_commands(),
            Command(notation, "grid", self._toggle_notation),
            Command(_("Open in the editor"), "hammer", self._edit),
            Command(_("Share"), "picture", self._share),
        ]

    # Moving about

    def steps(self) -> list[Command]:
        """To the start, back, on, and to the end."""
        analysis = self._analysis
        behind = analysis.node.parent is not None
        ahead = bool(analysis.node.children)
        return [
            Command(_("First turn"), "first", partial(analysis.go_to, analysis.tree.root), Action.UNDO, behind),
            Command(_("Previous turn"), "left", partial(analysis.step, -1), Action.PREVIOUS, behind),
            Command(_("Next turn"), "right", partial(analysis.step, 1), Action.NEXT, ahead, lit=True),
            Command(_("Last turn"), "last", analysis.go_to_end, Action.REDO, ahead),
        ]

    def autoplay(self) -> Command:
        label, icon = (_("Stop autoplay"), "pause") if self._host.autoplaying else (_("Autoplay"), "play")
        return Command(label, icon, self._host.toggle_autoplay, enabled=bool(self._analysis.tree.root.children))

    # Variations

    def _try_a_move(self) -> Command:
        return Command(_("Try a move"), "branch", self._host.take_the_board, enabled=self._host.mode.takes_moves)

    def _back_to_the_game(self) -> Command:
        label = _("Back to the game") if self._analysis.match.turns else _("Back to the start")
        return Command(label, "undo", self._analysis.return_to_game)

    def _promote(self) -> Command:
        analysis = self._analysis
        return Command(
            _("Make it the main line"), "star", analysis.promote, None, not analysis.tree.is_main(analysis.node)
        )

    def _delete(self) -> Command:
        question = partial(ask, self._app, _("Delete this variation?"), _("Delete"), self._analysis.delete)
        return Command(_("Delete variation"), "bin", question, enabled=not self._analysis.node.played)

    def _play_from_here(self) -> Command:
        def play() -> None:
            match = self._analysis.node.position.copy()
            self._host.rest()
            record = Record(match, seats_for_taking_over(self._host.record.seats, match.seat))
            routes.take_over(self._app, record, self._host.was_dropped)

        return Command(_("Play from here"), "person", play, enabled=self._host.mode.takes_moves)

    # The coach

    def coach(self) -> Command:
        analysis = self._analysis
        if analysis.coach is None:
            return Command(_("Ask the coach"), "chart", analysis.call_coach, Action.HINT)
        found = bool(analysis.coach.turning_points)
        is_at_the_end = analysis.node is analysis.tree.game[-1]
        if is_at_the_end and analysis.last_open_choice:
            return Command(_("Go back there"), "hint", analysis.go_to_last_open_choice, Action.HINT, lit=True)
        onward = analysis.go_to_next_turning_point
        return Command(_("Next turning point"), "hint", onward, Action.HINT, found, lit=found and is_at_the_end)

    def _best_moves(self) -> Command:
        label = _("Hide best moves") if self._analysis.wants_best_moves else _("Best moves")
        return Command(label, "eye", self._analysis.toggle_best_moves)

    def _try_again(self) -> Command:
        analysis = self._analysis
        point = self._analysis.opinion.point

        def begin() -> None:
            if analysis.coach and point:
                self._host.rest()
                exercises = turning_points_again(analysis.match, [*analysis.coach.turning_points.values()], point)
                self._app.push(Table(self._app, TryAgainHost(self._host, exercises)))

        return Command(_("Try again"), "rotate", begin, enabled=bool(point and analysis.node.played), lit=True)

    def _show_why(self) -> Command:
        node = self._analysis.node
        reason = self._analysis.opinion.reason

        def show() -> None:
            if reason and node.parent:
                self._host.rest()
                self._host.table.show_line(node.parent.position, reason)

        has_more = reason is not None and reason.line != (node.move,)
        return Command(_("Show me why"), "play", show, enabled=has_more)

    def _play_out(self) -> Command:
        position = self._analysis.node.position
        verdict = self._analysis.opinion.verdict
        winner = verdict.winner if verdict and not position.outcome else None

        def begin() -> None:
            self._host.rest()
            self._app.push(Table(self._app, PlayOutHost(self._host, winner or 0)))

        return Command(_("Play it out"), "flag", begin, enabled=winner is not None)

    # The rest

    def _toggle_notation(self) -> None:
        self._app.settings.notation = not self._app.settings.notation
        self._app.store.save_settings()

    def _edit(self) -> None:
        self._host.rest()
        routes.editor(self._app, SetUp.at(self._analysis.node.position))

    def _share(self) -> None:
        host = self._host
        offer_to_share(self._app, host.record, self._analysis.tree, self._analysis.node, host.view.frame.flipped)

"""The page of the person who is playing: each game's rating and score, the ladder, the streak, and the others."""

from functools import partial

from pygame import FRect

from game.core.people import Person, nameplates
from game.engines.catalog import GAMES
from game.features.progress.game_page import GamePage
from game.features.progress.graph import SPARKLINE_POINTS
from game.features.progress.people import HeadToHeadScene, WhoScene
from game.features.progress.tallies import tally_words
from game.features.progress.tiles import LARGEST_TILE, LEAST_TILE, GameTile, RivalsTile
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import CONTROL, GAP, TIGHT, Share
from game.shell.text import text_width
from game.storage.ladder import RUNGS
from game.table.seat_panel import draw_portrait
from game.ui import routes
from game.ui.menus import Command, Dialog, MenuScene
from game.ui.widgets.controls import Button, IconButton, Widget
from game.ui.widgets.panels import draw_plaque
from game.words import _
from game.words.games import game_name

_WIDEST = 1900
_GAP = 18
_FACT = 36
_ICON = 30


class PersonPage(MenuScene):
    @property
    def _person(self) -> Person:
        return self.app.store.household.playing

    def heading(self) -> str:
        return _("Progress")

    def corner_commands(self) -> list[Command]:
        return [Command(_("Change player"), "person", lambda: self.app.push(WhoScene(self.app, self._be, self._add)))]

    def enter(self) -> None:
        results = self.app.store.results
        person = self._person
        self._ledger_copies = self.app.store.ledger.copies
        self._scores = results.scores(person)
        self._histories = {game: results.history(person, game, SPARKLINE_POINTS) for game in GAMES}
        met = sorted(self._scores.head_to_head.items(), key=lambda item: -item[1].total())
        self._rivals = [(other.title if other else _("Guests"), tally) for other, tally in met]
        super().enter()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._ledger_copies != self.app.store.ledger.copies:
            self.enter()

    # People

    def _be(self, person: Person) -> None:
        """Someone who was here alone hands over their pad and their seat."""
        household = self.app.store.household
        party = self.app.party
        former = self._person
        household.playing = person
        household.keep(former)
        if party.present in ([], [former]):
            party.line_up([])
            party.hand_over(former, person)
        self.enter()

    def _add(self) -> None:
        household = self.app.store.household
        self._be(household.newcomer([*household.everyone, *self.app.party.present]))
        self._edit()

    def _edit(self) -> None:
        routes.player_card(self.app, self._person)

    def _ask_to_delete(self) -> None:
        question = _(
            "Delete {player} for good? Their ratings, medals, lessons, puzzles and place on the ladder go too. "
            "Their games stay in the library."
        )
        # The harmless answer has the focus, in case the button is pressed twice.
        answers = [Command(_("Cancel"), "back", lambda: None), Command(_("Delete"), "bin", self._delete)]
        self.app.push(Dialog(self.app, question.format(player=self._person.title), answers))

    def _delete(self) -> None:
        self.app.party.leave(self._person)
        self.app.store.delete_person(self._person)
        self.enter()

    # Layout

    def _facts(self) -> list[tuple[str, str]]:
        store = self.app.store
        total = self._scores.total
        best = max(0, min(store.progress.ladder_best, len(RUNGS)))
        ladder = (
            _("Champion") if best == len(RUNGS) else _("Ladder {best} of {total}").format(best=best, total=len(RUNGS))
        )
        log = store.puzzle_log_of(self._person)
        streak = _("Streak {days}, best {best}").format(days=log.streak(store.now()), best=log.best_streak)
        return [("flag", tally_words(total)), ("ladder", ladder), *([("puzzle", streak)] if log.best_streak else [])]

    def build(self) -> list[Widget]:
        body = layout.at_most(self.frame.body, _WIDEST)
        facts = self._facts()
        widths = [_ICON + 8 + text_width(words, theme.SMALL) for _icon, words in facts]
        in_a_line = sum(widths) + GAP * len(widths) + 2 * (CONTROL + TIGHT) + 200 <= body.width
        height = theme.LARGE + GAP + _FACT * (1 if in_a_line else len(facts)) + TIGHT
        self._plaque, self._shelf = layout.cut_top(body, height, _GAP)
        inside = layout.inset(self._plaque, TIGHT + 4, 8)
        portrait, words, edit, delete = layout.columns(inside, 100, Share(), CONTROL, CONTROL, gap=TIGHT + 4)
        self._portrait = layout.fit(portrait)
        self._name, lines = layout.cut_top(words, theme.LARGE + TIGHT, 0)
        places = (
            layout.columns(lines, *widths, Share()) if in_a_line else layout.rows(lines, *[_FACT] * len(facts), gap=0)
        )
        self._placed_facts = list(zip(facts, places, strict=False))
        return [
            *self._tiles(),
            IconButton(layout.fit(edit), _("Name and portrait"), self._edit, "pencil"),
            IconButton(layout.fit(delete), _("Delete"), self._ask_to_delete, "bin"),
            *self.header_buttons(),
        ]

    def _tiles(self) -> list[Widget]:
        cells, arrows = self.pager.grid_of([*GAMES, ""], self._shelf, LEAST_TILE, LARGEST_TILE, _GAP)
        return [*(self._game_tile(game, cell) if game else self._rivals_tile(cell) for game, cell in cells), *arrows]

    def _game_tile(self, game: str, cell: FRect) -> Button:
        store = self.app.store
        return GameTile(
            cell,
            game_name(game),
            partial(self._open, game),
            game=game,
            history=self._histories[game],
            tally=self._scores.in_game(game),
            medal=store.progress.beaten.get(game, 0),
            puzzles=store.puzzle_log_of(self._person).rating(game),
        )

    def _open(self, game: str) -> None:
        self.app.push(GamePage(self.app, self._person, game))

    def _rivals_tile(self, cell: FRect) -> Button:
        def show() -> None:
            self.app.push(HeadToHeadScene(self.app, self._rivals))

        return RivalsTile(cell, _("Head to head"), show, enabled=bool(self._rivals), rivals=self._rivals)

    def draw_content(self, canvas: Canvas) -> None:
        draw_plaque(canvas, self._plaque)
        draw_portrait(canvas, nameplates([self._person])[0], self._portrait.center, self._portrait.width, self.clock)
        name = self._person.title
        room = self._name
        canvas.text(name, room.midleft, theme.LARGE, theme.BRASS_LIGHT, align="left", width=room.width, own=True)
        for (icon, words), place in self._placed_facts:
            picture, rest = layout.cut_left(place, _ICON, 8)
            canvas.sprite(f"icons/{icon}", picture.center, _ICON, tint=theme.BRASS)
            canvas.text(words, rest.midleft, theme.SMALL, theme.PAPER, align="left")

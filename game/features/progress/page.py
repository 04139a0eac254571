"""The page of the person who is playing: each game's rating and score, the ladder, the streak, and the others."""

from functools import partial

from pygame import FRect, Vector2

from game.core.people import Person
from game.engines.catalog import GAMES
from game.features.progress.game_page import GamePage
from game.features.progress.people import HeadToHeadScene, WhoScene
from game.features.progress.tallies import wins_words
from game.features.progress.tiles import LARGEST_TILE, LEAST_TILE, GameTile, RivalsTile, rival_name
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import CONTROL, GAP, TIGHT, TOUCH, Share
from game.shell.text import text_width
from game.storage.ladder import RUNGS
from game.ui import routes
from game.ui.menus import Command, Dialog, MenuScene
from game.ui.puppets import draw_puppet
from game.ui.widgets.controls import Button, IconButton, Widget
from game.ui.widgets.panels import draw_plaque
from game.words import _
from game.words.games import game_name

_WIDEST = 1900
_GAP = 18
_FACT = 38
_NAME = 56
_LEAST_SIDE = 350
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
        self._histories = {game: results.history(person, game, 1) for game in GAMES}
        self._rivals = sorted(self._scores.head_to_head.items(), key=lambda item: -item[1].total())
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
        return [
            ("flag", wins_words(total) if total.total() else _("Not played yet")),
            ("ladder", ladder),
            *([("puzzle", streak)] if log.best_streak else []),
        ]

    def build(self) -> list[Widget]:
        """The person stands beside the tiles, or above them where the window is not wide."""
        body = layout.at_most(self.frame.body, _WIDEST)
        facts = self._facts()
        words_height = _NAME + _FACT * len(facts)
        if self.app.stage.wide:
            self._plaque, self._shelf = layout.cut_left(body, max(_LEAST_SIDE, 0.23 * body.width), _GAP)
            inside = layout.inset(self._plaque, TIGHT + 4)
            self._figure, words, buttons = layout.rows(inside, Share(), words_height, TOUCH + 6, gap=TIGHT)
            edit, delete = layout.columns(buttons, CONTROL + GAP, CONTROL + GAP, gap=TIGHT)
        else:
            self._plaque, self._shelf = layout.cut_top(body, _NAME + 3 * _FACT + 2 * TIGHT, _GAP)
            inside = layout.inset(self._plaque, TIGHT + 4, TIGHT)
            self._figure, words, buttons = layout.columns(inside, inside.height, Share(), CONTROL, gap=TIGHT)
            edit, delete = layout.rows(buttons, TOUCH + 6, TOUCH + 6, gap=TIGHT)
        self._name, *lines = layout.rows(words, _NAME, *[_FACT] * len(facts), gap=0)
        self._placed_facts = list(zip(facts, lines, strict=True))
        return [
            *self._tiles(),
            IconButton(edit, _("Name and portrait"), self._edit, "pencil"),
            IconButton(delete, _("Delete"), self._ask_to_delete, "bin"),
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
        )

    def _open(self, game: str) -> None:
        self.app.push(GamePage(self.app, self._person, game))

    def _rivals_tile(self, cell: FRect) -> Button:
        def show() -> None:
            self.app.push(HeadToHeadScene(self.app, [(rival_name(who), tally) for who, tally in self._rivals]))

        return RivalsTile(cell, _("Head to head"), show, enabled=bool(self._rivals), rivals=self._rivals)

    def draw_content(self, canvas: Canvas) -> None:
        draw_plaque(canvas, self._plaque)
        figure = layout.fit(self._figure)
        canvas.glow(figure.center, Vector2(1.2 * figure.width), theme.BRASS_LIGHT, 0.4)
        feet = (figure.centerx, figure.bottom - 0.08 * figure.height)
        draw_puppet(canvas, self._person.face, feet, figure.width, self.clock)
        room = self._name
        canvas.text(self._person.title, room.center, theme.LARGE, theme.BRASS_LIGHT, width=room.width, own=True)
        widest = max(text_width(words, theme.SMALL) for (_icon, words), _line in self._placed_facts)
        for (icon, words), line in self._placed_facts:
            picture, rest = layout.columns(line, _ICON, widest, gap=8)
            canvas.sprite(f"icons/{icon}", picture.center, _ICON, tint=theme.BRASS)
            canvas.text(words, rest.midleft, theme.SMALL, theme.PAPER, align="left")

"""The kept games, newest first, a page at a time."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.boards.puppets import Pose, draw_puppet
from game.boards.sets import THEATRE, paint_set
from game.scenes.base import Command, Dialog, MenuScene, buttons_in
from game.scenes.play.free_play import review
from game.scenes.review.opener import open_pasted
from game.scenes.review.shelf import LARGEST_CARD, LEAST_CARD, Card, card_in, draw_card_words, paint_card
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Action, Intent
from game.shell.layout import CONTROL, GAP, MARGIN, TIGHT, Share
from game.storage.records import Record
from game.widgets.controls import Button, IconButton, Widget
from game.widgets.panels import draw_paper
from game.words import _
from game.words.games import game_name

_WELCOME_WIDTH, _HOSTS = 1200, 260


def _welcome() -> tuple[str, str]:
    words = (
        _("Finish a game, then come back to go through it with the coach."),
        _("Have a friend's game? Drop its file on this window, or paste it."),
    )
    return _("Your games will be kept here"), "\n".join(words)


class LibraryScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._paths: list[Path] = []
        self._records: dict[Path, Record | None] = {}
        """Only of the pages that have been seen."""
        self._cards: dict[Path, Card] = {}
        self._pressed: Path | None = None

    def heading(self) -> str:
        return _("Library")

    def _paste(self) -> Command:
        return Command(_("Paste a game"), "copy", lambda: open_pasted(self.app))

    def corner_commands(self) -> list[Command]:
        return [self._paste()] if self._paths else []

    def enter(self) -> None:
        self._paths, self._records = self.app.store.library(), {}
        super().enter()

    def rebuild(self) -> None:
        """A file that will not open leaves the list, and the next takes its place."""
        super().rebuild()
        while unreadable := {path for path in self._paths if self._records.get(path, True) is None}:
            self._paths = [path for path in self._paths if path not in unreadable]
            super().rebuild()

    def _record_at(self, path: Path) -> Record | None:
        if path not in self._records:
            self._records[path] = self.app.store.open_shelved(path)
        return self._records[path]

    def build(self) -> list[Widget]:
        if not self._paths:
            self._cards, self.pager.count = {}, 1
            return [*self._build_welcome(), *self.header_buttons()]
        cells, arrows = self.pager.grid_of(self._paths, self.frame.body, LEAST_CARD, self._largest_card(), GAP)
        self._cards = {path: card_in(cell, record) for path, cell in cells if (record := self._record_at(path))}
        buttons = [button for path, card in self._cards.items() for button in self._buttons(path, card)]
        return [*buttons, *arrows, *self.header_buttons()]

    def _largest_card(self) -> tuple[float, float]:
        return (self.app.stage.pick(840, 840, LARGEST_CARD[0]), LARGEST_CARD[1])

    def _build_welcome(self) -> list[Button]:
        body, (title, words) = self.frame.body, _welcome()
        width = min(_WELCOME_WIDTH, body.width) - 2 * MARGIN
        heights = (text_height(title, theme.LARGE, width), text_height(words, theme.MEDIUM, width), CONTROL)
        paper_height = sum(heights) + 2 * TIGHT + 2 * MARGIN
        hosts = min(_HOSTS, body.height - paper_height)
        self._hosts, self._paper = layout.rows(layout.at_most(body, _WELCOME_WIDTH), hosts, paper_height, gap=0)
        self._title, self._words, foot = layout.rows(layout.inset(self._paper, MARGIN), *heights, gap=TIGHT)
        return buttons_in([self._paste()], foot)

    def _open(self, path: Path, coached: bool = False) -> None:
        review(self.app, self._cards[path].record, coached, path)

    def _buttons(self, path: Path, card: Card) -> list[Widget]:
        first, second, last = layout.columns(card.buttons, Share(), Share(), CONTROL, gap=TIGHT)
        plain = Button(first, _("Open"), partial(self._open, path), "play", size=theme.MEDIUM)
        return [
            plain,
            replace(plain, rect=second, label=_("Coach"), action=partial(self._open, path, True), icon="chart"),
            IconButton(last, _("Delete"), partial(self._ask_to_delete, path, card.record), "bin"),
        ]

    def _ask_to_delete(self, path: Path, record: Record) -> None:
        def delete() -> None:
            self.app.store.remove_shelved(path)
            self.enter()

        question = _("Delete this game of {game} for good?")
        # The harmless answer has the focus, in case the button is pressed twice.
        answers = [Command(_("Keep it"), "back", lambda: None), Command(_("Delete"), "bin", delete)]
        self.app.push(Dialog(self.app, question.format(game=game_name(record.match.game.id)), answers))

    def handle(self, intent: Intent) -> None:
        """A card's picture opens it too."""
        pictured = next((path for path, card in self._cards.items() if card.picture.collidepoint(intent.at)), None)
        page = self.pager.page
        super().handle(intent)
        if intent.action is Action.PRESS:
            self._pressed = pictured
        elif intent.action is Action.RELEASE:
            pressed, self._pressed = self._pressed, None
            if pressed and pressed == pictured and page == self.pager.page:
                self.app.audio.play("confirm")
                self._open(pressed)

    def draw_backdrop(self, canvas: Canvas) -> None:
        def paint(canvas: Canvas) -> None:
            paint_set(canvas, THEATRE, props=not self._cards)
            for card in self._cards.values():
                paint_card(canvas, card)

        looks = ((path, tuple(card.paper), card.record.match.keys[-1]) for path, card in self._cards.items())
        canvas.layer(("library", *looks), paint)

    def draw_content(self, canvas: Canvas) -> None:
        for card in self._cards.values():
            draw_card_words(canvas, card)
        if not self._paths:
            self._draw_welcome(canvas, self._hosts)

    def _draw_welcome(self, canvas: Canvas, hosts: FRect) -> None:
        draw_paper(canvas, self._paper)
        for name, side, size in (("nano-guard", -1, 0.73), ("tsuno-paratrooper", 1, 0.77), ("nano-lord", 0, 1)):
            feet = (hosts.centerx + 0.88 * side * hosts.height, hosts.bottom + 8)
            draw_puppet(canvas, name, feet, size * hosts.height, self.clock, Pose("happy" if side else ""))
        title, words = _welcome()
        canvas.paragraph(title, self._title, theme.LARGE, theme.WINE)
        canvas.paragraph(words, self._words, theme.MEDIUM)

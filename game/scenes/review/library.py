"""The kept games, newest first, a page at a time."""

import math
from itertools import islice
from pathlib import Path

from pygame import FRect

from game.boards.puppets import Pose, draw_puppet
from game.boards.sets import SKY, paint_set
from game.scenes.base import Command, Dialog, MenuScene, Rows
from game.scenes.play.free_play import review
from game.scenes.review.opener import open_pasted
from game.scenes.review.shelf import CARD_SIZE, draw_card_words, paint_card, thumbnail_rect
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.storage.records import Record
from game.widgets.controls import Button, IconButton, Stepper, Widget
from game.widgets.panels import centred, draw_heading, draw_paper, row
from game.words import _
from game.words.games import game_name

_COLUMNS = 3
_CARDS = [card for y in (348, 738) for card in row((theme.STAGE.centerx, y), *CARD_SIZE, 24, _COLUMNS)]
_PAGER = FRect(theme.SAFE.right - 440, theme.SAFE.bottom - 80, 440, 72)
_WELCOME = centred((theme.STAGE.centerx, 660), 1240, 420)


class LibraryScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._paths: list[Path] = []
        self._page = 0
        self._games: list[tuple[Path, Record]] = []
        self._pressed: Record | None = None

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self._paths) / len(_CARDS)))

    def enter(self) -> None:
        self._paths = self.app.store.library()
        self._turn_to(self._page)

    def _turn_to(self, page: int) -> None:
        """A file that will not open leaves the list, and the next takes its place."""
        self._page = min(page, self._pages - 1)
        self._games = []
        for path in islice(list(self._paths), self._page * len(_CARDS), None):
            if record := self.app.store.open_shelved(path):
                self._games.append((path, record))
            else:
                self._paths.remove(path)
            if len(self._games) == len(_CARDS):
                break
        if self._paths and not self._games:
            self._turn_to(page)
        else:
            self.rebuild()

    def build(self) -> Rows:
        paste = Command(_("Paste a game"), "copy", lambda: open_pasted(self.app))
        if not self._games:
            return [[paste.button(centred((_WELCOME.centerx, _WELCOME.bottom - 76), 420, 80))], [self.back_button()]]
        cards = [self._buttons(card, *game) for card, game in zip(_CARDS, self._games, strict=False)]
        shelves = [[button for card in cards[at : at + _COLUMNS] for button in card] for at in (0, _COLUMNS)]
        pages = [(page, f"{page + 1}/{self._pages}") for page in range(self._pages)]
        pager = [Stepper(_PAGER, _("Page"), pages, self._page, self._turn_to)] if self._pages > 1 else []
        return [*shelves, pager, [self.back_button(), paste.button(FRect(theme.SAFE.right - 340, 68, 340, 72))]]

    def _buttons(self, card: FRect, path: Path, record: Record) -> list[Widget]:
        left, top = card.left + 16, card.bottom - 78
        return [
            Button(FRect(left, top, 214, 58), _("Open"), lambda: review(self.app, record), "play", size=28),
            Button(
                FRect(left + 226, top, 214, 58), _("Coach"), lambda: review(self.app, record, True), "chart", size=28
            ),
            IconButton(FRect(left + 452, top, 76, 58), _("Delete"), lambda: self._ask_to_delete(path, record), "bin"),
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
        turned = {Action.PREVIOUS: -1, Action.NEXT: 1, Action.WHEEL: intent.way[1]}.get(intent.action, 0)
        if turned and 0 <= self._page + turned < self._pages:
            self.app.audio.play("rotate")
            self._turn_to(self._page + turned)
        elif intent.action is Action.RELEASE and self._pressed and self._pressed is self._picture_at(intent):
            self.app.audio.play("confirm")
            review(self.app, self._pressed)
        else:
            super().handle(intent)
        if intent.action in (Action.PRESS, Action.RELEASE):
            self._pressed = self._picture_at(intent) if intent.action is Action.PRESS else None

    def _picture_at(self, intent: Intent) -> Record | None:
        shown = zip(_CARDS, self._games, strict=False)
        return next((game[1] for card, game in shown if thumbnail_rect(card).collidepoint(intent.at)), None)

    def prompts(self) -> list[tuple[Action, str]]:
        paging = [(Action.PREVIOUS, ""), (Action.NEXT, _("Turn the page"))] if self._pages > 1 else []
        return [*super().prompts(), *paging]

    def draw_backdrop(self, canvas: Canvas) -> None:
        def paint(canvas: Canvas) -> None:
            paint_set(canvas, SKY, props=not self._games)
            for card, game in zip(_CARDS, self._games, strict=False):
                paint_card(canvas, card, game[1])

        canvas.layer(("library", *((path, record.match.keys[-1]) for path, record in self._games)), paint)

    def draw_content(self, canvas: Canvas) -> None:
        draw_heading(canvas, _("Library"))
        for card, game in zip(_CARDS, self._games, strict=False):
            draw_card_words(canvas, card, game[1])
        if not self._games:
            self._draw_welcome(canvas)

    def _draw_welcome(self, canvas: Canvas) -> None:
        x, top = _WELCOME.midtop
        draw_paper(canvas, _WELCOME)
        for name, offset, size in (("nano-guard", -230, 190), ("tsuno-paratrooper", 230, 200), ("nano-lord", 0, 260)):
            draw_puppet(canvas, name, (x + offset, top + 8), size, self.clock, Pose("happy" if offset else ""))
        canvas.text(_("Your games will be kept here"), (x, top + 78), 48, theme.WINE, width=_WELCOME.width - 80)
        words = "\n".join(
            [
                _("Finish a game, then come back to go through it with the coach."),
                _("Have a friend's game? Drop its file on this window, or paste it."),
            ]
        )
        canvas.paragraph(words, FRect(_WELCOME.left + 70, top + 122, _WELCOME.width - 140, 170))

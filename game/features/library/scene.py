"""The kept games, newest first, a page at a time."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.people import Person
from game.features.library.card import LARGEST_CARD, LEAST_CARD, RecordCard, card_in, draw_card_words, paint_card
from game.features.library.finding import FilterScene, JumpScene, filter_words
from game.features.library.opener import open_pasted
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Action, Intent
from game.shell.layout import CONTROL, GAP, MARGIN, TIGHT, TOUCH, Share
from game.storage.ledger.library_index import Filter
from game.storage.records import Record
from game.ui import routes
from game.ui.menus import Command, Dialog, MenuScene, buttons_in
from game.ui.puppets import Pose, draw_puppet
from game.ui.sets import THEATRE, draw_set
from game.ui.widgets.captioned import NameButton
from game.ui.widgets.controls import Button, IconButton, Widget
from game.ui.widgets.pager import PAGER_WIDTH
from game.ui.widgets.panels import draw_paper
from game.words import _
from game.words.games import game_name

_WELCOME_WIDTH = 1200
_HOSTS = 260
_WIDEST_TOOL = 560
_FEW_PAGES = 3


def _welcome() -> tuple[str, str]:
    words = (
        _("Finish a game, then come back to go through it with the coach."),
        _("Have a friend's game? Drop its file on this window, or paste it."),
    )
    return _("Your games will be kept here"), "\n".join(words)


def _date_of(record: Record | None) -> str:
    return f"{record.date:%Y-%m-%d %H:%M}" if record and record.date else ""


def show_games_of(app: App, person: Person, game: str) -> None:
    app.push(LibraryScene(app, Filter(game, person)))


class LibraryScene(MenuScene):
    """No file is opened but those of the page, and they are read in the background."""

    def __init__(self, app: App, chosen: Filter | None = None) -> None:
        super().__init__(app)
        self._library = app.store.library
        self._filter = chosen or Filter()
        self._count = 0
        """Of the games that pass the filter."""
        self._is_empty = False
        self._records: dict[str, Record | None] = {}
        """Of the open page. None while it is being read."""
        self._cards: dict[str, RecordCard] = {}
        self._pressed: str | None = None
        self._has_looked = False
        self._built_for: object = None

    def heading(self) -> str:
        return _("Library")

    def _paste(self) -> Command:
        return Command(_("Paste a game"), "copy", lambda: open_pasted(self.app))

    def corner_commands(self) -> list[Command]:
        return [] if self._is_empty else [self._paste()]

    def enter(self) -> None:
        self._records = {}
        self._has_looked = False
        super().enter()

    def _set_filter(self, chosen: Filter) -> int:
        if chosen != self._filter:
            self._filter = chosen
            self.pager.in_view = 0
            self.rebuild()
        return self._count

    @property
    def _is_looking(self) -> bool:
        """For files that were copied into the folder."""
        return not self._has_looked or self._library.unindexed != []

    def _state(self) -> object:
        return self._is_looking, len(self._library.unindexed or ()), self.app.store.ledger.copies

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._has_looked and None not in self._records.values():  # The page has first call on the disk.
            self._has_looked = True
            self._library.look()
        if self._state() != self._built_for:
            self.rebuild()

    def rebuild(self) -> None:
        self._built_for = self._state()
        self._count = self._library.count(self._filter)
        self._is_empty = not (self._count or self._filter or (self._library.shelf and self._is_looking))
        super().rebuild()

    def _read(self, names: list[str]) -> None:
        """A file that will not open leaves the list, and the next takes its place."""

        def show(records: dict[str, Record | None]) -> None:
            for name, record in records.items():
                if record and name in self._records:
                    self._records[name] = record
            if self in self.app.scenes:
                self.rebuild()

        unread = [name for name in names if name not in self._records]
        self._records = {name: self._records.get(name) for name in names}
        if unread:
            self._library.read(unread, show)

    def build(self) -> list[Widget]:
        if self._is_empty:
            self._cards = {}
            self.pager.page_of([], 1)
            return [*self._build_welcome(), *self.header_buttons()]
        stage = self.app.stage
        body = self.frame.body
        foot, self._shelf = layout.cut_bottom(body, layout.stack_height(2 if stage.tall else 1, TOUCH, TIGHT + 4))
        across = layout.how_many(body.width, LEAST_CARD[0])
        self._per_page = across * layout.how_many(self._shelf.height, LEAST_CARD[1])
        page = self.pager.page_of(range(self._count), self._per_page)
        self._read(self._library.names(self._filter, page[0], len(page)) if page else [])
        count = min(self._per_page, self._count)
        largest = (stage.pick(840, 840, LARGEST_CARD[0]), LARGEST_CARD[1])
        cells = zip(self._records, layout.grid(self._shelf, count, min(across, count), GAP, largest), strict=False)
        self._cards = {name: card_in(cell, self._records[name]) for name, cell in cells}
        buttons = [button for name, card in self._cards.items() for button in self._buttons(name, card)]
        return [*buttons, *self._build_foot(foot), *self.header_buttons()]

    def _build_foot(self, foot: FRect) -> list[Widget]:
        if self.app.stage.tall:
            arrows, tools = layout.rows(foot, TOUCH, TOUCH, gap=TIGHT + 4)
            left, right = layout.columns(tools, Share(3), Share(2))
        else:
            side = min(_WIDEST_TOOL, (foot.width - PAGER_WIDTH) / 2 - GAP)
            left, arrows, right = layout.columns(foot, side, Share(), side)
        words = filter_words(self._filter) or _("Filter")
        jump = Command(_("Jump to"), "clock", self._open_jump)
        sieve = NameButton(left, _("Filter"), self._open_filter, "filter", size=theme.MEDIUM, help=words)
        jumps = [replace(jump.button(right), size=theme.MEDIUM)] if self.pager.count > _FEW_PAGES else []
        return [sieve, *self.pager.arrows(arrows), *jumps]

    def _open_filter(self) -> None:
        self.app.push(FilterScene(self.app, self._filter, self._set_filter))

    def _open_jump(self) -> None:
        per_page = self._per_page
        library = self._library

        def read_dates(pages: list[int], then: Callable[[dict[int, str]], object]) -> None:
            firsts = {name: page for page in pages for name in library.names(self._filter, page * per_page, 1)}
            library.read([*firsts], lambda read: then({firsts[name]: _date_of(each) for name, each in read.items()}))

        def go_to(page: int) -> None:
            self.pager.in_view = page * per_page
            self.rebuild()

        self.app.push(JumpScene(self.app, self.pager.count, read_dates, go_to))

    def _build_welcome(self) -> list[Button]:
        body = self.frame.body
        title, words = _welcome()
        width = min(_WELCOME_WIDTH, body.width) - 2 * MARGIN
        heights = (text_height(title, theme.LARGE, width), text_height(words, theme.MEDIUM, width), CONTROL)
        paper_height = sum(heights) + 2 * TIGHT + 2 * MARGIN
        hosts = min(_HOSTS, body.height - paper_height)
        self._hosts, self._paper = layout.rows(layout.at_most(body, _WELCOME_WIDTH), hosts, paper_height, gap=0)
        self._title, self._words, foot = layout.rows(layout.inset(self._paper, MARGIN), *heights, gap=TIGHT)
        return buttons_in([self._paste()], foot)

    def _open(self, name: str, coached: bool = False) -> None:
        if record := self._cards[name].record:
            routes.review(self.app, record, coached, name)

    def _buttons(self, name: str, card: RecordCard) -> list[Widget]:
        first, second, last = layout.columns(card.buttons, Share(), Share(), CONTROL, gap=TIGHT)
        plain = Button(first, _("Open"), partial(self._open, name), "play", size=theme.MEDIUM)
        return [
            plain,
            replace(plain, rect=second, label=_("Coach"), action=partial(self._open, name, True), icon="chart"),
            IconButton(last, _("Delete"), partial(self._ask_to_delete, name), "bin"),
        ]

    def _ask_to_delete(self, name: str) -> None:
        if (record := self._cards[name].record) is None:
            return

        def delete() -> None:
            self._library.remove(name)
            self.rebuild()

        lines = [_("Delete this game of {game} for good?").format(game=game_name(record.match.game.id))]
        if self.app.store.results.has(record.id) and not record.stakes.practice:
            lines.append(_("Its result stays in the scores and ratings."))
        # The harmless answer has the focus, in case the button is pressed twice.
        answers = [Command(_("Keep it"), "back", lambda: None), Command(_("Delete"), "bin", delete)]
        self.app.push(Dialog(self.app, "\n".join(lines), answers))

    def handle(self, intent: Intent) -> None:
        """A card's picture opens it too."""
        pictured = next((name for name, card in self._cards.items() if card.picture.collidepoint(intent.at)), None)
        page = self.pager.page
        super().handle(intent)
        if intent.action is Action.PRESS:
            self._pressed = pictured
        elif intent.action is Action.RELEASE:
            pressed = self._pressed
            self._pressed = None
            if pressed and pressed == pictured and page == self.pager.page:
                self.app.audio.play("confirm")
                self._open(pressed)

    def draw_backdrop(self, canvas: Canvas) -> None:
        def paint(canvas: Canvas) -> None:
            draw_set(canvas, THEATRE, props=not self._cards)
            for card in self._cards.values():
                paint_card(canvas, card)

        looks = (
            (name, tuple(card.paper), card.record and card.record.match.keys[-1]) for name, card in self._cards.items()
        )
        canvas.layer(("library", *looks), paint)

    def draw_content(self, canvas: Canvas) -> None:
        for card in self._cards.values():
            draw_card_words(canvas, card)
        if self._is_empty:
            self._draw_welcome(canvas, self._hosts)
        elif not (self._count or self._is_looking):
            canvas.paragraph(_("No game fits this filter."), self._shelf, theme.LARGE, theme.PAPER, outline=theme.NIGHT)

    def _draw_welcome(self, canvas: Canvas, hosts: FRect) -> None:
        draw_paper(canvas, self._paper)
        for name, side, size in (("nano-guard", -1, 0.73), ("tsuno-paratrooper", 1, 0.77), ("nano-lord", 0, 1)):
            feet = (hosts.centerx + 0.88 * side * hosts.height, hosts.bottom + 8)
            draw_puppet(canvas, name, feet, size * hosts.height, self.clock, Pose("happy" if side else ""))
        title, words = _welcome()
        canvas.paragraph(title, self._title, theme.LARGE, theme.WINE)
        canvas.paragraph(words, self._words, theme.MEDIUM)

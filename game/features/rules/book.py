"""A game's rules, a topic at a time, each with a living diagram."""

from functools import partial

from pygame import FRect

from game.boards.catalog import draw_picture
from game.boards.rule_diagram import LivingDiagram
from game.engines.catalog import AnyGame
from game.features.rules.contents import ContentsItem, ContentsScene
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Action, Intent
from game.shell.layout import CONTROL, GAP, TIGHT, TOUCH, Share
from game.ui.menus import Command, MenuScene
from game.ui.sets import draw_set
from game.ui.widgets.controls import Widget
from game.ui.widgets.frame import frame_for
from game.ui.widgets.panels import draw_paper, draw_plaque
from game.ui.widgets.prose import Passage, leaves_of
from game.words import _
from game.words.credits import game_credits
from game.words.games import game_name, words_of
from game.words.games.parts import RuleFigure

_CONTENTS_WIDTH = 320
_LEAST_PAPER = 1300
_WIDEST = 1900
_ROOMY = 450_000
"""The area of words, in square units, from which they are set in larger type."""


class RuleBookScene(MenuScene):
    def __init__(self, app: App, game: AnyGame) -> None:
        super().__init__(app)
        self._game_id = game.id
        self._topics = words_of(game.id).pages
        """The credits follow these, as the last."""
        self.music = app.scene.music
        self._topic = 0
        self._leaf_topics: list[int] = []
        self._diagram_for: tuple[int, FRect] | None = None

    def heading(self) -> str:
        return _("The rules of {game}").format(game=game_name(self._game_id))

    def _titles(self) -> list[str]:
        return [*(_(topic.title) for topic in self._topics), _("Credits")]

    def _passages(self, number: int) -> list[Passage]:
        if number == len(self._topics):
            return [Passage("\n".join(game_credits(self._game_id)))]
        topic = self._topics[number]
        parts = (
            (topic.rules, _("The author's rule"), theme.WINE),
            (topic.notes, _("The author's notes"), theme.WINE),
            (topic.rulings, _("Our ruling"), theme.OUR_INK),
            (topic.inventions, _("Our own invention"), theme.OUR_INK),
        )
        return [Passage(_(words), tag, colour) for words, tag, colour in parts if words]

    @property
    def _has_contents_beside(self) -> bool:
        body = frame_for(self.app.stage).body
        listed = layout.how_many(body.height - 2 * TIGHT, TOUCH, 0) > len(self._topics)
        return listed and body.width >= _CONTENTS_WIDTH + _LEAST_PAPER

    def corner_commands(self) -> list[Command]:
        return [] if self._has_contents_beside else [Command(_("Contents"), "menu", self._show_contents, Action.EXTRA)]

    def _show_contents(self) -> None:
        self.app.push(ContentsScene(self.app, self._titles(), self._topic, self._open))

    def _open(self, topic: int) -> None:
        self.pager.in_view = self._leaf_topics.index(topic % len(self._titles()))
        self.rebuild()

    def build(self) -> list[Widget]:
        self._contents, self._paper = None, layout.at_most(self.frame.body, _WIDEST)
        if self._has_contents_beside:
            self._contents, self._paper = layout.cut_left(self._paper, _CONTENTS_WIDTH)
        inside = layout.inset(self._paper, GAP + 4, GAP)
        if self.app.stage.tall:
            board, page = layout.rows(inside, Share(1), Share(1.1))
        else:
            board, page = layout.cut_left(inside, min(inside.height, 0.46 * inside.width), GAP + TIGHT)
        self._title_size = theme.TITLE if page.width * page.height > _ROOMY else theme.LARGE
        title = max(text_height(title, self._title_size, page.width) for title in self._titles())
        self._title, self._words, arrows = layout.rows(page, title, Share(), TOUCH, gap=TIGHT)
        self._set_type()
        if self._diagram_for != (self._topic, board):
            diagram = self._topics[self._topic].diagram if self._topic < len(self._topics) else RuleFigure()
            self.diagram = LivingDiagram(self.app, self._game_id, diagram, board)
            self._diagram_for = (self._topic, board)
        return [*self._entries(), *self.pager.arrows(arrows, theme.INK)[::-1], *self.header_buttons()]

    def _set_type(self) -> None:
        size = theme.BODY + 2 if self._title_size == theme.TITLE else theme.SMALL + 2
        if self.app.stage.reading_zoom > 1:
            size = self.app.stage.reading_size(theme.BODY + 2)
        leaves = [
            (topic, leaf)
            for topic in range(len(self._topics) + 1)
            for leaf in leaves_of(self._passages(topic), size, self._words)
        ]
        if (topics := [topic for topic, _leaf in leaves]) != self._leaf_topics:
            self._leaf_topics, self.pager.in_view = topics, topics.index(self._topic)
        ((self._topic, self._leaf),) = self.pager.page_of(leaves, 1)

    def _entries(self) -> list[ContentsItem]:
        if not self._contents:
            return []
        titles = self._titles()
        area = layout.inset(self._contents, TIGHT)
        area.height = min(area.height, len(titles) * CONTROL)
        return [
            ContentsItem(cell, title, partial(self._open, number), primary=number == self._topic)
            for number, (title, cell) in enumerate(zip(titles, layout.grid(area, len(titles), 1, 0), strict=True))
        ]

    def handle(self, intent: Intent) -> None:
        """Left and right turn a leaf, and up and down a whole topic."""
        if intent.action is Action.RULES:
            self.back()
        elif intent.action in (Action.MOVE, Action.CONFIRM):
            self.app.audio.play("focus")
            if intent.way[1]:
                self._open(self._topic + intent.way[1])
            else:
                self.pager.turn(intent.way[0] or 1)
        else:
            super().handle(intent)
        if not intent.device.is_pointer:
            self.menu.focus = self.menu.widgets[self._topic if self._contents else 0]

    def update(self, seconds: float) -> None:
        self.diagram.update(seconds)

    def prompts(self) -> list[tuple[Action, str]]:
        contents = [] if self._contents else [(Action.EXTRA, _("Contents"))]
        return [(Action.LEFT, ""), (Action.RIGHT, _("Turn the page")), *contents, (Action.BACK, _("Back"))]

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, self.diagram.view.stage_set)

    def draw_content(self, canvas: Canvas) -> None:
        if self._contents:
            draw_plaque(canvas, self._contents)
        draw_paper(canvas, self._paper)
        draw_picture(canvas, self.diagram.view)
        canvas.paragraph(self._titles()[self._topic], self._title, self._title_size, align="left")
        self._leaf.draw(canvas, self._words)

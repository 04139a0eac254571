"""A card with a headline, a few words and what to do next, and the characters who take a bow on top of it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from pygame import FRect, Vector2

from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.devices import Devices
from game.shell.intents import Action
from game.shell.layout import CONTROL, TIGHT, TOUCH, Share, Stage
from game.shell.text import text_width
from game.table.seat_panel import draw_placing, wins_text
from game.table.tabletop import Tabletop
from game.ui.effects import easing
from game.ui.effects.debris import Debris
from game.ui.menus import Command, MenuScene
from game.ui.puppets import Pose, draw_puppet
from game.ui.widgets.controls import LABEL_LEADING, Button, Widget, button_width
from game.ui.widgets.panels import draw_paper, draw_ribbon, ribbon_height
from game.ui.widgets.prompts import KEY_HEIGHT, draw_key

_ALONE = (1040, 860)
"""Its room when there is no board to keep clear of."""
_CAST = (110, 340)
_TAG = 60
_WIDEST_TAG = 230
_BUTTONS_BESIDE = 580
_ROOM_FOR_BUTTONS_BESIDE = 918
_NARROWEST_BUTTON = 280
_LEADING = 1.2


@dataclass(frozen=True)
class Actor:
    face: str
    mood: str = ""
    starring: bool = True
    rosette: bool = False
    placing: int = 0
    name: str = ""
    """With one, it stands behind a tag that has its name and its `note`."""
    note: str = ""
    wins: int = 0
    """This evening."""
    hue: int = 0


@dataclass(frozen=True)
class _Scale:
    headline: float
    words: float
    button: float
    gap: float


_SCALES = (
    _Scale(theme.TITLE, theme.BODY, CONTROL, 20),
    _Scale(theme.LARGE, theme.MEDIUM, TOUCH + 4, 14),
    _Scale(theme.BODY, theme.SMALL, TOUCH, 10),
    _Scale(theme.SMALL, theme.SMALL, TOUCH, 8),
)
"""From the largest to the smallest; the first that fits is used."""


@dataclass(frozen=True)
class _Card:
    scale: _Scale
    paper: FRect
    ribbon: FRect
    words: FRect
    buttons: list[FRect]


def _card(area: FRect, scale: _Scale, headline: str, words: str, count: int, beside: bool) -> _Card:
    """It stands at the foot of the area, as high as it needs, with its buttons `beside` its words or beneath them."""
    inside = layout.inset(area, scale.gap + 6)
    foot, head = layout.cut_right(inside, _BUTTONS_BESIDE, scale.gap) if beside else (inside, inside)
    most = max(2, layout.how_many(foot.width, _NARROWEST_BUTTON, scale.gap))
    across = math.ceil(count / math.ceil(count / most))
    buttons = layout.stack_height(math.ceil(count / across), scale.button, scale.gap)
    ribbon = ribbon_height(headline, scale.headline, head.width)
    text = text_height(words, scale.words, head.width, _LEADING)
    above = ribbon + scale.gap + text
    height = max(above, buttons) if beside else above + scale.gap + buttons
    head, foot = (FRect(part.left, inside.bottom - height, part.width, height) for part in (head, foot))
    paper = layout.inset(head.union(foot), -scale.gap - 6)
    if not beside:
        head, foot = layout.rows(head, Share(), buttons, gap=scale.gap)
    cells = layout.grid(foot, count, across, scale.gap, (440 if count > 1 else 700, scale.button))
    ribbon_rect, words_rect = layout.rows(head, ribbon, text, gap=scale.gap)
    return _Card(scale, paper, ribbon_rect, words_rect, cells)


@dataclass(eq=False, kw_only=True)
class _CardButton(Button):
    """Beside a board there are no prompts, so a shortcut's own symbol takes the icon's place."""

    devices: Devices

    def draw_label(self, canvas: Canvas) -> None:
        if self.shortcut not in (Action.EXTRA, Action.HINT):
            super().draw_label(canvas)
            return
        symbol, words = layout.cut_left(layout.inset(self.rect, TIGHT, 0), KEY_HEIGHT, 0)
        if len(key := self.devices.label(self.shortcut)) == 1:
            draw_key(canvas, key, self.devices.last.style, symbol.center)
        else:
            canvas.sprite(f"icons/{self.icon}", symbol.center, 1.2 * self.size, tint=theme.INK)
        canvas.paragraph(self.label, words, self.size, leading=LABEL_LEADING)


def buttons_at(commands: Sequence[Command], cells: Sequence[FRect]) -> list[Widget]:
    """Their labels are all of one size, which is the small one if any would take two lines."""
    roomy = all(button_width(each.label, each.icon, theme.MEDIUM) - TIGHT <= cells[0].width for each in commands)
    size = theme.MEDIUM if roomy else theme.SMALL
    return [replace(command.button(cell), size=size) for command, cell in zip(commands, cells, strict=True)]


class HeadlineCard(MenuScene):
    """Given a table, it stands in the message area and leaves the board in full light."""

    overlay = True

    def __init__(self, app: App, table: Tabletop | None, cast: Sequence[Actor], confetti: bool) -> None:
        super().__init__(app)
        self._table = table
        self._cast = cast
        self._confetti = Debris()
        self._bursts_left = 3 if confetti and app.lively else 0

    def headline(self) -> str:
        raise NotImplementedError

    def words(self) -> str:
        raise NotImplementedError

    def aside(self) -> str:
        """A line more, if there is room."""
        return ""

    def gist(self) -> str:
        """What is left of the words where they do not fit."""
        return self.words()

    def commands(self) -> Sequence[Command]:
        raise NotImplementedError

    def room(self) -> FRect:
        if self._table:
            self._table.make_room(result=True)
        return self._table.places.message if self._table else layout.at_most(self.frame.above_footer, *_ALONE)

    def _largest_card(self, area: FRect, count: int) -> tuple[_Card, str, bool]:
        """With its words, and whether its buttons are beside them. If none fits, the smallest."""
        fuller = "\n".join(filter(None, (self.words(), self.aside())))
        wanted = range(self.app.stage.reading_size(theme.BODY), theme.BODY, -3)
        tries = [(replace(_SCALES[1], words=size), fuller) for size in wanted]
        tries += [(scale, fuller) for scale in _SCALES[:-1]]
        tries += [(scale, words) for words in (self.words(), self.gist()) for scale in _SCALES[-2:]]
        forms = (False, True) if area.width >= _ROOM_FOR_BUTTONS_BESIDE else (False,)
        for (scale, words), beside in product(tries, forms):
            card = _card(area, scale, self.headline(), words, count, beside)
            if card.paper.height <= area.height:
                break
        return card, words, beside

    def _card_beneath_the_cast(self, area: FRect) -> tuple[int, tuple[_Card, str, bool]]:
        """How well a cast with tags fits, from 2 down to 0 for not at all, and the largest card that leaves it that."""
        count = len(self.commands())
        for ease, wanted in ((2, 1.6 * self._least_cast), (1, self._least_cast)) if self._tag_height else ():
            beneath = layout.cut_top(area, wanted, 0)[1]
            if (found := self._largest_card(beneath, count))[0].paper.height <= beneath.height:
                return ease, found
        return 0, self._largest_card(area, count)

    def suits_the_cast_better(self, area: FRect, than: FRect) -> bool:
        return self._card_beneath_the_cast(area)[0] > self._card_beneath_the_cast(than)[0]

    @property
    def _tag_height(self) -> float:
        return _TAG if any(actor.name for actor in self._cast) else 0

    @property
    def _least_cast(self) -> float:
        return _CAST[0] + self._tag_height

    def build(self) -> list[Widget]:
        """A cast with tags is the point of the card, and has its room before the words have theirs."""
        area = self.room()
        commands = self.commands()
        card, self._words, beside = self._card_beneath_the_cast(area)[1]
        spare = area.height - card.paper.height
        self._cast_height = min(_CAST[1], spare) if spare >= self._least_cast - 1 else 0
        area = area.move(0, -max(0, spare - self._cast_height) / 2)
        self._card = _card(area, card.scale, self.headline(), self._words, len(commands), beside)
        return [
            _CardButton(**vars(each), devices=self.app.devices) for each in buttons_at(commands, self._card.buttons)
        ]

    def prompts(self) -> Sequence[tuple[Action, str]]:
        """Beside a board, their line would lie across it."""
        return [] if self._table else super().prompts()

    def notice_area(self, stage: Stage) -> FRect:
        return self._card.ribbon.union(self._card.words) if self._table else super().notice_area(stage)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._confetti.update(seconds)
        if self._bursts_left and self.clock > 0.45 * (3 - self._bursts_left):
            self._bursts_left -= 1
            paper = self._card.paper
            at = Vector2(paper.centerx + 0.25 * paper.width * (self._bursts_left - 1), paper.top)
            self._confetti.burst(at, ("star", "spark", "gear"), 10, 42, 1000, life=1.1)

    def draw_backdrop(self, canvas: Canvas) -> None:
        if not self._table:
            super().draw_backdrop(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        card = self._card
        height = self._cast_height
        if height:
            light = (card.paper.centerx, card.paper.top - 0.3 * height)
            canvas.glow(light, (card.paper.width, 1.5 * height), theme.BRASS_LIGHT, 0.45)
        self._confetti.draw(canvas)
        canvas.cover(card.paper)
        draw_paper(canvas, card.paper)
        draw_ribbon(canvas, card.ribbon, self.headline(), card.scale.headline)
        canvas.paragraph(self._words, card.words, card.scale.words, leading=_LEADING)
        if height and self._tag_height:
            self._draw_line_up(canvas, FRect(card.paper.left, card.paper.top - height, card.paper.width, height))
        elif height:
            shares = [1 if actor.starring else 0.68 for actor in self._cast]
            unit = min(height, card.paper.width / sum(shares))
            places = layout.columns(card.paper, *(unit * share for share in shares), gap=0)
            for actor, place in zip(self._cast, places, strict=True):
                self._draw_actor(canvas, actor, Vector2(place.centerx, card.paper.top + 6), place.width)

    def _draw_line_up(self, canvas: Canvas, area: FRect) -> None:
        places = layout.grid(area, len(self._cast), len(self._cast), 6, (_WIDEST_TAG + 60, area.height))
        for actor, place in zip(self._cast, places, strict=True):
            tag, above = layout.cut_bottom(layout.at_most(place, _WIDEST_TAG), _TAG, 0)
            size = min(above.height, 1.25 * place.width) * (1 if actor.starring else 0.76)
            self._draw_actor(canvas, actor, Vector2(tag.centerx, tag.top + 6), size)
            canvas.box(tag, theme.SEAT_COLOURS[actor.hue], border=theme.INK, radius=14, thickness=3)
            lines = [line for line in (actor.name, actor.note) if line]
            for line, row in zip(lines, layout.rows(tag, *[27] * len(lines), gap=0), strict=True):
                canvas.text(line, row.center, theme.SMALL, theme.SEAT_INKS[actor.hue], width=tag.width - 10, own=True)
            if actor.wins:
                wins = wins_text(actor.wins)
                score = FRect(0, 0, text_width(wins, theme.SMALL) + 20, 34).move_to(bottomright=tag.topright)
                if size + score.height <= above.height:
                    score.midbottom = (tag.centerx, tag.top - size)
                canvas.box(score, theme.NIGHT, border=theme.BRASS, radius=17, thickness=2)
                canvas.text(wins, score.center, theme.SMALL, theme.BRASS_LIGHT)
            if actor.placing:
                draw_placing(canvas, actor.placing, tag.topleft + Vector2(20, -22), 20)

    def _draw_actor(self, canvas: Canvas, actor: Actor, feet: Vector2, size: float) -> None:
        happy = actor.mood == "happy"
        if happy and self.app.lively:
            feet.y -= 0.08 * size * abs(math.sin(4 * canvas.clockwork))
        draw_puppet(canvas, actor.face, feet, size, self.clock, Pose(actor.mood, effort=3 if happy else 0.3))
        if actor.rosette:
            drop = 1 - easing.overshoot(easing.portion(self.clock + canvas.ahead, 0, 0.5)) if self.app.lively else 0
            canvas.sprite("stage/rosette", feet + Vector2(-0.38, -0.16 - 0.6 * drop) * size, 0.36 * size)

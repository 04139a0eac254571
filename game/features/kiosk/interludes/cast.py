"""One of the Kairai's roles, played by both clans."""

import math
from typing import NamedTuple

from pygame import FRect, Vector2

from game.features.kiosk.interludes.base import Interlude, Slot
from game.shell import layout, theme
from game.shell.canvas import Canvas, text_height
from game.shell.layout import GAP, MARGIN, TIGHT, Share
from game.ui.puppets import CLANS, Pose, draw_puppet
from game.ui.widgets.panels import draw_paper
from game.words import _
from game.words.characters import CHARACTERS, ROLES, character_name
from game.words.events import piece_name

_CARD_WIDTH = 380
_BADGE = 112
_WIDEST_BUBBLE = 640
_LARGEST_PUPPET = 520
_ROOMY = 580
"""With less height than this, the Kairai speak in smaller type so as to stay large themselves."""
_TAIL = f'<path d="M4 0L32 46L60 0" fill="{theme.PAPER_SHADE}" stroke="{theme.BRASS}" stroke-width="5"/>'
_TAIL_SIZE = (64, 54)


class _Speaker(NamedTuple):
    name: str
    side: int
    bubble: FRect
    title: FRect
    words: FRect
    figure: FRect


class Cast(Interlude):
    def __init__(self, slot: Slot, role: str) -> None:
        super().__init__(slot)
        self._role = role
        self._names = [f"{clan}-{role}" for clan in CLANS]

    def heading(self) -> str:
        return _("Meet the Kairai")

    def arrange(self, body: FRect) -> None:
        stage = self.app.stage
        self._rule_size = stage.pick(theme.BODY, theme.BODY, theme.LARGE)
        if stage.wide:
            left, middle, right = layout.columns(body, Share(), _CARD_WIDTH, Share())
            self._stand_card(middle)
        else:
            if stage.tall:
                top, body = layout.rows(body, Share(), Share(2.2))
                self._stand_card(layout.at_most(top, 2 * _CARD_WIDTH))
            else:
                top, body = layout.cut_top(body, _BADGE + GAP)
                self._lay_card(layout.at_most(top, 2 * _CARD_WIDTH + _BADGE))
            left, right = layout.columns(body, Share(), Share())
        roomy = body.height >= _ROOMY and left.width > _CARD_WIDTH
        self._size = stage.pick(theme.BODY, theme.BODY, theme.LARGE) if roomy else theme.SMALL
        self._speakers = [self._speaker(*each) for each in zip(self._names, (-1, 1), (left, right), strict=True)]

    def _stand_card(self, area: FRect) -> None:
        """The badge over the role's name and its rule."""
        width = area.width - 2 * GAP
        heights = (text_height(piece_name(self._role), theme.TITLE, width), self._rule_height(width))
        self._badge, self._name, self._rule = layout.rows(layout.inset(area, GAP, 0), _BADGE, *heights, gap=0)
        self._card = FRect(area.left, self._badge.centery, area.width, self._rule.bottom + GAP - self._badge.centery)

    def _lay_card(self, area: FRect) -> None:
        """The badge beside them."""
        self._card = area
        self._badge, words = layout.cut_left(layout.inset(area, GAP, 0), _BADGE)
        heights = (text_height(piece_name(self._role), theme.TITLE, words.width), self._rule_height(words.width))
        self._name, self._rule = layout.rows(words, *heights, gap=0)

    def _rule_height(self, width: float) -> float:
        return text_height(_(ROLES[self._role]), self._rule_size, width)

    def _speaker(self, name: str, side: int, area: FRect) -> _Speaker:
        """Both bubbles are as high as the longer needs."""
        area = layout.at_most(area, _WIDEST_BUBBLE)
        width = area.width - 2 * GAP
        title = max(text_height(character_name(each), self._size, width) for each in self._names)
        words = max(text_height(_(CHARACTERS[each].challenge), self._size, width) for each in self._names)
        height = title + words + MARGIN
        size = min(_LARGEST_PUPPET, 1.1 * area.width, area.height - height + TIGHT)
        figure = layout.cut_bottom(area, size)[0].move(0, MARGIN)
        bubble = FRect(area.left, figure.top - GAP - height, area.width, height)
        name_room, words_room = layout.rows(layout.inset(bubble, GAP, 0), title, words, gap=0)
        return _Speaker(name, side, bubble, name_room, words_room, figure)

    def draw_act(self, canvas: Canvas) -> None:
        for speaker in self._speakers:
            self._draw_figure(canvas, speaker)
        for speaker in self._speakers:
            draw_paper(canvas, speaker.bubble)
            tail = Vector2(speaker.bubble.midbottom) + Vector2(-speaker.side * speaker.figure.height / 4, 21)
            canvas.shape(_TAIL, tail, _TAIL_SIZE)
            canvas.paragraph(character_name(speaker.name), speaker.title, self._size, theme.WINE)
            canvas.paragraph(_(CHARACTERS[speaker.name].challenge), speaker.words, self._size)
        draw_paper(canvas, self._card)
        canvas.sprite(f"kairai/badges/{self._role}", self._badge.center, _BADGE)
        canvas.paragraph(piece_name(self._role), self._name, theme.TITLE, theme.WINE)
        canvas.paragraph(_(ROLES[self._role]), self._rule, self._rule_size)

    def _draw_figure(self, canvas: Canvas, speaker: _Speaker) -> None:
        figure = speaker.figure
        size = speaker.figure.height
        arrival = self.arrival(canvas, 0.15 + 0.15 * speaker.side)
        cheering = (self.clock + speaker.side) % 4 > 3 and not self.app.settings.reduced_motion
        hop = 0.06 * size * abs(math.sin(math.tau * (self.clock + canvas.ahead))) if cheering else 0
        canvas.glow(figure.center, (1.5 * size, 1.4 * size), theme.BRASS_LIGHT, 0.3)
        canvas.glow(figure.midbottom, (size, size / 6), "#0A0508", 0.7 * arrival)
        feet = Vector2(figure.midbottom) + Vector2(speaker.side * canvas.stage.width / 2 * (1 - arrival), -hop)
        draw_puppet(canvas, speaker.name, feet, size, self.clock, Pose("happy" if cheering else ""))

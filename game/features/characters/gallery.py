"""The two clans and their ten members, large and alive, and the way to the credits."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.features.characters.credits import CreditsScene
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Action, Intent
from game.shell.layout import GAP, MARGIN, TIGHT, Share
from game.shell.text import LEADING
from game.ui.effects import easing
from game.ui.menus import Command, MenuScene
from game.ui.puppets import Pose, draw_puppet
from game.ui.widgets.controls import LABEL_LEADING, Button, Widget, draw_face
from game.ui.widgets.panels import draw_paper
from game.words import _
from game.words.characters import CHARACTERS, CLANS, ROLES
from game.words.events import piece_name

_HOP_SECONDS = 0.55
_GROUP = (
    ("infantry", -0.24, -0.3),
    ("paratrooper", 0.2, -0.3),
    ("guard", -0.38, 0),
    ("spy", 0.37, 0),
    ("lord", -0.03, 0.02),
)
"""Where each of a clan stands, from the middle of the floor, in heights of the spotlight."""
_GROUP_ASPECT = 1.3
_WIDEST = 1728
_LARGEST_TAB = 132
_CLAN_TAB = 186
_BADGE = 72


@dataclass(eq=False, kw_only=True)
class _ClanTab(Button):
    subject: str
    """A clan or a character."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused, self.primary)
        if self.subject in CLANS:
            canvas.paragraph(self.label, layout.inset(self.rect, 10, 0), theme.SMALL, leading=LABEL_LEADING)
        else:
            size = round(0.95 * min(self.rect.size))
            draw_puppet(canvas, self.subject, (self.rect.centerx - 2, self.rect.centery + 0.42 * size), size)


def _words_of(subject: str) -> tuple[str, str, str, str]:
    told = CLANS.get(subject) or CHARACTERS[subject]
    return _(told.name), _(told.kind), _(told.story), _("Our own invention: {fancy}").format(fancy=_(told.fancy))


class GalleryScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._subject = next(iter(CLANS))
        self._greeted = -_HOP_SECONDS

    def heading(self) -> str:
        return _("Characters")

    def corner_commands(self) -> list[Command]:
        return [Command(_("Credits"), "star", lambda: self.app.push(CreditsScene(self.app)))]

    def build(self) -> list[Widget]:
        stage = self.app.stage
        body = layout.at_most(self.frame.body, _WIDEST)
        across = stage.pick(2, 1, 1)
        tab = min(_LARGEST_TAB, body.height / stage.pick(6, 8, 12))
        shelves, show = layout.cut_bottom(body, layout.stack_height(len(CLANS) // across, tab))
        self._roomy = show.height > 600 and body.width > 950
        """Whether the words are set in larger type."""
        if stage.tall:
            self._paper, spot = layout.cut_bottom(show, self._paper_height(show.width))
        else:
            spot, paper = layout.columns(show, Share(1), Share(1.6 if stage.wide and not self._roomy else 1.1))
            self._roomy = self._roomy and self._paper_height(paper.width) <= paper.height
            self._paper = layout.at_most(paper, height=self._paper_height(paper.width))
        self._spot = layout.fit(spot, _GROUP_ASPECT if self._subject in CLANS else 1)
        tabs: list[Widget] = []
        for clan, shelf in zip(CLANS, layout.grid(shelves, len(CLANS), across), strict=True):
            first, *rects = layout.columns(shelf, _CLAN_TAB, *[Share()] * len(ROLES), gap=8)
            tabs.append(self._tab(clan, _(CLANS[clan].name), first))
            for role, rect in zip(ROLES, rects, strict=True):
                tabs.append(self._tab(f"{clan}-{role}", _(CHARACTERS[f"{clan}-{role}"].name), rect))
        return [*tabs, *self.header_buttons()]

    @property
    def _sizes(self) -> tuple[int, ...]:
        """Of the name, the subtitle, the story and the fancy."""
        if self._roomy:
            return theme.TITLE, theme.BODY, theme.BODY + 2, theme.SMALL
        return theme.LARGE, theme.SMALL, theme.SMALL, theme.SMALL

    def _heights(self, subject: str, width: float) -> list[float]:
        """Of the name, the subtitle, the story, the fancy and the role."""
        heights = [text_height(text, size, width) for text, size in zip(_words_of(subject), self._sizes, strict=True)]
        if subject in CLANS:
            return [*heights, 0]
        rule = text_height(_(ROLES[subject.partition("-")[2]]), theme.SMALL, width - _BADGE - 3 * TIGHT)
        return [*heights, rule + theme.SMALL * LEADING + TIGHT]

    def _paper_height(self, width: float) -> float:
        """That holds anyone's words, so that the paper keeps its size."""
        words = max(sum(self._heights(subject, width - 2 * MARGIN)) for subject in (*CLANS, *CHARACTERS))
        return words + 2 * GAP + 2 * TIGHT

    def _tab(self, subject: str, label: str, rect: FRect) -> _ClanTab:
        return _ClanTab(rect, label, partial(self._greet, subject), primary=subject == self._subject, subject=subject)

    def _greet(self, subject: str) -> None:
        self._subject, self._greeted = subject, self.clock
        self.app.audio.play("hop")
        self.rebuild()

    def handle(self, intent: Intent) -> None:
        super().handle(intent)
        focus = self.menu.focus
        if intent.action is Action.MOVE and isinstance(focus, _ClanTab) and focus.subject != self._subject:
            self._greet(focus.subject)
        elif intent.action is Action.PRESS and self._spot.collidepoint(intent.at):
            self._greet(self._subject)

    def prompts(self) -> list[tuple[Action, str]]:
        confirm = _("Say hello") if isinstance(self.menu.focus, _ClanTab) else _("Choose")
        return [(Action.CONFIRM, confirm), (Action.BACK, _("Back"))]

    def _draw_puppet(self, canvas: Canvas, name: str, feet: Vector2, size: float) -> None:
        since = self.clock + canvas.ahead - self._greeted
        hop = easing.arch(easing.portion(since, 0, _HOP_SECONDS)) if self.app.lively else 0
        canvas.glow(feet, (0.8 * size, 0.16 * size), "#0A0508", 0.7)
        pose = Pose("happy" if since < _HOP_SECONDS else "")
        draw_puppet(canvas, name, feet - Vector2(0, 0.1 * size * hop), size, self.clock, pose)

    def draw_content(self, canvas: Canvas) -> None:
        spot = self._spot
        floor = Vector2(spot.centerx, spot.bottom - 0.05 * spot.height)
        canvas.glow(spot.center, Vector2(spot.size) * 1.3, theme.BRASS_LIGHT, 0.35)
        if self._subject in CLANS:
            for member, *place in _GROUP:
                feet = floor + Vector2(place) * spot.height
                self._draw_puppet(canvas, f"{self._subject}-{member}", feet, 0.56 * spot.height)
        else:
            self._draw_puppet(canvas, self._subject, floor, spot.height)
        draw_paper(canvas, self._paper)
        inside = layout.inset(self._paper, MARGIN, GAP)
        name, subtitle, story, _fancy, role = self._heights(self._subject, inside.width)
        name_room, subtitle_room, _gap, story_room, fancy_room, role_room = layout.rows(
            inside, name, subtitle, TIGHT, story, Share(), role, gap=0
        )
        rooms = name_room, subtitle_room, story_room, fancy_room
        inks = theme.INK, theme.WINE, theme.INK, theme.OUR_INK
        for text, room, size, ink in zip(_words_of(self._subject), rooms, self._sizes, inks, strict=True):
            canvas.paragraph(text, room, size, ink, align="left", from_top=True)
        if role:
            _draw_role(canvas, self._subject.partition("-")[2], role_room)


def _draw_role(canvas: Canvas, role: str, box: FRect) -> None:
    canvas.box(box, theme.INDIGO, shade=theme.DUSK)
    badge, words = layout.cut_left(layout.inset(box, TIGHT, TIGHT / 2), _BADGE, TIGHT)
    canvas.sprite(f"kairai/badges/{role}", badge.center, _BADGE - TIGHT)
    name, rule = layout.cut_top(words, theme.SMALL * LEADING, 0)
    canvas.paragraph(piece_name(role), name, theme.SMALL, theme.BRASS_LIGHT, align="left")
    canvas.paragraph(_(ROLES[role]), rule, theme.SMALL, theme.PAPER, align="left")

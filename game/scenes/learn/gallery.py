"""The two clans and their ten members, large and alive, and the way to the credits."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.boards.puppets import Pose, draw_puppet
from game.effects import easing
from game.scenes.base import MenuScene, Rows
from game.scenes.learn.credits import CreditsScene
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.widgets.controls import Button, draw_face
from game.widgets.panels import draw_heading, draw_paper, row
from game.words import _
from game.words.characters import CHARACTERS, CLANS, ROLES
from game.words.events import piece_name

_PAPER = FRect(980, 180, 760, 580)
_FEET = Vector2(560, 716)
_HOP_SECONDS = 0.55
_GROUP = (
    ("infantry", -170, -190),
    ("paratrooper", 130, -190),
    ("guard", -270, 20),
    ("spy", 240, 20),
    ("lord", -30, 40),
)


@dataclass(eq=False, kw_only=True)
class _Tab(Button):
    subject: str
    """A clan or a character."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused, self.primary)
        if self.subject in CLANS:
            canvas.paragraph(self.label, self.rect.inflate(-20, -12), 28)
        else:
            draw_puppet(canvas, self.subject, (self.rect.centerx - 2, self.rect.bottom - 16), 116)


class GalleryScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._subject = next(iter(CLANS))
        self._greeted = -_HOP_SECONDS

    def build(self) -> Rows:
        tabs: list[_Tab] = []
        for clan, left in zip(CLANS, (theme.SAFE.left, theme.STAGE.centerx + 20), strict=True):
            tabs.append(self._tab(clan, _(CLANS[clan].name), FRect(left, 820, 184, 132)))
            for role, rect in zip(ROLES, row((left + 520, 886), 122, 132, 10, len(ROLES)), strict=True):
                tabs.append(self._tab(f"{clan}-{role}", _(CHARACTERS[f"{clan}-{role}"].name), rect))
        back = self.back_button()
        rect = FRect(theme.SAFE.right - 280, back.rect.top, 280, back.rect.height)
        return [[back, Button(rect, _("Credits"), lambda: self.app.push(CreditsScene(self.app)), "star")], tabs]

    def _tab(self, subject: str, label: str, rect: FRect) -> _Tab:
        return _Tab(rect, label, partial(self._greet, subject), primary=subject == self._subject, subject=subject)

    def _greet(self, subject: str) -> None:
        self._subject, self._greeted = subject, self.clock
        self.app.audio.play("hop")
        self.rebuild()

    def handle(self, intent: Intent) -> None:
        super().handle(intent)
        focus = self.menu.focus
        if intent.action is Action.MOVE and isinstance(focus, _Tab) and focus.subject != self._subject:
            self._greet(focus.subject)
        elif intent.action is Action.PRESS and intent.at.distance_to(_FEET - Vector2(0, 220)) < 300:
            self._greet(self._subject)

    def prompts(self) -> list[tuple[Action, str]]:
        confirm = _("Say hello") if isinstance(self.menu.focus, _Tab) else _("Choose")
        return [(Action.CONFIRM, confirm), (Action.BACK, _("Back"))]

    def _draw_puppet(self, canvas: Canvas, name: str, feet: Vector2, size: float) -> None:
        since = self.clock + canvas.ahead - self._greeted
        hop = easing.arch(easing.portion(since, 0, _HOP_SECONDS)) * self.app.lively
        canvas.glow(feet, (0.8 * size, 0.16 * size), "#0A0508", 0.7)
        pose = Pose("happy" if since < _HOP_SECONDS else "")
        draw_puppet(canvas, name, feet - Vector2(0, 0.1 * size * hop), size, self.clock, pose)

    def draw_content(self, canvas: Canvas) -> None:
        draw_heading(canvas, _("Characters"))
        canvas.glow(_FEET - Vector2(0, 230), (980, 820), theme.BRASS_LIGHT, 0.35)
        draw_paper(canvas, _PAPER)
        if clan := CLANS.get(self._subject):
            for role, x, y in _GROUP:
                self._draw_puppet(canvas, f"{self._subject}-{role}", _FEET + Vector2(x, y), 330)
            self._draw_words(canvas, clan.name, clan.motto, clan.story)
        else:
            character = CHARACTERS[self._subject]
            self._draw_puppet(canvas, self._subject, _FEET, 590)
            self._draw_words(canvas, character.name, character.kind, character.story)
            self._draw_role(canvas, self._subject.partition("-")[2])

    def _draw_words(self, canvas: Canvas, name: str, subtitle: str, story: str) -> None:
        words = FRect(_PAPER.left + 44, _PAPER.top + 176, _PAPER.width - 88, 360 if self._subject in CLANS else 260)
        canvas.text(_(name), (words.left, _PAPER.top + 68), 54, align="left", width=words.width)
        canvas.text(
            _(subtitle), (words.left, _PAPER.top + 130), theme.BODY, theme.WINE, align="left", width=words.width
        )
        canvas.paragraph(_(story), words, 38 if self._subject in CLANS else 34, align="left", from_top=True)

    def _draw_role(self, canvas: Canvas, role: str) -> None:
        box = FRect(_PAPER.left + 28, _PAPER.bottom - 132, _PAPER.width - 56, 104)
        canvas.box(box, theme.INDIGO, shade=theme.DUSK)
        canvas.sprite(f"kairai/badges/{role}", (box.left + 54, box.centery), 72)
        for y, text, colour in ((-20, piece_name(role), theme.BRASS_LIGHT), (20, _(ROLES[role]), theme.PAPER)):
            canvas.text(text, (box.left + 106, box.centery + y), 28, colour, align="left", width=box.width - 120)

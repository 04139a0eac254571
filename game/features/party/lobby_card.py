"""How one card of the lobby is laid out and drawn."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.core.people import COLOURS, Person
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import CONTROL, TIGHT, TOUCH, Share
from game.ui.puppets import Pose, draw_puppet
from game.ui.widgets.controls import Stepper, draw_face
from game.ui.widgets.panels import draw_seat_badge

_PADDING = 16
_ARROW = 30


@dataclass(frozen=True)
class CardRooms:
    portrait: FRect
    who: FRect
    colour: FRect
    tools: FRect
    ready: FRect


def card_rooms(paper: FRect) -> CardRooms:
    """The portrait stands above the controls, or beside them on a card that lies down."""
    inside = layout.inset(paper, _PADDING)
    height = CONTROL if inside.height >= 640 or 380 <= inside.height < inside.width else TOUCH
    if paper.width > 1.1 * paper.height:
        portrait, controls = layout.columns(inside, Share(2), Share(3), gap=TIGHT)
        lines = layout.rows(controls, *[height] * 4, gap=TIGHT + 2)
        return CardRooms(layout.at_most(portrait, height=lines[0].union(lines[-1]).height), *lines)
    return CardRooms(*layout.rows(inside, Share(), *[height] * 4, gap=TIGHT + 2))


def draw_card(canvas: Canvas, paper: FRect, colour: str, ready: bool) -> None:
    hue = COLOURS.index(colour)
    canvas.shadow(paper.move(4, 10))
    top = theme.SEAT_COLOURS[hue] if ready else theme.INDIGO
    canvas.box(paper, top, shade=theme.DUSK, border=theme.SEAT_GLOWS[hue], radius=30, thickness=7)


def _draw_arrows(canvas: Canvas, rect: FRect, tint: str) -> None:
    for icon, x in (("left", rect.left + 0.8 * _ARROW), ("right", rect.right - 0.8 * _ARROW)):
        canvas.sprite(f"icons/{icon}", (x, rect.centery), _ARROW, tint=tint)


@dataclass(eq=False)
class WhoStepper(Stepper[Person]):
    @property
    def value_rect(self) -> FRect:
        return self.rect

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused)
        _draw_arrows(canvas, self.rect, theme.WINE)
        room = self.rect.width - 3 * _ARROW
        canvas.text(
            self.value.title, self.rect.center, theme.MEDIUM if room < 240 else theme.BODY, width=room, own=True
        )


@dataclass(eq=False)
class ColourStepper(Stepper[str]):
    """A click takes the colour under it."""

    def _swatches(self) -> list[FRect]:
        return layout.grid(layout.inset(self.rect, TIGHT, 10), len(COLOURS), len(COLOURS), 0)

    def activate(self, at: Vector2 | None) -> None:
        if at is None:
            self.adjust(1)
        else:
            distances = [abs(swatch.centerx - at.x) for swatch in self._swatches()]
            self.change(COLOURS[distances.index(min(distances))])

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused)
        canvas.box(layout.inset(self.rect, 8), theme.INDIGO, shade=theme.DUSK, radius=16)
        for hue, swatch in enumerate(self._swatches()):
            side = min(swatch.size)
            if chosen := COLOURS[hue] == self.value:
                canvas.box(layout.fit(swatch).inflate(12, 6), border=theme.WHITE, radius=14)
            draw_seat_badge(canvas, hue, swatch.center, side * (0.9 if chosen else 0.68))


@dataclass(eq=False, kw_only=True)
class PortraitStepper(Stepper[str]):
    ready: bool
    tag: str
    icon: str
    """Of the device that the card obeys."""
    crowned: bool
    """For the holder of the cup."""
    clock: Callable[[], float]

    @property
    def value_rect(self) -> FRect:
        return self.rect

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        border = theme.WHITE if focused else ""
        canvas.box(rect, "" if self.ready else theme.NIGHT, border=border, radius=22, thickness=5)
        size = min(rect.height, 1.05 * rect.width, 380)
        canvas.glow(rect.center, (rect.width, size), theme.BRASS_LIGHT, 0.6 if self.ready else 0.25)
        pose = Pose("happy", effort=3) if self.ready else Pose()
        draw_puppet(canvas, self.value, rect.center + Vector2(-0.02, 0.42) * size, size, self.clock(), pose)
        if self.ready:
            radius = min(44, rect.height / 5)
            badge = rect.bottomright - Vector2(radius + 6)
            canvas.disc(badge, radius, theme.GREEN, theme.INK)
            canvas.sprite("icons/check", badge, 1.2 * radius, tint=theme.INK)
        else:
            _draw_arrows(canvas, rect, theme.BRASS_LIGHT)
        canvas.sprite(f"icons/{self.icon}", rect.topright + Vector2(-30, 26), 34, tint=theme.MIST)
        if self.crowned:
            side = min(96, rect.height / 3)
            crown = rect.bottomleft + Vector2(0.6, -0.5) * side
            canvas.glow(crown, Vector2(1.6 * side), theme.BRASS_LIGHT, 0.6)
            canvas.sprite("stage/crown", crown, side, angle=-12)
        canvas.text(
            self.tag, rect.topleft + Vector2(TIGHT, 24), theme.SMALL, theme.PAPER, align="left", outline=theme.NIGHT
        )

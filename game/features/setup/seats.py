"""A seat's card in set-up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.core.people import LEVELS, Nameplate, Person, Player
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import TIGHT, TOUCH
from game.shell.text import text_width
from game.table.seat_panel import draw_portrait, wins_text
from game.ui.widgets.controls import Stepper
from game.ui.widgets.panels import draw_seat_badge
from game.words import _
from game.words.games import level_name

LEAST_HEIGHT, MOST_HEIGHT = 108, 168
_ICON = 36
_FITTINGS = 132


def kinds_of(players: Sequence[Player], card_width: float) -> list[tuple[Player, str]]:
    """A narrow card leaves out the levels' names."""
    named = all(text_width(level_name(level), theme.MEDIUM) <= 0.8 * card_width - _FITTINGS for level in LEVELS)

    def kind(player: Player) -> str:
        if isinstance(player, Person):
            return _("Person")
        if player.even:
            return _("Even match")
        return level_name(player.level) if named else _("Level {level}").format(level=player.level)

    return [(player, kind(player)) for player in players]


@dataclass(eq=False, kw_only=True)
class SeatCard(Stepper[Player]):
    """Left and right change who plays. Confirming, or a click on a person's portrait or name, edits them."""

    plate: Nameplate
    hue: int
    has_pad: bool
    edit: Callable[[], object] | None

    @property
    def _portrait(self) -> FRect:
        side = min(self.rect.height - 2 * TIGHT, self.rect.width / 5)
        return layout.fit(layout.cut_left(layout.inset(self.rect, TIGHT), side)[0])

    def _lines(self) -> list[FRect]:
        left = self._portrait.right + TIGHT
        words = FRect(left, self.rect.top + 4, self.rect.right - TIGHT - left, self.rect.height - 4)
        return layout.rows(
            words, min(56, words.height - TOUCH), min(TOUCH + TIGHT, max(TOUCH, words.height - 56)), gap=0
        )

    @property
    def value_rect(self) -> FRect:
        return self._lines()[1]

    def activate(self, at: Vector2 | None) -> None:
        if self.edit and (at is None or not self.value_rect.collidepoint(at)):
            self.edit()
        else:
            super().activate(at)

    def draw_label(self, canvas: Canvas) -> None:
        portrait = self._portrait
        icon, name = layout.cut_right(self._lines()[0], _ICON + TIGHT, 0)
        draw_portrait(canvas, self.plate, portrait.center, portrait.width)
        badge = 0.36 * portrait.width
        draw_seat_badge(canvas, self.hue, Vector2(portrait.bottomright) - Vector2(0.4 * badge), badge)
        wins = " " + wins_text(self.plate.wins) if self.plate.wins else ""
        room = name.width - TIGHT - text_width(wins, theme.SMALL)
        end = canvas.text(self.label, (name.left + 6, name.centery), theme.MEDIUM, align="left", width=room, own=True)
        canvas.text(wins, end.midright, theme.SMALL, theme.WINE, align="left")
        sprite = "pad" if self.has_pad else "person" if self.plate.is_person else "computer"
        canvas.sprite(f"icons/{sprite}", icon.center, _ICON, tint=theme.FADED_INK)

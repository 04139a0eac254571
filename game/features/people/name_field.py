"""A name as it is being typed, with what an input method has yet to hand over."""

from pygame import FRect

from game.features.people.letter_keys import marked
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import GAP, TIGHT
from game.shell.text import text_width
from game.ui.widgets.panels import draw_paper
from game.words.names import one_line

LONGEST_NAME = 12
_SIZE = theme.TITLE


class NameField:
    def __init__(self, text: str) -> None:
        self.text = text
        self.composition = ""
        self.rect = FRect()

    def add(self, text: str) -> bool:
        """Whether there was room for all of it."""
        whole = (self.text + one_line(text[: 2 * LONGEST_NAME])).lstrip()
        self.text = whole[: max(LONGEST_NAME, len(self.text))]
        self.composition = ""
        return self.text == whole

    def erase(self) -> None:
        self.text = self.text[:-1]

    def mark(self, mark: str) -> bool:
        """Whether the last letter could take it."""
        before = self.text
        self.text = self.text[:-1] + marked(self.text[-1:], mark)
        return self.text != before

    def _shown(self) -> tuple[str, str]:
        """The text and the composition. What is too long runs off to the left, so that its end stays in view."""
        text = self.text
        composition = self.composition
        while (text or composition) and text_width(text + composition, _SIZE) > self.rect.width - 2 * GAP - TIGHT:
            text, composition = (text[1:], composition) if text else ("", composition[1:])
        return text, composition

    @property
    def composition_rect(self) -> FRect:
        """Empty, at the end of the text, while nothing is being composed."""
        text, composition = (text_width(part, _SIZE) for part in self._shown())
        return FRect(self.rect.left + GAP + text, self.rect.centery - 0.65 * _SIZE, composition, 1.3 * _SIZE)

    def draw(self, canvas: Canvas, placeholder: str, caret: bool) -> None:
        text, composition = self._shown()
        pending = self.composition_rect
        words = layout.inset(self.rect, GAP, 0)
        draw_paper(canvas, self.rect)
        canvas.text(text, words.midleft, _SIZE, align="left")
        if composition:
            canvas.box(pending, theme.BRASS_LIGHT, radius=6)
            canvas.text(composition, pending.midleft, _SIZE, align="left")
            canvas.line(pending.bottomleft, pending.bottomright, theme.WINE, 4)
        elif not text:
            canvas.text(placeholder, words.move(TIGHT, 0).midleft, theme.LARGE, theme.FADED_INK, align="left")
        if caret:
            canvas.box(layout.centred((pending.right + 4, pending.centery), 4, _SIZE), theme.WINE, radius=2)

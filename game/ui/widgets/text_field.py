"""A name or a comment as it is being typed, with what an input method has yet to hand over."""

from pygame import FRect

from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.clipboard import ClipboardError, pasted_text
from game.shell.intents import Action, Intent
from game.shell.layout import GAP, TIGHT
from game.shell.text import LEADING, text_width
from game.ui.widgets.letter_keys import MARKS, marked
from game.ui.widgets.panels import draw_paper
from game.words.names import one_line


class TextField:
    def __init__(self, text: str, longest: int, size: float = theme.TITLE) -> None:
        self.text = text
        self.longest = longest
        self._size = size
        self.composition = ""
        self.rect = FRect()

    def add(self, text: str) -> bool:
        """Whether there was room for all of it."""
        whole = (self.text + one_line(text[: 2 * self.longest])).lstrip()
        self.text = whole[: max(self.longest, len(self.text))]
        self.composition = ""
        return self.text == whole

    def erase(self) -> None:
        self.text = self.text[:-1]

    def press(self, key: str) -> bool:
        """A key on the screen: a letter, or a mark for the letter before. Whether it could be taken."""
        if key not in MARKS:
            return self.add(key)
        before = self.text
        self.text = self.text[:-1] + marked(self.text[-1:], key)
        return self.text != before

    def handle(self, app: App, intent: Intent) -> bool:
        """Whether it was typing or pasting."""
        is_taken = True
        if intent.action is Action.COMPOSE:
            self.composition = one_line(intent.text)
        elif intent.action is Action.PASTE:
            try:
                is_taken = self.add(pasted_text().strip())
            except ClipboardError as error:
                app.notices.append(str(error))
        elif intent.action is Action.TYPE and intent.text == "\b":
            self.erase()
        elif intent.action is Action.TYPE:
            is_taken = self.add(intent.text)
        if not is_taken:
            app.audio.play("refusal")
        return intent.action in (Action.COMPOSE, Action.PASTE, Action.TYPE)

    def _lines(self) -> list[str]:
        """Of the text and the composition. What is too long loses its beginning, so that its end stays in view."""
        width = self.rect.width - 2 * GAP - TIGHT
        room = layout.how_many(self.rect.height - 2 * TIGHT, self._size * LEADING, 0)
        lines = [""]
        for letter in self.text + self.composition:
            lines[-1] += letter
            while text_width(lines[-1], self._size) > width and len(lines[-1]) > 1:
                cut = lines[-1].rfind(" ") + 1 or -1
                lines[-1:] = [lines[-1][1:]] if room == 1 else [lines[-1][:cut], lines[-1][cut:]]
        return lines[-room:]

    def _line_rects(self, count: int) -> list[FRect]:
        return layout.rows(layout.inset(self.rect, GAP, 0), *[self._size * LEADING] * count, gap=0)

    @property
    def composition_rect(self) -> FRect:
        """Empty, at the end of the text, while nothing is being composed."""
        lines = self._lines()
        line = self._line_rects(len(lines))[-1]
        whole = text_width(lines[-1], self._size)
        pending = min(whole, text_width(self.composition, self._size))
        return FRect(line.left + whole - pending, line.top, pending, line.height)

    def draw(self, canvas: Canvas, placeholder: str, caret: bool) -> None:
        lines = self._lines()
        pending = self.composition_rect
        draw_paper(canvas, self.rect)
        if self.composition:
            canvas.box(pending, theme.BRASS_LIGHT, radius=6)
            canvas.line(pending.bottomleft, pending.bottomright, theme.WINE, 4)
        elif not self.text:
            size = min(self._size, theme.LARGE)
            canvas.text(placeholder, pending.move(TIGHT, 0).midleft, size, theme.FADED_INK, align="left")
        composed = lines[-1][-len(self.composition) :] if self.composition else ""
        lines[-1] = lines[-1].removesuffix(composed)
        for line, rect in zip([*lines, composed], [*self._line_rects(len(lines)), pending], strict=True):
            canvas.text(line, rect.midleft, self._size, align="left")
        if caret:
            canvas.box(layout.centred((pending.right + 4, pending.centery), 4, self._size), theme.WINE, radius=2)

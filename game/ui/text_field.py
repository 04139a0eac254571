"""A line as it is being typed, with what an input method has yet to hand over."""

from pygame import FRect

from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.clipboard import ClipboardError, pasted_text
from game.shell.intents import Action, Intent
from game.shell.layout import GAP, TIGHT
from game.shell.text import text_width
from game.ui.letter_keys import MARKS, marked
from game.ui.widgets.panels import draw_paper
from game.words.names import one_line

LONGEST_NAME = 12


class TextField:
    def __init__(self, text: str, longest: int = LONGEST_NAME, size: float = theme.TITLE) -> None:
        self.text = text
        self._longest = longest
        self._size = size
        self.composition = ""
        self.rect = FRect()

    def add(self, text: str) -> bool:
        """Whether there was room for all of it."""
        whole = (self.text + one_line(text[: 2 * self._longest])).lstrip()
        self.text = whole[: max(self._longest, len(self.text))]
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

    def _shown(self) -> tuple[str, str]:
        """The text and the composition. What is too long runs off to the left, so that its end stays in view."""
        text = self.text
        composition = self.composition
        while (text or composition) and text_width(text + composition, self._size) > self.rect.width - 2 * GAP - TIGHT:
            text, composition = (text[1:], composition) if text else ("", composition[1:])
        return text, composition

    @property
    def composition_rect(self) -> FRect:
        """Empty, at the end of the text, while nothing is being composed."""
        text, composition = (text_width(part, self._size) for part in self._shown())
        return FRect(self.rect.left + GAP + text, self.rect.centery - 0.65 * self._size, composition, 1.3 * self._size)

    def draw(self, canvas: Canvas, placeholder: str, caret: bool) -> None:
        text, composition = self._shown()
        pending = self.composition_rect
        words = layout.inset(self.rect, GAP, 0)
        draw_paper(canvas, self.rect)
        canvas.text(text, words.midleft, self._size, align="left")
        if composition:
            canvas.box(pending, theme.BRASS_LIGHT, radius=6)
            canvas.text(composition, pending.midleft, self._size, align="left")
            canvas.line(pending.bottomleft, pending.bottomright, theme.WINE, 4)
        elif not text:
            canvas.text(placeholder, words.move(TIGHT, 0).midleft, 0.82 * self._size, theme.FADED_INK, align="left")
        if caret:
            canvas.box(layout.centred((pending.right + 4, pending.centery), 4, self._size), theme.WINE, radius=2)

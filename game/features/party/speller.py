"""A small keyboard on one card of the lobby, so that everybody can spell their name at once."""

from pygame import FRect, Vector2

from game.core.people import LONGEST_NAME, Person
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.layout import TIGHT, TOUCH
from game.ui.widgets.letter_keys import PAGES, draw_letter, usual_page
from game.ui.widgets.text_field import TextField
from game.words.names import visible_name

_CASE, _PAGE, _ERASE, _DONE = "Aa", "globe", "back", "check"
_TOOLS = (_PAGE, _ERASE, _DONE)
"""By their icons."""
_LATIN_ACROSS = 6
_LARGEST_KEY = (84, 84)


class Speller:
    """It has one case of each letter. A word begins with a capital, and `Aa` changes the letter before."""

    def __init__(self, app: App, person: Person) -> None:
        self._app = app
        self._person = person
        self.field = TextField(person.name, LONGEST_NAME, theme.BODY)
        self.is_done = False
        self._page = usual_page()
        self._cursor = (0, 0)
        self._rows: list[list[tuple[str, FRect]]] = []

    def lay_out(self, paper: FRect) -> None:
        self._paper = paper
        self.field.rect, area = layout.cut_top(layout.inset(paper, TIGHT + 2), TOUCH, 8)
        lines = self._lines(area.height > area.width)
        *strips, foot = layout.grid(area, len(lines) + 1, 1, 0, (area.width, _LARGEST_KEY[1]))
        across = len(lines[0])
        self._rows = [
            list(zip(line, layout.grid(strip, across, across, 0, _LARGEST_KEY), strict=False))
            for line, strip in zip(lines, strips, strict=True)
        ]
        self._rows.append(list(zip(_TOOLS, layout.grid(foot, len(_TOOLS), len(_TOOLS), 0), strict=True)))
        self._move((0, 0))

    def _lines(self, upright: bool) -> list[list[str]]:
        """A gap in a table of kana is an empty key."""
        lines = [[key.strip("·") for key in line] for line in (self._page.upright if upright else self._page.across)]
        letters = [key for line in lines for key in line if key]
        if not any(map(str.isupper, letters)):
            return lines
        keys = [*(key for key in letters if key.upper() == key or key.upper() not in letters), _CASE]
        across = _LATIN_ACROSS if upright else _LATIN_ACROSS + 2
        return [keys[first : first + across] for first in range(0, len(keys), across)]

    # Input

    def _move(self, way: tuple[int, int]) -> None:
        """Round at every edge."""
        column, row = self._cursor
        row = min(row, len(self._rows) - 1)
        column = min(column, len(self._rows[row]) - 1)
        x = self._rows[row][column][1].centerx
        row = (row + way[1]) % len(self._rows)
        keys = self._rows[row]
        nearest = min(range(len(keys)), key=lambda column: abs(keys[column][1].centerx - x))
        self._cursor = ((nearest + way[0]) % len(keys), row)

    def _turn_the_page(self, step: int) -> None:
        self._page = PAGES[(PAGES.index(self._page) + step) % len(PAGES)]
        was_on_a_tool = self._cursor[1] == len(self._rows) - 1
        column = self._cursor[0]
        self.lay_out(self._paper)
        if was_on_a_tool:
            self._cursor = (column, len(self._rows) - 1)

    def _press(self, key: str) -> None:
        field = self.field
        is_taken = True
        if key == _DONE:
            self.is_done = True
        elif key == _PAGE:
            self._turn_the_page(1)
        elif key == _ERASE:
            field.erase()
        elif key == _CASE:
            field.text = field.text[:-1] + field.text[-1:].swapcase()[:1]
        else:
            is_taken = bool(key) and field.press(key.lower() if field.text[-1:].isalpha() else key)
        self._app.audio.play("focus" if is_taken else "refusal")

    def _point_at(self, at: Vector2) -> bool:
        for row, keys in enumerate(self._rows):
            for column, (_key, rect) in enumerate(keys):
                if rect.collidepoint(at):
                    self._cursor = (column, row)
                    return True
        return False

    def handle(self, intent: Intent) -> None:
        action = intent.action
        is_on_a_key = action in (Action.POINT, Action.PRESS) and self._point_at(intent.at)
        if self.field.handle(self._app, intent):
            self._cursor = (len(_TOOLS) - 1, len(self._rows) - 1)  # So that Enter ends the typing.
        elif action is Action.CONFIRM or (action is Action.PRESS and is_on_a_key):
            self._press(self._rows[self._cursor[1]][self._cursor[0]][0])
        elif action is Action.MOVE:
            self._move(intent.way)
        elif action in (Action.PREVIOUS, Action.NEXT):
            self._turn_the_page(1 if action is Action.NEXT else -1)
        elif action is Action.EXTRA:
            self._press(_ERASE)
        elif action in (Action.BACK, Action.MENU):
            self._press(_DONE)

    def finish(self) -> None:
        """A guest who is given a name is kept."""
        self._person.name = visible_name(self.field.text)
        if self._person.name or self._person in self._app.store.household.known:
            self._app.store.household.keep(self._person)

    def draw(self, canvas: Canvas) -> None:
        self.field.draw(canvas, Person(self._person.number).title, caret=True)
        for row, keys in enumerate(self._rows):
            for column, (key, rect) in enumerate(keys):
                is_focused = (column, row) == self._cursor
                ink = theme.INK if is_focused else theme.PAPER
                if is_focused or key:
                    canvas.box(layout.inset(rect, 2), theme.BRASS_LIGHT if is_focused else theme.NIGHT, radius=10)
                if key in _TOOLS:
                    canvas.sprite(f"icons/{key}", rect.center, min(34, rect.height - 10), tint=ink)
                else:
                    draw_letter(
                        canvas,
                        key,
                        rect.center,
                        theme.BODY if min(rect.size) > 54 and key != _CASE else theme.SMALL,
                        ink,
                        ink,
                    )

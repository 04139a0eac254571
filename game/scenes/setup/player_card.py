"""A player's name and portrait. The name is typed, or spelt out on screen with a pad."""

from functools import partial

from pygame import FRect

from game import words
from game.people import PORTRAITS, Person, nameplates
from game.scenes.base import Command, MenuScene, Rows
from game.scenes.play.seat_panel import draw_portrait
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.widgets.controls import Button
from game.widgets.panels import centred, draw_heading, draw_paper, row
from game.words import _
from game.words.names import one_line, visible_name

LONGEST_NAME = 12
_HIRAGANA = (
    "あいうえおかきくけこさしすせそたち",
    "つてとなにぬねのはひふへほまみむめ",
    "もやゆよらりるれろわをんがぎぐげご",
    "ざじずぜぞだぢづでどばびぶべぼっー",
    "ぱぴぷぺぽゃゅょぁぃぅぇぉ",
)
_KATAKANA = tuple("".join(chr(ord(kana) + 0x60) if kana != "ー" else kana for kana in line) for line in _HIRAGANA)
_LATIN = ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "abcdefghijklm", "nopqrstuvwxyz", "0123456789-. ")
_PAGES = (_LATIN, _HIRAGANA, _KATAKANA)


class PlayerCardScene(MenuScene):
    def __init__(self, app: App, person: Person) -> None:
        super().__init__(app)
        self._person = person
        self._page = int(words.language() == "ja")

    def build(self) -> Rows:
        self.app.devices.listen_for_text(True)
        portraits = [
            Button(centred((x, 272), 72, 72), "", partial(self._step_portrait, step), icon, shortcut=shortcut)
            for x, step, icon, shortcut in ((400, -1, "left", Action.PREVIOUS), (700, 1, "right", Action.NEXT))
        ]
        keys = [
            [
                Button(rect, letter.strip() or "_", partial(self._type, letter))
                for letter, rect in zip(line, row((960, 450 + 88 * n), 80, 72, 12, len(line)), strict=True)
            ]
            for n, line in enumerate(_PAGES[self._page])
        ]
        commands = [
            Command("ABC / あ / ア", "", self._turn_page),
            Command(_("Erase"), "back", partial(self._type, "\b"), Action.EXTRA),
            Command(_("Done"), "check", self.back, Action.MENU, lit=True),
        ]
        return [
            portraits,
            *keys,
            [c.button(rect) for c, rect in zip(commands, row((960, 912), 360, 80, 24, 3), strict=True)],
        ]

    def _step_portrait(self, step: int) -> None:
        self._person.portrait = PORTRAITS[(PORTRAITS.index(self._person.face) + step) % len(PORTRAITS)]

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(_PAGES)
        self.rebuild()

    def _type(self, text: str) -> None:
        name = self._person.name
        self._person.name = (
            name[:-1] if text == "\b" else (name + one_line(text[:LONGEST_NAME])).lstrip()[:LONGEST_NAME]
        )

    def handle(self, intent: Intent) -> None:
        if intent.action is Action.TYPE:
            self._type(intent.text)
        else:
            super().handle(intent)

    def leave(self) -> None:
        self.app.devices.listen_for_text(False)
        self._person.name = visible_name(self._person.name)
        self.app.store.household.keep(self._person)

    def prompts(self) -> list[tuple[Action, str]]:
        if not self.app.devices.last.is_pad:
            return [(Action.CONFIRM, _("Choose")), (Action.BACK, _("Done"))]
        return [
            (Action.CONFIRM, _("Choose")),
            (Action.EXTRA, _("Erase")),
            (Action.NEXT, _("Portrait")),
            (Action.BACK, _("Done")),
        ]

    def draw_content(self, canvas: Canvas) -> None:
        draw_heading(canvas, _("Name and portrait"))
        draw_portrait(canvas, nameplates([self._person])[0], (550, 272), 200, self.clock)
        field = FRect(800, 212, 760, 120)
        draw_paper(canvas, field)
        ink = theme.INK if self._person.name else "#B3A68F"
        end = canvas.text(self._person.title, field.center, theme.HEADING, ink, width=field.width - 70).right
        if self._person.name and self.clock % 1 < 0.6:
            canvas.line((end + 8, field.top + 28), (end + 8, field.bottom - 28), theme.WINE, 4)

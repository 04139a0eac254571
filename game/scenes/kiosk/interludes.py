"""What the attract reel shows between games."""

import math
from collections import Counter
from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from game.boards.catalog import view_of
from game.boards.puppets import CLANS, Pose, draw_puppet
from game.boards.sets import draw_set
from game.boards.view import AnyView
from game.effects import easing
from game.match import Match
from game.scenes.toy_heap import ToyHeap
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.scene import Scene
from game.storage.games import load_game
from game.widgets.panels import centred, draw_heading, draw_paper, row
from game.words import _, ngettext
from game.words.characters import CHARACTERS, ROLES, character_name
from game.words.credits import game_credits
from game.words.events import piece_name
from game.words.games import game_name

_MIDDLE, _HEADING_Y = theme.STAGE.centerx, 186
_TOSS_EVERY = 2.2


def _emblem_view(game_id: str) -> AnyView:
    return view_of(Match(load_game(game_id)), FRect(0, 0, 200, 200))


class Interlude(Scene):
    seconds = 9.0

    def __init__(self, app: App, finished: Callable[[], None]) -> None:
        self.app = app
        self.clock = 0.0
        self._finished = finished

    def update(self, seconds: float) -> None:
        self.clock += seconds
        if self.clock >= self.seconds:
            self._finished()

    def arrival(self, canvas: Canvas, delay: float = 0) -> float:
        """From 0 to 1 as something makes its entrance."""
        if self.app.settings.reduced_motion:
            return 1
        return easing.settle(easing.portion(self.clock + canvas.ahead, delay, delay + 0.8))


class Marquee(Interlude):
    """The logo over the toy heap, which tosses itself."""

    seconds = 10.0

    def __init__(self, app: App, finished: Callable[[], None]) -> None:
        super().__init__(app, finished)
        self._toys = ToyHeap(app, FRect(_MIDDLE - 500, 0, 1000, 946))

    def update(self, seconds: float) -> None:
        if (self.clock + seconds) // _TOSS_EVERY > self.clock // _TOSS_EVERY and not self.app.settings.reduced_motion:
            self._toys.heap.toss(2)
        self._toys.update(seconds)
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        draw_set(canvas)
        canvas.glow((_MIDDLE, 330), (1500, 640), theme.BRASS_LIGHT, 0.22)
        canvas.sprite("stage/logo", (_MIDDLE, 330), 960)
        tagline = _("Board games by Japanese hobbyists. Learn one in a minute!")
        canvas.text(tagline, (_MIDDLE, 560), 36, theme.PAPER, width=1400, outline=theme.NIGHT)
        self._toys.draw(canvas)


class Cast(Interlude):
    """One role, played by both clans."""

    def __init__(self, app: App, finished: Callable[[], None], role: str) -> None:
        super().__init__(app, finished)
        self._role = role

    def draw(self, canvas: Canvas) -> None:
        draw_set(canvas)
        draw_heading(canvas, _("Meet the Kairai"), _HEADING_Y)
        card = centred((_MIDDLE, 720), 440, 340)
        draw_paper(canvas, card)
        canvas.sprite(f"kairai/badges/{self._role}", card.midtop, 120)
        canvas.text(piece_name(self._role), (_MIDDLE, card.top + 112), 52, theme.WINE, width=400)
        canvas.paragraph(_(ROLES[self._role]), FRect(card.left + 28, card.top + 156, card.width - 56, 160), 36)
        for side, clan in zip((-1, 1), CLANS, strict=True):
            self._draw_character(canvas, f"{clan}-{self._role}", side)

    def _draw_character(self, canvas: Canvas, name: str, side: int) -> None:
        x, arrival = _MIDDLE + side * 470, self.arrival(canvas, 0.15 + 0.15 * side)
        cheering = (self.clock + side) % 4 > 3 and not self.app.settings.reduced_motion
        hop = 30 * abs(math.sin(math.tau * (self.clock + canvas.ahead))) * cheering
        canvas.glow((x, 720), (700, 640), theme.BRASS_LIGHT, 0.3)
        canvas.glow((x, 944), (440, 80), "#0A0508", 0.7 * arrival)
        feet = Vector2(x + side * 700 * (1 - arrival), 944 - hop)
        draw_puppet(canvas, name, feet, 460, self.clock, Pose("happy" if cheering else ""))
        bubble = centred((x - side * 90, 350), 700, 190)
        draw_paper(canvas, bubble)
        tail = f'<path d="M4 0L32 46L60 0" fill="{theme.PAPER_SHADE}" stroke="{theme.BRASS}" stroke-width="5"/>'
        canvas.shape(tail, (x, bubble.bottom + 21), (64, 54))
        canvas.text(character_name(name), (bubble.centerx, bubble.top + 44), 36, theme.WINE, width=640)
        canvas.paragraph(_(CHARACTERS[name].challenge), FRect(bubble.left + 28, bubble.top + 74, 644, 100))


class Scoreboard(Interlude):
    """Today's plays of each game on show, the favourite first."""

    def __init__(self, app: App, finished: Callable[[], None], games: Sequence[str], plays: Counter[str]) -> None:
        super().__init__(app, finished)
        self._plays = {game: plays[game] for game in sorted(games, key=lambda game: -plays[game])}
        self._views = {game: _emblem_view(game) for game in games}

    def draw(self, canvas: Canvas) -> None:
        draw_set(canvas)
        total, most = sum(self._plays.values()), max(1, *self._plays.values())
        played = ngettext("{count} game played today", "{count} games played today", total).format(count=total)
        draw_heading(canvas, played if total else _("Be the first to play today!"), _HEADING_Y)
        pitch = min(88, 616 // len(self._plays))
        panel = centred((_MIDDLE, 580), 1300, pitch * len(self._plays) + 44)
        draw_paper(canvas, panel)
        for place, (game, plays) in enumerate(self._plays.items()):
            y = panel.top + 22 + pitch * (place + 0.5)
            self._views[game].draw_emblem(canvas, centred((panel.left + 92, y), 100, pitch + 4))
            canvas.text(game_name(game), (panel.left + 172, y), 36, align="left", width=380)
            track = FRect(panel.left + 570, y - 24, 560, 48)
            canvas.box(track, "#D8C59C", radius=24)
            if plays:
                length = 48 + (track.width - 48) * plays / most * self.arrival(canvas, 0.3 + 0.1 * place)
                top, bottom = (theme.BRASS_LIGHT, theme.BRASS) if plays == most else (theme.SKY, theme.SEAT_COLOURS[1])
                canvas.box(FRect(track.topleft, (length // 4 * 4, 48)), top, shade=bottom, border=theme.INK, radius=24)
            canvas.text(str(plays), (panel.right - 44, y), theme.LARGE, theme.WINE, align="right", width=110)


class Credits(Interlude):
    seconds = 14.0

    def __init__(self, app: App, finished: Callable[[], None], games: Sequence[str]) -> None:
        super().__init__(app, finished)
        self._authors: dict[str, str] = {}
        """Each author's paragraph, with the first of their games."""
        for game in games:
            self._authors.setdefault(game_credits(game)[0], game)
        self._views = {game: _emblem_view(game) for game in self._authors.values()}
        others = (words for game in games for words in game_credits(game) if words not in self._authors)
        self._small_print = "\n".join(dict.fromkeys(others))

    def draw(self, canvas: Canvas) -> None:
        draw_set(canvas)
        draw_heading(canvas, _("With thanks to the authors"), _HEADING_Y)
        cards = row((_MIDDLE, 504), min(404, theme.SAFE.width // len(self._authors) - 22), 520, 22, len(self._authors))
        for card, (words, game) in zip(cards, self._authors.items(), strict=True):
            draw_paper(canvas, card)
            picture, view = FRect(card.left + 12, card.top + 12, card.width - 24, 170), self._views[game]
            canvas.box(picture, view.stage_set.wall[0], shade=view.stage_set.light, border=theme.INK, thickness=3)
            view.draw_emblem(canvas, centred(picture.center, 210, 166))
            canvas.text(game_name(game), (card.centerx, card.top + 220), theme.LARGE, theme.WINE, width=card.width - 34)
            canvas.paragraph(words, FRect(card.left + 20, card.top + 256, card.width - 40, 250), 28, from_top=True)
        canvas.paragraph(self._small_print, FRect(250, 780, 1420, 144), theme.SMALL, theme.PAPER)

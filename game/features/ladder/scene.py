"""The arcade ladder: ten Kairai on the way up to a crown, and the challenge of the next one."""

from dataclasses import dataclass
from functools import partial

from pygame import Vector2

from game.features.ladder.climb import PLATE, Climb
from game.features.ladder.finale import FinaleScene
from game.features.ladder.host import open_bout
from game.shell import layout, theme
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Action
from game.shell.layout import CONTROL, GAP, MARGIN, TIGHT
from game.shell.text import LEADING
from game.storage.games import load_game
from game.storage.ladder import RUNGS, rungs_climbed, saved_bout
from game.storage.levels import lessons
from game.ui import markers, routes
from game.ui.menus import Command, MenuScene, ask, buttons_height, buttons_in
from game.ui.puppets import Pose, draw_puppet
from game.ui.sets import THEATRE, draw_set
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.panels import draw_paper
from game.words import _
from game.words.characters import character_name
from game.words.games import game_name, level_name
from game.words.rivals import RIVALS

_WIDEST = 1900
_LEAST_PORTRAIT = 96
_LARGEST_PORTRAIT = 280


@dataclass(eq=False)
class _RungButton(Button):
    """A rival, or the crown. The scene draws them all."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            markers.draw_cursor(canvas, self.rect, theme.WHITE)


class LadderScene(MenuScene):
    def enter(self) -> None:
        self._climbed = rungs_climbed(self.app.store.progress)
        self._saved = saved_bout(self.app.store)
        self._shown = self._saved.stakes.rung - 1 if self._saved else self._climbed
        """The rung on the card. One past the top is the champion's card."""
        self.menu.focus = None
        super().enter()

    def heading(self) -> str:
        return _("Arcade ladder")

    def _show(self, index: int) -> None:
        """The focus goes on to its challenge."""
        self._shown = index
        self.menu.focus = None
        self.rebuild()

    def build(self) -> list[Widget]:
        body = layout.at_most(self.frame.body, _WIDEST)
        if self.app.stage.tall:
            self._card, area = layout.cut_bottom(body, max(0.3 * body.height, 440), MARGIN)
        else:
            self._card, area = layout.cut_right(
                body, max(0.32 * body.width, 550 if self.app.stage.wide else 430), MARGIN
            )
        if self.app.stage.tall:
            self._best, area = layout.cut_top(area, theme.MEDIUM * LEADING, 0)
        else:
            self._best, self._card = layout.cut_top(self._card, theme.MEDIUM * LEADING, 4)
        self._climb = Climb.within(area, len(RUNGS) + 1)
        steps = [
            _RungButton(self._climb.rect(index), character_name(rung.rival), partial(self._show, index))
            for index, rung in enumerate(RUNGS)
        ]
        if self._climbed == len(RUNGS):
            steps.append(_RungButton(self._climb.rect(len(RUNGS)), _("The crown"), partial(self._show, len(RUNGS))))
        return [*self._fill_card(), *steps, *self.header_buttons()]

    def _fill_card(self) -> list[Button]:
        """The challenge has a row to itself. The portrait has what room the words leave, if that is enough."""
        inside = layout.inset(self._card, GAP)
        first, *others = self._commands()
        if self.app.stage.tall:
            foot, rest = layout.cut_bottom(inside, buttons_height([first, *others], inside.width))
            self._portrait, self._words = layout.cut_left(rest, min(rest.height, 0.26 * rest.width))
            return buttons_in([first, *others], foot)
        lesser, rest = layout.cut_bottom(inside, buttons_height(others, inside.width), TIGHT + 4 if others else 0)
        main, rest = layout.cut_bottom(rest, CONTROL, TIGHT)
        words = sum(text_height(text, size, rest.width) for text, size, _ink in self._lines())
        side = min(_LARGEST_PORTRAIT, rest.height - words - TIGHT)
        self._portrait, self._words = layout.rows(rest, side if side >= _LEAST_PORTRAIT else 0, words, gap=TIGHT)
        return [first.button(main), *buttons_in(others, lesser, lesser.width)]

    def _commands(self) -> list[Command]:
        if self._shown == len(RUNGS):
            ending = Command(_("See the ending"), "star", lambda: self.app.push(FinaleScene(self.app)))
            return [Command(_("Climb again"), "rotate", self._ask_to_start_again, lit=True), ending]
        app = self.app
        game_id = RUNGS[self._shown].game
        challenge = partial(self._challenge, self._shown)
        course = lessons(game_id, app.store.home)
        left_here = self._saved and self._saved.stakes.rung == self._shown + 1
        return [
            Command(_("Continue") if left_here else _("Challenge"), "play", challenge, lit=True),
            Command(_("Lesson"), "cap", lambda: routes.lessons(app, course, challenge), enabled=bool(course)),
            Command(_("Rules"), "book", lambda: routes.rule_book(app, load_game(game_id)), Action.RULES),
        ]

    def _challenge(self, index: int) -> None:
        open_bout(self.app, index)

    def _ask_to_start_again(self) -> None:
        question = _("Go back to the bottom? The higher rivals and the ending must then be won again.")
        ask(self.app, question, _("Climb again"), self._start_again)

    def _start_again(self) -> None:
        self.app.store.progress.climb_again()
        self.enter()

    def _lines(self) -> list[tuple[str, int, str]]:
        """The card's words, each with its size and ink."""
        if self._shown == len(RUNGS):
            name = _("You are the champion!")
            game = _("All ten Kairai are beaten.")
            line = _("Choose any of them for a rematch, or start again from the bottom.")
        else:
            rung = RUNGS[self._shown]
            name = character_name(rung.rival)
            game = _("{game} · {level}").format(game=game_name(rung.game), level=level_name(rung.level))
            line = _(RIVALS[rung.rival].style)
            if self._shown > self._climbed:
                line = _("A friendly game. To climb, beat rung {rung} first.").format(rung=self._climbed + 1)
        roomy = self._card.width > 540 and min(self.app.stage.width, self.app.stage.height) > 1000
        sizes = (
            (theme.LARGE + 4, theme.SMALL + 2, theme.MEDIUM) if roomy else (theme.BODY + 4, theme.SMALL, theme.SMALL)
        )
        return list(zip((name, game, line), sizes, (theme.INK, theme.WINE, theme.INK), strict=True))

    def draw_backdrop(self, canvas: Canvas) -> None:
        def paint(canvas: Canvas) -> None:
            draw_set(canvas, THEATRE)
            self._climb.paint(canvas, self._climbed)
            summit = self._climb.feet(len(RUNGS))
            size = self._climb.figure
            canvas.glow(summit - Vector2(0, 0.4 * size), (1.8 * size, 1.8 * size), theme.BRASS_LIGHT, 0.6)
            canvas.sprite("stage/crown", summit - Vector2(0, 0.36 * size), 0.85 * size)
            draw_paper(canvas, self._card)

        canvas.layer(("ladder", *self._climb.area, self._climbed), paint)

    def draw_content(self, canvas: Canvas) -> None:
        for index in range(len(RUNGS)):
            self._draw_rival(canvas, index)
        self._draw_card(canvas)
        if best := min(self.app.store.progress.ladder_best, len(RUNGS)):
            text = _("Best: {best} of {total}").format(best=best, total=len(RUNGS))
            canvas.paragraph(text, self._best, theme.MEDIUM, theme.BRASS_LIGHT, outline=theme.NIGHT)

    def _draw_rival(self, canvas: Canvas, index: int) -> None:
        beaten = index < self._climbed
        waiting = index > self._climbed
        size = self._climb.figure
        feet = self._climb.feet(index)
        plate = self._climb.plate(index)
        fill, ink = (theme.INDIGO, theme.MIST) if waiting else (theme.WINE, theme.WHITE)
        if index == self._shown:
            fill = theme.BRASS_LIGHT
            ink = theme.INK
            canvas.glow(feet - Vector2(0, 0.4 * size), (1.6 * size, 1.5 * size), theme.BRASS_LIGHT, 0.75)
        draw_puppet(
            canvas, RUNGS[index].rival, feet, size, 0 if waiting else self.clock, Pose("happy" if beaten else "")
        )
        canvas.disc(plate, PLATE, fill, theme.INK)
        canvas.text(str(index + 1), plate, theme.SMALL, ink)
        if beaten:
            markers.draw_badge(canvas, "icons/check", plate + Vector2(PLATE + 14, 0), 17, theme.RIGHT)

    def _draw_card(self, canvas: Canvas) -> None:
        if side := round(min(self._portrait.size)):
            middle = Vector2(self._portrait.center)
            canvas.disc(middle, side / 2, theme.DUSK, theme.BRASS)
            if self._shown == len(RUNGS):
                canvas.sprite("stage/crown", middle, 0.7 * side)
            else:
                draw_puppet(canvas, RUNGS[self._shown].rival, middle + Vector2(0, 0.36 * side), 0.9 * side, self.clock)
        lines = self._lines()
        align = "left" if self.app.stage.tall else "centre"
        heights = [text_height(text, size, self._words.width) for text, size, _ink in lines]
        for (text, size, ink), room in zip(lines, layout.rows(self._words, *heights, gap=0), strict=True):
            canvas.paragraph(text, room, size, ink, align=align)

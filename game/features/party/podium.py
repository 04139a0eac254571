"""The end of a cup. The toys drop onto their steps from the last to the first, and then the trophy comes down."""

import math
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect, Vector2

from game.boards.hues import own_hues
from game.core.cup import Cup
from game.core.people import PORTRAITS, Nameplate, nameplates
from game.features.party.award_cards import AwardsScene
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.layout import CONTROL, GAP, TIGHT, Share
from game.shell.text import text_width
from game.table.seat_panel import PLACING_COLOURS, draw_placing
from game.ui.effects import easing
from game.ui.effects.debris import Debris
from game.ui.menus import Command, MenuScene
from game.ui.puppets import Pose, draw_puppet
from game.ui.sets import THEATRE, draw_set
from game.ui.toy_heap import ToyHeap
from game.ui.widgets.controls import Widget
from game.ui.widgets.panels import draw_ribbon, ribbon_height
from game.words import _, ngettext
from game.words.names import listed

_WIDEST_STEP = 270
_LOWEST_STEP = 92
_DAIS = 150
_ONTO_THE_FLOOR = 26
_RISES = (1, 0.62, 0.3, 0)
"""Of each placing's step above the lowest, as a share of the winner's."""
_BEAT = 0.8
_FALL = 0.4
_HOP = 0.55
_FIREWORKS = 8
_PENNANT = 62


@dataclass
class _PodiumBlock:
    place: int
    """Among the cup's entrants."""
    plate: Nameplate
    hue: int
    placing: int
    points: int
    lands_at: float
    rect: FRect
    hopped_at: float = -math.inf


class PodiumScene(MenuScene):
    def __init__(self, app: App, cup: Cup) -> None:
        super().__init__(app)
        self._cup = cup
        plates = nameplates(cup.entrants)
        placings = cup.standings()
        totals = cup.totals()
        order = sorted(range(len(plates)), key=placings.__getitem__)
        beats = sorted(set(placings), reverse=True)
        self._steps = [
            _PodiumBlock(
                place,
                plates[place],
                own_hues(plates)[place],
                placings[place],
                totals[place],
                _BEAT * (1 + beats.index(placings[place]) + (0.6 if placings[place] == 1 else 0)),
                FRect(),
            )
            for place in (order[1], order[0], *order[2:])
        ]
        self._crowned_at = max(step.lands_at for step in self._steps)
        self._confetti = Debris()
        self._bursts = 0
        self._audience: list[ToyHeap] = []
        self._time = 0.0 if app.lively else self._crowned_at + 2
        if not app.lively:
            app.audio.play("victory")

    @property
    def _is_revealed(self) -> bool:
        return self._time >= self._crowned_at

    def _headline(self) -> str:
        names = [step.plate.name for step in self._steps if step.placing == 1]
        if len(names) == 1:
            return _("{player} wins the cup!").format(player=names[0])
        return _("{players} share the cup!").format(players=listed(names))

    # Layout

    def build(self) -> list[Widget]:
        """The steps stand on the theatre's floor, with the audience beside them; or on a dais, with it in front."""
        area = self.frame.above_footer
        done = Command(_("Awards"), "medal", self.back, Action.MENU, lit=True)
        wide = self.app.stage.wide
        headline = self._headline()
        room = area.width - 2 * (done.width + GAP) if wide else area.width
        self._size = theme.TITLE if text_width(headline, theme.TITLE) < room - 2 * GAP else theme.BODY
        width = min(room, max(700, text_width(headline, self._size) + 160))
        top, scene = layout.cut_top(area, ribbon_height(headline, self._size, width) + TIGHT, 0)
        self._ribbon = layout.at_most(top, width)
        if wide:
            button = layout.cut_right(top, done.width)[0]
        else:
            button, scene = layout.cut_top(scene, CONTROL + 2 * GAP, 0)
        scene.height += _ONTO_THE_FLOOR
        self._dais, podium = layout.cut_bottom(scene, 0 if wide else _DAIS, 0)
        podium = layout.at_most(podium, min((0.62 if wide else 1) * scene.width, len(self._steps) * _WIDEST_STEP))
        self._dais.update(podium.left - TIGHT, podium.bottom, podium.width + 2 * TIGHT, self._dais.height - 20)
        self._raise_the_steps(podium)
        ground = scene if wide else layout.cut_bottom(scene, 1.4 * _DAIS)[0]
        wings = layout.columns(ground, Share(), podium.width if wide else 0, Share(), gap=0)
        self._seat_the_audience(wings[::2])
        return [done.button(layout.at_most(button, done.width if wide else max(done.width, 300), CONTROL))]

    def _raise_the_steps(self, podium: FRect) -> None:
        count = len(self._steps)
        self._toy = min(1.2 * podium.width / count, 0.38 * podium.height)
        rise = min(1.2 * self._toy, podium.height - _LOWEST_STEP - 1.62 * self._toy)
        for step, column in zip(self._steps, layout.columns(podium, *[Share()] * count, gap=0), strict=True):
            step.rect = layout.cut_bottom(column, _LOWEST_STEP + rise * _RISES[step.placing - 1], 0)[0]

    def _seat_the_audience(self, pens: list[FRect]) -> None:
        """All the toys who are not on the podium."""
        if pens != [heap.pen for heap in self._audience]:
            toys = [name for name in PORTRAITS if name not in [step.plate.face for step in self._steps]]
            self._audience = [ToyHeap(self.app, pen, toys[side:6:2]) for side, pen in enumerate(pens)]

    # Input

    def back(self) -> None:
        """The only way out is by the awards."""
        self.app.push(AwardsScene(self.app, self._cup, self._finish))

    def _finish(self) -> None:
        self.app.store.cups.close(self._cup)
        self.app.close(self)

    def handle(self, intent: Intent) -> None:
        """Nobody can skip the winner by a press too many."""
        if jumpers := self._jumpers(intent):
            self._cheer(jumpers)
        elif self._time > self._crowned_at + 1 and not self.menu.handle(intent):
            for heap in self._audience:
                heap.handle(intent)
            if intent.action is Action.BACK:
                self.back()

    def _jumpers(self, intent: Intent) -> list[_PodiumBlock]:
        """The toy that was clicked, or that of the pad's holder, or else the winners'."""
        if intent.action is Action.PRESS:
            return [step for step in self._steps if self._toy_rect(step).collidepoint(intent.at)][:1]
        holder = self.app.party.holder_of(intent.device)
        own = [step for step in self._steps if self._cup.entrants[step.place] is holder]
        return own or [step for step in self._steps if step.placing == 1] if intent.action is Action.EXTRA else []

    def _cheer(self, steps: list[_PodiumBlock]) -> None:
        for step in steps:
            if self._time > max(step.lands_at, step.hopped_at + _HOP):
                step.hopped_at = self._time
                self.app.audio.play("hop")
                if self.app.lively:
                    self._confetti.burst(Vector2(self._toy_rect(step).midtop), ("star", "spark"), 6, 36, 900)

    def prompts(self) -> list[tuple[Action, str]]:
        return [(Action.EXTRA, _("Jump for joy")), (Action.NEXT, _("Toss the toys"))]

    # Time

    def update(self, seconds: float) -> None:
        super().update(seconds)
        before = self._time
        self._time = self._time + seconds
        self._confetti.update(seconds)
        for heap in self._audience:
            heap.update(seconds)
        if any(before < step.lands_at <= self._time for step in self._steps):
            self.app.audio.play("victory" if self._is_revealed else "place")
        if self.app.lively and self._bursts < _FIREWORKS and self._time > self._crowned_at + 0.45 * self._bursts:
            self._set_off_a_firework()

    def _set_off_a_firework(self) -> None:
        side = self._bursts % 2
        self._bursts = self._bursts + 1
        edge = self._steps[-side].rect
        self._confetti.burst(Vector2(edge.midtop), ("star", "spark", "gear", "star"), 12, 46, 1500, life=1.6)
        self._audience[side].heap.toss()

    # Drawing

    def _toy_rect(self, step: _PodiumBlock) -> FRect:
        size = self._toy * (1 if step.placing == 1 else 0.82)
        return FRect(0, 0, size, size).move_to(midbottom=step.rect.midtop)

    def draw_backdrop(self, canvas: Canvas) -> None:
        def paint(canvas: Canvas) -> None:
            draw_set(canvas, THEATRE)
            self._hang_bunting(canvas)
            canvas.box(self._dais, "#8A5632", shade="#3A2016", border=theme.INK, radius=10)

        canvas.layer(("podium", *self._dais, *self._ribbon, *(step.hue for step in self._steps)), paint)

    def _hang_bunting(self, canvas: Canvas) -> None:
        """In the entrants' colours, from behind the headline to each side."""
        reach = canvas.stage.width / 2
        count = round(reach / _PENNANT)
        for side in (-1, 1):
            knots = [
                Vector2(reach * (1 + side * along), self._ribbon.centery + 130 * along + 90 * easing.arch(along))
                for along in (knot / count for knot in range(count + 1))
            ]
            for number, (start, end) in enumerate(pairwise(knots)):
                colour = theme.SEAT_COLOURS[self._steps[number % len(self._steps)].hue]
                middle = start.lerp(end, 0.5)
                slope = 23 * (end.y - start.y) / (end.x - start.x)
                outline = f'stroke="{theme.INK}" stroke-width="3" stroke-linejoin="round"'
                pennant = f'<path d="M7 {20 - slope} L53 {20 + slope} L30 76 Z" fill="{colour}" {outline}/>'
                canvas.shape(pennant, middle + Vector2(0, 20), (60, 80))
                canvas.line(start, end, theme.BRASS, 4)

    def draw_content(self, canvas: Canvas) -> None:
        time = self._time + canvas.ahead
        for step in self._steps:
            if step.placing == 1:
                self._draw_limelight(canvas, step, easing.portion(time, step.lands_at - 1, step.lands_at))
        # Whatever flies about passes behind the steps, so that no name is hidden.
        for heap in self._audience:
            heap.draw(canvas)
        self._confetti.draw(canvas)
        for step in self._steps:
            self._draw_step(canvas, step, time >= step.lands_at)
        for step in self._steps:
            self._draw_toy(canvas, step, time)
        words = self._headline() if self._is_revealed else _("And the cup goes to...")
        draw_ribbon(canvas, self._ribbon, words, self._size)

    def _draw_limelight(self, canvas: Canvas, step: _PodiumBlock, strength: float) -> None:
        width, height = round(1.7 * self._toy), round(step.rect.top)
        beam = (
            f'<linearGradient id="beam" x1="0" y1="0" x2="0" y2="{height}" gradientUnits="userSpaceOnUse">'
            '<stop offset="0" stop-color="#FFF6C9" stop-opacity="0.04"/>'
            '<stop offset="0.75" stop-color="#FFE9A0" stop-opacity="0.3"/>'
            '<stop offset="1" stop-color="#FFE9A0" stop-opacity="0"/></linearGradient>'
            f'<path d="M{0.4 * width} 0 H{0.6 * width} L{width} {height} H0 Z" fill="url(#beam)"/>'
        )
        canvas.shape(beam, (step.rect.centerx, height / 2), (width, height), strength)
        canvas.glow(self._toy_rect(step).center, Vector2(2 * self._toy), theme.BRASS_LIGHT, 0.55 * strength)

    def _draw_step(self, canvas: Canvas, step: _PodiumBlock, taken: bool) -> None:
        rect = layout.inset(step.rect, 3, 0)
        metal = PLACING_COLOURS[step.placing - 1]
        canvas.glow(rect.midbottom, (1.4 * rect.width, 50), "#0A0508", 0.8)
        canvas.box(rect, "#B83255", shade="#5E1630", border=theme.INK, radius=12)
        canvas.box(layout.cut_top(step.rect, 20)[0], "#FFF6C9", shade=metal, border=theme.INK, radius=9, thickness=3)
        card, above = layout.cut_bottom(layout.inset(rect, 8, 6), 62, 0)
        above = layout.cut_top(above, 16, 0)[1]
        if (radius := min(46, above.height / 2 - 4)) >= 20:
            draw_placing(canvas, step.placing, above.center, radius)
        if taken:
            hue = step.hue
            canvas.box(card, theme.SEAT_COLOURS[hue], border=theme.SEAT_GLOWS[hue], radius=10, thickness=2)
            name, points = layout.rows(card.move(0, -2), 28, 28, gap=0)
            ink = theme.SEAT_INKS[hue]
            canvas.text(step.plate.name, name.center, theme.SMALL, ink, width=card.width - 8, own=True)
            canvas.text(
                ngettext("{count} point", "{count} points", step.points).format(count=step.points),
                points.center,
                theme.SMALL,
                ink,
            )

    def _draw_toy(self, canvas: Canvas, step: _PodiumBlock, time: float) -> None:
        if time < step.lands_at - _FALL:
            return
        rect = self._toy_rect(step)
        wins = step.placing == 1
        lively = self.app.lively
        height = rect.bottom * (1 - easing.accelerate(easing.portion(time, step.lands_at - _FALL, step.lands_at)))
        if lively and wins and time > step.lands_at + 0.5:
            height += 0.07 * rect.height * abs(math.sin(4 * canvas.clockwork))
        hop = easing.portion(time - step.hopped_at, 0, _HOP)
        height += 0.45 * rect.height * easing.arch(hop) if lively else 0
        squash = 0.2 * easing.wobble(time - step.lands_at) if time >= step.lands_at else -0.1
        mood = "surprised" if time < step.lands_at else "happy" if self._is_revealed or hop < 1 else ""
        pose = Pose(mood, (1 + squash, 1 - squash), effort=3 if wins else 1)
        feet = Vector2(rect.centerx, rect.bottom + 4 - height)
        draw_puppet(canvas, step.plate.face, feet, rect.width, self.clock, pose)
        if wins and time > step.lands_at:
            self._draw_trophy(canvas, rect, time - step.lands_at)

    def _draw_trophy(self, canvas: Canvas, toy: FRect, age: float) -> None:
        """It is let down on a string, as everything is in a toy theatre."""
        size = 0.62 * toy.width
        drop = 1 - easing.overshoot(easing.portion(age, 0, 0.7))
        swing = 5 * math.sin(2 * canvas.clockwork) if self.app.lively else 0
        at = Vector2(toy.centerx - swing, toy.top - 0.34 * size - drop * toy.top)
        canvas.line((toy.centerx, 0), at, theme.MIST, 2)
        canvas.glow(at, Vector2(1.7 * size), theme.BRASS_LIGHT, 0.6)
        canvas.sprite("stage/trophy", at, size, angle=swing)

"""The card that a newcomer reads before playing: the goal, two rules, and how the controls work."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.boards.catalog import draw_picture
from game.boards.rule_diagram import LivingDiagram
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Style
from game.shell.layout import BIG_CONTROL, CONTROL, GAP, TIGHT, Share
from game.shell.text import text_width, wrap_evenly
from game.ui.menus import Command, MenuScene, buttons_height, buttons_in
from game.ui.sets import draw_set
from game.ui.widgets.controls import Widget
from game.ui.widgets.panels import draw_paper
from game.words import _, later
from game.words.games import game_name, words_of

_ADVICE = {
    "person": later("Tap to choose. One tap shows a move, and a second plays it."),
    "mouse": later("Click to choose. Point at a square to see the move before you play it."),
    "pad": later("Steer with the stick or the D-pad. The buttons are shown as you play."),
    "keyboard": later("Steer with the arrow keys. The other keys are shown as you play."),
}
"""By the icon of the device in the player's hand."""
_ICONS = {Style.TOUCH: "person", Style.MOUSE: "mouse", Style.KEYBOARD: "keyboard"}
_WIDEST = 1640
_MARK = 64
_ROOMY = (700, 700, 1300)
"""The height, in each arrangement, from which the card has room for larger type."""


def _mark_and_words(line: FRect) -> tuple[FRect, FRect]:
    return layout.cut_left(layout.inset(line, TIGHT + 4, 0), _MARK, TIGHT + 4)


class HowToScene(MenuScene):
    def __init__(
        self, app: App, game_id: str, commands: Callable[[], list[Command]], corner: Callable[[], list[Command]] = list
    ) -> None:
        super().__init__(app)
        self._game_id = game_id
        self._primer = words_of(game_id).primer
        self._commands = commands
        self._corner = corner

    def heading(self) -> str:
        """A wide window has no height for a second line of header, so there a long name stands alone."""
        name = game_name(self._game_id)
        stage = self.app.stage
        heading = _("How to play {game}").format(game=name)
        buttons = sum(command.width + GAP for command in (self.back_command(), *self.corner_commands()))
        return name if stage.wide and text_width(heading, theme.HEADING) + buttons > stage.safe.width else heading

    def corner_commands(self) -> list[Command]:
        return self._corner()

    def build(self) -> list[Widget]:
        body = layout.at_most(self.frame.body, _WIDEST)
        stage = self.app.stage
        roomy = body.height >= stage.pick(*_ROOMY)
        self._goal_size, self._rule_size = (theme.LARGE, theme.BODY) if roomy else (theme.MEDIUM, theme.SMALL)
        foot, self._paper = layout.cut_bottom(body, self.foot_height(body.width, roomy), GAP - 4)
        board = self._arrange(layout.inset(self._paper, GAP))
        # A rule book opens on how to win.
        self._diagram = LivingDiagram(self.app, self._game_id, words_of(self._game_id).pages[0].diagram, board)
        self.music = self._diagram.view.stage_set.music
        return [*self.header_buttons(), *self.build_foot(foot)]

    def foot_height(self, width: float, roomy: bool) -> float:
        return buttons_height(self._commands(), width, BIG_CONTROL if roomy else CONTROL)

    def build_foot(self, foot: FRect) -> Sequence[Widget]:
        return buttons_in(self._commands(), foot, widest=520)

    def _heights(self, width: float) -> list[float]:
        """Of the goal, each rule and the advice, in a column so wide."""
        words = _mark_and_words(FRect(0, 0, width, 0))[1].width
        heights = [
            text_height(_(self._primer.goal), self._goal_size, words) + GAP,
            *(text_height(_(rule), self._rule_size, words) for rule in self._primer.rules),
            max(text_height(_(advice), theme.SMALL, words) for advice in _ADVICE.values()) + TIGHT,
        ]
        return [max(_MARK, height) for height in heights]

    def _arrange(self, inside: FRect) -> FRect:
        """Places the words, and returns the room that is left for the board."""
        if self.app.stage.tall:
            heights = self._heights(inside.width)
            board, *lines = layout.rows(inside, Share(), *heights, gap=TIGHT + 4)
        elif self.app.stage.wide:
            board, words = layout.cut_left(inside, min(inside.height, 0.44 * inside.width))
            lines = layout.rows(words, *map(Share, self._heights(words.width)), gap=TIGHT)
        else:
            heights = self._heights(inside.width)
            goal, middle, advice = layout.rows(inside, heights[0], Share(), heights[-1], gap=TIGHT + 4)
            board, words = layout.cut_left(middle, min(middle.height, 0.42 * middle.width), TIGHT)
            lines = [goal, *layout.rows(words, *map(Share, self._heights(words.width)[1:-1]), gap=0), advice]
        self._goal, *self._rules, self._advice = lines
        return board

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._diagram.update(seconds)

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, self._diagram.view.stage_set)

    def draw_content(self, canvas: Canvas) -> None:
        draw_paper(canvas, self._paper)
        draw_picture(canvas, self._diagram.view)
        mark, words = _mark_and_words(self._goal)
        canvas.box(self._goal, "#B83255", shade=theme.WINE, border=theme.INK, radius=24)
        canvas.sprite("stage/crown", mark.center, _MARK + 8)
        goal = "\n".join(wrap_evenly(_(self._primer.goal), self._goal_size, words.width))
        canvas.paragraph(goal, words, self._goal_size, theme.WHITE, align="left")
        for number, (rule, line) in enumerate(zip(self._primer.rules, self._rules, strict=True), 1):
            mark, words = _mark_and_words(line)
            canvas.disc(mark.center, _MARK / 2 - 2, theme.BRASS_LIGHT, theme.INK)
            canvas.text(str(number), mark.center)
            canvas.paragraph(_(rule), words, self._rule_size, align="left")
        icon = _ICONS.get(self.app.devices.last.style, "pad")
        mark, words = _mark_and_words(self._advice)
        canvas.line(self._advice.topleft, self._advice.topright, theme.BRASS, 3)
        canvas.sprite(f"icons/{icon}", mark.center, _MARK - 12, tint=theme.FADED_INK)
        canvas.paragraph(_(_ADVICE[icon]), words, theme.SMALL, theme.FADED_INK, align="left")

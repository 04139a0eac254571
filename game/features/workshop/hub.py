"""The workshop: one game's set-up on the bench, and everything that can be done with it."""

from functools import partial

from pygame import Vector2

from game.boards.catalog import draw_picture
from game.engines.catalog import GAMES
from game.engines.tiles import TileGame
from game.features.workshop import uses
from game.features.workshop.bench import bench_of
from game.features.workshop.cards_scene import CardsScene
from game.features.workshop.creations_scene import CreationsScene
from game.features.workshop.details_scene import DetailsScene
from game.features.workshop.editor.host import edit
from game.features.workshop.editor.kits import kit_for
from game.features.workshop.preview import preview_of, rules_in_words
from game.features.workshop.sheets.scene import PrintScene
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Action, Intent
from game.shell.layout import CONTROL, TIGHT, Share
from game.shell.text import text_width
from game.storage.set_ups import SetUp
from game.ui import markers
from game.ui.menus import Command, Dialog, MenuScene
from game.ui.sets import draw_set
from game.ui.widgets.controls import LABEL_LEADING, Button, IconButton, Stepper, Widget
from game.ui.widgets.panels import draw_plaque
from game.words import _
from game.words.games import game_name

_WIDEST = 1700
_GAP = TIGHT + 6
_TALLEST_CARD = 190
_ROOMY_CARD = 420
_LINE = theme.SMALL + 6


class _ToolCard(Button):
    """A large sign, beside its label and its `help`."""

    def draw_label(self, canvas: Canvas) -> None:
        words = layout.inset(self.rect, TIGHT + 2, 0)
        size = theme.BODY if words.width >= _ROOMY_CARD else theme.SMALL + 2
        side = min(0.62 * words.height, 0.21 * words.width)
        sign, words = layout.cut_left(words, side, TIGHT)
        markers.draw_badge(canvas, f"icons/{self.icon}", Vector2(sign.center), side / 2, theme.WINE, theme.BRASS_LIGHT)
        texts = ((self.label, size, theme.WINE), (self.help, theme.SMALL, theme.INK))
        rooms = layout.rows(
            words, *(text_height(text, size, words.width, LABEL_LEADING) for text, size, _ink in texts), gap=4
        )
        for (text, size, ink), room in zip(texts, rooms, strict=True):
            canvas.paragraph(text, room, size, ink, align="left", leading=LABEL_LEADING)


class WorkshopScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.bench = bench_of(app.store)

    def heading(self) -> str:
        return _("Workshop")

    def corner_commands(self) -> list[Command]:
        return [Command(_("Saved"), "library", lambda: self.app.push(CreationsScene(self.app)))]

    def _turn_to(self, game_id: str) -> None:
        self.bench.turn_to(game_id)
        self.rebuild()

    def _go_back_to_the_opening(self) -> None:
        self.bench.put(SetUp(self.bench.set_up.game))
        self.app.notices.append(_("Undo edit, in the editor, brings your position back."))
        self.rebuild()

    def _edit(self) -> None:
        """It asks where to begin, unless there is only one place."""
        set_up = self.bench.set_up
        kit = kit_for(set_up.game)
        starts = [(_("Carry on"), "pencil", set_up)] if set_up.position else []
        starts.append((_("Opening position"), "first", SetUp(set_up.game)))
        if kit.edits and (empty := kit.set_up(kit.empty())).position:
            starts.append((_("Empty board"), "grid", empty))
        answers = [Command(label, icon, partial(edit, self.app, start)) for label, icon, start in starts]
        if len(answers) == 1:
            answers[0].action()
        else:
            self.app.push(Dialog(self.app, _("Where would you like to begin?"), answers))

    def _tools(self) -> list[tuple[Command, str]]:
        """Each with what it is for."""
        app = self.app
        set_up = self.bench.set_up
        rules = partial(DetailsScene, app, _("Rules and pieces"), set_up, self.bench.put)
        to_print = SetUp(set_up.game) if kit_for(set_up.game).problem(set_up) else set_up
        has_tiles = isinstance(set_up.game, TileGame)
        return [
            (Command(_("Position"), "pencil", self._edit), _("Build one, or make a puzzle")),
            (
                Command(_("Rules and pieces"), "gear", lambda: app.push(rules())),
                _("How many of each tile") if has_tiles else _("Tune the options"),
            ),
            (Command(_("ZBG's cards"), "copy", lambda: app.push(CardsScene(app))), _("Enter ranges and names")),
            (uses.try_fairness(app, set_up), _("Try a hundred games")),
            (
                Command(_("Print"), "printer", lambda: app.push(PrintScene(app, to_print))),
                _("A set to cut out and play"),
            ),
            (uses.picture(app, set_up), _("As a picture or as text")),
        ]

    def build(self) -> list[Widget]:
        body = layout.at_most(self.frame.body, _WIDEST)
        set_up = self.bench.set_up
        if self.app.stage.tall:
            bench, side = layout.rows(body, Share(), Share(1.05), gap=_GAP)
        else:
            bench, side = layout.columns(body, Share(), Share(1.55))
        rules = rules_in_words(set_up)
        fits = text_width(" · ".join(rules), theme.SMALL) <= bench.width - 2 * TIGHT
        self._rules = [" · ".join(rules)] if fits else rules
        caption = len(self._rules) * _LINE + TIGHT
        choice, picture, self._caption = layout.rows(bench, CONTROL, Share(), caption, gap=TIGHT)
        self._view = preview_of(set_up, picture)
        resets = []
        if set_up.position:
            corner, choice = layout.cut_right(choice, CONTROL + TIGHT, TIGHT)
            resets.append(IconButton(corner, _("Opening position"), self._go_back_to_the_opening, "first"))
        tools = self._tools()
        side = layout.at_most(side, height=layout.stack_height(3, _TALLEST_CARD, _GAP) + CONTROL + _GAP + 8)
        foot, cards = layout.cut_bottom(side, CONTROL, _GAP + 8)
        save, play = layout.columns(foot, Share(), Share(), gap=_GAP)
        onward = uses.play(self.app, set_up).button(play)
        onward.shortcut = Action.MENU
        return [
            *(
                _ToolCard(cell, tool.label, tool.action, tool.icon, help=purpose)
                for (tool, purpose), cell in zip(tools, layout.grid(cards, len(tools), 2, _GAP), strict=True)
            ),
            Stepper(choice, "", [(game, game_name(game)) for game in GAMES], set_up.game.id, self._turn_to),
            *resets,
            uses.save(self.app, set_up).button(save),
            onward,
            *self.header_buttons(),
        ]

    def handle(self, intent: Intent) -> None:
        games = list(GAMES)
        if step := {Action.PREVIOUS: -1, Action.NEXT: 1}.get(intent.action):
            self.app.audio.play("rotate")
            self._turn_to(games[(games.index(self.bench.game_id) + step) % len(games)])
        elif intent.action is Action.PRESS and self._view.frame.rect.collidepoint(intent.at):
            edit(self.app, self.bench.set_up)
        else:
            super().handle(intent)

    def prompts(self) -> list[tuple[Action, str]]:
        games = [(Action.PREVIOUS, ""), (Action.NEXT, _("Next game"))]
        return [(Action.CONFIRM, _("Choose")), *games, (Action.BACK, _("Back"))]

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, self._view.stage_set)

    def draw_content(self, canvas: Canvas) -> None:
        draw_picture(canvas, self._view)
        draw_plaque(canvas, self._caption)
        lines = layout.rows(layout.inset(self._caption, TIGHT, 0), *[_LINE] * len(self._rules), gap=0)
        for text, line in zip(self._rules, lines, strict=True):
            canvas.text(text, line.center, theme.SMALL, theme.PAPER, width=line.width, own=True)

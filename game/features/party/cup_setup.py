"""Setting up a cup: how long it is, its games, and any computers."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.boards.game_card import paint_game_picture
from game.boards.select import SelectScene
from game.core.cup import LENGTHS, MOST_ROUNDS, Cup, Round, drawn_games, minutes_for
from game.core.people import LEVELS, MOST_SEATS, USUAL_LEVEL, Computer, Nameplate, Person, Player, nameplates
from game.features.party.cup_table import CupScene, resume_cup
from game.features.party.trophy_room import trophy_commands
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action
from game.shell.layout import BIG_CONTROL, CONTROL, GAP, TIGHT, Share
from game.table.seat_panel import draw_portrait
from game.table.vote import by_vote
from game.ui import routes
from game.ui.menus import Command, Dialog, MenuScene
from game.ui.sets import THEATRE, draw_set
from game.ui.widgets.controls import LABEL_LEADING, Button, Stepper, Widget
from game.ui.widgets.panels import draw_paper
from game.words import _, later
from game.words.games import game_name

_LARGEST_TILE = (360, 290)
_TALLEST_CHAIR = 130
_WIDEST = 1640
_LENGTH_NAMES = {
    "short": later("Short: {minutes} min"),
    "usual": later("Usual: {minutes} min"),
    "long": later("Long: {minutes} min"),
}


def _draw_sitter(canvas: Canvas, rect: FRect, plate: Nameplate | None) -> FRect:
    """Their portrait at the left end, or an empty ring. Returns the rest."""
    place, rest = layout.cut_left(layout.inset(rect, TIGHT, 6), min(rect.height - TIGHT, 96), TIGHT)
    if plate:
        draw_portrait(canvas, plate, place.center, place.width)
    else:
        canvas.disc(place.center, place.width / 2, theme.PAPER_SHADE, "#C9B58E")
        canvas.sprite("icons/computer", place.center, 0.55 * place.width, tint=theme.FADED_INK)
    return rest


@dataclass(eq=False, kw_only=True)
class _PersonsChair(Button):
    plate: Nameplate

    def draw_label(self, canvas: Canvas) -> None:
        name = _draw_sitter(canvas, self.rect, self.plate)
        aids = canvas.text(_("Aids"), name.midright - Vector2(TIGHT, 0), theme.SMALL, theme.WINE, align="right")
        canvas.text(self.label, name.midleft, theme.MEDIUM, align="left", width=aids.left - name.left - 8, own=True)


@dataclass(eq=False, kw_only=True)
class _SpareChair(Stepper[int]):
    """Its value is a computer's level, or 0."""

    plate: Nameplate | None

    @property
    def value_rect(self) -> FRect:
        room = layout.cut_left(layout.inset(self.rect, 8, 0), min(self.rect.height - TIGHT, 96) + 4, TIGHT)[1]
        return layout.at_most(room, height=CONTROL)

    def draw_label(self, canvas: Canvas) -> None:
        _draw_sitter(canvas, self.rect, self.plate)


@dataclass(eq=False, kw_only=True)
class _ProgrammeTile(Button):
    game: str
    number: int

    @property
    def _rooms(self) -> tuple[FRect, FRect]:
        """For the name and the picture."""
        return layout.cut_bottom(layout.inset(self.rect, 8, 7), 2 * theme.SMALL * LABEL_LEADING + 2, 0)

    def paint(self, canvas: Canvas) -> None:
        draw_paper(canvas, self.rect)
        paint_game_picture(canvas, self.game, self._rooms[1])

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            canvas.box(self.rect.inflate(10, 10), border=theme.BRASS_LIGHT, radius=32, thickness=7)
            canvas.box(self.rect.inflate(16, 16), border=theme.WHITE, radius=35, thickness=4)
        badge = self.rect.topleft + Vector2(20, 20)
        canvas.disc(badge, 21, theme.WINE, theme.BRASS_LIGHT)
        canvas.text(str(self.number), badge, theme.SMALL, theme.WHITE)
        canvas.paragraph(game_name(self.game), self._rooms[0], theme.SMALL, leading=LABEL_LEADING)


@dataclass(eq=False)
class _LengthStepper(Stepper[str]):
    """Its values say what it is."""

    @property
    def value_rect(self) -> FRect:
        return layout.inset(self.rect, 8, 0)

    def draw_label(self, canvas: Canvas) -> None: ...


class CupSetupScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._people = app.party.present[:MOST_SEATS]
        self._levels = [0] * (MOST_SEATS - len(self._people))
        """Of the computer in each chair that is left; 0 for an empty one."""
        if len(self._people) == 1:
            self._levels[0] = USUAL_LEVEL
        self._chosen: dict[int, str] = {}
        """The games that were picked by hand, which stay when the others are drawn again."""
        self._length = next(iter(LENGTHS))
        self._draw_games()

    def heading(self) -> str:
        return _("Cup")

    @property
    def _entrants(self) -> list[Player]:
        return [*self._people, *(Computer(level) for level in self._levels if level)]

    @property
    def _games(self) -> list[str]:
        return self._programmes[self._length]

    def corner_commands(self) -> list[Command]:
        return trophy_commands(self.app)

    def _cup(self) -> Cup:
        return Cup(self._entrants, list(map(Round, self._games)))

    # Commands

    def _draw_games(self) -> None:
        """For every length, so that each can say how long it would take."""
        field = max(2, len(self._entrants))
        self._programmes = {length: drawn_games(length, field, self.app.random, self._chosen) for length in LENGTHS}

    def _set_length(self, length: str) -> None:
        self._length = length
        self.rebuild()

    def _draw_again(self) -> None:
        self._chosen.clear()
        self._draw_games()
        self.rebuild()

    def _set_level(self, chair: int, level: int) -> None:
        count = len(self._entrants)
        self._levels[chair] = level
        if count != len(self._entrants):
            self._draw_games()
        self.rebuild()

    def _pick_game(self, index: int) -> None:
        def choose(game: str) -> None:
            self._games[index] = self._chosen[index] = game
            self.app.pop_to(self)

        self.app.push(games := SelectScene(self.app, choose))
        games.focus_on(self._games[index])

    def _start(self) -> None:
        cup = self._cup()
        store = self.app.store
        if former := store.cups.current:
            store.saves.vacate(former.id)
            store.cups.close(former)
        store.cups.keep(cup)
        self.app.replace(self, CupScene(self.app, cup))

    # Widgets

    def build(self) -> list[Widget]:
        stage = self.app.stage
        body = layout.at_most(self.frame.body, _WIDEST)
        if stage.wide:
            chairs, rest = layout.columns(body, 0.3 * body.width, Share())
        else:
            across = 1 if body.width < 900 else 2
            height = layout.stack_height(MOST_SEATS // across, CONTROL if across == 1 else BIG_CONTROL + GAP, TIGHT)
            chairs, rest = layout.cut_top(body, height)
        control = CONTROL if rest.height < 700 else BIG_CONTROL
        tiles_height = min(rest.height - 2 * (control + 20), 2 * _LARGEST_TILE[1] + 20)
        top, tiles, foot = layout.rows(rest, control, tiles_height, control, gap=20)
        chairs = layout.at_most(chairs, height=top.union(foot).height) if stage.wide else chairs
        cells = layout.grid(
            chairs, MOST_SEATS, 1 if stage.wide else across, TIGHT + 4 if stage.wide else TIGHT, (900, _TALLEST_CHAIR)
        )
        self._tiles = self._game_tiles(tiles)
        length, again = layout.columns(top, Share(1.25), Share(), gap=TIGHT)
        start = layout.at_most(foot, max(foot.width / 2, 420))
        field = max(2, len(self._entrants))
        lengths = [
            (length, _(_LENGTH_NAMES[length]).format(minutes=minutes_for(games, field)))
            for length, games in self._programmes.items()
        ]
        return [
            *self.header_buttons(),
            *self._chairs(cells),
            _LengthStepper(length, _("Length"), lengths, self._length, self._set_length),
            Button(again, _("Draw again"), self._draw_again, "shuffle", size=theme.MEDIUM, shortcut=Action.EXTRA),
            *self._tiles,
            Command(_("Start"), "trophy", self._start, Action.MENU, len(self._entrants) > 1, lit=True).button(start),
        ]

    def _game_tiles(self, area: FRect) -> list[_ProgrammeTile]:
        count = len(self._games)
        across = 3 if count < MOST_ROUNDS or area.height > 0.6 * area.width else 4
        cells = layout.grid(area, count, across, TIGHT + 6, _LARGEST_TILE)
        return [
            _ProgrammeTile(
                cell,
                _("Game {number}").format(number=index + 1),
                partial(self._pick_game, index),
                game=game,
                number=index + 1,
            )
            for index, (game, cell) in enumerate(zip(self._games, cells, strict=True))
        ]

    def _chairs(self, cells: list[FRect]) -> list[Widget]:
        plates = iter(nameplates(self._cup().entrants))
        rects = iter(cells)
        levels = [(0, _("Nobody")), *((level, _("Level {level}").format(level=level)) for level in LEVELS)]
        return [
            *(
                _PersonsChair(next(rects), person.title, partial(self._open_aids, person), plate=next(plates))
                for person in self._people
            ),
            *(
                _SpareChair(
                    next(rects),
                    _("Computer"),
                    levels,
                    level,
                    partial(self._set_level, chair),
                    plate=next(plates) if level else None,
                )
                for chair, level in enumerate(self._levels)
            ),
        ]

    def _open_aids(self, person: Person) -> None:
        routes.aids(self.app, person)

    # Drawing

    def prompts(self) -> list[tuple[Action, str]]:
        return [*super().prompts(), (Action.EXTRA, _("Draw again")), (Action.MENU, _("Start"))]

    def draw_backdrop(self, canvas: Canvas) -> None:
        def paint(canvas: Canvas) -> None:
            draw_set(canvas, THEATRE)
            for tile in self._tiles:
                tile.paint(canvas)

        canvas.layer(("cup", *((tile.game, *tile.rect) for tile in self._tiles)), paint)


def open_cup(app: App) -> None:
    """A cup that was left unfinished is offered first. It is lost only when the new one starts."""

    def set_up() -> None:
        app.push(CupSetupScene(app))

    if cup := app.store.cups.current:
        names = _(", ").join(player.title for player in cup.people)
        motion = _("{player} asks to give up the unfinished cup for a new one.")
        answers = [
            Command(_("Go on with it"), "redo", partial(resume_cup, app, cup), lit=True),
            by_vote(app, app.party.at_hand, motion, Command(_("A new cup"), "trophy", set_up)),
        ]
        app.push(Dialog(app, _("A cup is unfinished: {players}").format(players=names), answers))
    else:
        set_up()

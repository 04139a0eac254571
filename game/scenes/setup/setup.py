"""Set-up: the seats on the left, the opening position in the middle, and the rule options on the right."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.boards.catalog import BOARDS, draw_picture, view_of
from game.boards.sets import draw_set
from game.engines.catalog import GAMES, build_game
from game.engines.options import Option, Recipe
from game.engines.reasons import RulesError
from game.match import Match
from game.scenes.base import Command, MenuScene, Rows
from game.scenes.learn.offer import offer_lesson
from game.scenes.play.free_play import FreePlay
from game.scenes.play.scene import PlayScene
from game.scenes.rules.book import RuleBookScene
from game.scenes.setup.arrange import ArrangeScene
from game.scenes.setup.choices import FAIR, OWN, SHUFFLE, USUAL, Choices
from game.scenes.setup.player_card import PlayerCardScene
from game.scenes.setup.pregames import PREGAMES
from game.scenes.setup.seats import SeatCard, Seating, seat_kinds
from game.shell import theme
from game.shell.app import App
from game.shell.bindings import bindings_of
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent
from game.shell.party import MOST_SEATS, Member
from game.shell.steering import WAYS
from game.storage.errors import StorageError
from game.storage.presets import proved_win
from game.widgets.controls import Button, Stepper, Widget
from game.widgets.panels import column, draw_heading, row
from game.words import _
from game.words.games import game_name, option_help, option_name, value_name

_PREVIEW = FRect(630, 170, 580, 584)


class SetupScene(MenuScene):
    def __init__(self, app: App, game_id: str) -> None:
        super().__init__(app)
        self._id = game_id
        self._choices = Choices(game_id, app.settings.options.get(game_id, {}))
        self._seating = Seating(app, game_id)
        if app.devices.last.is_pad and not app.party.holder_of(app.devices.last):
            self._join(app.devices.last)
        pads = max((number for number, member in enumerate(app.party.members, 1) if member.pad), default=0)
        self._add_seats(pads)

    @property
    def _members(self) -> list[Member]:
        return self._seating.members(self._choices.game.seats)

    def enter(self) -> None:
        self._seating.drop_lost_pads()
        self._seating.rotate(self._choices.game.seats)
        super().enter()

    # Widgets

    def build(self) -> Rows:
        match, self._roster_problem = self._choices.match(), ""
        self._view = view_of(match, _PREVIEW)
        self._proved = (
            proved_win(match.game) if match.game.key(match.state) == match.game.key(match.game.start()) else None
        )
        rects = column((352, 176), 512, 132, 18, len(self._members))
        seats = [self._seat_card(seat, rect) for seat, rect in enumerate(rects)]
        commands = [
            Command(_("Rules"), "book", lambda: self.app.push(RuleBookScene(self.app, match.game)), Action.RULES)
        ]
        if pregame := PREGAMES.get(self._id):
            commands.append(Command(_("Quick start"), "play", self._start))
            commands.append(Command(pregame.label(), "shuffle", self._start_pregame, Action.MENU, lit=True))
        else:
            commands.append(Command(_("Start"), "play", self._start, Action.MENU, lit=True))
        if any(member.wins for member in self.app.party.members):
            commands.insert(0, Command(_("Reset score"), "undo", self._reset_score))
        rects = row((theme.STAGE.centerx, 924), 380, 84, 28, len(commands))
        buttons = [command.button(rect) for command, rect in zip(commands, rects, strict=True)]
        return [[self.back_button()], *([widget] for widget in [*seats, *self._option_widgets()]), buttons]

    def _seat_card(self, seat: int, rect: FRect) -> SeatCard:
        member = self._members[seat]

        def change(level: int) -> None:
            member.set_level(level)
            self.rebuild()

        advice = _("A person, or the computer at one of five levels. Choose the portrait to change the name.")
        edit = partial(self.app.push, PlayerCardScene(self.app, member))
        return SeatCard(rect, member.title, seat_kinds(), member.level, change, True, member, seat, edit, help=advice)

    def _option_widgets(self) -> list[Widget]:
        choices, rects = self._choices, iter(column((1528, 176), 592, 80, 18, 6))
        widgets: list[Widget] = [self._option_stepper(option, next(rects)) for option in choices.known if option.values]
        if choices.presets:
            starts = [(USUAL, _("The author's")), (FAIR, _("Fair start"))]
            starts += [(SHUFFLE, _("Shuffled, fair"))] if len(choices.presets) > 1 else []
            start = choices.start
            starts += [(OWN, _("Your own"))] if start == OWN else []
            advice = _("A fair start is one where we found no forced win and no big advantage for either side.")
            widgets.append(Stepper(next(rects), _("Opening"), starts, start, self._set_start, help=advice))
        if GAMES[self._id].needs_roster:
            rosters = [(None, _("Stand-in")), *((path, path.stem) for path in self.app.store.rosters())]
            chosen = Path(choices.chosen["roster"]) if "roster" in choices.chosen else None
            advice = _("Our ranges are a stand-in. A roster of your own goes in the data folder, under rosters.")
            widgets.append(Stepper(next(rects), _("Roster"), rosters, chosen, self._set_roster, help=advice))
        if BOARDS[self._id].arrangement:
            advice = _("Move the pieces to make your own opening position.")
            widgets.append(Button(next(rects), _("Arrange the pieces"), self._arrange, "grid", help=advice))
        return widgets

    def _option_stepper(self, option: Option, rect: FRect) -> Stepper[str]:
        def change(value: str) -> None:
            self._choices.change(option.key, value)
            self.rebuild()

        values, value = [(value, value_name(value)) for value in option.values], self._choices.game.options[option.key]
        return Stepper(rect, option_name(option.key), values, value, change, help=option_help(option.key))

    def _set_start(self, start: str) -> None:
        self._choices.set_start(start, self.app.random)
        self.rebuild()

    def _set_roster(self, path: Path | None) -> None:
        try:
            self._choices.set_roster(path)
        except (RulesError, StorageError) as error:
            # The stepper stays on the bad file's name, so that the next step gets past it.
            self._roster_problem = str(error)
            self.app.notices.append(self._roster_problem)
        else:
            self.rebuild()

    def _arrange(self) -> None:
        seats = range(self._choices.game.seats)
        self.app.push(
            ArrangeScene(self.app, self._choices.game, seats, _("Arrange the pieces"), self._choices.rearrange)
        )

    def _reset_score(self) -> None:
        self.app.party.reset_score()
        self.enter()

    # Pads

    def _add_seats(self, seats: int) -> None:
        if self._choices.game.seats < seats <= MOST_SEATS and "players" in self._choices.game.options:
            self._choices.change("players", str(seats))

    def _join(self, pad: Device) -> None:
        if all(member.pad for member in self._members):
            self._add_seats(len(self._members) + 1)
        if not self._seating.join(pad, self._choices.game.seats):
            self.app.notices.append(_("Every seat in this game is taken."))

    def _is_guest(self, pad: Device) -> bool:
        """The first seated pad leads the menus. For the others, going back is leaving their seat."""
        return pad in [member.pad for member in self.app.party.members if member.pad][1:]

    def prompts(self) -> list[tuple[Action, str]]:
        back = _("Leave the seat") if self._is_guest(self.app.devices.last) else _("Back")
        return [(Action.CONFIRM, _("Choose")), (Action.BACK, back), (Action.MENU, _("Start"))]

    def _leaving_controls(self, pad: Device) -> list[str]:
        """Any other button takes a seat. These still let a pad with no seat get about and get out."""
        bindings = bindings_of(pad, self.app.settings)
        return [control for action in (Action.BACK, *WAYS) for control in bindings[action]]

    def handle(self, intent: Intent) -> None:
        holder = self.app.party.holder_of(intent.device)
        if intent.action is Action.PAD_LOST:
            self._seating.drop_lost_pads()
        elif intent.device.is_pad and not holder and intent.action is Action.CONTROL:
            if not intent.text.startswith("button") or intent.text in self._leaving_controls(intent.device):
                return
            self.app.devices.swallow()
            self._join(intent.device)
        elif holder and intent.action is Action.BACK and self._is_guest(intent.device):
            self._seating.leave(holder)
            self.app.audio.play("back")
        else:
            if intent.action is Action.PRESS and _PREVIEW.collidepoint(intent.at) and BOARDS[self._id].arrangement:
                self._arrange()
            super().handle(intent)
            return
        self.rebuild()

    # Starting

    def _ready(self) -> bool:
        """Remembers the choices for next time, unless a roster with a mistake is showing."""
        if self._roster_problem:
            self.app.notices.append(self._roster_problem)
            return False
        self.app.settings.options[self._id] = self._choices.chosen
        self._seating.remember()
        self.app.store.save_settings()
        return True

    def _start(self) -> None:
        if not self._ready():
            return
        next_match = partial(self._choices.next_match, self.app.random)
        self.app.push(PlayScene(self.app, FreePlay(self.app, self._choices.match(), self._members, next_match)))

    def _start_pregame(self) -> None:
        if not self._ready():
            return
        recipe = self._choices.game.recipe

        def begin(options: dict[str, str], members: list[Member]) -> None:
            match = Match(build_game(Recipe(recipe.game, options, recipe.roster)))
            self.app.replace(pregame, PlayScene(self.app, FreePlay(self.app, match, members)))

        pregame = PREGAMES[self._id].scene(self.app, self._choices.game, self._members, begin)
        self.app.push(pregame)

    # Drawing

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, self._view.stage_set)

    def draw_content(self, canvas: Canvas) -> None:
        draw_heading(canvas, game_name(self._id))
        draw_picture(canvas, self._view)
        note = PREGAMES[self._id].notice() if self._id in PREGAMES else ""
        if self._proved:
            note = _("With best play, {player} is proved to win from this start.").format(
                player=self._members[self._proved[0]].title
            )
        canvas.paragraph(note, FRect(300, 762, 1320, 72), theme.SMALL, theme.BRASS_LIGHT)
        if len(self.app.devices.pads) > sum(member.pad is not None for member in self.app.party.members):
            last = self.menu.rows[len(self._members)][0].rect
            canvas.text(
                _("Press a button on a pad to join."),
                (last.centerx, last.bottom + 36),
                theme.SMALL,
                theme.PAPER,
                width=last.width,
                outline=theme.NIGHT,
            )
        self.draw_help(canvas, 848)


def open_setup(app: App, game_id: str) -> None:
    app.push(SetupScene(app, game_id))
    offer_lesson(app, game_id)

"""Set-up: the seats, the opening position and the rule options."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.boards.catalog import BOARDS, draw_picture, view_of
from game.boards.select import SelectScene
from game.core.people import MOST_SEATS, Computer, Person, Player, nameplates
from game.core.referee import Referee
from game.core.result import Stakes
from game.engines.catalog import GAMES, build_game
from game.engines.options import Option, Recipe
from game.engines.reasons import RulesError
from game.features.setup.arrange import ArrangeHost
from game.features.setup.choices import FAIR, OWN, SHUFFLE, USUAL, Choices
from game.features.setup.lineup import Lineup
from game.features.setup.pregames import PREGAMES
from game.features.setup.rooms import rooms_for
from game.features.setup.seats import SeatCard, kinds_of
from game.match import Match
from game.shell import layout, theme
from game.shell.app import App
from game.shell.bindings import is_joining
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Action, Device, Intent
from game.shell.layout import BIG_CONTROL, CONTROL, TIGHT
from game.storage.errors import StorageError
from game.storage.games import has_custom_roster, name_of_roster
from game.storage.presets import fair_starts_like, proved_winner
from game.storage.set_ups import SetUp, saved_set_ups
from game.table.modes.free_play import FreePlay
from game.table.modes.mode import new_game, terms_for
from game.table.scene import Table
from game.table.strip import waiting_words
from game.ui import routes
from game.ui.menus import Command, MenuScene, buttons_height, buttons_in
from game.ui.sets import draw_set
from game.ui.widgets.controls import Button, Stepper, Widget
from game.ui.widgets.panels import draw_plaque
from game.words import _
from game.words.games import game_name, option_help, option_name, value_in

_IN_NO_FILE = Path()
"""Among the rosters: one that came with a set-up."""


class SetupScene(MenuScene):
    helps = True

    def __init__(self, app: App, game_id: str, set_up: SetUp | None = None) -> None:
        super().__init__(app)
        self._id = game_id
        self._choices = Choices(game_id, app.settings.options.get(game_id, {}), game_id in app.settings.fair_start)
        self._bad_roster: tuple[Path | None, str] | None = None
        self._set_ups = [each for each in saved_set_ups(app.store.creations.set_ups) if each.game.id == game_id]
        if set_up:
            self._set_ups += [] if set_up in self._set_ups else [set_up]
            self._take_up(set_up)
        else:
            self._add_seats(sum(app.party.gathered or bool(app.party.pad_of(person)) for person in app.party.present))
        self._lineup = Lineup(app.party, app.store, game_id, self._choices.game.seats)
        self._drop_lost_pads()
        pad = app.devices.last
        if pad.is_pad and app.party.holder_of(pad) not in self._lineup.people + self._lineup.waiting:
            self._join(pad)

    def enter(self) -> None:
        self._lineup.follow_the_party()
        self._drop_lost_pads()
        self._lineup.rotate()
        self._lineup.follow_the_rematches()
        super().enter()

    # Widgets

    def heading(self) -> str:
        return game_name(self._id)

    def corner_commands(self) -> list[Command]:
        rules = Command(_("Rules"), "book", lambda: routes.rule_book(self.app, self._choices.game), Action.RULES)
        reset = Command(_("Reset score"), "undo", self._reset_score)
        return [reset, rules] if self.app.party.score.games_played else [rules]

    def _start_commands(self) -> list[Command]:
        if (pregame := PREGAMES.get(self._id)) and not self._is_made_up:
            if self._choices.set_up:  # A draft would choose other squads.
                start = Command(_("Start"), "play", self._start, Action.MENU, lit=True)
                return [start, Command(pregame.label(), "shuffle", self._start_pregame)]
            ceremony = Command(pregame.label(), "shuffle", self._start_pregame, Action.MENU, lit=True)
            return [Command(_("Quick start"), "play", self._start), ceremony]
        return [Command(_("Start"), "play", self._start, Action.MENU, lit=True)]

    def _notes(self, match: Match[Any], with_notice: bool = True) -> str:
        lineup = self._lineup
        notes = [PREGAMES[self._id].notice(match.game)] if with_notice and self._id in PREGAMES else []
        if self._is_made_up:
            notes.append(_("A game from a position of your own is practice, and counts for nothing."))
        can_be_mended = fair_starts_like(match.game) and not terms_for(self.app.settings, match).swap_rule
        if can_be_mended and (seat := proved_winner(match)) is not None:
            winner = lineup.seating[seat].title
            notes.append(_("With best play, {player} is proved to win from this start.").format(player=winner))
        if lineup.waiting:
            notes.append(waiting_words(lineup.waiting))
        if any(self.app.party.holder_of(pad) not in lineup.people + lineup.waiting for pad in self.app.devices.pads):
            notes.append(_("Press a button on a pad to join."))
        return "\n".join(notes)

    def build(self) -> list[Widget]:
        match, options, starts = self._choices.match(), self._option_widgets(), self._start_commands()
        self._lineup.seats, self._note = match.game.seats, self._notes(match)
        height = partial(buttons_height, starts, height=self.app.stage.pick(CONTROL, CONTROL, BIG_CONTROL))
        rooms = partial(rooms_for, self.app.stage, self.frame.body, match.game.seats, len(options), start_height=height)
        self._rooms = rooms(self._note)
        if text_height(self._note, theme.SMALL, self._rooms.note.width - 2 * TIGHT) > self._rooms.note.height:
            self._note = self._notes(match, with_notice=False)  # The game's card and its rule book say it too.
            self._rooms = rooms(self._note)
        self._view = view_of(match, self._rooms.preview or self.frame.body)
        self._view.colour_for(nameplates(self._lineup.seating))
        for option, rect in zip(options, self._rooms.options, strict=True):
            option.rect = rect
        seats = [self._seat_card(seat, rect) for seat, rect in enumerate(self._rooms.seats)]
        return [*self.header_buttons(), *seats, *options, *buttons_in(starts, self._rooms.start, widest=520)]

    def _seat_card(self, seat: int, rect: FRect) -> SeatCard:
        def change(player: Player) -> None:
            self._lineup.put(seat, player)
            self.rebuild()

        party, seating = self.app.party, self._lineup.seating
        player, plate = seating[seat], nameplates(seating)[seat]
        return SeatCard(
            rect,
            plate.name,
            kinds_of(self._lineup.choices(seat), rect.width),
            player,
            change,
            plate=replace(plate.dressed(self._view.dressed, seat), wins=party.score.wins(player)),
            hue=self._view.hues[seat],
            has_pad=party.pad_of(player) is not None,
            edit=partial(self._edit, player) if isinstance(player, Person) else None,
            help=_("An even match follows your rating, so that you win about half of your games.")
            if isinstance(player, Computer) and player.even
            else _("A person, one of five levels, or an even match. Choose the portrait to change the name."),
        )

    def _edit(self, person: Person) -> None:
        routes.player_card(self.app, person)

    def _option_widgets(self) -> list[Widget]:
        """Not yet in their places."""
        choices = self._choices
        widgets: list[Widget] = [self._option_stepper(option) for option in choices.known if option.values]
        if choices.presets or self._set_ups:
            widgets.append(self._start_stepper())
        if choices.game.seats == 2:
            advice = _("After the first move, the second player may take that side instead. It evens the start.")
            switch, swaps = [(False, _("Off")), (True, _("On"))], self._id in self.app.settings.swap_rule
            widgets.append(Stepper(FRect(), _("Swap rule"), switch, swaps, self._set_swap_rule, help=advice))
        if GAMES[self._id].needs_roster:
            widgets.append(self._roster_stepper())
        if self._can_be_arranged:
            advice = _("Move the pieces to make your own opening position.")
            widgets.append(Button(FRect(), _("Arrange the pieces"), self._arrange, "grid", help=advice))
        return widgets

    def _option_stepper(self, option: Option) -> Stepper[str]:
        def change(value: str) -> None:
            self._choices.change(option.key, value)
            self.rebuild()

        game = self._choices.game
        value = game.options[option.key]
        values = [(each, value_in(game, each)) for each in dict.fromkeys((*option.values, value))]
        advice = option_help(option.key)
        return Stepper(
            FRect(), option_name(option.key), values, value, change, own=has_custom_roster(game), help=advice
        )

    def _start_stepper(self) -> Stepper[str | SetUp]:
        presets = self._choices.presets
        start = self._choices.start
        starts: list[tuple[str | SetUp, str]] = [(USUAL, _("The author's"))]
        if self._choices.is_fair_as_published:
            starts = [(FAIR, _("Already fair"))]
        elif presets:
            starts.append((FAIR, presets[0].title))
        starts += [(SHUFFLE, _("Shuffled, fair"))] if len(presets) > 1 else []
        starts += [(each, each.name or _("Workshop")) for each in self._set_ups]
        starts += [(OWN, _("Your own"))] if start == OWN else []
        is_ours = bool(presets) and not self._choices.set_up
        advice = presets[0].claim if is_ours else _("The set-ups that you save in the workshop are here.")
        return Stepper(FRect(), _("Opening"), starts, start, self._set_start, own=bool(self._set_ups), help=advice)

    def _roster_stepper(self) -> Stepper[Path | None]:
        choices = self._choices
        drawer = self.app.store.creations.rosters
        rosters = [(None, _("Stand-in")), *((drawer.path_of(name), name) for name in drawer.names())]
        chosen = Path(choices.chosen["roster"]) if "roster" in choices.chosen else None
        if choices.loose_roster:
            chosen = _IN_NO_FILE
            rosters.append((chosen, _("This set-up's")))
        chosen = self._bad_roster[0] if self._bad_roster else chosen
        advice = _("Our ranges are a stand-in. Enter the real cards in the workshop, or drop a roster's file here.")
        return Stepper(FRect(), _("Roster"), rosters, chosen, self._set_roster, own=True, help=advice)

    def _set_swap_rule(self, swaps: bool) -> None:
        self.app.settings.swap_rule = self._listed(self.app.settings.swap_rule, swaps)
        self.rebuild()

    def _listed(self, games: list[str], with_this: bool) -> list[str]:
        others = [game for game in games if game != self._id]
        return [*others, self._id] if with_this else others

    def _new_game(self, match: Match[Any], seating: list[Player]) -> Referee:
        return new_game(match, seating, terms_for(self.app.settings, match))

    def _take_up(self, set_up: SetUp) -> None:
        drawer = self.app.store.creations.rosters
        name = name_of_roster(drawer, set_up.game.recipe.roster) if has_custom_roster(set_up.game) else None
        self._choices.take_up(set_up, drawer.path_of(name) if name else None)
        self._bad_roster = None

    @property
    def _is_made_up(self) -> bool:
        return bool(self._choices.set_up and self._choices.set_up.position)

    def _set_start(self, start: str | SetUp) -> None:
        if isinstance(start, SetUp):
            self._take_up(start)
        else:
            self._choices.set_start(start, self.app.random)
        self.rebuild()

    def _set_roster(self, path: Path | None) -> None:
        try:
            if path != _IN_NO_FILE:
                self._choices.set_roster(path)
        except (RulesError, StorageError) as error:
            # The stepper stays on the bad file's name, so that the next step gets past it.
            self._bad_roster = path, str(error)
            self.app.notices.append(str(error))
        else:
            self._bad_roster = None
            self.rebuild()

    @property
    def _can_be_arranged(self) -> bool:
        return BOARDS[self._id].arrangement is not None and not self._is_made_up

    def _arrange(self) -> None:
        seats = range(self._choices.game.seats)
        game, heading = self._choices.game, _("Arrange the pieces")
        host = ArrangeHost(self.app, game, self._lineup.seating, seats, heading, self._choices.rearrange)
        self.app.push(Table(self.app, host))

    def _reset_score(self) -> None:
        self.app.party.score.reset()
        self.enter()

    # Pads

    def _add_seats(self, seats: int) -> None:
        if self._choices.game.seats < seats <= MOST_SEATS and "players" in self._choices.game.options:
            self._choices.change("players", str(seats))

    def _join(self, pad: Device) -> None:
        lineup = self._lineup
        if not lineup.has_room_for(pad):
            self._add_seats(lineup.seats + 1)
            lineup.seats = self._choices.game.seats
        if (former := lineup.join(pad)) and (person := self.app.party.holder_of(pad)):
            text = _("{player} takes the place of {former}, who can press a button to come back.")
            self.app.notices[:] = [text.format(player=person.title, former=former.title)]
        self.app.audio.play("join")
        self.app.devices.rumble(pad, 0.5, 0.15)

    def _announce_leaving(self, person: Person) -> None:
        self.app.notices.append(_("{player} has left, and the computer takes the seat.").format(player=person.title))

    def _drop_lost_pads(self) -> None:
        for person in self._lineup.drop_lost_pads():
            self._announce_leaving(person)

    def _is_guest(self, pad: Device) -> bool:
        """The first seated pad leads the menus. For the others, going back is leaving their seat."""
        return pad in [held for held in map(self.app.party.pad_of, self._lineup.people) if held][1:]

    def prompts(self) -> list[tuple[Action, str]]:
        back = _("Leave the seat") if self._is_guest(self.app.devices.last) else _("Back")
        return [(Action.CONFIRM, _("Choose")), (Action.BACK, back), (Action.MENU, _("Start"))]

    def handle(self, intent: Intent) -> None:
        holder = self.app.party.holder_of(intent.device)
        if intent.action is Action.PAD_LOST:
            self._drop_lost_pads()
        elif intent.device.is_pad and holder not in self._lineup.people and intent.action is Action.CONTROL:
            if not is_joining(intent, self.app.settings):
                return
            self.app.devices.swallow()
            self._join(intent.device)
        elif holder and intent.action is Action.BACK and self._is_guest(intent.device):
            self._lineup.leave(holder)
            self._announce_leaving(holder)
            self.app.audio.play("back")
        else:
            on_preview = self._rooms.preview and self._view.frame.rect.collidepoint(intent.at)
            if intent.action is Action.PRESS and on_preview and self._can_be_arranged:
                self._arrange()
            super().handle(intent)
            return
        self.rebuild()

    # Starting

    def _ready(self) -> bool:
        """Remembers the choices for next time, unless a roster with a mistake is showing."""
        if self._bad_roster:
            self.app.notices.append(self._bad_roster[1])
            return False
        settings = self.app.settings
        settings.options[self._id] = self._choices.chosen
        settings.fair_start = self._listed(settings.fair_start, self._choices.start == FAIR)
        self._lineup.remember()
        self.app.store.save_settings()
        return True

    def _start(self) -> None:
        if not self._ready():
            return
        next_match = partial(self._choices.next_match, self.app.random)
        game = self._new_game(self._choices.match(), self._lineup.seating)
        mode = FreePlay(self.app.services, game, next_match)
        if self._is_made_up:
            mode.stakes = Stakes(practice=True)
        self.app.push(self._play_scene(mode))

    def _play_scene(self, mode: FreePlay) -> Table:
        def back_to_a_lesson() -> None:
            self.app.pop_to(self)
            routes.first_lesson(self.app, self._id)

        next_game = self.back if self.app.party.gathered else None
        table: Table = routes.game_table(self.app, mode, back_to_a_lesson, next_game)
        return table

    def _start_pregame(self) -> None:
        if not self._ready():
            return
        recipe = self._choices.game.recipe

        def begin(options: dict[str, str], seating: list[Player]) -> None:
            match = Match(build_game(Recipe(recipe.game, options, recipe.roster)))
            self.app.replace(pregame, self._play_scene(FreePlay(self.app.services, self._new_game(match, seating))))

        pregame = PREGAMES[self._id].scene(self.app, self._choices.game, self._lineup.seating, begin)
        self.app.push(pregame)

    # Drawing

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, self._view.stage_set)

    def draw_content(self, canvas: Canvas) -> None:
        if self._rooms.preview:
            draw_picture(canvas, self._view)
        if self._note:
            draw_plaque(canvas, self._rooms.note)
            canvas.paragraph(self._note, layout.inset(self._rooms.note, TIGHT, 0), theme.SMALL, theme.BRASS_LIGHT)


def open_setup(app: App, game_id: str) -> None:
    app.push(SetupScene(app, game_id))
    routes.offer_of_a_lesson(app, game_id)


def open_with(app: App, set_up: SetUp) -> None:
    app.push(SetupScene(app, set_up.game.id, set_up))


def choose_a_game(app: App) -> None:
    app.push(SelectScene(app, partial(open_setup, app)))

"""A visitor's way from choosing a game to sitting down at it, alone or with others."""

from functools import partial

from game.boards.select import SelectScene
from game.core.people import MOST_SEATS, Computer, Player
from game.engines.catalog import GAMES
from game.features.kiosk.exhibit import Exhibit
from game.features.kiosk.guide import Visit, levels_on_offer
from game.features.kiosk.join import JoinScene
from game.features.kiosk.language import language_switch
from game.features.kiosk.run import PickAKairai, VisitorsRun, run_game
from game.features.kiosk.visit import VisitHost
from game.features.kiosk.visit_timer import VisitTimer
from game.shell.app import App
from game.shell.intents import Action, Device
from game.shell.scene import Scene
from game.table.how_to import HowToScene
from game.table.scene import Table
from game.ui.menus import Command
from game.words import _
from game.words.games import words_of


def _most_seats(game_id: str) -> int:
    return next((int(option.values[-1]) for option in GAMES[game_id].options if option.key == "players"), 2)


class Lobby(SelectScene):
    """The bottom of a visit's stack, which is all that the visit consists of."""

    def __init__(self, app: App, exhibit: Exhibit, timer: VisitTimer) -> None:
        super().__init__(app, self.introduce, exhibit.config.games)
        self._exhibit = exhibit
        self._timer = timer
        self._people = app.store.household.first_few(MOST_SEATS)
        self._last: Visit | None = None

    def enter(self) -> None:
        self._games = self._exhibit.config.games  # The exhibitor may have been to the menu.
        super().enter()

    def has_time_for(self, game: str) -> bool:
        cap = self._exhibit.config.visit_minutes
        return not cap or words_of(game).minutes <= cap

    def back(self) -> None:
        self._timer.say_goodbye()

    def back_command(self) -> Command:
        return Command(_("I'm done"), "check", self.back, Action.BACK)

    def corner_commands(self) -> list[Command]:
        game = run_game(self._games)
        runs = [Command(_("Puzzle run"), "puzzle", partial(self._offer_a_run, game), Action.HINT)] if game else []
        return [*runs, language_switch(self.app)]

    def prompts(self) -> list[tuple[Action, str]]:
        return [(Action.CONFIRM, _("Choose"))]

    def _offer_a_run(self, game_id: str) -> None:
        self._timer.count_the_visit()
        self._show(PickAKairai(self.app, game_id, self._exhibit.counter, partial(self._run, game_id)))

    def _run(self, game_id: str, face: str) -> None:
        def afterwards() -> list[Command]:
            return [
                Command(_("Play a game"), "play", partial(self.introduce, game_id)),
                Command(_("Run again"), "rotate", partial(self._offer_a_run, game_id)),
                Command(_("I'm done"), "check", self.back),
            ]

        first, *others = self._people
        for other in others:
            if other.face == face:
                other.portrait = first.face
        first.portrait = face
        self._timer.game_played = game_id
        self._show(Table(self.app, VisitorsRun(self.app, game_id, self._exhibit.counter, afterwards)))

    def introduce(self, game_id: str) -> None:
        self._timer.count_the_visit()
        self._show(
            HowToScene(self.app, game_id, partial(self._ways_to_play, game_id), lambda: [language_switch(self.app)])
        )

    def _ways_to_play(self, game_id: str) -> list[Command]:
        """The way that the visitor last played is lit, or else the exhibitor's level."""
        usual = self._exhibit.config.level
        most = _most_seats(game_id)
        seating = self._last.game.referee.seating if self._last else [Computer(usual)]
        level = next((player.level for player in seating if isinstance(player, Computer)), None)
        alone = [
            Command(name, "computer", partial(self._play_alone, game_id, each), lit=each == level)
            for name, each in zip((_("Easy"), _("Normal"), _("Hard")), levels_on_offer(usual), strict=True)
        ]
        together = _("Two players") if most == 2 else _("2–{most} players").format(most=most)
        return [*alone, Command(together, "person", partial(self._gather, game_id), lit=level is None)]

    def _play_alone(self, game_id: str, level: int) -> None:
        """The first game is guided, unless they have asked for a hard one."""
        is_first = self._last is None or (self._last.guided and not self._last.begun)
        guided = is_first and level < levels_on_offer(self._exhibit.config.level)[-1]
        self._begin(game_id, [self._people[0], Computer(level)], [self.app.devices.last], guided)

    def _gather(self, game_id: str) -> None:
        def begin(count: int, devices: list[Device]) -> None:
            self._begin(game_id, [*self._people[:count]], devices or [self.app.devices.last])

        if (most := _most_seats(game_id)) > 2:
            self.app.push(JoinScene(self.app, self._people[:most], begin))
        else:
            begin(2, [])

    def _begin(self, game_id: str, seating: list[Player], devices: list[Device], guided: bool = False) -> None:
        """The same people keep their score, and their pads unless others have just been handed out."""
        party = self.app.party
        same = self._last is not None and set(self._last.game.referee.people) == set(seating) & set(self._people)
        if not same:
            party.score.reset()
        if not same or len(devices) > 1 or any(map(party.has_lost_pad, self._people)):
            for seat, person in enumerate(self._people):
                party.join(person, devices[seat] if len(devices) > max(1, seat) else None)
        self._play(Visit(self.app.services, game_id, seating, self._exhibit.counter, guided), devices[0])

    def _play(self, visit: Visit, first_device: Device) -> None:
        self._last = visit
        self._timer.game_played = visit.game.match.game.id
        self._show(Table(self.app, VisitHost(self.app, visit, first_device, self._play, self.back)))

    def _show(self, scene: Scene) -> None:
        """In the place of all that is above the lobby."""
        above = self.app.scenes[self.app.scenes.index(self) + 1 :]
        self.app.replace(above[0] if above else scene, scene)

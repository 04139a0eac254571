"""Drives the real app without a screen, by posted SDL events and stepped time."""

import os
import random
import webbrowser
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame.typing import Point

from game import words
from game.ai.thinker import Thinker
from game.boards.picker import POSE, Pick
from game.core.happenings import Resigned
from game.features.play.host import table_for
from game.launch import arcade
from game.match import Match
from game.shell.app import STEP, App
from game.shell.intents import Action
from game.shell.window import Window
from game.storage.games import load_game
from game.storage.records import Record
from game.storage.seats import read_seat
from game.storage.store import Store
from game.table.modes.free_play import begun
from game.table.scene import Table
from game.ui.menus import MenuScene
from game.ui.widgets.controls import Widget
from game.ui.widgets.focus import neighbour
from game.ui.widgets.menu import Menu
from tests.drivers.history import copy_in
from tests.drivers.instant_thinker import InstantThinker
from tests.drivers.virtual_pad import UNLISTED, XBOX, VirtualPad

NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)
"""The time as puzzles see it, so that no test depends on the date."""
HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1"}


def dpad_steps(widgets: Sequence[Widget], start: Widget) -> dict[tuple[int, int], Widget]:
    ways = ((0, 1), (0, -1), (1, 0), (-1, 0))[: 2 if start.sideways else 4]
    return {way: neighbour(widgets, start, way) for way in ways}


def dpad_routes(widgets: Sequence[Widget], start: Widget | None) -> dict[Widget, list[tuple[int, int]]]:
    """The fewest pushes to each widget that can be reached, nearest first."""
    queue = [start] if start else []
    routes: dict[Widget, list[tuple[int, int]]] = {widget: [] for widget in queue}
    for widget in queue:
        for way, found in dpad_steps(widgets, widget).items():
            if found not in routes:
                routes[found] = [*routes[widget], way]
                queue.append(found)
    return routes


def shown_by(scene):
    """A table's host, or any other scene itself."""
    return scene.host if isinstance(scene, Table) else scene


def name_of(scene):
    return type(shown_by(scene)).__name__


def menus_of(scene):
    parts = [*vars(scene).values(), *(vars(scene.host).values() if isinstance(scene, Table) else ())]
    parts += vars(scene.tabletop).values() if isinstance(scene, Table) else ()
    return list(dict.fromkeys(part for part in parts if isinstance(part, Menu)))


class Driver:
    def __init__(self, app: App) -> None:
        self.app = app
        self.waits_for_the_disk = True
        """So that a test does not depend on how quick the disk is."""
        self._pads: list[VirtualPad] = []
        self.links_opened: list[str] = []
        webbrowser.open = self.links_opened.append  # No test may start a real browser.
        app.store.now = lambda: NOON
        random.seed(0)  # Debris and toys then fall alike in every run.
        pygame.event.clear()

    @classmethod
    def start(
        cls,
        size: tuple[int, int] = (960, 540),
        home: Path | None = None,
        language: str = "en",
        thinker: Thinker | None = None,
    ) -> "Driver":
        """On the title screen."""
        os.environ.update(HEADLESS)
        words.set_language(language)
        return cls(arcade(Window(size, fullscreen=False), Store(home), thinker or InstantThinker(), seed=1))

    def close(self) -> None:
        self.app.shut_down()
        for pad in self._pads:
            pad.detach()
        words.set_language("en")

    # Time

    def step(self, count: int = 1) -> None:
        for _ in range(count):
            self.app.read_input()
            if self.waits_for_the_disk:
                self.app.store.wait()
            self.app.step()

    def wait(self, seconds: float) -> None:
        self.step(round(seconds / STEP))

    def until(self, condition: Callable[[], object], seconds: float = 120) -> None:
        for _ in range(round(seconds / STEP)):
            if condition():
                return
            self.step()
        raise TimeoutError(f"still waiting after {seconds} s, on a screen that says {self.texts()}")

    # What the player sees

    @property
    def screen(self):
        return shown_by(self.app.scene)

    @property
    def screens(self):
        return [shown_by(scene) for scene in self.app.scenes]

    def texts(self) -> list[str]:
        self.app.draw()
        return [writing.text for writing in self.app.window.canvas.written]

    def shows(self, text: str) -> bool:
        """Whether the top scene shows this text, however it is broken into lines."""
        return "".join(text.split()) in "".join("".join(self.texts()).split())

    def screenshot(self, path: Path) -> None:
        """Once the transition to this scene is over."""
        self.app.draw()
        self.app.skip_transition()
        self.app.draw()
        path.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(self.app.window.canvas.surface, path)

    # Input

    def post(self, kind: int, **attributes: object) -> None:
        pygame.event.post(pygame.Event(kind, attributes))
        self.step()

    def _pointer(self, kind: int, at: Point, touch: bool, button: int = pygame.BUTTON_LEFT) -> None:
        self.post(kind, pos=tuple(self.app.window.canvas.to_pixels(at)), button=button, touch=touch)

    def point(self, at: Point, touch: bool = False) -> None:
        self._pointer(pygame.MOUSEMOTION, at, touch)

    def drag(self, start: Point, end: Point, touch: bool = False) -> None:
        self.point(start, touch)
        self._pointer(pygame.MOUSEBUTTONDOWN, start, touch)
        if start is not end:
            self.point(end, touch)
        self._pointer(pygame.MOUSEBUTTONUP, end, touch)

    def click(self, at: Point, touch: bool = False) -> None:
        self.drag(at, at, touch)

    def right_click(self) -> None:
        self._pointer(pygame.MOUSEBUTTONDOWN, (0, 0), touch=False, button=pygame.BUTTON_RIGHT)

    def widgets(self) -> list[Widget]:
        """The top scene's, with any tools, which go without their labels where room is short."""
        return [widget for menu in menus_of(self.app.scene) for widget in menu.widgets]

    def _place_of(self, text: str) -> pygame.FRect | None:
        self.app.draw()
        places = [writing.rect for writing in self.app.window.canvas.written if writing.text.removesuffix(" →") == text]
        widgets = self.widgets()
        # A button's label counts before a prompt or a heading that says the same.
        labels = [place for place in places if place.collidelist([widget.rect for widget in widgets]) >= 0]
        wrapped = [widget.rect for widget in widgets if widget.label == text]
        return next(reversed(labels or wrapped or places), None)

    def turn_to(self, text: str) -> pygame.FRect:
        """Turns a menu's pages with the wheel until it has this text or a widget of that name, and says where."""
        scene = self.app.scene
        for _page in range(scene.pager.count if isinstance(scene, MenuScene) else 1):
            if place := self._place_of(text):
                return place
            if isinstance(scene, MenuScene) and scene.pager.count > 1:
                self.post(pygame.MOUSEWHEEL, y=-1)
        raise LookupError(f"{text!r} is not among {self.texts()}")

    def click_on(self, text: str, touch: bool = False) -> None:
        """Clicks where the top scene has written exactly this."""
        self.click(self.turn_to(text).center, touch)

    def from_menu(self, label: str) -> None:
        self.click_on("Menu")
        self.click_on(label)

    def key(self, *scancodes: int, mod: int = 0) -> None:
        """Holds the keys together, then lets them go."""
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            for scancode in scancodes:
                self.post(kind, scancode=scancode, mod=mod)

    def plug_in(self, vendor: int = XBOX, mapped: bool = True, product: int = UNLISTED) -> VirtualPad:
        self._pads = [pad for pad in self._pads if pad.plugged_in] + [VirtualPad(self.step, vendor, mapped, product)]
        return self._pads[-1]

    def choose_with(self, pad: VirtualPad, label: str) -> None:
        """Walks a menu with the D-pad to the widget of that label, and confirms it."""
        self.focus_with(pad, label)
        pad.press(pygame.CONTROLLER_BUTTON_A)

    def focus_with(self, pad: VirtualPad, label: str) -> None:
        scene = self.screen
        for _page in range(scene.pager.count - 1 if isinstance(scene, MenuScene) else 0):
            if all(widget.label != label for widget in scene.menu.widgets):
                pad.press(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
        routes = dpad_routes(scene.menu.widgets, scene.menu.focus)
        route = next((route for widget, route in routes.items() if widget.label == label), None)
        if route is None:
            raise LookupError(f"{label!r} cannot be reached among {[widget.label for widget in scene.menu.widgets]}")
        for way in route:
            pad.dpad(way)
        assert scene.menu.focus and scene.menu.focus.label == label

    # Playing

    @property
    def play_scene(self) -> Table:
        return next(scene for scene in reversed(self.app.scenes) if isinstance(scene, Table))

    def begin(
        self, game: str, seats: str = "human,human", position: str = "", moves: str = "", **options: str
    ) -> Table:
        """Goes straight into a game, as the `play` command does."""
        rules = load_game(game, options)
        match = Match(rules, rules.read_position(position) if position else None)
        match.play_texts(moves.split())
        record = Record(match, tuple(map(read_seat, seats.split(","))))
        self.app.push(table_for(self.app, begun(self.app.services, record)))
        return self.play_scene

    def play(self, move: int) -> None:
        """For whoever is on turn, without the controls."""
        mode = self.play_scene.mode
        mode._follow(mode.referee.move(mode.referee.on_turn, move))
        self.play_scene.catch_up()

    def resign(self, seat: int) -> None:
        """Ends the game, even for a computer and in a mode that offers no resigning."""
        mode = self.play_scene.mode
        mode.match.resign(seat)
        mode._follow([Resigned(mode.referee.seating[seat])])
        self.play_scene.catch_up()

    def give_a_home(self):
        """An app with no data folder gets one."""
        if self.app.store.home is None:
            self._home, settings = TemporaryDirectory(), self.app.settings
            self.app.store = Store(Path(self._home.name))
            self.app.store.settings, self.app.store.now = settings, lambda: NOON
        return self.app.store

    def shelve(self, record):
        """Copies a record into the library's folder."""
        copy_in(self.give_a_home().home, record)

    def square(self, name: str) -> pygame.Vector2:
        view = self.play_scene.view
        return view.frame.centre(view.rules.grid.square(name))

    def path_of(self, move: int) -> tuple[Pick, ...]:
        """The picks that a player makes for it."""
        scene = self.play_scene
        paths = scene.view.picking.paths(scene.view.state, scene.view.rules.moves(scene.view.state))
        path = next(path for path, end in paths.items() if end == move)
        return tuple(pick for depth, pick in enumerate(path) if not scene.control.picker.only_action(path[:depth]))

    def steer_move(self, move: int, send: Callable[[Action, tuple[int, int]], object]) -> None:
        """Enters a move with a pad's or keyboard's actions, each of which `send` delivers."""
        scene, path = self.play_scene, self.path_of(move)
        view, control, still = scene.view, scene.control, (0, 0)
        for depth, pick in enumerate(path):
            for _ in range(60):
                if control.cursor == pick:
                    break
                assert control.cursor is not None
                if pick.sort == POSE and control.cursor.number >> 3 == pick.number >> 3:
                    heading = view.frame.heading(pick.number & 7)
                    send(Action.AIM, (round(heading.x), round(heading.y)))
                elif depth == 0 and path[-1].sort == POSE:
                    across, down = pygame.Vector2(view.rect_of(pick).center) - view.rect_of(control.cursor).center
                    send(Action.MOVE, (1 if across > 0 else -1, 0) if abs(across) > 1 else (0, 1 if down > 0 else -1))
                else:
                    send(Action.NEXT, still)
            else:
                raise LookupError(f"the cursor never reaches {pick} on the way to {path}")
            send(Action.CONFIRM, still)

    def pad_move(self, pad: VirtualPad, move: int | str) -> None:
        buttons = {Action.CONFIRM: pygame.CONTROLLER_BUTTON_A, Action.NEXT: pygame.CONTROLLER_BUTTON_RIGHTSHOULDER}
        self.steer_move(
            self.play_scene.view.rules.read_move(move) if isinstance(move, str) else move,
            lambda action, way: pad.press(buttons[action]) if action in buttons else pad.flick(*way),
        )

    def click_move(self, move: int | str) -> None:
        """Enters a move with the mouse, pick by pick."""
        scene = self.play_scene
        view, path = scene.view, self.path_of(scene.view.rules.read_move(move) if isinstance(move, str) else move)
        for pick in path:
            if pick.sort == POSE:
                if len(path) == 2:
                    hand = [rect for held, rect in view.held_rects().items() if held.number == view.state.seat]
                    self.click(hand[pick.number >> 3].center)
                self.click(
                    view.frame.centre(path[-2].number) + view.frame.heading(pick.number & 7) * view.frame.cell * 0.45
                )
            else:
                self.click(view.rect_of(pick).center)

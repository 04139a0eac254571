"""The fixed-timestep loop, the scene stack, and the services that scenes share."""

import random

import pygame

from game import words
from game.ai.thinker import Thinker
from game.core.party import Party
from game.shell.attendance import Attendance
from game.shell.audio import Audio
from game.shell.devices import Devices
from game.shell.floor import Floor
from game.shell.intents import Action, Device, Intent
from game.shell.layout import Stage
from game.shell.pacing import Activity, Metronome
from game.shell.scene import Scene, Watcher
from game.shell.services import Services
from game.shell.transition import Transition
from game.shell.window import Window
from game.storage.settings import Settings
from game.storage.store import Store
from game.words import _

STEP = 1 / 60
LONGEST_CATCH_UP = 0.25
_RESTING_INTERVAL = 0.05
_MINIMISED_INTERVAL = 0.125
"""How often input is read. `pygame.event.wait` would not do: it polls a thousand times a second."""
_PACES = {"slow": 0.6, "normal": 1.0, "fast": 1.8, "instant": 0.0}


class App:
    def __init__(self, window: Window, store: Store, thinker: Thinker, seed: int | None = None) -> None:
        self.window = window
        self.store = store
        self.thinker = thinker
        self.random = random.Random(seed)
        """For what affects play: tosses, shuffles and the computer's seeds. Effects have their own."""
        self.devices = Devices(lambda: self.settings)
        self.activity = Activity()
        self.attendance = Attendance()
        self.audio = Audio(lambda: self.settings, self.activity.stir)
        self.party = Party[Device]()
        self.floor = Floor(self)
        self.scenes: list[Scene] = []
        self.watchers: list[Watcher] = []
        self.instant = False
        """`--instant`: no animation in this run, whatever the setting."""
        self.running = True
        self.minimised = False
        self.notices: list[str] = []
        """Messages for the player that belong to no scene. Each is shown once, over whatever is on."""
        self._transition: Transition | None = None
        self._shown: Scene | None = None
        self._laid_out_on = self.stage
        self._was_fullscreen = window.fullscreen

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def stage(self) -> Stage:
        self.window.text_size = self.settings.text_size
        return self.window.canvas.stage

    @property
    def services(self) -> Services:
        return Services(self.store, self.thinker, self.random, self.party.score, self.delay)

    @property
    def pace(self) -> float:
        """How fast moves are animated; 0 for not at all."""
        return 0 if self.instant else _PACES[self.settings.speed]

    @property
    def lively(self) -> bool:
        """Whether things may shake, flash and fly about."""
        return bool(self.pace) and not self.settings.reduced_motion

    def delay(self, seconds: float) -> float:
        """A pause for effect, at the chosen pace."""
        return seconds / self.pace if self.pace else 0

    # The stack

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self.activity.stir()
        scene.enter()

    def pop(self) -> None:
        self.pop_to(self.scenes[max(0, len(self.scenes) - 2)])

    def pop_to(self, scene: Scene) -> None:
        while self.scene is not scene:
            self.scenes.pop().leave()
        scene.enter()

    def close(self, scene: Scene) -> None:
        """Takes a scene off the stack, with all that is above it."""
        self.pop_to(self.scenes[max(0, self.scenes.index(scene) - 1)])

    def replace(self, old: Scene, new: Scene) -> None:
        """Puts a new scene in the place of an old one and all that is above it."""
        while old in self.scenes:
            self.scenes.pop().leave()
        self.push(new)

    def set_language(self, code: str) -> None:
        words.set_language(code)
        for scene in self._visible():
            scene.enter()

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.window.set_fullscreen(fullscreen)
        self._follow_fullscreen()

    def quit(self) -> None:
        self.running = False

    def _visible(self) -> list[Scene]:
        """From the topmost scene that fills the window upwards."""
        bottom = max((depth for depth, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        return self.scenes[bottom:]

    # The loop

    def _follow_the_stage(self) -> None:
        if self._laid_out_on != (stage := self.stage):
            self._laid_out_on = stage
            self.activity.stir()
            self.skip_transition()
            for scene in self.scenes:
                scene.lay_out()

    def _follow_fullscreen(self) -> None:
        """Whoever changed it, the setting and the screen that shows it keep step."""
        if self._was_fullscreen != self.window.fullscreen:
            self._was_fullscreen = self.settings.fullscreen = self.window.fullscreen
            self.store.save_settings()
            self.activity.stir()
            for scene in self.scenes:
                scene.lay_out()

    def read_input(self) -> None:
        self._follow_the_stage()
        events = self.window.events()
        self._follow_fullscreen()
        for intent in self.devices.read(events, self.window.to_stage):
            self.dispatch(intent)

    def dispatch(self, intent: Intent) -> None:
        self.activity.stir()
        self.attendance.notice(intent)
        if intent.action is Action.SOUND_LOST:
            self.audio.close()
        elif intent.action in (Action.MINIMISE, Action.RESTORE):
            self._set_minimised(intent.action is Action.MINIMISE)
        elif intent.action is Action.GARBLED:
            self.notices.append(_("That text or file name cannot be read, because it is not in UTF-8."))
        elif any(watcher.intercept(intent) for watcher in self.watchers):
            return
        elif intent.action is Action.QUIT:
            self.quit()
        elif intent.action is Action.FULLSCREEN:
            self.set_fullscreen(not self.window.fullscreen)
        elif self.floor.hears(intent):
            self.scene.handle(intent)

    @property
    def held(self) -> bool:
        """Whether time stands still, because nobody can see the window."""
        return self.minimised and not self.scene.goes_on_unseen

    def _set_minimised(self, minimised: bool) -> None:
        if minimised != self.minimised:
            self.minimised = minimised
            if self.held:
                self.audio.stop_music()
                self.scene.minimised()

    @property
    def unattended(self) -> bool:
        """Whether everybody has gone, so that nothing should play on."""
        return self.attendance.nobody_there

    @property
    def keeps_awake(self) -> bool:
        return self.attendance.playing_by_pad and not self.minimised

    def _let_the_machine_rest(self) -> None:
        self.attendance.update(STEP)
        self.window.keep_awake(self.keeps_awake)
        if self.unattended:
            self.audio.close()  # An open device keeps Windows and macOS from sleeping.
        else:
            self.audio.keep_open(STEP, quiet_moment=not self.activity.wound or self._shown is not self.scene)

    def step(self) -> None:
        self.thinker.poll()
        self._let_the_machine_rest()
        if self.held:
            return
        self.activity.update(STEP)
        self.floor.update(STEP)
        for intent in self.devices.repeats(STEP):
            self.dispatch(intent)
        *behind, top = self._visible()
        for scene in behind:
            scene.update_behind(STEP)
        top.update(STEP)
        for watcher in self.watchers:
            watcher.update(STEP)
        if self._transition:
            self._transition.update(STEP)
        filling = self._visible()[0]
        self.audio.play_music(filling.music, filling.is_tense, STEP)

    def draw(self, ahead: float = 0) -> None:
        self._follow_the_stage()
        canvas = self.window.canvas
        if self._shown is not None and self._shown is not self.scene:
            is_another_screen = not (self.scene.overlay or self._shown.overlay)
            self._transition = Transition(canvas) if is_another_screen and self.lively else None
        self._shown = self.scene
        canvas.ahead = ahead
        canvas.clockwork = self.activity.clockwork(ahead)
        canvas.wound = self.activity.wound
        if self._transition and self._transition.finished:
            self.skip_transition()
        with canvas.frame():
            for scene in self._visible():
                canvas.written.clear()
                scene.draw(canvas)
            if self._transition:
                self._transition.draw(canvas)
            for watcher in self.watchers:
                watcher.draw(canvas)

    def skip_transition(self) -> None:
        self._transition = None

    def show(self, ahead: float = 0) -> float:
        """Draws a frame if one is wanted, and shows it if it is new. Returns how long the loop may then sleep."""
        if self.minimised:
            return _MINIMISED_INTERVAL
        if self.activity.wants_frame or self.window.canvas.changed:
            self.draw(ahead)
            self.activity.drawn(self.window.flip())
            pygame.mouse.set_visible(self.devices.last is self.devices.mouse)
        return self.window.frame_seconds if self.activity.wants_frame else _RESTING_INTERVAL

    def run(self) -> None:
        metronome = Metronome()
        unspent = 0.0
        while self.running:
            self.read_input()
            while unspent >= STEP and self.running:
                self.step()
                unspent -= STEP
            unspent = min(unspent + metronome.wait(self.show(unspent)), LONGEST_CATCH_UP)

    def shut_down(self) -> None:
        while self.scenes:
            self.scenes.pop().leave()
        self.watchers = []
        self._shown = None
        self.store.close()
        self.thinker.close()
        self.devices.close()
        self.window.close()

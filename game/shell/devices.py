"""Turns SDL's events from the mouse, touch screen, keyboard and pads into intents."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

import pygame
from pygame import Vector2
from pygame._sdl2 import controller
from pygame.typing import Point

from game.shell.bindings import bindings_of, control_label
from game.shell.intents import Action, Device, Intent, Style
from game.shell.keys import character_at, printed_on
from game.shell.pads import Pad
from game.shell.steering import WAYS, DeadZone, Steering, Way
from game.shell.window import GARBLED_EVENT
from game.storage.settings import Settings

_AXIS_RANGE = 32768
_MAPPED_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_RAW_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_WINDOW_ACTIONS = {
    pygame.QUIT: Action.QUIT,
    pygame.WINDOWCLOSE: Action.QUIT,
    pygame.WINDOWMINIMIZED: Action.MINIMISE,
    pygame.WINDOWHIDDEN: Action.MINIMISE,
    pygame.WINDOWRESTORED: Action.RESTORE,
    pygame.WINDOWMAXIMIZED: Action.RESTORE,
    pygame.WINDOWSHOWN: Action.RESTORE,
    GARBLED_EVENT: Action.GARBLED,
}
FROM_NO_HAND = (Action.PAD_LOST, Action.SOUND_LOST, Action.DROP_FILE, Action.COMPOSE, *_WINDOW_ACTIONS.values())


def _shortcut(scancode: int, modifiers: int) -> Action | None:
    alt = modifiers & pygame.KMOD_ALT
    if scancode == pygame.KSCAN_F11 or (scancode == pygame.KSCAN_RETURN and alt):
        return Action.FULLSCREEN
    # Windows sends AltGr as Ctrl and Alt, and on some layouts AltGr+V types a character.
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not alt and printed_on(scancode) == "V":
        return Action.PASTE
    return None


class Devices:
    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self.mouse = Device(Style.MOUSE)
        self.touch = Device(Style.TOUCH)
        self.keyboard = Device(Style.KEYBOARD, "keyboard")
        self.last = self.mouse
        """The device last used, whose buttons the prompts show."""
        self.dead_zone = DeadZone()
        self.shortcuts = True
        """Without them, F11, Alt-Enter and Ctrl-V are keys like any other."""
        self._pads: dict[int, Pad] = {}
        self._steering: dict[Device, Steering] = defaultdict(Steering)
        self._swallowed = False
        pygame.joystick.init()
        controller.init()
        for index in range(pygame.joystick.get_count()):
            self._plug_in(index)
        self.listen_for_text(False)

    @property
    def pads(self) -> list[Device]:
        return [pad.device for pad in self._pads.values()]

    def listen_for_text(self, listening: bool) -> None:
        """Text input is off except while a name is typed, so that an input method never swallows keys."""
        self.typing = listening
        self._composing = False
        if listening:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def label(self, action: Action, device: Device | None = None) -> str:
        """What is printed on the control for an action; empty for a pointer or an unbound action."""
        device = device or self.last
        controls = [] if device.is_pointer else bindings_of(device, self._settings())[action]
        return control_label(device, controls[0]) if controls else ""

    def rumble(self, device: Device | None, strength: float, seconds: float) -> None:
        for pad in self._pads.values():
            if pad.device is device and self._settings().rumble:
                pad.rumble(strength, seconds)

    def repeats(self, seconds: float) -> list[Intent]:
        return [
            Intent(action, device, way=way, repeated=True)
            for device, held in self._steering.items()
            for action, way in held.update(seconds)
        ]

    def read(self, events: Iterable[pygame.Event], to_stage: Callable[[Point], Vector2]) -> Iterator[Intent]:
        """Lazily, so that each event is read under the bindings that the ones before it have left."""
        for event in events:
            yield from self._noting_device(self._translate(event, to_stage))
        # A stick's two axes come as separate events, and only together give its direction.
        for pad in list(self._pads.values()):
            if pad.stick_moved:
                pad.stick_moved = False
                steps = self._steering[pad.device].tilt(pad.stick[0], pad.stick[1], self.dead_zone)
                yield from self._noting_device(self._steered(pad.device, steps))

    def _noting_device(self, intents: Iterable[Intent]) -> Iterator[Intent]:
        for intent in intents:
            if intent.action not in FROM_NO_HAND:
                self.last = intent.device
            yield intent

    def _translate(self, event: pygame.Event, to_stage: Callable[[Point], Vector2]) -> Iterator[Intent]:
        if event.type in _POINTER_EVENTS:
            yield from self._pointer(event, to_stage(event.pos))
        elif event.type == pygame.MOUSEWHEEL and event.y:
            yield Intent(Action.WHEEL, self.mouse, way=(0, -1 if event.y > 0 else 1))
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            yield from self._key(event)
        elif event.type in _MAPPED_EVENTS + _RAW_EVENTS:
            pad = self._pads.get(event.instance_id)
            # A mapped pad reports each press twice, once of each kind.
            if pad and (event.type in _RAW_EVENTS) == (pad.device.style is Style.UNMAPPED):
                yield from self._pad(pad, event)
        elif event.type == pygame.JOYDEVICEADDED:
            self._plug_in(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED and event.instance_id in self._pads:
            pad = self._pads.pop(event.instance_id)
            pad.close()
            self._steering.pop(pad.device, None)
            yield Intent(Action.PAD_LOST, pad.device)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._steering.clear()
            self.keyboard.held.clear()
        elif event.type == pygame.TEXTINPUT:
            self._composing = False
            yield Intent(Action.TYPE, self.keyboard, text=event.text)
        elif event.type == pygame.TEXTEDITING and self.typing:
            self._composing = bool(event.text)
            yield Intent(Action.COMPOSE, self.keyboard, text=event.text)
        elif event.type == pygame.DROPFILE:
            yield Intent(Action.DROP_FILE, self.mouse, text=event.file)
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            yield Intent(Action.SOUND_LOST, self.mouse)
        elif event.type in _WINDOW_ACTIONS:
            yield Intent(_WINDOW_ACTIONS[event.type], self.mouse)

    def _plug_in(self, index: int) -> None:
        try:
            if pygame.joystick.Joystick(index).get_instance_id() in self._pads:
                return
            pad = Pad(index)
        except pygame.error:
            return  # It was pulled out again before we heard of it.
        self._pads[pad.instance] = pad

    def _pointer(self, event: pygame.Event, at: Vector2) -> Iterator[Intent]:
        device = self.touch if getattr(event, "touch", False) else self.mouse
        if event.type == pygame.MOUSEMOTION:
            yield Intent(Action.POINT, device, at)
        elif event.button == pygame.BUTTON_LEFT:
            yield Intent(Action.PRESS if event.type == pygame.MOUSEBUTTONDOWN else Action.RELEASE, device, at)
        elif event.button == pygame.BUTTON_RIGHT:
            yield Intent(Action.BACK if event.type == pygame.MOUSEBUTTONDOWN else Action.RIGHT_RELEASE, device, at)

    def _key(self, event: pygame.Event) -> Iterator[Intent]:
        code = event.scancode
        if event.type == pygame.KEYUP:
            yield from self._control(self.keyboard, f"key:{code}", down=False)
        elif self._composing:
            return  # Enter, Backspace and the arrows are the input method's.
        elif self.shortcuts and (shortcut := _shortcut(code, event.mod)):
            yield Intent(shortcut, self.keyboard)
        elif self.typing and code == pygame.KSCAN_BACKSPACE:
            yield Intent(Action.TYPE, self.keyboard, text="\b")
        elif not (self.typing and character_at(code)):
            yield from self._control(self.keyboard, f"key:{code}", down=True)

    def _pad(self, pad: Pad, event: pygame.Event) -> Iterator[Intent]:
        if event.type == pygame.JOYHATMOTION:
            x, y = event.value
            for side, down in (("up", y > 0), ("down", y < 0), ("left", x < 0), ("right", x > 0)):
                yield from self._control(pad.device, f"hat:{side}", down)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis <= pygame.CONTROLLER_AXIS_LEFTY:
            pad.stick[event.axis] = event.value / _AXIS_RANGE
            pad.stick_moved = True
        elif event.type in (pygame.CONTROLLERAXISMOTION, pygame.JOYAXISMOTION):
            value = event.value / (1 if event.type == pygame.JOYAXISMOTION else _AXIS_RANGE)
            for sign, reach in (("+", value), ("-", -value)):
                if not self.dead_zone.let_go < reach < self.dead_zone.pushed:
                    yield from self._control(pad.device, f"axis:{event.axis}{sign}", reach >= self.dead_zone.pushed)
        else:
            down = event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.JOYBUTTONDOWN)
            yield from self._control(pad.device, f"button:{event.button}", down)

    def _control(self, device: Device, control: str, down: bool) -> Iterator[Intent]:
        if down == (control in device.held):
            return
        device.held ^= {control}
        bindings = bindings_of(device, self._settings())
        action = next((action for action, controls in bindings.items() if control in controls), None)
        if not down:
            if action in WAYS:
                self._steering[device].release(WAYS[action])
            return
        self._swallowed = False
        yield Intent(Action.CONTROL, device, text=control)
        if action and not self._swallowed:
            if action in WAYS:
                yield from self._steered(device, self._steering[device].press(WAYS[action]))
            else:
                yield Intent(action, device)

    def swallow(self) -> None:
        """While handling a CONTROL intent: that press does nothing else."""
        self._swallowed = True

    def _steered(self, device: Device, steps: list[tuple[Action, Way]]) -> list[Intent]:
        return [Intent(action, device, way=way) for action, way in steps]

    def close(self) -> None:
        for pad in self._pads.values():
            pad.close()
        self._pads.clear()

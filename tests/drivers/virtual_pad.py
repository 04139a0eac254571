"""A pad that exists only inside SDL, which the game cannot tell from a real one."""

import ctypes
from collections.abc import Callable
from functools import cache

import pygame

from game.shell.sdl import library

XBOX, PLAYSTATION, NINTENDO = 0x045E, 0x054C, 0x057E
UNLISTED = 0x7777
"""A product number that SDL does not know."""
_GAME_CONTROLLER, _ARCADE_STICK = 1, 3
_Rumble = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)
_DPAD = {
    (0, -1): pygame.CONTROLLER_BUTTON_DPAD_UP,
    (0, 1): pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    (-1, 0): pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    (1, 0): pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
}


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *(
            (name, ctypes.c_uint16)
            for name in ("version", "type", "axes", "buttons", "hats", "vendor", "product", "pad")
        ),
        *((name, ctypes.c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_void_p) for name in ("userdata", "update", "set_player")),
        ("rumble", _Rumble),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


@cache
def loaded_sdl() -> ctypes.CDLL:
    sdl = library()
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(
        self, step: Callable[[], object], vendor: int = XBOX, mapped: bool = True, product: int = UNLISTED
    ) -> None:
        """`step` lets the game read its input; it is called after every change."""
        self._step = step
        self.rumbles = 0
        self._description = _Description(
            1, _GAME_CONTROLLER if mapped else _ARCADE_STICK, 6 if mapped else 2, 15, int(not mapped), vendor
        )
        self._description.name = b"Virtual pad" if mapped else b"Virtual stick"
        self._description.product = product
        self._description.rumble = _Rumble(self._rumbled)
        index = loaded_sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        self._handle = ctypes.c_void_p(loaded_sdl().SDL_JoystickOpen(index))
        self._instance = loaded_sdl().SDL_JoystickInstanceID(self._handle)
        self.plugged_in = True
        step()

    def _rumbled(self, userdata: int, low: int, high: int) -> int:
        self.rumbles += bool(low or high)
        return 0

    def unplug(self) -> None:
        self.detach()
        self._step()

    def detach(self) -> None:
        if self.plugged_in:
            indexes = range(loaded_sdl().SDL_NumJoysticks())
            loaded_sdl().SDL_JoystickDetachVirtual(
                next(i for i in indexes if loaded_sdl().SDL_JoystickGetDeviceInstanceID(i) == self._instance)
            )
            loaded_sdl().SDL_JoystickClose(self._handle)
            self.plugged_in = False

    def hold(self, button: int, down: bool = True) -> None:
        loaded_sdl().SDL_JoystickSetVirtualButton(self._handle, button, down)
        self._step()

    def press(self, *buttons: int) -> None:
        """Each in turn."""
        for button in buttons:
            self.hold(button)
            self.hold(button, down=False)

    def dpad(self, way: tuple[int, int]) -> None:
        self.press(_DPAD[way])

    def set_axes(self, values: dict[int, float]) -> None:
        for axis, value in values.items():
            loaded_sdl().SDL_JoystickSetVirtualAxis(self._handle, axis, ctypes.c_int16(round(32767 * value)))
        self._step()

    def tilt(self, x: float, y: float) -> None:
        self.set_axes({0: x, 1: y})

    def flick(self, x: float, y: float) -> None:
        self.tilt(x, y)
        self.tilt(0, 0)

    def pull(self, trigger: int) -> None:
        self.set_axes({trigger: 1})
        self.set_axes({trigger: -1})

    def push_hat(self, sides: int) -> None:
        for value in (sides, 0):
            loaded_sdl().SDL_JoystickSetVirtualHat(self._handle, 0, value)
            self._step()

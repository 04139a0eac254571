"""The gamepads and arcade sticks that are plugged in."""

import pygame
from pygame._sdl2 import controller

from game.shell import sdl
from game.shell.intents import Device, Style

_VENDORS = {0x054C: Style.PLAYSTATION, 0x057E: Style.NINTENDO}
_PS3 = 3
_PS4 = 4
_PS5 = 7
_SWITCH_PRO = 5
_LEFT_JOY_CON = 11
_RIGHT_JOY_CON = 12
_JOY_CON_PAIR = 13
_TYPES = {
    **dict.fromkeys((_PS3, _PS4, _PS5), Style.PLAYSTATION),
    **dict.fromkeys((_SWITCH_PRO, _LEFT_JOY_CON, _RIGHT_JOY_CON, _JOY_CON_PAIR), Style.NINTENDO),
}


def _style_of(index: int, guid: str) -> Style:
    """By SDL's list of models, which has other makers' pads for each console; failing that, by the maker."""
    vendor = int.from_bytes(bytes.fromhex(guid)[4:6], "little")
    return _TYPES.get(sdl.controller_type(index)) or _VENDORS.get(vendor, Style.XBOX)


class Pad:
    """Its id and GUID are read once, now: after another pad is unplugged, SDL's indexes no longer mean the same pad."""

    def __init__(self, index: int) -> None:
        self._joystick = pygame.joystick.Joystick(index)
        self._controller = controller.Controller(index) if controller.is_controller(index) else None
        self.instance = self._joystick.get_instance_id()
        guid = self._joystick.get_guid()
        style = _style_of(index, guid) if self._controller else Style.UNMAPPED
        self.device = Device(style, guid, self._joystick.get_name())
        self.stick = [0.0, 0.0]
        self.stick_moved = False

    def rumble(self, strength: float, seconds: float) -> None:
        self._joystick.rumble(strength, strength, round(1000 * seconds))

    def close(self) -> None:
        self.device.connected = False
        self.device.held.clear()
        if self._controller:
            self._controller.quit()
        self._joystick.quit()

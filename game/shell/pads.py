"""The gamepads and arcade sticks that are plugged in."""

import pygame
from pygame._sdl2 import controller

from game.shell.intents import Device, Style

_VENDORS = {0x054C: Style.PLAYSTATION, 0x057E: Style.NINTENDO}


class Pad:
    """Its id and GUID are read once, now: after another pad is unplugged, SDL's indexes no longer mean the same pad."""

    def __init__(self, index: int) -> None:
        self._joystick = pygame.joystick.Joystick(index)
        self._controller = controller.Controller(index) if controller.is_controller(index) else None
        self.instance = self._joystick.get_instance_id()
        guid = self._joystick.get_guid()
        vendor = int.from_bytes(bytes.fromhex(guid)[4:6], "little")
        style = _VENDORS.get(vendor, Style.XBOX) if self._controller else Style.UNMAPPED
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

"""What is printed on the keyboard. A scancode is only a place on it."""

import sys

import pygame

from game.shell import sdl

_SCANCODES = 512
_END_OF_LATIN = 0x250
_NAMES = {
    int(code): name.removeprefix("KSCAN_").replace("_", " ").title()
    for name, code in vars(pygame.constants).items()
    if name.startswith("KSCAN_")
} | {pygame.KSCAN_RETURN: "Enter", pygame.KSCAN_ESCAPE: "Esc"}
"""As on a US keyboard, whose letters those for other alphabets carry too."""


def character_at(scancode: int) -> str:
    """What that key types by itself; empty for one such as Enter or F1."""
    key = sdl.key_at(scancode) if scancode < _SCANCODES else 0
    return chr(key) if key <= sys.maxunicode and chr(key).isprintable() else ""


def printed_on(scancode: int) -> str:
    character = character_at(scancode).strip()
    if not character or ord(character) >= _END_OF_LATIN:
        return _NAMES.get(scancode, str(scancode))
    capital = character.upper()
    return capital if len(capital) == 1 else character  # ß would become SS.

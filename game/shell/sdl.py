"""The calls of SDL's own that pygame does not offer."""

import ctypes
import sys
from functools import cache

import pygame


@cache
def library() -> ctypes.CDLL:
    """The very copy of SDL that pygame has loaded."""
    if sys.platform == "win32":
        return ctypes.CDLL("SDL2.dll")
    # A name is also looked for in the libraries that the opened one is linked to.
    return ctypes.CDLL(pygame.base.__file__)


def key_at(scancode: int) -> int:
    """The key code of that place on the keyboard, in the layout now in use."""
    return int(library().SDL_GetKeyFromScancode(scancode))


def controller_type(index: int) -> int:
    """An `SDL_GameControllerType`, from SDL's list of makers and models."""
    return int(library().SDL_GameControllerTypeForIndex(index))

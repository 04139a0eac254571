"""Drawing with no window, for a command or a job."""

import os

import pygame
from PIL import Image
from pygame import Surface

from game.shell import images
from game.shell.canvas import Canvas


def blank_canvas(size: tuple[int, int], text_size: str = "normal") -> Canvas:
    if not pygame.display.get_init():
        # Sprites are converted for a display, so there must be one, though nobody sees it.
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
        pygame.display.init()
        pygame.display.set_mode((1, 1), depth=32)
        pygame.font.init()
    canvas = Canvas(images.opaque(size), text_size)
    canvas.wound = False  # Nothing blinks.
    return canvas


def image_of(surface: Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))

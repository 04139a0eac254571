"""Pictures as each kind of colour blindness shows them, by the matrices of Machado, Oliveira and Fernandes (2009)."""

import numpy as np
import pygame

VISIONS = {
    "usual": np.identity(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def as_seen(picture: pygame.Surface, vision: str) -> pygame.Surface:
    if vision == "usual":
        return picture
    light = (pygame.surfarray.array3d(picture) / 255) ** 2.2
    seen = np.clip(light @ np.transpose(VISIONS[vision]), 0, 1) ** (1 / 2.2)
    return pygame.surfarray.make_surface((255 * seen).astype(np.uint8)).convert(32)

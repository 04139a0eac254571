"""What can be measured about the art."""

from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from game.core.people import PORTRAITS
from game.shell import theme
from game.shell.canvas import Canvas
from game.shell.images import SPRITES, load_sprite
from game.ui.puppets import draw_puppet

DRAWN = {"svg", "defs", "g", "path", "rect", "circle", "ellipse", "line", "polygon", "polyline", "title", "desc"}
GRADIENTS = {"linearGradient", "radialGradient", "stop"}
CLEARLY = 0.15
"""Of the range from black to white, between two sprites' average colours, their shared dark outlines included."""
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
WAYS_OF_SEEING = {
    "greyscale": [[0.2126, 0.7152, 0.0722]] * 3,
    "protanopia": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deuteranopia": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
}


def test_no_sprite_uses_what_the_rasteriser_silently_drops():
    files = sorted(SPRITES.rglob("*.svg"))
    assert files
    for file in files:
        for element in ElementTree.parse(file).iter():
            tag = element.tag.rpartition("}")[2]
            assert tag in DRAWN | GRADIENTS, f"{file} has <{tag}>"
            assert not {"clip-path", "mask", "filter", "class"} & set(element.attrib), file
            assert not (tag == "g" and "opacity" in element.attrib), file
            assert "rgba(" not in " ".join(element.attrib.values()), file


def silhouette(name):
    surface = pygame.Surface((1920, 1080), pygame.SRCALPHA)
    draw_puppet(Canvas(surface), name, (40, 68), 64)
    return pygame.surfarray.array_alpha(surface.subsurface(0, 0, 84, 76)) > 127


def test_the_ten_kairai_differ_in_silhouette_at_64_pixels(driver):
    shapes = {name: silhouette(name) for name in PORTRAITS}
    for first, second in combinations(shapes, 2):
        shared = (shapes[first] & shapes[second]).sum() / (shapes[first] | shapes[second]).sum()
        assert shared < 0.8, f"{first} and {second} share {shared:.0%} of their outline"


def as_seen(colours, matrix):
    linear = (np.array(colours, dtype=float)[..., :3] / 255) ** 2.2
    return np.clip(linear @ np.array(matrix).T, 0, 1) ** (1 / 2.2)


@pytest.mark.parametrize("way", WAYS_OF_SEEING)
def test_seats_are_distinct_without_full_colour_vision(driver, way):
    """Each pair of tiles differs clearly in colour or in shape."""
    tiles = [load_sprite(f"void/tile-{seat + 1}", 64) for seat in range(len(theme.SEAT_COLOURS))]
    for first, second in combinations(tiles, 2):
        colours = as_seen(
            [pygame.transform.average_color(tile, consider_alpha=True) for tile in (first, second)], WAYS_OF_SEEING[way]
        )
        outlines = [pygame.surfarray.array_alpha(tile) > 127 for tile in (first, second)]
        assert np.abs(colours[0] - colours[1]).max() > CLEARLY or (outlines[0] ^ outlines[1]).mean() > 0.08


@pytest.mark.parametrize("way", WAYS_OF_SEEING)
@pytest.mark.parametrize(
    "pair", [("kairai/bodies/nano-soldier", "kairai/bodies/tsuno-soldier"), ("zbg/white/wolf", "zbg/black/wolf")]
)
def test_two_sides_are_distinct_without_full_colour_vision(driver, way, pair):
    averages = [pygame.transform.average_color(load_sprite(name, 64), consider_alpha=True) for name in pair]
    first, second = as_seen(averages, WAYS_OF_SEEING[way])
    assert np.abs(first - second).max() > CLEARLY

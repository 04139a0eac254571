"""The toy theatre behind everything: one set for each family, between the same curtains."""

import random
from dataclasses import dataclass

from pygame import FRect

from game.shell import theme
from game.shell.canvas import Canvas

FLOOR = 930
"""Where the back wall meets the floor."""
LOGO, LOGO_WIDTH = "stage/logo", 920


@dataclass(frozen=True)
class StageSet:
    music: str
    wall: tuple[str, str]
    floor: tuple[str, str]
    light: str
    props: tuple[str, ...]


SKY = StageSet("swipe", ("#100E28", "#352C74"), ("#6A3B22", "#2A1512"), "#7C68D8", ("moon", "star", "planet", "cloud"))
SLATE = StageSet("void", ("#0A1622", "#1C4A58"), ("#33414E", "#111820"), "#3FA7B0", ("star",))
HANGAR = StageSet("zbg", ("#12141F", "#39415A"), ("#4A4F5E", "#181A22"), "#8FA3CC", ())
_PROP_PLACES = ((0.125, 660), (0.84, 104), (0.62, 130), (0.61, 560), (0.17, 110), (0.7, 96))


def curtain_for(canvas: Canvas) -> tuple[str, float]:
    """Its sprite, and the width at which it fills the window's height."""
    return "stage/curtain", canvas.bounds.height * 240 / 1080


def paint_set(canvas: Canvas, stage_set: StageSet, props: bool = True) -> None:
    window = canvas.bounds
    canvas.gradient(FRect(window.left, window.top, window.width, FLOOR - window.top), *stage_set.wall)
    if stage_set is HANGAR:
        _paint_girders(canvas)
    else:
        _paint_stars(canvas)
    canvas.glow((theme.STAGE.centerx, 520), (1700, 1100), stage_set.light, 0.34)
    _paint_floor(canvas, stage_set)
    for number, (share, y) in enumerate(_PROP_PLACES if props and stage_set.props else ()):
        x = theme.STAGE.width * share
        canvas.line((x, window.top), (x, y), "#7D74B0", 2)
        canvas.sprite(f"stage/{stage_set.props[number % len(stage_set.props)]}", (x, y), 130 - 12 * number)
    curtain, width = curtain_for(canvas)
    canvas.sprite(curtain, (window.left + width / 2 - 30, window.centery), width)
    canvas.sprite(curtain, (window.right - width / 2 + 30, window.centery), width, stretch=(-1, 1))
    for swag in range(-int(window.width // 476) - 1, int(window.width // 476) + 2):
        canvas.sprite("stage/valance", (theme.STAGE.centerx + 238 * swag, window.top + 16), 240)


def draw_set(canvas: Canvas, stage_set: StageSet = SKY, props: bool = False) -> None:
    canvas.layer((stage_set, props), lambda canvas: paint_set(canvas, stage_set, props))


def _paint_stars(canvas: Canvas) -> None:
    scatter, window = random.Random(7), canvas.bounds
    for _ in range(150):
        at = (scatter.uniform(window.left, window.right), scatter.uniform(window.top, FLOOR - 60))
        canvas.disc(at, scatter.choice((1.5, 2, 2, 3)), theme.BRASS_LIGHT, alpha=scatter.uniform(0.15, 0.7))


def _paint_girders(canvas: Canvas) -> None:
    window, steel = canvas.bounds, "#1B1F2E"
    for bay in range(int(window.left // 240), int(window.right // 240) + 1):
        for y in range(FLOOR, int(window.top), -310):
            canvas.line((240 * bay, y), (240 * bay + 240, y - 310), steel, 8)
            canvas.line((240 * bay + 240, y), (240 * bay, y - 310), steel, 8)
            canvas.line((240 * bay, y), (240 * bay + 240, y), steel, 16)
        canvas.line((240 * bay, window.top), (240 * bay, FLOOR), steel, 26)


def _paint_floor(canvas: Canvas, stage_set: StageSet) -> None:
    window, middle = canvas.bounds, theme.STAGE.centerx
    depth = window.bottom - FLOOR
    canvas.gradient(FRect(window.left, FLOOR, window.width, depth), *stage_set.floor)
    for plank in range(-int(window.width // 260), int(window.width // 260) + 1):
        x = 130 * plank + 65
        canvas.line((middle + x, FLOOR), (middle + x * (1 + depth / 520), window.bottom), stage_set.floor[1], 3)
    canvas.line((window.left, FLOOR), (window.right, FLOOR), theme.NIGHT, 5)
    canvas.glow((middle, FLOOR + 60), (1500, 150), theme.BRASS_LIGHT, 0.16)

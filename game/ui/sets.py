"""The scenery behind everything: the curtained theatre of the menus, and each family's own set.

A set is a wall, a floor and props that keep to the window's edges, so that it fills any shape and gives way to a board.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.shell import layout, theme
from game.shell.canvas import Canvas

LOGO = "stage/logo"
LOGO_WIDTH = 920
LOGO_ASPECT = 2.5
_FLOOR_SHARE = 0.14
_DEEPEST_FLOOR = 220
_IN_SHADOW = "#9C98B8"
"""Props stand out of the light, so that nobody takes one for a piece."""
_MOBILES = (
    ("moon", 0.125, 0.61),
    ("star", 0.84, 0.1),
    ("planet", 0.62, 0.12),
    ("cloud", 0.61, 0.52),
    ("moon", 0.17, 0.1),
    ("star", 0.7, 0.09),
)
"""What hangs over the title, and where, in shares of the window."""


@dataclass(frozen=True)
class StageSet:
    music: str
    wall: tuple[str, str]
    floor: tuple[str, str]
    light: str
    dress_wall: Callable[[Canvas, FRect], None]
    furnish: Callable[[Canvas, FRect], None]
    """Both are given the wall."""


def draw_set(canvas: Canvas, stage_set: StageSet | None = None, props: bool = False) -> None:
    """The theatre, unless a set is named. `props` hangs a mobile of moons and stars."""
    stage_set = stage_set or THEATRE
    canvas.layer(stage_set, partial(_paint_set, stage_set))
    if props:
        canvas.patch("mobile", canvas.stage.whole, None, partial(_hang_mobile, canvas))


def prepare_set(canvas: Canvas, stage_set: StageSet) -> None:
    """For a scene that is likely to come next."""
    canvas.prepare_layer(stage_set, partial(_paint_set, stage_set))


def _paint_set(stage_set: StageSet, canvas: Canvas) -> None:
    window = canvas.stage.whole
    floor, wall = layout.cut_bottom(window, min(_DEEPEST_FLOOR, _FLOOR_SHARE * window.height), 0)
    canvas.gradient(wall, *stage_set.wall)
    canvas.glow(window.center, (0.9 * window.width, window.height), stage_set.light, 0.34)
    stage_set.dress_wall(canvas, wall)
    _paint_floor(canvas, floor, stage_set)
    stage_set.furnish(canvas, wall)


def _paint_floor(canvas: Canvas, floor: FRect, stage_set: StageSet) -> None:
    canvas.gradient(floor, *stage_set.floor)
    for x in _spread(floor, 130):
        near = floor.centerx + (x - floor.centerx) * (1 + floor.height / 520)
        canvas.line((x, floor.top), (near, floor.bottom), stage_set.floor[1], 3)
    canvas.line(floor.topleft, floor.topright, theme.NIGHT, 5)
    canvas.glow((floor.centerx, floor.top + 60), (0.8 * floor.width, 150), theme.BRASS_LIGHT, 0.16)


def _spread(area: FRect, pitch: float, shift: float = 0.5) -> list[float]:
    """The middles of things so far apart that run across the whole area."""
    reach = int(area.width / 2 // pitch) + 2
    middles = (area.centerx + pitch * (number + shift) for number in range(-reach, reach))
    return [x for x in middles if area.left - pitch / 2 < x < area.right + pitch / 2]


def _clad(canvas: Canvas, wall: FRect, sprite: str, size: tuple[int, int], stagger: float = 0) -> None:
    for course, foot in enumerate(range(round(wall.bottom), 0, -size[1])):
        for x in _spread(wall, size[0], stagger * (course % 2)):
            canvas.sprite(f"sets/{sprite}", (x, foot - size[1] / 2), size[0])


def _stand(canvas: Canvas, wall: FRect, sprite: str, size: tuple[int, int], side: int) -> None:
    """A prop on the floor, in the left corner (-1) or the right (1)."""
    x = wall.centerx + side * (wall.width - size[0] - 24) / 2
    canvas.sprite(f"sets/{sprite}", (x, wall.bottom + 56 - size[1] / 2), size[0], tint=_IN_SHADOW)


# The theatre


def curtain_for(canvas: Canvas) -> tuple[str, float]:
    """Its sprite, and the width at which it fills the window's height."""
    return "stage/curtain", canvas.stage.height * 240 / 1080


def _scatter_stars(canvas: Canvas, wall: FRect) -> None:
    scatter = random.Random(7)
    for _ in range(150):
        at = (scatter.uniform(0, wall.width), scatter.uniform(0, wall.height - 60))
        canvas.disc(at, scatter.choice((1.5, 2, 2, 3)), theme.BRASS_LIGHT, alpha=scatter.uniform(0.15, 0.7))


def _hang_curtains(canvas: Canvas, wall: FRect) -> None:
    curtain, width = curtain_for(canvas)
    window = canvas.stage.whole
    # In a narrow window they are drawn further back.
    shown = min(width - 30, 0.16 * window.width)
    canvas.sprite(curtain, (shown - width / 2, window.centery), width)
    canvas.sprite(curtain, (window.right - shown + width / 2, window.centery), width, stretch=(-1, 1))
    _hang_valance(canvas)


def _hang_valance(canvas: Canvas) -> None:
    for x in _spread(canvas.stage.whole, 238, shift=0):
        canvas.sprite("stage/valance", (x, 16 if canvas.stage.safe.top > 50 else 0), 240)


def _hang_mobile(canvas: Canvas) -> None:
    window = canvas.stage.whole
    for number, (name, across, down) in enumerate(_MOBILES):
        at = (window.width * across, window.height * down)
        canvas.line((at[0], 0), at, "#7D74B0", 2)
        canvas.sprite(f"stage/{name}", at, 130 - 12 * number)
    _hang_valance(canvas)  # Again, over the tops of the strings.


# The observatory


def _dress_observatory(canvas: Canvas, wall: FRect) -> None:
    wainscot, _above = layout.cut_bottom(wall, 150, 0)
    for sill in range(round(wainscot.top) - 24, 160, -730):
        for number, x in enumerate(_spread(wall, 440)):
            canvas.sprite("sets/window", (x, sill - 324), 360, stretch=((1, -1)[number % 2], 1))
    canvas.gradient(wainscot, "#4A2A26", "#2E1A1E")
    for x in _spread(wall, 220):
        canvas.box(layout.centred((x, wainscot.centery + 6), 188, 96), "#38201F", border="#63402E", radius=10)
    for colour, thickness in ((theme.NIGHT, 13), (theme.BRASS_DARK, 6)):
        canvas.line(wainscot.topleft, wainscot.topright, colour, thickness)


def _furnish_observatory(canvas: Canvas, wall: FRect) -> None:
    for name, at in (("planet", Vector2(64, 150)), ("moon", Vector2(wall.right - 62, 250))):
        canvas.line((at.x, 0), at, "#7D74B0", 2)
        canvas.sprite(f"stage/{name}", at, 104)
    _stand(canvas, wall, "armillary", (300, 440), -1)
    _stand(canvas, wall, "telescope", (420, 520), 1)


# The slate room


def _dress_slate(canvas: Canvas, wall: FRect) -> None:
    _clad(canvas, wall, "slab", (320, 180), stagger=0.5)
    for course, y in enumerate(range(round(wall.bottom) - 420, 100, -330)):
        for number, x in enumerate(_spread(wall, 560, 0.5 * (course % 2) + 0.3)):
            sketch = ("chalk-grid", "chalk-knight")[(number + course) % 2]
            canvas.sprite(f"sets/{sketch}", (x, y), 230, angle=(-6, 6)[number % 2])


def _furnish_slate(canvas: Canvas, wall: FRect) -> None:
    ledge = layout.centred(wall.midbottom, wall.width + 40, 30)
    canvas.box(ledge, "#8A5632", shade="#4E2C1C", border=theme.NIGHT, radius=4)
    _stand(canvas, wall, "chalk-pot", (320, 240), -1)
    _stand(canvas, wall, "tile-stack", (340, 320), 1)


# The hangar


def _dress_hangar(canvas: Canvas, wall: FRect) -> None:
    _clad(canvas, wall, "plate", (240, 300))
    for x in _spread(wall, 480):
        canvas.sprite("sets/lamp", (x, 290), 300)
    for x in _spread(wall, 238):
        canvas.sprite("sets/truss", (x, 42), 240)


def _furnish_hangar(canvas: Canvas, wall: FRect) -> None:
    for x in _spread(wall, 239):
        canvas.sprite("sets/hazard", (x, wall.bottom), 240)
    canvas.sprite("sets/hook", (wall.right - 64, 236), 130, tint=_IN_SHADOW)
    _stand(canvas, wall, "tool-chest", (300, 300), -1)
    _stand(canvas, wall, "crates", (380, 340), 1)


_BOARDS = ("#6A3B22", "#2A1512")
THEATRE = StageSet("swipe", ("#100E28", "#352C74"), _BOARDS, "#7C68D8", _scatter_stars, _hang_curtains)
OBSERVATORY = StageSet("swipe", ("#171334", "#33295E"), _BOARDS, "#7C68D8", _dress_observatory, _furnish_observatory)
SLATE = StageSet("void", ("#0A1622", "#173C48"), ("#33414E", "#111820"), "#3FA7B0", _dress_slate, _furnish_slate)
HANGAR = StageSet("zbg", ("#12141F", "#2E354A"), ("#4A4F5E", "#181A22"), "#8FA3CC", _dress_hangar, _furnish_hangar)

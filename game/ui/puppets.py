"""The Kairai, put together from a body, a face and moving parts as `sprites/kairai/rig.toml` says."""

import math
import tomllib
from dataclasses import dataclass
from functools import cache

from pygame import FRect, Vector2
from pygame.typing import Point

from game.shell.canvas import Canvas
from game.shell.images import SPRITES

CLANS = ("nano", "tsuno")
_FRAME = 128
_FEET = Vector2(60, 116)
_TURNS_A_SECOND = {"turn": 0.3, "whirl": 2.3, "spin": 0.16, "swing": 0.7}
_BLINK_SECONDS = 0.14


@dataclass(frozen=True)
class _Part:
    at: tuple[float, float]
    size: float
    sprite: str = ""
    angle: float = 0
    motion: str = ""
    front: bool = False


@dataclass(frozen=True)
class Pose:
    mood: str = ""
    """`happy`, `surprised`, `worried` or `sad`; empty at rest."""
    stretch: tuple[float, float] = (1, 1)
    lean: float = 0
    sway: float = 0
    """Degrees by which the mechanisms have swung."""
    effort: float = 1
    """How fast the mechanisms run."""
    alpha: float = 1
    moment: float | None = None
    """The clockwork's time at which to show it, if not the present."""


AT_REST = Pose()


@cache
def _rigs() -> dict[str, tuple[_Part, list[_Part]]]:
    table = tomllib.loads((SPRITES / "kairai" / "rig.toml").read_text("utf-8"))
    return {
        name: (_Part(**rig["face"]), [_Part(**part) for part in rig.get("parts", [])]) for name, rig in table.items()
    }


def draw_puppet(canvas: Canvas, name: str, feet: Point, size: float, clock: float = 0, pose: Pose = AT_REST) -> None:
    """`size` is the side of the character's frame. `clock` times its blinks; at 0 nothing of it moves."""
    face, parts = _rigs()[name]
    unit = size / _FRAME
    across, down = pose.stretch
    # Each keeps its own time, so that they do not all blink at once.
    lag = sum(name.encode()) * 0.37 if clock else 0
    clockwork = (canvas.clockwork if pose.moment is None else pose.moment) if clock else 0

    def place(at: Point) -> Vector2:
        offset = (Vector2(at) - _FEET) * unit
        return Vector2(feet) + Vector2(offset.x * across, offset.y * down).rotate(pose.lean)

    def draw_part(part: _Part) -> None:
        phase = math.tau * clockwork * pose.effort * _TURNS_A_SECOND.get(part.motion, 0) + lag
        angle = part.angle + pose.lean + pose.sway
        width = 1.0
        if part.motion == "spin":
            angle += math.degrees(phase) // 6 * 6
        elif part.motion == "swing":
            angle += 14 * math.sin(phase)
        else:
            width = math.copysign(max(0.17, round(abs(math.cos(phase)) * 12) / 12), math.cos(phase))
        sprite = f"kairai/parts/{part.sprite}"
        canvas.sprite(sprite, place(part.at), part.size * unit, angle=angle, stretch=(width, 1), alpha=pose.alpha)

    for part in parts:
        if not part.front:
            draw_part(part)
    blinking = clock and canvas.wound and (clock + lag) % (3.1 + len(name) % 5 * 0.4) < _BLINK_SECONDS
    mood = pose.mood or ("blink" if blinking else "")
    expression = f"{name.partition('-')[0]}-{mood}" if mood else name
    breath = Vector2(0, 0.9 * math.sin(2.2 * (clockwork + lag)))
    for sprite, at, width in (
        (f"bodies/{name}", Vector2(64), size),
        (f"faces/{expression}", breath + face.at, face.size * unit),
    ):
        canvas.sprite(f"kairai/{sprite}", place(at), width, angle=pose.lean, stretch=pose.stretch, alpha=pose.alpha)
    for part in parts:
        if part.front:
            draw_part(part)


def draw_rolling_puppet(canvas: Canvas, name: str, centre: Vector2, size: float, clock: float, pose: Pose) -> None:
    """Turned by `pose.lean` about its middle instead of its feet."""
    draw_puppet(canvas, name, centre + Vector2(0, 0.3 * size).rotate(pose.lean), size, clock, pose)


def draw_standing_puppet(canvas: Canvas, name: str, square: FRect, pose: Pose = AT_REST) -> None:
    """Still, and filling the square."""
    draw_puppet(canvas, name, square.topleft + _FEET * square.width / _FRAME, square.width, pose=pose)

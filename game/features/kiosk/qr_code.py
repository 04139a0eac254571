"""The exhibitor's link as a QR code."""

from functools import lru_cache

from pygame import FRect

from game.features.kiosk.files.config import encoded_link
from game.shell import theme
from game.shell.canvas import Canvas


@lru_cache(maxsize=1)
def _qr_code(link: str) -> tuple[int, str]:
    """Its side in modules, with the quiet zone, and its dark modules as an SVG path."""
    import segno

    rows = list(map(list, segno.make_qr(encoded_link(link), error="m").matrix_iter()))
    return len(rows), "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)


def draw_qr_code(canvas: Canvas, link: str, square: FRect) -> None:
    """Each module is a whole number of pixels, so that none is blurred."""
    modules, path = _qr_code(link)
    unit = max(1, int(square.width * canvas.scale / modules)) / canvas.scale
    body = f'<rect width="{modules}" height="{modules}" fill="#FFFFFF"/><path d="{path}" fill="#000000"/>'
    canvas.box(square, theme.WHITE, radius=12)
    canvas.shape(f'<g transform="scale({unit})">{body}</g>', square.center, (modules * unit, modules * unit))

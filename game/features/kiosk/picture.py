"""The exhibitor's picture. Its size is read from its header, so that a huge one is refused before it is unpacked."""

import io
import struct
from pathlib import Path

import pygame
from PIL import ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from pygame import Surface

from game.storage.errors import StorageError
from game.storage.files import read_bytes, within
from game.words import _

MOST_MEGABYTES = 10
MOST_SVG_MEGABYTES = 1
LONGEST_SIDE = 5000
_KEPT_SIDE = 1600
_RASTERS = {b"\x89PNG": PngImageFile, b"\xff\xd8\xff": JpegImageFile}


def _check_megabytes(data: bytes, most: int) -> None:
    if len(data) > most * 10**6:
        raise StorageError(_("The picture is over {most} MB. Save a smaller one.").format(most=most))


def _check_sides(width: int, height: int) -> None:
    if max(width, height) > LONGEST_SIDE:
        message = _("The picture is {width} by {height} pixels. Save one of at most {most} each way.")
        raise StorageError(message.format(width=width, height=height, most=LONGEST_SIDE))


def _unpacked(data: bytes) -> Surface:
    """By what the file holds, whatever its name."""
    for signature, reader in _RASTERS.items():
        if data.startswith(signature):
            with reader(io.BytesIO(data)) as image:
                _check_sides(*image.size)
                upright = ImageOps.exif_transpose(image)
            if upright.mode == "I;16":  # Pillow would clip such greys to white.
                upright = upright.point(lambda grey: grey / 256)
            upright = upright.convert("RGBA")
            return pygame.image.frombytes(upright.tobytes(), upright.size, "RGBA")
    if b"<svg" not in data:
        raise StorageError(_("The picture must be a PNG, a JPEG or an SVG."))
    _check_megabytes(data, MOST_SVG_MEGABYTES)
    return pygame.image.load_sized_svg(io.BytesIO(data[data.index(b"<svg") :]), (_KEPT_SIDE, _KEPT_SIDE))


def load_picture(path: Path) -> Surface:
    """It needs no window. Raises StorageError, whatever is wrong."""
    with within(path):
        data = read_bytes(path, patient=True, limit=MOST_MEGABYTES * 10**6)
        _check_megabytes(data, MOST_MEGABYTES)
        try:
            picture = _unpacked(data)
        except StorageError:
            raise
        except (pygame.error, OSError, SyntaxError, ValueError, struct.error) as error:
            raise StorageError(_("The picture is damaged. Save it again.")) from error
        if not picture.get_bounding_rect():
            raise StorageError(_("The picture shows nothing. In an SVG, turn any text into paths."))
    shrink = min(1, _KEPT_SIDE / max(picture.size))
    return pygame.transform.smoothscale(picture, [max(1, round(side * shrink)) for side in picture.size])

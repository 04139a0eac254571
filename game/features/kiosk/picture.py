"""The exhibitor's picture. Its size is read from its header, so that a huge one is refused before it is unpacked."""

import io
import re
import struct
from collections.abc import Iterator
from pathlib import Path

import pygame
from pygame import Surface

from game.storage.errors import StorageError
from game.storage.files import read_bytes, within
from game.words import _

MOST_MEGABYTES = 10
MOST_SVG_MEGABYTES = 1
LONGEST_SIDE = 5000
_KEPT_SIDE = 1600
_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_EXIF = 0xE1
_TURNS = {3: 180, 6: -90, 8: 90}
"""Anticlockwise, for each of the orientations that a camera notes."""


def _jpeg_segments(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Each one's marker and content, up to the frame's header."""
    at = 2
    while data[at : at + 1] == b"\xff":
        marker, length = struct.unpack_from(">BH", data, at + 1)
        if marker == 0xFF:  # Padding.
            at += 1
            continue
        yield marker, data[at + 4 : at + 2 + length]
        if marker in _JPEG_FRAMES:
            return
        at += 2 + length


def _turn_of(exif: bytes) -> int:
    big = re.search(rb"\x01\x12\x00\x03\x00\x00\x00\x01\x00(.)", exif, re.DOTALL)
    little = re.search(rb"\x12\x01\x03\x00\x01\x00\x00\x00(.)\x00", exif, re.DOTALL)
    return _TURNS.get(found[1][0], 0) if (found := big or little) else 0


def _check_megabytes(data: bytes, most: int) -> None:
    if len(data) > most * 10**6:
        raise StorageError(_("The picture is over {most} MB. Save a smaller one.").format(most=most))


def _check_sides(width: int, height: int) -> None:
    if max(width, height) > LONGEST_SIDE:
        message = _("The picture is {width} by {height} pixels. Save one of at most {most} each way.")
        raise StorageError(message.format(width=width, height=height, most=LONGEST_SIDE))


def _unpacked(data: bytes) -> Surface:
    """By what the file holds, whatever its name."""
    if data.startswith(_PNG):
        _check_sides(*struct.unpack_from(">II", data, 16))
        return pygame.image.load(io.BytesIO(data), "png")
    if data.startswith(_JPEG):
        segments = list(_jpeg_segments(data))
        if not segments or segments[-1][0] not in _JPEG_FRAMES:
            raise struct.error("no frame")
        _check_sides(*reversed(struct.unpack_from(">HH", segments[-1][1], 1)))
        turn = _turn_of(b"".join(content for marker, content in segments if marker == _EXIF))
        return pygame.transform.rotate(pygame.image.load(io.BytesIO(data), "jpg"), turn)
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
            unpacked = _unpacked(data)
        except (pygame.error, struct.error) as error:
            raise StorageError(_("The picture is damaged. Save it again.")) from error
        picture = Surface(unpacked.size, pygame.SRCALPHA)
        picture.blit(unpacked)
        if not picture.get_bounding_rect():
            raise StorageError(_("The picture shows nothing. In an SVG, turn any text into paths."))
    shrink = min(1, _KEPT_SIDE / max(picture.size))
    return pygame.transform.smoothscale(picture, [max(1, round(side * shrink)) for side in picture.size])

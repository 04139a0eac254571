"""Writes a GIF a frame at a time, so that a game of any length takes little memory.

All frames share one palette, none is dithered, and each holds only what has changed. With Pillow's own defaults the
file is twenty times as large, and takes forty times as long.
"""

from collections.abc import Sequence

from PIL import GifImagePlugin, Image, ImageChops, ImageColor

_UNCHANGED = 255
"""The palette's last entry, which is transparent."""
_KEEP_THE_LAST_FRAME = 1
_IS_ZERO = [255, *[0] * 255]


class GifWriter:
    def __init__(self, samples: Sequence[Image.Image], accents: Sequence[str], comment: str) -> None:
        """The palette is made from the `samples`, which have the size of the frames, and some rare `accents`."""
        width, height = samples[0].size
        together = Image.new("RGB", (width, height * len(samples)))
        for number, sample in enumerate(samples):
            together.paste(sample, (0, number * height))
        common = together.quantize(_UNCHANGED - len(accents)).getpalette() or []
        colours = [*common, *(part for accent in accents for part in ImageColor.getrgb(accent))]
        self._palette = Image.new("P", (1, 1))
        self._palette.putpalette(colours)
        self._shown: Image.Image | None = None
        blank = Image.new("P", (width, height))
        blank.putpalette([*colours, *[0] * 768][:768])
        self._parts = list(GifImagePlugin.getheader(blank, info={"loop": 0, "comment": comment.encode()})[0])

    def _indexed(self, image: Image.Image) -> Image.Image:
        """Each pixel's place in the palette, as a grey."""
        return Image.frombytes(
            "L", image.size, image.quantize(palette=self._palette, dither=Image.Dither.NONE).tobytes()
        )

    def add(self, frame: Image.Image, milliseconds: int) -> None:
        box = (0, 0, *frame.size)
        if self._shown is None:
            change = self._indexed(frame)
        else:
            box = ImageChops.difference(frame, self._shown).getbbox() or (0, 0, 1, 1)
            change = self._indexed(frame.crop(box))
            same = ImageChops.difference(change, self._indexed(self._shown.crop(box))).point(_IS_ZERO)
            change.paste(_UNCHANGED, mask=same)
        self._shown = frame
        self._parts += GifImagePlugin.getdata(
            change, box[:2], duration=milliseconds, transparency=_UNCHANGED, disposal=_KEEP_THE_LAST_FRAME
        )

    def finished(self) -> bytes:
        return b"".join([*self._parts, b";"])

"""Makes the game's font: M PLUS Rounded 1c Bold, with the rarer kanji that it lacks taken from other fonts.

Usage: python -m scripts.assets.cut_font MPLUSRounded1c-Bold.ttf ZenMaruGothic-Bold.ttf NotoSansJP-Bold.ttf

Each character comes from the first font that has it. All three are in npm's `@expo-google-fonts` packages.
"""

import sys
import unicodedata
from itertools import chain

from fontTools import subset
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from game.shell.text import FONT_FILE

FAMILY = "Kairai Rounded"
_EUROPEAN = (range(0x20, 0x250), range(0x2B0, 0x530), range(0x1E00, 0x1F00), range(0x2010, 0x203F))
_OTHERS = "𠮷€≫←↑→↓"
_COPYRIGHT, _FAMILY, _UNIQUE_NAME, _FULL_NAME, _POSTSCRIPT_NAME = 0, 1, 3, 4, 6


def _decoded(codec: str, leads: range, trails: range) -> str:
    pairs = (bytes([lead, trail]).decode(codec, "replace") for lead in leads for trail in trails)
    return "".join(text for text in pairs if "\N{REPLACEMENT CHARACTER}" not in text)


def wanted() -> set[int]:
    # JIS levels 1 to 3 hold every kanji that may be given as a name. Windows adds family names' forms, such as 髙.
    jis = _decoded("euc_jis_2004", range(0xA1, 0xFF), range(0xA1, 0xFF))
    windows = _decoded("cp932", range(0x81, 0xFD), range(0x40, 0xFD))
    codes = {*map(ord, jis + windows + _OTHERS), *range(0xFF61, 0xFFA0), *chain(*_EUROPEAN)}
    return {code for code in codes if unicodedata.category(chr(code))[0] != "C"}


def _cut(font: TTFont, codes: set[int]) -> None:
    cutter = subset.Subsetter(subset.Options(hinting=False, name_IDs=["*"], drop_tables=["vhea", "vmtx"]))
    cutter.populate(unicodes=codes)
    cutter.subset(font)


def _borrow(font: TTFont, lender: TTFont, codes: set[int]) -> None:
    """Only whole letters: a combining mark would need the lender's rules for placing it."""
    glyphs, names = lender.getGlyphSet(), lender.getBestCmap()
    for code in sorted(codes & names.keys() - font.getBestCmap().keys()):
        if unicodedata.category(chr(code))[0] != "M":
            outline, pen, name = DecomposingRecordingPen(glyphs), TTGlyphPen(None), f"borrowed{code:X}"
            glyphs[names[code]].draw(outline)
            outline.replay(pen)
            font["glyf"][name], font["hmtx"][name] = pen.glyph(), lender["hmtx"][names[code]]
            for table in font["cmap"].tables:
                if table.format == 12 or (table.format == 4 and code <= 0xFFFF):
                    table.cmap[code] = name
    notices = (source["name"].getDebugName(_COPYRIGHT) for source in (font, lender))
    _set_name(font, _COPYRIGHT, "\n".join(notices))


def _box_the_missing(font: TTFont) -> None:
    """The glyph that stands for every missing character is blank in M PLUS."""
    pen = TTGlyphPen(None)
    frame = ((80, -60), (80, 780), (720, 780), (720, -60))
    hole = ((160, 20), (640, 20), (640, 700), (160, 700))
    for first, *others in (frame, hole):
        pen.moveTo(first)
        for corner in others:
            pen.lineTo(corner)
        pen.closePath()
    font["glyf"][".notdef"], font["hmtx"][".notdef"] = pen.glyph(), (800, 80)


def _set_name(font: TTFont, number: int, text: str) -> None:
    font["name"].removeNames(nameID=number)
    font["name"].setName(text, number, platformID=3, platEncID=1, langID=0x409)


def main() -> None:
    font, *lenders = (TTFont(path, recalcTimestamp=False) for path in sys.argv[1:])
    codes = wanted()
    _cut(font, codes)
    for lender in lenders:
        _borrow(font, lender, codes)
    _box_the_missing(font)
    # It is no longer M PLUS, and should not pass for it.
    for number in (_FAMILY, _UNIQUE_NAME, _FULL_NAME):
        _set_name(font, number, FAMILY)
    _set_name(font, _POSTSCRIPT_NAME, FAMILY.replace(" ", ""))
    font.setGlyphOrder(font["glyf"].glyphOrder)
    font.save(FONT_FILE)


if __name__ == "__main__":
    main()

"""Cuts M PLUS Rounded 1c Bold down to Latin, kana and the JIS level 1 kanji, plus the few others that we use.

Usage: python -m scripts.assets.cut_font MPLUSRounded1c-Bold.ttf
"""

import sys

from fontTools import subset

from game.paths import asset_folder

RARER_KANJI = "鹵拮傀儡"
LAST_LEVEL_1_ROW = 0xCF


def characters() -> str:
    codes = [bytes([row, cell]) for row in range(0xA1, LAST_LEVEL_1_ROW + 1) for cell in range(0xA1, 0xFF)]
    japanese = "".join(code.decode("euc_jp", "ignore") for code in codes)
    latin = "".join(map(chr, range(0x20, 0x180)))
    return latin + japanese + RARER_KANJI + "–—‘’“”•…～≫←↑→↓"


if __name__ == "__main__":
    output = asset_folder("sprites") / "fonts" / "MPLUSRounded1c-Bold.ttf"
    subset.main([sys.argv[1], f"--text={characters()}", f"--output-file={output}", "--name-IDs=*", "--no-hinting"])

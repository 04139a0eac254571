"""A chart goes only where there is no file, an empty one, or an earlier chart."""

import re
from pathlib import Path

from game.storage.files import check_replaceable, within, write_bytes

CHART_MARK = "A chart from the Kairai Arcade lab"
"""In each chart's metadata."""
LARGEST_BYTES = 20_000_000
# The first release left no mark. Its charts are matplotlib's, and have our axis's label or our unusual size.
_UNMARKED = re.compile(
    rb"<!-- Sampled wins at level \d"
    rb"|\A\x89PNG.{8}IHDR\x00\x00\x02\xa3.{0,200}pHYs\x00\x00\x0d\xd7"  # 675 pixels wide, at 90 to the inch
    rb"|/MediaBox \[ 0 0 540 \d+\.\d+ \]",
    re.DOTALL,
)


def _is_chart(data: bytes) -> bool:
    return CHART_MARK.encode() in data or (b"Matplotlib" in data and bool(_UNMARKED.search(data)))


def check_chart_path(path: Path) -> None:
    with within(path):
        refusal = "This is not one of the lab's charts, so it is left alone. Choose another name."
        check_replaceable(path, _is_chart, refusal, LARGEST_BYTES)


def write_chart(path: Path, data: bytes) -> None:
    check_chart_path(path)  # The games may have taken hours.
    with within(path):
        write_bytes(path, data)

"""Has the C library give the memory of large pictures back to the system."""

import ctypes
import sys

_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3
_LARGE_PICTURE_BYTES = 2 << 20
_SPARE_BYTES = 16 << 20


def return_large_pictures() -> None:
    """Left to itself, glibc comes to keep blocks of up to 32 MB in its heap, where at 4K they leave 100 MB of holes."""
    if sys.platform == "linux" and (set_option := getattr(ctypes.CDLL(None), "mallopt", None)):
        set_option(_M_MMAP_THRESHOLD, _LARGE_PICTURE_BYTES)
        set_option(_M_TRIM_THRESHOLD, _SPARE_BYTES)

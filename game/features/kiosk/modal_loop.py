"""Windows keeps a program in a loop of its own while its window is dragged or resized, or its title bar is held."""

import ctypes
import sys

_WM_NULL = 0
_ABORT_IF_HUNG = 2
_WAIT_MILLISECONDS = 200


def is_in_modal_loop(pid: int | None) -> bool:
    """Of a process that draws no frames. Its window still answers messages in such a loop, and not when it hangs."""
    if sys.platform != "win32":
        return False
    from ctypes import wintypes

    user32 = ctypes.WinDLL("user32")
    owner = wintypes.DWORD()
    user32.GetForegroundWindow.restype = wintypes.HWND
    window = wintypes.HWND(user32.GetForegroundWindow())
    user32.GetWindowThreadProcessId(window, ctypes.byref(owner))
    if owner.value != pid:
        return False
    return bool(user32.SendMessageTimeoutW(window, _WM_NULL, None, None, _ABORT_IF_HUNG, _WAIT_MILLISECONDS, None))

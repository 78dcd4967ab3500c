"""Telling a paste from typing."""

import sys
import time

_PATIENCE = 0.05  # seconds. A long paste arrives in pieces


def input_is_waiting() -> bool:
    """Whether the terminal holds more than was read, as it does in the middle of a paste."""
    if sys.platform == "win32":
        import msvcrt

        time.sleep(_PATIENCE)
        return msvcrt.kbhit()
    else:  # noqa: RET505 (mypy checks a platform's branch only in this form)
        import select
        import termios
        import tty

        before = termios.tcgetattr(sys.stdin)
        try:
            tty.setcbreak(sys.stdin, termios.TCSANOW)  # or a last line without its end would not count
            return bool(select.select([sys.stdin], [], [], _PATIENCE)[0])
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, before)

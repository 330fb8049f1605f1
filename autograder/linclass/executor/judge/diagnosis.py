"""What a failed stock test shows about a fault in the assignment itself."""

import re
from collections.abc import Callable

from linclass.model.record import Cause

_NUMPY_SCALAR = re.compile(
    r"np\.(True|False)_|np\.(?:u?int|float|complex|str_|bytes_|longdouble)\d*"
    r"""\(('[^']*'|"[^"]*"|[^()]*)\)"""
)


def _plain(text: str) -> str:
    return _NUMPY_SCALAR.sub(lambda found: found[1] or found[2], text)


def cause_of_output(wanted: str, printed: str, matches: Callable[[str, str], bool]) -> Cause:
    return "numpy" if "np." in wanted + printed and matches(_plain(wanted), _plain(printed)) else ""


def cause_of_error(raised: str) -> Cause:
    """`raised` starts with the error's type."""
    return "file" if raised.startswith("FileNotFoundError") else ""

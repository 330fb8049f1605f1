"""What a failed stock test shows about a fault in the assignment itself."""

import doctest
import re

from linclass.model.record import Cause

_NUMPY_SCALAR = re.compile(
    r"np\.(True|False)_|np\.(?:u?int|float|complex|str_|bytes_|longdouble)\d*"
    r"""\(('[^']*'|"[^"]*"|[^()]*)\)"""
)


def _plain(text: str) -> str:
    return _NUMPY_SCALAR.sub(lambda found: found[1] or found[2], text)


def cause_of_output(wanted: str, printed: str, doctest_flags: int) -> Cause:
    matches = doctest.OutputChecker().check_output(_plain(wanted), _plain(printed), doctest_flags)
    return "numpy" if matches and "np." in wanted + printed else ""


def cause_of_error(raised: str) -> Cause:
    """`raised` starts with the error's type."""
    return "file" if raised.startswith("FileNotFoundError") else ""

"""The check library. `linclass build` joins these modules into the students' `checks.py`."""

from linclass.checks.answer import Answer, usable
from linclass.checks.failure import Failure
from linclass.checks.grader import Grader

__all__ = ["Answer", "Failure", "Grader", "usable"]

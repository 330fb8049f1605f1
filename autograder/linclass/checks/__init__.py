"""The check library. `linclass build` joins these modules into the students' `checks.py`."""

from linclass.checks.answer import FOLLOWED, Answer, usable
from linclass.checks.compare import same_direction, same_value
from linclass.checks.failure import Failure, Mistake
from linclass.checks.grader import Grader

__all__ = [
    "FOLLOWED",
    "Answer",
    "Failure",
    "Grader",
    "Mistake",
    "same_direction",
    "same_value",
    "usable",
]

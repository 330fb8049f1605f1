"""Explaining a wrong number that several different slips can produce. Students never get this."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np
from checks import Answer, Failure, Mistake


def with_detail(mistake: Mistake, detail: str) -> Mistake:
    """`detail` comes before the hint. It must not quote a value of the student's."""
    return Mistake(mistake.title_text, f"{detail} {mistake.hint}", str(mistake))


def equals_or_explain(
    answer: Answer,
    expected: Any,
    mistake: Mistake,
    slips: Callable[[], Mapping[str, Any]],
    also: Iterable[Any] = (),
) -> None:
    """`slips` maps a phrase such as "using the training set" to the value that it leads to.

    Two slips often give the same accuracy, so the hint lists all that fit, and picks none.
    """
    try:
        answer.equals(expected, also=also)
    except Failure as failure:
        if failure.rung == "value":
            given = answer.array(*np.shape(expected))
            if fits := [slip for slip, value in slips().items() if np.allclose(given, value)]:
                answer.fail(with_detail(mistake, f"It is what you get by {', or by '.join(fits)}."))
        raise

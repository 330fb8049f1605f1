"""A failed check, and the hints that go with named mistakes."""

import functools
import json
from pathlib import Path

# The build adds the hints of each assignment's public checks.
HINTS = {
    "percentage": "It looks like a percentage. Give a proportion, between 0 and 1.",
    "rounded": "It is close, but looks rounded or typed in. Compute it, and keep every digit.",
    "wrong-sign": "It has the right size but the opposite sign. Check the order of a subtraction.",
    "transposed": "Its rows and columns are swapped.",
    "flipped-classes": "The two classes are swapped. Check which one the question calls 1.",
}


class Failure(AssertionError):
    """`rung` is where the ladder broke: attempted, ran, kind, shape, finite or value."""

    def __init__(self, rung: str, message: str, mistake: str = "") -> None:
        super().__init__(message[:1].upper() + message[1:])
        self.rung = rung
        self.mistake = mistake

    def __reduce__(self) -> tuple[type, tuple[str]]:
        # Otter's log pickles errors, and is read where this module is absent.
        return AssertionError, (str(self),)


@functools.cache
def _hidden_hints() -> dict[str, str]:
    path = Path(__file__).with_name("hidden_hints.json")
    return json.loads(path.read_text("utf-8")) if path.exists() else {}


def hint_for(mistake: str) -> str:
    return HINTS.get(mistake) or _hidden_hints()[mistake]

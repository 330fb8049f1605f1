"""A failed check, and the hints that go with named mistakes."""

import functools
import json
from pathlib import Path

# A hint is its text, or {"title": ..., "hint": ...}.
Hint = str | dict[str, str]

# The build adds the hints of each assignment's public checks.
HINTS: dict[str, Hint] = {
    "percentage": "It looks like a percentage. Give a proportion, between 0 and 1.",
    "rounded": "It is close, but it looks rounded. Compute it with code, and keep every digit.",
    "wrong-sign": "It has the right size but the opposite sign. Check the order of a subtraction.",
    "transposed": "Its rows and columns are swapped.",
    "flipped-classes": "The two classes are swapped. Check which one the question calls 1.",
}
_GENERAL_TITLES = {
    "no-return": "Returns nothing",
    "raised-error": "Stopped with an error",
    "wrong-kind": "Wrong kind of value",
    "wrong-shape": "Wrong size or shape",
    "wrong-columns": "Missing or extra columns",
    "wrong-coding": "Used other class labels",
    "not-finite": "Not a finite number",
    "out-of-range": "Outside the possible range",
    "not-an-option": "Not one of the options",
    "percentage": "Gave a percentage instead of a proportion",
    "rounded": "Rounded the answer",
    "wrong-sign": "The sign is wrong",
    "transposed": "Swapped the rows and columns",
    "flipped-classes": "Swapped the two classes",
}


class Failure(AssertionError):
    """`rung` is where the ladder broke: attempted, ran, kind, shape, finite or value."""

    def __init__(self, rung: str, message: str, mistake: str = "") -> None:
        super().__init__(message[:1].upper() + message[1:])
        self.rung = rung
        self.mistake = mistake
        self.title = _title_for(mistake)

    def __reduce__(self) -> tuple[type, tuple[str]]:
        # Otter's log pickles errors, and is read where this module is absent.
        return AssertionError, (str(self),)


@functools.cache
def _hidden_hints() -> dict[str, Hint]:
    path = Path(__file__).with_name("hidden_hints.json")
    return json.loads(path.read_text("utf-8")) if path.exists() else {}


def hint_for(mistake: str) -> str:
    hint = HINTS.get(mistake) or _hidden_hints()[mistake]
    return hint if isinstance(hint, str) else hint["hint"]


def _title_for(mistake: str) -> str:
    hint = HINTS.get(mistake) or _hidden_hints().get(mistake)
    title = hint.get("title") if isinstance(hint, dict) else None
    return title or _GENERAL_TITLES.get(mistake, "")

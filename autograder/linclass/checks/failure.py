"""A failed check, and the hints that go with named mistakes."""

import functools
import json
import re
from pathlib import Path

# A hint is its text, or {"title": ..., "hint": ...}.
Hint = str | dict[str, str]

# The build adds the hints of each assignment's public checks.
HINTS: dict[str, Hint] = {
    "percentage": "It is too large, as a percentage would be. Give a proportion, from 0 to 1.",
    "rounded": "It is close, but it looks rounded. Compute it with code, and keep every digit.",
    "wrong-sign": "It has the opposite sign. If you subtract, check the order.",
    "transposed": "Its rows and columns are swapped.",
    "flipped-classes": "The two classes are swapped. Check which one the question calls 1.",
    "changed-argument": (
        "Steps such as `x /= 2`, `x[0] = 1` and `x.sort()` change the original, even under another "
        "name. Make a new value, or change a copy."
    ),
}
_FINDINGS = {
    "attempted": "has no value yet",
    "ran": "stopped with an error",
    "kind": "is the wrong kind of value",
    "shape": "has the wrong size, shape or columns",
    "finite": "holds `nan` or `inf`",
    "value": "is not right yet",
}
_GENERAL_TITLES = {
    "no-return": "Returns nothing",
    "raised-error": "Stopped with an error",
    "changed-argument": "Changed an argument",
    "wrong-kind": "Wrong kind of value",
    "wrong-shape": "Wrong size or shape",
    "wrong-columns": "Missing or extra columns",
    "wrong-coding": "Used other class labels",
    "not-finite": "Not a finite number",
    "out-of-range": "Outside the possible range",
    "not-an-option": "Not one of the options",
    "percentage": "Too large for a proportion",
    "rounded": "Rounded the answer",
    "wrong-sign": "The sign is wrong",
    "transposed": "Swapped the rows and columns",
    "flipped-classes": "Swapped the two classes",
}


class Mistake(str):
    """A misconception, with its heading in reports and its hint. As text, it is its stored name."""

    title_text: str
    hint: str

    def __new__(cls, title: str, hint: str, name: str = "") -> "Mistake":
        mistake = super().__new__(cls, name or "-".join(re.findall(r"\w+", title.lower())))
        mistake.title_text, mistake.hint = title, " ".join(hint.split())
        return mistake

    def named(self, name: str) -> "Mistake":
        """The build names each mistake after its variable, so that a title can be reworded."""
        return Mistake(self.title_text, self.hint, name)


class Failure(AssertionError):
    """`rung` is where the ladder broke: attempted, ran, kind, shape, finite or value.

    `plain` is the message without anything that the student's code controls. That includes the
    sizes and column labels that a test asks for, which it may have read from an earlier answer.
    """

    def __init__(self, rung: str, message: str, mistake: str = "", plain: str = "") -> None:
        super().__init__(message[:1].upper() + message[1:])
        plain = plain or _plain_message(rung, mistake)
        self.plain = plain[:1].upper() + plain[1:]
        self.rung = rung
        self.mistake = "" if " " in mistake else str(mistake)
        self.title = _title_for(mistake)

    def __reduce__(self) -> tuple[type, tuple[str]]:
        # Otter's log pickles errors, and is read where this module is absent.
        return AssertionError, (str(self),)


class Label(str):
    """Words for a message, such as what it calls an answer, and those for a plain message."""

    plain: str

    def __new__(cls, text: str, plain: str = "") -> "Label":
        label = super().__new__(cls, text)
        label.plain = plain or text
        return label


def plain_label(label: str) -> str:
    return label.plain if isinstance(label, Label) else "the answer"


def part_of(label: str, part: str, plain: str = "") -> Label:
    return Label(f"{part} of {label}", f"{plain or part} of {plain_label(label)}")


def ordinal(number: int) -> str:
    """A student would read "value 1" as the one at index 1."""
    words = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return words[number - 1] if number <= len(words) else f"{number}{ending or 'th'}"


def column_of(label: str, name: str) -> Label:
    return part_of(label, f"column `{name}`", "a column")


def fault(rung: str, label: str, finding: str, mistake: str = "", *, plain: str = "") -> Failure:
    """A failure whose message starts with `label`. Give `plain` if `finding` quotes anything."""
    return Failure(rung, f"{label} {finding}", mistake, f"{plain_label(label)} {plain or finding}")


def _plain_message(rung: str, mistake: str) -> str:
    """For a message of the test's own, which may quote anything."""
    hint = hint_for(mistake)
    finding = f"The answer {_FINDINGS.get(rung, _FINDINGS['value'])}."
    return f"{finding} {hint}" if " " in hint else finding


@functools.cache
def _hidden_hints() -> dict[str, Hint]:
    path = Path(__file__).with_name("hidden_hints.json")
    return json.loads(path.read_text("utf-8")) if path.exists() else {}


def hint_for(mistake: str) -> str:
    """`mistake` is a `Mistake`, the name of one, or else a sentence that is its own hint."""
    if isinstance(mistake, Mistake):
        return mistake.hint
    hint = HINTS.get(mistake) or _hidden_hints().get(mistake, mistake)
    return hint if isinstance(hint, str) else hint["hint"]


def _title_for(mistake: str) -> str:
    if isinstance(mistake, Mistake):
        return mistake.title_text
    hint = HINTS.get(mistake) or _hidden_hints().get(mistake)
    title = hint.get("title") if isinstance(hint, dict) else None
    return title or _GENERAL_TITLES.get(mistake, "")

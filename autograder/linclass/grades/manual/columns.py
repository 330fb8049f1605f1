"""The score sheet's columns, and how a decision appears in one."""

import re
from collections.abc import Iterable
from typing import Any

from linclass.grades.decisions.kinds import (
    ADJUSTMENT,
    COMMENT,
    OVERRIDE,
    REASON,
    SCORE,
    WHOLE,
    Key,
    Score,
)
from linclass.grades.decisions.state import Decisions
from linclass.model.record import ManualQuestion

RECHECK = "recheck"
KEEP = "keep"  # typed under recheck, for an override that is to stand over a new score
CLASH = "clash"  # under recheck, until staff have chosen between two values

Cell = float | str | None

_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_MAX_CELL = 32_000  # Excel holds little more


def typed_keys(owner: str, questions: Iterable[str]) -> list[Key]:
    """What the columns that staff fill are about, in their order."""
    manual = [Key(owner, name, field) for name in questions for field in (SCORE, COMMENT)]
    return manual + [Key(owner, WHOLE, field) for field in (ADJUSTMENT, OVERRIDE, REASON)]


def column_of(key: Key) -> str:
    return key.question if key.field == SCORE else f"{key.question} {key.field}".lstrip()


def titles(questions: Iterable[str]) -> list[str]:
    typed = map(column_of, typed_keys("", questions))
    return ["id", "name", "status", *typed, RECHECK, "file", "key"]


def shown(decisions: Decisions, value: Any, question: ManualQuestion | None) -> Cell:
    if isinstance(value, Score):
        value = decisions.worth(question, value) if question else value.points
    if isinstance(value, str):
        return _CONTROL_CODES.sub(" ", value)[:_MAX_CELL].strip() or None
    return None if value is None else round(value, 6)


def is_same(one: Cell, other: Cell) -> bool:
    """Spreadsheets change line ends, and add or drop the apostrophe that keeps text text."""
    if isinstance(one, str) and isinstance(other, str):
        return one.lstrip("'").split() == other.lstrip("'").split()
    return one == other


def describe(cell: Cell) -> str:
    if isinstance(cell, str):
        return f'"{cell}"'
    return "empty" if cell is None else f"{cell:g}"


def flag_pattern(word: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w.]){re.escape(word)}(?!\.?\w)", re.IGNORECASE)

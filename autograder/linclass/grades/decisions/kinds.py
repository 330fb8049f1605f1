"""What a decision is about, and the value that each kind holds. None takes a decision back."""

from typing import Any, Literal, NamedTuple

from msgspec import Struct

CLASS = ""  # the owner of what holds for every student
WHOLE = ""  # the question of what holds for a whole submission

# About one student's question, manual or autograded.
SCORE = "score"  # a Score
COMMENT = "comment"  # text for the student
# About one student's whole submission.
OVERRIDE = "override"  # points in place of the autograded score
ADJUSTMENT = "adjustment"  # points to add or take off
REASON = "reason"  # text for the student
EXTENSION = "extension"  # their own due date, in ISO 8601
EXCUSED = "excused"  # True
# About one question, for the whole class.
RULING = "ruling"  # DROPPED or GIVEN
POINTS = "points"  # what a manual question is worth, in place of the zip's points
ITEM = "item:"  # an Item, whose id follows the colon
# What linclass notes about a run, so that the decisions keep their meaning after the next one.
WHO = "who"  # a Who
ZIP_ITEMS = "zip items"  # a list of Item
ZIP_POINTS = "zip points"

DROPPED, GIVEN = "dropped", "given"

Via = Literal["review", "sheet", "run"]


class Key(NamedTuple):
    owner: str  # a `Total.owner`, or CLASS
    question: str  # a question's name, or WHOLE
    field: str


class Score(Struct, frozen=True, omit_defaults=True):
    """A typed number or, without one, the sum of the rubric items that are applied."""

    points: float | None = None
    items: tuple[str, ...] = ()  # by id
    from_full: bool = False  # the sum starts at the question's points, so items deduct from them


class Item(Struct, frozen=True, omit_defaults=True):
    text: str
    points: float
    retired: bool = False  # it then counts for nobody


class Who(Struct, frozen=True):
    ids: tuple[str, ...]
    name: str
    file: str


class Edit(NamedTuple):
    key: Key
    value: Any
    stamp: str = ""  # of the work that was judged: see `Total.stamp`
    is_rival: bool = False  # it clashed, so it waits beside the value that stands


class Decision(Struct, frozen=True, gc=False):
    """An edit as it was stored."""

    revision: int  # counts the store's rows from 1
    change: str  # shared by all the rows that were written together
    author: str
    time: str  # ISO 8601, in UTC
    via: Via
    key: Key
    value: Any
    stamp: str
    is_rival: bool


def value_type(field: str) -> Any:
    """A field that is not listed here may hold any JSON value."""
    return Item if field.startswith(ITEM) else _TYPES.get(field, Any)


_TYPES: dict[str, Any] = {
    SCORE: Score,
    RULING: Literal["dropped", "given"],
    EXCUSED: bool,
    WHO: Who,
    ZIP_ITEMS: tuple[Item, ...],
    **dict.fromkeys((COMMENT, REASON, EXTENSION), str),
    **dict.fromkeys((OVERRIDE, ADJUSTMENT, POINTS, ZIP_POINTS), float),
}

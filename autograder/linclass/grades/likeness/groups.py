"""One question's answers, in groups that deserve one score and in an order that is easy to read."""

import re
from collections import defaultdict
from collections.abc import Hashable, Mapping
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from linclass.grades.likeness.order import similar_order
from linclass.model.record import ManualAnswer, Record

Key = TypeVar("Key")

_SHORTEST_STRAY_ANSWER = 5  # different words


class Group(Struct, Generic[Key], frozen=True):
    members: tuple[Key, ...]
    is_blank: bool = False


def groups_of(records: Mapping[Key, Record], question: str) -> list[Group[Key]]:
    """Each key is in one group. The blank answers come first, and similar ones are neighbors."""
    blank: list[Key] = []
    alike: dict[Hashable, list[Key]] = defaultdict(list)
    for key, record in records.items():
        answer, other = record.manual.get(question), _other_writing(record, question)
        if answer and _is_empty(answer) and _is_empty(other):
            blank.append(key)
        elif answer and not (answer.omitted or other.omitted):
            alike[_all_that_counts(answer, other)].append(key)
        else:  # part of it is only in the notebook, where it may differ
            alike[object()].append(key)
    groups = list(alike.values())
    answers = [records[group[0]].manual.get(question, ManualAnswer()) for group in groups]
    order = similar_order(["" if one.untouched else f"{one.text}\n{one.code}" for one in answers])
    first = [Group(tuple(blank), is_blank=True)] if blank else []
    return first + [Group(tuple(groups[position])) for position in order]


def has_own_text(answer: ManualAnswer) -> bool:
    return bool(answer.text or answer.code) and not answer.untouched


def _other_writing(record: Record, question: str) -> ManualAnswer:
    """Without comments in other answers' code, if all of them together are too short for one."""
    other = record.other_writing or ManualAnswer()
    words = set(re.findall(r"\w+", other.nearby))
    are_comments = all(line.startswith("#") for line in other.nearby.splitlines())
    is_aside = are_comments and len(words) < _SHORTEST_STRAY_ANSWER and question not in words
    return replace(other, nearby="") if is_aside else other


def _is_empty(answer: ManualAnswer) -> bool:
    shown = answer.images or answer.output or answer.omitted or answer.nearby
    return not (has_own_text(answer) or shown)


def _all_that_counts(answer: ManualAnswer, other: ManualAnswer) -> Hashable:
    """Case and punctuation stay, since `w` is not `W` and 1 is not -1."""
    if has_own_text(answer):
        # Beside a real answer, scratch code and comments elsewhere are about something else.
        other = replace(other, code="", output="", nearby="")
    return tuple(
        (" ".join(one.text.split()), one.code, one.images, one.output, one.nearby, one.figures)
        for one in (answer, other)
    )

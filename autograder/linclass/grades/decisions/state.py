"""The decisions that stand at one revision of the store."""

import os
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from linclass.grades.decisions.kinds import (
    CLASS,
    ITEM,
    POINTS,
    RULING,
    ZIP_ITEMS,
    Decision,
    Item,
    Key,
    Score,
)
from linclass.model.record import ManualQuestion


class Decisions:
    """It never changes, so threads may share it."""

    def __init__(self) -> None:
        self.revision = 0
        self._standing: dict[str, dict[Key, Decision]] = {}  # by owner
        self._rivals: dict[Key, tuple[Decision, ...]] = {}
        self._rubrics: dict[tuple[str, object], dict[str, Item]] = {}

    def after(self, rows: Iterable[Decision]) -> "Decisions":
        new, copied = Decisions(), set()
        new.revision = self.revision
        new._standing, new._rivals = dict(self._standing), dict(self._rivals)
        for row in rows:
            new.revision, owner = row.revision, row.key.owner
            if row.is_rival:
                new._rivals[row.key] = (*new.rivals(row.key), row)
                continue
            if owner not in copied:
                copied.add(owner)
                new._standing[owner] = dict(new.about(owner))
            new._standing[owner][row.key] = row
            new._rivals.pop(row.key, None)
        return new

    @property
    def owners(self) -> Iterable[str]:
        return self._standing.keys()

    def about(self, owner: str) -> Mapping[Key, Decision]:
        """In the order in which each was first decided, with those that were taken back."""
        return self._standing.get(owner, {})

    def get(self, key: Key) -> Decision | None:
        return self.about(key.owner).get(key)

    def value(self, key: Key) -> Any:
        return row.value if (row := self.get(key)) else None

    def rivals(self, key: Key) -> tuple[Decision, ...]:
        """Values from a sheet that clashed with the standing one. The next write settles them."""
        return self._rivals.get(key, ())

    def disputed(self, owner: str) -> list[Key]:
        """The keys that have rivals."""
        return self._disputed.get(owner, [])

    @cached_property
    def _disputed(self) -> dict[str, list[Key]]:
        keys: dict[str, list[Key]] = {}
        for key in self._rivals:
            keys.setdefault(key.owner, []).append(key)
        return keys

    def ruling(self, question: str) -> str | None:
        return self.value(Key(CLASS, question, RULING))

    def points(self, question: ManualQuestion) -> float:
        given = self.value(Key(CLASS, question.name, POINTS))
        return question.points if given is None else given

    def rubric(self, question: ManualQuestion) -> Mapping[str, Item]:
        """By id, the zip's first, without those that are retired."""
        if (cached := (question.name, question.items)) not in self._rubrics:
            kept = self.value(Key(CLASS, question.name, ZIP_ITEMS))
            first = zip_items(question) if kept is None else kept
            items = {f"zip{number}": item for number, item in enumerate(first, 1)}
            for key, row in self.about(CLASS).items():
                if key.question == question.name and key.field.startswith(ITEM) and row.value:
                    items[key.field.removeprefix(ITEM)] = row.value
            self._rubrics[cached] = {id: item for id, item in items.items() if not item.retired}
        return self._rubrics[cached]

    def applied(self, question: ManualQuestion, score: Score) -> list[Item]:
        return [item for id, item in self.rubric(question).items() if id in score.items]

    def worth(self, question: ManualQuestion, score: Score) -> float | None:
        """None if nothing is left of it, as when its only item was retired."""
        if score.points is not None:
            return score.points
        items, most = self.applied(question, score), self.points(question)
        if not (items or score.from_full):
            return None
        earned = sum((item.points for item in items), most if score.from_full else 0.0)
        return min(max(0.0, round(earned, 6)), most)


def zip_items(question: ManualQuestion) -> tuple[Item, ...]:
    return tuple(Item(item.text, item.points) for item in question.items)


def item_key(question: str, id: str | None = None) -> Key:
    """Without an id, the key of a new item."""
    return Key(CLASS, question, ITEM + (id or os.urandom(4).hex()))

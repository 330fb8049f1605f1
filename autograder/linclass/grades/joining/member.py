"""One attempt in the class, whether this run gave it or an earlier one did."""

import contextlib
import re
from collections.abc import Hashable
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path

from msgspec.structs import replace

from linclass.grades.joining.kept_work import work_digest
from linclass.model.record import Attempt, Entry, History, Record
from linclass.submissions.downloads.attempts import person
from linclass.submissions.downloads.handins import Handin
from linclass.submissions.downloads.naming import valid


@dataclass(eq=False)
class Member:
    history: History
    record: Record | None = None  # from an earlier run on this very work
    files: dict[str, Path] | None = None  # if this run gave it

    @classmethod
    def held(cls, entry: Entry) -> "Member":
        attempt = entry.attempt
        history = entry.history or History(
            attempt, order=_order(attempt), rank=int(attempt.counted)
        )
        return cls(replace(history, set_aside=None), history.set_aside or entry.record)

    @classmethod
    def given(cls, handin: Handin) -> "Member":
        attempt = handin.attempt
        path = valid(str(Path("/", *handin.place, _base_name(attempt))))
        history = History(attempt, path, work_digest(handin.files), _order(attempt, handin.order))
        return cls(history, files=handin.files)

    @property
    def attempt(self) -> Attempt:
        return self.history.attempt

    @property
    def name(self) -> str:
        return _base_name(self.attempt)

    @property
    def people(self) -> list[Hashable]:
        return [person(self.attempt, student) for student in self.attempt.students]

    @property
    def is_refused(self) -> bool:
        """Whether an earlier run found no work on this assignment in it."""
        record = self.record
        is_empty = record and not (record.questions or record.manual)
        return bool(record and is_empty and record.status == "needs_review")

    def is_later_than(self, other: "Member") -> bool:
        return bool(other.history.order) and self.history.order > other.history.order


def _base_name(attempt: Attempt) -> str:
    return attempt.file.rpartition("/")[2]


def _order(attempt: Attempt, from_download: tuple[float, ...] = ()) -> tuple[float, ...]:
    """From the attempt itself where possible, since a folder may hold nothing else about it."""
    if attempt.submitted_at:
        with contextlib.suppress(ValueError, OverflowError):
            moment = datetime.fromisoformat(attempt.submitted_at)
            return (moment.replace(tzinfo=moment.tzinfo or timezone.utc).timestamp(),)
    if attempt.source == "canvas":
        # One user's names first differ in the attachment id.
        return int(attempt.late), *map(int, re.findall(r"(?<=_)\d{1,18}(?=_)", _base_name(attempt)))
    return () if attempt.source == "plain" else from_download

"""The `key` cell of the score sheet, which says all that we need to know about its row.

It is the owner's code, the stamp of the work under each judged column, and the revision of the
store that the row was written from. So sorting rows, or saving an older copy, misleads nothing.
A format 1 key has no revision.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from linclass.grades.decisions.store import DecisionStore

KEY = re.compile(r"(k[0-9a-f]{12})((?:-[0-9a-f]{6})+)(?:-(r\d{1,12}\.[0-9a-f]{6}))?")
UNKNOWN = "000000"  # the stamp of work that is known only to be other than the current


class RowKey(NamedTuple):
    owner: str
    stamps: tuple[str, ...]
    mark: str = ""  # see `revision_mark`

    @classmethod
    def read(cls, text: str) -> "RowKey | None":
        found = KEY.fullmatch(text.lower())
        return cls(found[1], tuple(found[2].split("-")[1:]), found[3] or "") if found else None

    def __str__(self) -> str:
        return "-".join(filter(None, [self.owner, *self.stamps, self.mark]))

    def stamp_of(self, column: str, columns: Sequence[str], known: Iterable[str]) -> str:
        """Where the questions have changed, only a stamp that is `known` shows which is which."""
        for stamp in known:
            if stamp in self.stamps:
                return stamp
        return self.stamps[columns.index(column)] if len(self.stamps) == len(columns) else UNKNOWN


def revision_mark(store: DecisionStore, revision: int) -> str:
    """With a code for that very row, since a copy of the folder goes on with the same numbers."""
    rows = store.since(revision - 1)[:1] if revision else []
    return f"r{revision}.{rows[0].change[:6] if rows else UNKNOWN}"


def revision_of(store: DecisionStore, mark: str) -> int:
    """0 for a row that was not written from this store."""
    revision = int(mark[1:].partition(".")[0] or 0)
    is_ours = revision <= store.now().revision and mark == revision_mark(store, revision)
    return revision if is_ours else 0

"""Which row of a gradebook each submission belongs to. A student's name never decides."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from linclass.grades.gradebooks.gradebook import Gradebook
from linclass.grades.sheet_reader import folded, title_key
from linclass.model.record import Attempt, Student

# These systems number their users themselves. The same number elsewhere is somebody else's.
_OWN_ID_TITLES = {
    "canvas": ("id", "userid", "canvasid", "canvasuserid"),
    "moodle": ("id", "identifier", "participant", "participantid"),
}

Lines = set[int]  # rows, by their line in the file
_Index = dict[str, Lines]


@dataclass
class Matches:
    """Submissions are given by their position."""

    claims: dict[int, list[int]] = field(default_factory=dict)  # by the row's line
    doubts: dict[int, list[int]] = field(default_factory=dict)  # theirs, or another row's
    unmatched: list[tuple[int, Student]] = field(default_factory=list)


def match(gradebook: Gradebook, attempts: Sequence[Attempt]) -> Matches:
    roster = _Roster(gradebook, attempts)
    people = [
        (n, s, attempt.source) for n, attempt in enumerate(attempts) for s in attempt.students
    ]
    exact = [roster.rows_of(student, source) for _, student, source in people]
    taken = set().union(*exact)
    matches = Matches()
    for (position, student, source), lines in zip(people, exact, strict=True):
        is_group = roster.is_group(student, source)
        if not lines and not is_group:
            lines = roster.rows_of(student, source, loosely=True)
            lines = set() if lines <= taken else lines
        if not lines:
            matches.unmatched.append((position, student))
        kind = matches.claims if is_group or len(lines) == 1 else matches.doubts
        for line in lines:
            if position not in kind.setdefault(line, []):
                kind[line].append(position)
    return matches


class _Roster:
    def __init__(self, gradebook: Gradebook, attempts: Sequence[Attempt]) -> None:
        self._book = gradebook
        self._rows = {row.line: row for row in gradebook.students}
        sources: set[str] = {attempt.source for attempt in attempts}
        self._columns = {source: self._id_columns(source) for source in sources}
        self._exact: dict[int, _Index] = defaultdict(dict)
        self._loose: dict[int, _Index] = defaultdict(dict)
        for row in gradebook.students:
            for column in gradebook.id_columns:
                if key := _key(gradebook.id_in(row, column)):
                    self._exact[column].setdefault(key, set()).add(row.line)
                    # Files are often named by the login with which an address starts.
                    for form in (_as_number(key), key.partition("@")[0]):
                        self._loose[column].setdefault(form, set()).add(row.line)
        names = {_letters(s.name) for a in attempts if a.source == "moodle" for s in a.students}
        self._groups = self._moodle_groups(names) if gradebook.system == "moodle" else {}

    def is_group(self, student: Student, source: str) -> bool:
        return source == "moodle" and _letters(student.name) in self._groups

    def rows_of(self, student: Student, source: str, loosely: bool = False) -> Lines:
        if self.is_group(student, source):
            return self._groups[_letters(student.name)]
        keys = [_key(text) for text in (student.id, *student.other_ids)]
        if loosely:
            keys = list(map(_as_number, keys))
        indexes = [(self._loose if loosely else self._exact)[c] for c in self._columns[source]]
        lines = {line for index in indexes for key in keys if key for line in index.get(key, ())}
        if source == "moodle" and self._groups:
            # The number may be a group's, and so equal some participant's by chance.
            return {line for line in lines if self._is_named_in(line, student.name)}
        return lines

    def _id_columns(self, source: str) -> list[int]:
        book, titles = self._book, [title_key(cell) for cell in self._book.sheet.header.cells]
        if source == book.system == "moodle":
            return book.id_columns[:1]
        if source in _OWN_ID_TITLES:
            can_know = book.system in (source, "plain")
            return [n for n in book.id_columns if can_know and titles[n] in _OWN_ID_TITLES[source]]
        if source == book.system == "blackboard":
            return [n for n in book.id_columns if titles[n] == "username"] or book.id_columns
        own = {
            "moodle": book.id_columns[0],
            "canvas": titles.index("id") if "id" in titles else None,
        }
        # Staff may name files by any id that they see. Another system never knows this one's own.
        return [n for n in book.id_columns if source == "plain" or n != own.get(book.system)]

    def _moodle_groups(self, names: set[str]) -> _Index:
        """A group's folder has the group's name, as does a column of the worksheet."""
        rows = self._book.students
        column = self._book.sheet.column("Group")
        if column is None:
            # In another language, it is the column in which a folder's name comes more than once.
            cells = (
                (n, _letters(row.cell(n))) for row in rows for n in range(2, self._book.column)
            )
            repeats = Counter(cell for cell in cells if cell[1] and cell[1] in names)
            column = next((n for (n, _), count in repeats.items() if count > 1), None)
        groups: _Index = {}
        for row in rows:
            if name := _letters(row.cell(column)):
                groups.setdefault(name, set()).add(row.line)
        return groups

    def _is_named_in(self, line: int, name: str) -> bool:
        """Older versions give each member a folder, `<group>-<full name>_<participant id>`."""
        own = self._rows[line].cell(self._book.name_columns[0])
        return bool(_letters(own)) and _letters(name).endswith(_letters(own))


def _key(text: str) -> str:
    """Also without the apostrophe or ="..." by which a sheet keeps a number as text."""
    return folded(text).removeprefix("=").strip("'\"")


def _as_number(key: str) -> str:
    """A sheet that takes an id for a number drops its leading zeros, and may add a point."""
    found = re.fullmatch(r"(\d+)([.,]0+)?", key)
    return found[1].lstrip("0") if found else key


def _letters(name: str) -> str:
    """Moodle drops punctuation from a name that goes into a folder's."""
    return re.sub(r"[\W_]", "", folded(name))

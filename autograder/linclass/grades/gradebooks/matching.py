"""Which row of a gradebook each submission belongs to. A student's name never decides."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from linclass.grades.gradebooks.gradebook import Gradebook
from linclass.grades.roster import Roster, id_key
from linclass.model.policy import Person
from linclass.model.record import Attempt, Student

Lines = set[int]  # rows, by their line in the file


@dataclass
class Matches:
    """Submissions are given by their position."""

    claims: dict[int, list[int]] = field(default_factory=dict)  # by the row's line
    doubts: dict[int, list[int]] = field(default_factory=dict)  # theirs, or another row's
    unmatched: list[tuple[int, Student]] = field(default_factory=list)


class Rows:
    """Finds students in a gradebook by their ids, or by those that a roster gives them."""

    def __init__(self, book: Gradebook, roster: Roster, assignment: str) -> None:
        self.book, self._roster, self._assignment = book, roster, assignment
        self._lines: dict[Person, Lines] = defaultdict(set)
        for row in book.students:
            self._lines[book.person(row)].add(row.line)
        self._listed = Roster(self._lines)

    def of(self, student: Student, source: str) -> tuple[Lines, bool]:
        """Also whether an id is spelled the same there, and not only like it."""
        known = self._roster.find(student, source, self._assignment)
        return self._find([(student, source), *(form for one in known for form in _forms(one))])

    def name_of(self, student: Student, source: str) -> str:
        """GitHub's roster has no names of its own, but staff often list names as its ids."""
        known = self._roster.find(student, source, self._assignment)
        names = (name for one in known for name in (*one.school_ids, one.name) if " " in name)
        return student.name or next(names, "")

    def of_group(self, student: Student) -> Lines:
        """The members whom the roster gives this id for this one assignment."""
        members = self._roster.assigned(student, self._assignment)
        rows = (self._find(_forms(member))[0] for member in members)
        return {line for lines in rows if len(lines) == 1 for line in lines}

    def _find(self, forms: Sequence[tuple[Student, str]]) -> tuple[Lines, bool]:
        exact: Lines = set()
        loose: Lines = set()
        for student, source in forms:
            keys = set(map(id_key, (student.id, *student.other_ids)))
            for person in self._listed.find(student, source):
                is_exact = any(id_key(text) in keys for _, text in person.ids)
                (exact if is_exact else loose).update(self._lines[person])
        return exact or loose, bool(exact)


def match(rows: Rows, attempts: Sequence[Attempt]) -> Matches:
    people = [(n, (s, one.source)) for n, one in enumerate(attempts) for s in one.students]
    groups = rows.book.format.group_rows(rows.book, {who for _, who in people})
    groups |= {who: lines for _, who in people if (lines := rows.of_group(who[0]))}
    found = [(groups[who], True) if who in groups else rows.of(*who) for _, who in people]
    taken = {line for lines, is_exact in found if is_exact for line in lines}
    matches = Matches()
    for (position, who), (lines, is_exact) in zip(people, found, strict=True):
        if not lines or (not is_exact and lines <= taken):
            matches.unmatched.append((position, who[0]))
            continue
        kind = matches.claims if who in groups or len(lines) == 1 else matches.doubts
        for line in lines:
            if position not in kind.setdefault(line, []):
                kind[line].append(position)
    return matches


def _forms(person: Person) -> list[tuple[Student, str]]:
    """Each id as a download of its kind would give it."""
    return [(Student(text), kind) for kind, text in person.ids if not kind.startswith("for ")]

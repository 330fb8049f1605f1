"""Looking a submission up in the file of times."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from linclass.grades.roster import OWN_IDS, Roster
from linclass.grades.sheet_reader import letters
from linclass.model.policy import Author, Listed, Person, Policy, Span
from linclass.model.record import Attempt, Student


class Listing:
    def __init__(self, rows: Sequence[Listed], roster: Roster, assignment: str) -> None:
        self._roster, self._assignment = roster, assignment
        self._rows = {row.person: row for row in rows}
        self._listed = Roster(self._rows)
        self._groups: dict[str, list[Listed]] = defaultdict(list)
        for row in rows:
            if group := letters(row.group):
                self._groups[group].append(row)
        self._found: dict[tuple[Student, str], list[Listed]] = {}

    @classmethod
    def of(cls, policy: Policy | None) -> "Listing":
        if policy and policy.times:
            return cls(policy.times, Roster(dict(policy.roster)), policy.name)
        return cls((), Roster(), "")

    def authors(self, attempt: Attempt) -> list[Author]:
        return [
            one for student in attempt.students for one in self.members(student, attempt.source)
        ]

    def members(self, student: Student, source: str) -> list[Author]:
        """The student with all their ids, or each member of a Moodle group."""
        rows = self._rows_of(student, source)
        is_group = source == "moodle" and letters(student.name) in self._groups
        if is_group or self.group_copied(student, source):
            return [_participant(row.person) for row in rows]
        more = rows[0].person.school_ids if len(rows) == 1 else ()
        others = tuple(
            dict.fromkeys(one for one in (*student.other_ids, *more) if one != student.id)
        )
        return [Author(source, student.id, student.name, others)]

    def group_copied(self, student: Student, source: str) -> str:
        """Some versions of Moodle give each member a copy, named `<group>-<full name>`."""
        if source != "moodle" or (name := letters(student.name)) in self._groups:
            return ""
        rows = self._rows_of(student, source)
        group = letters(rows[0].group) if len(rows) == 1 else ""
        return group if name.startswith(group) else ""

    def times(self, attempt: Attempt) -> list[Span]:
        """The earliest first. A time that each member of a group has is there once."""
        found = Counter[Span]()
        for student in attempt.students:
            for row in self._rows_of(student, attempt.source):
                found |= Counter(row.times)
        return sorted(found.elements())

    def participants(self) -> list[Author]:
        """Everyone with an address in a Moodle worksheet, which lists the whole class."""
        return [
            _participant(person)
            for person in self._rows
            if person.ids[0][0] == "moodle" and person.school_ids
        ]

    def has(self, attempt: Attempt) -> bool:
        return any(self._rows_of(one, attempt.source) for one in attempt.students)

    def could_have(self, attempt: Attempt) -> bool:
        """False if its ids are of a kind that says nothing about this download's."""
        source, students = attempt.source, attempt.students
        if not self._rows or source not in OWN_IDS or source in self._listed.kinds:
            return True
        return all(
            one.other_ids or self._roster.find(one, source, self._assignment) for one in students
        )

    def unused(self) -> list[Person]:
        """Those with a time whom no submission that was looked up has matched."""
        used = {row.person for rows in self._found.values() for row in rows}
        return [row.person for row in self._rows.values() if row.times and row.person not in used]

    def _rows_of(self, student: Student, source: str) -> list[Listed]:
        if self._rows and (student, source) not in self._found:
            self._found[student, source] = self._search(student, source)
        return self._found.get((student, source), [])

    def _search(self, student: Student, source: str) -> list[Listed]:
        if source == "moodle" and (group := self._groups.get(letters(student.name))):
            return group
        own = self._listed.find(student, source)
        # The file may know them, or each member of their group, by another id of the roster.
        known = self._roster.assigned(student, self._assignment)
        if not (known or own) and len(found := self._roster.find(student, source)) == 1:
            known = found
        matches = (own, *map(self._listed.find_person, known))
        return list(dict.fromkeys(self._rows[people[0]] for people in matches if len(people) == 1))


def _participant(person: Person) -> Author:
    return Author("moodle", person.ids[0][1], person.name, person.school_ids)

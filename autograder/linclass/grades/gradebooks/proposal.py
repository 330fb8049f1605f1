"""A roster for staff to check, where a download and a gradebook have no id in common.

Names only suggest its rows. Nothing is matched until staff give it back with `--roster`.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from linclass.grades.gradebooks.matching import Rows
from linclass.grades.sheet_reader import folded
from linclass.grades.sheets import csv_text
from linclass.model.policy import SCHOOL, Person
from linclass.model.record import Attempt

# A title for each kind of id, which a roster reads back as that kind.
_TITLES = {
    SCHOOL: "student_id",
    "canvas": "canvas_id",
    "moodle": "participant",
    "brightspace": "brightspace_id",
    "github": "github_username",
}
NEED_A_ROSTER = ("brightspace", "github")
_MAX_CHOICES = 5


def proposed_roster(rows: Rows, attempts: Sequence[Attempt], source: str) -> str:
    """A row for each student from that source, with those that need a look at the top."""
    students = [one for attempt in attempts if attempt.source == source for one in attempt.students]
    people = {row.line: rows.book.person(row) for row in rows.book.students}
    linked = {one: lines for one in students if len(lines := rows.of(one, source)[0]) == 1}
    free: dict[tuple[str, ...], list[Person]] = defaultdict(list)
    for line in people.keys() - set().union(*linked.values()):
        if people[line].name and people[line].ids:
            free[_words(people[line].name)].append(people[line])
    names = {one: _words(rows.name_of(one, source)) for one in students if one not in linked}
    uses = Counter(names.values())
    kinds = [kind for _, kind in rows.book.id_columns]
    kind = SCHOOL if SCHOOL in kinds else kinds[0]
    table = []
    for student in students:
        choices = sorted(free.get(names.get(student, ()), []), key=lambda person: person.ids)
        if student in linked:
            rank, person, note = 2, people[min(linked[student])], "Already matched by id."
        elif len(choices) == 1 == uses[names[student]]:
            rank, person, note = 1, choices[0], "Check this: only the name is the same."
        else:
            rank, person, note = 0, Person("", ()), _ask(choices, kind)
        name = rows.name_of(student, source)
        table.append((rank, [name, student.id, _id_of(person, kind), person.name, note]))
    header = ["name", _TITLES[source], _TITLES[kind], "in the gradebook", "note"]
    return csv_text([header, *(cells for _, cells in sorted(table))])


def _ask(choices: Sequence[Person], kind: str) -> str:
    ids = " or ".join(_id_of(person, kind) for person in choices[:_MAX_CHOICES])
    cause = f"The name is shared, so it may be {ids}." if ids else "No row has this name."
    return f"Type the id. {cause}"


def _id_of(person: Person, kind: str) -> str:
    return next((text for own, text in person.ids if own == kind), "")


def _words(name: str) -> tuple[str, ...]:
    """The same for "Ann Sample" and "Sample, Ann"."""
    return tuple(sorted(re.findall(r"[^\W_]+", folded(name))))

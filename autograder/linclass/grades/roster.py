"""A sheet of students, and which of them handed something in. A name never decides."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from linclass.grades.sheet_reader import Row, Sheet, folded, read_sheet, title_key
from linclass.model.errors import UserError
from linclass.model.policy import SCHOOL, Id, Person
from linclass.model.record import Student

# These systems have ids of their own. The same text elsewhere may be somebody else's.
OWN_IDS = ("canvas", "brightspace", "github", "moodle")

_OWN_TITLE = re.compile(r"(canvas|brightspace|d2l|github)(user)?(id|name|login|handle)?")
_SCHOOL_TITLE = re.compile(
    r"(student|user|sis|sisuser|sislogin|login|integration|orgdefined|net|s|u)?id(number|no\.?)?"
    r"|(roster)?identifier|student(number|no\.?|#)|username|user|login|(student)?email(address)?"
)
_NAME_TITLES = ("student", "name", "fullname", "studentname")
_NAME_PARTS = ("firstname", "givenname", "lastname", "surname", "familyname")
_PARTICIPANT = re.compile(r"\D+(\d+)")
_NOT_STUDENTS = ("points possible", "student, test")  # rows of Canvas's gradebook
_WANTED = "a column of ids, such as ID, Student ID, Username or Email"


class Roster:
    def __init__(self, people: Iterable[Person] = ()) -> None:
        self.people: list[Person] = []
        self.kinds: set[str] = set()
        self._exact: dict[Id, list[Person]] = defaultdict(list)
        self._loose: dict[Id, list[Person]] = defaultdict(list)
        for person in dict.fromkeys(people):
            self.add(person)

    def add(self, person: Person) -> None:
        self.people.append(person)
        for kind, text in person.ids:
            key = id_key(text)
            self.kinds.add(kind)
            self._exact[kind, key].append(person)
            # Files are often named by the login with which an address starts.
            for form in {_as_number(key), key.partition("@")[0]}:
                self._loose[kind, form].append(person)

    def assigned(self, student: Student, assignment: str) -> list[Person]:
        """Those whose row gives this id for this one assignment. Several are a group."""
        return self._exact.get((f"for {title_key(assignment)}", id_key(student.id)), [])

    def find(self, student: Student, source: str, assignment: str = "") -> list[Person]:
        """The people that this student may be. Only a single one is a match."""
        if people := self.assigned(student, assignment):
            return people
        ids = ids_of(student, source)
        if source == "plain":  # staff may name files by any id that they see
            kinds = [kind for kind in (SCHOOL, *OWN_IDS) if kind in self.kinds]
            ids = [(kind, key) for _, key in ids for kind in kinds]
        searches = (
            # A Gradescope student number is typed by hand, so its address comes first.
            (self._exact, ids[1:] if source == "gradescope" else []),
            (self._exact, ids),
            (self._loose, [(kind, _as_number(key)) for kind, key in ids]),
        )
        for index, keys in searches:
            if found := {person: None for key in keys for person in index.get(key, ())}:
                return list(found)
        return []

    def find_person(self, person: Person) -> list[Person]:
        """The people that a row of another sheet may be. Only a single one is a match."""
        forms = [(Student(text), kind) for kind, text in person.ids if kind in OWN_IDS]
        if ids := person.school_ids:
            forms.append((Student(ids[0], other_ids=ids[1:]), SCHOOL))
        return list({found: None for form in forms for found in self.find(*form)})


def ids_of(student: Student, source: str) -> list[Id]:
    """In the form in which ids are compared."""
    own = (source if source in OWN_IDS else SCHOOL, id_key(student.id))
    return [own, *((SCHOOL, id_key(text)) for text in student.other_ids)]


@functools.lru_cache(2**16)
def id_key(text: str) -> str:
    return folded(_bare(text))


def read_roster(path: Path) -> Roster:
    if people := people_in(read_people_sheet(path)):
        return Roster(person for person, _ in people)
    raise UserError(f"{path} lists no students.")


def read_people_sheet(path: Path) -> Sheet:
    return read_sheet(path, _is_header, _WANTED)


def people_in(sheet: Sheet) -> list[tuple[Person, Row]]:
    """Rows with the same ids are one person. A column such as "hw1 id" serves one assignment."""
    columns, names = id_columns(sheet), name_columns(sheet)
    passing = [
        (n, f"for {title_key(title).removesuffix('id')}")
        for n, title in enumerate(sheet.header.cells)
        if folded(title).endswith((" id", "_id")) and not is_id_title(title)
    ]
    people: dict[tuple[Id, ...], Person] = {}
    found = []
    for row in sheet.rows:
        person = person_in(row, columns, names)
        if folded(person.name) in _NOT_STUDENTS:
            continue
        if person.ids:
            held = people.get(person.ids, person)
            ids = dict.fromkeys(held.ids + person_in(row, passing, ()).ids)
            people[person.ids] = Person(held.name, tuple(ids))
            found.append((person.ids, row))
        elif person.name:
            raise sheet.error(row, f"{person.name} has no id. A name alone is never matched.")
    return [(people[ids], row) for ids, row in found]


def person_in(row: Row, ids: Sequence[tuple[int, str]], names: Sequence[int]) -> Person:
    found = ((kind, text) for n, kind in ids if (text := _id_in(row.cell(n), kind)))
    return Person(" ".join(filter(None, map(row.cell, names))), tuple(found))


def is_id_title(cell: str) -> bool:
    return bool(_kind(title_key(cell)))


def _is_header(cells: Sequence[str]) -> bool:
    return any(map(is_id_title, cells))


def _kind(title: str) -> str:
    if own := _OWN_TITLE.fullmatch(title):
        return "brightspace" if own[1] == "d2l" else own[1]
    if title in ("participant", "participantid"):
        return "moodle"
    return SCHOOL if _SCHOOL_TITLE.fullmatch(title) else ""


def id_columns(sheet: Sheet) -> list[tuple[int, str]]:
    titles = [title_key(cell) for cell in sheet.header.cells]
    kinds = [_kind(title) for title in titles]
    columns = []
    for n, (title, kind) in enumerate(zip(titles, kinds, strict=True)):
        if title == "id" and {"sisloginid", "sisuserid", "sisid"} & set(titles):
            kind = "canvas"
        elif title in ("id", "userid") and "canvas" not in kinds:
            columns.append((n, "canvas"))
        elif title == "identifier" and _is_worksheet(sheet, n):
            kind = "moodle"
        columns += [(n, kind)] if kind else []
    return columns


def _is_worksheet(sheet: Sheet, column: int) -> bool:
    """Moodle translates the word in "Participant 71", but GitHub's identifiers are free text."""
    words = {row.cell(column).rstrip("0123456789") for row in sheet.rows}
    return len(words) == 1 and (words.pop().endswith(" ") or sheet.column("Grade") is not None)


def name_columns(sheet: Sheet) -> list[int]:
    titles = [title_key(cell) for cell in sheet.header.cells]
    whole = [n for n, title in enumerate(titles) if title in _NAME_TITLES]
    return whole[:1] or [titles.index(part) for part in _NAME_PARTS if part in titles]


def _id_in(cell: str, kind: str) -> str:
    found = _PARTICIPANT.fullmatch(cell) if kind == "moodle" else None
    return found[1] if found else _bare(cell)


def _bare(text: str) -> str:
    """Without Brightspace's #, or the apostrophe or ="..." that keeps a number as text."""
    return text.strip().removeprefix("=").strip("'\"").removeprefix("#")


def _as_number(key: str) -> str:
    """A sheet that takes an id for a number drops its leading zeros, and may add a point."""
    found = re.fullmatch(r"(\d+)([.,]0+)?", key)
    return found[1].lstrip("0") if found else key

"""Telling which submissions to different assignments are one student's. A name never decides."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from linclass.grades.roster import OWN_IDS, Roster, ids_of
from linclass.grades.sheet_reader import folded
from linclass.model.policy import SCHOOL, Author, Id, Person
from linclass.model.record import Student

# What a file is called when nobody has named it for its author.
_UNNAMED = re.compile(r"(untitled|notebook|submission|archive|homework|assignment|hw|lab)[\W_\d]*")


@dataclass(eq=False)
class Learner:
    person: Person  # with no ids, if nothing can link their work to any other
    label: str  # the id to show
    is_on_roster: bool = False
    assignments: set[str] = field(default_factory=set)  # those that they handed in
    # The systems in which we know their one id, so that any other id there is somebody else's.
    known_in: set[str] = field(default_factory=set)

    @property
    def ids(self) -> list[str]:
        lasting = (text for kind, text in self.person.ids if kind in (SCHOOL, *OWN_IDS))
        return [self.label, *lasting]

    def __str__(self) -> str:
        return f"{self.person.name} ({self.label})" if self.person.name else self.label


class Linking:
    def __init__(
        self, roster: Roster, authors: Mapping[str, Iterable[Author]], titles: Iterable[str]
    ) -> None:
        """`authors` goes by assignment. `titles` are any other names of those assignments."""
        self._roster, self._others = roster, Roster()
        self._titles = set(map(folded, (*authors, *titles)))
        self._titles |= {re.split(r"[\W_]", title)[0] for title in self._titles}
        self._searches: dict[Author, tuple[tuple[Id, ...], list[Person]]] = {}
        self._by_person = {
            person: Learner(person, person.id, True, known_in=_own_systems(person))
            for person in roster.people
        }
        self.learners = list(self._by_person.values())
        pairs = dict.fromkeys((name, author) for name in authors for author in authors[name])
        # Those with the most ids come first, so that the others can find them by any one.
        ordered = sorted(pairs, key=lambda p: (p[1].source == "plain", -len(p[1].other_ids)))
        self._of = {pair: self._link(*pair) for pair in ordered}
        self._alike: dict[object, list[Learner]] = defaultdict(list)
        for one in self.learners:
            key = one.is_on_roster, frozenset(one.assignments), frozenset(one.known_in)
            self._alike[key].append(one)

    def of(self, assignment: str, author: Author) -> list[Learner]:
        """One, unless the roster makes a group of them."""
        return self._of[assignment, author]

    def on_roster(self, person: Person) -> Learner:
        return self._by_person[person]

    def doubles(self, learner: Learner, assignment: str) -> list[list[Learner]]:
        """Those who handed this in, and who may be the same student under another id."""
        return [
            alike
            for alike in self._alike.values()
            if assignment in alike[0].assignments and _may_be_one(learner, alike[0])
        ]

    def _link(self, assignment: str, author: Author) -> list[Learner]:
        student = Student(author.id, author.name, author.other_ids)
        if author not in self._searches:
            found = self._roster.find(student, author.source)
            lasting = self._lasting_ids(student, author.source)
            self._searches[author] = lasting, found if len(found) == 1 else []
        ids, people = self._searches[author]
        people = self._roster.assigned(student, assignment) or people
        if not people and ids and len(found := self._others.find(student, author.source)) == 1:
            people = [one for one in found if assignment not in self._by_person[one].assignments]
        learners = [self._by_person[one] for one in people] or [self._new(author, ids)]
        for learner in learners:
            learner.assignments.add(assignment)
            # Beside a roster, a plain file that it lacks may only be misnamed.
            if ids and (author.source != "plain" or not self._roster.people):
                learner.known_in.add(author.source)
        return learners

    def _new(self, author: Author, ids: tuple[Id, ...]) -> Learner:
        is_for_good = author.source != "moodle" or not author.other_ids
        person = Person(author.name, ids)
        learner = Learner(person, author.id if is_for_good else author.other_ids[0])
        if ids and person not in self._by_person:
            self._others.add(person)
            self._by_person[person] = learner
        self.learners.append(learner)
        return learner

    def _lasting_ids(self, student: Student, source: str) -> tuple[Id, ...]:
        """Those that mean the same student in every assignment."""
        ids = ids_of(student, source)
        if source == "moodle":  # it numbers the participants afresh for each assignment
            return tuple(ids[1:])
        if source == "plain":
            return () if self._names_nobody(folded(student.id)) else tuple(ids[:1])
        # Where Gradescope has no id, ours holds the submission's number and a name.
        return tuple(one for one in ids if one[0] != SCHOOL or " " not in one[1])

    def _names_nobody(self, stem: str) -> bool:
        """Whether a file is named for an assignment, by a program, or with a person's name."""
        is_ours = stem in self._titles or self._titles.intersection(re.split(r"[\W_]", stem))
        return bool(is_ours or re.search(r"[\s/,]", stem) or _UNNAMED.fullmatch(stem))


def _own_systems(person: Person) -> set[str]:
    return {kind for kind, _ in person.ids if kind in OWN_IDS}


def _may_be_one(first: Learner, second: Learner) -> bool:
    are_apart = first.assignments & second.assignments or first.known_in & second.known_in
    return not (are_apart or (first.is_on_roster and second.is_on_roster))

"""The log of decisions, in words."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from linclass.grades.decisions import kinds
from linclass.grades.decisions.kinds import Decision, Item, Key, Score
from linclass.grades.decisions.state import Decisions
from linclass.grades.decisions.store import DecisionStore
from linclass.reports.templating import points, signed
from linclass.review.run import Run

_RULINGS = {kinds.DROPPED: "dropped", kinds.GIVEN: "full points for everyone"}
_SUBJECTS = {kinds.RULING: "for the class", kinds.POINTS: "points possible"}


@dataclass
class Line:
    subject: str
    before: str
    after: str


@dataclass
class Event:
    """The rows that were written together."""

    first: Decision
    owners: list[str]
    lines: list[Line]


def changes(rows: Iterable[Decision]) -> list[list[Decision]]:
    """The newest first. A sheet's edits are apart by student, since they need not be alike."""

    def together(row: Decision) -> tuple[str, str]:
        return row.change, row.key.owner if row.via == "sheet" else ""

    by_staff = (row for row in rows if row.via != "run" and row.key.field != kinds.WHO)
    return [list(group) for _, group in groupby(by_staff, together)][::-1]


class Narrator:
    def __init__(self, run: Run, store: DecisionStore) -> None:
        self._run, self._store = run, store

    def event(self, rows: list[Decision]) -> Event:
        owners = list(dict.fromkeys(row.key.owner for row in rows if row.key.owner))
        alike = {(row.key.question, row.key.field): row for row in rows}
        return Event(rows[0], owners, [self._line(row) for row in alike.values()])

    def subject(self, key: Key) -> str:
        is_item = key.field.startswith(kinds.ITEM)
        field = "rubric item" if is_item else _SUBJECTS.get(key.field, key.field)
        return f"{key.question} {field}" if key.question else field.capitalize()

    def value(self, row: Decision | None) -> str:
        """As it was then, whatever has happened to the rubric since."""
        match row and row.value:
            case None:
                return "none"
            case Score() as score if row:
                return self._score(score, row)
            case Item(retired=True):
                return "removed"
            case Item(text=text, points=worth):
                return f"{signed(worth)} {text}"
            case True:
                return "yes"
            case float() | int() as number:
                return points(number)
            case text:
                return _RULINGS[str(text)] if row and row.key.field == kinds.RULING else f"“{text}”"

    def _line(self, row: Decision) -> Line:
        earlier = [old for old in self._store.history(row.key) if old.revision < row.revision]
        before = next((old for old in reversed(earlier) if not old.is_rival), None)
        subject = self.subject(row.key) + (", in a clash" if row.is_rival else "")
        return Line(subject, self.value(before) if before else "", self.value(row))

    def _score(self, score: Score, row: Decision) -> str:
        question = self._run.questions.get(row.key.question)
        if not (question and score.items):
            unnumbered = "rubric items" if score.items else "full points"
            return unnumbered if score.points is None else points(score.points)
        then = self._rubrics_at(row.revision)
        numbers = [str(n) for n, id in enumerate(then.rubric(question), 1) if id in score.items]
        items = f"item{'s' * (len(numbers) != 1)} {', '.join(numbers)}"
        return f"{points(then.worth(question, score))} ({items})"

    def _rubrics_at(self, revision: int) -> Decisions:
        keys = self._store.now().about(kinds.CLASS)
        rows = (row for key in keys for row in self._store.history(key) if row.revision < revision)
        return Decisions().after(sorted(rows, key=lambda row: row.revision))

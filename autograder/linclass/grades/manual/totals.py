"""A submission's total: the autograded score, the manual scores and the adjustment."""

from dataclasses import dataclass

from linclass.grades.folder import ResultsFolder
from linclass.grades.manual.identity import OVERRIDE
from linclass.grades.manual.score_sheet import (
    ADJUSTMENT,
    REASON,
    SHEET_NAME,
    Marks,
    ScoreSheet,
    autograded_possible,
    comment_column,
)
from linclass.model.record import STATUS_NAMES, Entry, ManualQuestion, Results


@dataclass(frozen=True)
class Total:
    entry: Entry
    owner: str
    marks: Marks
    questions: tuple[ManualQuestion, ...]
    autograded_possible: float
    sheet_is_sound: bool = True

    def current(self, column: str) -> float | None:
        """The number in the sheet, unless it was given for work that has since changed."""
        return None if column in self.marks.stale else self.marks.numbers.get(column)

    def comment(self, question: str) -> str:
        is_stale = question in self.marks.stale
        return "" if is_stale else self.marks.remarks.get(comment_column(question), "")

    @property
    def autograded(self) -> float | None:
        """The grader's score, or the one that staff put in its place."""
        if OVERRIDE in self.marks.numbers:
            return self.current(OVERRIDE)
        return self.entry.record.score if self.entry.record.status == "graded" else None

    @property
    def manual(self) -> float | None:
        """The manual questions' sum, once there are any and all have a current score."""
        scores = [
            score for item in self.questions if (score := self.current(item.name)) is not None
        ]
        return sum(scores) if scores and len(scores) == len(self.questions) else None

    @property
    def is_overridden(self) -> bool:
        return self.current(OVERRIDE) is not None

    @property
    def adjustment(self) -> float:
        return self.marks.numbers.get(ADJUSTMENT, 0.0)

    @property
    def reason(self) -> str:
        return self.marks.remarks.get(REASON, "")

    def possible(self, autograded_only: bool) -> float:
        return self.autograded_possible + sum(item.points for item in self._manual(autograded_only))

    def score(self, autograded_only: bool) -> float | None:
        if self.autograded is None or self.why_no_score(autograded_only):
            return None
        manual = sum(self.marks.numbers[item.name] for item in self._manual(autograded_only))
        return max(0.0, round(self.autograded + manual + self.adjustment, 6))

    def why_no_score(self, autograded_only: bool) -> str:
        """Empty if there is a score."""
        if OVERRIDE in self.marks.stale:
            return "the submission or its result changed after the override was given"
        if self.autograded is None:
            return f"{STATUS_NAMES[self.entry.record.status].lower()}: {self.entry.record.reason}"
        if not self.sheet_is_sound:
            return f"{SHEET_NAME} has a problem"
        names = [item.name for item in self._manual(autograded_only)]
        if stale := [name for name in names if name in self.marks.stale]:
            return f"the answer changed after it was scored: {', '.join(stale)}"
        if missing := [name for name in names if name not in self.marks.numbers]:
            return f"manual scores are missing: {', '.join(missing)}"
        return ""

    def _manual(self, autograded_only: bool) -> tuple[ManualQuestion, ...]:
        return () if autograded_only else self.questions


def student_totals(folder: ResultsFolder, results: Results) -> list[Total]:
    """One for each counted attempt. Raises `UserError`, naming rows, if the sheet is unsound."""
    sheet = ScoreSheet(folder, results)
    sheet.read()
    return totals_from(sheet, results)


def totals_from(sheet: ScoreSheet, results: Results, sheet_is_sound: bool = True) -> list[Total]:
    questions, possible = results.assignment.manual_questions, autograded_possible(results)
    return [
        Total(entry, owner, sheet.marks.get(owner, Marks()), questions, possible, sheet_is_sound)
        for owner, entry in sheet.entries.items()
    ]

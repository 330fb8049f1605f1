"""A submission's total: the autograded score, the manual scores and the adjustment."""

from dataclasses import dataclass

from linclass.grades.manual.identity import OVERRIDE
from linclass.grades.manual.score_sheet import (
    ADJUSTMENT,
    KEEP,
    REASON,
    RECHECK,
    Decisions,
    ScoreSheet,
    autograded_possible,
    comment_column,
)
from linclass.model.record import STATUS_NAMES, Entry, ManualQuestion, Results


@dataclass(frozen=True)
class Total:
    entry: Entry
    owner: str
    decisions: Decisions
    questions: tuple[ManualQuestion, ...]
    autograded_possible: float

    def current(self, column: str) -> float | None:
        """The number in the sheet, unless it was given for work that has since changed."""
        return None if column in self.decisions.stale else self.decisions.numbers.get(column)

    def comment(self, question: str) -> str:
        is_stale = question in self.decisions.stale
        return "" if is_stale else self.decisions.remarks.get(comment_column(question), "")

    @property
    def autograded(self) -> float | None:
        """The grader's score, or the one that staff put in its place."""
        if OVERRIDE in self.decisions.numbers:
            return self.current(OVERRIDE)
        return self.entry.record.score if self.entry.record.status == "graded" else None

    @property
    def minimum(self) -> float | None:
        """The points earned so far, while something that the grader lacks holds back the rest."""
        record = self.entry.record
        return record.score if record.obstacles and self.autograded is None else None

    @property
    def points_so_far(self) -> str:
        return f"at least {round(self.entry.record.score, 2):g} of {self.autograded_possible:g}"

    @property
    def review_note(self) -> str:
        so_far = "" if self.minimum is None else f" It has earned {self.points_so_far}."
        return self.entry.record.reason + so_far

    @property
    def both_scores(self) -> str:
        """For a submission with an override."""
        record = self.entry.record
        now = f"{round(record.score, 2):g}" if record.status == "graded" else "no score"
        return (
            f"the override is {self.decisions.numbers[OVERRIDE]:g}, and the grader now gives {now}"
        )

    @property
    def recheck_advice(self) -> str:
        """For work that changed after it was scored."""
        steps = []
        if self.decisions.stale - {OVERRIDE}:
            steps.append(f"Read the new answer, then take its question out of `{RECHECK}`.")
        if OVERRIDE in self.decisions.stale:
            steps.append(
                f"Choose a score: {self.both_scores}. For the grader's, empty `{OVERRIDE}` and "
                f"its `{REASON}`. For the override, type `{KEEP}` under `{RECHECK}`."
            )
        return " ".join(steps)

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
        return self.decisions.numbers.get(ADJUSTMENT, 0.0)

    @property
    def reason(self) -> str:
        return self.decisions.remarks.get(REASON, "")

    def possible(self, autograded_only: bool) -> float:
        return self.autograded_possible + sum(item.points for item in self._manual(autograded_only))

    def score(self, autograded_only: bool) -> float | None:
        if self.autograded is None or self.why_no_score(autograded_only):
            return None
        manual = sum(self.decisions.numbers[item.name] for item in self._manual(autograded_only))
        return max(0.0, round(self.autograded + manual + self.adjustment, 6))

    def why_no_score(self, autograded_only: bool) -> str:
        """Empty if there is a score."""
        if OVERRIDE in self.decisions.stale:
            return f"the submission or its result changed after the override: {self.both_scores}"
        if self.autograded is None:
            status = STATUS_NAMES[self.entry.record.status].lower()
            return f"{status}: {self.review_note}"
        names = [item.name for item in self._manual(autograded_only)]
        if stale := [name for name in names if name in self.decisions.stale]:
            return f"the answer changed after it was scored: {', '.join(stale)}"
        if missing := [name for name in names if name not in self.decisions.numbers]:
            return f"manual scores are missing: {', '.join(missing)}"
        return ""

    def _manual(self, autograded_only: bool) -> tuple[ManualQuestion, ...]:
        return () if autograded_only else self.questions


def totals_from(sheet: ScoreSheet, results: Results) -> list[Total]:
    questions, possible = results.assignment.manual_questions, autograded_possible(results)
    return [
        Total(entry, owner, sheet.decisions.get(owner, Decisions()), questions, possible)
        for owner, entry in sheet.entries.items()
    ]

"""A submission's total. Every page, table and export takes its numbers from `totals_from`."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from linclass.grades.decisions.kinds import (
    ADJUSTMENT,
    COMMENT,
    DROPPED,
    GIVEN,
    OVERRIDE,
    REASON,
    SCORE,
    WHOLE,
    Decision,
    Item,
    Key,
    Score,
)
from linclass.grades.decisions.state import Decisions
from linclass.grades.late.lateness import Lateness
from linclass.grades.manual import identity
from linclass.grades.manual.columns import CLASH, KEEP, RECHECK, column_of, describe, shown
from linclass.grades.manual.late_work import LateWork
from linclass.grades.manual.worth import Worth
from linclass.model.record import STATUS_NAMES, Entry, ManualQuestion, QuestionResult, Results


@dataclass(frozen=True)
class Total:
    """A `column` is a question's name or OVERRIDE."""

    entry: Entry
    owner: str
    decisions: Decisions
    worth: Worth
    late: LateWork

    @cached_property
    def label(self) -> str:
        """Whose it is, as pages show that."""
        return identity.label_of(self.late.named(self.entry.attempt))

    @property
    def questions(self) -> tuple[ManualQuestion, ...]:
        """The manual questions that count."""
        return self.worth.questions

    @property
    def autograded_possible(self) -> float:
        return self.worth.autograded

    def stamp(self, column: str) -> str:
        """A code that changes with the work that a decision under that column is about."""
        if column in self.worth.manual:
            return identity.answer_stamp(self.entry, column)
        if column == OVERRIDE:
            return identity.result_stamp(self.entry, self.worth.rulings)
        return identity.question_stamp(self.entry, column)

    def stamps(self, entry: Entry | None = None) -> tuple[str, ...]:
        """For the score sheet's judged columns, of this work or of an earlier `entry`."""
        total = Total(entry, self.owner, self.decisions, self.worth, self.late) if entry else self
        return tuple(map(total.stamp, [*self.worth.manual, OVERRIDE]))

    def given(self, question: str) -> Score | None:
        """As it was stored, even if the work has since changed."""
        return self.decisions.value(Key(self.owner, question, SCORE))

    def number(self, column: str) -> float | None:
        """What staff gave, even if the work has since changed."""
        return self._numbers.get(column)

    @cached_property
    def _numbers(self) -> dict[str, float | None]:
        numbers = {OVERRIDE: self.decisions.value(Key(self.owner, WHOLE, OVERRIDE))}
        for (_, name, field), row in self.decisions.about(self.owner).items():
            if field == SCORE and row.value:
                question = self.worth.manual.get(name)
                score = self.decisions.worth(question, row.value) if question else row.value.points
                numbers[name] = score
        return numbers

    def current(self, column: str) -> float | None:
        """The staff's number, unless it is in doubt."""
        if column in self.worth.given:
            return self.worth.manual[column].points
        return None if column in self._in_doubt else self.number(column)

    def items(self, question: str) -> list[Item]:
        """The rubric items that are applied to a manual question's current answer."""
        score = self.given(question)
        if score is None or question in self._in_doubt:
            return []
        return self.decisions.applied(self.worth.manual[question], score)

    def comment(self, question: str) -> str:
        """Empty if it was about other work."""
        row = self.decisions.get(Key(self.owner, question, COMMENT))
        if not (row and row.value) or question in self._in_doubt:
            return ""
        return row.value if row.stamp == self.stamp(question) else ""

    @cached_property
    def flagged(self) -> set[str]:
        """The columns whose work changed after it was judged, or whose points no longer fit."""
        columns = set()
        for key, row in self.decisions.about(self.owner).items():
            if key.field not in (SCORE, COMMENT, OVERRIDE) or row.value is None:
                continue
            column = key.question or OVERRIDE
            most, number = self._most(column), self.number(column)
            # A comment on a written answer is a judgment, until there is a score.
            is_only_comment = number is None and column in self.worth.manual
            if most is None or not (
                is_only_comment if key.field == COMMENT else number is not None
            ):
                continue
            if row.stamp != self.stamp(column) or (number or 0) > most:
                columns.add(column)
        return columns

    @cached_property
    def stale(self) -> set[str]:
        """The flagged columns that still bear on the total."""
        return {column for column in self.flagged if not self.decisions.ruling(column)}

    @cached_property
    def clashes(self) -> list[Key]:
        """Where a sheet disagreed with a decision that its editor had not seen."""
        keys = self.decisions.disputed(self.owner)
        return [key for key in keys if self._most(key.question or OVERRIDE) is not None]

    @cached_property
    def _in_doubt(self) -> set[str]:
        return self.stale | set(map(column_of, self.clashes))

    def _most(self, column: str) -> float | None:
        """None for a question that the assignment no longer has."""
        if column in self.worth.manual:
            return self.worth.manual[column].points
        if column == OVERRIDE:
            return self.autograded_possible
        return next((q.points for q in self.worth.assignment.questions if q.name == column), None)

    def question_score(self, name: str) -> float | None:
        """For an autograded question. None if it was dropped, or has no result."""
        return next((result.score for result in self.results if result.name == name), None)

    @cached_property
    def results(self) -> list[QuestionResult]:
        """The autograded questions that count, with the staff's scores in place."""
        rulings, results = self.worth.rulings, self.entry.record.questions
        if not (rulings or self._regraded):
            return results
        scores = {
            name: score for name in self._regraded if (score := self.current(name)) is not None
        }
        scores |= {one.name: one.possible for one in results if rulings.get(one.name) == GIVEN}
        return [
            replace(result, score=scores[result.name]) if result.name in scores else result
            for result in results
            if rulings.get(result.name) != DROPPED
        ]

    @cached_property
    def _regraded(self) -> set[str]:
        rows = self.decisions.about(self.owner).items()
        named = {key.question for key, row in rows if key.field == SCORE and row.value}
        return named - self.worth.manual.keys()

    @cached_property
    def from_tests(self) -> float | None:
        """The autograded score before any override. None if the zip's rule for it is unknown."""
        record, threshold = self.entry.record, self.worth.assignment.score_threshold
        if self.results == record.questions:
            return record.score
        earned = sum(result.score for result in self.results)
        if threshold is not None:
            possible = sum(result.possible for result in self.results)
            return self.autograded_possible if earned >= threshold * possible - 1e-9 else 0.0
        before = self.worth.scale * sum(result.score for result in record.questions)
        is_a_sum = math.isclose(before, record.score, abs_tol=1e-6)
        return round(earned * self.worth.scale, 6) if is_a_sum else None

    @cached_property
    def autograded(self) -> float | None:
        """The grader's score, or the one that staff put in its place."""
        if self.number(OVERRIDE) is not None or OVERRIDE in self._in_doubt:
            return self.current(OVERRIDE)
        is_sure = self.entry.record.status == "graded" and not self._regraded & self.stale
        return self.from_tests if is_sure else None

    @property
    def minimum(self) -> float | None:
        """The points earned so far, while something that the grader lacks holds back the rest."""
        return self.from_tests if self.entry.record.obstacles and self.autograded is None else None

    @property
    def points_so_far(self) -> str:
        return f"at least {round(self.from_tests or 0, 2):g} of {self.autograded_possible:g}"

    @property
    def review_note(self) -> str:
        so_far = "" if self.minimum is None else f" It has earned {self.points_so_far}."
        return self.entry.record.reason + so_far

    @property
    def both_scores(self) -> str:
        """For a submission with an override."""
        score = self.from_tests if self.entry.record.status == "graded" else None
        now = "no score" if score is None else f"{round(score, 2):g}"
        return f"the override is {self.number(OVERRIDE):g}, and the grader now gives {now}"

    @property
    def recheck_advice(self) -> str:
        """For work that changed after it was scored."""
        steps = []
        if self.stale & self.worth.manual.keys():
            steps.append(f"Read the answer again, then take its question out of `{RECHECK}`.")
        if self.stale - self.worth.manual.keys() - {OVERRIDE}:
            steps.append("Confirm or remove the regrade in `linclass review`.")
        if OVERRIDE in self.stale:
            steps.append(
                f"Choose a score: {self.both_scores}. For the grader's, empty `{OVERRIDE}` and "
                f"its `{REASON}`. For the override, type `{KEEP}` under `{RECHECK}`."
            )
        return " ".join(steps)

    def clashing(self, key: Key) -> list[Decision]:
        return [row for row in (self.decisions.get(key), *self.decisions.rivals(key)) if row]

    def clash_note(self, key: Key) -> str:
        rows = self.clashing(key)
        question = self.worth.manual.get(key.question)
        values = {describe(shown(self.decisions, row.value, question)): row.author for row in rows}
        both = " or ".join(f"{value} ({author})" for value, author in values.items())
        return f"{column_of(key)} is {both}"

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
        return self.decisions.value(Key(self.owner, WHOLE, ADJUSTMENT)) or 0.0

    @property
    def reason(self) -> str:
        return self.decisions.value(Key(self.owner, WHOLE, REASON)) or ""

    def possible(self, autograded_only: bool) -> float:
        return self.autograded_possible + sum(item.points for item in self._manual(autograded_only))

    @cached_property
    def lateness(self) -> Lateness:
        return self.late.of(self.entry, self.owner)

    @property
    def is_excused(self) -> bool:
        return bool(self.lateness.excused)

    @property
    def is_late(self) -> bool:
        return self.lateness.is_late(self.entry.attempt.late)

    @property
    def late_lines(self) -> list[str]:
        """The penalty's arithmetic, for the student."""
        return self.lateness.lines(self.earned(False), self.possible(False))

    def earned(self, autograded_only: bool) -> float | None:
        """Before the late penalty and the adjustment."""
        if self.autograded is None or self._why_not_earned(autograded_only):
            return None
        manual = sum(self.current(item.name) or 0 for item in self._manual(autograded_only))
        return self.autograded + manual

    def penalty(self, autograded_only: bool) -> float | None:
        if self.lateness.hindrance or (earned := self.earned(autograded_only)) is None:
            return None
        return self.lateness.penalty(earned, self.possible(autograded_only))

    def score(self, autograded_only: bool) -> float | None:
        if self.lateness.hindrance or (earned := self.earned(autograded_only)) is None:
            return None
        penalty = self.lateness.penalty(earned, self.possible(autograded_only))
        return max(0.0, round(earned - penalty + self.adjustment, 6))

    def why_no_score(self, autograded_only: bool) -> str:
        """Empty if there is a score."""
        cause = "" if self.is_excused else self._why_not_earned(autograded_only)
        return cause or self.lateness.hindrance

    def _why_not_earned(self, autograded_only: bool) -> str:
        names = [item.name for item in self._manual(autograded_only)]
        if clashes := [key for key in self.clashes if key.question in (WHOLE, *names)]:
            return f"two edits {CLASH}: {', '.join(map(column_of, clashes))}"
        if OVERRIDE in self.stale:
            return f"the submission or its result changed after the override: {self.both_scores}"
        if self.autograded is None:
            return self._why_not_autograded()
        if unknown := [item.name for item in self._manual(autograded_only) if item.needs_points]:
            return f"the staff have not given these questions points: {', '.join(unknown)}"
        if stale := [name for name in names if name in self.stale]:
            return f"the answer changed after it was scored: {', '.join(stale)}"
        if missing := [name for name in names if self.current(name) is None]:
            return f"manual scores are missing: {', '.join(missing)}"
        return ""

    def _why_not_autograded(self) -> str:
        if (status := self.entry.record.status) != "graded":
            return f"{STATUS_NAMES[status].lower()}: {self.review_note}"
        if stale := sorted(self._regraded & self.stale):
            return f"the submission or its result changed after the regrade: {', '.join(stale)}"
        return "the zip's score threshold was not recorded, so grade the class again"

    def _manual(self, autograded_only: bool) -> tuple[ManualQuestion, ...]:
        return () if autograded_only else self.questions


def totals_from(
    results: Results, decisions: Decisions, owners: Collection[str] | None = None
) -> list[Total]:
    """For the counted submissions, in the order of their names."""
    worth, late = Worth(results, decisions), LateWork(results, decisions)
    return [
        Total(entry, owner, decisions, worth, late)
        for owner, entry in identity.counted_by_owner(results).items()
        if owners is None or owner in owners
    ]

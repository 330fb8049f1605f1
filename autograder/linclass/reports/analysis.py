"""What a class's scores say: their spread, each question's worth, and the common mistakes."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from linclass.grades.manual.totals import Total
from linclass.model import verdicts
from linclass.model.record import Assignment, CaseResult, QuestionResult

_BINS = 10
_INTERRUPTIONS = {
    "timed_out": "Ran out of time",
    "crashed": "Crashed",
    "memory": "Ran out of memory",
    "disk": "Ran out of disk space",
    "forgiven": "Code skipped",
}


class Distribution(NamedTuple):
    size: int
    possible: float
    mean: float
    median: float
    deviation: float | None  # of a sample, so None for one student
    low: float
    high: float
    bins: list[int]  # by tenths of the possible score; the last includes full points and above


class QuestionFigures(NamedTuple):
    name: str
    title: str
    points: float
    size: int
    difficulty: float | None  # the mean share of its points
    discrimination: float | None  # its correlation with the autograded score without it
    unanswered: int | None

    @property
    def is_weak(self) -> bool:
        """Where nearly all agree, or few took it, a low correlation says nothing."""
        is_telling = self.size >= 20 and 0.1 <= (self.difficulty or 0) <= 0.9
        return is_telling and self.discrimination is not None and self.discrimination < 0.2


class Mistake(NamedTuple):
    question: str
    name: str  # empty for failures that no check could name
    heading: str
    message: str  # the one that most of them were given
    students: list[Total]


def distribution(scores: Sequence[float], possible: float) -> Distribution | None:
    if not scores or not possible:
        return None
    tenths = Counter(min(int(round(_BINS * score / possible, 9)), _BINS - 1) for score in scores)
    return Distribution(
        len(scores),
        possible,
        statistics.fmean(scores),
        statistics.median(scores),
        statistics.stdev(scores) if len(scores) > 1 else None,
        min(scores),
        max(scores),
        [tenths[tenth] for tenth in range(_BINS)],
    )


def question_figures(assignment: Assignment, totals: Sequence[Total]) -> list[QuestionFigures]:
    graded = _graded(totals)
    sums = [sum(item.score for item in total.results) for total in graded]
    answers: dict[str, list[tuple[QuestionResult, float]]] = defaultdict(list)
    for total, whole in zip(graded, sums, strict=True):
        for result in total.results:
            answers[result.name].append((result, whole))
    figures = []
    for question in assignment.questions:
        pairs = [(result.score, whole - result.score) for result, whole in answers[question.name]]
        blank = sum(verdicts.is_unanswered(result) for result, _ in answers[question.name])
        figures.append(_figures(question.name, question.title, question.points, pairs, blank))
    for manual in totals[0].questions if totals else assignment.manual_questions:
        scored = zip((total.current(manual.name) for total in graded), sums, strict=True)
        pairs = [(score, whole) for score, whole in scored if score is not None]
        figures.append(_figures(manual.name, manual.title, manual.points, pairs, None))
    return figures


def _figures(
    name: str, title: str, points: float, pairs: list[tuple[float, float]], blank: int | None
) -> QuestionFigures:
    # Rounded, or the last bits of a sum would pass for a difference between students.
    own, rest = [score for score, _ in pairs], [round(other, 6) for _, other in pairs]
    difficulty = statistics.fmean(own) / points if own and points else None
    varies = len(set(own)) > 1 and len(set(rest)) > 1
    discrimination = statistics.correlation(own, rest) if varies else None
    return QuestionFigures(name, title, points, len(pairs), difficulty, discrimination, blank)


def common_mistakes(totals: Sequence[Total]) -> list[Mistake]:
    """Most common first, and those with a name before those without."""
    made: dict[tuple[str, str, str], list[tuple[Total, CaseResult]]] = defaultdict(list)
    for total in _graded(totals):
        for question in total.entry.record.questions:
            for case in () if verdicts.is_full(question) else verdicts.failures(question):
                if case.outcome != "unanswered":
                    made[question.name, case.mistake, verdicts.heading(case)].append((total, case))
    mistakes = [
        Mistake(
            *key,
            _usual([case.message for _, case in cases]),
            [total for total, _ in cases],
        )
        for key, cases in made.items()
    ]
    return sorted(mistakes, key=lambda item: (not item.name, -len(item.students), *item[:3]))


def _usual(messages: list[str]) -> str:
    message = statistics.mode(messages)
    return message if len(set(messages)) == 1 else f"For example: {message}"


def interruptions(totals: Sequence[Total]) -> list[tuple[Total, list[tuple[str, str]]]]:
    """Those whose code did not all run as written, each with headings and messages."""
    found = []
    for total in totals:
        record = total.entry.record
        events = [
            (_INTERRUPTIONS[incident.kind], incident.message)
            for incident in record.incidents
            if incident.kind in _INTERRUPTIONS
        ]
        events += [
            (_INTERRUPTIONS["timed_out"], f"A test of {question.name} did not finish.")
            for question in record.questions
            if any(case.outcome == "timed_out" for case in question.cases)
        ]
        if events:
            found.append((total, list(dict.fromkeys(events))))
    return found


def _graded(totals: Sequence[Total]) -> list[Total]:
    return [total for total in totals if total.entry.record.status == "graded"]

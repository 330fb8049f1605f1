"""A page for each student. Only what is passed to the templates here can reach them."""

import functools
from collections.abc import Iterator, Mapping, Sequence

import msgspec
from markupsafe import Markup

from linclass.grades.manual.totals import Total
from linclass.model import verdicts
from linclass.model.record import Assignment, ManualQuestion, QuestionResult
from linclass.reports.templating import template


def feedback_pages(
    assignment: Assignment, totals: Sequence[Total], paths: Mapping[str, str]
) -> Iterator[tuple[str, str]]:
    rows = _AutogradedRows(assignment)
    for total in totals:
        yield paths[total.owner], _page(assignment, total, rows)


class _AutogradedRows:
    """Most students share most of their rows with others, so each is rendered once."""

    def __init__(self, assignment: Assignment) -> None:
        self._titles = {question.name: question.title for question in assignment.questions}
        self._show_hidden = assignment.show_hidden
        self._rendered: dict[bytes, str] = {}

    def row(self, question: QuestionResult) -> str:
        key = msgspec.msgpack.encode(question)
        if key not in self._rendered:
            self._rendered[key] = self._render(question)
        return self._rendered[key]

    def _render(self, question: QuestionResult) -> str:
        failures = verdicts.failures(question, self._show_hidden)
        if verdicts.is_full(question):
            state, notes = "full", []
        elif failures and verdicts.is_unanswered(question):
            state, notes = "blank", [("", f"Not answered. {failures[0].message}")]
        else:
            state = "part" if question.score else "none"
            notes = [(verdicts.heading(case), case.message) for case in failures]
            notes = notes or [("", "A hidden test did not pass.")]
        if question.read_late:
            advice = "Move it above that cell, so that `grader.check` can see it too."
            notes.append(("", f"Your answer came after its check cell, and counts. {advice}"))
        if note := verdicts.stand_in_note(question):
            notes.append(("", note))
        return template("feedback_question").render(
            name=question.name,
            title=self._titles.get(question.name, ""),
            score=question.score,
            possible=question.possible,
            state=state,
            notes=notes,
            followed=", ".join(f"`{name}`" for name in verdicts.followed(question)),
        )


@functools.lru_cache(1024)
def _written_row(question: ManualQuestion, score: float | None, comment: str) -> str:
    state = "full" if score == question.points else "part" if score else "none"
    return template("feedback_question").render(
        name=question.name,
        title=question.title,
        score=score,
        possible=question.points,
        state="blank" if score is None else state,
        notes=[("", comment)] if comment else [],
        followed="",
    )


def _page(assignment: Assignment, total: Total, rows: _AutogradedRows) -> str:
    attempt, record = total.entry.attempt, total.entry.record
    has_run = record.status == "graded" or bool(record.obstacles)
    # Any other reason is for staff: it may name a classmate or quote a hidden test.
    is_about_file = record.status == "needs_review" and not (attempt.problem or record.questions)
    written = (
        _written_row(question, total.current(question.name), total.comment(question.name))
        for question in assignment.manual_questions
    )
    return template("feedback").render(
        assignment=assignment.name,
        attempt=attempt,
        cause=record.reason if is_about_file else "",
        minimum=total.minimum,
        needs=list(dict.fromkeys(obstacle.need for obstacle in record.obstacles)),
        total=total.score(autograded_only=False),
        possible=total.possible(autograded_only=False),
        autograded=total.autograded,
        autograded_possible=total.autograded_possible,
        is_overridden=total.is_overridden,
        written_score=total.manual,
        adjustment=total.adjustment,
        reason=total.reason,
        error=record.first_error if has_run else None,
        rows=Markup("".join(map(rows.row, record.questions if has_run else ()))),
        written_rows=Markup("".join(written)),
    )

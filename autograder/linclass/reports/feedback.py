"""A page for each student. Only what is passed to the templates here can reach them."""

import functools
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import msgspec
from markupsafe import Markup

from linclass.grades.decisions.kinds import DROPPED, GIVEN
from linclass.grades.manual.totals import Total
from linclass.model import verdicts
from linclass.model.limits import MB
from linclass.model.record import Assignment, ManualQuestion, QuestionResult
from linclass.reports.templating import IMAGE_TYPES, image_address, points, template

_MAX_IMAGE_BYTES = 2 * MB  # of one answer


def feedback_pages(
    assignment: Assignment, totals: Sequence[Total], paths: Mapping[str, str], folder: Path
) -> Iterator[tuple[str, str]]:
    """`folder` is the results folder, which holds the plots."""
    rows, written = _AutogradedRows(assignment), _WrittenRows(folder)
    for total in totals:
        yield paths[total.owner], _page(assignment, total, rows, written)


class _AutogradedRows:
    """Most students share most of their rows with others, so each is rendered once."""

    def __init__(self, assignment: Assignment) -> None:
        self._titles = {question.name: question.title for question in assignment.questions}
        self._show_hidden = assignment.show_hidden
        self._rendered: dict[bytes, str] = {}

    def row(self, total: Total, question: QuestionResult) -> str:
        name = question.name
        staff = total.worth.rulings.get(name), total.current(name), total.comment(name)
        key = msgspec.msgpack.encode((question, staff))
        if key not in self._rendered:
            self._rendered[key] = self._render(question, *staff)
        return self._rendered[key]

    def _render(
        self, question: QuestionResult, ruling: str | None, regrade: float | None, comment: str
    ) -> str:
        failures = verdicts.failures(question, self._show_hidden)
        if verdicts.is_full(question):
            state, notes = "full", []
        elif failures and verdicts.is_unanswered(question):
            state, notes = "blank", [("", f"Not answered. {failures[0].message}")]
        else:
            state = "part" if question.score else "none"
            notes = [(verdicts.heading(case), case.message) for case in failures]
            notes += [
                ("", message)
                for message in verdicts.other_messages(question, failures, self._show_hidden)
            ]
            notes = notes or [("", "A hidden test did not pass.")]
        notes += [("", message) for message in verdicts.praise(question, self._show_hidden)]
        if question.read_late:
            advice = "Move it above that cell, so that `grader.check` can see it too."
            notes.append(("", f"Your answer came after its check cell, and counts. {advice}"))
        if question.stand_ins:
            notes.append(("", f"Graded with {verdicts.our_answers(question)}."))
        if question.put_back:
            notes.append(("", verdicts.put_back_note(question)))
        score = question.possible if ruling == GIVEN else question.score
        if regrade is not None and not ruling:
            score, before = regrade, points(question.score)
            notes.insert(
                0, ("", f"The staff regraded this question. The autograder gave it {before}.")
            )
        if comment:
            notes.append(("From the staff", comment))
        if score != question.score:
            state = "full" if score >= question.possible else "part" if score else "none"
        return template("feedback_question").render(
            name=question.name,
            title=self._titles.get(question.name, ""),
            score=score,
            possible=question.possible,
            state="blank" if ruling == DROPPED else state,
            ruling=ruling,
            notes=notes,
            followed=", ".join(f"`{name}`" for name in verdicts.followed(question)),
        )


class _WrittenRows:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def row(self, total: Total, question: ManualQuestion) -> str:
        name = question.name
        score, ruling = total.current(name), total.decisions.ruling(name)
        state = "full" if score == question.points else "part" if score else "none"
        comment, answer = total.comment(name), total.entry.record.manual.get(name)
        images, are_all = self._embedded(answer.images if answer else ())
        return template("feedback_written").render(
            name=name,
            title=question.title,
            score=score,
            possible=question.points,
            state="blank" if score is None or ruling == DROPPED else state,
            ruling=ruling,
            prompt=_html(question.prompt, is_students=False),
            words=_html(answer.text if answer else "", is_students=True),
            answer=answer,
            images=images,
            is_whole=are_all and not (answer and answer.omitted),
            items=total.items(name),
            notes=[("From the staff", comment)] if comment else [],
            followed="",
        )

    def _embedded(self, images: Sequence[str]) -> tuple[list[Markup], bool]:
        """As addresses that hold the image, so that the page is one file. Also if that is all."""
        addresses, room = [], _MAX_IMAGE_BYTES
        for image in images:
            path = self._folder / image
            if path.is_file() and path.suffix in IMAGE_TYPES and path.stat().st_size <= room:
                data = path.read_bytes()
                room -= len(data)
                addresses.append(Markup(image_address(data, path.suffix)))
        return addresses, len(addresses) == len(images)


@functools.lru_cache(1024)
def _html(markdown: str, is_students: bool) -> Markup:
    # Here, so that an assignment with no manual question does not load a Markdown parser.
    from linclass.reports.markdown import course_html, student_html

    return student_html(markdown) if is_students else course_html(markdown)


def _page(
    assignment: Assignment, total: Total, rows: _AutogradedRows, written: _WrittenRows
) -> str:
    attempt, record = total.late.named(total.entry.attempt), total.entry.record
    has_run = record.status == "graded" or bool(record.obstacles)
    # Any other reason is for staff: it may name a classmate or quote a hidden test.
    is_about_file = record.status == "needs_review" and not (attempt.problem or record.questions)
    return template("feedback").render(
        assignment=assignment.title,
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
        is_excused=total.is_excused,
        is_late=total.is_late,
        late_lines=total.late_lines,
        penalty=total.penalty(autograded_only=False),
        adjustment=total.adjustment,
        reason=total.reason,
        replaced=record.replaced,
        error=record.first_error if has_run else None,
        rows=Markup("".join(rows.row(total, one) for one in record.questions if has_run)),
        threshold=assignment.score_threshold,
        has_stand_ins=any(one.stand_ins for one in record.questions),
        written_rows=Markup(
            "".join(
                written.row(total, one)
                for one in total.worth.manual.values()
                if not one.is_ungraded
            )
        ),
        has_written=bool(total.questions),
    )

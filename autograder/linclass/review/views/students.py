"""Finding a student, their notebook, and decisions about them alone."""

from flask import Blueprint, request

from linclass.grades.decisions import kinds
from linclass.grades.decisions.kinds import WHOLE, Edit, Key, Score
from linclass.grades.late.moments import parse_extension
from linclass.grades.manual.identity import Directory, owner_of
from linclass.grades.manual.totals import Total
from linclass.grades.sheet_reader import folded
from linclass.model.errors import UserError
from linclass.review.context import (
    Change,
    Reply,
    WorkChanged,
    alias,
    body,
    fragment,
    number,
    page,
    remark,
    visit,
)
from linclass.review.history import Narrator, changes
from linclass.review.notebooks import answer_cell, first_error_cell, prompt_cell, read_submission
from linclass.review.run import Gone

views = Blueprint("students", __name__)


class _Regrade(Change):
    owner: str
    stamp: str
    question: str
    points: str
    comment: str


class _Adjustment(Change):
    owner: str
    stamp: str
    override: str
    adjustment: str
    reason: str


class _Leave(Change):
    owner: str = ""
    student: str = ""  # an id, for one who has no submission
    extension: str = ""
    excused: bool = False


@views.get("/pages/students")
def students() -> Reply:
    search = request.args.get("search", "")
    totals = [total for total in visit().totals if _fits(folded(search).split(), total)]
    absent = [
        owner
        for owner in visit().now.owners
        if owner not in visit().run.entries and any(_leave_of(owner))
    ]
    leave = {owner: _leave_of(owner) for owner in absent}
    unmatched = set(absent) - _known_owners() if absent else set()
    return page("students", totals=totals, search=search, leave=leave, unmatched=unmatched)


def _known_owners() -> set[str]:
    """One for each id in the submissions, the roster and the file of times."""
    students = (one for entry in visit().run.entries.values() for one in entry.attempt.students)
    ids = {text for student in students for text in (student.id, *student.other_ids)}
    if policy := visit().policy:
        people = *dict(policy.roster), *(row.person for row in policy.times or ())
        ids.update(text for person in people for _, text in person.ids)
    return set(map(owner_of, ids))


def _fits(words: list[str], total: Total) -> bool:
    attempt = total.entry.attempt
    others = (id for student in attempt.students for id in student.other_ids)
    text = folded(" ".join([total.label, attempt.file, alias(total.owner), *others]))
    return all(word in text for word in words)


def _leave_of(owner: str) -> tuple[str | None, bool | None]:
    value = visit().now.value
    return value(Key(owner, WHOLE, kinds.EXTENSION)), value(Key(owner, WHOLE, kinds.EXCUSED))


@views.get("/pages/student")
def student() -> Reply:
    total, store = visit().total(request.args.get("owner", "")), visit().desk.store
    narrator = Narrator(visit().run, store)
    rows = (row for row in store.since(0) if row.key.owner == total.owner)
    return page(
        "student",
        total=total,
        value=lambda question, field: visit().now.value(Key(total.owner, question, field)),
        events=[narrator.event(change) for change in changes(rows)],
    )


@views.get("/notebook")
def notebook() -> Reply:
    owner = request.args.get("owner", "")
    entry = visit().total(owner).entry
    submission = read_submission(visit().desk.folder, entry)
    name = request.args.get("question", "")
    cells = submission.documents[0].cells if submission and submission.documents else []
    if question := visit().run.questions.get(name):
        start = prompt_cell(cells, question.prompt)
    elif name:
        start = answer_cell(cells, name)
    else:
        start = first_error_cell(cells, entry.record.incidents)
    html = fragment("notebook", entry=entry, submission=submission, start=start)
    return {"title": visit().who(owner), "html": html}


@views.post("/student/question")
def regrade() -> Reply:
    typed = body(_Regrade)
    total = visit().total(typed.owner)
    possible = {one.name: one.possible for one in total.entry.record.questions}
    if typed.question not in possible:
        raise Gone(f"This submission has no result for {typed.question}.")
    if typed.stamp != total.stamp(typed.question):
        raise WorkChanged
    points = number(typed.points, "The score", 0, possible[typed.question])
    values = {
        kinds.SCORE: None if points is None else Score(points),
        kinds.COMMENT: remark(typed.comment),
    }
    edits = (
        Edit(Key(typed.owner, typed.question, field), value, typed.stamp)
        for field, value in values.items()
    )
    return _write_changed(list(edits), typed)


@views.post("/student/adjustment")
def adjust() -> Reply:
    typed = body(_Adjustment)
    total = visit().total(typed.owner)
    if typed.stamp != total.stamp(kinds.OVERRIDE):
        raise WorkChanged
    most = total.possible(False)
    override = number(typed.override, "The autograded score", 0, total.autograded_possible)
    adjustment = number(typed.adjustment, "The adjustment", -most, most)
    edits = [
        Edit(Key(typed.owner, WHOLE, kinds.OVERRIDE), override, typed.stamp),
        Edit(Key(typed.owner, WHOLE, kinds.ADJUSTMENT), adjustment),
        Edit(Key(typed.owner, WHOLE, kinds.REASON), remark(typed.reason)),
    ]
    return _write_changed(edits, typed)


@views.post("/student/leave")
def grant_leave() -> Reply:
    typed = body(_Leave)
    owner, student_id = typed.owner, typed.student.strip()
    edits = []
    if not owner:
        if not student_id or Directory(visit().run.entries).find(student_id):
            raise UserError("Type the id of a student with no submission. Others have a page.")
        owner = owner_of(student_id)
        edits.append(Edit(Key(owner, WHOLE, kinds.WHO), kinds.Who((student_id,), "", "")))
    elif owner not in visit().now.owners:
        visit().total(owner)
    if extension := remark(typed.extension):
        try:
            parse_extension(extension)
        except ValueError as error:
            raise UserError(str(error)) from error
    edits.append(Edit(Key(owner, WHOLE, kinds.EXTENSION), extension))
    edits.append(Edit(Key(owner, WHOLE, kinds.EXCUSED), typed.excused or None))
    reply = _write_changed(edits, typed)
    if not typed.owner and any(_leave_of(owner)) and owner not in _known_owners():
        reply["message"] = (
            f"Saved, but no submission or roster has the id {student_id[:40]}, so check it. "
            "It has no effect until one has exactly that id."
        )
    return reply


def _write_changed(edits: list[Edit], change: Change) -> Reply:
    """A field that the grader left alone neither replaces a newer value nor clashes with it."""
    shown = visit().desk.store.at(change.seen)

    def is_changed(edit: Edit) -> bool:
        row = shown.get(edit.key)
        if row is None or row.value is None:
            return edit.value is not None
        return (row.value, row.stamp) != (edit.value, edit.stamp)

    return visit().write(list(filter(is_changed, edits)), change)

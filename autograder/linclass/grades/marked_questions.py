"""Adding the manual questions of an assignment whose zip does not list them."""

import contextlib
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from linclass.grades.folder import ResultsFolder
from linclass.grades.joining.kept_work import Files, KeptWork
from linclass.model.record import Entry, ManualQuestion, Results
from linclass.submissions.notebook import Notebook
from linclass.submissions.refusal import NeedsReview
from linclass.submissions.submission import Intake
from linclass.submissions.written.marked.questions import MarkedQuestions
from linclass.submissions.written.marked.survey import outline


def with_marked_questions(
    results: Results,
    earlier: Sequence[ManualQuestion],
    given: Mapping[str, Files],
    intake: Intake,
    folder: ResultsFolder,
    solution: Notebook | None,
) -> Results:
    """The whole class is read, twice. `given` has this run's files, by attempt."""
    kept, files = KeptWork(folder), dict(given)

    def notebook_of(entry: Entry) -> Notebook | None:
        name = entry.attempt.file
        if name not in files and entry.history:
            files[name] = kept.unpack(entry.history.work) or {}
        with contextlib.suppress(NeedsReview):
            if files.get(name) and not entry.attempt.problem:
                return intake.read(dict(files[name]))[1]
        return None

    outlines = [outline(found.cells) for found in map(notebook_of, results.entries) if found]
    marked = MarkedQuestions(outlines, results.assignment, earlier)
    for entry in results.entries if marked.questions else ():
        if notebook := notebook_of(entry):
            manual, other = marked.read(notebook, folder.store_image)
            entry.record = replace(entry.record, manual=manual, other_writing=other)
    models = marked.read(solution, lambda *_: "")[0] if solution else {}
    questions = tuple(
        replace(one, model_answer=_as_markdown(model.text, model.code))
        if (model := models.get(one.name))
        else one
        for one in marked.questions
    )
    return Results(replace(results.assignment, manual_questions=questions), results.entries)


def _as_markdown(text: str, code: str) -> str:
    return f"{text}\n\n````python\n{code}\n````".strip() if code else text

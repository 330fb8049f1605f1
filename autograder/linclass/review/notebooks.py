"""A student's whole submission, read from the copy that the results folder keeps."""

import io
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from linclass.grades.folder import ResultsFolder
from linclass.grades.joining.kept_work import KeptWork
from linclass.model.record import Entry, Incident
from linclass.reports.templating import image_address
from linclass.submissions.choose import is_notebook
from linclass.submissions.files.tree import File
from linclass.submissions.files.unpack import Files, Unpacker
from linclass.submissions.notebook import Cell, read_notebook, read_script
from linclass.submissions.refusal import NeedsReview
from linclass.submissions.written.display import Display
from linclass.submissions.written.figures import check_of

MAX_PRINTED_CHARACTERS = 20_000  # for one cell

_COMMENT = re.compile(r"<!--[^<>]*-->")  # such as otter's markers, which Jupyter hides too


@dataclass
class ShownCell:
    kind: str
    number: int  # counts code cells from 1, as the grader's messages do
    source: str
    printed: str
    images: list[str]
    is_incomplete: bool


@dataclass
class Document:
    name: str
    is_script: bool
    cells: list[ShownCell] = field(default_factory=list)
    problem: str = ""

    @property
    def rank(self) -> tuple[bool, int, int]:
        checks = sum(".check(" in cell.source for cell in self.cells)
        return self.is_script, -checks, -len(self.cells)


@dataclass
class Submission:
    documents: list[Document] = field(default_factory=list)  # the likeliest to be the work first
    other_files: list[str] = field(default_factory=list)
    problem: str = ""


def read_submission(folder: ResultsFolder, entry: Entry) -> Submission | None:
    """None if the folder has no copy."""
    contents = KeptWork(folder).read(entry.history.work) if entry.history else None
    if not contents:
        return None
    try:
        files = Unpacker().read((name, _in_memory(name, data)) for name, data in contents.items())
    except NeedsReview as refusal:
        return Submission(problem=refusal.reason)
    submission = Submission()
    for path, data in sorted(files.items()):
        name = str(path).encode(errors="replace").decode()
        if is_notebook(path, data):
            submission.documents.append(_read(Document(name, False), data, files))
        elif path.suffix.lower() == ".py" and path.parent.name != "tests":
            submission.documents.append(_read(Document(name, True), data, files))
        elif path.suffix.lower() != ".zip":
            submission.other_files.append(name)
    submission.documents.sort(key=lambda document: document.rank)
    return submission


def prompt_cell(cells: list[ShownCell], prompt: str) -> int | None:
    line = max(prompt.splitlines(), key=len, default="").strip()
    return _first(line in cell.source for cell in cells) if line else None


def answer_cell(cells: list[ShownCell], question: str) -> int | None:
    """The cell above an autograded question's check."""
    check = check_of(question)
    position = _first(cell.kind == "code" and bool(check.search(cell.source)) for cell in cells)
    return position and position - 1


def first_error_cell(cells: list[ShownCell], incidents: Iterable[Incident]) -> int | None:
    errors = {incident.cell for incident in incidents if incident.is_an_error}
    return _first(cell.kind == "code" and cell.number in errors for cell in cells)


def _first(matches: Iterable[bool]) -> int | None:
    return next((position for position, is_match in enumerate(matches) if is_match), None)


def _in_memory(name: str, data: bytes) -> File:
    return File(name, len(data), lambda: io.BytesIO(data))


def _read(document: Document, data: bytes, files: Files) -> Document:
    try:
        notebook = read_script(data) if document.is_script else read_notebook(data)
    except NeedsReview as refusal:
        document.problem = refusal.reason
        return document
    beside, number = {str(path): content for path, content in files.items()}, 0
    for cell in notebook.cells:
        number += cell.kind == "code"
        document.cells.append(_shown(cell, number, Display(beside)))
    return document


def _shown(cell: Cell, number: int, display: Display) -> ShownCell:
    is_prose = cell.kind == "markdown"
    source = _COMMENT.sub("", display.take_images(cell.source)) if is_prose else cell.source
    display.add_cell(cell)
    printed = "\n".join(display.printed)
    return ShownCell(
        cell.kind,
        number,
        source,
        printed[:MAX_PRINTED_CHARACTERS],
        [image_address(*image) for image in display.images],
        display.is_incomplete or len(printed) > MAX_PRINTED_CHARACTERS,
    )

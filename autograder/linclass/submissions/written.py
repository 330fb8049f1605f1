"""A student's answers to the manual questions: their prose, their code and its saved plots."""

import base64
import binascii
import re
from collections.abc import Callable, Sequence

import msgspec
from msgspec import Struct, field

from linclass.model.limits import MB
from linclass.model.record import ManualAnswer, ManualQuestion
from linclass.submissions.notebook import Cell, Notebook

# Takes a PNG file's bytes and says where they were kept.
ImageStore = Callable[[bytes], str]

_PLACEHOLDER = "_Type your answer here, replacing this text._"
_END = "<!-- END QUESTION -->"
_HEADING = re.compile(r"\*\*([qw]\d\d)\. ")
_MAX_CHARACTERS = 50_000
_MAX_OUTPUT_BYTES = 16 * MB
_MAX_IMAGES = 8


class _Data(Struct):
    png: str | list[str] = field(default="", name="image/png")


class _Output(Struct):
    data: _Data | None = None


def manual_answers(
    notebook: Notebook, questions: Sequence[ManualQuestion], store: ImageStore
) -> dict[str, ManualAnswer]:
    answers = {}
    for question in questions:
        cells = _answer_cells(notebook.cells, question.name)
        if cells is not None:
            prose = "\n\n".join(cell.source for cell in cells if cell.kind != "code")
            code = "\n\n".join(cell.source for cell in cells if cell.kind == "code")
            images = [image for cell in cells for image in _images(cell)]
            answers[question.name] = ManualAnswer(
                prose.replace(_PLACEHOLDER, "").strip()[:_MAX_CHARACTERS],
                code.strip()[:_MAX_CHARACTERS],
                tuple(map(store, images[:_MAX_IMAGES])),
            )
    return answers


def _answer_cells(cells: list[Cell], name: str) -> list[Cell] | None:
    """All between the prompt and the question's end, since students add and replace cells."""
    for index, cell in enumerate(cells):
        if cell.kind == "markdown" and f"**{name}. " in cell.source:
            answer = []
            for later in cells[index + 1 :]:
                if later.kind == "markdown" and (
                    _END in later.source or _HEADING.match(later.source)
                ):
                    break
                answer.append(later)
            return answer
    return [cell for cell in cells if cell.id == f"{name}-answer"] or None


def _images(cell: Cell) -> list[bytes]:
    if len(cell.outputs) > _MAX_OUTPUT_BYTES:
        return []
    try:
        outputs = msgspec.json.decode(cell.outputs, type=list[_Output])
        images = [base64.b64decode("".join(out.data.png)) for out in outputs if out.data]
    except (msgspec.DecodeError, binascii.Error, ValueError, RecursionError):
        return []
    return [image for image in images if image.startswith(b"\x89PNG")]

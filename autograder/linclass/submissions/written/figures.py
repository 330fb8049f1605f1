"""The saved outputs of other cells that a manual question's rubric asks about."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence

from linclass.common.autograder import id_stem
from linclass.model.record import Figure, FigureSource, ManualAnswer
from linclass.submissions.notebook import Cell
from linclass.submissions.written.display import Display

_MAX_CHARACTERS = 10_000
_MAX_IMAGES = 10


def read_figure(
    source: FigureSource,
    cells: Sequence[Cell],
    given: Collection[str],
    answers: Mapping[str, ManualAnswer],
    store: Callable[[bytes, str], str],
) -> Figure:
    if answer := answers.get(source.question):
        return Figure(source.title, answer.output[:_MAX_CHARACTERS], answer.images[:_MAX_IMAGES])
    code = [cell for cell in cells if cell.kind == "code"]
    if source.question:
        found = _answer_cells(source.question, code)
    else:
        # The student may have tried a changed copy of the cell as well.
        found = [cell for cell in code if source.code in cell.source]
        found.sort(key=lambda cell: cell.source not in given)
    display = Display({})
    for cell in found[:1]:
        display.add_cell(cell)
    output = "\n".join(display.printed)[:_MAX_CHARACTERS]
    images = tuple(store(*image) for image in display.images[:_MAX_IMAGES])
    return Figure(source.title, output, images)


def check_of(question: str) -> re.Pattern[str]:
    return re.compile(rf"""\.check\(\s*["']{re.escape(question)}["']""")


def _answer_cells(question: str, code: Sequence[Cell]) -> list[Cell]:
    """By its id or, where an editor dropped the ids, as the cell above the question's check."""
    check = check_of(question)
    cell_id = f"{id_stem(question)}-answer"
    return [cell for cell in code if cell.id == cell_id] or [
        above for above, cell in zip(code, code[1:], strict=False) if check.search(cell.source)
    ]

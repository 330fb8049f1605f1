"""Running a lecture, and filling in each `{{ value }}` of its text."""

import json
import re

import nbformat

from linclass.authoring.lecture.source import Source
from linclass.authoring.master.model import Cell
from linclass.authoring.release.kernel import with_outputs
from linclass.model.errors import UserError

# The spaces tell it from LaTeX's braces.
_VALUE = re.compile(r"\{\{ (.+?) \}\}")


def run_lecture(source: Source) -> list[Cell]:
    steps = [_as_code(cell) for cell in source.cells]
    notebook = nbformat.v4.new_notebook(cells=steps)
    finished = with_outputs(notebook, source.data | source.modules)["cells"]
    return [_filled(cell, step) for cell, step in zip(source.cells, finished, strict=True)]


def _as_code(cell: Cell) -> Cell:
    """For text, code that prints its values as they stand at that point of the lecture."""
    if cell.cell_type == "code":
        return cell
    values = ", ".join(f"f'''{{{field}}}'''" for field in _VALUE.findall(cell.source))
    return nbformat.v4.new_code_cell(values and f"print(__import__('json').dumps([{values}]))")


def _filled(cell: Cell, step: Cell) -> Cell:
    # Warnings would put this machine's paths on a slide.
    step.outputs = [output for output in step.outputs if output.get("name") != "stderr"]
    for output in step.outputs:
        if output.output_type == "error":
            start = cell.source.strip().partition("\n")[0][:60]
            raise UserError(f"the cell `{start}` raises {output.ename} ({output.evalue[:200]})")
    if cell.cell_type == "code":
        return step
    values = iter(json.loads(step.outputs[-1].text) if step.outputs else ())
    return nbformat.from_dict({**cell, "source": _VALUE.sub(lambda _: next(values), cell.source)})

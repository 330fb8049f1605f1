"""The staff's notebook of a lecture, and the students', which has no answers and no hidden code."""

import builtins
import copy
from collections.abc import Collection, Iterator

import nbformat

from linclass.authoring.lecture.source import ANSWER, NOTES, SHOWN, has_tag
from linclass.authoring.master.code import modules_imported, names_needed, names_set
from linclass.authoring.master.model import Cell
from linclass.authoring.release.materials import Files
from linclass.authoring.release.notebooks import Notebook
from linclass.model.errors import UserError

_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
_GIVEN_NAMES = {*dir(builtins), "display", "get_ipython"}


def as_notebook(cells: list[Cell]) -> Notebook:
    cells = copy.deepcopy(cells)
    for number, cell in enumerate(cells):
        cell["id"] = f"lecture-{number}"
    for count, cell in enumerate((cell for cell in cells if cell.cell_type == "code"), start=1):
        for counted in (cell, *cell.outputs):
            if "execution_count" in counted:
                counted["execution_count"] = count
    metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def without_staff_text(cells: list[Cell]) -> list[Cell]:
    return [cell for cell in cells if not has_tag(cell, ANSWER, NOTES)]


def student_copy(cells: list[Cell], modules: Collection[str]) -> tuple[Notebook, Files]:
    """The code behind a plot would often solve the homework, so students get only its output."""
    _require_own_names([cell for cell in cells if has_tag(cell, SHOWN)], modules)
    kept: list[Cell] = []
    files: Files = {}
    for cell in without_staff_text(cells):
        is_hidden = cell.cell_type == "code" and not has_tag(cell, SHOWN)
        kept += _outputs_as_cells(cell, files) if is_hidden else [cell]
    return as_notebook(kept), files


def _outputs_as_cells(cell: Cell, files: Files) -> Iterator[Cell]:
    """Cells that keep their content when a student runs the whole notebook."""
    for output in cell.outputs:
        data = output.get("data") or {"text/plain": output.get("text", "")}
        if "image/png" in data:
            attachments = {"plot.png": {"image/png": data["image/png"]}}
            yield nbformat.v4.new_markdown_cell(
                "![A plot](attachment:plot.png)", attachments=attachments
            )
        elif "text/html" in data:
            name = f"output-{len(files) + 1}.html"
            files[name] = data["text/html"].encode()
            yield nbformat.v4.new_code_cell(
                "# Run this cell if its output is missing or does not respond.\n"
                f'from IPython.display import HTML\n\nHTML(filename="{name}")',
                outputs=[output],
            )
        else:
            plain = f"```\n{data.get('text/plain', '').rstrip()}\n```"
            yield nbformat.v4.new_markdown_cell(data.get("text/markdown", plain))


def _require_own_names(shown: list[Cell], modules: Collection[str]) -> None:
    known, missing = set(_GIVEN_NAMES), set[str]()
    for cell in shown:
        known |= names_set(cell.source)
        missing |= names_needed(cell.source) - known
    imported = {f"{name}.py" for cell in shown for name in modules_imported(cell.source)}
    for name in sorted(missing | (imported & {*modules})):
        raise UserError(
            f"a `# SHOW` cell uses `{name}`, which students do not get. "
            "Such a cell may use only the data and the `# SHOW` cells above it"
        )

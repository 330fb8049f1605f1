"""The notebook that goes into `otter assign`, and the two that we make of what comes out."""

import copy
import json
from typing import Any

import yaml

from linclass.authoring.release.master import Master, MasterQuestion, is_hidden

Notebook = dict[str, Any]

_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
_ANSWER_TAG = "otter_answer_cell"
_NO_POINTS = '""" # BEGIN TEST CONFIG\npoints: 0\n""" # END TEST CONFIG\n'
_HAND_IN = """## Hand in

1. Choose **Kernel > Restart Kernel and Run All Cells**. We grade a fresh run from top to bottom, \
and the staff see the plots that are saved in the notebook.
2. Save the notebook.
3. Run the last cell again, and hand in the zip that it makes. The notebook file alone is fine too.
"""


def answer_cell_id(question: str) -> str:
    return f"{question}-answer"


def _cell(kind: str, source: str) -> dict[str, Any]:
    extra: dict[str, Any] = {"outputs": [], "execution_count": None} if kind == "code" else {}
    return {"cell_type": kind, "source": source, "metadata": {}, **extra}


def _heading(question: MasterQuestion) -> str:
    points = question.config["points"]
    worth = f"{points:g} point{'' if points == 1 else 's'}"
    how = ", marked by the staff" if question.manual else ""
    return f"**{question.name}. {question.config['title']}** ({worth}{how})"


def otter_master(master: Master, files: list[str]) -> Notebook:
    config = {
        "name": master.name,
        "files": files,
        "init_cell": False,
        "export_cell": False,
        "tests": {"files": True, "ok_format": False},
        "generate": {"show_hidden": True},
    }
    prefixes = {}
    for question in master.questions:
        prefixes[id(question.prompt[0])] = _heading(question) + "\n\n"
        # Students can read the public tests, so those carry no points.
        prefixes.update({id(cell): _NO_POINTS for cell in question.tests if not is_hidden(cell)})
    cells = [
        _cell("raw", "# ASSIGNMENT CONFIG\n" + yaml.safe_dump(config)),
        *(_cell(cell.cell_type, prefixes.get(id(cell), "") + cell.source) for cell in master.cells),
        _cell("markdown", _HAND_IN),
        _cell("code", "grader.check_all()"),
        _cell("code", "grader.export()"),
    ]
    return {"cells": cells, "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 4}


def with_stable_ids(student: Notebook, master: Master) -> Notebook:
    """Number the cells, and name each answer cell after its question."""
    questions = iter(master.questions)
    for number, cell in enumerate(student["cells"]):
        is_answer = _ANSWER_TAG in cell["metadata"].get("tags", ())
        cell["id"] = answer_cell_id(next(questions).name) if is_answer else f"cell-{number:03}"
    return {**student, "nbformat_minor": 5}


def with_answers(student: Notebook, answers: dict[str, str]) -> Notebook:
    """A copy of the student notebook with some answer cells filled in."""
    sources = {answer_cell_id(question): source for question, source in answers.items()}
    cells = [copy.copy(cell) for cell in student["cells"]]
    for cell in cells:
        if cell["id"] in sources:
            cell["source"] = sources[cell["id"]].splitlines(keepends=True)
    return {**student, "cells": cells}


def notebook_bytes(notebook: Notebook) -> bytes:
    return (json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode()

"""The notebook that goes into `otter assign`, and the two that we make of what comes out."""

import copy
import hashlib
import itertools
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from linclass.authoring.master.code import without_markers
from linclass.authoring.master.model import Cell, Master, MasterQuestion, Role
from linclass.common.autograder import id_stem

Notebook = dict[str, Any]

_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
_METADATA = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
_OTTERS_QUESTION_KEYS = ("name", "manual", "points", "check_cell", "export", "all_or_nothing")
_TYPE_HERE = "_Type your answer here, replacing this text._"
_HAND_IN = """## Hand in

Run the cell below. It runs your notebook from the top in a fresh Python, as the grader will, and \
shows a checklist of all the questions. Then hand in the zip file that it makes.

You can hand in unfinished work. If you change anything afterward, run the cell again.
"""
_OTTERS_MARKER = re.compile(r"<!-- (BEGIN|END) QUESTION -->")
_OUR_HEADING = re.compile(r"\*\*\S+\.(?=[ *].*\(\S+ points?\b)")


def answer_cell_id(question: str) -> str:
    return f"{id_stem(question)}-answer"


def released_id(key: str) -> str:
    """The form by which a grader tells our cells from those that a student adds."""
    return f"cell-{int.from_bytes(hashlib.sha256(key.encode()).digest()[:5], 'big')}"


def _lasting_ids(cells: list[Cell]) -> Iterator[str]:
    """Each comes from its own cell's first line, so that Git can merge a corrected release.

    Only where two cells start alike does the later one's id depend on more.
    """
    taken: set[str] = set()
    question = ""
    for cell in cells:
        if "-answer" in cell["id"]:
            question = cell["id"].partition("-answer")[0]
            yield cell["id"]
            continue
        text = _OTTERS_MARKER.sub("", "".join(cell["source"])).strip()
        start = heading[0] if (heading := _OUR_HEADING.match(text)) else text.partition("\n")[0]
        repeats = (f"{text} after {question}, {count}" for count in itertools.count())
        keys = itertools.chain([start, text] if text else [], repeats)
        taken.add(key := next(key for key in keys if key not in taken))
        yield released_id(key)


def otter_master(master: Master, config: Mapping[str, Any]) -> Notebook:
    """The master in otter's own markers. Only its answer cells have ids that last."""
    cells = [_cell("raw", "# ASSIGNMENT CONFIG\n" + yaml.safe_dump(dict(config)))]
    is_imported = master.is_imported
    for part in master.parts:
        is_question = isinstance(part, MasterQuestion)
        cells += _question_cells(part, is_imported) if is_question else [_copied(part, is_imported)]
    metadata = {"kernelspec": _KERNEL, **master.metadata} if is_imported else dict(_METADATA)
    metadata.pop("jupytext", None)
    if not is_imported:
        cells += [_cell("markdown", _HAND_IN), _cell("code", "grader.export()")]
    for number, cell in enumerate(cells):
        cell.setdefault("id", f"master-{number}")
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def student_and_solution(
    master: Master, student: Notebook, for_staff: Notebook
) -> tuple[Notebook, Notebook]:
    """From otter's two notebooks. The solution is the student notebook, filled in."""
    code = {
        cell["id"]: cell["source"] for cell in for_staff["cells"] if cell["cell_type"] == "code"
    }
    model_answers = {
        cell_id: "\n\n".join(cell.source.rstrip() for cell in prose)
        for question in master.questions
        if (prose := question.block("solution", "markdown"))
        for _, _, cell_id in _with_ids(question)
    }
    solved = []
    for cell, lasting_id in zip(student["cells"], _lasting_ids(student["cells"]), strict=True):
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            source = model_answers.get(cell["id"], source)
        elif code.get(cell["id"], cell["source"]) != cell["source"]:
            source = without_markers("".join(code[cell["id"]]))
        cell["id"] = lasting_id
        solved.append({**cell, "source": source.splitlines(keepends=True)})
    return student, {**student, "cells": solved}


def with_answers(notebook: Notebook, answers: Mapping[str, str]) -> Notebook:
    """A copy with some answers replaced. One that had several cells now fills the last."""
    sources = {answer_cell_id(question): source for question, source in answers.items()}
    cells = [copy.copy(cell) for cell in notebook["cells"]]
    for cell in cells:
        if cell["id"] in sources:
            cell["source"] = sources[cell["id"]].splitlines(keepends=True)
        elif cell["id"].rpartition("-")[0] in sources:
            cell["source"] = []
    return {**notebook, "cells": cells}


def notebook_bytes(notebook: Notebook) -> bytes:
    return (json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode()


def _cell(kind: str, source: str) -> dict[str, Any]:
    extra: dict[str, Any] = {"outputs": [], "execution_count": None} if kind == "code" else {}
    return {"cell_type": kind, "source": source, "metadata": {}, **extra}


def _copied(cell: Cell, is_imported: bool) -> dict[str, Any]:
    kept = {key: value for key, value in cell.items() if key != "id"}
    metadata = {
        key: value for key, value in cell["metadata"].items() if is_imported or key == "tags"
    }
    return {**kept, "metadata": metadata}


def _heading(question: MasterQuestion) -> str:
    worth = f"{question.points:g} point{'' if question.points == 1 else 's'}"
    how = ", graded by the staff" if question.manual else ""
    return f"**{question.name}. {question.title}".strip() + f"** ({worth}{how})"


def _with_ids(question: MasterQuestion) -> Iterator[tuple[Role, Cell, str]]:
    """Each cell, with its id if the student answers in it. The last of those has the plain id."""
    cells = list(question.cells)
    is_written = question.config.get("manual") and question.block("solution", "markdown")
    if is_written and not question.block("prompt"):
        # Otter would add this very cell, but with a random id.
        first = [role for role, _ in cells].index("solution")
        cells.insert(first, ("prompt", _cell("markdown", _TYPE_HERE)))
    answers = [
        position
        for position, (role, cell) in enumerate(cells)
        if role == "prompt" or (role == "solution" and cell["cell_type"] == "code")
    ]
    plain = answer_cell_id(question.name)
    ids = {position: f"{plain}-{number}" for number, position in enumerate(answers, start=1)}
    ids.update(dict.fromkeys(answers[-1:], plain))
    for position, (role, cell) in enumerate(cells):
        yield role, cell, ids.get(position, "")


def _question_cells(question: MasterQuestion, is_imported: bool) -> list[dict[str, Any]]:
    config = {key: question.config[key] for key in _OTTERS_QUESTION_KEYS if key in question.config}
    roles = [
        (role, _copied(cell, is_imported) | ({"id": cell_id} if cell_id else {}))
        for role, cell, cell_id in _with_ids(question)
        if not (role == "tests" and question.checks)
    ]
    if question.checks:
        # Otter needs a test to write the check cell. Ours replace the test file that it writes.
        config["points"] = question.points
        roles.append(("tests", _cell("code", "def test():\n    pass")))
    if not is_imported:
        prompt = next(cell for _, cell in roles if cell["cell_type"] == "markdown")
        prompt["source"] = f"{_heading(question)}\n\n{prompt['source']}"
    cells = [_cell("raw", "# BEGIN QUESTION\n" + yaml.safe_dump(config))]
    for role, group in itertools.groupby(roles, key=lambda pair: pair[0]):
        block = [cell for _, cell in group]
        if role != "text":
            begin, end = (_cell("raw", f"# {edge} {role.upper()}") for edge in ("BEGIN", "END"))
            block = [begin, *block, end]
        cells += block
    return [*cells, _cell("raw", "# END QUESTION")]

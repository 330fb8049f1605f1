"""Reading a text master: otter's master notebook, written in jupytext's Markdown."""

import ast
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jupytext
import yaml

from linclass.common.autograder import TERM_SEED_LINE
from linclass.common.otter_adapter import read_test_cell, split_marker_cells
from linclass.common.syntax import bound_names
from linclass.model.errors import UserError
from linclass.model.record import Assignment, ManualQuestion, Question

_MARKER = re.compile(r"# (BEGIN|END|ASSIGNMENT) (\w+)")
_PROMPT_BLOCK = re.compile(r"^[^\n]*# BEGIN PROMPT\n.*?# END PROMPT(\n|$)", re.M | re.S)
_BLOCK_MARKER = re.compile(r"^ *# (BEGIN|END) SOLUTION.*\n?", re.M)
_LINE_MARKER = re.compile(r" *# SOLUTION( NO PROMPT)?$", re.M)


@dataclass
class MasterQuestion:
    config: dict[str, Any]
    prompt: list[Any] = field(default_factory=list)  # notebook cells, like the two below
    solution: list[Any] = field(default_factory=list)
    tests: list[Any] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.config["name"]

    @property
    def manual(self) -> bool:
        return bool(self.config.get("manual"))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.config.get("names", ()))

    @property
    def answer(self) -> str:
        """The reference answer, without otter's markers."""
        source = _PROMPT_BLOCK.sub("", self.solution[0].source)
        return _LINE_MARKER.sub("", _BLOCK_MARKER.sub("", source)).rstrip()

    def test_sources(self, hidden: bool) -> list[str]:
        sources = [cell.source for cell in self.tests if is_hidden(cell) == hidden]
        return [source[source.index("def ") :] for source in sources]


@dataclass
class Master:
    name: str
    config: dict[str, Any]
    cells: list[Any]  # all but the assignment's configuration
    questions: list[MasterQuestion]

    @property
    def setup(self) -> str:
        return next(cell.source for cell in self.cells if cell.cell_type == "code")

    @property
    def autograded(self) -> list[MasterQuestion]:
        return [question for question in self.questions if not question.manual]

    def describe(self) -> Assignment:
        questions, manual = [], []
        for question in self.questions:
            heading = question.name, question.config["points"], question.config["title"]
            if not question.manual:
                questions.append(Question(*heading, question.names))
                continue
            prompt = "\n\n".join(cell.source for cell in question.prompt)
            is_code = question.solution[0].cell_type == "code"
            answer = f"```python\n{question.answer}\n```" if is_code else question.answer
            manual.append(ManualQuestion(*heading, prompt, question.config["rubric"], answer))
        return Assignment(self.name, tuple(questions), tuple(manual))


def is_hidden(test_cell: Any) -> bool:
    return bool(read_test_cell(test_cell).hidden)


def with_seed(text: str, seed: int) -> str:
    return TERM_SEED_LINE.sub(f"TERM_SEED = {seed}", text)


def read_master(path: Path, seed: int) -> Master:
    try:
        notebook = jupytext.reads(with_seed(path.read_text("utf-8-sig"), seed), fmt="md")
        master = _group_cells(path.parent.name, split_marker_cells(notebook.cells))
        _check(master)
    except (UserError, SyntaxError, ValueError, yaml.YAMLError) as error:
        raise UserError(f"{path}: {' '.join(str(error).split())}") from error
    return master


def _group_cells(name: str, cells: list[Any]) -> Master:
    master = Master(name, {}, [], [])
    block: list[Any] | None = None
    for cell in cells:
        marker = _MARKER.match(cell.source) if cell.cell_type == "raw" else None
        if marker is None:
            if block is not None:
                block.append(cell)
        elif marker[1] == "ASSIGNMENT":
            master.config = yaml.safe_load(cell.source) or {}
            continue
        elif marker[1] == "END":
            block = None
        elif marker[2] == "QUESTION":
            master.questions.append(MasterQuestion(yaml.safe_load(cell.source) or {}))
            block = master.questions[-1].prompt
        elif marker[2] in ("SOLUTION", "TESTS") and master.questions:
            block = getattr(master.questions[-1], marker[2].lower())
        else:
            raise UserError(f"`{marker[0]}` is out of place.")
        master.cells.append(cell)
    return master


def _check(master: Master) -> None:
    if not master.autograded:
        raise UserError("it has no autograded question.")
    owners: dict[str, str] = {}
    for question in master.questions:
        _check_question(question)
        for name in (question.name, *question.names):
            if name in owners:
                raise UserError(f"`{name}` belongs to both {owners[name]} and {question.name}.")
            owners[name] = question.name
    answer_cells = {id(question.solution[0]): question.name for question in master.questions}
    test_cells = {id(cell) for question in master.questions for cell in question.tests}
    for cell in master.cells:
        if cell.cell_type == "code" and id(cell) not in test_cells:
            for name in _names_bound(cell.source) & owners.keys():
                if answer_cells.get(id(cell)) != owners[name]:
                    raise UserError(f"`{name}` is graded in {owners[name]} but set elsewhere too.")


def _check_question(question: MasterQuestion) -> None:
    for key in ("name", "title", "points", "rubric" if question.manual else "names"):
        if key not in question.config:
            raise UserError(f"question {question.config.get('name', '')} has no `{key}`.")
    if not re.fullmatch(r"w\d\d" if question.manual else r"q\d\d", question.name):
        raise UserError(f"{question.name}: name questions q01, q02, ... and manual ones w01, ...")
    if len(question.solution) != 1 or not question.prompt:
        raise UserError(f"{question.name} needs a prompt and exactly one solution cell.")
    if not question.manual:
        if not (question.test_sources(hidden=True) and question.test_sources(hidden=False)):
            raise UserError(f"{question.name} needs both a public and a hidden test.")
        # A second function of one name would silently replace the first.
        names = [name for cell in question.tests for name in _names_bound(cell.source)]
        if not len(set(names)) == len(names) == len(question.tests):
            raise UserError(f"each test cell of {question.name} needs one function, named apart.")


def _names_bound(source: str) -> set[str]:
    return bound_names(ast.parse(re.sub(r"^%.*", "", source, flags=re.M)).body)

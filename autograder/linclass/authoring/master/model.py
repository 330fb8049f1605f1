"""A master, as ordinary cells and questions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from linclass.authoring.master.code import without_markers
from linclass.authoring.questions.checks import Checks
from linclass.model.record import Assignment, FigureSource, ManualQuestion, Question, RubricItem

Cell = Any  # nbformat's
# All but "text" are otter's blocks. Its "prompt" is a cell that the student fills in.
Role = Literal["text", "prompt", "solution", "tests"]

_OUR_GRADER = re.compile(r"^(from|import) checks\b.*\bGrader\(", re.M | re.S)


@dataclass
class MasterQuestion:
    config: dict[str, Any]  # as otter reads it
    cells: list[tuple[Role, Cell]] = field(default_factory=list)
    checks: Checks | None = None  # absent if it has no tests, or otter's plain ones
    names: tuple[str, ...] = ()  # the variables and functions that it grades
    points: float = 0
    test_points: tuple[float, ...] = ()
    items: tuple[RubricItem, ...] = ()
    figures: tuple[FigureSource, ...] = ()

    @property
    def name(self) -> str:
        return self.config["name"]

    @property
    def title(self) -> str:
        return str(self.config.get("title", ""))

    @property
    def has_tests(self) -> bool:
        return bool(self.checks or self.block("tests"))

    @property
    def manual(self) -> bool:
        return bool(self.config.get("manual")) and not self.has_tests

    def block(self, role: Role, kind: str | None = None) -> list[Cell]:
        return [cell for its, cell in self.cells if its == role and kind in (None, cell.cell_type)]

    @property
    def marked_answer(self) -> str:
        """The solution's code or, if it has none, its prose."""
        cells = self.block("solution", "code") or self.block("solution")
        return "\n\n".join(cell.source for cell in cells)

    @property
    def answer(self) -> str:
        """The reference answer, without otter's markers."""
        return without_markers(self.marked_answer)

    def describe_manual(self) -> ManualQuestion:
        prompt = "\n\n".join(cell.source for cell in self.block("text", "markdown"))
        answer = "\n\n".join(
            f"```python\n{without_markers(cell.source)}\n```"
            if cell.cell_type == "code"
            else cell.source.rstrip()
            for cell in self.block("solution")
        )
        rubric = str(self.config.get("rubric", ""))
        return ManualQuestion(
            self.name, self.points, self.title, prompt, rubric, answer, self.items, self.figures
        )


@dataclass
class Master:
    path: Path
    metadata: dict[str, Any]  # the notebook's
    config: dict[str, Any] = field(default_factory=dict)
    parts: list[Cell | MasterQuestion] = field(default_factory=list)
    skipped: list[MasterQuestion] = field(default_factory=list)  # by course.toml
    given: list[Cell] = field(default_factory=list)  # their answers, where later cells need them

    @property
    def name(self) -> str:
        return self.path.parent.name

    @property
    def is_imported(self) -> bool:
        """Whether it was written for stock otter. Ours make their `grader` from `checks`."""
        return not _OUR_GRADER.search("\n".join(cell.source for _, cell in self.code()))

    @property
    def questions(self) -> list[MasterQuestion]:
        return [part for part in self.parts if isinstance(part, MasterQuestion)]

    @property
    def autograded(self) -> list[MasterQuestion]:
        return [question for question in self.questions if question.has_tests]

    @property
    def checked(self) -> list[tuple[MasterQuestion, Checks]]:
        """The questions whose tests use our check library."""
        return [(question, question.checks) for question in self.questions if question.checks]

    def code(self) -> Iterator[tuple[MasterQuestion | None, Cell]]:
        """The code cells other than tests, each with the question that it answers, if any."""
        for part in self.parts:
            cells = part.cells if isinstance(part, MasterQuestion) else [("text", part)]
            for role, cell in cells:
                if cell.cell_type == "code" and role != "tests":
                    yield part if role == "solution" else None, cell

    def listed(self, key: str) -> list[str]:
        """The files that the configuration lists under `key`."""
        return list(self.config.get(key) or ())

    def section(self, key: str) -> dict[str, Any]:
        """The options under `key`. Otter also takes `true` there, for the defaults."""
        value = self.config.get(key)
        return value if isinstance(value, dict) else {}

    def describe(self) -> Assignment:
        return Assignment(
            self.name,
            tuple(Question(q.name, q.points, q.title, q.names) for q in self.autograded),
            tuple(question.describe_manual() for question in self.questions if question.manual),
            show_hidden=not self.is_imported or bool(self.section("generate").get("show_hidden")),
        )

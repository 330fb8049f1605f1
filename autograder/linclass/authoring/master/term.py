"""A master as this term has it: course.toml can skip questions and change their points."""

import ast
import re

import nbformat

from linclass.authoring.course import Course
from linclass.authoring.master.code import names_needed, names_set, statements_of, without_markers
from linclass.authoring.master.model import Cell, Master, MasterQuestion
from linclass.authoring.master.reading import names_tested, read_master
from linclass.authoring.master.rubric import scaled
from linclass.common.settings import Changes, refuse_unknown
from linclass.model.errors import UserError

_CODE_IN_PROSE = re.compile(r"`([^`]+)`")


def term_master(course: Course, name: str, seed: int) -> Master:
    master = read_master(course.master_path(name), seed)
    changes = course.settings.assignments.get(name, Changes())
    known = [question.name for question in master.questions]
    try:
        refuse_unknown([*changes.skip, *changes.points], known, f"a question of {name}")
    except UserError as error:
        raise UserError(f"{course.settings_path}: {error}") from error
    for question in master.questions:
        if question.name in changes.points:
            _set_points(question, changes.points[question.name])
    if changes.skip:
        _skip(master, changes.skip)
    if not master.autograded:
        cause = f" that {course.settings_path.name} does not skip" if changes.skip else ""
        raise UserError(f"{master.path} has no autograded question{cause}.")
    return master


def _set_points(question: MasterQuestion, points: float) -> None:
    """Each test and each rubric item keeps its share."""
    question.items = scaled(question.items, points)
    shares = question.test_points if question.points else [1.0] * len(question.test_points)
    question.test_points = tuple(points * (share / sum(shares)) for share in shares)
    question.config["points"] = list(question.test_points) or points
    question.points = points


def _skip(master: Master, names: tuple[str, ...]) -> None:
    """From the end, since an answer that is given may itself need an earlier one."""
    kept: list[Cell | MasterQuestion] = []
    needed, mentioned = frozenset[str](), set[str]()
    for part in reversed(master.parts):
        parts = [part]
        if isinstance(part, MasterQuestion) and part.name in names:
            master.skipped.insert(0, part)
            is_needed = _names_changed(part) & needed or mentioned.intersection(part.names)
            # Its prompt may come with code, such as loading data, that later cells rely on.
            parts = _as_given(master, part) if is_needed else part.block("text", "code")
        for each in reversed(parts):
            kept.append(each)
            cells: list[Cell] = [each]
            if isinstance(each, MasterQuestion):
                needed |= names_tested(each)
                cells = [cell for role, cell in each.cells if role != "tests"]
            for cell in reversed(cells):
                if cell.cell_type == "code":
                    needed = names_needed(cell.source, needed)
                else:
                    code = " ".join(_CODE_IN_PROSE.findall(cell.source))
                    mentioned.update(re.findall(r"\w+", code))
    master.parts = kept[::-1]
    for question in master.questions:
        question.figures = tuple(one for one in question.figures if one.question not in names)


def _names_changed(question: MasterQuestion) -> set[str]:
    """What its answer sets, and what it may change in place, as `rows.sort()` does."""
    names = set()
    for cell in question.block("solution", "code"):
        names |= names_set(cell.source)
        for statement in statements_of(cell.source):
            if not isinstance(statement, ast.FunctionDef):
                names |= _changed_in_place(statement, with_calls=not question.manual)
    return names


def _changed_in_place(statement: ast.stmt, with_calls: bool) -> set[str]:
    targets: list[ast.AST] = []
    for node in ast.walk(statement):
        match node:
            case (
                ast.Attribute(ctx=ast.Store() | ast.Del())
                | ast.Subscript(ctx=ast.Store() | ast.Del())
            ):
                targets.append(node.value)
            case ast.Expr(ast.Call(ast.Attribute(owner))) if with_calls:
                targets.append(owner)
    return {
        node.id for target in targets for node in ast.walk(target) if isinstance(node, ast.Name)
    }


def _as_given(master: Master, question: MasterQuestion) -> list[Cell]:
    heading = f"**{question.name}. {question.title}".strip() + "**"
    cells = [
        nbformat.v4.new_markdown_cell(
            f"{heading} (not graded). We give you this answer, since later work uses it."
        )
    ]
    for role, cell in question.cells:
        if role == "text":
            cells.append(cell)
        elif role == "solution" and cell.cell_type == "code":
            master.given.append(nbformat.v4.new_code_cell(without_markers(cell.source)))
            cells.append(master.given[-1])
    return cells

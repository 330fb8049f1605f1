"""Reading a master whole: its questions, their tests and points, and the names that they grade."""

import ast
import re
from pathlib import Path
from typing import Any

from linclass.authoring.master.blocks import read_blocks
from linclass.authoring.master.code import names_needed, names_set, statements_of
from linclass.authoring.master.model import Cell, Master, MasterQuestion
from linclass.authoring.master.rubric import read_figures, read_items
from linclass.authoring.master.rules import check_course_rules
from linclass.authoring.questions.checks import Checks, Test
from linclass.authoring.questions.question_file import FOLDER, question_files, read_checks
from linclass.common import otter_adapter
from linclass.common.settings import is_points
from linclass.model.errors import UserError

_FILE_LISTS = ("files", "autograder_files", "student_files")
# Otter reads only a test's first line, so it would publish a test with this further down.
_MISPLACED_HIDDEN = re.compile(r"^\s*#+\s*hidden( test)?\W*$", re.I | re.M)
_TEST_OPTIONS = ("points", "success_message", "failure_message")


def read_master(path: Path, seed: int) -> Master:
    master = read_blocks(path, seed)
    names = [question.name for question in master.questions]
    files = question_files(path.parent) if path.stem == "master" else {}
    for name in sorted(files.keys() - set(names)):
        raise UserError(f"{files[name]}: {path.name} has no question named {name}.")
    for key in _FILE_LISTS:
        listed = master.config.get(key) or []
        if not (isinstance(listed, list) and all(isinstance(file, str) for file in listed)):
            raise UserError(f"{path}: `{key}` must be a list of files, such as [data.csv].")
    is_imported = master.is_imported
    for question in master.questions:
        if question.name in files:
            question.checks = read_checks(files[question.name], seed)
        try:
            if names.count(question.name) > 1:
                raise UserError("two questions have this name.")
            _complete(question, is_imported)
            _read_rubric(question, master)
        except UserError as error:
            raise UserError(f"{path}, {question.name}: {error}") from error
    if not is_imported:
        check_course_rules(master)
    return master


def names_tested(question: MasterQuestion) -> set[str]:
    """The notebook's names that a question's tests read."""
    if question.checks:
        return {name for test in question.checks.tests for name in test.parameters}
    names: set[str] = set()
    for cell in question.block("tests"):
        names |= names_needed(cell.source)
        for node in statements_of(cell.source)[:1]:
            if isinstance(node, ast.FunctionDef):
                names |= {argument.arg for argument in node.args.args}
    return names


def _complete(question: MasterQuestion, is_imported: bool) -> None:
    cells = question.block("tests")
    if cells and question.checks:
        raise UserError(f"it has tests here and in {FOLDER}/{question.name}.py. Keep one set.")
    cases = [_case(cell) for cell in cells]
    if cells and not is_imported:
        question.checks = Checks(tuple(map(_inline_test, cells, cases)))
    _settle_points(
        question, question.checks.points if question.checks else [c.points for c in cases]
    )
    if question.has_tests:
        tested = names_tested(question)
        answered = [name for node in statements_of(question.answer) for name in _in_order(node)]
        names = question.config.get("names", [name for name in answered if name in tested])
        if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
            raise UserError("`names` must be a list, such as [w, c].")
        question.names = tuple(dict.fromkeys(names))


def _read_rubric(question: MasterQuestion, master: Master) -> None:
    config = question.config
    if ("items" in config or "figures" in config) and not config.get("manual"):
        raise UserError("only a manual question can have `items` or `figures`.")
    if "items" in config:
        question.items = read_items(config["items"], question.points)
    if "figures" in config:
        others = [other.name for other in master.questions if other is not question]
        given = [cell.source for answered, cell in master.code() if not answered]
        question.figures = read_figures(config["figures"], others, given)


def _in_order(statement: ast.stmt) -> list[str]:
    text = ast.unparse(statement)
    return sorted(names_set(text), key=lambda name: (text.find(name), name))


def _case(cell: Cell) -> Any:
    if cell.cell_type != "code":
        raise UserError("only code cells belong in a TESTS block.")
    try:
        case = otter_adapter.read_test_cell(cell)
    except Exception as error:
        start = cell.source.strip().partition("\n")[0]
        raise UserError(f"otter cannot read the test `{start}`. Is it valid Python?") from error
    if not case.hidden and _MISPLACED_HIDDEN.search(cell.source):
        raise UserError("otter would publish a hidden test. Put `# HIDDEN` on its very first line.")
    return case


def _inline_test(cell: Cell, case: Any) -> Test:
    match [node for node in statements_of(cell.source) if not isinstance(node, ast.Expr)]:
        case [ast.FunctionDef() as function]:
            options = {key: getattr(case, key) for key in _TEST_OPTIONS}
            return Test(
                function.name,
                tuple(argument.arg for argument in function.args.args),
                ast.get_source_segment(cell.source, function) or "",
                case.hidden,
                {key: value for key, value in options.items() if value is not None},
            )
    raise UserError("each test cell needs one function, with its imports inside.")


def _settle_points(question: MasterQuestion, stated: list[float | None]) -> None:
    total = question.config.setdefault("points", None)
    if isinstance(total, dict):
        total = question.config["points"] = total.get("each", 1) * len(stated)
    for number in (*(total if isinstance(total, list) and stated else [total]), *stated):
        if not (number is None or is_points(number)):
            raise UserError(f"points must be a number, 0 or more, and not `{number}`.")
    if not stated:
        question.points = total or 0
        return
    try:
        question.test_points = otter_adapter.points_of_tests(total, stated)
    except ValueError as error:
        raise UserError(f"{error}.") from error
    points = round(sum(question.test_points), 9)
    question.points = int(points) if points % 1 == 0 else points
    if question.checks and is_points(total) and abs(points - total) > 1e-6:
        raise UserError(f"it is worth {total:g}, but its tests' points add up to {points:g}.")

"""What a master in the course's own style keeps to. One written for stock otter need not."""

import ast
import re
from collections.abc import Iterator

from linclass.authoring.master.code import names_set, parse_cell, solution_line_numbers
from linclass.authoring.master.model import Master, MasterQuestion
from linclass.authoring.questions.question_file import FOLDER
from linclass.model.errors import UserError


def check_course_rules(master: Master) -> None:
    for question in master.questions:
        for problem in _problems_of(question):
            raise UserError(f"{master.path}, {question.name}: {problem}.")
    for problem in _shared_names(master):
        raise UserError(f"{master.path}: {problem}.")


def _problems_of(question: MasterQuestion) -> Iterator[str]:
    if not re.fullmatch(r"[A-Za-z]\w{,40}", question.name, re.ASCII):
        yield "name questions with letters, digits and `_`, such as q01 or q14b"
    if len(question.block("solution")) != 1 or not question.block("text", "markdown"):
        yield "it needs a prompt and exactly one solution cell"
    for cell in question.block("solution", "code"):
        yield from _problems_of_answer(cell.source)
    if question.config.get("manual"):
        if question.has_tests:
            yield "it is graded by the staff, so it cannot have tests"
    elif not question.checks:
        yield f"it has no tests. Write {FOLDER}/{question.name}.py, or give it rubric `items`"
    elif not question.names:
        yield "no parameter of its tests is a name that its answer sets"
    elif question.block("tests"):
        tests = question.checks.tests
        if len({test.hidden for test in tests}) < 2:
            yield "it needs both a public and a hidden test"
        # A second function of one name would silently replace the first.
        if len({test.name for test in tests}) < len(tests):
            yield "two of its tests have the same name"


def _problems_of_answer(source: str) -> Iterator[str]:
    hidden = solution_line_numbers(source)
    if not hidden:
        yield "its answer has no `# SOLUTION` marker, in capitals"
    try:
        nodes = list(ast.walk(parse_cell(source)))
    except SyntaxError as error:
        yield f"line {error.lineno} of its answer does not compile ({error.msg})"
        return
    for node in nodes:
        if isinstance(node, ast.stmt) and not hasattr(node, "body"):
            lines = set(range(node.lineno, (node.end_lineno or node.lineno) + 1))
            if lines & hidden and lines - hidden:
                yield "a statement of its answer spans lines: use `# BEGIN SOLUTION`"


def _shared_names(master: Master) -> Iterator[str]:
    owners: dict[str, MasterQuestion] = {}
    for question in master.questions:
        for name in question.names:
            if owners.setdefault(name, question) is not question:
                yield f"`{name}` belongs to both {owners[name].name} and {question.name}"
    for answered, cell in master.code():
        for name in sorted(names_set(cell.source) & owners.keys()):
            if answered is not owners[name]:
                yield f"`{name}` is graded in {owners[name].name} but set elsewhere too"

"""Proof that a student release holds no solution line and no hidden test."""

import ast
import json
import re
from collections.abc import Iterator, Mapping

from linclass.authoring.release.master import Master, MasterQuestion
from linclass.model.errors import UserError

_ANY_MARKER = re.compile(r"#\s*(begin\s+|end\s+)?solution\b", re.I)
_HIDDEN_TEST = re.compile(
    r"hidden=True|(?i:^ *#+ *hidden\W*$)|(from|import) (reference|linear)\b", re.M
)
# Shorter lines, and the heads of loops and functions, turn up in any code by chance.
_SHORTEST_TELLING_LINE = 24
_COMMONPLACE = ("for ", "def ", "import ", "from ", "#")


def solution_line_numbers(source: str) -> set[int]:
    """The lines of an answer cell that students must not get, counted from 1."""
    numbers, inside = set(), False
    for number, line in enumerate(source.splitlines(), start=1):
        if line.strip().startswith(("# BEGIN SOLUTION", "# END SOLUTION")):
            inside = "BEGIN" in line
        elif inside or "# SOLUTION" in line:
            numbers.add(number)
    return numbers


def refuse_leaks(master: Master, student_files: Mapping[str, bytes]) -> None:
    for problem in _problems(master, student_files):
        raise UserError(f"{master.name} was not built: {problem}.")


def _problems(master: Master, student_files: Mapping[str, bytes]) -> Iterator[str]:
    cells = json.loads(student_files[f"{master.name}.ipynb"])["cells"]
    texts = {name: data.decode() for name, data in student_files.items() if name.endswith(".py")}
    texts["the student notebook"] = "\n".join("".join(cell["source"]) for cell in cells)
    for question in master.questions:
        yield from _unmarked_solution(question)
    for cell in cells:
        if cell["cell_type"] == "code":
            source = "".join(cell["source"])
            if _ANY_MARKER.search(source):
                yield f"cell {cell['id']} has a solution marker that otter does not know or strip"
            try:
                ast.parse(re.sub(r"^%.*", "", source, flags=re.M))
            except SyntaxError as error:
                yield f"cell {cell['id']} does not compile for students ({error.msg})"
    for place, text in texts.items():
        if _HIDDEN_TEST.search(text):
            yield f"{place} holds a hidden test"
        squeezed = "".join(text.split())
        for question in master.questions:
            for line in _secret_lines(question):
                if "".join(line.split()) in squeezed:
                    yield f"{place} holds a line of the solution to {question.name}: {line[:60]}"


def _unmarked_solution(question: MasterQuestion) -> Iterator[str]:
    cell = question.solution[0]
    if cell.cell_type != "code":
        return
    hidden = solution_line_numbers(cell.source)
    if not hidden:
        yield f"the answer to {question.name} has no `# SOLUTION` marker, in capitals"
    for node in ast.walk(ast.parse(cell.source)):
        if isinstance(node, ast.stmt) and not hasattr(node, "body"):
            lines = set(range(node.lineno, (node.end_lineno or node.lineno) + 1))
            if lines & hidden and lines - hidden:
                yield f"a statement of {question.name} spans lines: use `# BEGIN SOLUTION`"


def _secret_lines(question: MasterQuestion) -> list[str]:
    cell = question.solution[0]
    lines = cell.source.splitlines()
    if cell.cell_type == "code":
        numbers = sorted(solution_line_numbers(cell.source))
        lines = [lines[number - 1].partition("# SOLUTION")[0] for number in numbers]
    lines = [line.strip() for line in (*lines, *question.config.get("rubric", "").splitlines())]
    return [
        line
        for line in lines
        if len(line) >= _SHORTEST_TELLING_LINE and not line.startswith(_COMMONPLACE)
    ]

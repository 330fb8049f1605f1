"""Proof that a student release holds no solution line, and needs nothing that is hidden."""

import difflib
import json
import re
from collections.abc import Collection, Iterator, Mapping

from linclass.authoring.master.code import (
    ANY_MARKER,
    has_marker,
    modules_imported,
    parse_cell,
    solution_line_numbers,
)
from linclass.authoring.master.model import Master, MasterQuestion
from linclass.authoring.questions.question_file import FOLDER
from linclass.model.errors import UserError

# Shorter lines, and the heads of loops and functions, turn up in any code by chance.
_SHORTEST_TELLING_LINE = 24
_COMMONPLACE = ("for ", "def ", "import ", "from ", "#")
_MARKER_IN_PROSE = re.compile(r"^(# (?:QUESTION \S+|MODEL ANSWER|BEGIN [A-Z]+))", re.M)


def refuse_leaks(
    master: Master, student_files: Mapping[str, bytes], hidden_files: Collection[str]
) -> None:
    for problem in _problems(master, student_files, hidden_files):
        raise UserError(f"{master.name} was not built: {problem}.")


def _problems(
    master: Master, student_files: Mapping[str, bytes], hidden_files: Collection[str]
) -> Iterator[str]:
    cells = json.loads(student_files[f"{master.name}.ipynb"])["cells"]
    code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    for source in code:
        start = source.strip().partition("\n")[0][:60]
        if has_marker(source) or (_has_mistyped_marker(source) and not master.is_imported):
            yield (
                f"students would get the cell `{start}` with its solution. "
                "Markers are in capitals, and work only in a question's answer cell"
            )
        if not master.is_imported:
            try:
                parse_cell(source)
            except SyntaxError as error:
                yield f"the cell `{start}` does not compile for students ({error.msg})"
    for source in ("".join(cell["source"]) for cell in cells if cell["cell_type"] != "code"):
        if (found := _MARKER_IN_PROSE.search(source)) and not master.is_imported:
            yield f"students would read `{found[1]}` and what follows. Fence it with ```otter"
    for name in student_files:
        if name.startswith(f"{FOLDER}/") and name.endswith(".py") or name == master.path.name:
            yield f"students would get {name}, which holds answers. Take it out of `files`"
    for question, checks in master.checked:
        if module := _hidden_import(checks.script(public_only=True), hidden_files):
            place = master.path.name if question.block("tests") else f"{FOLDER}/{question.name}.py"
            yield f"a public test of {question.name} in {place} uses {module}, which is hidden"
    if not master.is_imported:
        texts = {
            name: data.decode(errors="replace")
            for name, data in student_files.items()
            if name.endswith(".py")
        }
        for place, text in [*texts.items(), *(("the notebook", source) for source in code)]:
            if module := _hidden_import(text, hidden_files):
                yield f"{place} imports {module}. To hand that out, list it in `files`"
        given = {cell.source for cell in master.given}
        sources = ["".join(cell["source"]) for cell in cells]
        texts["the student notebook"] = "\n".join(text for text in sources if text not in given)
        yield from solution_lines(master, texts)


def _has_mistyped_marker(source: str) -> bool:
    shouted = re.findall(r"#\s*(?:BEGIN |END )?([A-Z]{6,})", source)
    return bool(ANY_MARKER.search(source) or difflib.get_close_matches("SOLUTION", shouted, 1, 0.8))


def _hidden_import(source: str, hidden_files: Collection[str]) -> str | None:
    modules = (f"{name}.py" for name in modules_imported(source))
    return next((module for module in modules if module in hidden_files), None)


def solution_lines(master: Master, texts: Mapping[str, str]) -> Iterator[str]:
    for place, text in texts.items():
        squeezed = "".join(text.split())
        for question in master.questions:
            for line in _secret_lines(question):
                if "".join(line.split()) in squeezed:
                    yield f"{place} holds a line of the solution to {question.name}: {line[:60]}"


def _secret_lines(question: MasterQuestion) -> list[str]:
    lines = question.marked_answer.splitlines()
    if question.block("solution", "code"):
        numbers = sorted(solution_line_numbers(question.marked_answer))
        lines = [ANY_MARKER.split(lines[number - 1])[0] for number in numbers]
    lines += str(question.config.get("rubric", "")).splitlines()
    lines += [item.text for item in question.items]
    return [
        line
        for line in map(str.strip, lines)
        if len(line) >= _SHORTEST_TELLING_LINE and not line.startswith(_COMMONPLACE)
    ]

"""Refusing a lecture that gives away an answer of its homework, where text can show that."""

import ast
import builtins
import html
import keyword
import re
from collections.abc import Iterator

from linclass.authoring.lecture.source import FILE_NAME, NOTES, SHOWN, has_tag
from linclass.authoring.master.code import statements_of
from linclass.authoring.master.model import Cell, MasterQuestion
from linclass.authoring.release.assemble import Release
from linclass.authoring.release.leaks import solution_lines
from linclass.authoring.release.materials import Files
from linclass.authoring.release.notebooks import Notebook, answer_cell_id
from linclass.model.errors import UserError

# Anything shorter turns up by chance in a lecture on the same subject.
_TOKENS = 9
_WORDS = 8
_OPTION_WORDS = 4
_NUMBERS = 3
_TYPED_DIGITS = 3
_COMPUTED_DIGITS = 4

_TOKEN = re.compile(r"\"[^\"]*\"|'[^']*'|\d[\d.]*|\.?\w+|\S")
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_OPTION = re.compile(r"^(\d+)\. (.+(?:\n +\S.*)*)", re.M)
_FIXED_NAMES = {*keyword.kwlist, *dir(builtins), "np", "pd", "plt"}


def refuse_lecture_leaks(
    cells: list[Cell], data: Files, release: Release, solution: Notebook
) -> None:
    for problem in _problems(cells, data, release, solution):
        raise UserError(problem)


def _problems(
    cells: list[Cell], data: Files, release: Release, solution: Notebook
) -> Iterator[str]:
    master = release.master
    listed = {*master.listed("files"), *master.listed("autograder_files")}
    homework = {release.student_files.get(name) for name in listed}
    for name, content in data.items():
        if name in (master.path.name, FILE_NAME):
            yield f"students would get {name}, which holds answers. Take it out of `files`"
        if name in listed or content in homework:
            yield f"it uses {name}, which is the homework's. A lecture needs other data"
    # The room sees the answers to its own questions, so only the notes are left out.
    text = "\n".join(_visible(cell) for cell in cells if not has_tag(cell, NOTES))
    text = text.replace("\N{MINUS SIGN}", "-")
    yield from solution_lines(master, {"it": text})
    handout = "\n".join("".join(cell["source"]) for cell in release.notebook["cells"])
    outputs = {cell["id"]: _output_text(cell) for cell in solution["cells"]}
    for question in master.questions:
        printed = outputs.get(answer_cell_id(question.name), "")
        for kind, found in (
            ("code", _code(question, text, handout)),
            ("words", _written(question, text, handout)),
            ("a right option", _options(question, text)),
            ("a value", _typed_values(question, text, handout)),
            ("a value", _computed_values(printed, text, handout)),
        ):
            for excerpt in found:
                yield f"it holds {kind} of the answer to {question.name}: {excerpt[:60]}"


def _visible(cell: Cell) -> str:
    is_hidden = cell.cell_type == "code" and not has_tag(cell, SHOWN)
    return ("" if is_hidden else cell.source) + "\n" + _output_text(cell)


def _output_text(cell: Cell) -> str:
    pieces = []
    for output in cell.get("outputs", ()):
        data = output.get("data", {})
        page = html.unescape(re.sub(r"<[^<>]*>", " ", data.get("text/html", "")))
        pieces += [output.get("text", ""), data.get("text/markdown", ""), page]
        pieces += [] if page or "image/png" in data else [data.get("text/plain", "")]
    return "\n".join(pieces)


def _statements(question: MasterQuestion) -> list[ast.stmt]:
    return list(statements_of(question.answer)) if question.block("solution", "code") else []


def _code(question: MasterQuestion, text: str, handout: str) -> Iterator[str]:
    """An expression of a graded function, whatever its variables are called."""
    functions = [each for each in _statements(question) if isinstance(each, ast.FunctionDef)]
    for node in (node for function in functions for node in ast.walk(function)):
        if isinstance(node, ast.Assign | ast.AugAssign | ast.Return) and node.value:
            tokens = _TOKEN.findall(ast.unparse(node.value))
            if len(tokens) >= _TOKENS:
                pattern = _with_any_names(tokens)
                if (found := pattern.search(text)) and not pattern.search(handout):
                    yield found[0]


def _with_any_names(tokens: list[str]) -> re.Pattern[str]:
    parts, seen = [], list[str]()
    for token in tokens:
        if not token.isidentifier() or token in _FIXED_NAMES:
            parts.append(re.escape(token).replace("'", "['\"]"))
        elif token in seen:
            parts.append(f"(?P=name{seen.index(token)})")
        else:
            parts.append(rf"\b(?P<name{len(seen)}>[^\W\d]\w*)")
            seen.append(token)
    return re.compile(r"\s*".join(parts))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _joined(parts: list[str]) -> str:
    return f" {' '.join(parts)} "


def _written(question: MasterQuestion, text: str, handout: str) -> Iterator[str]:
    lecture, public = _joined(_words(text)), _joined(_words(handout))
    model_answers = [cell.source for cell in question.block("solution", "markdown")]
    for words in map(_words, [*model_answers, *(item.text for item in question.items)]):
        for start in range(len(words) - _WORDS + 1):
            run = _joined(words[start : start + _WORDS])
            if run in lecture and run not in public:
                yield run.strip()


def _typed(question: MasterQuestion) -> Iterator[tuple[ast.Assign, list[str]]]:
    """The assignments that only write numbers down, each with its numbers."""
    for statement in _statements(question):
        if isinstance(statement, ast.Assign):
            names = {node.id for node in ast.walk(statement.value) if isinstance(node, ast.Name)}
            value = ast.unparse(statement.value)
            if names <= {"np"} and "'" not in value and (numbers := _NUMBER.findall(value)):
                yield statement, numbers


def _options(question: MasterQuestion, text: str) -> Iterator[str]:
    prompt = "\n\n".join(cell.source for cell in question.block("text", "markdown"))
    chosen = {number for _, numbers in _typed(question) for number in numbers}
    lecture = _joined(_words(text))
    for number, option in _OPTION.findall(prompt):
        words = _words(option)
        if number in chosen and len(words) >= _OPTION_WORDS and _joined(words) in lecture:
            yield option


def _typed_values(question: MasterQuestion, text: str, handout: str) -> Iterator[str]:
    lecture, public = (_joined(_NUMBER.findall(each)) for each in (text, handout))
    for statement, numbers in _typed(question):
        line = ast.unparse(statement)
        pattern = r"\s*".join(map(re.escape, _TOKEN.findall(line)))
        is_telling = len(numbers) >= _NUMBERS or _digits(numbers[0]) >= _TYPED_DIGITS
        is_listed = is_telling and _joined(numbers) in lecture and _joined(numbers) not in public
        if is_listed or re.search(rf"\b{pattern}(?!\.?\d)", text):
            yield line


def _computed_values(printed: str, text: str, handout: str) -> Iterator[str]:
    """A number that the solution's cell shows, also when it is rounded."""
    values = [float(number) for number in _NUMBER.findall(printed)]
    for number in sorted({*_NUMBER.findall(text)} - {*_NUMBER.findall(handout)}):
        if _digits(number) >= _COMPUTED_DIGITS:
            places = len(number.partition(".")[2])
            if any(f"{value:.{places}f}" == number for value in values):
                yield number


def _digits(number: str) -> int:
    """A decimal's significant digits. Whole numbers are too common to tell anything."""
    return len(number.replace(".", "").lstrip("-0")) if "." in number else 0

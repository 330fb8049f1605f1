"""Reading `questions/<name>.py` without running it, and making its tests into otter's."""

import ast
from collections.abc import Mapping
from pathlib import Path

from linclass.authoring.questions.checks import Checks, Test
from linclass.authoring.questions.sources import read_module
from linclass.authoring.questions.statements import (
    DEFINITIONS,
    IMPORTS,
    Statement,
    as_source,
    needed_by,
    read_statements,
    refuse_undefined,
)
from linclass.common.settings import is_points
from linclass.model.errors import UserError

FOLDER = "questions"
CATALOGING = {"right", "wrong", "mutant", "equivalent_mutant", "multiple_choice"}
_MARKS = {"public", "hidden"}
_OTTERS_NAMES = {"name", "points", "all_or_nothing", "test_case", "OK_FORMAT"}
_CHOICE_USAGE = 'multiple_choice("NAME", options=4, right=2, mistakes={1: "A hint."})'
_CHOICE_TESTS = """
@public
def test_form_of_{name}({name}):
    {name}.choices({options}, several={several})

@hidden
def test_choice_of_{name}({name}):
    {name}.picks({right}, {options}, {mistakes})
"""


def question_files(assignment: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted((assignment / FOLDER).glob("[!._]*.py"))}


def read_question_file(path: Path, seed: int) -> list[Statement]:
    """The file's statements. What it imports from a file of mistakes is written out in place."""
    assignment = path.parents[1]
    shared = {
        "mistakes": assignment / "mistakes.py",
        "common_mistakes": assignment.parent / "common" / "common_mistakes.py",
    }
    statements = _written_out(path, shared, seed)
    _check(statements)
    return statements


def imported_from(statement: Statement) -> str | None:
    return statement.node.module if isinstance(statement.node, ast.ImportFrom) else None


def is_cataloging(statement: Statement) -> bool:
    is_action = isinstance(statement.node, (ast.Expr, ast.For))
    return is_action and bool(statement.reads & CATALOGING)


def is_choice_test(test: Test) -> bool:
    return test.name.removeprefix("run_").startswith("test_choice_of_")


def read_checks(path: Path, seed: int) -> Checks:
    pool = list(read_statements(path, "from checks import Answer, Mistake"))
    marks: dict[Statement, ast.expr] = {}
    for found in read_question_file(path, seed):
        for statement in _choice_tests(found) or [found]:
            if mark := _mark_of(statement):
                statement = _unmarked(statement)
                marks[statement] = mark
            is_for_the_build = imported_from(statement) == "checks" and statement.binds <= {
                *CATALOGING,
                *_MARKS,
            }
            if not (is_for_the_build or is_cataloging(statement)):
                pool.append(statement)
    if not marks:
        raise UserError(f"{path} has no test. Mark a function with @public or @hidden.")
    tests = {statement: _test(statement, mark) for statement, mark in marks.items()}
    public = needed_by([pool[0], *(item for item in tests if not tests[item].hidden)], pool)
    for statement in public:
        if statement in tests and tests[statement].hidden:
            raise statement.error("a public test calls this hidden one, which would publish it.")
    whole = needed_by([pool[0], *tests], pool)
    for statement in pool:
        if statement not in whole and getattr(statement.node, "name", "").startswith("test"):
            raise statement.error("nothing runs this. If it is a test, mark it @public or @hidden.")
    for statement in whole:
        for name in sorted(statement.binds & _OTTERS_NAMES):
            raise statement.error(f"otter's test files use `{name}`. Choose another name.")
    return Checks(tuple(tests.values()), as_source(whole), as_source(public))


def _check(statements: list[Statement]) -> None:
    seen: dict[str, Statement] = {}
    for statement in statements:
        if "*" in statement.binds:
            raise statement.error("import each name, since the build cannot follow `*`.")
        if is_cataloging(statement):
            continue
        if not (isinstance(statement.node, (*IMPORTS, *DEFINITIONS)) or _sets_names(statement)):
            refuse_undefined(statements)
            raise statement.error(
                "move this into a test. Outside functions, a question file has only imports, "
                "`NAME = ...`, and calls of `right`, `wrong` and the like."
            )
        for name in sorted(statement.binds):
            first = seen.setdefault(name, statement)
            if first.text != statement.text and not isinstance(first.node, ast.Import):
                raise statement.error(f"`{name}` is already defined on line {first.node.lineno}.")
    refuse_undefined(statements)


def _sets_names(statement: Statement) -> bool:
    """Anything else could change a value that a public test is given without it."""
    match statement.node:
        case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
            return not any(isinstance(n, (ast.Attribute, ast.Subscript)) for n in ast.walk(target))
    return False


def _written_out(path: Path, shared: Mapping[str, Path], seed: int) -> list[Statement]:
    statements = []
    for statement in read_statements(path, read_module(path, seed)):
        if source := shared.get(imported_from(statement) or ""):
            # One file of mistakes may import from the other.
            others = {module: file for module, file in shared.items() if file != source}
            statements += _shared_mistake(statement, source, others, seed)
        else:
            statements.append(statement)
    return list(dict.fromkeys(statements))  # two imports may need the same shared statement


def _shared_mistake(
    wanted: Statement, path: Path, others: Mapping[str, Path], seed: int
) -> list[Statement]:
    if not path.is_file():
        raise wanted.error(f"there is no {path}.")
    shared = _written_out(path, others, seed)
    if not (found := [item for item in shared if item.binds == wanted.binds]):
        raise wanted.error(f"{path.name} does not define `{min(wanted.binds)}`.")
    return needed_by(found, shared)


def _mark_of(statement: Statement) -> ast.expr | None:
    for decorator in getattr(statement.node, "decorator_list", ()):
        if ast.unparse(getattr(decorator, "func", decorator)) in _MARKS:
            return decorator
    return None


def _unmarked(test: Statement) -> Statement:
    if not isinstance(test.node, ast.FunctionDef) or len(test.node.decorator_list) > 1:
        raise test.error("a test is a function with one decorator, @public or @hidden.")
    decorator_lines = test.node.lineno - test.node.decorator_list[0].lineno
    text = test.text.split("\n", decorator_lines)[-1]
    return Statement(test.node, text, test.path, test.binds, test.reads - _MARKS)


def _test(function: Statement, mark: ast.expr) -> Test:
    """Otter calls a second function, which hands each of the student's values on as an `Answer`."""
    assert isinstance(function.node, ast.FunctionDef)
    options = {}
    match mark:
        case ast.Call(args=[], keywords=[ast.keyword("points", ast.Constant(points))]) if is_points(
            points
        ):
            options["points"] = points
        case ast.Call():
            raise function.error("a test's only option is a number of points: @hidden(points=2).")
    parameters = tuple(argument.arg for argument in function.node.args.args)
    answers = (name if name == "env" else f"Answer({name}={name})" for name in parameters)
    name = f"run_{function.node.name}"
    source = f"def {name}({', '.join(parameters)}):\n    {function.node.name}({', '.join(answers)})"
    return Test(name, parameters, source, ast.unparse(mark).startswith("hidden"), options)


def _choice_tests(statement: Statement) -> list[Statement]:
    match statement.node:
        case ast.Expr(ast.Call(ast.Name("multiple_choice"), arguments, keywords)):
            given = {keyword.arg: keyword.value for keyword in keywords}
        case _:
            if "multiple_choice" in statement.reads:
                raise statement.error("call `multiple_choice` outside any loop or function.")
            return []
    mistakes = given.pop("mistakes", ast.Dict([], []))
    try:
        (name,) = map(ast.literal_eval, arguments)
        options, right = (ast.literal_eval(given.pop(key)) for key in ("options", "right"))
        named = [ast.literal_eval(key) for key in getattr(mistakes, "keys", ())]
        numbers = {*named, *(right if isinstance(right, list) else [right])}
        is_sound = name.isidentifier() and not given and numbers <= {*range(1, options + 1)}
    except (ValueError, KeyError, TypeError, AttributeError):
        is_sound = False
    if not is_sound:
        raise statement.error(f"write {_CHOICE_USAGE}, with numbers from 1 to `options`.")
    if isinstance(mistakes, ast.Dict):
        left_out = right if isinstance(right, list) else []
        titles = [f"{'Left out' if n in left_out else 'Chose'} option {n}" for n in named]
        mistakes = ast.Dict(mistakes.keys, list(map(_titled, mistakes.values, titles)))
    source = _CHOICE_TESTS.format(
        name=name,
        options=options,
        right=right,
        several=isinstance(right, list),
        mistakes=ast.unparse(mistakes),
    )
    return list(read_statements(statement.path, source))


def _titled(mistake: ast.expr, title: str) -> ast.expr:
    """A plain hint becomes a `Mistake`, so that the class report counts each option."""
    if isinstance(mistake, ast.Constant) and " " in str(mistake.value):
        return ast.Call(ast.Name("Mistake"), [ast.Constant(title), mistake], [])
    return mistake

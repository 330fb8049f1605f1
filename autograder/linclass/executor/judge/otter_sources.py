"""What a worker is sent of a test that was written for otter, worked out once for each case."""

import ast
import builtins
import contextlib
import doctest
import functools
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from linclass.common.otter_adapter import Case
from linclass.common.syntax import bound_names, free_names

_SETTINGS = {"OK_FORMAT", "name", "points", "all_or_nothing"}
_WORD = re.compile(r"[^\W\d]\w*")


@dataclass(frozen=True)
class Prepared:
    source: str  # a test function's file, with no more of it than this case needs
    variable: str  # the case's name in that file
    is_secret: bool  # running it shows the worker a hidden test
    names: list[str]  # all that its code mentions
    question_names: list[str]  # the same for all the question's cases
    private_files: Mapping[str, Path]  # those that it needs and students were not given


@functools.cache
def _examples(text: str) -> list[doctest.Example]:
    examples = doctest.DocTestParser().get_examples(text)
    return [example for example in examples if not example.options.get(doctest.SKIP)]


def examples_of(case: Case) -> list[doctest.Example]:
    return _examples(case.doctest)


def _tree(case: Case) -> ast.Module:
    body = []
    for example in examples_of(case):
        with contextlib.suppress(SyntaxError):
            body += ast.parse(example.source).body
    return ast.Module(body, [])


def names_read(case: Case) -> set[str]:
    """The student's names that a case needs."""
    if case.doctest is None:
        return set(case.parameters) - {"env"} | _looked_up(case)
    return free_names(_tree(case)) - vars(builtins).keys() - {"_"}


def _looked_up(case: Case) -> set[str]:
    texts = case.function.__code__.co_consts if "env" in case.parameters else ()
    return {text for text in texts if isinstance(text, str) and text.isidentifier()}


def imported_modules(tests: Iterable[Path]) -> Iterator[str]:
    for test in tests:
        for node in ast.walk(ast.parse(test.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                yield node.module


def prepare(file: Path, cases: list[Case], private: Mapping[str, Path]) -> list[Prepared]:
    if not cases or cases[0].doctest is not None:
        trees = [_tree(case) for case in cases]
        pieces = [("", "", case.hidden) for case in cases]
    else:
        trees, pieces = _split(ast.parse(file.read_bytes()), cases)
    names = [_mentioned(tree) for tree in trees]
    everything = sorted(set().union(*names, *map(names_read, cases)))
    needed = _needed_files("\n".join(map(ast.unparse, trees)), private)
    return [
        Prepared(*piece, sorted(own), everything, needed)
        for piece, own in zip(pieces, names, strict=True)
    ]


def _split(
    tree: ast.Module, cases: list[Case]
) -> tuple[list[ast.Module], list[tuple[str, str, bool]]]:
    variables = [
        next(name for name, item in case.function.__globals__.items() if item is case.body)
        for case in cases
    ]
    body = [node for node in tree.body if not _imports_test_case(node)]
    is_plain = all(
        isinstance(node, (ast.Import, ast.ImportFrom))
        or (isinstance(node, ast.Assign) and bound_names([node]) <= _SETTINGS)
        or getattr(node, "name", None) in variables
        for node in body
    )
    trees, pieces = [], []
    for case, variable in zip(cases, variables, strict=True):
        # Where the cases share helpers or values, the file cannot be taken apart.
        kept = [n for n in body if not is_plain or getattr(n, "name", variable) == variable]
        trees.append(ast.Module(kept, []))
        is_secret = case.hidden or not is_plain and any(other.hidden for other in cases)
        pieces.append((ast.unparse(trees[-1]), variable, is_secret))
    return trees, pieces


def _imports_test_case(node: ast.stmt) -> bool:
    return ast.unparse(node) == "from otter.test_files import test_case"


def _mentioned(tree: ast.AST) -> set[str]:
    fields = ("id", "attr", "name")
    found = (getattr(node, field, None) for node in ast.walk(tree) for field in fields)
    return {name for name in found if isinstance(name, str)}


def _needed_files(code: str, private: Mapping[str, Path]) -> dict[str, Path]:
    """Those that the code names, or a module that it names does."""
    words, needed = set(_WORD.findall(code)), {}
    for name, path in private.items():
        if set(_WORD.findall(Path(Path(name).parts[0]).stem)) <= words:
            needed[name] = path
    rest = {name: path for name, path in private.items() if name not in needed}
    modules = [path.read_text(errors="replace") for path in needed.values() if path.suffix == ".py"]
    return needed | (_needed_files("\n".join(modules), rest) if modules else {})

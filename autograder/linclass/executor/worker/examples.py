"""Running a doctest's examples. The expected output stays with the judge."""

import ast
import contextlib
import math
import sys
import traceback
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from linclass.executor.worker.output import capture_output

_HOOK = "__vetted__"


def _vetted(value: Any) -> Any:
    kind = type(value)
    if kind.__module__ in ("__main__", "unittest.mock"):
        with contextlib.suppress(Exception):
            if (value == object()) is not True:
                return value
            raise _EqualToEverything(f"a {kind.__name__} claims to equal everything")
    return value


class _EqualToEverything(BaseException):
    pass


class _VetValues(ast.NodeTransformer):
    def _vet(self, node: ast.expr) -> ast.expr:
        self.generic_visit(node)
        if not isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            return node
        return ast.copy_location(ast.Call(ast.Name(_HOOK, ast.Load()), [node], []), node)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._vet(node)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        return self._vet(node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        return self._vet(node)


class ExampleRunner:
    """Make one before any student's code runs: it remembers the libraries' own functions."""

    def __init__(self) -> None:
        self._originals = [
            (vars(module), {name: item for name, item in vars(module).items() if callable(item)})
            for module in (sys.modules["builtins"], math, np)
        ]

    def run(
        self,
        sources: list[str],
        namespace: dict[str, Any],
        blame: Callable[[BaseException], None],
    ) -> list[tuple[str, str | None]]:
        """For each example: what it printed, and its error as doctest words it."""
        for members, originals in self._originals:
            members.update(originals)
        names = {**namespace, _HOOK: _vetted}
        outcomes = []
        for source in sources:
            raised = None
            with capture_output() as printed, _plain_display_hook():
                try:
                    tree = _VetValues().visit(ast.parse(source, mode="single"))
                    exec(compile(ast.fix_missing_locations(tree), "<example>", "single"), names)
                except BaseException as error:
                    blame(error)
                    raised = traceback.format_exception_only(error)[-1][:2000]
            outcomes.append((printed.getvalue(), raised))
        return outcomes


@contextlib.contextmanager
def _plain_display_hook() -> Iterator[None]:
    saved, sys.displayhook = sys.displayhook, sys.__displayhook__
    try:
        yield
    finally:
        sys.displayhook = saved

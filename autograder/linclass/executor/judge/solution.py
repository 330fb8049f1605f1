"""The reference's answers, run in the judge on a student's own values. No worker sees them."""

import ast
import builtins
import contextlib
import functools
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any
from unittest import mock

import numpy as np
import pandas as pd

from linclass.common.autograder import Manifest
from linclass.common.syntax import bound_names, free_names

SEQUENCES = (list, tuple, range, pd.Series)

_ONLY_SHOW = ("plots", "plt", "grader", "display")
_SPELL_LITERALS = {"np", "make_array"}
_GIVEN_LINE = re.compile(r"^(\w+) = (?!.*\.\.\.|\[\]).+", re.M)  # no blank, and no list to fill
_DRAW_NUMBERS = {"random", "sample", "shuffle", "split"}

Fetch = Callable[[list[str]], dict[str, Any]]


@dataclass(frozen=True)
class ReferenceAnswer:
    tree: ast.Module
    graded: frozenset[str]
    prompted: frozenset[str]  # the names that the student's copy of the cell sets
    given: Mapping[str, str]  # the lines in that copy which set an ungraded name, by name

    @functools.cached_property
    def sets(self) -> set[str]:
        return bound_names(self.tree.body)

    @functools.cached_property
    def reads(self) -> set[str]:
        nodes = ast.walk(self.tree)
        return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}

    @functools.cached_property
    def functions(self) -> set[str]:
        return {node.name for node in self.tree.body if isinstance(node, ast.FunctionDef)}

    @functools.cached_property
    def is_typed_in(self) -> bool:
        """Whether it is a choice or a number, and no computation."""
        return not self.functions and free_names(self.tree) <= _SPELL_LITERALS

    @functools.cached_property
    def draws_numbers(self) -> bool:
        return any(getattr(node, "attr", "") in _DRAW_NUMBERS for node in ast.walk(self.tree))


class Solution:
    def __init__(self, manifest: Manifest | None) -> None:
        self.answers: dict[str, ReferenceAnswer] = {}
        self._imports: dict[str, Any] = {}
        self._given: set[str] = set()
        # Names that every cell uses, and that none is meant to change.
        self.modules: set[str] = set()
        if not (manifest and manifest.answers):
            return
        cells = {cell.id: cell.source for cell in manifest.released_cells if cell.kind == "code"}
        for question in manifest.assignment.questions:
            if source := manifest.answers.get(question.name):
                released = cells.get(f"{question.name}-answer", "")
                prompted = frozenset(bound_names(_parse(released).body))
                lines = _GIVEN_LINE.finditer(released)
                given = {found[1]: found[0] for found in lines if found[1] not in question.names}
                self.answers[question.name] = ReferenceAnswer(
                    _parse(source), frozenset(question.names), prompted, given
                )
        for cell, source in cells.items():
            self._given |= set() if "-answer" in cell else bound_names(_parse(source).body)
            for node in _parse(source).body:
                if isinstance(node, (ast.Import, ast.ImportFrom)) and not _only_shows(node):
                    with contextlib.suppress(Exception):
                        exec(compile(ast.Module([node], []), "<set-up>", "exec"), self._imports)
        self.modules = {*self._imports, *_ONLY_SHOW, *dir(builtins)}
        self._imports.update({name: mock.Mock() for name in _ONLY_SHOW})

    def compute(self, key: str, fetch: Fetch) -> dict[str, Any]:
        """What the question's cell sets. Empty if it cannot work on this student's values."""
        # A list is as good an answer as an array, yet the reference may need the array.
        for values in (fetch, lambda names: _as_arrays(fetch(names))):
            with contextlib.suppress(Exception), np.errstate(all="ignore"):
                names = self._run(key, values, {})
                return {name: names[name] for name in self.answers[key].sets if name in names}
        return {}

    def _run(self, key: str, fetch: Fetch, done: dict[str, dict[str, Any]]) -> dict[str, Any]:
        if key not in done:
            answer, names = self.answers[key], dict(self._imports)
            wanted = answer.reads - names.keys() - answer.graded
            sources = {name: next(self._setting(name, before=key), None) for name in wanted}
            own = [name for name, source in sources.items() if not source and self._is_theirs(name)]
            names.update(fetch(sorted(own)))
            for name, source in sources.items():
                if source and name in (earlier := self._run(source, fetch, done)):
                    names[name] = earlier[name]
            exec(compile(answer.tree, "<reference>", "exec"), names)
            done[key] = names
        return done[key]

    def _is_theirs(self, name: str) -> bool:
        return name in self._given or any(name in item.graded for item in self.answers.values())

    def _setting(self, name: str, before: str) -> Iterator[str]:
        """The earlier reference cells that provide a name, latest first.

        Functions and helper values are ours. Graded values are the student's, who may have made
        a valid choice of their own, such as a shuffle.
        """
        keys = list(self.answers)
        for key in reversed(keys[: keys.index(before)]):
            answer = self.answers[key]
            is_ours = name in answer.functions or (
                name in answer.sets and not self._is_theirs(name)
            )
            if is_ours:
                yield key


def _parse(source: str) -> ast.Module:
    lines = (line for line in source.splitlines() if not line.startswith(("%", "!")))
    try:
        return ast.parse("\n".join(lines))
    except SyntaxError:
        return ast.Module([], [])


def _only_shows(node: ast.stmt) -> bool:
    return not bound_names([node]).isdisjoint(_ONLY_SHOW)


def as_array(value: Any) -> Any:
    return np.array(value) if isinstance(value, SEQUENCES) else value


def _as_arrays(values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: as_array(item) for name, item in values.items()}

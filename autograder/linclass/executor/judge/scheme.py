"""An assignment's tests, loaded once in each judge."""

import importlib
import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from linclass.common import otter_adapter
from linclass.common.autograder import Autograder
from linclass.common.otter_adapter import QuestionTests
from linclass.executor.judge.otter_sources import Prepared, names_read, prepare
from linclass.executor.judge.precedents import Precedents
from linclass.executor.judge.solution import Solution
from linclass.model.record import Assignment, Question

_LOOKED_UP = re.compile(r"""\benv(?:\[|\.get\()["'](\w+)""")


@dataclass(frozen=True)
class Marking:
    """One question's tests, and the student's names that they concern."""

    tests: QuestionTests
    answers: list[str]
    parameters: list[str]  # the names that its tests read
    # Our check library, and `answers` that the author listed. Otherwise the tests must mean what
    # they do in otter, and `answers` are all that they read.
    uses_checks: bool
    prepared: list[Prepared]  # for each case, unless it uses our checks


class Scheme:
    def __init__(self, autograder: Autograder, files: Path, private: dict[str, Path]) -> None:
        """`files` is this judge's own copy of the zip's files. Students lack the `private` ones."""
        os.chdir(files)
        sys.path.append(str(files))
        otter_adapter.skip_package_start_up()
        self.config = autograder.config
        self.given_cells = set(autograder.manifest.given_cells if autograder.manifest else ())
        described = autograder.manifest.assignment if autograder.manifest else None
        graded_names = {item.name: item.names for item in described.questions} if described else {}
        self.markings: dict[str, Marking] = {}
        for path in autograder.tests:
            tests = QuestionTests(path)
            read = {name for case in tests.cases for name in names_read(case)}
            uses_checks = autograder.uses_checks(tests.name)
            read.update(_LOOKED_UP.findall(path.read_text("utf-8")) if uses_checks else ())
            answers = graded_names.get(tests.name, read) if uses_checks else read
            prepared = [] if uses_checks else prepare(path, tests.cases, private)
            self.markings[tests.key] = Marking(
                tests, sorted(answers), sorted(read), uses_checks, prepared
            )
        ours = [item for item in self.markings.values() if item.uses_checks]
        functions = [case.function for item in ours for case in item.tests.cases]
        self.test_namespaces = [
            *{id(item.__globals__): item.__globals__ for item in functions}.values()
        ]
        cases = [case for item in self.markings.values() for case in item.prepared]
        self.names_in_otter_tests = {name for case in cases for name in case.names}
        self.has_otter_tests = autograder.has_otter_tests
        self.has_only_otter_tests = not ours
        if ours:
            importlib.import_module("checks")
        tests_by_name = {marking.tests.name: marking.tests for marking in self.markings.values()}
        self.precedents = Precedents[Any]()
        self.solution = Solution(autograder.manifest)
        self.assignment = described or Assignment(
            autograder.name,
            tuple(Question(name, tests.possible) for name, tests in sorted(tests_by_name.items())),
            show_hidden=bool(self.config.get("show_hidden")),
        )
        listed = [question.name for question in self.assignment.questions]
        self.position = {key: listed.index(item.tests.name) for key, item in self.markings.items()}

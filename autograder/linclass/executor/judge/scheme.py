"""An assignment's tests, loaded once in each judge."""

import importlib
import os
import sys
from dataclasses import dataclass
from pathlib import Path

from linclass.common import otter_adapter
from linclass.common.autograder import Autograder
from linclass.common.otter_adapter import QuestionTests
from linclass.executor.judge.cases import names_read
from linclass.executor.judge.solution import Solution
from linclass.model.record import Assignment, Question


@dataclass(frozen=True)
class Marking:
    """One question's tests, and the student's names that they concern."""

    tests: QuestionTests
    answers: list[str]
    parameters: list[str]  # of all its test functions
    # Our check library, and `answers` that the author listed. Otherwise the tests must mean what
    # they do in otter, and `answers` are all that they read.
    uses_checks: bool


class Scheme:
    def __init__(self, autograder: Autograder, files: Path) -> None:
        """`files` is this judge's own copy of the zip's files."""
        os.chdir(files)
        sys.path.append(str(files))
        otter_adapter.skip_package_start_up()
        self.config = autograder.config
        self.is_course = not autograder.is_stock
        self.given_cells = set(autograder.manifest.given_cells if autograder.manifest else ())
        described = autograder.manifest.assignment if autograder.manifest else None
        graded_names = {item.name: item.names for item in described.questions} if described else {}
        self.markings: dict[str, Marking] = {}
        for path in autograder.tests:
            tests = QuestionTests(path)
            read = {name for case in tests.cases for name in names_read(case)}
            parameters = {
                name for case in tests.cases if case.doctest is None for name in names_read(case)
            }
            uses_checks = autograder.uses_checks(tests.name)
            answers = graded_names.get(tests.name, read) if uses_checks else read
            self.markings[tests.key] = Marking(
                tests, sorted(answers), sorted(parameters), uses_checks
            )
        cases = [case for item in self.markings.values() for case in item.tests.cases]
        functions = [case.function for case in cases if case.doctest is None]
        self.test_namespaces = [
            *{id(item.__globals__): item.__globals__ for item in functions}.values()
        ]
        # Other people's test functions may change any library, which we could not detect.
        self.can_be_reused = self.is_course or not functions
        if any(marking.uses_checks for marking in self.markings.values()):
            importlib.import_module("checks")
        tests_by_name = {marking.tests.name: marking.tests for marking in self.markings.values()}
        self.solution = Solution(autograder.manifest)
        self.assignment = described or Assignment(
            autograder.name,
            tuple(Question(name, tests.possible) for name, tests in sorted(tests_by_name.items())),
            show_hidden=bool(self.config.get("show_hidden")),
        )
        listed = [question.name for question in self.assignment.questions]
        self.position = {key: listed.index(item.tests.name) for key, item in self.markings.items()}

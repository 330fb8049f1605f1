"""One question's tests, where they use our check library, and otter's test file for them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Test:
    """`source` defines one function, whose parameters are the student's names."""

    name: str
    parameters: tuple[str, ...]
    source: str
    hidden: bool
    options: Mapping[str, Any]  # for otter's `test_case`, such as `points`


@dataclass(frozen=True)
class Checks:
    tests: tuple[Test, ...]
    support: str = ""  # the code that the tests call
    public_support: str = ""  # what the public tests need of it

    @property
    def has_hidden(self) -> bool:
        return any(test.hidden for test in self.tests)

    @property
    def points(self) -> list[float | None]:
        """Tests with `None` share what the others leave. Students can read the public tests."""
        usual = {False: 0 if self.has_hidden else None, True: None}
        return [test.options.get("points", usual[test.hidden]) for test in self.tests]

    def script(self, public_only: bool) -> str:
        """Plain Python that defines the tests."""
        sources = [test.source for test in self.tests if not (public_only and test.hidden)]
        return _joined(self.public_support if public_only else self.support, *sources)

    def as_cell(self, public_only: bool) -> str:
        """Code that runs the tests inside a notebook, and sets no name of the notebook's."""
        lines = ["_tests = {}", f"exec({self.script(public_only)!r}, _tests)"]
        for test in self.tests:
            if not (public_only and test.hidden):
                values = ("globals()" if name == "env" else name for name in test.parameters)
                lines.append(f"_tests[{test.name!r}]({', '.join(values)})")
        return "\n".join(lines)

    def otter_file(self, config: Mapping[str, Any], public_only: bool) -> str:
        """`config` is the question's. Its `points` may be a list, with a number for each test."""
        is_listed = isinstance(config["points"], list)
        total, shares = (None, config["points"]) if is_listed else (config["points"], self.points)
        settings = f"OK_FORMAT = False\n\nname = {config['name']!r}\npoints = {total}"
        settings += "\nall_or_nothing = True" * bool(config.get("all_or_nothing"))
        cases = []
        for test, points in zip(self.tests, shares, strict=True):
            if not (public_only and test.hidden):
                options = {**test.options, "points": points, "hidden": test.hidden}
                arguments = ", ".join(f"{key}={value!r}" for key, value in options.items())
                cases.append(f"@test_case({arguments})\n{test.source}")
        support = self.public_support if public_only else self.support
        return _joined(f"from otter.test_files import test_case\n\n{settings}", support, *cases)


def _joined(*pieces: str) -> str:
    return "\n\n\n".join(filter(None, pieces)) + "\n"

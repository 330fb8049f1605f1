"""A small assignment as data, and the zip and notebooks that a group of them makes."""

import json
import textwrap
import zipfile
from dataclasses import dataclass, field, replace

from nbformat.v4 import new_code_cell, new_notebook

from stock_labs import KERNEL
from support import save


@dataclass
class Case:
    """One question. A test that starts with `>>>` is in OK format, and any other is a function."""

    name: str
    right: str | list[str]  # the answer's cells
    wrong: str | list[str]
    test: str | list[str]  # each is worth one point
    wrong_earns: float = 0
    check: str = "grader.check({name!r})"  # empty for a question with no check cell
    options: dict = field(default_factory=dict)  # for each test, such as `hidden`

    def expected(self, answer):
        return len(_listed(self.test)) if answer == "right" else self.wrong_earns

    def test_file(self):
        tests = _listed(self.test)
        options = {"hidden": False, "points": 1, **self.options}
        if tests[0].startswith(">>>"):
            suite = {"cases": [{"code": code, **options} for code in tests], "type": "doctest"}
            return f"OK_FORMAT = True\ntest = { {'name': self.name, 'suites': [suite]} }\n"
        head = f"from otter.test_files import test_case\nOK_FORMAT = False\nname = {self.name!r}\n"
        return head + "".join(
            f"@test_case(**{options})\n{code.replace('def test(', f'def test_{number}(', 1)}\n"
            for number, code in enumerate(tests)
        )


@dataclass
class Group:
    """Cases that share a zip and a notebook, because `otter run` takes seconds to start."""

    name: str
    cases: list[Case]
    given: list[str] = field(default_factory=list)  # cells above the first question
    files: dict[str, str | bytes] = field(default_factory=dict)  # in the zip
    beside: dict[str, str] = field(default_factory=dict)  # handed in with the notebook
    config: dict = field(default_factory=dict)

    def hidden(self):
        """The same with its tests hidden, unless a case says no. Otter gives the same scores."""
        cases = [replace(case, options={"hidden": True, **case.options}) for case in self.cases]
        return replace(self, cases=cases)

    def write_zip(self, path):
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("otter_config.json", json.dumps(self.config))
            archive.writestr("environment.yml", "dependencies: [python=3.12, pip]")
            for case in self.cases:
                archive.writestr(f"tests/{case.name}.py", case.test_file())
            for name, content in self.files.items():
                archive.writestr(f"files/{name}", content)
        return path

    def notebook(self, answer):
        sources = ["import otter\ngrader = otter.Notebook()", *self.given]
        for case in self.cases:
            sources += _listed(getattr(case, answer))
            sources += [case.check.format(name=case.name)] if case.check else []
        return new_notebook(cells=list(map(new_code_cell, sources)), metadata=KERNEL)

    def write_submission(self, answer, folder):
        """The notebook, or a zip of it and the files beside it."""
        notebook = save(self.notebook(answer), folder / "hw.ipynb")
        if not self.beside:
            return notebook
        with zipfile.ZipFile(folder / "hw.zip", "w") as archive:
            archive.write(notebook, notebook.name)
            for name, content in self.beside.items():
                archive.writestr(name, content)
        return folder / "hw.zip"


def function(parameters, *lines):
    return f"def test({parameters}):\n" + textwrap.indent("\n".join(lines), "    ")


def _listed(value):
    return [value] if isinstance(value, str) else value

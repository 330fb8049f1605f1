"""One submission, ready to run."""

import os
from pathlib import Path, PurePosixPath

from linclass.common.autograder import Autograder
from linclass.model.program import Program, Step
from linclass.submissions.choose import Chooser
from linclass.submissions.notebook import Notebook
from linclass.submissions.unpack import Files, read_files
from linclass.submissions.written.answers import Written

_NOT_SUPPORT = (".ipynb", ".pdf", ".html", ".pyc", ".so", ".otter")
_MAX_PATH_BYTES = 255


class Intake:
    """Raises `NeedsReview` for what cannot be graded as it stands."""

    def __init__(self, autograder: Autograder) -> None:
        self._chooser = Chooser(autograder)
        self._given = {*autograder.student_files, "tests"}
        self._setup = autograder.manifest.setup if autograder.manifest else ""
        self.written = Written(autograder.manifest)

    def read(self, paths: dict[str, Path]) -> tuple[Program, Notebook]:
        files = read_files(paths)
        chosen, notebook = self._chooser.choose(files)
        return Program(self.steps(notebook), self._support(files, chosen)), notebook

    def steps(self, notebook: Notebook) -> tuple[Step, ...]:
        steps, number = [], 0
        for cell in notebook.cells:
            number += cell.kind == "code"
            if not cell.ignored and (cell.kind == "code" or cell.checks):
                steps.append(Step(number, cell.source if cell.kind == "code" else "", cell.checks))
        if self._setup and not (steps and steps[0].source == self._setup):
            steps.insert(0, Step(0, self._setup))
        return tuple(steps)

    def _support(self, files: Files, chosen: PurePosixPath) -> dict[str, bytes]:
        """What lies beside the notebook, less anything of which we have the original."""
        support = {}
        for path, content in sorted(files.items()):
            if path != chosen and chosen.parent in path.parents:
                name = path.relative_to(chosen.parent)
                is_given = str(name) in self._given or name.parts[0] in self._given
                is_wanted = name.suffix.lower() not in _NOT_SUPPORT
                if is_wanted and not is_given and len(os.fsencode(name)) <= _MAX_PATH_BYTES:
                    support[str(name).encode(errors="replace").decode()] = content
        return support

"""One submission, ready to run."""

import os
import re
from dataclasses import replace
from pathlib import Path, PurePosixPath

from linclass.common.autograder import Autograder
from linclass.model.program import Program, Step
from linclass.submissions.candidate import Candidate
from linclass.submissions.choose import Chooser, different
from linclass.submissions.files.tree import on_disk
from linclass.submissions.files.unpack import Files, Unpacker
from linclass.submissions.notebook import Notebook
from linclass.submissions.written.answers import Written

_NEVER = (".pyc", ".so", ".otter")
_IF_NAMED = (".ipynb", ".pdf", ".html", ".zip")  # mostly exports, but code may read one as data
_DEFINED = re.compile(rb"^(?:def +|class +|(?=\w+ *=))(\w+)", re.M)
_MAX_PATH_BYTES = 255


def _file_name(path: PurePosixPath) -> str:
    return path.name.encode(errors="replace")[-_MAX_PATH_BYTES:].decode(errors="ignore")


class Intake:
    """Raises `NeedsReview` for what cannot be graded as it stands."""

    def __init__(self, autograder: Autograder) -> None:
        self._chooser = Chooser(autograder)
        self._given = autograder.student_files
        self._setup = autograder.manifest.setup if autograder.manifest else ""
        self._is_stock = autograder.is_stock
        self.written = Written(autograder.manifest)

    def read(self, paths: dict[str, Path]) -> tuple[Program, Notebook]:
        """The program, and the notebook with the written answers. `paths` has each file's name."""
        items = ((name, replace(on_disk(path), name=name)) for name, path in paths.items())
        files = Unpacker().read(items)
        chosen, copies = self._chooser.choose(files)
        own = {_file_name(chosen.path): files[chosen.path]} if self._is_stock else {}
        program = Program(self.steps(chosen.notebook), self._support(files, chosen), own)
        notebook = self._most_written([chosen, *(one for one in copies if one is not chosen)])
        notebook.replaced = self._replaced(files, chosen, program) if self._is_stock else ()
        return program, notebook

    def steps(self, notebook: Notebook) -> tuple[Step, ...]:
        steps, number = [], 0
        for cell in notebook.cells:
            number += cell.kind == "code"
            if not cell.ignored and (cell.kind == "code" or cell.checks):
                steps.append(Step(number, cell.source if cell.kind == "code" else "", cell.checks))
        if self._setup and not (steps and steps[0].source == self._setup):
            steps.insert(0, Step(0, self._setup))
        return tuple(steps)

    def _most_written(self, copies: list[Candidate]) -> Notebook:
        """Copies with the same code can still differ in their written answers."""
        if not copies[1:]:
            return copies[0].notebook
        lines, sizes = {}, {}
        for one in copies:
            answers, _ = self.written.read(one.notebook, lambda *_: "")
            typed = {name: answer.text for name, answer in answers.items() if not answer.untouched}
            lines[one] = {(name, line) for name in typed for line in typed[name].splitlines()}
            sizes[one] = len(lines[one]), sum(len(answer.images) for answer in answers.values())
        fullest = max(copies, key=sizes.__getitem__)
        if others := [one for one in copies if not lines[one] <= lines[fullest]]:
            raise different("written answers", [fullest, *others])
        return fullest.notebook

    def _support(self, files: Files, chosen: Candidate) -> dict[str, bytes]:
        """What lies beside the notebook or its zip, except what we have the original of."""
        code, support = chosen.notebook.code, dict[str, bytes]()
        zips = [folder for folder in chosen.path.parents if folder in files]
        for own in (chosen.path, *zips):
            for path, content in sorted(files.items()):
                if own.parent in path.parents and not path.is_relative_to(own):
                    name = path.relative_to(own.parent)
                    is_in_data_zip = any(str(parent) in support for parent in name.parents)
                    if not is_in_data_zip and self._is_wanted(name, content, code):
                        support.setdefault(str(name).encode(errors="replace").decode(), content)
        return support

    def _replaced(self, files: Files, chosen: Candidate, program: Program) -> tuple[str, ...]:
        """The student's modules that differ from the zip's, which run in their place."""
        own = {name: files.get(chosen.path.parent / name) for name in self._given}
        return tuple(
            name
            for name, content in sorted(own.items())
            if content is not None and name.endswith(".py") and name not in program.files
            if _lines(content) != _lines(self._given[name].read_bytes())
        )

    def _is_wanted(self, name: PurePosixPath, content: bytes, code: str) -> bool:
        suffix = name.suffix.lower()
        if original := self._given.get(str(name)):
            # A given module is the student's own once they add something to it and use that.
            if suffix != ".py" or name.stem == "checks" or name.stem not in code:
                return False
            added = set(_DEFINED.findall(content)) - set(re.findall(rb"\w+", original.read_bytes()))
            return not added.isdisjoint(re.findall(rb"\w+", code.encode(errors="replace")))
        is_test = name.parts[0] == "tests" and suffix == ".py"
        is_unused = suffix in _NEVER or (suffix in _IF_NAMED and name.name not in code)
        return not (is_test or is_unused) and len(os.fsencode(name)) <= _MAX_PATH_BYTES


def _lines(source: bytes) -> list[str]:
    return source.decode("utf-8-sig", "replace").rstrip().splitlines()

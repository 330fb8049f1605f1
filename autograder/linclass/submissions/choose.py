"""Which of a submission's files is the student's work on this assignment."""

import re
from pathlib import PurePosixPath

from linclass.common.autograder import TERM_SEED_LINE, Autograder
from linclass.submissions.notebook import Notebook, read_notebook, read_script
from linclass.submissions.refusal import NeedsReview
from linclass.submissions.unpack import Files

_GRADER_LINE = re.compile(r"""Grader\(["']([\w-]+)["']\)""")
_DEFINED_NAME = re.compile(r"^(?:def +)?(\w+)\b", re.M)
_CHECK_CALL = re.compile(r"""\.check\(\s*["']([^"'\n]+)["']""")


class OtherTerm(NeedsReview):
    """The fault may be in the command, so the written answers still count as handed in."""

    def __init__(self, notebook: Notebook, reason: str) -> None:
        super().__init__(reason)
        self.notebook = notebook


class Chooser:
    def __init__(self, autograder: Autograder) -> None:
        self.manifest = autograder.manifest
        self.name = autograder.config.get("assignment_name")
        self.questions = {test.stem for test in autograder.tests}
        self.given = {PurePosixPath(name).name for name in autograder.student_files}
        questions = self.manifest.assignment.questions if self.manifest else ()
        self.graded_names = {name for question in questions for name in question.names}

    def choose(self, files: Files) -> tuple[PurePosixPath, Notebook]:
        candidates = self._read_candidates(files)
        objections = {path: self._objection(notebook) for path, notebook in candidates.items()}
        ours = {path: candidates[path] for path, objection in objections.items() if not objection}
        if not ours:
            raise NeedsReview(next(iter(objections.values())))
        if len(ours) > 1:
            ours = {path: work for path, work in ours.items() if self._is_marked(work)} or ours
        if len({notebook.code for notebook in ours.values()}) > 1:
            names = " and ".join(path.name for path in list(ours)[:3])
            raise NeedsReview(f"There are different candidates to grade: {names}.")
        path, notebook = next(iter(ours.items()))
        self._refuse_other_term(notebook)
        return path, notebook

    def _read_candidates(self, files: Files) -> dict[PurePosixPath, Notebook]:
        paths = [path for path in sorted(files) if _is_notebook(path, files[path])]
        if not paths:
            scripts = [path for path in sorted(files) if self._is_script(path)]
            if not scripts:
                found = ", ".join(path.name for path in list(files)[:3]) or "no files"
                raise NeedsReview(f"There is no notebook or Python script to grade ({found}).")
            return {path: read_script(files[path]) for path in scripts}
        readable, refusals = {}, []
        for path in paths:
            try:
                readable[path] = read_notebook(files[path])
            except NeedsReview as refusal:
                # A damaged notebook may be the real work, unless it shows no sign of that.
                if b"grader.check" in files[path] or (self.name and self.name in path.name):
                    raise
                refusals.append(refusal)
        if not readable:
            raise refusals[0]
        return readable

    def _is_script(self, path: PurePosixPath) -> bool:
        is_ours = path.name in self.given or path.parent.name == "tests"
        return path.suffix.lower() == ".py" and not is_ours

    def _declared(self, notebook: Notebook) -> str | None:
        in_code = _GRADER_LINE.search(notebook.code) if self.manifest else None
        return in_code[1] if in_code else notebook.assignment_name

    def _share_of_names(self, notebook: Notebook) -> float:
        defined = self.graded_names.intersection(_DEFINED_NAME.findall(notebook.code))
        return len(defined) / max(len(self.graded_names), 1)

    def _objection(self, notebook: Notebook) -> str:
        declared = self._declared(notebook)
        if self.name and declared:
            if declared != self.name and self._share_of_names(notebook) <= 0.5:
                return f"This notebook is for another assignment, {declared[:60]}."
        elif self.manifest and not self._share_of_names(notebook):
            return f"This does not look like {self.name}: it sets none of the graded names."
        return ""

    def _is_marked(self, notebook: Notebook) -> bool:
        """Whether it is plainly this assignment, and not scratch work that lies beside it."""
        return (
            bool(self.name and self._declared(notebook) == self.name)
            or not self.questions.isdisjoint(_CHECK_CALL.findall(notebook.code))
            or self._share_of_names(notebook) > 0.5
        )

    def _refuse_other_term(self, notebook: Notebook) -> None:
        found = TERM_SEED_LINE.search(notebook.code)
        if self.manifest and found and found[1] != str(self.manifest.seed):
            raise OtherTerm(
                notebook,
                f"The notebook has TERM_SEED = {found[1][:20]}, but these tests were built with "
                f"seed {self.manifest.seed}. It is another term's copy, or needs that term's zip.",
            )


def _is_notebook(path: PurePosixPath, data: bytes) -> bool:
    """By its name, or by its content, since browsers add .json or .txt."""
    if path.suffix.lower() == ".ipynb":
        return True
    return b"{" in data[:8] and b'"cell_type"' in data and b'"cells"' in data

"""Which of a submission's files is the student's work on this assignment."""

import re
from collections import defaultdict
from functools import cached_property
from pathlib import PurePosixPath

from linclass.common.autograder import TERM_SEED_LINE, Autograder
from linclass.common.handout import NOTEBOOK_LIBRARY, README_MARK
from linclass.submissions.candidate import Candidate, code_lines
from linclass.submissions.files.unpack import Files
from linclass.submissions.notebook import Notebook, read_notebook, read_script
from linclass.submissions.refusal import NeedsReview

_GRADER_LINE = re.compile(r"""Grader\(["']([\w-]+)["']\)""")
_DEFINED_NAME = re.compile(r"^(?:def +)?(\w+)\b", re.M)
_IMPORT = re.compile(
    r"^[ \t]*(?:import |from |%run |exec\(|get_ipython\(\)\.run_line_magic).*", re.M
)
_CHECK_CALL = re.compile(r"""\.check\(\s*["']([^"'\n]+)["']""")


class OtherTerm(NeedsReview):
    """The fault may be in the command, so the written answers still count as handed in."""

    def __init__(self, notebook: Notebook, reason: str) -> None:
        super().__init__(reason)
        self.notebook = notebook


class Chooser:
    def __init__(self, autograder: Autograder) -> None:
        self.manifest, self.name = autograder.manifest, autograder.name
        self._declared_name = autograder.config.get("assignment_name")
        self._tests = {test.stem: test for test in autograder.tests}
        self._given = {PurePosixPath(name).name for name in autograder.student_files}
        ours = self.manifest if not autograder.is_stock else None  # lists every graded name
        questions = ours.assignment.questions if ours else ()
        self._graded_names = {name for question in questions for name in question.names}
        self._released = set(
            code_lines("\n".join(self.manifest.given_cells) if self.manifest else "")
        )

    def recognizes(self, files: Files) -> bool:
        return any(map(self._is_marked, self._candidates(files)))

    def choose(self, files: Files) -> tuple[Candidate, list[Candidate]]:
        """The one to run, and all that may hold written answers."""
        files = {path: data for path, data in files.items() if README_MARK not in data[-100:]}
        candidates = self._candidates(files)
        paths = {one.path for one in candidates}
        beside = {str(p): data for p, data in files.items() if p not in paths and self._is_own(p)}
        for one in candidates:
            one.notebook.files = beside
        rivals = [one for one in candidates if not self._objection(one.notebook)]
        if not rivals:
            found = ", ".join(path.name for path in files if path.suffix != ".zip")[:200]
            none = f"There is no notebook or Python script to grade ({found or 'no files'})."
            raise NeedsReview(self._objection(candidates[0].notebook) if candidates else none)
        worked = rivals
        if len(rivals) > 1:
            # Scratch work is left aside, unless it answers something that the assignment does not.
            marked = list(filter(self._is_marked, rivals)) or rivals
            open_names = self._tested.difference(*(one.answers for one in marked))
            rivals = [one for one in rivals if one in marked or open_names & one.answers.keys()]
            worked = [one for one in rivals if not self._is_template(one, rivals)] or rivals[:1]
            if len({one.lines for one in worked}) > 1:
                raise different("candidates to grade", worked)
        chosen = worked[0]
        if self._is_only_a_part(chosen):
            raise NeedsReview(
                f"{chosen.path.name} holds only a part of {self.name}, as a helper file does. "
                "Hand it in together with the notebook that uses it."
            )
        self._refuse_other_term(chosen.notebook)
        known = {one.path for one in rivals}
        others = [p for p in files if p not in known and p.suffix != ".zip" and self._is_own(p)]
        if others and self._is_blank(chosen):
            raise NeedsReview(
                f"{chosen.path.name} has no answers, so the work may be in {others[0].name}, "
                "which cannot be graded as this assignment."
            )
        return chosen, rivals

    def _candidates(self, files: Files) -> list[Candidate]:
        """Notebooks first. A file that another one imports or runs is no candidate."""
        found, refusals = [], []
        for path, data in sorted(files.items()):
            is_script = not is_notebook(path, data)
            try:
                if not is_script or (path.suffix.lower() == ".py" and self._is_own(path)):
                    read = read_script if is_script else read_notebook
                    found.append(Candidate(path, read(data), is_script))
            except NeedsReview as refusal:
                # A damaged notebook may be the real work, unless it shows no sign of that.
                if b"grader.check" in data or self.name in path.name:
                    raise
                refusals.append(refusal)
        if refusals and not any(map(self._is_marked, found)):
            raise refusals[0]
        if len(found) > 1:
            found = self._without_helpers(found) or found
        return sorted(found, key=lambda one: one.is_script)

    def _without_helpers(self, found: list[Candidate]) -> list[Candidate]:
        ranks = {one: (self._has_checks(one), self._is_marked(one)) for one in found}
        used = defaultdict[tuple[bool, bool], set[str]](set)
        for one, rank in ranks.items():
            used[rank].update(_words(" ".join(_IMPORT.findall(one.notebook.code))))

        def is_helper(one: Candidate) -> bool:
            # Scratch work may run the assignment's notebook, which makes no helper of that.
            users = [words for rank, words in used.items() if one.is_script or rank > ranks[one]]
            names = one.path.stem, one.path.parent.name if one.is_script else ""
            return any(own <= words for own in map(_words, names) if own for words in users)

        return [one for one in found if not is_helper(one)]

    def _is_own(self, path: PurePosixPath) -> bool:
        is_given = path.name in self._given or path.name in ("requirements.txt", NOTEBOOK_LIBRARY)
        return not is_given and path.parent.name != "tests"

    @cached_property
    def _words_of_tests(self) -> list[set[str]]:
        """A stock zip does not say which names it grades, but its tests must mention them."""
        sources = (test.read_text("utf-8", "replace") for test in self._tests.values())
        return [_words(source.replace("\\n", " ")) for source in sources]

    @cached_property
    def _tested(self) -> set[str]:
        return self._graded_names or set().union(*self._words_of_tests)

    def _is_only_a_part(self, one: Candidate) -> bool:
        """With no sign of the released notebook, it has half the answers, or only functions."""
        is_named = one.notebook.assignment_name or _GRADER_LINE.search(one.notebook.code)
        if is_named or self._has_checks(one):
            return False
        if self._graded_names:
            share = self._share_of_names(one.notebook)
        elif one.is_script:
            tests = self._words_of_tests
            share = sum(not words.isdisjoint(one.answers) for words in tests) / len(tests)
        else:
            return False
        answers = [code for name, code in one.answers.items() if name in self._tested]
        return share <= 0.5 or (share < 1 and all(code.startswith("def ") for code in answers))

    def _has_checks(self, one: Candidate) -> bool:
        return not self._tests.keys().isdisjoint(_CHECK_CALL.findall(one.notebook.code))

    def _is_blank(self, one: Candidate) -> bool:
        has_no_answer = one.looks_blank and self._graded_names.isdisjoint(one.answers)
        return has_no_answer or self._released.issuperset(one.lines)

    def _is_template(self, one: Candidate, rivals: list[Candidate]) -> bool:
        """A stock zip lacks the released notebook, so another file must have all that it has."""
        own = {name: code for name, code in one.answers.items() if name in self._tested}
        return self._released.issuperset(one.lines) or (
            self._is_blank(one)
            and any(own.items() <= b.answers.items() and not self._is_blank(b) for b in rivals)
        )

    def _declared(self, notebook: Notebook) -> str | None:
        in_code = _GRADER_LINE.search(notebook.code) if self.manifest else None
        return in_code[1] if in_code else notebook.assignment_name

    def _share_of_names(self, notebook: Notebook) -> float:
        defined = self._graded_names.intersection(_DEFINED_NAME.findall(notebook.code))
        return len(defined) / max(len(self._graded_names), 1)

    def _objection(self, notebook: Notebook) -> str:
        declared = self._declared(notebook)
        if self._declared_name and declared:
            if declared != self._declared_name and self._share_of_names(notebook) <= 0.5:
                return f"This notebook is for another assignment, {declared[:60]}."
        elif self._graded_names and not self._share_of_names(notebook):
            return f"This does not look like {self.name}: it sets none of the graded names."
        return ""

    def _is_marked(self, one: Candidate) -> bool:
        """Whether it is plainly this assignment, and not scratch work that lies beside it."""
        notebook = one.notebook
        return not self._objection(notebook) and (
            self._declared(notebook) == (self._declared_name or self.name)
            or self._has_checks(one)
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


def different(what: str, candidates: list[Candidate]) -> NeedsReview:
    names = " and ".join(one.path.name for one in candidates[:3])
    return NeedsReview(
        f"There are different {what}: {names}. Keep only the one to grade. If they are "
        "different students', put them in a folder of their own and grade that."
    )


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))


def is_notebook(path: PurePosixPath, data: bytes) -> bool:
    """By its name, or by its content, since browsers add .json or .txt."""
    if path.suffix.lower() == ".ipynb":
        return True
    return b"{" in data[:8] and b'"cell_type"' in data and b'"cells"' in data

"""One assignment's release: the students' files, the solution and the autograder zip."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import msgspec

from linclass.authoring.course import Course
from linclass.authoring.master.model import Master
from linclass.authoring.master.term import term_master
from linclass.authoring.release.archive import zip_bytes
from linclass.authoring.release.assign import assign
from linclass.authoring.release.container_members import container_members
from linclass.authoring.release.leaks import refuse_leaks
from linclass.authoring.release.materials import Files, gather, listed_files
from linclass.authoring.release.notebooks import Notebook, notebook_bytes, with_answers
from linclass.authoring.release.standalone import packed_files, standalone_notebook
from linclass.authoring.release.student_folder import packages_needed, student_extras
from linclass.authoring.seeds import built_seed
from linclass.common.autograder import MANIFEST_NAME, Manifest, ReleasedCell
from linclass.common.output_folder import OutputFolder
from linclass.model.errors import UserError
from linclass.model.limits import COURSE_LIMITS, GENERAL_LIMITS


@dataclass(frozen=True)
class Release:
    master: Master
    seed: int
    notebook: Notebook  # the students'
    solution: Notebook  # without outputs
    student_files: Files
    solution_files: Files  # what else the solution needs in order to run
    autograder_zip: bytes
    standalone: Notebook | None  # absent if the files are too large for a notebook

    def solved(self, answers: Mapping[str, str] | None = None) -> Notebook:
        """The notebook with the reference answers, except for those given."""
        return with_answers(self.solution, answers or {})

    @property
    def handed_in(self) -> Files:
        """The solution's version of the files that students hand in beside their notebook."""
        return listed_files(self.master, "student_files") if self.master.is_imported else {}

    def write(self, folder: Path, solution: Notebook | None = None) -> None:
        """`solution` is the solved notebook with its outputs, if it has been run."""
        files, output = self._files(solution), OutputFolder(folder, "build")
        output.write(files)
        output.keep_only(files)

    def check_way_is_clear(self, folder: Path, solution: Notebook) -> None:
        output = OutputFolder(folder, "build")
        seed = built_seed(folder / "autograder.zip")
        if seed is not None and not output.has_receipt:
            raise UserError(
                f"{folder} was built with seed {seed}, but has no record of which files are ours. "
                f"Move or delete it, and build again with --seed {self.seed}."
            )
        output.check(self._files(solution))

    def _files(self, solution: Notebook | None) -> Files:
        solved = {f"{self.master.name}.ipynb": notebook_bytes(solution or self.solution)}
        for_staff = {**self.student_files, **self.solution_files, **solved}
        views = {"student": self.student_files, "solution": for_staff}
        files = {f"{view}/{name}": data for view in views for name, data in views[view].items()}
        if self.standalone:
            files[f"standalone/{self.master.name}.ipynb"] = notebook_bytes(self.standalone)
        return {**files, "autograder.zip": self.autograder_zip}


def build_release(course: Course, name: str, seed: int) -> Release:
    master = term_master(course, name, seed)
    materials = gather(course, master, seed)
    assigned = assign(master, materials)
    student_files = {**assigned.student_files, f"{name}.ipynb": notebook_bytes(assigned.notebook)}
    members, solution_files, beside = dict(assigned.members), {}, dict(materials.public)
    if master.is_imported:
        # It keeps otter's container, where a notebook also finds the `autograder_files`.
        beside |= (private := listed_files(master, "autograder_files", course.data))
        solution_files = private | listed_files(master, "student_files")
    else:
        extras = student_extras(course, master, assigned.notebook, materials.public)
        student_files = extras | student_files
        members |= container_members(course.requirements.read_bytes())
    standalone = _standalone(master, assigned.notebook, student_files, materials.public)
    # What is read back out of the stand-alone notebook is checked, and not what was to go in.
    packed = packed_files(standalone) if standalone else {}
    refuse_leaks(master, student_files, materials.hidden)
    if not packed.items() <= student_files.items():
        refuse_leaks(master, student_files | packed, materials.hidden)
    manifest = _manifest(master, seed, assigned.notebook, beside)
    members[f"files/{MANIFEST_NAME}"] = msgspec.json.format(msgspec.json.encode(manifest))
    notebooks = assigned.notebook, assigned.solution
    archive = zip_bytes(members)
    return Release(master, seed, *notebooks, student_files, solution_files, archive, standalone)


def _standalone(
    master: Master, notebook: Notebook, student_files: Files, public: Files
) -> Notebook | None:
    about_the_folder = {"README.md", "requirements.txt"} - public.keys()
    left_out = {f"{master.name}.ipynb", *about_the_folder}
    files = {name: data for name, data in student_files.items() if name not in left_out}
    # Stock otter looks for its tests beside the notebook. Ours needs only the data there.
    beside = files if master.is_imported else [name for name in public if not name.endswith(".py")]
    packages = packages_needed(master, public)
    return standalone_notebook(master.name, notebook, files, beside, packages)


def _manifest(master: Master, seed: int, notebook: Notebook, beside: Files) -> Manifest:
    cells = [ReleasedCell(c["id"], c["cell_type"], "".join(c["source"])) for c in notebook["cells"]]
    code = tuple(cell.source for cell in cells if cell.kind == "code")
    return Manifest(
        master.describe(),
        seed,
        setup="" if master.is_imported else code[0],
        student_files=tuple(sorted(beside)),
        given_cells=code,
        limits=GENERAL_LIMITS if master.is_imported else COURSE_LIMITS,
        released_cells=tuple(cells),
        imported=master.is_imported,
        otter_tests=tuple(question.name for question in master.autograded if not question.checks),
        answers={} if master.is_imported else {q.name: q.answer for q in master.autograded},
    )

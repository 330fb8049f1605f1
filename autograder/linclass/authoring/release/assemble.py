"""Building one assignment, through the real `otter assign`."""

import ast
import json
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

import msgspec

from linclass.authoring.course import Course
from linclass.authoring.release.archive import zip_bytes
from linclass.authoring.release.bundle import bundle_checks
from linclass.authoring.release.container_members import container_members
from linclass.authoring.release.hints import split_hints
from linclass.authoring.release.leaks import refuse_leaks
from linclass.authoring.release.master import Master, read_master, with_seed
from linclass.authoring.release.notebooks import (
    Notebook,
    notebook_bytes,
    otter_master,
    with_answers,
    with_stable_ids,
)
from linclass.authoring.seeds import built_seed
from linclass.common import otter_adapter
from linclass.common.autograder import MANIFEST_NAME, Manifest, ReleasedCell
from linclass.common.output_folder import OutputFolder
from linclass.model.errors import UserError

Files = dict[str, bytes]

# Any other module of the course is for hidden tests alone.
PUBLIC_MODULES = ("drawing.py", "plots.py")


@dataclass(frozen=True)
class Release:
    master: Master
    seed: int
    notebook: Notebook  # the students'
    student_files: Files
    autograder_zip: bytes

    def solved(self, answers: dict[str, str] | None = None) -> Notebook:
        """The notebook with the reference answers, except for those given."""
        reference = {question.name: question.answer for question in self.master.questions}
        return with_answers(self.notebook, {**reference, **(answers or {})})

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
        solved = {f"{self.master.name}.ipynb": notebook_bytes(solution or self.solved())}
        views = {"student": self.student_files, "solution": {**self.student_files, **solved}}
        files = {f"{view}/{name}": data for view in views for name, data in views[view].items()}
        return {**files, "autograder.zip": self.autograder_zip}


def build_release(course: Course, name: str, seed: int) -> Release:
    folder = course.solutions / name
    master = read_master(folder / "master.md", seed)
    public_hints, hidden_hints = split_hints(master, folder / "hints.yaml")
    modules = {
        path.name: with_seed(path.read_text("utf-8-sig"), seed).encode()
        for path in course.sources(name)
        if path.suffix == ".py" and course.solutions in path.parents
    }
    master_code = [cell.source for cell in master.cells if cell.cell_type == "code"]
    public = {
        "checks.py": bundle_checks(public_hints, master_code).encode(),
        **{file: modules[file] for file in PUBLIC_MODULES if file in modules},
        **{file: (course.root / "data" / file).read_bytes() for file in master.config["files"]},
    }
    notebook, public_tests, members = _run_otter_assign(master, public)
    student_files = {
        **public,
        **public_tests,
        f"{name}.ipynb": notebook_bytes(notebook),
        "requirements.txt": (course.root / "requirements.txt").read_bytes(),
    }
    refuse_leaks(master, student_files)

    code = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
    cells = [ReleasedCell(c["id"], c["cell_type"], "".join(c["source"])) for c in notebook["cells"]]
    given = tuple(sorted(public)), tuple(code)
    manifest = Manifest(master.describe(), seed, master.setup, *given, released_cells=tuple(cells))
    for_judge = {
        **modules,
        "hidden_hints.json": json.dumps(hidden_hints, indent=1).encode(),
        MANIFEST_NAME: msgspec.json.format(msgspec.json.encode(manifest)),
    }
    members.update({f"files/{file}": content for file, content in for_judge.items()})
    members.update(container_members(student_files["requirements.txt"]))
    return Release(master, seed, notebook, student_files, zip_bytes(members))


def _run_otter_assign(master: Master, public: Files) -> tuple[Notebook, Files, Files]:
    """The student notebook, the public tests and the members of the zip."""
    with tempfile.TemporaryDirectory() as temporary:
        stage, result = Path(temporary).resolve(), Path(temporary, "result").resolve()
        notebook_name = f"{master.name}.ipynb"
        source = notebook_bytes(otter_master(master, sorted(public)))
        for name, content in {**public, notebook_name: source}.items():
            (stage / name).write_bytes(content)
        try:
            otter_adapter.assign(stage / notebook_name, result)
        except Exception as error:
            raise UserError(f"otter assign refused {master.name}: {error}") from error
        notebook = json.loads((result / "student" / notebook_name).read_bytes())
        tests = {f"tests/{path.name}": path.read_bytes() for path in result.glob("student/tests/*")}
        with zipfile.ZipFile(next(result.glob("autograder/*.zip"))) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
    for files in (tests, members):
        _restore_test_sources(master, files)
    return with_stable_ids(notebook, master), tests, members


def _restore_test_sources(master: Master, files: Files) -> None:
    """Otter rewrites tests with `ast.unparse`, whose text differs between Python versions."""
    for question in master.autograded:
        name = f"tests/{question.name}.py"
        for source in (*question.test_sources(hidden=False), *question.test_sources(hidden=True)):
            rewritten = ast.unparse(ast.parse(source))
            files[name] = files[name].replace(rewritten.encode(), source.strip().encode())

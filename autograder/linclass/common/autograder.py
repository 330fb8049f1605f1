"""An unpacked autograder zip, ours or stock otter's. Reading one imports nothing heavy."""

import re
import zipfile
import zlib
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from linclass.common.fingerprint import digest_files
from linclass.common.requirements import Requirement, read_requirements
from linclass.model.errors import UserError
from linclass.model.limits import COURSE_LIMITS, GENERAL_LIMITS, MB, Limits
from linclass.model.record import Assignment

MANIFEST_NAME = "linclass.json"
MAX_UNPACKED_BYTES = 2048 * MB

# Every build rewrites this line, wherever it stands.
TERM_SEED_LINE = re.compile(r"^TERM_SEED = (\d+)", re.MULTILINE)


def id_stem(question: str) -> str:
    """How the ids of a question's answer cells start. Jupyter allows only these characters."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", question)[:50]


class ReleasedCell(Struct, frozen=True):
    id: str
    kind: str  # "code", "markdown" or "raw"
    source: str


class Manifest(Struct, frozen=True):
    """What `linclass build` adds to otter's zip."""

    assignment: Assignment
    seed: int
    setup: str  # the notebook's first cell, which is put back if a student removes it
    student_files: tuple[str, ...]  # the rest of files/ is for the judge alone
    given_cells: tuple[str, ...]  # the student notebook's code, which is compiled ahead
    limits: Limits = COURSE_LIMITS
    # The whole student notebook, to tell what a student added. The first zips lack it.
    released_cells: tuple[ReleasedCell, ...] = ()
    # From a master written for stock otter. The zip keeps otter's container and environment.yml.
    imported: bool = False
    otter_tests: tuple[str, ...] = ()  # the questions whose tests do not use our check library
    # The reference's answer cells, which stand in for failed ones. The first zips lack them.
    answers: dict[str, str] = {}


class Autograder(Struct, frozen=True):
    folder: Path
    name: str
    config: dict[str, Any]  # otter_config.json
    manifest: Manifest | None
    requirements: tuple[Requirement, ...]  # what a stock zip's image would install

    @property
    def is_stock(self) -> bool:
        """Whether its notebook and environment are as stock otter makes them."""
        return self.manifest is None or self.manifest.imported

    def uses_checks(self, question: str) -> bool:
        """Whether a question's tests use our check library. Others mean what they do in otter."""
        return self.manifest is not None and question not in self.manifest.otter_tests

    @property
    def has_otter_tests(self) -> bool:
        return self.manifest is None or bool(self.manifest.otter_tests)

    @property
    def limits(self) -> Limits:
        return self.manifest.limits if self.manifest else GENERAL_LIMITS

    @property
    def tests(self) -> list[Path]:
        return sorted((self.folder / "tests").glob("*.py"))

    @property
    def student_files(self) -> dict[str, Path]:
        files = self.folder / "files"
        if self.manifest:
            return {name: files / name for name in self.manifest.student_files}
        paths = (path for path in files.rglob("*") if path.is_file())
        return {path.relative_to(files).as_posix(): path for path in paths}

    def digest(self) -> str:
        files = [path for path in self.folder.rglob("*") if path.is_file()]
        return digest_files(files, self.folder)


def unpack_autograder(archive: Path, folder: Path) -> Autograder:
    try:
        with zipfile.ZipFile(archive) as opened:
            if sum(member.file_size for member in opened.infolist()) > MAX_UNPACKED_BYTES:
                raise UserError(f"{archive} unpacks to more than {MAX_UNPACKED_BYTES // MB} MB.")
            opened.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise UserError(f"{archive} is not a readable zip: {error}.") from error
    # Otter names its zips <assignment>-autograder_<time>.zip.
    return read_autograder(folder, re.sub(r"-autograder_.*", "", archive.stem))


def read_autograder(folder: Path, fallback_name: str = "assignment") -> Autograder:
    try:
        config = msgspec.json.decode((folder / "otter_config.json").read_bytes(), type=dict)
        manifest_path = folder / "files" / MANIFEST_NAME
        manifest = None
        if manifest_path.exists():
            manifest = msgspec.json.decode(manifest_path.read_bytes(), type=Manifest)
    except (FileNotFoundError, msgspec.DecodeError) as error:
        message = "This is not an otter autograder zip: it has no readable otter_config.json."
        raise UserError(message) from error
    name = manifest.assignment.name if manifest else config.get("assignment_name") or fallback_name
    is_ours = manifest and not manifest.imported
    requirements = () if is_ours else read_requirements(folder / "environment.yml")
    autograder = Autograder(folder, name, config, manifest, requirements)
    _refuse_what_we_cannot_reproduce(autograder)
    _refuse_missing_files(autograder)
    return autograder


def _refuse_what_we_cannot_reproduce(autograder: Autograder) -> None:
    config, advice = autograder.config, "Use `otter grade` for it."
    if config.get("lang", "python") != "python":
        raise UserError(f"This is an R assignment, and linclass grades only Python. {advice}")
    if plugins := config.get("plugins"):
        names = ", ".join(name if isinstance(name, str) else next(iter(name)) for name in plugins)
        raise UserError(f"This assignment uses otter plugins ({names}). {advice}")
    if config.get("grade_from_log"):
        raise UserError(f"This assignment sets grade_from_log, which loads pickles. {advice}")
    if not autograder.tests:
        raise UserError("This autograder zip holds no tests.")


def _refuse_missing_files(autograder: Autograder) -> None:
    if manifest := autograder.manifest:
        names = [f"files/{name}" for name in manifest.student_files]
        names += [f"tests/{question.name}.py" for question in manifest.assignment.questions]
        if missing := [name for name in names if not (autograder.folder / name).is_file()]:
            raise UserError(f"The autograder zip lacks {', '.join(missing)}. Build it again.")

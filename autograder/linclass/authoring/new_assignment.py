"""A new folder in solutions/: our small starter, or a copy of someone's master with its files."""

import re
from pathlib import Path

from linclass.authoring.course import Course
from linclass.authoring.master.reading import read_master
from linclass.authoring.release.materials import Files, files_under, listed_files
from linclass.common.files import write_atomically
from linclass.model.errors import UserError

_STARTER = Path(__file__).with_name("starter")
_KEYS_WITH_FILES = ("files", "autograder_files", "student_files", "environment", "config_file")


def add_assignment(course: Course, name: str, master: Path | None) -> Path:
    if not re.fullmatch(r"[A-Za-z0-9][\w-]{,60}", name, re.ASCII) or name.lower() == "common":
        raise UserError(f"{name!r} cannot be a name. Use letters, digits, `_` and `-`, as in hw5.")
    folder = course.solutions / name
    if folder.is_symlink() or (folder.exists() and (folder.is_file() or any(folder.iterdir()))):
        raise UserError(f"{folder} already exists. Choose another name, so that nothing is lost.")
    files = _copy_of(master, course) if master else files_under(_STARTER)
    for file in files.keys() & {"master.md", "master.ipynb"}:
        named = (
            files[file].replace(b"ASSIGNMENT_NAME", name.encode()) if not master else files[file]
        )
        files[file] = re.sub(rb'(?<=Grader\()(\\?")[\w-]+', rb"\g<1>" + name.encode(), named)
    if not course.solutions.exists():
        course.solutions.mkdir(mode=0o700)
    for file, content in files.items():
        write_atomically(folder / file, content)
    return folder


def _copy_of(path: Path, course: Course) -> Files:
    if path.suffix.lower() not in (".ipynb", ".md"):
        raise UserError(f"{path} is not a notebook (.ipynb) or a Markdown notebook (.md).")
    master = read_master(path.absolute(), seed=0)
    if not master.autograded:
        raise UserError(f"{path} has no question with tests. Is it the master, and not a release?")
    files = files_under(path.parent) if path.stem == "master" and not master.is_imported else {}
    keys = [
        *_KEYS_WITH_FILES,
        *["requirements"] * isinstance(master.config.get("requirements"), str),
    ]
    for key in keys:
        files |= listed_files(master, key, course.data)
    return {**files, f"master{path.suffix.lower()}": path.read_bytes()}

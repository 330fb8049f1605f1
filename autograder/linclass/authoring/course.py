"""Finding the course's sources, and copying them for someone who installed the package."""

import functools
import shutil
from dataclasses import dataclass
from pathlib import Path

from linclass.common.places import PACKAGE, PACKAGED_COURSE
from linclass.common.settings import FILE_NAME, Settings, read_settings
from linclass.model.errors import UserError

PARTS = ("solutions", "data", "requirements.txt")
MASTERS = ("master.md", "master.ipynb")
_GIT_IGNORES = "/build/\n/demo/\n/results/\n/term/\n__pycache__/\n.ipynb_checkpoints/\n.OTTER_LOG\n"


@dataclass(frozen=True)
class Course:
    root: Path
    is_copy: bool = True  # false for the package's own course, which we never write to
    use_settings: bool = True

    @property
    def settings_path(self) -> Path:
        return self.root / FILE_NAME

    @functools.cached_property
    def settings(self) -> Settings:
        return read_settings(self.settings_path, self.names) if self.use_settings else Settings()

    @property
    def solutions(self) -> Path:
        return self.root / "solutions"

    @property
    def data(self) -> Path:
        return self.root / "data"

    @property
    def requirements(self) -> Path:
        """The pins for students and for the grading image."""
        path = self.root / "requirements.txt"
        return path if path.exists() else own_course().root / path.name

    @property
    def names(self) -> list[str]:
        return sorted(
            {path.parent.name for name in MASTERS for path in self.solutions.glob(f"*/{name}")}
        )

    def master_path(self, name: str) -> Path:
        folder = self.solutions / name
        path, *others = (folder / file for file in MASTERS if (folder / file).exists())
        if others:
            raise UserError(
                f"{folder} has both {' and '.join(MASTERS)}. Keep the one that you edit."
            )
        return path

    def select(self, names: tuple[str, ...]) -> list[str]:
        """The named assignments, or all of them."""
        for name in names:
            if name not in self.names:
                known = ", ".join(self.names)
                raise UserError(f"There is no assignment named {name!r}. The course has: {known}.")
        return list(names or self.names)


def own_course() -> Course:
    """The course that came with this package: inside the wheel, or else around the checkout."""
    root = PACKAGED_COURSE if PACKAGED_COURSE.is_dir() else PACKAGE.parents[1]
    return Course(root, is_copy=False, use_settings=False)


def find_course() -> Course:
    """The course copy that holds the working folder, or else our own."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        if folder != PACKAGED_COURSE and Course(folder).names:
            return Course(folder)
    return own_course()


def copy_course(destination: Path) -> None:
    if destination.exists() and (destination.is_file() or any(destination.iterdir())):
        raise UserError(f"{destination} is not empty. Name a new folder, so that nothing is lost.")
    destination.mkdir(parents=True, exist_ok=True)
    destination.chmod(0o700)
    for part in PARTS:
        source = own_course().root / part
        if source.is_dir():
            shutil.copytree(
                source, destination / part, ignore=shutil.ignore_patterns("__pycache__")
            )
        else:
            shutil.copyfile(source, destination / part)
    (destination / ".gitignore").write_text(_GIT_IGNORES, "utf-8")

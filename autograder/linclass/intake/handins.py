"""Finding the submissions among the paths on the command line, and whose they are."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from linclass.errors import UserError
from linclass.intake.unpack import is_clutter
from linclass.record import Attempt, Student


@dataclass(frozen=True)
class Handin:
    attempt: Attempt
    files: dict[str, Path]  # by their names within the submission


def find_handins(paths: Sequence[Path], scratch: Path, exclude: Path) -> list[Handin]:
    """`scratch` is for unpacking a bulk download; `exclude` is the results folder."""
    handins = []
    for path in paths:
        if not path.exists():
            raise UserError(f"{path} does not exist.")
        for child in sorted(path.iterdir()) if path.is_dir() else [path]:
            if not is_clutter([child.name]) and child.resolve() != exclude.resolve():
                inside = {str(f.relative_to(child)): f for f in child.rglob("*") if f.is_file()}
                attempt = Attempt(child.name, (Student(child.stem),))
                handins.append(Handin(attempt, inside if child.is_dir() else {child.name: child}))
    return handins

"""What `linclass grade` was asked to do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Request:
    assignment: str  # a name, or the path of a zip
    paths: Sequence[Path]
    output: Path
    jobs: int | None = None
    seed: int | None = None
    confined: bool = True
    docker: bool = False
    limits: Mapping[str, float] = field(default_factory=dict)
    replace: bool = False
    remove: Sequence[str] = ()
    solution: Path | None = None
    points: Mapping[str, float] = field(default_factory=dict)  # of manual questions

    @property
    def near(self) -> list[Path]:
        """Where to look for the course."""
        return [Path(self.assignment)]

"""A built assignment with a simulated class, and `linclass grade` on it."""

import json
import shutil
from pathlib import Path

from measure import BIN, Command, seconds

from linclass.authoring.course import own_course
from linclass.authoring.proof.catalog import read_catalog
from linclass.authoring.proof.simulated_class import write_simulated_class
from linclass.authoring.release.assemble import build_release


class SimulatedClass:
    def __init__(self, name: str, size: int, seed: int, root: Path) -> None:
        self.name, self.folder = name, root / f"{name}-{size}"
        self.release = build_release(own_course(), name, seed)
        self.release.write(self.folder)
        self.archive = self.folder / "autograder.zip"
        self.submissions, self.results = self.folder / "class", self.folder / "results"
        write_simulated_class(
            self.release, read_catalog(own_course(), name), size, self.submissions
        )
        self.notebooks = sorted(self.submissions.iterdir())

    def grade_command(self, *paths: Path, fresh: bool = True) -> Command:
        if fresh:
            shutil.rmtree(self.results, ignore_errors=True)
        paths = paths or (self.submissions,)
        return [BIN / "linclass", "grade", self.archive, *paths, "-o", self.results]

    def grade(self, *paths: Path, fresh: bool = True) -> float:
        return seconds(self.grade_command(*paths, fresh=fresh))

    def scores(self) -> dict[str, dict[str, float]]:
        """By file and question, where no stand-in was used."""
        entries = json.loads((self.results / "results.json").read_bytes())["entries"]
        return {
            entry["attempt"]["file"]: {
                item["name"]: item["score"]
                for item in entry["record"]["questions"]
                if not item.get("stand_ins")
            }
            for entry in entries
        }

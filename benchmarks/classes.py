"""A built assignment with a simulated class, and `linclass grade` on it."""

import json
import re
import shutil
from pathlib import Path

from measure import BIN, Command, seconds

from linclass.authoring.course import own_course
from linclass.authoring.proof.catalog import read_catalog
from linclass.authoring.proof.simulated_class import write_simulated_class
from linclass.authoring.release.assemble import build_release
from linclass.authoring.release.notebooks import notebook_bytes
from linclass.common.files import write_atomically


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
        self.right = self.folder / "right"
        for number in range(size):
            questions = self.release.master.autograded
            answers = {item.name: f"# Student {number}\n{item.answer}" for item in questions}
            self._save(self.right / f"{number}.ipynb", answers)

    def with_an_endless_loop(self, body: str) -> Path:
        """In the function that most later answers call."""
        questions = self.release.master.autograded
        everything = "\n".join(item.answer for item in questions)
        heads = {item.name: re.search(r"(?m)^def (\w+).*", item.answer) for item in questions}
        found = {name: head for name, head in heads.items() if head}
        name = max(found, key=lambda name: everything.count(f"{found[name][1]}("))
        loop = f"{found[name][0]}\n    turns = 0\n    while True:\n        {body}"
        return self._save(self.folder / "endless.ipynb", {name: loop})

    def _save(self, path: Path, answers: dict[str, str]) -> Path:
        write_atomically(path, notebook_bytes(self.release.solved(answers)))
        return path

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

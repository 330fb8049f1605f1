"""The other graders, on the first notebooks of a class. Each gives seconds per submission."""

import json
import math
import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path
from typing import Any

from classes import SimulatedClass
from measure import BIN, CORES, run, seconds

from linclass.authoring.release.notebooks import notebook_bytes


def otter_run_command(group: SimulatedClass, notebook: Path) -> list[object]:
    output = group.folder / "otter" / notebook.name
    output.mkdir(parents=True, exist_ok=True)
    return [BIN / "otter", "run", "-a", group.archive, "-o", output, notebook]


def otter_run(group: SimulatedClass, sample: int) -> float:
    """Stops if any score differs from the one that `linclass grade` last gave with no stand-in."""
    notebooks = group.notebooks[:sample]
    elapsed = seconds(*(otter_run_command(group, path) for path in notebooks), at_a_time=CORES)
    ours = group.scores()
    for path in notebooks:
        tests = json.loads((group.folder / "otter" / path.name / "results.json").read_text())[
            "tests"
        ]
        for test in tests[1:]:
            if not math.isclose(
                test["score"], ours[path.name].get(test["name"], test["score"]), abs_tol=1e-4
            ):
                raise SystemExit(
                    f"otter run disagrees on {test['name']} of {group.name}/{path.name}"
                )
    return elapsed / len(notebooks)


def has_docker() -> bool:
    docker = shutil.which("docker")
    return bool(docker) and not subprocess.run(["docker", "info"], capture_output=True).returncode


def otter_grade(group: SimulatedClass, sample: int, image: str, stock: bool) -> float:
    """With `stock`, otter's own executor runs in our image. The image's build is not timed."""
    archive = group.folder / f"in-docker-{stock}.zip"
    with zipfile.ZipFile(group.archive) as source, zipfile.ZipFile(archive, "w") as copy:
        members = {name: source.read(name) for name in source.namelist()}
        if stock:
            members["run_otter.py"] = (
                b"from otter.run.run_autograder import main\nmain('/autograder')"
            )
        for name, content in members.items():
            copy.writestr(name, content)
    command = [BIN / "otter", "grade", "-n", "benchmark", "-a", archive, "-o", group.folder]
    command += ["--image", image, "--containers", str(CORES)]
    run([*command, group.notebooks[0]])
    elapsed = seconds([*command, *group.notebooks[:sample]])
    if (group.folder / "final_grades.csv").read_text().count("Completed") != sample:
        raise SystemExit("otter grade did not complete every notebook")
    return elapsed / sample


def _for_nbgrader(group: SimulatedClass, notebook: dict[str, Any]) -> bytes:
    """The same notebook, with each question's tests in place of its check, and no otter."""
    questions = {question.name: question for question in group.release.master.autograded}
    cells = []
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        marks: dict[str, Any] = {}
        if cell["cell_type"] == "code":
            if check := re.fullmatch(r'grader\.check\("(\w+)"\)', source):
                question = questions[check[1]]
                assert question.checks
                source = question.checks.as_cell(public_only=False)
                marks = {"grade": True, "points": question.points, "solution": False}
                marks |= {"grade_id": question.name, "locked": True, "schema_version": 3}
            source = re.sub(r"(?m)^grader\b.*", "", source)
        cells.append({**cell, "source": source, "metadata": {"nbgrader": marks} if marks else {}})
    return notebook_bytes({**notebook, "cells": cells})


def nbgrader(group: SimulatedClass, sample: int, program: Path) -> float:
    """It grades one notebook at a time, so each core gets a course of its own."""
    commands = []
    # It finds its kernel and its database tool on the path.
    launch = ["env", f"PATH={program.parent}{os.pathsep}{os.environ['PATH']}", program]
    for core in range(CORES):
        course = group.folder / f"nbgrader-{core}"
        source = course / "source/hw"
        source.mkdir(parents=True)
        with zipfile.ZipFile(group.archive) as archive:
            for name in archive.namelist():
                if re.fullmatch(r"files/[^/]+", name):
                    (source / Path(name).name).write_bytes(archive.read(name))
        (source / "hw.ipynb").write_bytes(_for_nbgrader(group, group.release.solved()))
        for path in group.notebooks[core:sample:CORES]:
            folder = course / "submitted" / path.stem / "hw"
            folder.mkdir(parents=True)
            (folder / "hw.ipynb").write_bytes(_for_nbgrader(group, json.loads(path.read_bytes())))
        root = f"--CourseDirectory.root={course}"
        run([*launch, "generate_assignment", "hw", root])
        commands.append([*launch, "autograde", "hw", root])
    elapsed = seconds(*commands, at_a_time=CORES)
    right = list(group.folder.glob("nbgrader-*/autograded/*_right/hw/hw.ipynb"))
    if not right or any('"output_type": "error"' in path.read_text() for path in right):
        raise SystemExit("nbgrader did not pass the right notebooks")
    return elapsed / sample

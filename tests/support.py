"""Helpers that several test modules share."""

import csv
import json
import subprocess
import sys
from pathlib import Path

from linclass.authoring.release.notebooks import notebook_bytes

REPOSITORY = Path(__file__).resolve().parents[1]

# No two turns are alike, so only a time limit ends it.
COUNTS_FOR_EVER = "for _ in range(10**18): pass"


def linclass(*arguments, **options):
    """Run the real command, and return its completed process."""
    command = [sys.executable, "-m", "linclass", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)


def code_cell(source):
    return {
        "cell_type": "code",
        "source": source,
        "metadata": {},
        "outputs": [],
        "execution_count": None,
    }


def with_cell(notebook, source, before="q02-answer"):
    """A copy of the notebook with one more code cell, in front of the cell with that id."""
    cells = list(notebook["cells"])
    position = [cell.get("id") for cell in cells].index(before)
    cells.insert(position, {**code_cell(source), "id": f"added-{len(cells)}"})
    return {**notebook, "cells": cells}


def without_checks(notebook):
    cells = [cell for cell in notebook["cells"] if "grader.check(" not in "".join(cell["source"])]
    return {**notebook, "cells": cells}


def save(notebook, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(notebook_bytes(notebook))
    return path


def read_grades(folder):
    """The rows of final_grades.csv, by file."""
    with (folder / "final_grades.csv").open(newline="", encoding="utf-8") as text:
        return {row["file"]: row for row in csv.DictReader(text)}


def otter_run(archive, submission, folder):
    """Stock otter's results.json, and its score for each question."""
    command = [sys.executable, "-m", "otter", "run", "-a", archive, "-o", folder, submission]
    subprocess.run(command, check=True, capture_output=True, timeout=600)
    results = json.loads((folder / "results.json").read_text())
    return results, {test["name"]: test["score"] for test in results["tests"] if "score" in test}

"""One run of the real `otter assign`."""

import json
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from linclass.authoring.master.model import Master
from linclass.authoring.release.materials import Files, Materials, files_under, listed_files
from linclass.authoring.release.notebooks import (
    Notebook,
    notebook_bytes,
    otter_master,
    student_and_solution,
)
from linclass.common import otter_adapter
from linclass.common.files import write_atomically
from linclass.model.errors import UserError

_COURSE_CONFIG = {
    "init_cell": False,
    "export_cell": False,
    "tests": {"files": True, "ok_format": False},
    "generate": {"show_hidden": True},
}
_CHECK_LIBRARY_NEEDS = ["datascience", "numpy"]


@dataclass(frozen=True)
class Assigned:
    notebook: Notebook
    solution: Notebook
    student_files: Files  # all but the notebook
    members: Files  # of the autograder zip


def assign(master: Master, materials: Materials) -> Assigned:
    config = otter_config(master, materials)
    files = {**materials.public, **materials.hidden}
    if master.is_imported:
        files |= listed_files(master, "student_files") | listed_files(master, "environment")
        if _lacks_expected_outputs(master):
            _run_doctests(master, files)
    name = f"{master.name}.ipynb"
    files[name] = notebook_bytes(otter_master(master, config))
    with tempfile.TemporaryDirectory() as temporary:
        stage, result = (Path(temporary, part).resolve() for part in ("stage", "result"))
        for file, content in files.items():
            write_atomically(stage / file, content)
        try:
            otter_adapter.assign(stage / name, result)
        except Exception as error:
            cause = " ".join(str(error).split())
            raise UserError(f"{master.path}: otter assign refuses it. {cause}") from error
        student_files = files_under(result / "student")
        for_staff = json.loads((result / "autograder" / name).read_bytes())
        with zipfile.ZipFile(next(result.glob(f"autograder/{master.name}-*.zip"))) as archive:
            members = {item: archive.read(item) for item in archive.namelist() if item[-1] != "/"}
    notebooks = student_and_solution(master, json.loads(student_files.pop(name)), for_staff)
    for question, checks in master.checked:
        for view, public_only in ((student_files, True), (members, False)):
            test_file = checks.otter_file(question.config, public_only)
            view[f"tests/{question.name}.py"] = test_file.encode()
    return Assigned(*notebooks, student_files, members)


def otter_config(master: Master, materials: Materials) -> dict[str, Any]:
    files = {"files": sorted(materials.public), "autograder_files": sorted(materials.hidden)}
    if not master.is_imported:
        return {"name": master.name, **_COURSE_CONFIG, **files}
    config = {**master.config, **files, "generate": master.section("generate")}
    config.pop("config_file", None)  # it has been read
    if "course_id" in config["generate"] and "token" not in config["generate"]:
        raise UserError(f"{master.path}: add a `token` to `generate`, since a build cannot log in.")
    needs = master.config.get("requirements") or []
    if isinstance(needs, str):
        (content,) = listed_files(master, "requirements").values()
        needs = content.decode("utf-8-sig", "replace").splitlines()
    if master.checked:
        # Tests that are kept in the notebook's metadata must all have one format.
        config["tests"] = {**master.section("tests"), "files": True}
        needs = [*needs, *(name for name in _CHECK_LIBRARY_NEEDS if name not in " ".join(needs))]
    return {**config, "requirements": needs or None}


def _lacks_expected_outputs(master: Master) -> bool:
    """A doctest expects what its cell printed, and Markdown saves no outputs."""
    has_doctests = master.section("tests").get("ok_format", True)
    has_cells = any(question.block("tests") for question in master.questions)
    return master.path.suffix == ".md" and has_doctests and has_cells


def _run_doctests(master: Master, files: Files) -> None:
    from linclass.authoring.release.kernel import with_outputs

    parts = [getattr(part, "cells", [("text", part)]) for part in master.parts]
    cells = [cell for part in parts for _, cell in part]
    notebook = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
    ran = with_outputs(notebook, files)
    for cell, with_output in zip(cells, ran["cells"], strict=True):
        cell.update(with_output)

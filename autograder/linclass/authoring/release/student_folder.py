"""What a student's folder has besides the grader's files: a README, packages and an outline."""

import functools
import importlib.metadata
import json
import re
import sys
import zlib
from collections.abc import Mapping
from pathlib import Path

from packaging.utils import canonicalize_name

from linclass.authoring.course import Course, own_course
from linclass.authoring.master.code import modules_imported
from linclass.authoring.master.model import Master
from linclass.authoring.release.bundle import bundle_notebook_library
from linclass.authoring.release.materials import Files
from linclass.authoring.release.notebooks import Notebook
from linclass.common.handout import NOTEBOOK_LIBRARY, README_MARK

# What the checks work with. tests/student runs the oldest and the newest that these allow.
CHECKS_NEED = {
    "datascience": "datascience>=0.17.6,<0.19",
    "matplotlib": "matplotlib>=3.7,<4",
    "numpy": "numpy>=1.24,<3",
    "pandas": "pandas>=2.0,<4",
}


def student_extras(course: Course, master: Master, notebook: Notebook, public: Files) -> Files:
    """`public` is what the grader also puts beside a notebook."""
    library = {NOTEBOOK_LIBRARY: bundle_notebook_library(master).encode()}
    pins, ours = _pins(course), _pins(own_course())
    needed = [*packages_needed(master, public).values(), "ipykernel"]
    # The staff may have added a package that students are free to use.
    needed += [name for name in pins if name not in ours]
    # On their own computers, students get the very versions that grade them.
    lines = dict.fromkeys(pin for line in needed for pin in pins.get(_name_in(line), [line]))
    readme = Path(__file__).with_name("student_readme.md").read_text("utf-8")
    return {
        **library,
        "README.md": readme.format(name=master.name).encode() + b"\n" + README_MARK + b"\n",
        "requirements.txt": "".join(f"{line}\n" for line in lines).encode(),
        "tests/outline.json": _outline(master, notebook, public | library),
    }


def _outline(master: Master, notebook: Notebook, files: Files) -> bytes:
    kept = ("id", "cell_type", "source")
    cells = [{key: cell[key] for key in kept} for cell in notebook["cells"]]
    graded = [question for question in master.questions if question.has_tests or question.manual]
    outline = {
        "titles": {question.name: question.title for question in graded},
        "cells": cells,
        "files": {name: _checksum(files[name]) for name in sorted(files)},
    }
    return json.dumps(outline, indent=1).encode() + b"\n"


def _checksum(content: bytes) -> int:
    """As the checklist computes it. Importing that would load pandas for every build."""
    return zlib.crc32(content.replace(b"\r\n", b"\n"))


def packages_needed(master: Master, public: Files) -> dict[str, str]:
    """A requirement for each module that the solution or a student's file imports."""
    sources = [cell.source for _, cell in master.code()]
    sources += [checks.script(public_only=True) for _, checks in master.checked]
    modules = (name for name in public if name.endswith(".py") and name != "checks.py")
    sources += [public[name].decode(errors="replace") for name in modules]
    given = {Path(name).parts[0].removesuffix(".py") for name in public}
    imported = {name.partition(".")[0] for source in sources for name in modules_imported(source)}
    packages = dict(CHECKS_NEED) if "checks.py" in public else {}
    if master.is_imported:
        packages["otter"] = "otter-grader>=7,<8"
    for module in sorted(imported - given - sys.stdlib_module_names - {*packages, "mpl_toolkits"}):
        # Only a package that is installed here: a guess at a name could fetch a stranger's code.
        for name in sorted(set(_distributions().get(module, ())))[:1]:
            if name not in ("linclass", "ipython"):
                packages[module] = CHECKS_NEED.get(module, name)
    return packages


@functools.cache
def _distributions() -> Mapping[str, list[str]]:
    return importlib.metadata.packages_distributions()


def _name_in(requirement: str) -> str:
    return canonicalize_name(re.split(r"[^\w.-]", requirement)[0])


def _pins(course: Course) -> dict[str, list[str]]:
    """The course's lines for each package. One may have a line for each version of Python."""
    pins: dict[str, list[str]] = {}
    for line in map(str.strip, course.requirements.read_text("utf-8-sig").splitlines()):
        if line[:1].isalnum():
            pins.setdefault(_name_in(line), []).append(line.split(" #")[0].strip())
    return pins

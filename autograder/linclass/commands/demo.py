"""`linclass demo`."""

import os
import shlex
import shutil
import sys
from pathlib import Path

import click

from linclass.authoring.course import find_course
from linclass.authoring.demo.students import demo_class
from linclass.authoring.proof.catalog import read_catalog
from linclass.authoring.release.assemble import build_release
from linclass.authoring.release.notebooks import notebook_bytes
from linclass.authoring.seeds import term_seed
from linclass.commands.grade import grade
from linclass.commands.grade_request import Request
from linclass.common.output_folder import OutputFolder
from linclass.common.settings import FILE_NAME
from linclass.executor.choice import choose_place
from linclass.executor.docker.client import NoDocker
from linclass.grades.folder import ResultsFolder
from linclass.grades.late.course_file import find_course_file
from linclass.model.errors import UserError

_CLASS_SIZE = 60
_SIMULATED = "simulated_"


def demo(output: Path) -> int:
    held = ResultsFolder(output / "results").load()
    if held and not all(entry.attempt.file.startswith(_SIMULATED) for entry in held.entries):
        raise UserError(f"{output / 'results'} holds a real class. Name another folder with -o.")
    confined = _is_confined()
    course = find_course()
    name = course.names[0]
    release = build_release(course, name, term_seed(course, name))
    release.write(output / name)
    click.echo(f"Built {name}. Students would get {output / name / 'student'}.")
    students = demo_class(release, read_catalog(course, name), _CLASS_SIZE)
    notebooks = {
        f"{_SIMULATED}{number:04}_{kind}.ipynb": notebook_bytes(notebook)
        for number, (kind, notebook) in enumerate(students, start=1)
    }
    submissions = OutputFolder(output / "simulated_class", "demo")
    submissions.write(notebooks)
    submissions.keep_only(notebooks)
    click.echo(f"Simulated {_CLASS_SIZE} students: right, differently right, mistaken, unfinished.")
    if find_course_file(output / "results", None) not in (None, output.resolve() / FILE_NAME):
        # The nearest one counts, and the term's due dates are not for a simulated class.
        OutputFolder(output, "demo").write({FILE_NAME: "# The demo has no late policy.\n"})
    archive = str(output / name / "autograder.zip")
    paths = [submissions.path / file for file in notebooks]
    exit_code = grade(Request(archive, paths, output / "results", confined=confined, replace=True))
    review = shlex.join([_own_command(), "review", str(output / "results")])
    click.echo(f"Next, grade the written answers in your browser: {review}")
    return exit_code


def _own_command() -> str:
    """`make demo` does not activate its environment, so the bare name may not be on the PATH."""
    is_off_path = Path(sys.argv[0]).name == "linclass" and not shutil.which("linclass")
    return sys.argv[0] if is_off_path else "linclass"


def _is_confined() -> bool:
    """These notebooks are our own, so they may run where nothing can confine them."""
    try:
        choose_place(docker=False, confined=True)
    except NoDocker:
        if not hasattr(os, "fork"):
            raise
        return False
    return True

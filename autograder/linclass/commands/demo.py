"""`linclass demo`."""

from pathlib import Path

import click

from linclass.authoring.course import find_course
from linclass.authoring.proof.catalog import read_catalog
from linclass.authoring.proof.simulated_class import simulated_notebook
from linclass.authoring.release.assemble import build_release
from linclass.authoring.release.notebooks import notebook_bytes
from linclass.authoring.seeds import term_seed
from linclass.commands.grade import grade
from linclass.common.output_folder import OutputFolder
from linclass.executor.confine import landlock
from linclass.grades.folder import ResultsFolder
from linclass.model.errors import UserError

_CLASS_SIZE = 60
_SIMULATED = "simulated_"


def demo(output: Path) -> int:
    held = ResultsFolder(output / "results").load()
    if held and not all(entry.attempt.file.startswith(_SIMULATED) for entry in held.entries):
        raise UserError(f"{output / 'results'} holds a real class. Name another folder with -o.")
    course = find_course()
    name = course.names[0]
    release = build_release(course, name, term_seed(course, name))
    release.write(output / name)
    click.echo(f"Built {name}. Students would get {output / name / 'student'}.")
    catalog, notebooks = read_catalog(course, name), {}
    for number in range(1, _CLASS_SIZE + 1):
        kind, notebook = simulated_notebook(release, catalog, number)
        notebooks[f"{_SIMULATED}{number:04}_{kind}.ipynb"] = notebook_bytes(notebook)
    submissions = OutputFolder(output / "simulated_class", "demo")
    submissions.write(notebooks)
    submissions.keep_only(notebooks)
    click.echo(f"Simulated {_CLASS_SIZE} students: right, differently right, mistaken, unfinished.")
    archive = str(output / name / "autograder.zip")
    # Only our own notebooks, so they may run where nothing can confine them.
    paths = [submissions.path / file for file in notebooks]
    confined = bool(landlock.version())
    return grade(archive, paths, output / "results", confined=confined, replace=True)

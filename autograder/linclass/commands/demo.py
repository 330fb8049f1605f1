"""`linclass demo`."""

from pathlib import Path

import click

from linclass.authoring.course import find_course
from linclass.authoring.proof.catalogue import read_catalogue
from linclass.authoring.proof.simulated_class import write_simulated_class
from linclass.authoring.release.assemble import build_release
from linclass.authoring.seeds import term_seed
from linclass.commands.grade import grade
from linclass.executor.confine import landlock

_CLASS_SIZE = 60


def demo(output: Path) -> int:
    course = find_course()
    name = course.names[0]
    release = build_release(course, name, term_seed(course, name))
    release.write(output / name)
    click.echo(f"Built {name}. Students would get {output / name / 'student'}.")
    submissions = output / "simulated_class"
    write_simulated_class(release, read_catalogue(course, name), _CLASS_SIZE, submissions)
    click.echo(f"Simulated {_CLASS_SIZE} students: right, differently right, mistaken, unfinished.")
    archive = str(output / name / "autograder.zip")
    # These notebooks are our own, so they may run where nothing can confine them.
    return grade(archive, [submissions], output / "results", confined=bool(landlock.version()))

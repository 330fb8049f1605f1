"""`linclass build`."""

from pathlib import Path

import click

from linclass.authoring.course import find_course
from linclass.authoring.release.assemble import build_release


def build(names: tuple[str, ...], seed: int, output: Path) -> None:
    course = find_course()
    for name in course.select(names):
        build_release(course, name, seed).write(output / name)
        click.echo(f"{output / name}: student/, solution/ and autograder.zip")

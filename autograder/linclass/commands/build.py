"""`linclass build`."""

from pathlib import Path

import click

from linclass.build.release import build_release
from linclass.course import find_course


def build(names: tuple[str, ...], seed: int, output: Path) -> None:
    course = find_course()
    for name in course.select(names):
        build_release(course, name, seed).write(output / name)
        click.echo(f"{output / name}: student/, solution/ and autograder.zip")

"""`linclass new`."""

from pathlib import Path

import click

from linclass.authoring.course import Course, find_course
from linclass.authoring.new_assignment import add_assignment
from linclass.model.errors import UserError


def new(name: str, master: Path | None) -> None:
    course = find_course()
    if not course.is_copy:
        if any(not path.name.startswith(".") for path in Path.cwd().iterdir()):
            raise UserError(
                "This folder is not in a course copy. Run the command in an empty folder, "
                "or in a copy of our course from `linclass init FOLDER`."
            )
        course = Course(Path.cwd())
    folder = add_assignment(course, name, master)
    click.echo(f"Made {folder}. It holds the solutions, so keep it private.")
    click.echo(f"Next: `linclass build {name}`, and `linclass verify {name}`.")

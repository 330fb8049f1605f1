"""The command line. Each command imports its own code, so that the quick ones start quickly."""

import io
import os
import re
import sys
from pathlib import Path
from typing import Any

import click

from linclass.common.terminal import printable
from linclass.model.errors import UserError

_PATH = click.Path(path_type=Path)
_SEED = click.IntRange(0, 999_999)
_SECONDS = click.FloatRange(0, min_open=True)
_EXIT_INTERRUPTED = 130

_jobs_option = click.option(
    "-j", "--jobs", type=click.IntRange(1), help="Notebooks at a time.  [default: one a core]"
)


def _read_points(_: Any, __: Any, values: tuple[str, ...]) -> dict[str, float]:
    pairs = [re.fullmatch(r"\s*([^=\s]+)\s*=\s*(\d{1,6}(\.\d*)?|\.\d+)\s*", one) for one in values]
    if not all(pairs):
        raise click.BadParameter("Give one question and a number, 0 or more, as in m1=2.5.")
    return {pair[1]: float(pair[2]) for pair in pairs if pair}


_points_option = click.option(
    "--points",
    multiple=True,
    metavar="QUESTION=N",
    callback=_read_points,
    help="What a manual question is worth.",
)


class _OneLineErrors(click.Group):
    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except UserError as error:
            lines = map(printable, str(error).splitlines())
            raise click.ClickException("\n".join(lines)) from error
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(printable(f"{place}{error.strerror or error}.")) from error
        except KeyboardInterrupt:
            click.echo("\nInterrupted. Run the same command again to carry on.", err=True)
            sys.exit(_EXIT_INTERRUPTED)


@click.group(cls=_OneLineErrors, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="linclass")
def main() -> None:
    """Build and grade a course on linear classifiers, or grade any otter assignment in Python."""
    # On Windows, redirected output has a code page that lacks the letters of many names.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


@main.command()
@click.option("-o", "--output", type=_PATH, default="demo", show_default=True)
def demo(output: Path) -> None:
    """Build an assignment, simulate a class and grade it."""
    from linclass.commands.demo import demo

    sys.exit(demo(output))


@main.command()
@click.argument("folder", type=_PATH)
def init(folder: Path) -> None:
    """Make a private, editable copy of the course in FOLDER."""
    from linclass.authoring.course import copy_course

    copy_course(folder)
    click.echo(f"Copied the course to {folder}. It holds the solutions, so keep it private.")
    click.echo("Commands that you run inside it use this copy.")


@main.command()
@click.argument("name")
@click.option("--from", "master", type=_PATH, help="An otter master notebook, .ipynb or .md.")
def new(name: str, master: Path | None) -> None:
    """Add a small working assignment to the course copy, or one that you already have."""
    from linclass.commands.new import new

    new(name, master)


@main.command()
@click.argument("names", nargs=-1)
@click.option("--seed", type=_SEED, help="The term's seed, which course.toml then remembers.")
@click.option("--no-settings", is_flag=True, help="Neither read nor write course.toml.")
@click.option("--no-lectures", is_flag=True, help="Skip the lectures, which is quicker.")
@click.option("-o", "--output", type=_PATH, default="build", show_default=True)
def build(
    names: tuple[str, ...], seed: int | None, no_settings: bool, no_lectures: bool, output: Path
) -> None:
    """Make the student release, solution, lecture and autograder zip of NAMES, or of all."""
    from linclass.commands.build import build

    build(names, seed, output, use_settings=not no_settings, with_lectures=not no_lectures)


@main.command()
@click.argument("names", nargs=-1)
@click.option("--seed", "seeds", type=_SEED, multiple=True, help="[default: 0, 1, 2, the term's]")
@click.option("--question", "questions", multiple=True, metavar="NAME", help="Try only this one.")
@_jobs_option
def verify(
    names: tuple[str, ...], seeds: tuple[int, ...], questions: tuple[str, ...], jobs: int | None
) -> None:
    """Grade the catalog of right and wrong answers, and check each verdict."""
    if not hasattr(os, "fork"):
        raise UserError("On Windows, run `linclass verify` inside WSL. `wsl --install` sets it up.")
    from linclass.commands.verify import verify

    sys.exit(verify(names, seeds, questions, jobs))


@main.command()
@click.argument("assignment")
@click.argument("paths", nargs=-1, type=_PATH)
@click.option("-o", "--output", type=_PATH, required=True, help="The results folder.")
@click.option("--replace", is_flag=True, help="Drop every submission that is not in PATHS.")
@click.option("--remove", multiple=True, metavar="WHO", help="Drop an id, a file or a download.")
@click.option(
    "--solution",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The staff's notebook. If it loses points, nothing is graded.",
)
@_points_option
@_jobs_option
@click.option("--seed", type=_SEED, help="If ASSIGNMENT is a name.  [default: the term's]")
@click.option("--cell-seconds", type=_SECONDS, help="Time for one cell.")
@click.option("--test-seconds", type=_SECONDS, help="Time for one test case.")
@click.option("--submission-seconds", type=_SECONDS, help="Time for one submission.")
@click.option("--memory-mb", type=click.IntRange(1), help="Memory for one submission.")
@click.option("--disk-mb", type=click.IntRange(1), help="Files that one submission may write.")
@click.option("--docker", is_flag=True, help="Grade in one container, as on macOS and Windows.")
@click.option("--unconfined", is_flag=True, help="Run notebooks with all your own rights.")
def grade(
    assignment: str,
    paths: tuple[Path, ...],
    output: Path,
    jobs: int | None,
    seed: int | None,
    docker: bool,
    unconfined: bool,
    replace: bool,
    remove: tuple[str, ...],
    solution: Path | None,
    points: dict[str, float],
    **limits: float | None,
) -> None:
    """Grade PATHS: files, folders or a bulk download. ASSIGNMENT is a name or an autograder zip.

    They join the class in the results folder. With no PATHS, that class is brought up to date.

    Exits with 3 if a submission needs review, and with 4 if the grader itself failed on one.
    """
    from linclass.commands.grade import grade
    from linclass.commands.grade_request import Request

    chosen = {name: value for name, value in limits.items() if value is not None}
    request = Request(
        assignment,
        paths,
        output,
        jobs=jobs,
        seed=seed,
        confined=not unconfined,
        docker=docker,
        limits=chosen,
        replace=replace,
        remove=remove,
        solution=solution,
        points=points,
    )
    sys.exit(grade(request))


@main.command()
@click.argument("folder", type=_PATH)
@click.option("--name", help="Your name in the history.  [default: your login]")
@click.option("--port", type=click.IntRange(0, 65535), help="[default: the last one used]")
@click.option("--no-browser", is_flag=True, help="Only print your private link.")
def review(folder: Path, name: str | None, port: int | None, no_browser: bool) -> None:
    """Grade written answers and settle cases in a browser, alone or as a team."""
    from linclass.commands.review import review

    review(folder, name, port, opens_browser=not no_browser)


@main.command()
@click.argument("folder", type=_PATH)
@_points_option
def report(folder: Path, points: dict[str, float]) -> None:
    """Merge the manual scores in the results FOLDER into its totals and pages."""
    from linclass.commands.report import report

    report(folder, points)


@main.command()
@click.argument("folder", type=_PATH)
@click.option("--gradebook", type=_PATH, required=True, help="As downloaded from your LMS.")
@click.option("--column", required=True, help="The column's title, as people see it.")
@click.option("--autograded-only", is_flag=True, help="Leave out the manual questions.")
@click.option("--roster", type=_PATH, help="Links ids that differ.  [default: the course's]")
@click.option("--no-summary", is_flag=True, help="Write no comments for Moodle or Blackboard.")
@click.option("-o", "--output", type=_PATH, required=True, help="The filled gradebook.")
def export(
    folder: Path,
    gradebook: Path,
    column: str,
    autograded_only: bool,
    roster: Path | None,
    no_summary: bool,
    output: Path,
) -> None:
    """Fill one column of a gradebook from the results FOLDER."""
    from linclass.commands.export import export

    export(folder, gradebook, column, autograded_only, output, roster, not no_summary)


@main.command()
@click.argument("folder", type=_PATH)
@click.option("--since", type=_PATH, multiple=True, help="Leave out what this earlier zip holds.")
@click.option("-o", "--output", type=_PATH, required=True, help="The zip to upload.")
def feedback(folder: Path, since: tuple[Path, ...], output: Path) -> None:
    """Zip the feedback in the results FOLDER, named for the LMS that the work came from.

    Students whose grade is not final are held back and listed.
    """
    from linclass.commands.feedback import feedback

    feedback(folder, output, since)


@main.command()
@click.argument("folders", nargs=-1, required=True, type=_PATH)
@click.option("-o", "--output", type=_PATH, required=True, help="For term.csv and term.html.")
def term(folders: tuple[Path, ...], output: Path) -> None:
    """Make one table and one page for the whole term, from the results FOLDERS."""
    from linclass.commands.term import term

    term(folders, output)

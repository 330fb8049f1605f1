"""`linclass build`."""

from pathlib import Path

import click

from linclass.authoring.course import Course, find_course
from linclass.authoring.proof.solution import proven_solution, solution_grader
from linclass.authoring.release.assemble import build_release
from linclass.authoring.seeds import built_seed, term_seed
from linclass.commands.lectures import lecture_files, write_lecture
from linclass.common.settings import remember_seed


def build(
    names: tuple[str, ...], seed: int | None, output: Path, use_settings: bool, with_lectures: bool
) -> None:
    found = find_course()
    course = Course(found.root, found.is_copy, use_settings)
    selected, chosen = course.select(names), seed
    if chosen is None:
        chosen = term_seed(course, output=output) if use_settings else 0
        _remember(course, chosen or None)  # at once, since the only record may be an old build
    with solution_grader(click.echo) as grader:
        releases = [build_release(course, name, chosen) for name in selected]
        solutions = [proven_solution(release, grader) for release in releases]
    lectures = {}
    for release, solution in zip(releases, solutions, strict=True):
        folder = output / release.master.name
        release.check_way_is_clear(folder, solution)
        if with_lectures:
            lectures[folder] = lecture_files(course, release, solution, folder)
    _remember(course, seed)
    for release, solution in zip(releases, solutions, strict=True):
        folder = output / release.master.name
        release.write(folder, solution)
        parts = "student/, standalone/" if release.standalone else "student/"
        if with_lectures:
            write_lecture(lectures[folder], folder)
            parts += ", lecture/" if lectures[folder] else ""
        click.echo(f"{folder}: {parts}, solution/ and autograder.zip (seed {chosen})")
        if not release.standalone:
            click.echo(f"{release.master.name} has too much data for a stand-alone notebook.")
    archives = {name: output / name / "autograder.zip" for name in course.names}
    if stale := [name for name, path in archives.items() if built_seed(path) not in (None, chosen)]:
        click.echo(f"Built earlier with another seed, and left as they are: {', '.join(stale)}.")


def _remember(course: Course, seed: int | None) -> None:
    before = course.settings.seed
    if seed is None or seed == before or not course.use_settings:
        return
    if not course.is_copy:
        click.echo(
            f"Only this build remembers seed {seed}. `linclass init` makes a course copy that does."
        )
        return
    remember_seed(course.settings_path, seed)
    click.echo(f"Saved seed {seed} in {course.settings_path}. Every command now uses it.")
    if before is not None:
        click.echo(f"It was {before}. To grade notebooks built with that, pass --seed {before}.")

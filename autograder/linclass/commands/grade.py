"""`linclass grade`."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import click
import msgspec
from tqdm import tqdm

from linclass.authoring.course import find_course, own_course
from linclass.authoring.seeds import term_seed
from linclass.common.autograder import Autograder, unpack_autograder
from linclass.common.places import cache_folder
from linclass.common.requirements import check_requirements
from linclass.executor.choice import Place, choose_place
from linclass.executor.engine.pool import Engine
from linclass.executor.wire.jobs import Job
from linclass.grades.batch import Batch
from linclass.grades.final_grades import FINAL_GRADES, final_grades_csv
from linclass.grades.folder import ResultsFolder
from linclass.grades.joining.kept_work import KeptWork
from linclass.grades.joining.regrading import Regrading
from linclass.grades.joining.roster import Roster
from linclass.grades.manual.merge import Merge, merge_what_is_sound, refuse_foreign_sheet
from linclass.lms.systems import READERS
from linclass.model.errors import UserError
from linclass.model.record import Results
from linclass.reports.changes import record_changes
from linclass.reports.outputs import claim_outputs, write_outputs
from linclass.reports.summary import say_changes, say_notes, say_totals, say_unsettled
from linclass.submissions.downloads.handins import find_handins

EXIT_ERROR, EXIT_NEEDS_REVIEW, EXIT_GRADER_ERROR = 1, 3, 4


def grade(
    assignment: str,
    paths: Sequence[Path],
    output: Path,
    *,
    jobs: int | None = None,
    seed: int | None = None,
    confined: bool = True,
    docker: bool = False,
    limits: Mapping[str, float] | None = None,
    replace: bool = False,
    remove: Sequence[str] = (),
) -> int:
    """Returns the exit code."""
    started = time.monotonic()
    folder = ResultsFolder(output.resolve())
    if paths and not any(path.exists() for path in paths):
        raise UserError(f"{paths[0]} does not exist.")
    if not paths and (replace or not folder.has_results):
        raise click.UsageError("Name the submissions to grade.")
    refuse_foreign_sheet(folder)
    place = choose_place(docker, confined)
    with Engine() as engine:
        built = None if Path(assignment).is_file() else _build_zip(assignment, seed, engine, place)
        with folder.locked():
            archive = folder.scratch / "autograder.zip" if built else Path(assignment)
            if built:
                archive.write_bytes(built)
            autograder = unpack_autograder(archive, folder.scratch / "autograder")
            previous = folder.load()
            if previous and previous.assignment.name != autograder.name:
                held = previous.assignment.name
                raise UserError(f"{output} holds the results of {held}. Name another folder.")
            image = _prepare(place, autograder)
            handins = find_handins(
                paths, READERS, folder.scratch / "download", folder.path, autograder
            )
            if paths and not handins:
                raise UserError(f"There are no submissions in {', '.join(map(str, paths))}.")
            roster = Roster(previous)
            roster.update(handins, autograder.name, replace, remove)
            declared = autograder.manifest.assignment if autograder.manifest else None
            claim_outputs(folder, previous, declared, roster.attempts().values(), [FINAL_GRADES])
            courses = find_course().solutions, own_course().solutions
            hidden = (archive, folder.path, cache_folder(), *courses, *paths)
            job = Job(
                autograder,
                msgspec.structs.replace(autograder.limits, **(limits or {})),
                confined,
                tuple(path.resolve() for path in hidden),
                image=image,
            )
            batch = Batch(engine, job, folder, jobs or place.cores)
            results = _grade_class(batch, Regrading(roster, KeptWork(folder), job), previous)
            # Before saving, or an interruption between the two would lose the changes.
            changes = record_changes(folder, previous, results)
            folder.save(results)
            KeptWork(folder).keep_only({member.history.work for member in roster.members})
            folder.files.write({FINAL_GRADES: final_grades_csv(results)})
            merge, is_sheet_sound = merge_what_is_sound(folder, results, previous)
            write_outputs(folder, results, merge)
    say_notes(roster.notes)
    exit_code = _summarize(merge, batch, time.monotonic() - started)
    if (
        image
        and exit_code == EXIT_NEEDS_REVIEW
        and any(e.record.obstacles for e in results.entries)
    ):
        click.echo("To install packages in the container, list them in LINCLASS_PACKAGES.")
    if paths and (earlier := roster.count_not_given()):
        click.echo(
            f"The class includes {earlier} from earlier runs. "
            "If any do not belong, grade again with --replace or --remove."
        )
    say_changes(changes, output)
    click.echo(f"Grades: {output / FINAL_GRADES}")
    say_totals(merge, output)
    return exit_code if is_sheet_sound else EXIT_ERROR


def _prepare(place: Place, autograder: Autograder) -> str:
    """See to the assignment's packages. Returns the image that has them, if one is to grade."""
    if place.is_container:
        from linclass.executor.docker.image import ready_image

        return ready_image(autograder, own_course().requirements)
    for note in check_requirements(autograder.requirements):
        click.echo(note, err=True)
    return ""


def _grade_class(batch: Batch, regrading: Regrading, previous: Results | None) -> Results:
    handins = regrading.handins
    with tqdm(total=len(handins), unit=" submissions", disable=None, leave=False) as bar:
        return regrading.results(batch.grade(handins, bar.update), previous)


def _build_zip(assignment: str, seed: int | None, engine: Engine, place: Place) -> bytes:
    if assignment.lower().endswith(".zip"):
        raise UserError(f"{assignment} does not exist.")
    course = find_course()
    (name,) = course.select((assignment,))
    seed = term_seed(course, name) if seed is None else seed
    if not place.is_container:
        engine.start()  # it loads its libraries while we build
    from linclass.authoring.release.assemble import build_release

    return build_release(course, name, seed).autograder_zip


def _summarize(merge: Merge, batch: Batch, seconds: float) -> int:
    say_unsettled(merge)
    counted = [total.entry for total in merge.totals]
    statuses = Counter(total.entry.record.status for total in merge.unsettled)
    click.echo(
        f"{len(counted) - statuses.total()} graded, {statuses['needs_review']} need review, "
        f"{statuses['grader_error']} grader errors, in {seconds:.1f} s"
        + (f" ({batch.reused} unchanged since the last run)." if batch.reused else ".")
    )
    if graded := [entry.record for entry in counted if entry.record.status == "graded"]:
        mean = sum(record.score for record in graded) / len(graded)
        click.echo(f"Mean autograded score: {mean:.1f} of {graded[0].possible:g}.")
    if batch.layers:
        click.echo(f"Confinement: {', '.join(batch.layers)}.")
    if statuses["grader_error"]:
        return EXIT_GRADER_ERROR
    return EXIT_NEEDS_REVIEW if statuses["needs_review"] else 0

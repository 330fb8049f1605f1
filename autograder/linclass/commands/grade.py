"""`linclass grade`."""

import tempfile
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import click
import msgspec
from tqdm import tqdm

from linclass.authoring.course import find_course, own_course
from linclass.authoring.seeds import term_seed
from linclass.commands.publishing import Published, Publisher
from linclass.commands.solution import check_solution
from linclass.common.autograder import Autograder, unpack_autograder
from linclass.common.places import cache_folder
from linclass.common.requirements import check_requirements
from linclass.executor.choice import Place, choose_place
from linclass.executor.engine.pool import Engine
from linclass.executor.wire.jobs import Job
from linclass.grades.batch import Batch
from linclass.grades.final_grades import FINAL_GRADES
from linclass.grades.folder import ResultsFolder
from linclass.grades.joining.kept_work import KeptWork
from linclass.grades.joining.regrading import Regrading
from linclass.grades.joining.roster import Roster
from linclass.grades.late.listing import Listing
from linclass.grades.manual.following import check_course
from linclass.grades.manual.merge import Merge, refuse_foreign_sheet
from linclass.grades.manual_points import course_points, unknown_questions
from linclass.lms.systems import READERS
from linclass.model.errors import UserError
from linclass.model.record import Results
from linclass.reports.outputs import claim_outputs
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
    solution: Path | None = None,
    points: Mapping[str, float] | None = None,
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

    def job_for(autograder: Autograder, archive: Path, image: str) -> Job:
        courses = find_course().solutions, own_course().solutions
        hidden = (archive, folder.path, cache_folder(), *courses, *paths, solution)
        return Job(
            autograder,
            msgspec.structs.replace(autograder.limits, **(limits or {})),
            confined,
            tuple(path.resolve() for path in hidden if path),
            image=image,
        )

    with Engine() as engine:
        if not (place.is_container or folder.has_results):
            engine.start()  # it is sure to be needed, and loads its libraries while we read
        built = None if Path(assignment).is_file() else _build_zip(assignment, seed, engine, place)
        model, image = None, None
        if solution:
            # Away from the results folder, which stays as it is if the solution loses points.
            with tempfile.TemporaryDirectory() as scratch:
                archive, autograder = _unpack(assignment, built, Path(scratch))
                image = _prepare(place, autograder)
                model = check_solution(solution, engine, job_for(autograder, archive, image))
        with folder.locked():
            archive, autograder = _unpack(assignment, built, folder.scratch)
            previous = folder.load()
            if previous and previous.assignment.name != autograder.name:
                held = previous.assignment.name
                raise UserError(f"{output} holds the results of {held}. Name another folder.")
            held_policy, near = previous.policy if previous else None, [Path(assignment)]
            check_course(folder.path, autograder.name, held_policy, near)
            image = _prepare(place, autograder) if image is None else image
            listed = {} if autograder.manifest else course_points(folder, autograder.name)
            handins = find_handins(
                paths, READERS, folder.scratch / "download", folder.path, autograder
            )
            if paths and not handins:
                raise UserError(f"There are no submissions in {', '.join(map(str, paths))}.")
            roster = Roster(previous, Listing.of(held_policy).times)
            roster.update(handins, autograder.name, replace, remove)
            declared = autograder.manifest.assignment if autograder.manifest else None
            claim_outputs(folder, previous, declared, roster.attempts().values(), [FINAL_GRADES])
            job = job_for(autograder, archive, image)
            batch = Batch(engine, job, folder, jobs or place.cores)
            regrading = Regrading(roster, KeptWork(folder), job)
            publisher = Publisher(
                folder,
                previous,
                autograder,
                roster,
                regrading,
                batch,
                near,
                model,
                listed,
                points or {},
            )
            published = _grade_class(publisher, output)
    results, merge = published.results, published.merge
    say_notes([*dict.fromkeys(roster.notes), *published.notes])
    say_notes(unknown_questions(results.assignment, listed, "`manual_points` in course.toml"))
    say_notes(unknown_questions(results.assignment, points or {}, "--points"))
    exit_code = _summarize(merge, batch, time.monotonic() - started)
    if (
        image
        and exit_code == EXIT_NEEDS_REVIEW
        and any(e.record.obstacles for e in results.entries)
    ):
        click.echo("To install packages in the container, list them in LINCLASS_PACKAGES.")
    if paths and (others := roster.count_not_given()):
        click.echo(
            f"The class includes {others} from earlier runs. "
            "If any do not belong, grade again with --replace or --remove."
        )
    say_changes(published.changes, output)
    click.echo(f"Grades: {output / FINAL_GRADES}")
    say_totals(merge, output)
    return exit_code if published.is_sheet_sound else EXIT_ERROR


def _unpack(assignment: str, built: bytes | None, scratch: Path) -> tuple[Path, Autograder]:
    archive = scratch / "autograder.zip" if built else Path(assignment)
    if built:
        archive.write_bytes(built)
    return archive, unpack_autograder(archive, scratch / "autograder")


def _prepare(place: Place, autograder: Autograder) -> str:
    """See to the assignment's packages. Returns the image that has them, if one is to grade."""
    if place.is_container:
        from linclass.executor.docker.image import ready_image

        return ready_image(autograder, own_course().requirements)
    for note in check_requirements(autograder.requirements):
        click.echo(note, err=True)
    return ""


def _grade_class(publisher: Publisher, output: Path) -> Published:
    handins = publisher.regrading.handins
    with tqdm(total=len(handins), unit=" submissions", disable=None, leave=False) as bar:

        def publish_early(graded: Results) -> None:
            slow = [entry.attempt for entry in graded.entries if entry.record.is_unfinished]
            if len(slow) < len(handins) and publisher.are_new_to_the_class(slow):
                publisher.publish(graded)
                ready = f"The results of {len(handins) - len(slow)} are ready in {output}."
                bar.write(f"{ready} Still grading {len(slow)} more.")

        graded = publisher.batch.grade(handins, bar.update, publish_early)
    return publisher.publish(graded)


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

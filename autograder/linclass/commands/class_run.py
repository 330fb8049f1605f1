"""One run of `linclass grade`, from the download to the summary."""

import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import click
import msgspec
from tqdm import tqdm

from linclass.authoring.course import find_course, own_course
from linclass.authoring.seeds import term_seed
from linclass.commands.grade_request import Request
from linclass.commands.publishing import Published, Publisher
from linclass.commands.solution import check_solution
from linclass.common.autograder import Autograder, unpack_autograder
from linclass.common.places import cache_folder
from linclass.common.requirements import check_requirements
from linclass.executor.choice import Place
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
from linclass.submissions.notebook import Notebook

EXIT_ERROR, EXIT_NEEDS_REVIEW, EXIT_GRADER_ERROR = 1, 3, 4


@dataclass
class ClassRun:
    request: Request
    folder: ResultsFolder
    place: Place
    engine: Engine

    def run(self, started: float) -> int:
        """Returns the exit code. `started` is by `time.monotonic()`."""
        request = self.request
        refuse_foreign_sheet(self.folder)
        built = None if Path(request.assignment).is_file() else self._build_zip()
        model, image = None, None
        if request.solution:
            # Away from the results folder, which stays as it is if the solution loses points.
            with tempfile.TemporaryDirectory() as scratch:
                archive, autograder = _unpack(request.assignment, built, Path(scratch))
                image = _prepare(self.place, autograder)
                job = self._job(autograder, archive, image)
                model = check_solution(request.solution, self.engine, job)
        with self.folder.locked():
            publisher = self._take_in(built, model, image)
            published = _grade_class(publisher, request.output)
        return self._say_how_it_went(publisher, published, time.monotonic() - started)

    def _build_zip(self) -> bytes:
        assignment, seed = self.request.assignment, self.request.seed
        if assignment.lower().endswith(".zip"):
            raise UserError(f"{assignment} does not exist.")
        course = find_course()
        (name,) = course.select((assignment,))
        seed = term_seed(course, name) if seed is None else seed
        if not self.place.is_container:
            self.engine.start()  # it loads its libraries while we build
        from linclass.authoring.release.assemble import build_release

        return build_release(course, name, seed).autograder_zip

    def _job(self, autograder: Autograder, archive: Path, image: str) -> Job:
        request, courses = self.request, (find_course().solutions, own_course().solutions)
        given = (archive, *request.paths, request.solution)
        hidden = (self.folder.path, cache_folder(), *courses, *given)
        return Job(
            autograder,
            msgspec.structs.replace(autograder.limits, **request.limits),
            request.confined,
            tuple(path.resolve() for path in hidden if path),
            image=image,
        )

    def _take_in(self, built: bytes | None, model: Notebook | None, image: str | None) -> Publisher:
        """Join the submissions to the class, and refuse all that can be refused before grading."""
        request, folder, paths = self.request, self.folder, self.request.paths
        archive, autograder = _unpack(request.assignment, built, folder.scratch)
        previous = folder.load()
        if previous and (held := previous.assignment.name) != autograder.name:
            raise UserError(f"{request.output} holds the results of {held}. Name another folder.")
        held_policy = previous.policy if previous else None
        check_course(folder.path, autograder.name, held_policy, request.near)
        image = _prepare(self.place, autograder) if image is None else image
        listed = {} if autograder.manifest else course_points(folder, autograder.name)
        handins = find_handins(paths, READERS, folder.scratch / "download", folder.path, autograder)
        if paths and not handins:
            raise UserError(f"There are no submissions in {', '.join(map(str, paths))}.")
        roster = Roster(previous, Listing.of(held_policy).times)
        roster.update(handins, autograder.name, request.replace, request.remove)
        declared = autograder.manifest.assignment if autograder.manifest else None
        claim_outputs(folder, previous, declared, roster.attempts().values(), [FINAL_GRADES])
        job = self._job(autograder, archive, image)
        batch = Batch(self.engine, job, folder, request.jobs or self.place.cores)
        regrading = Regrading(roster, KeptWork(folder), job)
        return Publisher(request, folder, previous, regrading, batch, model, listed)

    def _say_how_it_went(self, publisher: Publisher, published: Published, seconds: float) -> int:
        request, roster, output = self.request, publisher.roster, self.request.output
        results, listed = published.results, publisher.listed_points
        say_notes([*dict.fromkeys(roster.notes), *published.notes])
        say_notes(unknown_questions(results.assignment, listed, "`manual_points` in course.toml"))
        say_notes(unknown_questions(results.assignment, request.points, "--points"))
        exit_code = _summarize(published.merge, publisher.batch, seconds)
        is_lacking = any(entry.record.obstacles for entry in results.entries)
        if self.place.is_container and exit_code == EXIT_NEEDS_REVIEW and is_lacking:
            click.echo("To install packages in the container, list them in LINCLASS_PACKAGES.")
        if request.paths and (others := roster.count_not_given()):
            click.echo(
                f"The class includes {others} from earlier runs. "
                "If any do not belong, grade again with --replace or --remove."
            )
        say_changes(published.changes, output)
        click.echo(f"Grades: {output / FINAL_GRADES}")
        say_totals(published.merge, output)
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

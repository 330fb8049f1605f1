"""Grading a class: intake, then the cache or a judge, for each thing handed in."""

from collections.abc import Callable, Iterator, Sequence

import msgspec

from linclass.common.fingerprint import digest, software_digest
from linclass.executor.choice import AnyPool, open_pool
from linclass.executor.engine.pool import Engine
from linclass.executor.wire.jobs import Job, Task
from linclass.grades.folder import ResultsFolder
from linclass.model.record import Assignment, Entry, Record, Results
from linclass.submissions.choose import OtherTerm
from linclass.submissions.downloads.handins import Handin
from linclass.submissions.notebook import Notebook
from linclass.submissions.own_code import given_lines, own_code
from linclass.submissions.refusal import NeedsReview
from linclass.submissions.submission import Intake
from linclass.submissions.written.marked.pieces import has_markers

_Waiting = tuple[int, str]  # position and cache key


class Batch:
    def __init__(self, engine: Engine, job: Job, folder: ResultsFolder, jobs: int) -> None:
        self._engine, self.job, self._folder, self._jobs = engine, job, folder, jobs
        conditions = job.autograder.digest(), job.limits, job.confined, software_digest(job.image)
        self._cache = folder.cache(digest(msgspec.json.encode(conditions)))
        self.intake = Intake(job.autograder)
        manifest = job.autograder.manifest
        self._given = given_lines(manifest.given_cells if manifest else ())
        self._records: dict[int, Record] = {}
        self.reused = 0
        self.has_seen_markers = False  # otter's, around a manual question
        self.layers: tuple[str, ...] = ()

    def grade(
        self,
        handins: Sequence[Handin],
        on_done: Callable[[], object],
        on_delay: Callable[[Results], None],
    ) -> Results:
        """If slow ones hold up the end, `on_delay` gets the results so far."""
        with open_pool(self._engine, self.job, min(self._jobs, len(handins) or 1)) as pool:

            def results() -> Results:
                entries = [Entry(one.attempt, self._records[n]) for n, one in enumerate(handins)]
                return Results(self._assignment(pool), entries)

            tasks = self._tasks(handins, on_done)
            for (position, key), record in pool.grade(tasks, lambda: on_delay(results())):
                # Stored at once, so that an interrupted run carries on from here.
                if record.status != "grader_error":
                    self._cache.put(key, record)
                self._records[position] = record.with_writing_of(self._records[position])
                on_done()
            graded = results()
            if pool.has_started:
                self.layers = ("a container",) * bool(self.job.image) + pool.ready().layers
        return graded

    def _tasks(
        self, handins: Sequence[Handin], on_done: Callable[[], object]
    ) -> Iterator[tuple[_Waiting, Task]]:
        graded_now = set()  # a classmate's equal code is no result of an earlier run
        for position, handin in enumerate(handins):
            try:
                if handin.attempt.problem:
                    raise NeedsReview(handin.attempt.problem)
                program, notebook = self.intake.read(handin.files)
            except NeedsReview as refusal:
                self._records[position] = Record("needs_review", refusal.reason)
                if isinstance(refusal, OtherTerm):
                    self._add_writing(self._records[position], refusal.notebook)
            else:
                key = digest(msgspec.msgpack.encode(program))
                record = self._cache.get(key, Record)
                self._records[position] = record or Record.unfinished()
                self._add_writing(self._records[position], notebook)
                if record is None:
                    graded_now.add(key)
                    yield (position, key), Task(program)
                    continue
                self.reused += key not in graded_now
            on_done()

    def _add_writing(self, record: Record, notebook: Notebook) -> None:
        written = self.intake.written.read(notebook, self._folder.store_image)
        record.manual, record.other_writing = written
        record.replaced = notebook.replaced
        self.has_seen_markers = self.has_seen_markers or has_markers(notebook.cells)
        record.code = own_code(notebook.code, self._given)

    def _assignment(self, pool: AnyPool) -> Assignment:
        if manifest := self.job.autograder.manifest:
            cells = [cell.source for cell in manifest.released_cells] or manifest.given_cells
            return msgspec.structs.replace(
                manifest.assignment,
                handout="\n\n".join(cells),
                model_code="\n".join(manifest.answers.values()),
            )
        assignment = self._cache.get("assignment", Assignment) or pool.ready().assignment
        self._cache.put("assignment", assignment)
        name, config = self.job.autograder.name, self.job.autograder.config
        return msgspec.structs.replace(
            assignment, name=name, score_threshold=config.get("score_threshold")
        )

"""From the records of a run to a results folder: the class, its score sheet and its pages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from linclass.commands.grade_request import Request
from linclass.grades.batch import Batch
from linclass.grades.final_grades import FINAL_GRADES, final_grades_csv
from linclass.grades.folder import ResultsFolder
from linclass.grades.joining.kept_work import KeptWork
from linclass.grades.joining.regrading import Regrading
from linclass.grades.manual.following import follow_course
from linclass.grades.manual.merge import Merge, merge_what_is_sound
from linclass.grades.manual_points import decide_points, with_points
from linclass.grades.marked_questions import with_marked_questions
from linclass.grades.unasked_questions import leave_out_unasked
from linclass.model.record import Attempt, Results
from linclass.reports.changes import Change, record_changes
from linclass.reports.outputs import claim_outputs, write_outputs
from linclass.submissions.notebook import Notebook


@dataclass(frozen=True)
class Published:
    results: Results
    merge: Merge
    is_sheet_sound: bool
    changes: list[Change]
    notes: list[str]


@dataclass
class Publisher:
    request: Request
    folder: ResultsFolder
    previous: Results | None  # as the run found it
    regrading: Regrading
    batch: Batch
    solution: Notebook | None
    listed_points: Mapping[str, float]  # of manual questions, in course.toml

    def __post_init__(self) -> None:
        self.roster, self._saved = self.regrading.roster, self.previous

    def are_new_to_the_class(self, attempts: Sequence[Attempt]) -> bool:
        """If not, going on without them would put a gap where the folder has a result."""
        entries = self.previous.entries if self.previous else ()
        known = {mark for entry in entries for mark in _marks(entry.attempt)}
        return all(known.isdisjoint(_marks(attempt)) for attempt in attempts)

    def publish(self, graded: Results) -> Published:
        folder, saved = self.folder, self._saved
        results, notes = self._whole_class(graded)
        results.policy = saved.policy if saved else None
        followed = follow_course(folder, results, self.request.near)
        # Before saving, or an interruption between the two would lose the changes.
        changes = record_changes(folder, self.previous, results)
        folder.save(results)
        self._saved = results
        KeptWork(folder).keep_only({member.history.work for member in self.roster.members})
        folder.files.write({FINAL_GRADES: final_grades_csv(results)})
        decide_points(folder, results.assignment, self.request.points)
        merge, is_sheet_sound = merge_what_is_sound(folder, results, saved, followed)
        write_outputs(folder, results, merge)
        return Published(results, merge, is_sheet_sound, changes, notes)

    def _whole_class(self, graded: Results) -> tuple[Results, list[str]]:
        results, saved = self.regrading.results(graded, self.previous), self._saved
        if self.batch.job.autograder.manifest:
            return results, leave_out_unasked(results, saved)
        earlier = saved.assignment.manual_questions if saved else ()
        if earlier or self.batch.has_seen_markers:
            given = {handin.attempt.file: handin.files for handin in self.regrading.handins}
            results = with_marked_questions(
                results, earlier, given, self.batch.intake, self.folder, self.solution
            )
            results.assignment = with_points(results.assignment, self.listed_points)
            claim_outputs(self.folder, saved, results.assignment, self.roster.attempts().values())
        return results, []


def _marks(attempt: Attempt) -> list[str]:
    return [attempt.file, *(student.id for student in attempt.students)]

"""All that linclass knows about one learning management system."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from linclass.grades.gradebooks.gradebook import GradebookFormat
from linclass.model.record import Student
from linclass.submissions.downloads.draft import Reader

# From a student and the names of all their attempts, the name of their file in the upload. Its
# ending chooses the file's format. None if the system could not deliver a file to them.
FeedbackName = Callable[[Student, Sequence[str]], str | None]


@dataclass(frozen=True)
class System:
    source: str  # as in `Attempt.source`
    label: str
    recognize: Reader
    how_to_return: str  # what staff do with the feedback zip
    gradebook: GradebookFormat | None = None  # None if it has no format of its own
    feedback_name: FeedbackName | None = None  # None if it takes no upload of feedback

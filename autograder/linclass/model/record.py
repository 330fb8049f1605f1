"""The plain records that grading produces. Every report is a function of these."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from linclass.model.policy import Policy, Span

Status = Literal["graded", "needs_review", "grader_error"]
Outcome = Literal["passed", "unanswered", "wrong", "crashed", "timed_out", "not_run"]
Cause = Literal["", "numpy", "file"]  # numpy 2's way of printing a number, or a missing file
IncidentKind = Literal["error", "forgiven", "note", "timed_out", "crashed", "memory", "disk"]
Source = Literal["plain", "canvas", "moodle", "blackboard", "brightspace", "github", "gradescope"]

STATUS_NAMES = {"graded": "Graded", "needs_review": "Needs review", "grader_error": "Grader error"}
_UNFINISHED = (
    "The grader has not finished this slow submission yet. "
    "If that run was stopped, run `linclass grade` again."
)


class Question(Struct, frozen=True):
    name: str
    points: float
    title: str = ""
    names: tuple[str, ...] = ()  # the variables and functions that it grades


class RubricItem(Struct, frozen=True):
    """A score is the sum of the items that a grader applies. The student reads those items."""

    text: str
    points: float


class FigureSource(Struct, frozen=True):
    """Another cell, whose saved output staff need in order to judge an answer."""

    title: str
    question: str = ""  # the question that the cell answers, or else
    code: str = ""  # a piece of the cell's code, as it was handed out


class ManualQuestion(Struct, frozen=True):
    name: str
    points: float
    title: str
    prompt: str  # Markdown, like the two below
    rubric: str  # for staff only
    model_answer: str  # for staff only
    items: tuple[RubricItem, ...] = ()  # none if the rubric is only prose
    figures: tuple[FigureSource, ...] = ()
    is_found: bool = False  # in the notebooks, since the zip does not list it
    needs_points: bool = False  # nothing says what it is worth, and `points` is 0

    @property
    def is_ungraded(self) -> bool:
        """Otter also marks a question that is only meant to appear in the PDF."""
        return self.is_found and not (self.points or self.needs_points)


class Assignment(Struct, frozen=True):
    name: str
    questions: tuple[Question, ...]
    manual_questions: tuple[ManualQuestion, ...] = ()
    show_hidden: bool = True  # whether students may ever see hidden tests' messages
    score_threshold: float | None = None  # the share of the points that earns all of them
    # To tell copying from what everyone was given. Both are empty where the zip lacks them.
    handout: str = ""  # the text of the released notebook
    model_code: str = ""  # the reference's answer cells, for staff only

    @property
    def title(self) -> str:
        """For pages. The name may be that of the zip."""
        return self.name.removesuffix("-autograder").removesuffix("_autograder") or self.name


class CaseResult(Struct, omit_defaults=True):
    name: str
    hidden: bool
    points: float  # what the case is worth
    outcome: Outcome
    message: str = ""  # plain text, with names in `backticks`; may quote the student's own text
    mistake: str = ""  # such as "total-covariance"; empty if it has no name
    follow_through: tuple[str, ...] = ()  # earlier wrong answers that this one was judged on
    title: str = ""  # the mistake's heading, with names in `backticks`; empty if it has none
    # For staff only, about a failed stock test:
    detail: str = ""  # what it saw, even if it is hidden
    cause: Cause = ""


class QuestionResult(Struct, omit_defaults=True):
    name: str
    score: float
    possible: float
    cases: list[CaseResult]
    read_late: bool = False  # answered or corrected below its check cell, and read there
    stand_ins: tuple[str, ...] = ()  # earlier questions for which our answer was put in place
    put_back: tuple[str, ...] = ()  # names that an earlier cell of the student's had overwritten

    @property
    def failure(self) -> CaseResult | None:
        """The failed case that explains most: the first with a named mistake, else the first."""
        failed = [case for case in self.cases if case.outcome != "passed"]
        return next((case for case in failed if case.mistake), failed[0] if failed else None)


class Incident(Struct, omit_defaults=True):
    """Something that happened in a cell. "forgiven" means that a part of it was skipped."""

    cell: int  # counts code cells from 1
    kind: IncidentKind
    message: str  # a sentence that names the cell
    line: str = ""  # the student's line of code
    names: tuple[str, ...] = ()  # names left without a value
    obstacle: str = ""  # what this grader lacks or forbids, if that is the cause
    unanswered: bool = False  # the cell used a `...` that was never filled in

    @property
    def is_an_error(self) -> bool:
        return self.kind not in ("forgiven", "note")


class Obstacle(Struct, frozen=True, order=True):
    """Something that the grader lacks or forbids. It reads "... need <need>: <remedy>."."""

    need: str  # such as "scikit-learn" or "the network"
    remedy: str  # for staff, such as "install it and grade again"


class Figure(Struct, frozen=True, omit_defaults=True):
    """What the student's notebook shows at a `FigureSource`. It is empty if nothing was saved."""

    title: str
    output: str = ""
    images: tuple[str, ...] = ()  # paths in the results folder


class ManualAnswer(Struct, omit_defaults=True):
    text: str = ""  # the student's Markdown
    code: str = ""
    images: tuple[str, ...] = ()  # saved plots and pasted images, as paths in the results folder
    # A change in the rest flags no staff score.
    output: str = ""  # what its code printed
    omitted: str = ""  # a sentence, if the notebook holds more than a page can show
    untouched: bool = False  # `text` and `code` are as they were handed out
    nearby: str = ""  # lines around the question that may be the student's, or an older wording
    figures: tuple[Figure, ...] = ()  # one for each that the question names

    @property
    def all_images(self) -> tuple[str, ...]:
        return (*self.images, *(image for figure in self.figures for image in figure.images))


class Record(Struct, omit_defaults=True):
    """One graded submission. Only status "graded" has a score that may be shown or exported."""

    status: Status
    reason: str = ""  # why there is no score
    questions: list[QuestionResult] = []
    incidents: list[Incident] = []  # in cell order
    manual: dict[str, ManualAnswer] = {}  # a question that is absent was not found
    # Both follow the zip's `points_possible` and `score_threshold`, where it sets them.
    score: float = 0
    possible: float = 0
    # What lost questions may depend on. The record then needs review, and `score` is a minimum.
    obstacles: list[Obstacle] = []
    other_writing: ManualAnswer | None = None  # what the student added, at no manual question
    code: str = ""  # the notebook's code, without the lines that were handed out
    replaced: tuple[str, ...] = ()  # the student's modules that gave way to the zip's

    @classmethod
    def unfinished(cls) -> "Record":
        return cls("grader_error", _UNFINISHED)

    @property
    def is_unfinished(self) -> bool:
        return self.reason == _UNFINISHED

    def with_writing_of(self, other: "Record") -> "Record":
        return replace(
            self,
            manual=other.manual,
            other_writing=other.other_writing,
            code=other.code,
            replaced=other.replaced,
        )

    @property
    def first_error(self) -> Incident | None:
        stopping = [incident for incident in self.incidents if incident.is_an_error]
        return next(iter(stopping or self.incidents), None)


class Student(Struct, frozen=True, omit_defaults=True):
    id: str  # as the source system knows them; for a plain folder, the file's or folder's name
    name: str = ""
    other_ids: tuple[str, ...] = ()  # a student number or e-mail address, where the source has it


class Attempt(Struct, omit_defaults=True):
    """One thing handed in."""

    file: str  # the submitted file's name; unique within a class
    students: tuple[Student, ...]  # several for a group
    source: Source = "plain"
    submitted_at: str = ""  # ISO 8601, where known
    late: bool = False
    counted: bool = True  # false if a later attempt replaces it
    problem: str = ""  # why a person must look before it is graded


class History(Struct, omit_defaults=True):
    """What a later run needs to know to add to the class."""

    attempt: Attempt  # with all its students, before other attempts replaced it for some
    path: str = ""  # where it was found
    work: str = ""  # a digest of its files
    order: tuple[float, ...] = ()  # greater for a student's later attempt; empty if unknown
    rank: int = 0  # of a student's attempts, the highest counts
    tests: str = ""  # a digest of the autograder and the limits that gave the record
    software: str = ""  # a digest of what was installed then
    tests_assumed: bool = False  # the record is from a linclass that did not store that digest
    set_aside: Record | None = None  # the record, while the rest of the class has other tests
    # The student's times in the file of times when this arrived, if earlier attempts had them all.
    earlier_times: tuple[Span, ...] = ()


class Entry(Struct, omit_defaults=True):
    attempt: Attempt
    record: Record
    history: History | None = None


class Results(Struct):
    """A whole class. Attempts that are not counted are graded too, so that staff can compare."""

    assignment: Assignment
    entries: list[Entry]
    policy: Policy | None = None  # a folder's policy.json, where there is one, may be newer

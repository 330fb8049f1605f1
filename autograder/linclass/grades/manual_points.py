"""What the staff say that a manual question is worth, in course.toml or on the command line."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from linclass.common.settings import Settings, read_settings
from linclass.grades.decisions.kinds import CLASS, POINTS, Edit, Key
from linclass.grades.decisions.store import DecisionStore
from linclass.grades.folder import ResultsFolder
from linclass.grades.late.course_file import find_course_file, term_name
from linclass.grades.policy_file import PolicyFile
from linclass.model.record import Assignment


def course_points(folder: ResultsFolder, assignment: str) -> Mapping[str, float]:
    path = find_course_file(folder.path, PolicyFile(folder.path).load())
    settings = read_settings(path) if path else Settings()
    return settings.manual_points.get(term_name(assignment, folder.path, settings.schedules), {})


def with_points(assignment: Assignment, points: Mapping[str, float]) -> Assignment:
    questions = tuple(
        replace(one, points=float(points[one.name]), needs_points=False)
        if one.is_found and one.name in points
        else one
        for one in assignment.manual_questions
    )
    return replace(assignment, manual_questions=questions)


def decide_points(
    folder: ResultsFolder, assignment: Assignment, points: Mapping[str, float]
) -> None:
    """As a decision, which outlasts later runs and comes before course.toml."""
    keys = {
        Key(CLASS, one.name, POINTS): points.get(one.name) for one in assignment.manual_questions
    }
    if not points:
        return
    with DecisionStore(folder.path) as store:
        now = store.now()
        edits = [Edit(key, new) for key, new in keys.items() if new not in (None, now.value(key))]
        if edits:
            store.write(edits, "command line", seen=now.revision)


def unknown_questions(assignment: Assignment, names: Iterable[str], source: str) -> list[str]:
    """A sentence for each name that `source` gives points to in vain."""
    known = [question.name for question in assignment.manual_questions]
    others = f"Those are {', '.join(known)}." if known else "It has none."
    return [
        f"{source} names {name}, which is not a manual question of {assignment.name}. {others}"
        for name in names
        if name not in known
    ]

"""Sentences about a record, for students and for staff."""

from linclass.model import verdicts
from linclass.model.record import STATUS_NAMES, Assignment, QuestionResult, Record


def _points(record: Record) -> str:
    return f"{record.score:g} of {record.possible:g} autograded points"


def status_line(record: Record) -> str:
    """For staff: a grader error's cause may quote the hidden tests."""
    if record.status == "graded":
        return f"Graded: {_points(record)}."
    so_far = f" It has earned {_points(record)} so far." if record.questions else ""
    return f"{STATUS_NAMES[record.status]}: {record.reason}{so_far} This is not an earned zero."


def student_status(record: Record) -> str:
    if record.status == "grader_error":
        return (
            "The grader failed, through no fault of yours. This is not an earned zero: please "
            "tell the course staff, who can see the cause."
        )
    return status_line(record)


def staff_summary(assignment: Assignment, record: Record) -> str:
    manual = ", ".join(f"{item.name} ({item.points:g})" for item in assignment.manual_questions)
    return f"{status_line(record)}\nManual questions, with their points: {manual or 'none'}."


def first_error(record: Record) -> str:
    incident = record.first_error
    if incident is None:
        return "The notebook ran from top to bottom without an error."
    return f"{incident.message}\n\n    {incident.line}".rstrip()


def diagnosis(result: QuestionResult) -> str:
    if verdicts.is_full(result):
        lines = ["Full points."]
    else:
        lines = [case.message for case in verdicts.failures(result)]
    if names := ", ".join(f"`{name}`" for name in verdicts.followed(result)):
        lines.append(f"This was graded on your own {names}, so that mistake costs you only once.")
    lines += filter(None, [verdicts.stand_in_note(result), verdicts.put_back_note(result)])
    if result.read_late:
        lines.append("Your answer comes after its check cell, so we read it there.")
    return "\n".join(lines)

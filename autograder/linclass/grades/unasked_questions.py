"""Manual questions that the tests have, but the notebook that the class was given did not."""

from msgspec.structs import replace

from linclass.model.record import Results


def leave_out_unasked(results: Results, previous: Results | None) -> list[str]:
    """Returns a note for each. A question that the folder had stays, since it may have scores."""
    found = {name for entry in results.entries for name in entry.record.manual}
    if not found:  # the notebooks say nothing about what was handed out
        return []
    found.update(one.name for one in (previous.assignment.manual_questions if previous else ()))
    questions = results.assignment.manual_questions
    asked = tuple(question for question in questions if question.name in found)
    results.assignment = replace(results.assignment, manual_questions=asked)
    return [
        f"No submission has the manual question {question.name}, so it is left out of the scores "
        "and the possible points. It counts again when a submission has it."
        for question in questions
        if question not in asked
    ]

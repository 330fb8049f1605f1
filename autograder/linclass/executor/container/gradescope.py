"""Gradescope's results.json.

What a student sees before publication is a function of the public run alone. So there is no
top-level score or execution time, the visible entries come first, and one entry is always held
back, since Gradescope hides the total for as long as any entry is hidden.
"""

from typing import Any

from linclass.executor.container import wording
from linclass.model import verdicts
from linclass.model.record import STATUS_NAMES, Assignment, QuestionResult, Record

Entry = dict[str, Any]

_HIDDEN_TESTS_REMAIN = (
    "These are the public checks only, and passing them does not mean that an answer is right. "
    "Hidden tests remain: their results and your points appear once grades are published."
)
_PUBLIC_RUN_CUT_SHORT = (
    "Time ran out before every public check had run. The graded run has longer, and keeps the "
    "points that it has earned when its own time runs out."
)


def gradescope_results(assignment: Assignment, public: Record | None, graded: Record) -> Entry:
    """`public` is None where no student will look."""
    titles = {item.name: f"{item.name}. {item.title}" for item in assignment.questions}
    visible = _visible_entries(public, titles) if public else []
    return {
        "output": _heading(assignment, public) if public else "",
        # The default for the top-level output is HTML, and it may quote a file's name.
        "output_format": "text",
        "stdout_visibility": "hidden",
        "tests": [*visible, *_published_entries(graded, titles)],
    }


def _heading(assignment: Assignment, public: Record) -> str:
    if not public.questions:
        advice = "Fix this and submit again, or ask the course staff."
        is_refusal = public.status == "needs_review"
        return wording.student_status(public) + (f" {advice}" if is_refusal else "")
    lines = [_HIDDEN_TESTS_REMAIN]
    if public.obstacles:
        lines.append(
            f"{public.reason} You keep every point that you earn. If one of those questions loses "
            "points, the staff need to review it. To be safe, do without this and submit again."
        )
    elif public.status != "graded":
        lines.append(_PUBLIC_RUN_CUT_SHORT)
    if manual := ", ".join(question.name for question in assignment.manual_questions):
        lines.append(f"The staff grade these by hand: {manual}.")
    return "\n".join(lines)


def _visible_entries(public: Record, titles: dict[str, str]) -> list[Entry]:
    if not public.questions:
        return [_entry("Not graded", False, wording.student_status(public), "visible")]
    has_run = public.status == "graded" and not any(item.is_an_error for item in public.incidents)
    is_cut_short = public.status != "graded" and not public.incidents
    story = _PUBLIC_RUN_CUT_SHORT if is_cut_short else wording.first_error(public)
    return [
        _entry("Running your notebook", has_run, story, "visible"),
        *(_public_check(result, titles[result.name]) for result in public.questions),
    ]


def _public_check(result: QuestionResult, title: str) -> Entry:
    output = result.failure.message if result.failure else "The public checks pass."
    return _entry(f"Public checks: {title}", not result.failure, output, "visible")


def _published_entries(graded: Record, titles: dict[str, str]) -> list[Entry]:
    summary = wording.student_status(graded)
    if graded.incidents:
        summary += f"\n\n{wording.first_error(graded)}"
    name = STATUS_NAMES[graded.status]
    entries = [_entry(name, graded.status == "graded", summary, "after_published")]
    for result in graded.questions:
        is_full = verdicts.is_full(result)
        entry = _entry(titles[result.name], is_full, wording.diagnosis(result), "after_published")
        entries.append({**entry, "score": result.score, "max_score": result.possible})
    return entries


def _entry(name: str, passed: bool, output: str, visibility: str) -> Entry:
    # Without a top-level score, every entry must have one.
    return {
        "name": name,
        "status": "passed" if passed else "failed",
        "score": 0,
        "max_score": 0,
        "output": output,
        "output_format": "text",
        "visibility": visibility,
    }

"""Tests that look like the assignment's fault, with the cause if we can see it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from linclass.grades.manual.totals import Total
from linclass.model.record import CaseResult, Record

_NUMPY = (
    "The value is right, but numpy 2 prints it as `np.True_` or `np.float64(2.0)`, and the test "
    "compares text. Otter fails it too. In the test, wrap the value in `bool()`, `int()` or "
    "`float()`."
)
_FILE = "A file is missing. If it is the assignment's, add it to the zip."

_Failure = tuple[Total, CaseResult]


class Suspect(NamedTuple):
    question: str
    heading: str
    cause: str  # empty if we cannot see it
    example: str
    students: list[Total]


def advice(case: CaseResult) -> str:
    return {"numpy": _NUMPY, "file": _FILE}.get(case.cause, "")


def suspect_tests(totals: Sequence[Total]) -> list[Suspect]:
    results: dict[tuple[str, int], list[_Failure]] = defaultdict(list)
    for total in totals:
        for question in total.entry.record.questions:
            for number, case in enumerate(question.cases):
                results[question.name, number].append((total, case))
    # Once staff have dropped a question or given its points, it is settled.
    judged = (
        _suspect(question, cases)
        for (question, _), cases in results.items()
        if not totals[0].decisions.ruling(question)
    )
    return [suspect for suspect in judged if suspect]


def _suspect(question: str, cases: list[_Failure]) -> Suspect | None:
    name = cases[0][1].name
    failed = [one for one in cases if one[1].outcome not in ("passed", "unanswered", "not_run")]
    if numpy := [one for one in failed if one[1].cause == "numpy"]:
        heading = f"{len(numpy)} of {len(cases)} failed test `{name}` because of how numpy prints"
        return Suspect(question, heading, _NUMPY, _usual(numpy)[0], [t for t, _ in numpy])
    if not failed or any(case.outcome == "passed" for _, case in cases):
        return None
    example, count = _usual(failed)
    case = next(case for _, case in failed if (case.detail or case.message) == example)
    is_shared = 2 * count > len(failed)
    tried = [total.entry.record for total, one in cases if one.outcome != "unanswered"]
    cause = (is_shared and advice(case)) or _shared_trouble(tried)
    if len(failed) == 1 and case.cause != "file":  # one student's failure says nothing
        return None
    if is_shared and not cause and case.outcome == "crashed":
        cause = f"It raises the same error for {count} of them, so the test itself may be at fault."
    elif is_shared and not cause:
        cause = f"{count} of them fail in the same way, so check what the test expects."
    heading = f"Nobody passed test `{name}` ({len(cases)} took it)"
    return Suspect(question, heading, cause, example, [total for total, _ in failed])


def _usual(failed: list[_Failure]) -> tuple[str, int]:
    return Counter(case.detail or case.message for _, case in failed).most_common(1)[0]


def _shared_trouble(records: list[Record]) -> str:
    """What went wrong in every one of these notebooks, before any test ran."""
    if needs := set.intersection(*(set(record.obstacles) for record in records)):
        return f"Every one of them needs {min(needs).need}: {min(needs).remedy}."
    errors = [
        {one.line: one.message for one in record.incidents if one.is_an_error and one.line}
        for record in records
    ]
    line = next((line for line in errors[0] if all(line in other for other in errors)), None)
    return f"The line `{line}` fails for every one of them. {errors[0][line]}" if line else ""


def replaced_files(totals: Sequence[Total]) -> list[tuple[str, list[Total]]]:
    """A sentence for each file of the zip that took the place of students' own, and whose."""
    owners: dict[str, list[Total]] = defaultdict(list)
    for total in totals:
        for name in total.entry.record.replaced:
            owners[name].append(total)
    return [
        (
            f"The zip's `{name}` replaced a different one in {len(group)} of {len(totals)} "
            "submissions, as under otter, so their own was not graded. "
            "If students write this file, take it out of the zip.",
            group,
        )
        for name, group in sorted(owners.items())
    ]

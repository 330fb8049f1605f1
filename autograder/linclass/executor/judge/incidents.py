"""Wording what went wrong in a cell or a test, and tying it to the answers that it cost."""

from typing import Any, cast, get_args

from linclass.model.limits import Limits
from linclass.model.program import Step
from linclass.model.record import CaseResult, Incident, IncidentKind

_MAX_NAMES = 100


def what_happened(kind: str, limits: Limits) -> str:
    return {
        "timed_out": "did not finish within the time limit. Look for a loop that never ends",
        "crashed": "ended Python itself, by an exit or a crash",
        "memory": f"used more than {limits.memory_mb} MB of memory",
        "disk": f"wrote too many files, or more than {limits.disk_mb} MB",
    }[kind]


def _clean(text: str, length: int) -> str:
    return text[:length].encode(errors="replace").decode()


def read_incident(report: list[Any], steps: tuple[Step, ...], limits: Limits) -> Incident | None:
    """None if the worker's report is not of the right form."""
    match report:
        case [int(step), str(kind), str(error), str(text), str(line), list(names), str(obstacle)]:
            if not (0 <= step < len(steps) and kind in get_args(IncidentKind)):
                return None
        case _:
            return None
    cell = steps[step].number
    ending = "." if kind == "error" else ". We passed over that statement and went on."
    if kind == "forgiven" and not error:
        event, ending = _clean(text, 500), "."
    elif kind in ("error", "forgiven"):
        event = f"raised {_clean(error, 80)}: {_clean(text, 500)}".removesuffix(": ").rstrip(".")
    else:
        event = what_happened(kind, limits)
    place = f"Code cell {cell}" if cell else "The set-up cell"
    lost = sorted(_clean(name, 80) for name in names[:_MAX_NAMES] if isinstance(name, str))
    return Incident(
        cell,
        cast(IncidentKind, kind),
        f"{place} {event}{ending}",
        _clean(line, 200),
        tuple(lost),
        _clean(obstacle, 200),
    )


def cause_of(answers: list[str], incidents: list[Incident]) -> Incident | None:
    """The incident that left one of these names unset."""
    return next((item for item in incidents if not set(answers).isdisjoint(item.names)), None)


def explain(result: CaseResult, cause: Incident) -> None:
    if result.outcome == "unanswered":
        saw = result.message.partition(". ")[0].rstrip(".")
        result.message = f"{saw}, because {cause.message[0].lower()}{cause.message[1:]}"
        # A cell that fails on an earlier blank is unfinished work, not an accident.
        if "ellipsis" not in cause.message:
            result.outcome = "timed_out" if cause.kind == "timed_out" else "crashed"
            result.mistake = "raised-error" if cause.kind in ("error", "forgiven") else ""

"""What a run's events mean: its incidents, and the obstacles behind the answers that it lost."""

import builtins
from collections.abc import Collection, Container, Mapping
from typing import Any

import msgspec

from linclass.executor import needs
from linclass.executor.judge.dependence import Dependence
from linclass.executor.judge.scheme import Marking
from linclass.executor.wire.events import Event
from linclass.model.limits import Limits
from linclass.model.program import Step
from linclass.model.record import CaseResult, Incident, Obstacle, QuestionResult

_MAX_NAMES = 100
_MAX_INCIDENTS = 100
_MAX_EVENTS = 10_000
_LEFT_TO_STAND_INS = "was slow and uses an answer that lost points, so we did not wait for it"


def what_happened(kind: str, limits: Limits) -> str:
    return {
        "timed_out": "did not finish within the time limit. Look for a loop that never ends",
        "crashed": "ended Python itself, by an exit or a crash",
        "memory": f"used more than {limits.memory_mb} MB of memory",
        "disk": f"wrote too many files, or more than {limits.disk_mb} MB",
    }[kind]


class Trail:
    def __init__(self, steps: tuple[Step, ...], limits: Limits, as_written: "Trail | None") -> None:
        """With `as_written`, this run has stand-ins, and its text may hold their values."""
        self._steps, self._limits, self._as_written = steps, limits, as_written
        self._events: list[Event] = []
        self.translated: dict[Any, Any] = {}  # the steps whose Python is not their source

    def restart(self) -> None:
        """Tests are not run again, so the doubts that they raised and what they met must stay."""
        self._events = [one for one in self._events if one.kind == "doubt" or one.is_in_a_test]

    def add(self, encoded: str | bytes) -> Event | None:
        """None if it is not of the right form."""
        try:
            event = msgspec.json.decode(encoded, type=Event)
        except (msgspec.DecodeError, UnicodeError):
            return None
        if event.obstacle:
            event.obstacle = Obstacle(event.obstacle.need[:100], event.obstacle.remedy[:100])
        if self._as_written and event not in self._as_written._events:
            error = (
                event.error if isinstance(getattr(builtins, event.error, 0), type) else "an error"
            )
            what = f"raised {error}" if event.kind == "error" else "was partly skipped"
            event.text = f"{what} in the run that graded this question"
            event.obstacle = event.obstacle and self.vetted(event.obstacle)
        is_known = event.is_in_a_test and event in self._events
        if 0 <= event.step < len(self._steps) and len(self._events) < _MAX_EVENTS and not is_known:
            self._events.append(event)
        return event

    def vetted(self, obstacle: Obstacle) -> Obstacle:
        if self._as_written is None or obstacle in vars(needs).values():
            return obstacle
        is_known = any(event.obstacle == obstacle for event in self._as_written._events)
        return obstacle if is_known else needs.SOMETHING

    @property
    def pythons(self) -> list[str]:
        return [str(self.translated.get(n, step.source)) for n, step in enumerate(self._steps)]

    @property
    def finished_steps(self) -> set[int]:
        stopped = {event.step for event in self._events if event.kind not in ("doubt", "note")}
        return set(range(len(self._steps))) - stopped

    def is_unlike_otter(self, step: int) -> bool:
        """Whether the run had parted from otter's by the end of this step."""
        return any(event.is_unlike_otter and event.step <= step for event in self._events)

    @property
    def incidents(self) -> list[Incident]:
        return self.incidents_with(())

    def incidents_with(self, hurried_steps: Container[int]) -> list[Incident]:
        """We do not know that those steps would never have finished."""
        events = [
            msgspec.structs.replace(event, kind="note", text=_LEFT_TO_STAND_INS)
            if event.kind == "timed_out" and event.step in hurried_steps
            else event
            for event in self._events
            if event.kind != "doubt"
        ]
        return [self._incident(event) for event in events[:_MAX_INCIDENTS]]

    def _how_it_ended(self, event: Event) -> str:
        here = (other.obstacle for other in self._events if other.step == event.step)
        awaited = {needs.KEYBOARD, needs.NETWORK}.intersection(here)
        if event.kind == "timed_out" and awaited:
            return f"did not finish, and may be waiting for {listed(awaited)}"
        return what_happened(event.kind, self._limits)

    def _incident(self, event: Event) -> Incident:
        assert event.kind != "doubt"
        cell, text, line = self._steps[event.step].number, event.text[:600].rstrip("."), event.line
        if event.kind not in ("error", "forgiven", "note"):
            text = f"{self._how_it_ended(event)}. We skipped that statement"
        for step, number in event.places[-1:] if not line else ():
            lines = self._steps[step].source.splitlines() if 0 <= step < len(self._steps) else []
            line = "".join(lines[number - 1 : number]).strip()
        return Incident(
            cell,
            event.kind,
            f"{f'Code cell {cell}' if cell else 'The set-up cell'} {text}.",
            line[:200],
            tuple(sorted({name[:80] for name in event.names[:_MAX_NAMES]})),
            event.obstacle.need if event.obstacle else "",
            event.unanswered,
        )

    def obstacles(
        self,
        read_after: Mapping[str, int],
        lost: Collection[str],
        markings: Mapping[str, Marking],
    ) -> dict[str, set[Obstacle]]:
        """For each lost question."""
        if not (lost and any(event.obstacle for event in self._events)):
            return {}
        pythons = self.pythons
        names = {key: markings[key].answers + markings[key].parameters for key in lost}
        withdrawn = {event.withdrawn for event in self._events if event.withdrawn}
        events = (
            one for one in self._events if one.kind != "doubt" or one.obstacle not in withdrawn
        )
        dependence, found = Dependence(pythons, events), {}
        for step in range(len(pythons)):
            here = [key for key, after in read_after.items() if after == step]
            # A check may stand anywhere in its cell, so both ends of the cell count.
            before = {key: dependence.obstacles(names[key]) for key in here if key in lost}
            dependence.run(step)
            for key in here:
                if key in lost:
                    found[key] = dependence.obstacles(names[key]) | (
                        before[key] if step < len(pythons) - 1 else set()
                    )
                elif self._as_written or ".check(" in pythons[step].rstrip().rpartition("\n")[2]:
                    # Other people's tests may be thin, yet they show that the data were found.
                    is_thorough = markings[key].uses_checks
                    vouch = dependence.vouch_for if is_thorough else dependence.clear_of_files
                    vouch(markings[key].answers)
        return {key: obstacles for key, obstacles in found.items() if obstacles}


def explain(result: CaseResult, cause: Incident) -> None:
    if result.outcome == "unanswered":
        saw = result.message.partition(". ")[0].rstrip(".")
        result.message = f"{saw}, because {cause.message[0].lower()}{cause.message[1:]}"
        if not cause.unanswered:
            result.outcome = "timed_out" if cause.kind == "timed_out" else "crashed"
            result.mistake = "raised-error" if cause.kind == "error" else ""


def excuse(result: CaseResult, obstacles: set[Obstacle]) -> None:
    """No hint can be trusted where the fault may be ours."""
    if result.outcome != "passed":
        result.outcome, result.mistake, result.title = "not_run", "", ""
        result.message = f"We could not check this, because it may need {listed(obstacles)}."


def replace_hints(result: QuestionResult, message: str) -> None:
    """Nor where it may be that of an earlier answer."""
    for case in result.cases:
        if case.outcome not in ("passed", "not_run"):
            case.mistake, case.title, case.message = "", "", message


def listed(obstacles: set[Obstacle]) -> str:
    return " and ".join(obstacle.need for obstacle in sorted(obstacles)[:3])

"""Grading one submission: run it, read each question once, and replay around what goes wrong."""

import contextlib
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import msgspec

from linclass.common.otter_adapter import Case, final_score
from linclass.executor.judge import cases
from linclass.executor.judge.incidents import (
    Trail,
    cause_of,
    excuse,
    explain,
    listed,
    what_happened,
)
from linclass.executor.judge.readings import Readings
from linclass.executor.judge.remote import Remote
from linclass.executor.judge.scheme import Marking, Scheme
from linclass.executor.judge.session import Budget, OutOfTime, Session, WorkerLost
from linclass.executor.wire.events import Place
from linclass.executor.wire.jobs import Task
from linclass.executor.wire.orders import Orders, Reading
from linclass.executor.wire.progress import Progress
from linclass.model.limits import Limits
from linclass.model.record import (
    CaseResult,
    IncidentKind,
    Obstacle,
    Outcome,
    QuestionResult,
    Record,
)

_MAX_WORKERS = 100
_MAX_GUARDS = 20


class _Replay(Exception):
    pass


class Grading:
    def __init__(self, scheme: Scheme, task: Task, limits: Limits, progress: Progress) -> None:
        self.scheme, self.task, self.limits, self.progress = scheme, task, limits, progress
        self.steps = task.program.steps
        self.budget = Budget(limits, task.deadline)
        self.trail = Trail(self.steps, limits)
        self.readings = Readings(scheme.markings, self.steps)
        self.offenders: dict[int, dict[int, IncidentKind]] = {}
        self.guarded: set[Place] = set()
        self.results: dict[str, list[CaseResult]] = {key: [] for key in scheme.markings}
        self.read_after = dict.fromkeys(scheme.markings, len(self.steps) - 1)
        self.met_in_tests: dict[str, set[Obstacle]] = defaultdict(set)
        self.current: tuple[str, Case | None] | None = None  # with no case, it is a correction's

    def run(self, start_session: Callable[[Budget], Session]) -> Record:
        with contextlib.suppress(OutOfTime):
            for _ in range(_MAX_WORKERS):
                self.budget.require()
                if self._attempt(start_session(self.budget)):
                    return self._record()
        if all(self._is_judged(key) for key in self.results):
            return self._record()
        return self._record("The notebook ran too long, or crashed too often, to be graded whole.")

    def _attempt(self, session: Session) -> bool:
        """One worker's run. Returns whether grading is complete."""
        self.trail.restart()
        self.current = None
        try:
            self._follow(Remote(session, self.trail.add, not self.scheme.is_course))
            return True
        except _Replay:
            return False
        except WorkerLost as lost:
            kind = lost.kind
        finally:
            session.close()
        self._recover(kind)
        return False

    def _recover(self, kind: IncidentKind) -> None:
        step, statement = self.progress.read()
        self.budget.timeouts += kind == "timed_out"
        self.budget.steps_proven = max(self.budget.steps_proven, step)
        # Code that waits for the network or the keyboard may never end here.
        denial = self.trail.add(self.progress.read_note())
        if self.current:
            key, case = self.current
            outcome: Outcome = "timed_out" if kind == "timed_out" else "crashed"
            message = f"When a test called it, your code {what_happened(kind, self.limits)}."
            if case:
                self.results[key].append(cases.result_of(case, outcome, message))
                if denial and denial.obstacle:
                    self.met_in_tests[key].add(denial.obstacle)
        elif 0 <= step < len(self.steps):
            self.offenders.setdefault(step, {})[max(statement, -1)] = kind
        else:
            raise RuntimeError("A worker stopped before it ran any of the notebook.")

    def _follow(self, remote: Remote) -> None:
        remote.send("run", self._orders())
        while True:
            remote.doubts.clear()
            match remote.receive():
                case ("guard", (int(step), int(line))) if self._may_guard((step, line)):
                    self.guarded.add((step, line))
                    raise _Replay
                case ("check", str(key), dict(values)) if key in self.results:
                    self.read_after[key] = min(max(self._step(), 0), len(self.steps) - 1)
                    self._judge(key, remote, values)
                    remote.send("continue", self._may_be_corrected(key))
                case ("changed", str(key), dict(values)) if key in self.results:
                    self._try_correction(key, remote, values)
                    remote.send("continue", True)
                case ("finished", dict(counting), dict(translated)):
                    self.trail.translated = translated
                    if moved := self.readings.settle(counting):
                        self._read_again(*moved)
                    self.budget.steps_proven = len(self.steps)
                    for key in self.results:
                        self._judge(key, remote, None)
                    return
                case _:
                    raise remote.session.lose("crashed")

    def _step(self) -> int:
        return self.progress.read()[0]

    def _orders(self) -> str:
        readings = {
            key: Reading(self.readings.moments[key], marking.answers, marking.parameters)
            for key, marking in self.scheme.markings.items()
        }
        guards = self.guarded, self._may_guard(None)
        seeding = self.scheme.config.get("seed"), self.scheme.config.get("seed_variable")
        orders = Orders(self.steps, readings, self.offenders, *guards, *seeding)
        return msgspec.json.encode(orders).decode()

    def _may_guard(self, place: Place | None) -> bool:
        """Each guard costs a run, and those must leave time to finish."""
        has_time = self.budget.spent < self.limits.submission_seconds / 4
        is_place = place is None or all(0 <= number < 2**31 for number in place)
        return (
            is_place and place not in self.guarded and len(self.guarded) < _MAX_GUARDS and has_time
        )

    def _read_again(self, *keys: str) -> None:
        for key in keys:
            self.results[key].clear()
            self.met_in_tests.pop(key, None)
            self.read_after[key] = len(self.steps) - 1
        raise _Replay

    def _cases(self, marking: Marking) -> list[Case]:
        return [case for case in marking.tests.cases if not (self.task.public_only and case.hidden)]

    def _is_judged(self, key: str) -> bool:
        return len(self.results[key]) == len(self._cases(self.scheme.markings[key]))

    def _judge(self, key: str, remote: Remote, values: dict[str, Any] | None) -> None:
        """Run the cases that have no verdict yet."""
        marking, results = self.scheme.markings[key], self.results[key]
        if values is None:
            remote.doubts.clear()
        for position, case in enumerate(self._cases(marking)[len(results) :]):
            self.current = key, case
            result = self._run_case(case, marking, remote, values, is_first=position == 0)
            results.append(result)
            if result.outcome != "passed":
                if remote.blocked_at and self._may_guard(remote.blocked_at):
                    self.guarded.add(remote.blocked_at)
                    self._read_again(key)
                self.met_in_tests[key].update(remote.doubts if case.points else ())
        self.current = None

    def _may_be_corrected(self, key: str) -> bool:
        """The worker hears this, so it must rest on the public checks alone."""
        fails = any(case.outcome != "passed" and not case.hidden for case in self.results[key])
        return fails and self.scheme.markings[key].uses_checks and not self.readings.is_late(key)

    def _try_correction(self, key: str, remote: Remote, values: dict[str, Any]) -> None:
        marking, tried, step = (
            self.scheme.markings[key],
            self.readings.corrections[key],
            self._step(),
        )
        is_new = self._may_be_corrected(key) and step not in tried and 0 <= step < len(self.steps)
        # A cell that students were given is no work of theirs.
        if is_new and self.steps[step].source not in self.scheme.given_cells:
            self.current, tried[step] = (key, None), False
            public = [case for case in marking.tests.cases if not case.hidden]
            tried[step] = all(
                self._run_case(case, marking, remote, values, case is public[0]).outcome == "passed"
                for case in public
            )
            self.current = None

    def _run_case(
        self,
        case: Case,
        marking: Marking,
        remote: Remote,
        values: dict[str, Any] | None,
        is_first: bool,
    ) -> CaseResult:
        remote.begin_case(case.hidden)
        with cases.judge_time_limit(remote, self.limits.test_seconds):
            if is_first:
                remote.begin_question(marking.parameters, values)
            if case.doctest is not None:
                result = cases.run_doctest(case, remote)
            elif marking.uses_checks:
                result = cases.run_course_test(case, remote)
            else:
                result = cases.run_other_test(case, remote)
        if remote.session.lost:
            raise remote.session.lost
        remote.session.test = None
        return result

    def _record(self, reason: str = "") -> Record:
        incidents, markings = self.trail.incidents, self.scheme.markings
        questions = {key: self._question(key) for key in self.results}
        lost = {key for key, item in questions.items() if item.score < item.possible}
        blamed = self.trail.obstacles(
            self.read_after,
            {key: markings[key].answers + markings[key].parameters for key in lost},
            {key: item.answers for key, item in markings.items() if item.uses_checks},
        )
        for key in lost:
            obstacles = blamed.pop(key, set()) | self.met_in_tests[key]
            cause = cause_of(markings[key].answers, incidents)
            for result in questions[key].cases:
                if obstacles:
                    excuse(result, obstacles)
                elif cause:
                    explain(result, cause)
            if obstacles:
                blamed[key] = obstacles
        by_name = {question.name: question for question in questions.values()}
        every = set().union(*blamed.values())
        if blamed:
            names = ", ".join(sorted(questions[key].name for key in blamed))
            reason += f" {names} may need {listed(every)}, which the grader does not offer."
        score, possible = final_score(
            [item.tests for item in markings.values()], self.scheme.config
        )
        return Record(
            "needs_review" if reason else "graded",
            reason.strip().encode(errors="replace").decode(),
            [by_name[item.name] for item in self.scheme.assignment.questions],
            incidents,
            score=score,
            possible=possible,
            obstacles=sorted(every),
        )

    def _question(self, key: str) -> QuestionResult:
        marking, results = self.scheme.markings[key], self.results[key]
        for case in self._cases(marking)[len(results) :]:
            results.append(cases.result_of(case, "not_run", "Time ran out before this test."))
        tests, verdicts = marking.tests, iter(results)
        passed = [
            not (self.task.public_only and case.hidden) and next(verdicts).outcome == "passed"
            for case in tests.cases
        ]
        score = tests.score(passed)
        read_late = self.readings.is_late(key) and score > 0
        return QuestionResult(tests.name, score, tests.possible, results, read_late)

"""Grading one submission: run it, read each question once, and replay around what goes wrong."""

import contextlib
import re
from collections import Counter
from collections.abc import Callable
from typing import Any

import msgspec

from linclass.common.otter_adapter import Case, final_score
from linclass.executor.judge import cases
from linclass.executor.judge.incidents import cause_of, explain, read_incident, what_happened
from linclass.executor.judge.remote import Remote
from linclass.executor.judge.scheme import Marking, Scheme
from linclass.executor.judge.session import Budget, OutOfTime, Session, WorkerLost
from linclass.executor.wire.jobs import Task
from linclass.executor.wire.orders import AT_THE_END, Orders, Reading
from linclass.executor.wire.progress import Progress
from linclass.model.limits import Limits
from linclass.model.record import CaseResult, Incident, Outcome, QuestionResult, Record

_CHECK_CALL = re.compile(r"""^[\w. =]*\.check\(\s*["']([^"'\n]+)["']""", re.M)
_MAX_WORKERS = 100
_MAX_INCIDENTS = 100


class Grading:
    def __init__(self, scheme: Scheme, task: Task, limits: Limits, progress: Progress) -> None:
        self.scheme, self.task, self.limits, self.progress = scheme, task, limits, progress
        self.steps = task.program.steps
        self.budget = Budget(limits, task.deadline)
        self.offenders: dict[int, dict[int, str]] = {}
        self.results: dict[str, list[CaseResult]] = {key: [] for key in scheme.markings}
        self.doubts: dict[str, str] = {}
        self.incidents: list[Incident] = []
        # Only a question's last check counts, and reading it at the others too would give
        # the worker several tries. So guess how many there are, and replay if that was wrong.
        written = Counter(
            key for step in self.steps for key in (*_CHECK_CALL.findall(step.source), *step.checks)
        )
        self.read_at = {key: max(written[key], 1) for key in scheme.markings}
        self.readings_are_settled = False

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
        self.incidents = []
        self.current: tuple[str, Case] | None = None
        try:
            return self._follow(Remote(session, share_side_effects=not self.scheme.is_course))
        except WorkerLost as lost:
            kind = lost.kind
        finally:
            was_killed = session.close()
        # Only the kernel kills a worker outright, and it does so for memory.
        self._recover("memory" if was_killed and kind == "crashed" else kind)
        return False

    def _recover(self, kind: str) -> None:
        step, statement = self.progress.read()
        self.budget.timeouts += kind == "timed_out"
        self.budget.steps_proven = max(self.budget.steps_proven, step)
        if self.current:
            key, case = self.current
            outcome: Outcome = "timed_out" if kind == "timed_out" else "crashed"
            message = f"When a test called it, your code {what_happened(kind, self.limits)}."
            self.results[key].append(cases.result_of(case, outcome, message))
        elif 0 <= step < len(self.steps):
            self.offenders.setdefault(step, {})[max(statement, -1)] = kind
        else:
            raise RuntimeError("A worker stopped before it ran any of the notebook.")

    def _follow(self, remote: Remote) -> bool:
        remote.send("run", self._orders())
        while True:
            remote.doubts.clear()
            match remote.receive():
                case ("incident", *report):
                    incident = read_incident(report, self.steps, self.limits)
                    if incident and len(self.incidents) < _MAX_INCIDENTS:
                        self.incidents.append(incident)
                case ("check", str(key), dict(values)) if key in self.results:
                    self._judge(key, remote, values)
                    remote.send("continue")
                case ("finished", dict(counting)):
                    if self._settle_readings(counting):
                        return False
                    self.budget.steps_proven = len(self.steps)
                    for key in self.results:
                        self._judge(key, remote, None)
                    return True
                case _:
                    raise remote.session.lose("crashed")

    def _orders(self) -> str:
        readings = {
            key: Reading(self.read_at[key], marking.answers, marking.parameters)
            for key, marking in self.scheme.markings.items()
        }
        seeding = self.scheme.config.get("seed"), self.scheme.config.get("seed_variable")
        return msgspec.json.encode(Orders(self.steps, readings, self.offenders, *seeding)).decode()

    def _settle_readings(self, counting: dict[Any, Any]) -> bool:
        """Returns whether a question must be read again, at another place."""
        misread = {
            key: check
            for key, check in counting.items()
            if key in self.results and type(check) is int and 0 <= check < 2**31
            if check != self.read_at[key] and not self.readings_are_settled
        }
        self.readings_are_settled = True
        self.read_at.update(misread)
        for key in misread:
            self.results[key].clear()
            self.doubts.pop(key, None)
        return bool(misread)

    def _cases(self, marking: Marking) -> list[Case]:
        return [case for case in marking.tests.cases if not (self.task.public_only and case.hidden)]

    def _is_judged(self, key: str) -> bool:
        return len(self.results[key]) == len(self._cases(self.scheme.markings[key]))

    def _judge(self, key: str, remote: Remote, values: dict[str, Any] | None) -> None:
        """Run the cases that have no verdict yet. None is ever run twice."""
        marking, results = self.scheme.markings[key], self.results[key]
        if values is None:
            remote.doubts.clear()
        for position, case in enumerate(self._cases(marking)[len(results) :]):
            self.current = remote.session.test = key, case
            with cases.judge_time_limit(remote, self.limits.test_seconds):
                if position == 0:
                    remote.begin_question(marking.parameters, values)
                result = self._run_case(marking, case, remote)
            if remote.session.lost:
                raise remote.session.lost
            results.append(result)
            if result.outcome != "passed" and case.points and remote.doubts:
                self.doubts.setdefault(key, remote.doubts[0])
        self.current = remote.session.test = None

    def _run_case(self, marking: Marking, case: Case, remote: Remote) -> CaseResult:
        if case.doctest is not None:
            return cases.run_doctest(case, remote)
        run = cases.run_course_test if marking.uses_checks else cases.run_other_test
        return run(case, remote)

    def _record(self, reason: str = "") -> Record:
        questions = {item.name: item for item in map(self._question, self.results)}
        if self.doubts and not self.scheme.is_course and not reason:
            doubts = "; ".join(f"{key} {doubt}" for key, doubt in self.doubts.items())
            reason = f"Otter might score this differently, so grade it there: {doubts}."
        all_tests = [marking.tests for marking in self.scheme.markings.values()]
        score, possible = final_score(all_tests, self.scheme.config)
        return Record(
            "needs_review" if reason else "graded",
            reason.encode(errors="replace").decode(),
            [questions[item.name] for item in self.scheme.assignment.questions],
            self.incidents,
            score=score,
            possible=possible,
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
        if score < tests.possible and (cause := cause_of(marking.answers, self.incidents)):
            for result in results:
                explain(result, cause)
            if cause.obstacle:
                self.doubts.setdefault(key, f"needs {cause.obstacle}")
        read_late = self.read_at[key] == AT_THE_END and score > 0
        return QuestionResult(tests.name, score, tests.possible, results, read_late)

"""The test cases of one run, which keep their verdicts through all its workers."""

from collections import defaultdict

from linclass.common.otter_adapter import Case
from linclass.executor.judge import cases
from linclass.executor.judge.context import Context
from linclass.executor.judge.guesses import guessable
from linclass.executor.judge.incidents import what_happened
from linclass.executor.judge.otter_cases import OtterCases
from linclass.executor.judge.readings import Readings
from linclass.executor.judge.remote import Remote
from linclass.executor.judge.scheme import Marking
from linclass.executor.wire.events import PEEKS
from linclass.executor.wire.orders import Verdict
from linclass.model.record import CaseResult, IncidentKind, Obstacle, Outcome


class Replay(Exception):
    """A new worker must take over. The arguments are the questions that it reads anew."""


class Verdicts:
    def __init__(
        self, context: Context, readings: Readings, as_written: "Verdicts | None", in_place: bool
    ) -> None:
        """With `as_written`, this is a later run. `in_place` hides no test from the notebook."""
        self.context, self.scheme, self.steps = context, context.scheme, context.task.program.steps
        self.readings, self._as_written = readings, as_written
        self.results: dict[str, list[CaseResult]] = {key: [] for key in readings.moments}
        self.met_in_tests: dict[str, set[Obstacle]] = defaultdict(set)
        self.current: tuple[str, Case | None] | None = None  # with no case, it is a correction's
        self.messages: set[str] = set()  # all that its tests have said
        self.barred: set[str] = set()
        self.tricks: dict[str, str] = {}
        self.shown_early: set[str] = set()  # whose hidden tests ran at an earlier check too
        self._fatal_checks: set[tuple[str, int]] = set()  # by question and step
        self._latest_in_place = -1  # the position of the last question whose stand-in is there
        self._quotable = as_written.messages if as_written else None
        config = self.scheme.config
        self.otter_cases = OtterCases(
            context.workspace,
            context.progress,
            self.steps,
            in_place=in_place,
            seeds_each_cell=config.get("seed") is not None and not config.get("seed_variable"),
            quotable=self._quotable,
        )

    def restart(self) -> None:
        self.current, self._latest_in_place = None, -1

    def note_stand_in(self, key: str) -> None:
        self._latest_in_place = max(self._latest_in_place, self.scheme.position[key])

    def forget(self, *keys: str) -> Replay:
        for key in keys:
            self.results[key].clear()
            self.met_in_tests.pop(key, None)
        return Replay(*keys)

    def end_current(self, kind: IncidentKind, met: set[Obstacle]) -> None:
        """The worker was lost in the middle of it."""
        if self.current and (case := self.current[1]):
            outcome: Outcome = "timed_out" if kind == "timed_out" else "crashed"
            ending = what_happened(kind, self.context.budget.limits)
            result = cases.result_of(case, outcome, f"When a test called it, your code {ending}.")
            self.results[self.current[0]].append(result)
            self.met_in_tests[self.current[0]] |= met

    def for_the_worker(self, key: str) -> tuple[bool, bool, list[Verdict]]:
        results = [] if self.scheme.markings[key].uses_checks else self.results[key]
        return self._may_be_corrected(key), self.has_hung(key), _public(results)

    def cases_of(self, marking: Marking) -> list[Case]:
        return [
            case
            for case in marking.tests.cases
            if not (self.context.task.public_only and case.hidden)
        ]

    @property
    def are_complete(self) -> bool:
        markings = self.scheme.markings
        return all(len(r) == len(self.cases_of(markings[key])) for key, r in self.results.items())

    def judge(self, key: str, remote: Remote, values: bytes | None) -> None:
        """Run the cases that have no verdict yet."""
        marking, results = self.scheme.markings[key], self.results[key]
        if values is None:
            remote.doubts.clear()
        remaining = self.cases_of(marking)[len(results) :]
        if remaining and self._latest_in_place >= self.scheme.position[key]:
            # In a reordered notebook, it could be worked out from our answer to a later question.
            self.barred.add(key)
            return
        if marking.uses_checks or not remaining:
            return self._judge_cases(key, remaining, remote, values)
        with self.otter_cases.question(key, remote):
            self._judge_cases(key, remaining, remote, values)
            self.current = key, None
        self.current = None
        is_over = values is None and self.are_complete
        if self.otter_cases.must_replay and not is_over:
            raise Replay

    def rehearse(self, key: str, step: int, remote: Remote, with_hidden: bool) -> list[Verdict]:
        """Run a check that does not count, for what its tests do to the notebook."""
        marking, results = self.scheme.markings[key], []
        if marking.uses_checks or (key, step) in self._fatal_checks or not self._as_written:
            return []
        hung = {one.name for one in self._as_written.results[key] if one.outcome == "timed_out"}
        self._fatal_checks.add((key, step))
        self.current = key, None
        for case, prepared in zip(marking.tests.cases, marking.prepared, strict=True):
            is_hidden = case.hidden and (self.context.task.public_only or not with_hidden)
            if not (is_hidden or prepared.private_files or case.name in hung):
                self.shown_early.update([key] if case.hidden else [])
                results.append(self._run_case(case, marking, remote, None, is_first=False))
        remote.send("end_check")
        self.current = None
        self._fatal_checks.remove((key, step))
        return _public(results)

    def _judge_cases(
        self, key: str, remaining: list[Case], remote: Remote, values: bytes | None
    ) -> None:
        marking = self.scheme.markings[key]
        for case in remaining:
            self.current = key, case
            remote.session.is_test_hurried = self.has_hung(key)
            result = self._known_hang(key) or self._run_case(
                case, marking, remote, values, is_first=case is remaining[0]
            )
            self.results[key].append(result)
            if result.outcome != "passed":
                if remote.blocked_at and self.context.may_guard(remote.blocked_at):
                    self.context.guarded.add(remote.blocked_at)
                    raise self.forget(key)
                self.met_in_tests[key].update(remote.doubts if case.points else ())
        self.current = None

    def _known_hang(self, key: str) -> CaseResult | None:
        """The next case's result, if there is no use in waiting for it a second time."""
        if self._as_written and self.otter_cases.in_place:
            first = self._as_written.results[key][len(self.results[key])]
            return first if first.outcome == "timed_out" else None
        return None

    def _may_be_corrected(self, key: str) -> bool:
        """The worker hears this, so it must rest on the public checks alone."""
        fails = any(case.outcome != "passed" and not case.hidden for case in self.results[key])
        return fails and self.scheme.markings[key].uses_checks and not self.readings.is_late(key)

    def try_correction(self, key: str, step: int, remote: Remote, values: bytes) -> None:
        marking, tried = self.scheme.markings[key], self.readings.corrections[key]
        is_new = self._may_be_corrected(key) and step not in tried and 0 <= step < len(self.steps)
        # A cell that students were given is no work of theirs.
        if is_new and self.steps[step].source not in self.scheme.given_cells:
            self.current, tried[step] = (key, None), False
            remote.session.is_test_hurried = False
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
        values: bytes | None,
        is_first: bool,
    ) -> CaseResult:
        remote.begin_case(case.hidden)
        if marking.uses_checks:
            seconds, precedents = self.context.budget.limits.test_seconds, self.scheme.precedents
            if is_first:
                remote.begin_question(marking.parameters, values)
                self._keep_first_guess(marking, remote)
            result = cases.run_course_test(case, remote, precedents, self._quotable, seconds)
        else:
            result = self._run_otter_case(case, marking, remote)
        if remote.session.lost:
            raise remote.session.lost
        self.messages.add(result.message)
        remote.end_case()
        return result

    def _run_otter_case(self, case: Case, marking: Marking, remote: Remote) -> CaseResult:
        key, tests = marking.tests.key, marking.tests.cases
        prepared = marking.prepared[next(n for n, item in enumerate(tests) if item is case)]
        result = self.otter_cases.run(key, case, prepared, remote)
        # What it saw in one test could serve it in another.
        if remote.trick == PEEKS or (remote.trick and result.outcome == "passed"):
            self.tricks[key] = remote.trick
            return cases.result_of(case, "not_run", "The staff will look at this answer.")
        return result

    def _keep_first_guess(self, marking: Marking, remote: Remote) -> None:
        """A run with stand-ins is no second guess at a choice or a typed-in number."""
        answer = self.scheme.solution.answers.get(marking.tests.name)
        names = marking.answers if answer and answer.is_typed_in else ()
        values = {name: remote.get(name, ...) for name in names}
        for name in guessable(values) if self._as_written else values:
            first = self.context.typed_in.get(name, values[name])
            if not self._as_written and values[name] is not ...:
                self.context.typed_in[name] = values[name]
            elif self._as_written and first is not ...:
                remote.hold(name, self.context.typed_in.setdefault(name, first))

    def has_hung(self, key: str) -> bool:
        """Such a function is not called again. A run with its stand-in judges what needs it."""
        timed_out = any(case.outcome == "timed_out" for case in self.results[key])
        return timed_out and key in self.scheme.solution.answers


def _public(results: list[CaseResult]) -> list[Verdict]:
    """For what `grader.check` returns in a stock notebook."""
    return [(one.name, one.points, one.outcome == "passed") for one in results if not one.hidden]

"""One run of a notebook: each question is read once, with replays around what goes wrong."""

import contextlib
import copy
import functools
from collections import defaultdict
from dataclasses import dataclass

import msgspec

from linclass.common.otter_adapter import Case
from linclass.executor import needs
from linclass.executor.judge import cases
from linclass.executor.judge.context import Context
from linclass.executor.judge.incidents import (
    Trail,
    what_happened,
)
from linclass.executor.judge.layout import Layout
from linclass.executor.judge.orders import first_orders
from linclass.executor.judge.otter_cases import OtterCases
from linclass.executor.judge.readings import Readings
from linclass.executor.judge.remote import Remote
from linclass.executor.judge.scheme import Marking
from linclass.executor.judge.session import OutOfTime, Session, WorkerLost
from linclass.executor.judge.stand_ins import give_stand_in
from linclass.executor.wire.events import PEEKS, Place
from linclass.executor.wire.orders import NEVER, Moment, Orders, Reading
from linclass.model.record import (
    CaseResult,
    IncidentKind,
    Obstacle,
    Outcome,
)

_MAX_WORKERS = 100
_MAX_GUARDS = 20

Offenders = dict[int, dict[int, IncidentKind]]


@dataclass(frozen=True)
class Rerun:
    """How a run differs from the notebook as it is written."""

    as_written: "Run"
    wanted: list[str]  # the questions to judge
    after_steps: dict[int, list[str]]  # where our answer to each failed question appears
    skipped: set[int]
    offenders: Offenders
    moments: dict[str, Moment]
    in_place: bool = False  # no hidden test is kept from the notebook


class _Replay(Exception):
    pass


class Run:
    def __init__(self, context: Context, rerun: Rerun | None = None) -> None:
        self.context, self.rerun = context, rerun
        self.scheme, self.task, self.progress = context.scheme, context.task, context.progress
        self.budget, self.limits, self.guarded = (
            context.budget,
            context.budget.limits,
            context.guarded,
        )
        self.steps = self.task.program.steps
        keys = rerun.wanted if rerun else list(self.scheme.markings)
        as_written = rerun.as_written.trail if rerun else None
        self.trail: Trail = Trail(self.steps, self.limits, as_written)
        self.readings = Readings(keys, self.steps, rerun.moments if rerun else {})
        self.offenders: Offenders = copy.deepcopy(rerun.offenders) if rerun else {}
        self.results: dict[str, list[CaseResult]] = {key: [] for key in keys}
        self.read_after = dict.fromkeys(keys, len(self.steps) - 1)
        self.met_in_tests: dict[str, set[Obstacle]] = defaultdict(set)
        self.current: tuple[str, Case | None] | None = None  # with no case, it is a correction's
        self.messages: set[str] = set()  # all that its tests have said
        self._latest_in_place = -1  # the position of the last question whose stand-in is there
        self.barred: set[str] = set()
        self._haste = context.haste
        self.tricks: dict[str, str] = {}
        self._quotable = rerun.as_written.messages if rerun else None
        config = self.scheme.config
        self.otter_cases = OtterCases(
            context.workspace,
            self.steps,
            in_place=bool(rerun and rerun.in_place),
            carries_random=config.get("seed") is None or bool(config.get("seed_variable")),
            quotable=self._quotable,
        )

    def run(self) -> bool:
        """Returns whether every question was judged."""
        with contextlib.suppress(OutOfTime):
            for _ in range(_MAX_WORKERS):
                self.budget.require()
                if self._attempt(self._orders()):
                    return True
        return all(self._is_judged(key) for key in self.results)

    def _attempt(self, orders: Orders) -> bool:
        """One worker's run. Returns whether it was the last that is needed."""
        self.trail.restart()
        self.current, self._latest_in_place = None, -1
        session = self.context.start_session(orders)
        session.hurry = self._haste.seconds_again if self.rerun else functools.cache(self._hurry)
        if self.rerun:
            session.known_to_end = self.rerun.as_written.trail.finished_steps
        try:
            self._follow(Remote(session, self.trail.add), orders)
            return True
        except _Replay:
            return False
        except WorkerLost as lost:
            kind = lost.kind
        finally:
            session.close()
        self._recover(kind, session)
        return False

    def _hurry(self, step: int) -> float:
        return self._haste.seconds(step, self._uses_a_failed_answer)

    def _uses_a_failed_answer(self, step: int) -> bool:
        failed = [
            key
            for key, results in self.results.items()
            if key in self.scheme.solution.answers
            and any(case.points and case.outcome != "passed" for case in results)
        ]
        if self.task.public_only or not failed:
            return False
        layout = Layout(self.scheme, self.steps, self.trail.pythons, self.read_after)
        return any(step in layout.reach(key)[0] for key in failed)

    def _recover(self, kind: IncidentKind, session: Session) -> None:
        step, statement = self.progress.read()
        was_hurried = session.was_cell_hurried
        was_slowed = kind == "timed_out" and session.is_slowed_by_stand_ins
        if was_hurried and self.rerun:
            raise self._haste.regret(self._haste.left_to_stand_ins)
        if was_hurried:
            self._haste.cut_short(step)
        else:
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
                if was_slowed:
                    self.met_in_tests[key].add(needs.STAND_IN_TIME)
        elif 0 <= step < len(self.steps):
            self.offenders.setdefault(step, {})[max(statement, -1)] = kind
            if was_slowed:
                self.context.slowed_steps.add(step)
        else:
            raise RuntimeError("A worker stopped before it ran any of the notebook.")

    def _follow(self, remote: Remote, orders: Orders) -> None:
        remote.send("run", msgspec.msgpack.encode(orders))
        while True:
            remote.doubts.clear()
            match remote.receive():
                case ("guard", (int(step), int(line))) if self._may_guard((step, line)):
                    self.guarded.add((step, line))
                    raise _Replay
                case ("check", str(key)) if key in self.results:
                    values = remote.line.receive()
                    self.read_after[key] = min(max(self._step(), 0), len(self.steps) - 1)
                    self._judge(key, remote, values)
                    self._confirm_hang(key)
                    if self.rerun and self._has_nothing_to_gain():
                        return
                    may_be_corrected, has_hung = self._may_be_corrected(key), self._has_hung(key)
                    remote.send("continue", may_be_corrected, has_hung, self._public_verdicts(key))
                case ("stand_in", str(key)) if self._is_due(key):
                    self._latest_in_place = max(self._latest_in_place, self.scheme.position[key])
                    give_stand_in(self.scheme.solution, key, remote)
                case ("changed", str(key)) if key in self.results:
                    self._try_correction(key, remote, remote.line.receive())
                    remote.send("continue", True, False, [])
                case ("finished", dict(counting), dict(translated)):
                    self.trail.translated = translated
                    if moved := self.readings.settle(counting):
                        self._read_again(*moved)
                    self.budget.steps_proven = len(self.steps)
                    for key in self.results:
                        self._judge(key, remote, None)
                        self._confirm_hang(key)
                    return
                case _:
                    raise remote.session.lose("crashed")

    def _public_verdicts(self, key: str) -> list[tuple[str, float, bool]]:
        """For what `grader.check` returns in a stock notebook."""
        results = [] if self.scheme.markings[key].uses_checks else self.results[key]
        return [
            (one.name, one.points, one.outcome == "passed") for one in results if not one.hidden
        ]

    def _is_due(self, key: str) -> bool:
        return bool(self.rerun and key in self.rerun.after_steps.get(self._step(), ()))

    def _has_nothing_to_gain(self) -> bool:
        passed = (case.outcome == "passed" for cases in self.results.values() for case in cases)
        return all(map(self._is_judged, self.results)) and (
            self.otter_cases.in_place or all(passed)
        )

    def _has_hung(self, key: str) -> bool:
        """Such a function is not called again. A run with its stand-in judges what needs it."""
        timed_out = any(case.outcome == "timed_out" for case in self.results[key])
        return timed_out and key in self.scheme.solution.answers

    def _confirm_hang(self, key: str) -> None:
        if not self.rerun:
            self._haste.confirm(key, self._has_hung(key))

    def _step(self) -> int:
        return self.progress.read()[0]

    def _orders(self) -> Orders:
        orders = first_orders(self.scheme, self.task.program)
        orders.readings = {
            key: Reading(
                self.readings.moments.get(key, NEVER),
                marking.answers,
                marking.parameters if marking.uses_checks else [],
            )
            for key, marking in self.scheme.markings.items()
        }
        orders.offenders, orders.guarded = self.offenders, self.guarded
        orders.may_ask_for_guards = self._may_guard(None)
        orders.gives_results = not any(one.uses_checks for one in self.scheme.markings.values())
        if self.rerun:
            orders.stand_ins, orders.skipped = self.rerun.after_steps, self.rerun.skipped
        return orders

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

    def cases_of(self, marking: Marking) -> list[Case]:
        return [case for case in marking.tests.cases if not (self.task.public_only and case.hidden)]

    def _is_judged(self, key: str) -> bool:
        return len(self.results[key]) == len(self.cases_of(self.scheme.markings[key]))

    def _judge(self, key: str, remote: Remote, values: bytes | None) -> None:
        """Run the cases that have no verdict yet."""
        marking, results = self.scheme.markings[key], self.results[key]
        if values is None:
            remote.doubts.clear()
        if self._latest_in_place >= self.scheme.position[key]:
            # In a reordered notebook, it could be worked out from our answer to a later question.
            self.barred.add(key)
            return
        remaining = self.cases_of(marking)[len(results) :]
        if marking.uses_checks or not remaining:
            return self._judge_cases(key, remaining, remote, values)
        with self.otter_cases.question(key, remote):
            self._judge_cases(key, remaining, remote, values)
            self.current = key, None
        self.current = None
        is_over = values is None and all(map(self._is_judged, self.results))
        if self.otter_cases.must_replay and not is_over:
            raise _Replay

    def _judge_cases(
        self, key: str, remaining: list[Case], remote: Remote, values: bytes | None
    ) -> None:
        marking = self.scheme.markings[key]
        for case in remaining:
            self.current = key, case
            remote.session.is_test_hurried = self._has_hung(key)
            result = self._known_hang(key) or self._run_case(
                case, marking, remote, values, is_first=case is remaining[0]
            )
            self.results[key].append(result)
            if result.outcome != "passed":
                if remote.blocked_at and self._may_guard(remote.blocked_at):
                    self.guarded.add(remote.blocked_at)
                    self._read_again(key)
                self.met_in_tests[key].update(remote.doubts if case.points else ())
        self.current = None

    def _known_hang(self, key: str) -> CaseResult | None:
        """The next case's result, if there is no use in waiting for it a second time."""
        if self.rerun and self.rerun.in_place:
            first = self.rerun.as_written.results[key][len(self.results[key])]
            return first if first.outcome == "timed_out" else None
        return None

    def _may_be_corrected(self, key: str) -> bool:
        """The worker hears this, so it must rest on the public checks alone."""
        fails = any(case.outcome != "passed" and not case.hidden for case in self.results[key])
        return fails and self.scheme.markings[key].uses_checks and not self.readings.is_late(key)

    def _try_correction(self, key: str, remote: Remote, values: bytes) -> None:
        marking, tried, step = (
            self.scheme.markings[key],
            self.readings.corrections[key],
            self._step(),
        )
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
            seconds, precedents = self.limits.test_seconds, self.scheme.precedents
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
        for name in marking.answers if answer and answer.is_typed_in else ():
            if (value := remote.get(name, ...)) is not ... and not self.rerun:
                self.context.typed_in[name] = value
            elif self.rerun and (first := self.context.typed_in.get(name, value)) is not ...:
                remote.hold(name, self.context.typed_in.setdefault(name, first))

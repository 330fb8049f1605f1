"""One run of a notebook: each question is read once, with replays around what goes wrong."""

import contextlib
import copy
import functools
from collections.abc import Container, Sequence
from dataclasses import dataclass

import msgspec

from linclass.executor import needs
from linclass.executor.judge.calls import Calls
from linclass.executor.judge.context import Context
from linclass.executor.judge.incidents import Trail
from linclass.executor.judge.layout import Layout
from linclass.executor.judge.orders import first_orders
from linclass.executor.judge.readings import Readings
from linclass.executor.judge.remote import Remote
from linclass.executor.judge.session import OutOfTime, Session, WorkerLost
from linclass.executor.judge.stand_ins import give_stand_in
from linclass.executor.judge.verdicts import Replay, Verdicts
from linclass.executor.wire.orders import NEVER, Moment, Orders, Reading, Undo
from linclass.model.record import Incident, IncidentKind

_MAX_WORKERS = 100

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
    as_otter: bool = False  # every check runs its tests, in the notebook itself
    kept_back: Container[str] = ()  # but the hidden ones of these, until their last check
    lists_as_arrays: bool = False  # in calls to stand-ins
    undos: Sequence[Undo] = ()
    final: Container[str] = ()  # no cell below the place where we read these can change them


class Run:
    def __init__(self, context: Context, rerun: Rerun | None = None) -> None:
        self.context, self.rerun = context, rerun
        self.scheme, self.task, self.progress = context.scheme, context.task, context.progress
        self.budget, self.guarded = context.budget, context.guarded
        self.steps = self.task.program.steps
        keys = rerun.wanted if rerun else list(self.scheme.markings)
        as_written = rerun.as_written.trail if rerun else None
        self.trail: Trail = Trail(self.steps, self.budget.limits, as_written)
        self.readings = Readings(keys, self.steps, rerun.moments if rerun else {})
        self.offenders: Offenders = copy.deepcopy(rerun.offenders) if rerun else {}
        self.verdicts: Verdicts = Verdicts(
            context,
            self.readings,
            rerun.as_written.verdicts if rerun else None,
            in_place=bool(rerun and rerun.as_otter),
        )
        self.read_after = dict.fromkeys(keys, len(self.steps) - 1)
        self.calls = Calls(
            as_written.pythons if as_written else (), bool(rerun and rerun.lists_as_arrays)
        )
        self._haste = context.haste

    def run(self) -> bool:
        """Returns whether every question was judged."""
        with contextlib.suppress(OutOfTime):
            for _ in range(_MAX_WORKERS):
                self.budget.require()
                if self._attempt(self._orders()):
                    return True
        return self.verdicts.are_complete

    @functools.cached_property
    def incidents(self) -> list[Incident]:
        """Once it has run."""
        return self.trail.incidents

    def cause_of(self, key: str) -> Incident | None:
        """The incident that had left one of its names unset when it was read."""
        last = max(step.number for step in self.steps[: self.read_after[key] + 1])
        names = set(self.scheme.markings[key].answers)
        above = (item for item in self.incidents if item.cell <= last)
        return next((item for item in above if names.intersection(item.names)), None)

    def _attempt(self, orders: Orders) -> bool:
        """One worker's run. Returns whether it was the last that is needed."""
        self.trail.restart()
        self.verdicts.restart()
        session = self.context.start_session(orders)
        session.hurry = self._haste.seconds_again if self.rerun else functools.cache(self._hurry)
        if self.rerun:
            session.known_to_end = self.rerun.as_written.trail.finished_steps
        try:
            self._follow(Remote(session, self.trail.add), orders)
            return True
        except Replay as replay:
            self.read_after.update(dict.fromkeys(replay.args, len(self.steps) - 1))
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
            for key, results in self.verdicts.results.items()
            if key in self.scheme.solution.answers
            and any(case.points and case.outcome != "passed" for case in results)
        ]
        if self.task.public_only or not failed:
            return False
        layout = Layout(self.scheme, self.steps, self.trail.pythons, self.read_after)
        return any(step in layout.reach(key) for key in failed)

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
        if self.verdicts.current:
            met = {denial.obstacle} if denial and denial.obstacle else set()
            self.verdicts.end_current(kind, met | ({needs.STAND_IN_TIME} if was_slowed else set()))
        elif 0 <= step < len(self.steps):
            self.offenders.setdefault(step, {})[max(statement, -1)] = kind
            if was_slowed:
                self.context.slowed_steps.add(step)
        else:
            raise RuntimeError("A worker stopped before it ran any of the notebook.")

    def _follow(self, remote: Remote, orders: Orders) -> None:
        remote.send("run", msgspec.json.encode(orders).decode())
        while True:
            remote.doubts.clear()
            match remote.receive():
                case ("guard", (int(step), int(line))) if self.context.may_guard((step, line)):
                    self.guarded.add((step, line))
                    raise Replay
                case ("check", str(key)) if key in self.read_after:
                    self.read_after[key] = min(max(self._step(), 0), len(self.steps) - 1)
                    self._judge(key, remote, remote.line.receive())
                    if self.rerun and self._has_nothing_to_gain(self.rerun):
                        return
                    remote.send("continue", *self.verdicts.for_the_worker(key))
                case ("other_check", str(key)) if orders.as_otter and key in orders.readings:
                    remote.line.receive()
                    with_hidden = not (self.rerun and key in self.rerun.kept_back)
                    verdicts = self.verdicts.rehearse(key, self._step(), remote, with_hidden)
                    remote.send("continue", False, False, verdicts)
                case ("stand_in", str(key)) if self._is_due(key):
                    self.verdicts.note_stand_in(key)
                    give_stand_in(self.scheme.solution, key, remote, self.calls)
                case ("changed", str(key)) if key in self.read_after:
                    self.verdicts.try_correction(key, self._step(), remote, remote.line.receive())
                    remote.send("continue", True, False, [])
                case ("finished", dict(counting), dict(translated)):
                    self.trail.translated = translated
                    if moved := self.readings.settle(counting):
                        raise self.verdicts.forget(*moved)
                    self.budget.steps_proven = len(self.steps)
                    for key in self.read_after:
                        self._judge(key, remote, None)
                    return
                case _:
                    raise remote.session.lose("crashed")

    def _is_due(self, key: str) -> bool:
        return bool(self.rerun and key in self.rerun.after_steps.get(self._step(), ()))

    def _has_nothing_to_gain(self, rerun: Rerun) -> bool:
        open_ones = (
            cases for key, cases in self.verdicts.results.items() if key not in rerun.final
        )
        passed = (case.outcome == "passed" for cases in open_ones for case in cases)
        return self.verdicts.are_complete and (rerun.as_otter or all(passed))

    def _judge(self, key: str, remote: Remote, values: bytes | None) -> None:
        self.verdicts.judge(key, remote, values)
        if not self.rerun:
            self._haste.confirm(key, self.verdicts.has_hung(key))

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
        orders.may_ask_for_guards = self.context.may_guard(None)
        orders.gives_results = self.scheme.has_only_otter_tests
        if self.rerun:
            orders.stand_ins, orders.skipped = self.rerun.after_steps, self.rerun.skipped
            orders.undos, orders.as_otter = list(self.rerun.undos), self.rerun.as_otter
        return orders

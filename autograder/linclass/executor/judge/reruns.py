"""Running a notebook again with stand-ins, without waiting twice for a statement that hangs."""

from collections import defaultdict
from collections.abc import Iterable

from linclass.executor.judge.findings import Finding, findings_of
from linclass.executor.judge.layout import Layout
from linclass.executor.judge.overwrites import Undos, ended_by_stand_ins
from linclass.executor.judge.run import Rerun, Run
from linclass.executor.wire.orders import Moment


class Reruns:
    def __init__(self, as_written: Run) -> None:
        self.as_written = self.latest = as_written
        self.layout = Layout(
            as_written.scheme, as_written.steps, as_written.trail.pythons, as_written.read_after
        )
        self._hung = set(filter(as_written.verdicts.has_hung, as_written.read_after))
        self.is_whole = True

    def run(
        self,
        wanted: list[str],
        keys: list[str],
        fresh: Iterable[str] = (),
        lists_as_arrays: bool = False,
        undos: Undos = (),
    ) -> dict[str, Finding]:
        """With stand-ins for `keys`, of which the latest run lacked those in `fresh`."""
        context, layout, after_steps = self.as_written.context, self.layout, defaultdict(list)
        for key in layout.in_order(keys):
            for step in layout.stand_in_steps(key):
                after_steps[step].append(key)
        # A statement that hung may finish, now that what it uses is right.
        healed = {step for key in fresh for step in layout.reach(key)}
        # Not one that tries out a function which hung, until its tests show that it no longer does.
        hung = self._hung.intersection(wanted).difference(keys)
        healed -= context.haste.try_outs_of(hung)
        rerun = Rerun(
            self.as_written,
            wanted,
            dict(after_steps),
            skipped={step for key in keys for step in layout.replaceable_steps(key)},
            offenders={n: item for n, item in self.latest.offenders.items() if n not in healed},
            # At the end of the notebook, a question would see the stand-ins for later ones.
            moments={
                key: Moment(after_step=layout.last_step(key))
                for key in wanted
                if not layout.is_checked(key)
            },
            lists_as_arrays=lists_as_arrays,
            undos=ended_by_stand_ins(undos, after_steps),
            final={key for key in wanted if self._is_final(key)},
        )
        self.latest = Run(context, rerun)
        self.is_whole = self.latest.run()
        if self.is_whole and (cured := {k for k in hung if not self.latest.verdicts.has_hung(k)}):
            self._hung -= cured
            return self.run(wanted, keys, fresh, lists_as_arrays, undos)
        return findings_of(self.latest) if self.is_whole else {}

    def run_aside(self, wanted: list[str], keys: list[str], undos: Undos) -> dict[str, Finding]:
        """Later runs learn nothing from this one."""
        latest = self.latest
        found = self.run(wanted, keys, (), latest.calls.lists_matter, undos)
        self.latest = latest
        return found

    def _is_final(self, key: str) -> bool:
        readings = self.as_written.readings
        return readings.was_left_alone(key) and not self.layout.may_change_later(key)

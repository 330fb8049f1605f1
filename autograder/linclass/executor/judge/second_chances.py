"""Judging failed questions again, with our answers in place of the failed ones above them."""

import itertools
from collections import defaultdict
from collections.abc import Iterable

from linclass.executor import needs
from linclass.executor.judge.findings import Finding, findings_of
from linclass.executor.judge.incidents import excuse
from linclass.executor.judge.layout import Layout
from linclass.executor.judge.overwrites import Overwrites, Undos, ended_by_stand_ins
from linclass.executor.judge.run import Rerun, Run
from linclass.executor.wire.orders import Moment


class SecondChances:
    def __init__(self, as_written: Run, findings: dict[str, Finding]) -> None:
        """It improves `findings`, which begin as those of `as_written`."""
        self.as_written = self.latest = as_written
        self.context, self.scheme = as_written.context, as_written.scheme
        self.findings, self._first_findings = findings, dict(findings)
        steps, pythons = as_written.steps, as_written.trail.pythons
        self.layout = Layout(self.scheme, steps, pythons, as_written.read_after)
        self._overwrites = Overwrites(self.scheme, steps, self.layout)
        failed = (key for key, finding in findings.items() if finding.result.failure)
        self.failed = sorted(failed, key=self.layout.order.__getitem__)
        self._replaced: list[str] = []
        self._unset = {name for one in as_written.incidents for name in one.names}
        self._hung = set(filter(as_written.verdicts.has_hung, findings))
        self.is_whole = True

    def give(self) -> None:
        failed, layout, replaced = self.failed, self.layout, self._replaced
        attempted = [key for key in failed if layout.is_attempted(key)]
        fresh: list[str] = []  # replaced since the last run
        # Spoiled, perhaps: by a replaced question, an overwritten value, or being read at the end.
        stale = {k for k in attempted if self._overwrites.before(k) or not layout.is_checked(k)}

        def replace(key: str) -> None:
            for other in (key, *self._built_on(key)):
                if other in self.scheme.solution.answers and other not in replaced:
                    replaced.append(other)
                    fresh.append(other)
                    # All of them, since a value can travel in ways that the source does not show.
                    stale.update(k for k in attempted if layout.order[k] > layout.order[other])

        for key in layout.order if attempted else ():
            if key not in attempted and self._may_spoil_others(key):
                replace(key)
        for position, key in enumerate(attempted):
            # Even if it lost no points, a hint from its public checks may be false.
            if key in stale and self.findings[key].result.failure and self.is_whole:
                wanted = [
                    k
                    for k in attempted[position:]
                    if k in stale and self.findings[k].result.failure
                ]
                stale.difference_update(self._judge_again(wanted, replaced, fresh))
                # The stand-in for a later question may have come before it.
                if key in stale and self.is_whole:
                    self._judge_again([key], replaced, [])
                fresh.clear()
            # An answer that needs a mistake to pass is wrong beside our answers.
            may_spoil = key != attempted[-1] and self._may_spoil_others(key)
            self._try_with_one_mistake_kept(key)
            # Its verdict is now fixed, before its stand-in appears.
            if may_spoil:
                replace(key)

    def _may_spoil_others(self, key: str) -> bool:
        """It is wrong, was put right after other cells used it, or lacks a part that they need."""
        finding, layout = self.findings[key], self.layout
        if finding.is_lost or finding.result.read_late or layout.was_revised(key):
            return True
        return layout.lacks_a_given_line(key, self._unset)

    def _try_with_one_mistake_kept(self, key: str) -> None:
        """It, or a passed answer behind it, may allow for that one and be spoiled by the others."""
        keys, layout = self._above(key, self._replaced), self.layout
        if len(keys) < 2 or not self.findings[key].is_lost:
            return
        users = {key, *layout.depends_on(key).difference(keys)}
        used = set[str]().union(*map(layout.used_directly, users))
        for kept in (other for other in keys if other in used and layout.is_attempted(other)):
            if self.is_whole and self.findings[key].is_lost and self.findings[kept].is_lost:
                self._keep_any_gain([key], [other for other in keys if other != kept])

    def blame_overwrites(self) -> None:
        """Say so if an answer passes without a cell's overwriting. That earns it no points."""
        is_whole, overwrites = self.is_whole, self._overwrites
        for key in self._failing(self.failed):
            keys = self._above(key, self._replaced)
            for undos in overwrites.suspects(key):
                found = self._run([key], keys, [], undos=undos)
                if key in found and not found[key].result.failure:
                    overwrites.blame(key, undos, self.findings[key].result)
                    break
        self.is_whole = is_whole

    def steps_to_wait_for(self, left: set[int]) -> set[int]:
        """Those of the slow steps that we left which may have changed a score."""
        layout, findings = self.layout, self.findings
        lost = [k for k in self.failed if k in self.scheme.solution.answers and findings[k].is_lost]

        def is_settled(step: int) -> bool:
            """It does use a lost answer, and all that it leads to passed with stand-ins."""
            return any(step in layout.reach(key) for key in lost) and all(
                key in self.failed and not findings[key].result.failure
                for key in filter(layout.is_attempted, layout.questions_after(step))
            )

        if unsettled := {step for step in left if not is_settled(step)}:
            return unsettled
        above = [key for key in lost if layout.stand_in_steps(key)[0] <= max(left)]
        return set() if self._are_the_rest_unmoved(left, above) else left

    def _are_the_rest_unmoved(self, left: set[int], replaced: list[str]) -> bool:
        """The source does not show all that a step changes, as through an alias. A run does."""
        layout = self.layout
        known = {key for step in left for key in layout.questions_after(step)}.union(replaced)
        below = (key for key, step in self.as_written.read_after.items() if step >= min(left))
        rest = [key for key in below if key not in known and layout.is_attempted(key)]
        rest.sort(key=layout.order.__getitem__)
        found = self._run(rest, self._above(rest[-1], replaced), replaced) if rest else {}
        return all(
            key in found
            and found[key].passed in (self._first_findings[key].passed, self.findings[key].passed)
            for key in rest
        )

    def _built_on(self, key: str) -> list[str]:
        """Functions that call this wrong one and yet passed, perhaps by undoing its mistake."""
        functions = [name for name, item in self.scheme.solution.answers.items() if item.functions]
        passed = (other for other in functions if other not in self.failed and key in functions)
        return [other for other in passed if key in self.layout.called_by(other)]

    def _above(self, key: str, keys: list[str]) -> list[str]:
        return [other for other in keys if self.layout.order[other] < self.layout.order[key]]

    def _run(
        self,
        wanted: list[str],
        keys: list[str],
        fresh: list[str],
        lists_as_arrays: bool = False,
        undos: Undos = (),
    ) -> dict[str, Finding]:
        """With stand-ins for `keys`."""
        layout, after_steps = self.layout, defaultdict(list)
        for key in sorted(keys, key=layout.order.__getitem__):
            for step in layout.stand_in_steps(key):
                after_steps[step].append(key)
        # A statement that hung may finish, now that what it uses is right.
        healed = {step for key in fresh for step in layout.reach(key)}
        # Not one that tries out a function which hung, until its tests show that it no longer does.
        hung = self._hung.intersection(wanted).difference(keys)
        healed -= self.context.haste.try_outs_of(hung)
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
        self.latest = Run(self.context, rerun)
        self.is_whole = self.latest.run()
        if self.is_whole and (cured := {k for k in hung if not self.latest.verdicts.has_hung(k)}):
            self._hung -= cured
            return self._run(wanted, keys, fresh, lists_as_arrays, undos)
        return findings_of(self.latest) if self.is_whole else {}

    def _is_final(self, key: str) -> bool:
        readings = self.as_written.readings
        return readings.was_left_alone(key) and not self.layout.may_change_later(key)

    def _judge_again(
        self, wanted: list[str], replaced: list[str], fresh: list[str]
    ) -> Iterable[str]:
        """Returns the questions that it judged."""
        keys = self._above(wanted[-1], replaced)
        judged = wanted
        if keys or not all(map(self.layout.is_checked, wanted)):
            self._keep_the_better(found := self._run(wanted, keys, fresh), keys)
            judged = list(found)
            if self.latest.calls.lists_matter and (failing := self._failing(judged)):
                self._keep_the_better(self._run(failing, keys, [], lists_as_arrays=True), keys)
            # Later cells may need more of a right answer than ours gives, such as a history.
            wrong = [key for key in keys if self.findings[key].is_lost]
            if wrong and wrong != keys and self.is_whole and (failing := self._failing(judged)):
                self._keep_any_gain(failing, wrong)
        for undos, group in itertools.groupby(self._failing(judged), self._overwrites.before):
            alike = list(group)
            for tried in self._overwrites.ways_to_undo(undos):
                if self.is_whole and (failing := self._failing(alike)):
                    self._keep_any_gain(failing, keys, tried)
        return judged

    def _failing(self, keys: list[str]) -> list[str]:
        return [key for key in keys if self.findings[key].result.failure]

    def _keep_any_gain(self, wanted: list[str], keys: list[str], undos: Undos = ()) -> None:
        """For a run whose failures show nothing, as when their code relies on what we undo."""
        latest = self.latest
        found = self._run(wanted, keys, [], latest.calls.lists_matter, undos)
        self.latest = latest
        for key, finding in found.items():
            result = finding.result
            if not result.failure or result.score > self.findings[key].result.score:
                result.put_back = tuple(sorted({undo.name for undo in undos}))
                result.stand_ins = self._stand_ins_behind(key, keys)
                self.findings[key] = finding

    def _stand_ins_behind(self, key: str, keys: list[str]) -> tuple[str, ...]:
        answer = self.scheme.solution.answers.get(key)
        if answer and answer.is_typed_in:
            return ()
        used = self.layout.depends_on(key).intersection(keys)
        return tuple(sorted(used, key=self.layout.order.__getitem__))

    def _may_need_their_function(self, key: str, finding: Finding, keys: list[str]) -> bool:
        """It stops with our function where it ran with theirs, which may take or give more."""
        first, now = self._first_findings[key].result.failure, finding.result.failure
        if not (first and now and now.outcome == "crashed"):
            return False
        error = self.as_written.cause_of(key)
        has_run = first.outcome == "wrong" and error is None
        used = self.layout.depends_on(key).intersection(keys)
        return (has_run or self.latest.calls.was_refused) and any(
            self.scheme.solution.answers[other].functions for other in used
        )

    def _keep_the_better(self, findings: dict[str, Finding], keys: list[str]) -> None:
        layout = self.layout
        in_doubt = {
            key for step in self.context.slowed_steps for key in layout.questions_after(step)
        }
        for key, finding in findings.items():
            is_slowed = key in in_doubt
            if finding.is_lost and (is_slowed or self._may_need_their_function(key, finding, keys)):
                finding.obstacles.add(needs.STAND_IN_TIME if is_slowed else needs.OWN_FUNCTION)
                for case in finding.result.cases:
                    excuse(case, finding.obstacles)
            if finding.result.score >= self.findings[key].result.score:
                used = self._stand_ins_behind(key, keys)
                if not used and finding.result.cases != self.findings[key].result.cases:
                    used = tuple(sorted(self._above(key, keys), key=layout.order.__getitem__))
                finding.result.stand_ins = used
                self.findings[key] = finding
            elif self.findings[key].is_lost:  # without its obstacles, this run may have done better
                self.findings[key].obstacles.update(finding.obstacles)

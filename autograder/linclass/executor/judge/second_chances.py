"""Judging failed questions again, with our answers in place of the failed ones above them."""

import itertools
from collections.abc import Iterable

from linclass.executor import needs
from linclass.executor.judge.findings import Finding
from linclass.executor.judge.incidents import excuse, replace_hints
from linclass.executor.judge.overwrites import Overwrites, Undos
from linclass.executor.judge.reruns import Reruns

_FITS = "Part of this answer is right only with your {}, which lost points. Fix that first."


class SecondChances:
    def __init__(self, reruns: Reruns, findings: dict[str, Finding]) -> None:
        """It improves `findings`, which begin as those of the notebook as it is written."""
        self.reruns, self.as_written, self.layout = reruns, reruns.as_written, reruns.layout
        self.context, self.scheme = self.as_written.context, self.as_written.scheme
        self.findings, self.first_findings = findings, dict(findings)
        self._overwrites = Overwrites(self.scheme, self.as_written.steps, self.layout)
        self.failed = self.layout.in_order(self._failing(findings))
        self._replaced: list[str] = []
        self._unset = {name for one in self.as_written.incidents for name in one.names}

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
            if key in stale and self.findings[key].result.failure and self.reruns.is_whole:
                wanted = [
                    k
                    for k in attempted[position:]
                    if k in stale and self.findings[k].result.failure
                ]
                stale.difference_update(self._judge_again(wanted, fresh))
                # The stand-in for a later question may have come before it.
                if key in stale and self.reruns.is_whole:
                    self._judge_again([key], [])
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
        keys, layout = self.layout.above(key, self._replaced), self.layout
        if len(keys) < 2 or not self.findings[key].is_lost:
            return
        users = {key, *layout.depends_on(key).difference(keys)}
        used = set[str]().union(*map(layout.used_directly, users))
        for kept in (other for other in keys if other in used and layout.is_attempted(other)):
            if self.reruns.is_whole and self.findings[key].is_lost and self.findings[kept].is_lost:
                self._keep_any_gain([key], [other for other in keys if other != kept])

    def blame_overwrites(self) -> None:
        """Say so if an answer passes without a cell's overwriting. That earns it no points."""
        is_whole, overwrites = self.reruns.is_whole, self._overwrites
        for key in self._failing(self.failed):
            keys = self.layout.above(key, self._replaced)
            for undos in overwrites.suspects(key):
                found = self.reruns.run([key], keys, undos=undos)
                if key in found and not found[key].result.failure:
                    overwrites.blame(key, undos, self.findings[key].result)
                    break
        self.reruns.is_whole = is_whole

    def _built_on(self, key: str) -> list[str]:
        """Functions that call this wrong one and yet passed, perhaps by undoing its mistake."""
        functions = [name for name, item in self.scheme.solution.answers.items() if item.functions]
        passed = (other for other in functions if other not in self.failed and key in functions)
        return [other for other in passed if key in self.layout.called_by(other)]

    def _judge_again(self, wanted: list[str], fresh: list[str]) -> list[str]:
        """Returns the questions that it judged."""
        reruns, keys, judged = self.reruns, self.layout.above(wanted[-1], self._replaced), wanted
        if keys or not all(map(self.layout.is_checked, wanted)):
            self._keep_the_better(found := reruns.run(wanted, keys, fresh), keys)
            judged = list(found)
            if reruns.latest.calls.lists_matter and (failing := self._failing(judged)):
                self._keep_the_better(reruns.run(failing, keys, lists_as_arrays=True), keys)
            # Later cells may need more of a right answer than ours gives, such as a history.
            wrong = [key for key in keys if self.findings[key].is_lost]
            if wrong and wrong != keys and reruns.is_whole and (failing := self._failing(judged)):
                self._keep_any_gain(failing, wrong)
        for undos, group in itertools.groupby(self._failing(judged), self._overwrites.before):
            alike = list(group)
            for tried in self._overwrites.ways_to_undo(undos):
                if reruns.is_whole and (failing := self._failing(alike)):
                    self._keep_any_gain(failing, keys, tried)
        return judged

    def _failing(self, keys: Iterable[str]) -> list[str]:
        return [key for key in keys if self.findings[key].result.failure]

    def _keep_any_gain(self, wanted: list[str], keys: list[str], undos: Undos = ()) -> None:
        """For a run whose failures show nothing, as when their code relies on what we undo."""
        for key, finding in self.reruns.run_aside(wanted, keys, undos).items():
            result = finding.result
            if not result.failure or result.score > self.findings[key].result.score:
                result.put_back = tuple(sorted({undo.name for undo in undos}))
                result.stand_ins = self._stand_ins_behind(key, keys)
                self.findings[key] = finding

    def _stand_ins_behind(self, key: str, keys: list[str]) -> tuple[str, ...]:
        answer = self.scheme.solution.answers.get(key)
        if answer and answer.is_typed_in:
            return ()
        return tuple(self.layout.in_order(self.layout.depends_on(key).intersection(keys)))

    def _may_need_their_function(self, key: str, finding: Finding, keys: list[str]) -> bool:
        """It stops with our function where it ran with theirs, which may take or give more."""
        first, now = self.first_findings[key].result.failure, finding.result.failure
        if not (first and now and now.outcome == "crashed"):
            return False
        error = self.as_written.cause_of(key)
        has_run = first.outcome == "wrong" and error is None
        used = self.layout.depends_on(key).intersection(keys)
        return (has_run or self.reruns.latest.calls.was_refused) and any(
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
            kept = self.findings[key]
            causes = self._mistakes_that_it_fits(key, finding, keys)
            if finding.result.score >= kept.result.score:
                used = self._stand_ins_behind(key, keys)
                if not used and finding.result.cases != kept.result.cases:
                    used = tuple(layout.in_order(layout.above(key, keys)))
                finding.result.stand_ins = used
                self.findings[key] = finding
            elif kept.is_lost:  # without its obstacles, this run may have done better
                kept.obstacles.update(finding.obstacles)
            if causes:
                replace_hints(self.findings[key].result, _FITS.format(" and ".join(causes)))

    def _mistakes_that_it_fits(self, key: str, new: Finding, keys: list[str]) -> list[str]:
        """It loses points once those are put right, so each run's hints describe half of it."""
        old = self.findings[key].result
        pairs = zip(old.cases, new.result.cases, strict=True)
        if not any(a.points and a.outcome == "passed" != b.outcome for a, b in pairs):
            return []
        used = () if new.obstacles else self._stand_ins_behind(key, keys)
        return [one for one in used if self.findings[one].is_lost and one not in old.stand_ins]

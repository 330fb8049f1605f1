"""Grading one submission: as written, and then with our answers in place of its failed ones."""

import dataclasses
import functools
from collections import defaultdict
from collections.abc import Iterable

from linclass.common.otter_adapter import final_score
from linclass.executor import needs
from linclass.executor.judge.context import Context
from linclass.executor.judge.findings import findings_of
from linclass.executor.judge.incidents import excuse, listed
from linclass.executor.judge.layout import Layout
from linclass.executor.judge.run import Rerun, Run
from linclass.executor.wire.orders import Moment
from linclass.model.record import Record

_CUT_SHORT = "The notebook ran too long, or crashed too often, to be graded whole."


class Grading:
    def __init__(self, context: Context) -> None:
        self.context, self.scheme = context, context.scheme
        self.as_written = self.latest = Run(context)
        self.is_whole = self.as_written.run()
        self.findings = findings_of(self.as_written)

    def record(self) -> Record:
        self._read_as_otter_would()
        failed = [key for key, finding in self.findings.items() if finding.result.failure]
        if self.is_whole and self.scheme.solution.answers and len(failed) > 1:
            layout = self._layout
            failed.sort(key=layout.order.__getitem__)
            if self.context.task.public_only:
                self._point_to_first_causes(failed, layout)
            else:
                self._grade_each_on_its_own(failed, layout)
        self._confirm_haste(failed)
        return self._summary()

    @functools.cached_property
    def _layout(self) -> Layout:
        run = self.as_written
        return Layout(self.scheme, run.steps, run.trail.pythons, run.read_after)

    def _confirm_haste(self, failed: list[str]) -> None:
        haste = self.context.haste
        regretted = [step for step in haste.left_to_stand_ins if not self._is_settled(step, failed)]
        if regretted and self.is_whole:  # or there is no time for it, and staff will look
            raise haste.regret(regretted)

    def _is_settled(self, step: int, failed: list[str]) -> bool:
        """Whether it does use a lost answer, and all that it leads to passed with stand-ins."""
        layout, findings = self._layout, self.findings
        lost = (k for k in failed if k in self.scheme.solution.answers and findings[k].is_lost)
        return any(step in layout.reach(key)[0] for key in lost) and all(
            key in failed and not findings[key].result.failure
            for key in filter(layout.is_attempted, layout.questions_after(step))
        )

    def _read_as_otter_would(self) -> None:
        """Under otter, what a hidden test changes stays, and a later answer may need that."""
        first, findings = self.as_written, self.findings
        lost = [key for key in first.verdicts.otter_cases.in_doubt if findings[key].is_lost]
        if not (lost and self.is_whole) or any(finding.trick for finding in findings.values()):
            return
        last = max(first.read_after[key] for key in lost)
        wanted = [key for key, step in first.read_after.items() if step <= last]
        # An answer that we read late may be there at its check, once those tests have run.
        moments = {key: moment for key, moment in first.readings.moments.items() if moment.check}
        second = Run(self.context, Rerun(first, wanted, {}, set(), first.offenders, moments, True))
        self.is_whole = second.run()
        found = findings_of(second) if self.is_whole else {}
        tricks = [finding.trick for finding in found.values() if finding.trick]
        for key in lost if found else ():
            if tricks:
                findings[key] = dataclasses.replace(findings[key], trick=tricks[0])
            elif found[key].result.score >= findings[key].result.score:
                findings[key] = found[key]

    def _point_to_first_causes(self, failed: list[str], layout: Layout) -> None:
        """Students see this run at once, so it has no stand-ins, and gives no doubtful hint."""
        for key in filter(layout.is_attempted, failed):
            causes = [other for other in failed if other in layout.depends_on(key)]
            for case in self.findings[key].result.cases if causes else ():
                if case.outcome not in ("passed", "not_run"):
                    case.mistake = case.title = ""
                    case.message = f"Fix {causes[0]} first, since this answer depends on it."

    def _grade_each_on_its_own(self, failed: list[str], layout: Layout) -> None:
        attempted = [key for key in failed if layout.is_attempted(key)]
        replaced: list[str] = []
        fresh: list[str] = []  # replaced since the last run
        stale: set[str] = set()  # a question that is now replaced may have spoiled these

        def replace(key: str) -> None:
            if key in self.scheme.solution.answers:
                replaced.append(key)
                fresh.append(key)
                stale.update(layout.reach(key)[1].intersection(attempted))

        for key in failed if attempted else ():
            if key not in attempted and self.findings[key].is_lost:
                replace(key)
        for position, key in enumerate(attempted):
            # Even if it lost no points, a hint from its public checks may be false.
            if key in stale and self.findings[key].result.failure and self.is_whole:
                wanted = [
                    k
                    for k in attempted[position:]
                    if k in stale and self.findings[k].result.failure
                ]
                stale.difference_update(self._run_again(wanted, replaced, fresh, layout))
                # The stand-in for a later question may have come before it.
                if key in stale and self.is_whole:
                    self._run_again([key], replaced, [], layout)
                fresh.clear()
            # Its verdict is now fixed, before its stand-in appears.
            if self.findings[key].is_lost and key != attempted[-1]:
                for other in (key, *self._built_on(key, failed, layout)):
                    if other not in replaced:
                        replace(other)

    def _built_on(self, key: str, failed: list[str], layout: Layout) -> list[str]:
        """Functions that call this wrong one and yet passed, perhaps by undoing its mistake."""
        functions = [name for name, item in self.scheme.solution.answers.items() if item.functions]
        passed = (other for other in functions if other not in failed and key in functions)
        return [other for other in passed if key in layout.depends_on(other)]

    def _run_again(
        self, wanted: list[str], replaced: list[str], fresh: list[str], layout: Layout
    ) -> Iterable[str]:
        """Returns the questions that it judged."""
        keys = [key for key in replaced if layout.order[key] < layout.order[wanted[-1]]]
        after_steps = defaultdict(list)
        for key in sorted(keys, key=layout.order.__getitem__):
            for step in layout.stand_in_steps(key):
                after_steps[step].append(key)
        # A statement that hung may finish, now that what it uses is right.
        healed = {step for key in fresh for step in layout.reach(key)[0]}
        last_step = len(self.as_written.steps) - 1
        rerun = Rerun(
            self.as_written,
            wanted,
            dict(after_steps),
            skipped={step for key in keys for step in layout.replaceable_steps(key)},
            offenders={n: item for n, item in self.latest.offenders.items() if n not in healed},
            # At the end of the notebook, a question would see the stand-ins for later ones.
            moments={
                key: Moment(after_step=layout.steps_of(key)[-1])
                for key in wanted
                if self.as_written.read_after[key] == last_step
            },
        )
        self.latest = Run(self.context, rerun)
        self.is_whole = self.latest.run()
        findings = findings_of(self.latest) if self.is_whole else {}
        in_doubt = {
            key for step in self.context.slowed_steps for key in layout.questions_after(step)
        }
        for key, finding in findings.items():
            if key in in_doubt and finding.is_lost:
                finding.obstacles.add(needs.STAND_IN_TIME)
                for case in finding.result.cases:
                    excuse(case, finding.obstacles)
            if finding.result.score >= self.findings[key].result.score:
                used = [other for other in keys if other in layout.depends_on(key)]
                if finding.result.cases != self.findings[key].result.cases:
                    used = used or [other for other in keys if key in layout.reach(other)[1]]
                finding.result.stand_ins = tuple(sorted(used, key=layout.order.__getitem__))
                self.findings[key] = finding
            elif self.findings[key].is_lost:  # without its obstacles, this run may have done better
                self.findings[key].obstacles.update(finding.obstacles)
        return findings

    def _summary(self) -> Record:
        blamed = [key for key, finding in self.findings.items() if finding.obstacles]
        obstacles = {obstacle for key in blamed for obstacle in self.findings[key].obstacles}
        reasons = [] if self.is_whole else [_CUT_SHORT]
        if blamed:
            names = ", ".join(sorted(self.findings[key].result.name for key in blamed))
            reasons.append(
                f"{names} may need {listed(obstacles)}, which the grader does not offer."
            )
        for finding in self.findings.values():
            if finding.trick:
                reasons.append(f"Read {finding.result.name}: the notebook {finding.trick}.")
        for key, finding in self.findings.items():
            self.scheme.markings[key].tests.score(finding.passed)
        all_tests = [marking.tests for marking in self.scheme.markings.values()]
        score, possible = final_score(all_tests, self.scheme.config)
        by_name = {finding.result.name: finding.result for finding in self.findings.values()}
        return Record(
            "needs_review" if reasons else "graded",
            " ".join(reasons).encode(errors="replace").decode(),
            [by_name[question.name] for question in self.scheme.assignment.questions],
            self.as_written.trail.incidents_with(self.context.haste.left_to_stand_ins),
            score=score,
            possible=possible,
            obstacles=sorted(obstacles),
        )

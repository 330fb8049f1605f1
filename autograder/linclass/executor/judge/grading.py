"""Grading one submission: as written, and then with our answers in place of its failed ones."""

from linclass.common.otter_adapter import final_score
from linclass.executor.judge.as_otter import read_as_otter_would
from linclass.executor.judge.context import Context
from linclass.executor.judge.findings import findings_of
from linclass.executor.judge.incidents import listed, replace_hints
from linclass.executor.judge.layout import Layout
from linclass.executor.judge.reruns import Reruns
from linclass.executor.judge.run import Run
from linclass.executor.judge.second_chances import SecondChances
from linclass.executor.judge.slow_steps import steps_to_wait_for
from linclass.model.record import Record

_CUT_SHORT = "The notebook ran too long, or crashed too often, to be graded whole."


class Grading:
    def __init__(self, context: Context) -> None:
        self.context, self.scheme = context, context.scheme
        self.as_written = Run(context)
        self.is_whole = self.as_written.run()
        self.findings = findings_of(self.as_written)

    def record(self) -> Record:
        self.is_whole = self.is_whole and read_as_otter_would(self.as_written, self.findings)
        has_failed = any(one.result.failure for one in self.findings.values())
        is_left = self.context.haste.left_to_stand_ins
        if self.is_whole and self.scheme.solution.answers and (has_failed or is_left):
            chances = SecondChances(Reruns(self.as_written), self.findings)
            if self.context.task.public_only:
                self._point_to_first_causes(chances.failed, chances.layout)
            else:
                chances.give()
                self._confirm_haste(chances)
                chances.blame_overwrites()
            self.is_whole = chances.reruns.is_whole
        return self._summary()

    def _confirm_haste(self, chances: SecondChances) -> None:
        """If time has run out, staff will look."""
        haste, reruns = self.context.haste, chances.reruns
        if (left := haste.left_to_stand_ins) and reruns.is_whole:
            regretted = steps_to_wait_for(left, reruns, chances.first_findings, self.findings)
            if regretted and reruns.is_whole:
                raise haste.regret(regretted)

    def _point_to_first_causes(self, failed: list[str], layout: Layout) -> None:
        """Students see this run at once, so it has no stand-ins, and gives no doubtful hint."""
        for key in filter(layout.is_attempted, failed):
            if causes := layout.in_order(layout.depends_on(key).intersection(failed)):
                advice = f"Fix {causes[0]} first, since this answer depends on it."
                replace_hints(self.findings[key].result, advice)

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

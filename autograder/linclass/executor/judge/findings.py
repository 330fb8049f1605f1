"""Each question's score after a run, and what stood in the way of those that were lost."""

from dataclasses import dataclass

from linclass.executor.judge import cases
from linclass.executor.judge.incidents import excuse, explain
from linclass.executor.judge.run import Run
from linclass.model.record import Obstacle, QuestionResult


@dataclass(frozen=True)
class Finding:
    result: QuestionResult
    passed: list[bool]  # for each of the question's cases
    obstacles: set[Obstacle]
    trick: str = ""  # what the notebook did that puts a pass in doubt

    @property
    def is_lost(self) -> bool:
        return self.result.score < self.result.possible - 1e-9


def findings_of(run: Run) -> dict[str, Finding]:
    markings = run.scheme.markings
    found = {
        key: _finding(run, key) for key in run.verdicts.results if key not in run.verdicts.barred
    }
    lost = [key for key, finding in found.items() if finding.is_lost]
    read_after = dict(run.rerun.as_written.read_after if run.rerun else {})
    for step, keys in run.rerun.after_steps.items() if run.rerun else ():
        read_after.update(dict.fromkeys(keys, step))
    blamed = run.trail.obstacles(read_after | run.read_after, lost, markings)
    for key in lost:
        obstacles = found[key].obstacles
        obstacles.update(blamed.get(key, ()), map(run.trail.vetted, run.verdicts.met_in_tests[key]))
        cause = run.cause_of(key)
        for result in found[key].result.cases:
            if obstacles:
                excuse(result, obstacles)
            elif cause:
                explain(result, cause)
    return found


def _finding(run: Run, key: str) -> Finding:
    marking, results = run.scheme.markings[key], run.verdicts.results[key]
    for case in run.verdicts.cases_of(marking)[len(results) :]:
        results.append(cases.result_of(case, "not_run", "Time ran out before this test."))
    tests, verdicts = marking.tests, iter(results)
    passed = [
        not (run.task.public_only and case.hidden) and next(verdicts).outcome == "passed"
        for case in tests.cases
    ]
    score = tests.score(passed)
    readings = (
        run.rerun.as_written.readings if run.rerun and key in run.rerun.moments else run.readings
    )
    read_late = readings.is_late(key) and score > 0
    result = QuestionResult(tests.name, score, tests.possible, results, read_late)
    return Finding(result, passed, set(), run.verdicts.tricks.get(key, ""))

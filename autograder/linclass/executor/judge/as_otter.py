"""Another run for a lost answer that may need what we spared the notebook, and otter does not.

That is the effects of a hidden test or of a repeated check, or the error for a file that we found.
"""

import dataclasses

from linclass.executor.judge.findings import Finding, findings_of
from linclass.executor.judge.run import Rerun, Run


def read_as_otter_would(first: Run, findings: dict[str, Finding]) -> bool:
    """It improves `findings`, and returns whether there was time to."""
    if any(finding.trick for finding in findings.values()):
        return True
    lost = [key for key, one in findings.items() if one.is_lost and _may_differ(first, key)]
    kept_back: list[str] = []
    while lost:
        run = Run(first.context, _rerun(first, lost, kept_back))
        if not run.run():
            return False
        if trick := next(iter(run.verdicts.tricks.values()), ""):
            findings.update({key: dataclasses.replace(findings[key], trick=trick) for key in lost})
            break
        found = findings_of(run)
        gains = [key for key in lost if _is_better(found[key], findings[key])]
        # Such an answer may have noted what its hidden tests expect, so it must pass without that.
        doubted = [key for key in gains if key in run.verdicts.shown_early]
        findings.update({key: found[key] for key in gains if key not in doubted})
        waiting = [key for key in kept_back if gains and key not in gains]
        lost = kept_back = doubted or waiting
    return True


def _may_differ(first: Run, key: str) -> bool:
    if key in first.verdicts.otter_cases.in_doubt:
        return True
    return first.scheme.has_only_otter_tests and first.trail.is_unlike_otter(first.read_after[key])


def _rerun(first: Run, lost: list[str], kept_back: list[str]) -> Rerun:
    last = max(first.read_after[key] for key in lost)
    wanted = [key for key, step in first.read_after.items() if step <= last]
    # An answer that we read late may be there at its check, once those tests have run.
    moments = {key: moment for key, moment in first.readings.moments.items() if moment.check}
    return Rerun(first, wanted, {}, set(), first.offenders, moments, True, kept_back)


def _is_better(new: Finding, old: Finding) -> bool:
    """With the same score, the first run has the clearer messages, unless it met an obstacle."""
    gain = new.result.score - old.result.score
    return gain > 0 or (gain == 0 and bool(old.obstacles))

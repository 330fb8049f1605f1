"""Whether leaving a slow step to the stand-ins may have changed a score."""

from collections.abc import Mapping

from linclass.executor.judge.findings import Finding
from linclass.executor.judge.reruns import Reruns

Findings = Mapping[str, Finding]


def steps_to_wait_for(left: set[int], reruns: Reruns, first: Findings, last: Findings) -> set[int]:
    """`first` are the findings as written, and `last` those after every second chance."""
    layout, answers = reruns.layout, reruns.as_written.scheme.solution.answers
    read_after = reruns.as_written.read_after
    lost = [key for key in layout.in_order(first) if key in answers and last[key].is_lost]

    def is_settled(step: int) -> bool:
        """It does use a lost answer, and all that it leads to passed above it or with stand-ins."""
        return any(step in layout.reach(key) for key in lost) and all(
            not last[key].result.failure if first[key].result.failure else read_after[key] < step
            for key in filter(layout.is_attempted, layout.questions_after(step))
        )

    if unsettled := {step for step in left if not is_settled(step)}:
        return unsettled
    # The source does not show all that a step changes, as through an alias. A run does.
    replaced = [key for key in lost if layout.stand_in_steps(key)[0] <= max(left)]
    known = {key for step in left for key in layout.questions_after(step)}.union(replaced)
    below = (key for key, step in read_after.items() if step >= min(left))
    rest = layout.in_order(key for key in below if key not in known and layout.is_attempted(key))
    found = reruns.run(rest, layout.above(rest[-1], replaced), replaced) if rest else {}
    are_unmoved = all(
        key in found and found[key].passed in (first[key].passed, last[key].passed) for key in rest
    )
    return set() if are_unmoved else left

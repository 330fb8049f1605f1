"""What all the runs of one submission share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from linclass.executor.confine.workspace import Workspace
from linclass.executor.judge.haste import Haste
from linclass.executor.judge.scheme import Scheme
from linclass.executor.judge.session import Budget, Session
from linclass.executor.wire.events import Place
from linclass.executor.wire.jobs import Task
from linclass.executor.wire.orders import Orders
from linclass.executor.wire.progress import Progress

_MAX_GUARDS = 20


@dataclass
class Context:
    scheme: Scheme
    task: Task
    progress: Progress
    budget: Budget
    start_session: Callable[[Orders], Session]
    workspace: Workspace
    haste: Haste
    guarded: set[Place] = field(default_factory=set)
    slowed_steps: set[int] = field(default_factory=set)  # stand-ins made these time out
    typed_in: dict[str, Any] = field(default_factory=dict)  # the first value of each choice

    def may_guard(self, place: Place | None) -> bool:
        """Each guard costs a run, and those must leave time to finish."""
        has_time = self.budget.spent < self.budget.limits.submission_seconds / 4
        is_place = place is None or all(0 <= number < 2**31 for number in place)
        return (
            is_place and place not in self.guarded and len(self.guarded) < _MAX_GUARDS and has_time
        )

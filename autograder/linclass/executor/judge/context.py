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

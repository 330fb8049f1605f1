"""Putting our answer in a worker: plain data, and stubs of functions that stay in the judge."""

import functools
from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any

from linclass.executor.judge.calls import Calls
from linclass.executor.judge.remote import Remote
from linclass.executor.judge.solution import Solution
from linclass.executor.judge.time_limit import TimeLimit
from linclass.executor.wire.state import read_state

_SECONDS = 30


def give_stand_in(solution: Solution, key: str, remote: Remote, calls: Calls) -> None:
    answer = solution.answers[key]
    limit = TimeLimit(remote, _SECONDS)

    def as_if_in_the_worker(function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def call(*arguments: Any, **options: Any) -> Any:
            with limit:
                if answer.draws_numbers:
                    remote.take_state()
                result = function(*arguments, **options)
                if answer.draws_numbers:
                    remote.send("set_state", read_state())
                return result

        return call

    def fetch(names: list[str]) -> dict[str, Any]:
        return remote.request(dict, "values", names)

    computed = as_if_in_the_worker(solution.compute)(key, fetch)
    values = {
        name: as_if_in_the_worker(calls.adapted(name, value, fetch))
        if isinstance(value, FunctionType)
        else value
        for name, value in computed.items()
        if not isinstance(value, (ModuleType, type)) and remote.can_send(value)
    }
    # A name that the prompt never mentions may mean something else to the student.
    theirs = answer.graded | answer.prompted
    answers = {name: value for name, value in values.items() if name in theirs}
    remote.send("continue", answers, {name: values[name] for name in values.keys() - theirs})

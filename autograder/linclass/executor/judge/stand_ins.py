"""Putting our answer in a worker: plain data, and stubs of functions that stay in the judge."""

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FunctionType, ModuleType
from typing import Any

from linclass.executor.judge.cases import judge_time_limit
from linclass.executor.judge.remote import Remote
from linclass.executor.judge.solution import Solution
from linclass.executor.wire.state import read_state

_SECONDS = 30


def give_stand_in(solution: Solution, key: str, remote: Remote) -> None:
    answer = solution.answers[key]

    @contextmanager
    def as_if_in_the_worker() -> Iterator[None]:
        with judge_time_limit(remote, _SECONDS):
            if answer.draws_numbers:
                remote.take_state()
            yield
            if answer.draws_numbers:
                remote.send("set_state", read_state())

    def served(function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def call(*arguments: Any, **options: Any) -> Any:
            with as_if_in_the_worker():
                return function(*arguments, **options)

        return call

    with as_if_in_the_worker():
        computed = solution.compute(key, lambda names: remote.request(dict, "values", names))
    values = {
        name: served(value) if isinstance(value, FunctionType) else value
        for name, value in computed.items()
        if not isinstance(value, (ModuleType, type)) and remote.can_send(value)
    }
    # A name that the prompt never mentions may mean something else to the student.
    theirs = answer.graded | answer.prompted
    answers = {name: value for name, value in values.items() if name in theirs}
    remote.send("continue", answers, {name: values[name] for name in values.keys() - theirs})

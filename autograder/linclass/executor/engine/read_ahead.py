"""Reading the first submissions while the engine loads its libraries, which takes a second."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from msgspec import msgpack
from msgspec.structs import replace

from linclass.executor.wire.jobs import Job, Task

Key = TypeVar("Key")

_MAX_TASKS, _MAX_BYTES = 400, 2**25
# Loading it ahead slows every fork a little, and saves a fifth of a second in each run that needs
# it. That pays from about one notebook in a hundred.
_SCIPY_SHARE = 0.01
_SIGNS_OF_SCIPY = (b"scipy", b"minimize(")


def read_ahead(
    job: Job, tasks: Iterable[tuple[Key, Task]], start_engine: Callable[[], object]
) -> tuple[Job, Iterator[tuple[Key, Task]]]:
    """The job, with what those submissions show that the class needs, and all the same tasks."""
    rest, ahead = iter(tasks), deque[tuple[Key, Task]]()
    size = with_scipy = 0
    for item in rest:
        start_engine()
        ahead.append(item)
        program = msgpack.encode(item[1].program)
        size += len(program)
        with_scipy += any(sign in program for sign in _SIGNS_OF_SCIPY)
        if size > _MAX_BYTES or len(ahead) == _MAX_TASKS:
            break

    def all_tasks() -> Iterator[tuple[Key, Task]]:
        while ahead:
            yield ahead.popleft()
        yield from rest

    return replace(job, needs_scipy=with_scipy > _SCIPY_SHARE * len(ahead)), all_tasks()

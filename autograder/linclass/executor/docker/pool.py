"""Outside the container: a pool like the engine's, whose judges are all in one container."""

import contextlib
import os
import subprocess
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from linclass.executor.docker import messages
from linclass.executor.docker.client import docker
from linclass.executor.engine.read_ahead import read_ahead
from linclass.executor.wire.jobs import Job, Ready, Task
from linclass.model.errors import UserError
from linclass.model.record import Record

Key = TypeVar("Key")

_AHEAD_PER_JUDGE = 4  # tasks that wait in the container, so that no judge waits for us
_STOP_SECONDS = 10
# Nothing is mounted: Landlock's rules fail on the folders that Docker Desktop shares.
_OPTIONS = (
    *("--rm", "--interactive", "--pull=never", "--network=none", "--log-driver=none"),
    *("--security-opt=no-new-privileges", "--sig-proxy=false"),
)
_STOPPED = (
    "The grading container stopped. Check that Docker is running and has enough memory and disk, "
    "and run the same command again to carry on."
)


class DockerPool(Generic[Key]):
    """The container of `job.image` starts when the first task arrives."""

    def __init__(self, job: Job, size: int) -> None:
        self._job, self._size = job, size
        self._name = f"linclass-{os.urandom(6).hex()}"
        self._client: subprocess.Popen[bytes] | None = None
        self._ready: Ready | None = None

    def __enter__(self) -> "DockerPool[Key]":
        return self

    def __exit__(self, *_: Any) -> None:
        if not self._client:
            return
        try:
            with contextlib.suppress(subprocess.TimeoutExpired, OSError):
                self._client.communicate(timeout=_STOP_SECONDS)  # closing its input ends it
        finally:
            # Ctrl-C also reaches the client, perhaps before it has started the container.
            if self._client.poll() != 0:
                self._client.kill()
                self._client.wait()
                docker("rm", "--force", self._name)

    @property
    def has_started(self) -> bool:
        return self._ready is not None

    def ready(self) -> Ready:
        """Raises `UserError` if the tests do not load or confinement does not hold."""
        if self._ready is None:
            self._start_container()
            folder = self._job.autograder.folder
            for path in folder.rglob("*"):
                if path.is_file():
                    name = path.relative_to(folder).as_posix()
                    self._send(messages.ZipFile(name, path.read_bytes()))
            # None of this computer's paths means anything in there.
            autograder = replace(self._job.autograder, folder=Path())
            job = replace(self._job, autograder=autograder, hidden=())
            self._send(messages.Start(job, self._size))
            self._ready = self._receive().ready
        return self._ready

    def _start_container(self) -> None:
        if self._client is None:
            command = ["docker", "run", *_OPTIONS, "--name", self._name, self._job.image]
            self._client = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def grade(
        self, tasks: Iterable[tuple[Key, Task]], on_delay: Callable[[], None] = lambda: None
    ) -> Iterator[tuple[Key, Record]]:
        """Yields each record as it is finished."""
        unfinished: dict[int, Key] = {}
        waiting = 0

        def take_reply() -> Iterator[tuple[Key, Record]]:
            nonlocal waiting
            if isinstance(reply := self._receive(), messages.Taken):
                waiting -= 1
            elif isinstance(reply, messages.Delayed):
                on_delay()
            else:
                yield unfinished.pop(reply.number), reply.record

        if not self.has_started:
            self._job, tasks = read_ahead(self._job, tasks, self._start_container)
        for number, (key, task) in enumerate(tasks):
            self.ready()
            self._send(messages.Grade(number, task))
            unfinished[number] = key
            waiting += 1
            while waiting >= _AHEAD_PER_JUDGE * self._size:
                yield from take_reply()
        if unfinished:
            self._send(messages.Finish())
        while unfinished:
            yield from take_reply()

    def _send(self, message: messages.Message) -> None:
        assert self._client and self._client.stdin
        # If the container has ended, its last reply or the lack of one says so.
        with contextlib.suppress(OSError):
            messages.send(self._client.stdin, message)

    def _receive(self) -> Any:
        assert self._client and self._client.stdout
        try:
            reply = messages.receive(self._client.stdout)
        except EOFError:
            raise UserError(_STOPPED) from None
        if isinstance(reply, messages.Failed):
            raise UserError(reply.reason)
        return reply

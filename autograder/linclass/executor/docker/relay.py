"""Inside the container: an ordinary pool, which the command outside feeds."""

import os
import queue
import sys
import threading
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from msgspec.structs import replace

from linclass.common.requirements import check_requirements
from linclass.executor.docker import messages
from linclass.executor.engine.pool import Engine, Pool
from linclass.executor.wire.jobs import Task
from linclass.model.errors import UserError


class Relay:
    def __init__(self, root: Path, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._root, self._outgoing = root, outgoing
        self._source = root / "source"
        self._received: queue.SimpleQueue[Any] = queue.SimpleQueue()
        threading.Thread(target=self._listen, args=[incoming], daemon=True).start()

    def serve(self, engine: Engine) -> None:
        start = self._received.get()
        autograder = replace(start.job.autograder, folder=self._source)
        job = replace(start.job, autograder=autograder, hidden=(self._root,))
        for note in check_requirements(autograder.requirements):
            print(note, file=sys.stderr, flush=True)
        with Pool[int](engine, job, start.judges) as pool:
            messages.send(self._outgoing, messages.Started(pool.ready()))
            while True:
                for number, record in pool.grade(self._tasks(), self._report_delay):
                    messages.send(self._outgoing, messages.Graded(number, record))

    def _report_delay(self) -> None:
        messages.send(self._outgoing, messages.Delayed())

    def _tasks(self) -> Iterator[tuple[int, Task]]:
        while isinstance(message := self._received.get(), messages.Grade):
            messages.send(self._outgoing, messages.Taken())
            yield message.number, message.task

    def _listen(self, incoming: IO[bytes]) -> None:
        """However the command ends, our input closes, and the container ends with this process."""
        try:
            while True:
                message = messages.receive(incoming)
                if isinstance(message, messages.ZipFile):
                    path = self._source / message.name
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(message.content)
                else:
                    self._received.put(message)
        except EOFError:
            os._exit(0)
        except Exception:
            traceback.print_exc()
            os._exit(1)


def main() -> None:
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a stray print must not land among the messages
    with Engine() as engine:
        engine.start()  # it loads its libraries while the zip arrives
        try:
            Relay(Path.cwd(), incoming, outgoing).serve(engine)
        except UserError as error:
            messages.send(outgoing, messages.Failed(str(error)))


if __name__ == "__main__":
    main()

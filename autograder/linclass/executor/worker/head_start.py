"""A worker that runs the cells which a class shares, and then forks each student's worker."""

import os
import socket
from collections.abc import Callable

from linclass.executor.wire.events import Event
from linclass.executor.wire.forks import NUMBER
from linclass.executor.wire.state import fork_with_state
from linclass.executor.worker.notebook_run import NotebookRun
from linclass.executor.worker.runner import NeedsGuard


def run_shared_cells(run: NotebookRun) -> list[Event]:
    """Returns what each student's worker must report of them."""
    witness, events = run.runner.witness, list[Event]()
    witness.send = events.append
    run.service.send("reply", True)
    run.service.serve()
    for index in range(len(run.orders.steps)):
        try:
            run.run_step(index)
            is_plain = not any(event.kind == "error" or event.is_unlike_otter for event in events)
            is_alike = is_plain and not witness.has_looked_around
        except NeedsGuard:
            is_alike = False
        run.service.send("reply", is_alike)
        run.service.serve()
    return events


def serve_students(control: socket.socket, become_worker: Callable[[socket.socket], None]) -> None:
    """It answers as `serve_forks` does, but a confined process cannot stop another."""
    folder = os.getcwd()
    while True:
        request, descriptors, _, _ = socket.recv_fds(control, NUMBER.size, 1)
        if not descriptors:
            reply = os.waitstatus_to_exitcode(os.waitpid(NUMBER.unpack(request)[0], 0)[1])
        elif reply := fork_with_state():
            os.close(descriptors[0])
        else:
            control.close()
            os.chdir(folder)  # it may have been made anew
            return become_worker(socket.socket(fileno=descriptors[0]))
        control.sendall(NUMBER.pack(reply))

"""A process that forks a copy of itself on request. Judges and workers both start this way."""

import contextlib
import os
import signal
import socket
import struct
import traceback
from collections.abc import Callable

from linclass.executor.confine.libc import adopt_orphans, die_with_parent

NUMBER = struct.Struct("i")


def fork(run: Callable[[], None]) -> int:
    parent = os.getpid()
    if child := os.fork():
        return child
    try:
        die_with_parent(parent)
        run()
    except (EOFError, ConnectionError):
        pass
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(0)


def _stop(child: int) -> int:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(child, signal.SIGKILL)
    with contextlib.suppress(ProcessLookupError):
        os.kill(child, signal.SIGKILL)
    exit_code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    with contextlib.suppress(ChildProcessError):
        while os.waitpid(-child, 0):  # what it had started
            pass
    return exit_code


def serve_forks(
    control: socket.socket,
    run_child: Callable[[socket.socket], None],
    before_stop: Callable[[int], None] = lambda child: None,
) -> None:
    """Returns once the other end has closed, with every child stopped."""
    children: set[int] = set()
    adopt_orphans()

    def start(connection: socket.socket) -> int:
        def run() -> None:
            control.close()
            os.setpgid(0, 0)
            run_child(connection)

        with connection:
            child = fork(run)
        with contextlib.suppress(OSError):  # in both, since either may get there first
            os.setpgid(child, child)
        return child

    try:
        while True:
            request, descriptors, _, _ = socket.recv_fds(control, NUMBER.size, 1)
            if not request:
                return
            if descriptors:
                reply = start(socket.socket(fileno=descriptors[0]))
                children.add(reply)
            else:
                (child,) = NUMBER.unpack(request)
                children.remove(child)
                before_stop(child)
                reply = _stop(child)
            control.sendall(NUMBER.pack(reply))
    except ConnectionError:
        pass
    finally:
        before_stop(os.getpid())
        for child in children:
            _stop(child)


class Forks:
    """The asking end of `serve_forks`."""

    def __init__(self, control: socket.socket) -> None:
        self.control = control

    def start(self) -> tuple[int, socket.socket]:
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self.control, [NUMBER.pack(0)], [theirs.fileno()])
        return self._reply(), ours

    def stop(self, child: int) -> int:
        """Kill it and its group, and return its exit code, which is negative for a signal."""
        self.control.sendall(NUMBER.pack(child))
        return self._reply()

    def _reply(self) -> int:
        reply = self.control.recv(NUMBER.size, socket.MSG_WAITALL)
        if len(reply) != NUMBER.size:
            raise ConnectionError("the warm server has stopped")
        return NUMBER.unpack(reply)[0]

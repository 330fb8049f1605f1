"""A process that forks a copy of itself on request. Judges and workers both start this way."""

import contextlib
import os
import signal
import socket
import struct
import traceback
from collections.abc import Callable

from linclass.executor.confine.libc import die_with_parent

_NUMBER = struct.Struct("i")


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
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def serve_forks(control: socket.socket, run_child: Callable[[socket.socket], None]) -> None:
    """Returns once the other end has closed, with every child stopped."""
    children: set[int] = set()

    def start(connection: socket.socket) -> int:
        def run() -> None:
            control.close()
            os.setpgid(0, 0)
            run_child(connection)

        with connection:
            return fork(run)

    try:
        while True:
            request, descriptors, _, _ = socket.recv_fds(control, _NUMBER.size, 1)
            if not request:
                return
            if descriptors:
                reply = start(socket.socket(fileno=descriptors[0]))
                children.add(reply)
            else:
                (child,) = _NUMBER.unpack(request)
                children.remove(child)
                reply = _stop(child)
            control.sendall(_NUMBER.pack(reply))
    except ConnectionError:
        pass
    finally:
        for child in children:
            _stop(child)


class Forks:
    """The asking end of `serve_forks`."""

    def __init__(self, control: socket.socket) -> None:
        self.control = control

    def start(self) -> tuple[int, socket.socket]:
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self.control, [_NUMBER.pack(0)], [theirs.fileno()])
        return self._reply(), ours

    def stop(self, child: int) -> int:
        """Kill it and its group, and return its exit code, which is negative for a signal."""
        self.control.sendall(_NUMBER.pack(child))
        return self._reply()

    def _reply(self) -> int:
        reply = self.control.recv(_NUMBER.size, socket.MSG_WAITALL)
        if not reply:
            raise ConnectionError("the warm server has stopped")
        return _NUMBER.unpack(reply)[0]

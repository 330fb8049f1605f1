"""Length-prefixed messages on a socket."""

import socket
import struct
from collections.abc import Callable

from linclass.executor.wire.codec import MAX_MESSAGE_BYTES, WireError

_LENGTH = struct.Struct("!I")
_CHUNK_BYTES = 2**16


def limit_waits(connection: socket.socket, seconds: float) -> None:
    """To less than a second. Python's own timeout would add a system call to every message."""
    interval = struct.pack("@ll", 0, round(seconds * 1e6))
    for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
        connection.setsockopt(socket.SOL_SOCKET, option, interval)


class Channel:
    """`watch` runs after each wait on the socket, and is told whether `limit_waits` ended it.

    It may raise, which is how a peer that stalls or drips bytes is given up on.
    """

    def __init__(
        self, connection: socket.socket, watch: Callable[[bool], None] = lambda _: None
    ) -> None:
        self._connection = connection
        self._watch = watch
        self._received = bytearray()

    def send(self, *messages: bytes) -> None:
        unsent = memoryview(b"".join([_LENGTH.pack(len(one)) + one for one in messages]))
        while unsent:
            try:
                unsent = unsent[self._connection.send(unsent) :]
            except BlockingIOError:
                self._watch(True)
            except OSError as error:
                raise EOFError from error

    def receive(self) -> bytes:
        self._fill(_LENGTH.size)
        (length,) = _LENGTH.unpack_from(self._received)
        if length > MAX_MESSAGE_BYTES:
            raise WireError("too large")
        self._fill(end := _LENGTH.size + length)
        message = bytes(self._received[_LENGTH.size : end])
        del self._received[:end]
        return message

    def _fill(self, count: int) -> None:
        while len(self._received) < count:
            try:
                chunk = self._connection.recv(_CHUNK_BYTES)
                if not chunk:
                    raise EOFError
                self._received += chunk
            except BlockingIOError:
                self._watch(True)
            except OSError as error:
                raise EOFError from error
            else:
                self._watch(False)

"""Length-prefixed messages on a socket."""

import socket
import struct
from collections.abc import Callable

from linclass.executor.wire.codec import MAX_MESSAGE_BYTES, WireError

_LENGTH = struct.Struct("!I")
_CHUNK_BYTES = 2**16


class Channel:
    """`watch` runs after each wait on the socket, and is told whether its timeout passed.

    It may raise, which is how a peer that stalls or drips bytes is given up on.
    """

    def __init__(
        self, connection: socket.socket, watch: Callable[[bool], None] = lambda _: None
    ) -> None:
        self._connection = connection
        self._watch = watch
        self._received = bytearray()

    def send(self, message: bytes) -> None:
        unsent = memoryview(_LENGTH.pack(len(message)) + message)
        while unsent:
            try:
                unsent = unsent[self._connection.send(unsent) :]
            except TimeoutError:
                self._watch(True)
            except OSError as error:
                raise EOFError from error

    def receive(self) -> bytearray:
        (length,) = _LENGTH.unpack(self._take(_LENGTH.size))
        if length > MAX_MESSAGE_BYTES:
            raise WireError("too large")
        return self._take(length)

    def _take(self, count: int) -> bytearray:
        while len(self._received) < count:
            try:
                chunk = self._connection.recv(_CHUNK_BYTES)
                if not chunk:
                    raise EOFError
                self._received += chunk
            except TimeoutError:
                self._watch(True)
            except OSError as error:
                raise EOFError from error
            else:
                self._watch(False)
        taken = self._received[:count]
        del self._received[:count]
        return taken

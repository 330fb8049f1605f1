"""Where a worker has got to, in memory that its judge can still read after it has died."""

import mmap
import struct

_POSITION = struct.Struct("iiH")
_NOTE_BYTES = 4000
NOWHERE = (-1, -1)


class Progress:
    """Make one before forking. A worker can write anything here, so it is only ever a hint."""

    def __init__(self) -> None:
        self._memory = mmap.mmap(-1, _POSITION.size + _NOTE_BYTES)

    def write(self, step: int, statement: int) -> None:
        _POSITION.pack_into(self._memory, 0, step, statement, 0)

    def read(self) -> tuple[int, int]:
        step, statement, _ = _POSITION.unpack_from(self._memory)
        return step, statement

    def write_note(self, note: bytes) -> None:
        """It lasts until the worker moves on, and so may explain why it never did."""
        note = note[:_NOTE_BYTES]
        self._memory[_POSITION.size : _POSITION.size + len(note)] = note
        _POSITION.pack_into(self._memory, 0, *self.read(), len(note))

    def read_note(self) -> bytes:
        *_, length = _POSITION.unpack_from(self._memory)
        return self._memory[_POSITION.size : _POSITION.size + length]

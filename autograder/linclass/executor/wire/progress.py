"""Where a worker has got to, in memory that its judge can still read after it has died."""

import mmap
import struct

_POSITION = struct.Struct("ii")
NOWHERE = (-1, -1)


class Progress:
    """Make one before forking. A worker can write anything here, so it is only ever a hint."""

    def __init__(self) -> None:
        self._memory = mmap.mmap(-1, _POSITION.size)

    def write(self, step: int, statement: int) -> None:
        _POSITION.pack_into(self._memory, 0, step, statement)

    def read(self) -> tuple[int, int]:
        step, statement = _POSITION.unpack_from(self._memory)
        return step, statement

"""What passes through the container's standard input and output. It is plain data, never pickle."""

import struct
from pathlib import Path, PurePath
from typing import IO, Any

import msgspec
from msgspec import Struct

from linclass.executor.wire.jobs import Job, Ready, Task
from linclass.model.record import Record

_LENGTH = struct.Struct("!Q")


class Message(Struct, tag=True):
    pass


class ZipFile(Message):
    name: str
    content: bytes


class Start(Message):
    """Follows the last file of the autograder zip."""

    job: Job
    judges: int


class Grade(Message):
    number: int
    task: Task


class Finish(Message):
    """No more tasks come until every record is back."""


class Started(Message):
    ready: Ready


class Taken(Message):
    """The pool has taken a task, so there is room for another."""


class Graded(Message):
    number: int
    record: Record


class Delayed(Message):
    """Only slow tasks are left."""


class Failed(Message):
    reason: str


def _as_text(path: PurePath) -> str:
    return path.as_posix()


_ENCODER = msgspec.msgpack.Encoder(enc_hook=_as_text)
_DECODER = msgspec.msgpack.Decoder(
    ZipFile | Start | Grade | Finish | Started | Taken | Graded | Delayed | Failed,
    dec_hook=lambda _, text: Path(text),
)


def send(stream: IO[bytes], message: Message) -> None:
    data = _ENCODER.encode(message)
    stream.write(_LENGTH.pack(len(data)))
    stream.write(data)
    stream.flush()


def receive(stream: IO[bytes]) -> Any:
    (length,) = _LENGTH.unpack(_read(stream, _LENGTH.size))
    return _DECODER.decode(_read(stream, length))


def _read(stream: IO[bytes], count: int) -> bytes:
    if len(data := stream.read(count)) < count:
        raise EOFError
    return data

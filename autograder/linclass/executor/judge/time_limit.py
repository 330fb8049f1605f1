"""A limit on the judge's own time. A value can make a test spin, as in `while f(x) != 0`."""

import signal
from types import FrameType
from typing import Any, ClassVar

from linclass.executor.judge.remote import Remote

_AGAIN_SECONDS = 0.1  # in case the test swallows the error


class TimeLimit:
    """Only the outermost counts, so a test's limit covers the stand-ins that it reaches."""

    _entered: ClassVar[list[Remote]] = []

    def __init__(self, remote: Remote, seconds: float) -> None:
        self._remote, self._seconds = remote, seconds
        signal.signal(signal.SIGPROF, self._give_up)

    def __enter__(self) -> None:
        self._entered.append(self._remote)
        if len(self._entered) == 1:
            signal.setitimer(signal.ITIMER_PROF, self._seconds, _AGAIN_SECONDS)

    def __exit__(self, *_: Any) -> None:
        self._entered.pop()
        if not self._entered:
            signal.setitimer(signal.ITIMER_PROF, 0)

    @classmethod
    def _give_up(cls, _: int, frame: FrameType | None) -> None:
        # Not in the middle of entering or leaving, which would leave the timer on.
        if cls._entered and not (frame and frame.f_globals is globals()):
            raise cls._entered[0].session.lose("timed_out")

"""Not working out a verdict that an earlier student's identical replies have already had.

A test is a function of what it hears. So we put the same requests to the worker, and run the test
itself only from the first reply that is new. The student's code is called exactly as before.
"""

from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from linclass.executor.entropy import generators_state, restore_generators
from linclass.executor.judge.session import Session
from linclass.model.limits import MB

Verdict = TypeVar("Verdict")
_Key = tuple[Hashable, bytes | None]  # with the state of the generators, where that matters

_MAX_BYTES = 48 * MB
_MAX_CASE_BYTES = 4 * MB
_NODE_BYTES = 400


@dataclass
class _Turn(Generic[Verdict]):
    requests: list[bytes] = field(default_factory=list)
    after: dict[bytes, "_Turn[Verdict]"] = field(default_factory=dict)  # by the worker's reply
    verdict: Verdict | None = None
    generators: bytes | None = None  # as the test left them, if it drew random numbers


class Line:
    """A session's messages, of which a test that starts late hears the first from a record."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.sent: deque[bytes] = deque()
        self.heard: deque[bytes] = deque()
        self.log: list[tuple[bool, bytes]] | None = None  # true for a request

    def send(self, message: bytes) -> None:
        if not self.sent:
            self.session.send(message)
        elif self.sent.popleft() != message:
            raise RuntimeError("A test made other requests than it did for the same replies.")
        if self.log is not None:
            self.log.append((True, message))

    def receive(self) -> bytes:
        message = self.heard.popleft() if self.heard else self.session.receive()
        if self.log is not None:
            self.log.append((False, message))
        return message


class Precedents(Generic[Verdict]):
    def __init__(self) -> None:
        self._first_turns: dict[_Key, _Turn[Verdict]] = {}
        self._that_draw: set[Hashable] = set()  # these also depend on the tests before them
        self._bytes = 0

    def decide(self, start: Hashable, line: Line, test: Callable[[], Verdict]) -> Verdict:
        """`start` is all that the test knows as it begins. It may set `line.log` to None."""
        before = generators_state() if start in self._that_draw else None
        turn = self._first_turns.get((start, before))
        sent, heard = deque[bytes](), deque[bytes]()
        while turn:
            for request in turn.requests:
                line.session.send(request)
            if turn.verdict is not None:
                if turn.generators:
                    restore_generators(turn.generators)
                return turn.verdict
            sent += turn.requests
            heard.append(line.session.receive())
            turn = turn.after.get(heard[-1])
        line.sent, line.heard, line.log = sent, heard, []
        before = before or generators_state()
        verdict = test()
        log, line.log, after = line.log, None, generators_state()
        if log is not None:
            if after != before:
                self._that_draw.add(start)
            key = start, before if start in self._that_draw else None
            self._remember(key, log, verdict, None if after == before else after)
        return verdict

    def _remember(
        self, key: _Key, log: list[tuple[bool, bytes]], verdict: Verdict, after: bytes | None
    ) -> None:
        size = _NODE_BYTES + sum(len(message) + _NODE_BYTES for _, message in log)
        size += len(key[1] or b"") + len(after or b"")
        if size > _MAX_CASE_BYTES:
            return
        if self._bytes + size > _MAX_BYTES:  # the common answers soon come back
            self._first_turns, self._that_draw, self._bytes = {}, set(), 0
            return
        self._bytes += size
        turn, requests = self._first_turns.setdefault(key, _Turn()), []
        for is_request, message in log:
            if is_request:
                requests.append(message)
            else:
                turn.requests, requests = requests, []
                turn = turn.after.setdefault(message, _Turn())
        turn.requests, turn.verdict, turn.generators = requests, verdict, after

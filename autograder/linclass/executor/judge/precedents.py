"""Not working out a verdict that an earlier student's identical replies have already had.

A test is a function of what it hears. So we put the same requests to the worker, and run the test
itself only from the first reply that is new. The student's code is called exactly as before.
"""

from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from linclass.executor.entropy import ENTROPY
from linclass.executor.judge.session import Session
from linclass.executor.wire.state import Generators
from linclass.model.limits import MB

Verdict = TypeVar("Verdict")
_Key = tuple[Hashable, int | None]  # with the position of the entropy, if the test draws on it

_MAX_BYTES = 48 * MB
_MAX_CASE_BYTES = 4 * MB
_NODE_BYTES = 400


@dataclass
class _Turn(Generic[Verdict]):
    requests: list[bytes] = field(default_factory=list)
    after: dict[bytes, "_Turn[Verdict]"] = field(default_factory=dict)  # by the worker's reply
    verdict: Verdict | None = None
    entropy_used: int = 0  # even a generator that is given a seed first takes some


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
        self._using_entropy: set[Hashable] = set()
        self._bytes = 0
        self.tests_run = 0

    def decide(self, start: Hashable | None, line: Line, test: Callable[[], Verdict]) -> Verdict:
        """`start` is all that the test knows as it begins, if that can be told.

        The test may set `line.log` to None, and is then not remembered.
        """
        position = ENTROPY.position
        turn = self._first_turns.get(self._key(start, position))
        sent, heard = deque[bytes](), deque[bytes]()
        while turn:
            if turn.requests:
                line.session.send(*turn.requests)
            if turn.verdict is not None:
                ENTROPY.skip_to(position + turn.entropy_used)
                return turn.verdict
            sent += turn.requests
            heard.append(line.session.receive())
            turn = turn.after.get(heard[-1])
        self.tests_run += 1
        if start is None:
            return test()
        line.sent, line.heard, line.log = sent, heard, []
        draws = Generators.now()  # a test that draws from them depends on the tests before it
        verdict = test()
        log, line.log = line.log, None
        if log is not None and Generators.now() == draws:
            if used := ENTROPY.position - position:
                self._using_entropy.add(start)
            self._remember(self._key(start, position), log, verdict, used)
        return verdict

    def _key(self, start: Hashable, position: int) -> _Key:
        return start, position if start in self._using_entropy else None

    def _remember(
        self, key: _Key, log: list[tuple[bool, bytes]], verdict: Verdict, entropy_used: int
    ) -> None:
        size = _NODE_BYTES + sum(len(message) + _NODE_BYTES for _, message in log)
        if size > _MAX_CASE_BYTES:
            return
        if self._bytes + size > _MAX_BYTES:  # the common answers soon come back
            self._first_turns, self._using_entropy, self._bytes = {}, set(), 0
            return
        self._bytes += size
        turn, requests = self._first_turns.setdefault(key, _Turn()), []
        for is_request, message in log:
            if is_request:
                requests.append(message)
            else:
                turn.requests, requests = requests, []
                turn = turn.after.setdefault(message, _Turn())
        turn.requests, turn.verdict, turn.entropy_used = requests, verdict, entropy_used

"""The student's namespace as a test sees it: plain values, and stubs for what stays behind."""

import builtins
import contextlib
import hashlib
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NoReturn

import numpy as np

from linclass.executor.judge.precedents import Line, Precedents
from linclass.executor.judge.session import Session
from linclass.executor.wire.codec import WireError, decode, encode
from linclass.executor.wire.events import AGREES, PEEKS, Place
from linclass.executor.wire.state import write_state
from linclass.model.record import Obstacle

# A test may name these among its parameters, and gets the judge's own.
_MODULES = frozenset({"numpy", "pandas", "math", "random", "datascience", "itertools", "re"})
_TYPES = {kind.__name__: kind for kind in (bool, int, float, str, list, tuple, dict, set)}
_LIBRARIES = ("builtins", "math", "numpy", "operator")
_MAX_CALLBACK_DEPTH = 20
_MAX_DOUBTS = 5


class RemoteObject:
    """Its attributes can be read and called. It never decides a comparison."""

    def __init__(self, remote: "Remote", handle: int | None, type_name: str) -> None:
        self._remote, self._handle, self.remote_type = remote, handle, type_name

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or self._handle is None:
            raise AttributeError(name)
        return self._remote.value_of("attribute", self, name)

    def __eq__(self, other: object) -> NoReturn:
        raise TypeError(f"unsupported type {self.remote_type}")

    __hash__ = object.__hash__

    def __deepcopy__(self, memo: Any) -> "RemoteObject":
        return self


class Remote(Mapping[str, Any]):
    def __init__(self, session: Session, on_event: Callable[[str], object]) -> None:
        self.session, self._on_event = session, on_event
        self.line = Line(session)
        self._last_heard = self._values_digest = b""
        self._read_values: dict[str, Any] = {}
        self._unread_values: bytes | None = None
        self._asked: set[str] = set()
        self._callbacks: list[Callable[..., Any] | None] = []
        self._lent_by_tests: list[int] = []
        self._depth = 0
        # Why a failure here might not be one in a real kernel.
        self.doubts: set[Obstacle] = set()
        self.blocked_at: Place | None = None  # the notebook's line, if a call met an obstacle
        self.trick = ""  # what the worker saw in the last case that puts a pass in doubt
        self._keeps_random = False

    def receive(self) -> tuple[Any, ...]:
        while True:
            self._last_heard = self.line.receive()
            message = self._decode(self._last_heard)
            if not (isinstance(message, tuple) and message and isinstance(message[0], str)):
                raise self.session.lose("crashed")
            if message[0] not in ("reply", "callback"):
                self.line.log = None  # it tells of more than the test's own business
            match message:
                case ("exhausted", str(what)):
                    raise self.session.exhausted(what)
                case ("event", str(event)):
                    self._on_event(event)
                case ("blocked", str(need), str(remedy), None | (int(), int()) as place):
                    texts = (
                        text[:100].encode(errors="replace").decode() for text in (need, remedy)
                    )
                    if len(self.doubts) < _MAX_DOUBTS:
                        self.doubts.add(Obstacle(*texts))
                    self.blocked_at = place and (place[0], place[1])
                case ("suspect", str(trick)) if trick in (AGREES, PEEKS):
                    self.trick = trick
                case ("callback", int(index), tuple(arguments), dict(options)):
                    self._call_back(index, arguments, options)
                case _:
                    return message

    def end_case(self) -> None:
        """A function that a test passed in is of no use to the notebook afterward."""
        self.session.test = None
        while self._lent_by_tests:
            self._callbacks[self._lent_by_tests.pop()] = None

    def hold(self, name: str, value: Any) -> None:
        self._values[name], self._values_digest = value, b""

    def begin_case(self, is_hidden: bool) -> None:
        self.session.test, self.blocked_at, self.trick = object(), None, ""
        self._keeps_random = is_hidden

    def send(self, *message: Any) -> None:
        self.line.send(encode(message, self._refer))

    def request(self, kind: type, *message: Any) -> Any:
        self.send(*message)
        match self.receive():
            case ("reply", value) if isinstance(value, kind):
                return value
        raise self.session.lose("crashed")

    def begin_question(self, names: list[str], values: bytes | None) -> None:
        """`values` are those of `names`, if the worker has sent them already."""
        self._asked, self._unread_values = set(names), values
        if values is None:
            self._read_values = self.request(dict, "values", names)
        self._values_digest = hashlib.sha256(values or self._last_heard).digest()

    @property
    def _values(self) -> dict[str, Any]:
        """A test that has a precedent never asks for them."""
        if self._unread_values is not None:
            match self._decode(self._unread_values):
                case ("reply", dict(values)):
                    self._read_values, self._unread_values = values, None
                case _:
                    raise self.session.lose("crashed")
        return self._read_values

    def _decode(self, message: bytes) -> Any:
        try:
            return decode(message, self._resolve)
        except WireError:
            raise self.session.lose("crashed") from None

    def decide(self, precedents: Precedents[Any], case: object, test: Callable[[], Any]) -> Any:
        """What `test` returns, or did return for a student who gave the same replies."""

        def run() -> tuple[Any, int]:
            if not self._values_digest:
                return test(), len(self._callbacks)
            before = encode(self._values, _identify)
            verdict = test()
            with contextlib.suppress(WireError):
                if encode(self._values, _identify) == before:
                    return verdict, len(self._callbacks)
            self._values_digest, self.line.log = b"", None  # later cases see what it changed
            return verdict, len(self._callbacks)

        start = (
            (id(case), self._values_digest, len(self._callbacks)) if self._values_digest else None
        )
        verdict, total = precedents.decide(start, self.line, run)
        self._callbacks += [None] * (total - len(self._callbacks))
        return verdict

    def take_state(self) -> None:
        state = self.request(tuple, "state")
        try:
            write_state(state)
        except Exception:
            raise self.session.lose("crashed") from None

    def can_send(self, value: Any) -> bool:
        try:
            encode(value, self._refer)
        except WireError:
            return False
        return True

    def __getitem__(self, name: str) -> Any:
        if name not in self._asked:
            self._asked.add(name)
            self._values_digest, self.line.log = b"", None  # later cases know it too
            self._values.update(self.request(dict, "values", [name]))
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.request(list, "names"))

    def __len__(self) -> int:
        return len(self.request(list, "names"))

    def value_of(self, *message: Any) -> Any:
        match self.request(dict, *message):
            case {"error": (str(name), str(base), str(text), bool(used_a_blank))}:
                error = _rebuild_error(name, base, text)
                vars(error)["used_a_blank"] = used_a_blank
                raise error
            case {"value": value}:
                return value
        raise self.session.lose("crashed")

    def _call(self, function: Any, arguments: Any, options: Any, request: str = "call") -> Any:
        if self._keeps_random:
            self._keeps_random = False
            self.send("keep_random")
        return self.value_of(request, function, arguments, options)

    def _call_back(self, index: int, arguments: tuple[Any, ...], options: dict[str, Any]) -> None:
        if not 0 <= index < len(self._callbacks) or self._depth > _MAX_CALLBACK_DEPTH:
            raise self.session.lose("crashed")
        if (function := self._callbacks[index]) is None:
            return self.send("continue", None, "RuntimeError", "the test that passed it has ended")
        if index not in self._lent_by_tests:  # a stand-in, which rests on this student's values
            self.line.log = None
            self.session.stand_in_calls += 1
        self._depth += 1
        try:
            self.send("continue", function(*arguments, **options), "", "")
        except Exception as error:
            self.send("continue", None, type(error).__name__, str(error)[:300])
        finally:
            self._depth -= 1

    def _refer(self, value: Any) -> tuple[Any, ...]:
        if isinstance(value, np.random.Generator) and isinstance(
            value.bit_generator, np.random.PCG64
        ):
            return "generator", value.bit_generator.state
        if (handle := getattr(value, "__dict__", {}).get("_handle")) is not None:
            return "yours", handle
        if not callable(value):
            raise WireError(f"unsupported type {type(value).__name__}")
        name = getattr(value, "__name__", "function")
        for library in _LIBRARIES:
            if vars(sys.modules[library]).get(name) is value:
                return "library", library, name
        if self.session.test:
            self._lent_by_tests.append(len(self._callbacks))
        self._callbacks.append(value)
        return "callback", len(self._callbacks) - 1, name

    def _resolve(self, description: Any) -> Any:
        match description:
            case ("module", str(name)) if name in _MODULES:
                return sys.modules[name]
            case ("type", str(name)) if name in _TYPES:
                return _TYPES[name]
            case ("module" | "type" as kind, str()):
                return RemoteObject(self, None, kind)
            case ("object", int(handle), str(type_name)):
                return RemoteObject(self, handle, type_name[:80])
            case ("function", int(handle), str(name)):

                def function(*arguments: Any, **options: Any) -> Any:
                    return self._call(function, arguments, options)

                function.__name__ = name[:80]
                vars(function)["_handle"] = handle
                vars(function)["_watched_call"] = lambda *a: self._call(function, a, {}, "watch")
                return function
        raise WireError("not a reference")


def _identify(value: Any) -> tuple[int]:
    return (id(value),)


def _rebuild_error(name: str, base_name: str, text: str) -> Exception:
    """An error of the same name that `except` treats alike. It can never be a `SystemExit`."""
    base = getattr(builtins, base_name, None)
    if not (isinstance(base, type) and issubclass(base, Exception)):
        base = Exception
    members = {"__init__": Exception.__init__, "__str__": lambda error: text[:500]}
    try:
        return type(name[:80], (base,), members)(text[:500])
    except Exception:
        return Exception(text[:500])

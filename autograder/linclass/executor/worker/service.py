"""The worker's side of the wire: it sends values, and calls functions when the judge asks."""

import builtins
import importlib
import json
import operator
import os
import sys
import threading
from collections.abc import Callable
from types import FrameType, ModuleType
from typing import Any

import msgspec

from linclass.checks.arguments import watched_call
from linclass.checks.blanks import used_a_blank
from linclass.executor.wire.channel import Channel
from linclass.executor.wire.codec import WireError, decode, encode
from linclass.executor.wire.events import Event, Place
from linclass.executor.wire.state import Generators, fork_with_state, read_state, write_state
from linclass.executor.worker.absent import Absent
from linclass.executor.worker.causes import Exhausted
from linclass.executor.worker.endless import LoopWatch
from linclass.executor.worker.footprint import footprint, reaches_own_code
from linclass.executor.worker.otter_tests import OtterTests
from linclass.executor.worker.runner import Runner, error_text
from linclass.model.record import Obstacle

_DISCARDED = 86  # an exit code


class _Unsendable:
    """Stands for a value that is too large for the wire."""

    def __init__(self, value: Any) -> None:
        self.type_name = f"{type(value).__name__} that is too large to check"


class Service:
    def __init__(self, channel: Channel, otter_tests: OtterTests, runner: Runner) -> None:
        self.runner, self.otter_tests = runner, otter_tests
        self._channel = channel
        self._owner = os.getpid()  # a process that the notebook starts has the socket too
        self._has_changed: Callable[[], bool] = bool
        self._turn = threading.RLock()  # or the notebook's threads would get each other's replies
        self._lent: list[Any] = []
        self._generators: Generators | None = None
        self._loop_watch = LoopWatch(
            runner.witness.cells, lambda: self.send("exhausted", "endless")
        )

    def look_for_a_loop(self, frame: FrameType | None) -> None:
        if os.getpid() == self._owner:
            self._loop_watch.look(frame)

    def send(self, *message: Any) -> None:
        if os.getpid() == self._owner:
            self._channel.send(encode(message, self._refer))
        elif message[0] != "event":
            os._exit(0)

    def send_event(self, event: Event) -> None:
        # Not msgspec's encoder, since a student's text need not be valid Unicode.
        text = json.dumps(msgspec.to_builtins(event), ensure_ascii=False)
        self.send("event", text.encode(errors="replace").decode())

    def receive(self) -> tuple[Any, ...]:
        return decode(self._channel.receive(), self._resolve)

    def present(self, occasion: str, question: str, names: list[str]) -> None:
        """The values are a message of their own, which the judge may not need to read."""
        self._send_values(self.look_up(names), encode((occasion, question)))

    def _send_values(self, values: dict[str, Any], *heading: bytes) -> None:
        if os.getpid() != self._owner:
            os._exit(0)
        try:
            reply = encode(("reply", values), self._refer)
        except Exception:
            values = {name: self._sendable(value) for name, value in values.items()}
            reply = encode(("reply", values), self._refer)
        self._channel.send(*heading, reply)

    def look_up(self, names: list[str]) -> dict[str, Any]:
        namespace = self.runner.namespace
        return {name: namespace[name] for name in names if name in namespace}

    def serve(self) -> list[Any]:
        """Answer requests until the judge says to go on, and return what came with that."""
        while True:
            request, *details = self.receive()
            if request == "continue":
                return details
            getattr(self, f"_on_{request}")(*details)

    def _sendable(self, value: Any) -> Any:
        try:
            encode(value, self._refer)
        except Exception:
            return _Unsendable(value)
        return value

    def _refer(self, value: Any) -> tuple[Any, ...]:
        if isinstance(value, ModuleType):
            return "module", value.__name__
        if isinstance(value, type) and value.__module__ == "builtins":
            return "type", value.__name__
        self._lent.append(value)
        if type(value) is Absent:
            self._blocked(value._obstacle, [])
            return "object", len(self._lent) - 1, "value that we could not compute"
        if callable(value):
            return "function", len(self._lent) - 1, str(getattr(value, "__name__", "function"))
        type_name = value.type_name if type(value) is _Unsendable else type(value).__name__
        return "object", len(self._lent) - 1, type_name

    def _resolve(self, description: tuple[Any, ...]) -> Any:
        kind, *details = description
        if kind == "yours":
            return self._lent[details[0]]
        if kind == "library":
            return operator.attrgetter(details[1])(importlib.import_module(details[0]))
        if kind == "generator":
            generator = importlib.import_module("numpy").random.default_rng(0)
            generator.bit_generator.state = details[0]
            return generator

        def call_back(*arguments: Any, **options: Any) -> Any:
            with self._turn:
                self.send("callback", details[0], arguments, options)
                value, error_name, text = self.serve()
            if error_name:
                raise getattr(builtins, error_name, RuntimeError)(text)
            return value

        call_back.__name__ = details[1]
        return call_back

    def _blocked(self, obstacle: Obstacle, places: list[Place]) -> None:
        self.send("blocked", obstacle.need, obstacle.remedy, places[-1] if places else None)

    def _blame(self, error: BaseException) -> None:
        if obstacle := self.runner.causes.obstacle(error):
            self._blocked(obstacle, self.runner.witness.places_of(error))

    def _on_keep_random(self) -> None:
        self._generators = self._generators or Generators.now()

    def restore_random(self) -> None:
        """Hidden tests never ran in the student's kernel, so they must not use up its numbers."""
        if self._generators:
            self._generators.restore()
            self._generators = None

    def _on_values(self, names: list[str]) -> None:
        self._send_values(self.look_up(names))

    def _on_names(self) -> None:
        self.send("reply", [name for name in self.runner.namespace if type(name) is str])

    def _on_set_state(self, state: tuple[Any, ...]) -> None:
        write_state(state)

    def _on_state(self) -> None:
        self.send("reply", read_state())

    def _on_otter_test(self, token: str, names: list[str], kind: str, *details: Any) -> None:
        self.runner.causes.forget()
        outcome = self.otter_tests.run(
            kind,
            details,
            names,
            self._blame,
            lambda trick: self.send("suspect", trick),
            lambda obstacle: self._blocked(obstacle, []),
        )
        self.send("reply", (token, outcome))

    def _on_end_check(self) -> None:
        self.otter_tests.forget()

    def _on_may_overhear(self, names: list[str]) -> None:
        self.send("reply", reaches_own_code(self.otter_tests.namespace, names))

    def _on_fork(self, names: list[str], with_random: bool) -> None:
        """A fork serves the judge until it is discarded, and this process hears none of that."""
        try:
            child = fork_with_state()
        except OSError:
            return self.send("exhausted", "processes")
        if child:
            if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) != _DISCARDED:
                os._exit(1)
            return None
        try:
            self._owner, namespace = os.getpid(), self.otter_tests.namespace
            sys.path_importer_cache.pop(str(self.runner.folder.path), None)
            before = footprint(namespace, names, with_random)
            self._has_changed = lambda: footprint(namespace, names, with_random) != before
            self.send("reply", True)
            self.serve()
        except (Exhausted, MemoryError) as error:
            self.send("exhausted", str(error) if isinstance(error, Exhausted) else "memory")
        finally:
            os._exit(1)

    def _on_discard(self) -> None:
        self.send("reply", self._has_changed())
        os._exit(_DISCARDED)

    def _on_attribute(self, target: Any, name: str) -> None:
        self._on_call(getattr, (target, name), {})

    def _on_watch(self, function: Any, arguments: tuple[Any, ...], _options: Any) -> None:
        self._on_call(watched_call, (function, arguments), {})

    def _on_call(self, function: Any, arguments: tuple[Any, ...], options: Any) -> None:
        self.runner.causes.forget()
        try:
            outcome = {"value": function(*arguments, **options)}
        except WireError as error:
            outcome = {"error": ("TypeError", "TypeError", str(error), False)}
        except BaseException as error:
            self._blame(error)
            base = next(kind for kind in type(error).__mro__ if kind.__module__ == "builtins")
            names = type(error).__name__, base.__name__
            outcome = {"error": (*names, error_text(error), used_a_blank(error))}
        self._send_values(outcome)

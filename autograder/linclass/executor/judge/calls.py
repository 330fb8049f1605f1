"""Letting a stand-in take the calls that the student's own function was written for."""

import ast
import functools
import inspect
from collections import Counter
from collections.abc import Callable, Iterable
from inspect import BoundArguments, Parameter, Signature
from typing import Any

from linclass.executor.judge.signatures import signatures
from linclass.executor.judge.solution import SEQUENCES, Fetch, as_array
from linclass.executor.wire.codec import WireError, encode

Function = Callable[..., Any]

_COMPARED_CALLS = 100


class Calls:
    """For one run. The reference may need an array where a student's function takes a list."""

    def __init__(self, pythons: Iterable[str] = (), lists_as_arrays: bool = False) -> None:
        self._pythons, self._lists_as_arrays = list(pythons), lists_as_arrays
        self._list_calls: Counter[Function] = Counter()
        self.was_refused = False  # a call used a parameter that the student had added
        self.lists_matter = False  # some call may have come out otherwise with arrays

    def adapted(self, name: str, reference: Function, fetch: Fetch) -> Function:
        @functools.wraps(reference)
        def call(*arguments: Any, **options: Any) -> Any:
            try:
                return self._call(reference, arguments, options)
            except TypeError:
                ours = inspect.signature(reference)
                if _fits(ours, arguments, options) or not (theirs := self._signature(name)):
                    raise
            bound, count = theirs.bind(*arguments, **options), len(ours.parameters)
            for added in list(theirs.parameters.values())[count:]:
                if added.name in bound.arguments and not _is_default(added, bound, fetch):
                    self.was_refused = True
                    raise TypeError(f"our `{name}` has no parameter `{added.name}`")
            bound.apply_defaults()
            return self._call(reference, tuple(_value_of(x, fetch) for x in bound.args[:count]), {})

        return call

    def _call(self, function: Function, arguments: tuple[Any, ...], options: Any) -> Any:
        if not any(isinstance(item, SEQUENCES) for item in (*arguments, *options.values())):
            return function(*arguments, **options)

        def with_arrays() -> Any:
            named = {name: as_array(item) for name, item in options.items()}
            return function(*map(as_array, arguments), **named)

        if self._lists_as_arrays:
            return with_arrays()
        try:
            result = function(*arguments, **options)
        except Exception:
            self.lists_matter = True
            raise
        self._list_calls[function] += 1
        if not self.lists_matter and self._list_calls[function] <= _COMPARED_CALLS:
            # A second call must not reach the student's code, which might notice.
            self.lists_matter = any(map(callable, arguments)) or not _gives(with_arrays, result)
        return result

    def _signature(self, name: str) -> Signature | None:
        found = (signatures(python).get(name) for python in reversed(self._pythons))
        return next(filter(None, found), None)


def _gives(call: Callable[[], Any], result: Any) -> bool:
    try:
        return encode(call()) == encode(result)
    except Exception:
        return False


def _fits(signature: Signature, arguments: tuple[Any, ...], options: dict[str, Any]) -> bool:
    try:
        signature.bind(*arguments, **options)
    except TypeError:
        return False
    return True


def _is_default(parameter: Parameter, bound: BoundArguments, fetch: Fetch) -> bool:
    try:
        return encode(bound.arguments[parameter.name]) == encode(
            _value_of(parameter.default, fetch)
        )
    except (WireError, ValueError, KeyError):
        return False


def _value_of(argument: Any, fetch: Fetch) -> Any:
    """A default is still source. The judge runs none of that, so it must be a literal or a name."""
    if isinstance(argument, ast.Name):
        return fetch([argument.id])[argument.id]
    return ast.literal_eval(argument) if isinstance(argument, ast.expr) else argument

"""Letting a stand-in take the calls that the student's own function was written for."""

import ast
import contextlib
import functools
import inspect
import re
from collections import Counter
from collections.abc import Callable, Iterable
from inspect import BoundArguments, Parameter, Signature
from typing import Any

from linclass.executor.judge.solution import SEQUENCES, Fetch, as_array
from linclass.executor.wire.codec import WireError, encode

Function = Callable[..., Any]

_COMPARED_CALLS = 100
# Only these are parsed, since the mistake may be a syntax error below one.
_HEAD = re.compile(
    r"^def +(\w+) *\((.{0,2000}?)\) *(?:->[^:]{0,200})?:|^(\w+) *= *lambda\b([^:]{0,2000}):",
    re.M | re.S,
)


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
        did_matter, self.lists_matter = self.lists_matter, True
        result = function(*arguments, **options)
        self._list_calls[function] += 1
        with contextlib.suppress(Exception):
            self.lists_matter = did_matter or (
                self._list_calls[function] <= _COMPARED_CALLS
                and (any(map(callable, arguments)) or encode(with_arrays()) != encode(result))
            )
        return result

    def _signature(self, name: str) -> Signature | None:
        found = (_signatures(python).get(name) for python in reversed(self._pythons))
        return next(filter(None, found), None)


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


@functools.lru_cache(256)
def _signatures(python: str) -> dict[str, Signature]:
    found = {}
    for head in _HEAD.finditer(python):
        with contextlib.suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            match ast.parse(f"def f({head[2] or head[4] or ''}): pass").body:
                case [ast.FunctionDef(args=arguments)]:
                    found[head[1] or head[3]] = _signature_of(arguments)
    return found


def _signature_of(head: ast.arguments) -> Signature:
    in_order = [*head.posonlyargs, *head.args]
    defaults = [*[Parameter.empty] * (len(in_order) - len(head.defaults)), *head.defaults]
    parameters = [
        Parameter(item.arg, Parameter.POSITIONAL_OR_KEYWORD, default=default)
        for item, default in zip(in_order, defaults, strict=True)
    ]
    parameters += [Parameter(head.vararg.arg, Parameter.VAR_POSITIONAL)] if head.vararg else []
    parameters += [
        Parameter(item.arg, Parameter.KEYWORD_ONLY, default=default or Parameter.empty)
        for item, default in zip(head.kwonlyargs, head.kw_defaults, strict=True)
    ]
    parameters += [Parameter(head.kwarg.arg, Parameter.VAR_KEYWORD)] if head.kwarg else []
    return Signature(parameters)

"""The parameters of a student's functions, from their source. Each default stays a syntax tree."""

import ast
import contextlib
import functools
import re
from inspect import Parameter, Signature

# Only these are parsed, since the mistake may be a syntax error below one.
_HEAD = re.compile(
    r"^def +(\w+) *\((.{0,2000}?)\) *(?:->[^:]{0,200})?:|^(\w+) *= *lambda\b([^:]{0,2000}):",
    re.M | re.S,
)


@functools.lru_cache(256)
def signatures(python: str) -> dict[str, Signature]:
    found = {}
    for head in _HEAD.finditer(python):
        with contextlib.suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            match ast.parse(f"def f({head[2] or head[4] or ''}): pass").body:
                case [ast.FunctionDef(args=arguments)]:
                    found[head[1] or head[3]] = _signature_of(arguments)
    return found


def names_in_defaults(python: str) -> set[str]:
    parameters = (one for found in signatures(python).values() for one in found.parameters.values())
    return {one.default.id for one in parameters if isinstance(one.default, ast.Name)}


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

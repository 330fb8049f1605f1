"""Importing a library without the heavy modules that it needs only for a few helpers."""

import contextlib
import pkgutil
import sys
from collections.abc import Iterator
from typing import Any


class _OnFirstUse:
    """Stands for a module, or for a member of one that the library took as it was imported."""

    def __init__(self, name: str, module: str) -> None:
        self.__name, self.__module = name, module

    def __getattr__(self, attribute: str) -> Any:
        if attribute.startswith("_"):
            raise AttributeError(attribute)
        if isinstance(sys.modules.get(self.__module), _OnFirstUse):
            return _OnFirstUse(f"{self.__name}.{attribute}", self.__module)
        return getattr(pkgutil.resolve_name(self.__name), attribute)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return pkgutil.resolve_name(self.__name)(*arguments, **options)


@contextlib.contextmanager
def deferring(*modules: str) -> Iterator[None]:
    """What is imported inside loads these when it uses them. Any other import of them is real."""
    waiting: dict[str, Any] = {
        name: _OnFirstUse(name, name) for name in modules if name not in sys.modules
    }
    sys.modules.update(waiting)
    try:
        yield
    finally:
        for name in waiting:
            del sys.modules[name]

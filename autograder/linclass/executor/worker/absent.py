"""The value of something that we skipped. Code around it goes on, and never computes with it."""

from collections.abc import Callable
from types import FunctionType
from typing import Any, NoReturn

from linclass.model.record import Obstacle

_OPERATORS = "add sub mul matmul truediv floordiv mod pow and or xor"
_PASSED_ON = "getitem enter neg pos abs invert round lt le gt ge eq ne"
_REFUSED = "bool iter len int float complex index contains array fspath"


class Lacking(Exception):
    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(f"this needs {obstacle.need}")
        self.obstacle = obstacle


class Absent:
    """Whatever is made from it is absent too. Asking for its truth or its contents raises."""

    __slots__ = ("_obstacle", "_on_use")
    __all__ = ()  # for `from missing import *`
    __array_ufunc__ = None  # so that numpy hands its arithmetic over
    _obstacle: Obstacle
    _on_use: Callable[[Obstacle], None]

    def __init__(self, obstacle: Obstacle, on_use: Callable[[Obstacle], None]) -> None:
        object.__setattr__(self, "_obstacle", obstacle)
        object.__setattr__(self, "_on_use", on_use)

    def __getattr__(self, name: str) -> "Absent":
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        # A decorator such as numba's changes how fast a function is, not what it returns.
        is_decorator = len(arguments) == 1 and type(arguments[0]) is FunctionType
        return arguments[0] if is_decorator else self

    def __repr__(self) -> str:
        return f"<needs {self._obstacle.need}>"

    def __format__(self, specification: str) -> str:
        return repr(self)

    def __deepcopy__(self, memo: Any) -> "Absent":
        return self

    __hash__ = object.__hash__


def _pass_on(absent: Absent, *arguments: Any) -> Absent:
    return absent


def _refuse(absent: Absent, *arguments: Any, **options: Any) -> NoReturn:
    absent._on_use(absent._obstacle)
    raise Lacking(absent._obstacle)


for _name in (*_PASSED_ON.split(), *(side + op for op in _OPERATORS.split() for side in ("", "r"))):
    setattr(Absent, f"__{_name}__", _pass_on)
for _name in _REFUSED.split():
    setattr(Absent, f"__{_name}__", _refuse)
for _name in ("setattr", "setitem", "exit"):
    setattr(Absent, f"__{_name}__", lambda *arguments: None)

"""Making this machine look enough like the student's: their paths, and steady random numbers."""

import builtins
import io
import os
import random
import re
import sys
import urllib.parse
import urllib.request
import urllib.response
from collections.abc import Callable
from email.message import Message
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

_UNSEEDED = 20_240_229
# In "data\two-back.csv", Python has read the separator and the next letter as one character.
_UNESCAPE = str.maketrans(dict(zip("\a\b\f\n\r\t\v", ("/" + c for c in "abfnrtv"), strict=True)))


class Folder:
    """Sends a path that leads nowhere to the working folder's file of the same name."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.was_written = False
        self.redirections: list[tuple[str, str]] = []  # the path asked for, and the name given

    def install(self) -> None:
        builtins.open = io.open = self._redirecting(io.open)
        Path.open = self._redirecting(Path.open)  # type: ignore[method-assign]
        np.lib._datasource.open = self._redirecting(np.lib._datasource.open)
        urllib.request.urlopen = self._redirecting_address(urllib.request.urlopen)

    def _redirecting_address(self, real_open: Callable[..., Any]) -> Callable[..., Any]:
        def open_or_redirect(url: Any, *arguments: Any, **options: Any) -> Any:
            address = getattr(url, "full_url", url)
            twin = self._same_name(urllib.parse.unquote(urllib.parse.urlparse(address).path))
            if twin is None:
                return real_open(url, *arguments, **options)
            self.redirections.append((address, os.path.basename(twin)))
            return urllib.response.addinfourl(open(twin, "rb"), Message(), address)

        return open_or_redirect

    def _redirecting(self, real_open: Callable[..., Any]) -> Callable[..., Any]:
        def open_or_redirect(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
            is_writing = mode.strip("rbt") != ""
            self.was_written |= is_writing
            try:
                return real_open(file, mode, *arguments, **options)
            except OSError:
                if is_writing or not (twin := self._same_name(file)):
                    raise
            self.redirections.append((os.fsdecode(file), os.path.basename(twin)))
            place = Path(twin) if isinstance(file, Path) else twin
            return real_open(place, mode, *arguments, **options)

        return open_or_redirect

    def _same_name(self, file: Any) -> str | None:
        if not isinstance(file, (str, os.PathLike)):
            return None
        name = re.split(r"[/\\]", os.fsdecode(file).translate(_UNESCAPE).casefold())[-1]
        twins = [path for path in self.path.rglob("*") if path.name.casefold() == name]
        return str(twins[0]) if len(twins) == 1 and twins[0].is_file() else None


def give_own_builtins(namespace: dict[str, Any]) -> None:
    """A notebook that changes `builtins` changes them for its own code alone."""
    own = sys.modules["builtins"] = ModuleType("builtins")
    vars(own).update(vars(builtins))
    namespace["__builtins__"] = namespace["__builtin__"] = own


class _Entropy(random.Random):
    """Stands in for the system's randomness, so that unseeded code repeats itself."""

    def restart(self) -> None:
        self.seed(_UNSEEDED)
        seed_generators(_UNSEEDED)

    def install(self) -> None:
        real_seed = random.Random.seed

        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            real_seed(generator, self.getrandbits(64) if a is None else a, version)

        random.Random.seed = seed  # type: ignore[assignment]
        random.seed = random._inst.seed
        os.urandom = random._urandom = self.randbytes  # type: ignore[attr-defined]


ENTROPY = _Entropy()


def seed_generators(seed: int) -> None:
    np.random.seed(seed)
    random.seed(seed)

"""Making this machine look enough like the student's: their paths, and steady random numbers."""

import builtins
import io
import os
import random
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

_UNSEEDED = 20_240_229


class Folder:
    """Sends a path that leads nowhere to the working folder's file of the same name."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.was_written = False

    def install(self) -> None:
        builtins.open = io.open = self._redirecting(io.open)
        np.lib._datasource.open = self._redirecting(np.lib._datasource.open)

    def _redirecting(self, real_open: Callable[..., Any]) -> Callable[..., Any]:
        def open_or_redirect(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
            is_writing = mode.strip("rbt") != ""
            self.was_written |= is_writing
            try:
                return real_open(file, mode, *arguments, **options)
            except OSError:
                if is_writing or not (twin := self._same_name(file)):
                    raise
            return real_open(twin, mode, *arguments, **options)

        return open_or_redirect

    def _same_name(self, file: Any) -> str | None:
        if not isinstance(file, (str, os.PathLike)):
            return None
        wanted = os.fsdecode(file).casefold()
        # A bare name is in the right place already, unless the notebook has changed folder.
        if not re.search(r"[/\\\t\b\f\r\n\a\v]", wanted) and Path.cwd() == self.path:
            return None
        name = re.split(r"[/\\]", wanted)[-1]
        twins = [path for path in self.path.rglob("*") if path.name.casefold() == name]
        return str(twins[0]) if len(twins) == 1 and twins[0].is_file() else None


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

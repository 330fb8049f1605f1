"""Files that the notebook looked for and did without. The student may have had them."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from traceback import walk_stack
from typing import Any

from linclass.executor import needs
from linclass.executor.worker.causes import Causes
from linclass.executor.worker.sources import fallback_lines
from linclass.executor.worker.witness import Witness
from linclass.model.record import Obstacle


class Misses:
    def __init__(self, witness: Witness, causes: Causes) -> None:
        self._witness, self._causes = witness, causes
        self._by_path: dict[str, tuple[Obstacle, list[tuple[str, int]]]] = {}  # and which lines

    def install(self) -> None:
        for name in ("exists", "isfile", "isdir"):
            setattr(os.path, name, self._doubting(getattr(os.path, name)))
        for name in ("exists", "is_file", "is_dir"):
            setattr(Path, name, self._doubting(getattr(Path, name)))

    def could_not_open(self, file: Any) -> None:
        """Libraries look for optional files all the time, so only a handler makes this a doubt."""
        if self._is_for_own_module(file) and (obstacle := self._missed(file)):
            self._witness.doubt(obstacle)
        elif self._witness.is_caught() and (obstacle := self._missed(file)):
            self._witness.denied(obstacle)

    def writing(self, file: Any) -> None:
        """A fallback that writes it makes a cache. Any other write may add to the student's."""
        if self._by_path and (miss := self._by_path.get(os.path.abspath(file))):
            obstacle, lines = miss
            fallbacks = {(text, n) for text, line in lines for n in fallback_lines(text, line)}
            if not fallbacks.isdisjoint(self._witness.running_lines()):
                self._witness.made(obstacle)

    def _missed(self, file: Any) -> Obstacle | None:
        if obstacle := self._causes.missing_file(file):
            self._by_path[os.path.abspath(file)] = obstacle, self._witness.running_lines()
        return obstacle

    def _is_for_own_module(self, file: Any) -> bool:
        """It may do without the file even as it loads. A library's own files have whole paths."""
        if os.path.isabs(file):
            return False
        files = (frame.f_code.co_filename for frame, _ in walk_stack(sys._getframe()))
        return not self._witness.own_files.isdisjoint(files)

    def _doubting(self, real_test: Callable[..., bool]) -> Callable[..., bool]:
        def test(path: Any, *arguments: Any, **options: Any) -> bool:
            found = real_test(path, *arguments, **options)
            if not found and sys._getframe(1).f_code.co_filename in self._witness.cells:
                if self._witness.is_outside(path):
                    self._witness.doubt(needs.OUTSIDE)
                elif isinstance(path, (str, Path)) and (lack := self._missed(path)):
                    self._witness.doubt(lack)
            return found

        return test

"""The notebook's own `import`, which skips what is not installed and nothing else."""

import builtins
import functools
import sys
from collections.abc import Mapping, Sequence
from types import ModuleType
from typing import Any

from linclass.executor import needs
from linclass.executor.worker.absent import Absent
from linclass.executor.worker.causes import Causes
from linclass.executor.worker.witness import Witness
from linclass.model.record import Obstacle


class Importer:
    def __init__(
        self, witness: Witness, causes: Causes, google: ModuleType, far_off: Mapping[str, str]
    ) -> None:
        """`far_off` has the packages that the assignment pins at another major version."""
        self._witness, self._causes, self._google = witness, causes, google
        self._far_off = far_off

    def __call__(
        self, name: str, scope: Any = None, _: Any = None, fromlist: Any = None, level: int = 0
    ) -> Any:
        # C code passes a list, and must hear of every failure.
        caller = sys._getframe(1).f_code.co_filename
        if type(fromlist) is list or caller not in self._witness.cells:
            return builtins.__import__(name, scope, None, fromlist, level)
        top = name.partition(".")[0]
        if top in self._far_off:
            self._witness.doubt(needs.pinned(self._far_off[top]))
        try:
            module = builtins.__import__(name, scope, None, fromlist, level)
        except Exception as error:
            obstacle = self._causes.obstacle(error)
            if name.startswith("google.colab") or (
                name == "google" and "colab" in (fromlist or ())
            ):
                if self._witness.is_caught():  # the notebook asks whether this is Colab
                    raise
                return self._colab(name.split(".")[1:] if fromlist else [])
            if obstacle is None:
                raise
            if self._witness.is_caught():
                self._witness.doubt(obstacle)
                raise
            absent = self._skip(obstacle)
            if fromlist == ("*",):
                self._causes.star_import = obstacle
            return absent if fromlist else sys.modules.get(top, absent)
        self._causes.forget()
        missing = [item for item in fromlist or () if item != "*" and not hasattr(module, item)]
        return self._completed(module, fromlist, missing) if missing else module

    def _colab(self, path: Sequence[str]) -> Any:
        return functools.reduce(getattr, path, self._google)

    def _skip(self, obstacle: Obstacle) -> Absent:
        self._witness.skipped(obstacle)
        return Absent(obstacle, self._witness.denied)

    def _completed(self, module: ModuleType, names: Sequence[str], missing: list[str]) -> Any:
        """For `from module import a, b`, where this version has only `a`."""
        obstacle = needs.other_version(module.__name__)
        if self._witness.is_caught():
            self._witness.doubt(obstacle)
            return module
        whole = ModuleType(module.__name__)
        for name in names:
            setattr(whole, name, self._skip(obstacle) if name in missing else getattr(module, name))
        return whole

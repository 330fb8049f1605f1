"""`import otter` for a notebook: our `Notebook` at once, and the real rest when it is used."""

import functools
import importlib
import importlib.metadata
import importlib.util
import sys
from collections.abc import Callable, Sequence
from types import ModuleType, SimpleNamespace
from typing import Any

from linclass.common.otter_adapter import checked_file
from linclass.executor.wire.orders import Verdict


def _do_nothing(*arguments: Any, **options: Any) -> None:
    pass


class CheckResult:
    """Otter's result of a check, with the public tests alone, as the student saw it.

    Few notebooks look at it, so otter's classes are loaded only then.
    """

    def __init__(self, question: str, verdicts: Sequence[Verdict]) -> None:
        self._question, self._verdicts = question, verdicts

    @functools.cached_property
    def _file(self) -> Any:
        return checked_file(self._question, self._verdicts)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._file, name)

    def __repr__(self) -> str:
        return repr(self._file)


# For our own tests. A check's result moves `_` and `Out` along, even if it holds nothing.
NO_RESULT = SimpleNamespace(test_case_results=[], source="")


class Notebook:
    """`otter.Notebook` in grading mode, where only `check` does anything."""

    _grading_mode = True
    on_check: Callable[[str, Any], Any]

    __init__ = check_all = export = to_pdf = run_plugin = add_plugin_files = _do_nothing

    def check(self, question: str, global_env: Any = None) -> Any:
        return Notebook.on_check(question, global_env)


def _unopened(name: str, **members: Any) -> ModuleType:
    """The module without its own code, which for `otter` would import nbconvert and much more."""
    spec = importlib.util.find_spec(name)
    assert spec is not None, f"{name} is not installed"

    def submodule(attribute: str) -> ModuleType:
        path = (
            "otter.check.logs" if (name, attribute) == ("otter", "logs") else f"{name}.{attribute}"
        )
        if not (attribute.isidentifier() and importlib.util.find_spec(path)):
            raise AttributeError(f"module {name!r} has no attribute {attribute!r}")
        return importlib.import_module(path)

    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    vars(module).update(members)
    if spec.submodule_search_locations:
        vars(module)["__getattr__"] = submodule
    return module


def install_otter() -> None:
    version = importlib.metadata.version("otter-grader")
    exported = ["api", "logs", "Notebook", "__version__"]
    _unopened("otter", Notebook=Notebook, __version__=version, __all__=exported)
    _unopened("otter.check")
    _unopened(
        "otter.check.notebook",
        Notebook=Notebook,
        OTTER_LOG_FILENAME=".OTTER_LOG",
        _ZIP_NAME_FILENAME="__zip_filename__",
    )

"""Modules that a notebook imports but that must not do their real work here."""

import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any


def _do_nothing(*arguments: Any, **options: Any) -> None:
    pass


class Notebook:
    """`otter.Notebook` in grading mode, where only `check` does anything."""

    _grading_mode = True
    on_check: Callable[[str], None]

    __init__ = check_all = export = to_pdf = run_plugin = add_plugin_files = _do_nothing

    def check(self, question: str, global_env: Any = None) -> None:
        Notebook.on_check(question)


def _install(name: str, **members: Any) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(members)
    return module


def install_stand_ins() -> None:
    _install("otter", Notebook=Notebook, __version__="7.0.0")

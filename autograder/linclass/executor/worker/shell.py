"""An IPython shell that shows nothing and installs nothing."""

import builtins
import contextlib
import importlib
import sys
from collections.abc import Callable
from types import ModuleType, SimpleNamespace
from typing import Any, ClassVar

from IPython.core.displaypub import CapturingDisplayPublisher, DisplayPublisher
from IPython.core.interactiveshell import ExecutionInfo, ExecutionResult, InteractiveShell
from IPython.extensions.autoreload import ModuleReloader
from IPython.utils.text import LSString, SList
from traitlets.config import Config

from linclass.common.deferral import deferring
from linclass.executor.worker.figures import SCREEN, choose_backend

_IDLE_MAGICS = ("pip", "conda", "mamba", "uv", "autoreload")


class _NoDisplay(DisplayPublisher):
    def publish(self, *arguments: Any, **options: Any) -> None:
        pass

    def clear_output(self, wait: bool = False) -> None:
        pass


class GradingShell(InteractiveShell):
    display_formatter: Any
    history_manager: Any
    kernel = SimpleNamespace(get_parent=dict)
    keeps_history = True
    _results: ClassVar[list[Any]] = []
    _cell: ExecutionInfo | None = None
    on_shell_command: Callable[[str], str]
    on_swallowed_error: Callable[[BaseException], None]

    def system(self, command: str) -> None:
        print(self.on_shell_command(self.var_expand(command, depth=1)), end="")

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> Any:
        printed = self.on_shell_command(self.var_expand(cmd, depth=depth + 1))
        return SList(printed.splitlines()) if split else LSString(printed)

    def showtraceback(self, *arguments: Any, **options: Any) -> None:
        """Magics such as %run show an error instead of raising it."""
        if error := sys.exc_info()[1]:
            self.on_swallowed_error(error)

    showsyntaxerror = showtraceback

    def enable_gui(self, gui: Any = None) -> None:
        pass

    def init_virtualenv(self) -> None:
        pass

    def ask_exit(self, keep_kernel: bool = False) -> None:
        pass

    def begin_cell(self, source: str) -> None:
        """Add it to the history, and call the notebook's hooks. Jupyter runs no empty cell."""
        self._cell = None
        if self.keeps_history and source.strip():
            self.execution_count = max(len(self.history_manager.input_hist_raw), 1)
            self.history_manager.store_inputs(self.execution_count, source)
            self._cell = ExecutionInfo(source, True, False, True, None)
            self._call_hooks("pre_execute")
            self._call_hooks("pre_run_cell", self._cell)

    def end_cell(self) -> None:
        if self._cell:
            self._call_hooks("post_execute")
            self._call_hooks("post_run_cell", ExecutionResult(self._cell))

    def _call_hooks(self, event: str, *arguments: Any) -> None:
        if self.events.callbacks[event]:
            with contextlib.suppress(SystemExit):
                self.events.trigger(event, *arguments)

    def keep_result(self, value: Any) -> None:
        """What a cell ended in becomes `_` and `Out[n]`."""
        if not self.keeps_history:
            self._results.append(value)  # it must live as long as it would have
        elif "_oh" in self.user_ns:
            self.display_formatter.format(value)
            self.displayhook.update_user_ns(value)


# Notebooks and libraries tell Jupyter from a terminal by this name.
GradingShell.__name__ = GradingShell.__qualname__ = "ZMQInteractiveShell"


def _without_traits(owner: Any, names: str) -> None:
    """These are used at every cell and nothing observes them. A plain attribute is far quicker."""
    kind = type(owner)
    plain = type(
        kind.__name__, (kind,), {"__module__": kind.__module__, **dict.fromkeys(names.split())}
    )
    vars(owner).update({name: getattr(owner, name) for name in names.split()})
    owner.__class__ = plain


def make_shell(profile_folder: str) -> GradingShell:
    config = Config()
    config.HistoryManager.enabled = False
    config.HistoryManager.db_cache_size = 2**30  # there is no database to wake
    config.IPKernelApp.name = "ipython-kernel"
    with deferring("jedi", "jedi.api", "jedi.api.helpers", "jedi.api.classes"):  # for Tab
        importlib.import_module("IPython.core.completer")
    shell = GradingShell.instance(
        config=config, ipython_dir=profile_folder, display_pub_class=_NoDisplay
    )
    _without_traits(shell, "execution_count history_manager displayhook display_formatter")
    _without_traits(
        shell.history_manager,
        "_i _ii _iii _i00 shell input_hist_raw input_hist_parsed db_input_cache db_cache_size",
    )
    _without_traits(shell.displayhook, "shell")
    real_format = shell.display_formatter.format

    def format_own_classes(value: Any, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Showing a value changes nothing, unless the notebook wrote how or keeps the output."""
        SCREEN.show(value)
        is_kept = isinstance(shell.display_pub, CapturingDisplayPublisher)
        if is_kept or type(value).__module__ == "__main__":
            return real_format(value, **options)
        return {}, {}

    vars(shell.display_formatter)["format"] = format_own_classes
    for name in _IDLE_MAGICS:
        shell.magics_manager.magics["line"][name] = lambda line: None
    shell.magics_manager.magics["line"]["matplotlib"] = choose_backend
    shell.user_ns["exit"] = shell.user_ns["quit"] = lambda *arguments, **options: None
    shell.display_trap.__enter__()  # as during a cell, so that %%capture may take it over
    vars(builtins)["get_ipython"] = shell.get_ipython
    return shell


def never_reload_libraries() -> None:
    """Before each cell, %autoreload would look at the files of the thousands loaded so far."""
    reloader: Any = ModuleReloader
    check, loaded = reloader.check, dict.fromkeys(sys.modules, True)

    def check_the_rest(self: Any, *arguments: Any, **options: Any) -> None:
        self.skip_modules.update(loaded)
        check(self, *arguments, **options)

    reloader.check = check_the_rest


def give_own_builtins(namespace: dict[str, Any]) -> ModuleType:
    """A notebook that changes `builtins` changes them for its own code alone."""
    own = sys.modules["builtins"] = ModuleType("builtins")
    vars(own).update(vars(builtins))
    namespace["__builtins__"] = namespace["__builtin__"] = own
    return own

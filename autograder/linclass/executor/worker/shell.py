"""An IPython shell that shows nothing, installs nothing and starts no process."""

import builtins
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.text import SList
from traitlets.config import Config

_IDLE_MAGICS = ("matplotlib", "pip", "conda", "mamba", "uv", "autoreload", "config")


class _NoDisplay(DisplayPublisher):
    def publish(self, *arguments: Any, **options: Any) -> None:
        pass

    def clear_output(self, wait: bool = False) -> None:
        pass


class GradingShell(InteractiveShell):
    display_formatter: Any
    on_shell_command: Callable[[str], None]
    on_swallowed_error: Callable[[BaseException], None]

    def system(self, command: str) -> None:
        self.on_shell_command(command)

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> SList:
        self.on_shell_command(cmd)
        return SList()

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
        """Number it, for `In` and `Out`. Jupyter does not run an empty cell."""
        if source.strip():
            inputs = self.user_ns.get("_ih", [])
            self.execution_count = max(len(inputs), 1)
            inputs.append(source.rstrip("\n"))

    def keep_result(self, value: Any) -> None:
        """What a cell ended in becomes `_` and `Out[n]`."""
        if "_oh" in self.user_ns:
            self.display_formatter.format(value)
            self.displayhook.update_user_ns(value)


def make_shell(profile_folder: str) -> GradingShell:
    config = Config()
    config.HistoryManager.enabled = False
    shell = GradingShell.instance(
        config=config, ipython_dir=profile_folder, display_pub_class=_NoDisplay
    )
    real_format = shell.display_formatter.format

    def format_own_classes(value: Any, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Showing a value changes nothing, unless the notebook wrote how it is shown."""
        return real_format(value, **options) if type(value).__module__ == "__main__" else ({}, {})

    vars(shell.display_formatter)["format"] = format_own_classes
    for name in _IDLE_MAGICS:
        shell.magics_manager.magics["line"][name] = lambda line: None
    shell.user_ns["exit"] = shell.user_ns["quit"] = lambda *arguments, **options: None
    vars(builtins)["get_ipython"] = shell.get_ipython
    return shell


def give_own_builtins(namespace: dict[str, Any]) -> ModuleType:
    """A notebook that changes `builtins` changes them for its own code alone."""
    own = sys.modules["builtins"] = ModuleType("builtins")
    vars(own).update(vars(builtins))
    namespace["__builtins__"] = namespace["__builtin__"] = own
    return own

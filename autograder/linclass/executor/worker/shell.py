"""An IPython shell that shows nothing, installs nothing and starts no process."""

from collections.abc import Callable
from typing import Any

from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

_IDLE_MAGICS = ("matplotlib", "pip", "conda", "mamba", "uv", "autoreload", "config")


class _NoDisplay(DisplayPublisher):
    def publish(self, *arguments: Any, **options: Any) -> None:
        pass

    def clear_output(self, wait: bool = False) -> None:
        pass


class GradingShell(InteractiveShell):
    on_shell_command: Callable[[str], None]

    def system(self, command: str) -> None:
        self.on_shell_command(command)

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> list[str]:
        self.on_shell_command(cmd)
        return []

    def enable_gui(self, gui: Any = None) -> None:
        pass

    def init_virtualenv(self) -> None:
        pass

    def ask_exit(self, keep_kernel: bool = False) -> None:
        pass


def make_shell(profile_folder: str) -> GradingShell:
    config = Config()
    config.HistoryManager.enabled = False
    shell = GradingShell.instance(
        config=config, ipython_dir=profile_folder, display_pub_class=_NoDisplay
    )
    vars(shell.display_formatter)["format"] = lambda *arguments, **options: ({}, {})
    for name in _IDLE_MAGICS:
        shell.magics_manager.magics["line"][name] = lambda line: None
    shell.user_ns["exit"] = shell.user_ns["quit"] = lambda *arguments, **options: None
    return shell

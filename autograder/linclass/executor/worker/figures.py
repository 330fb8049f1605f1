"""What is left of showing a figure, where nothing is ever shown."""

import contextlib
from typing import Any

import matplotlib.pyplot as plt
from IPython.core.interactiveshell import InteractiveShell
from IPython.core.pylabtools import print_figure
from matplotlib.figure import Figure


class Screen:
    draws = False  # some code reads what drawing sets, such as a layout

    def show(self, value: Any) -> None:
        if self.draws and issubclass(type(value), Figure):
            with contextlib.suppress(Exception):  # a kernel only prints such an error
                print_figure(value)

    def show_all(self, close: bool | None = None) -> None:
        """At `plt.show`, and at the end of a cell."""
        numbers = plt.get_fignums()
        for number in numbers if numbers and closes_figures() else ():
            if self.draws:
                self.show(plt.figure(number))
            if close is not False:
                plt.close(number)


def closes_figures() -> bool:
    """A kernel does so only with its own backend."""
    settings = InteractiveShell.instance().config.get("InlineBackend", {})
    return "inline" in str(plt.rcParams["backend"]) and settings.get("close_figures", True)


def choose_backend(line: str) -> None:
    """`%matplotlib`. It sets only the name, since nothing is ever shown."""
    if "inline" in line:
        plt.rcParams["backend"] = "inline"


SCREEN = Screen()

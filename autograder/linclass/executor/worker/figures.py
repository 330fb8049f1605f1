"""What is left of showing a figure, where nothing is ever shown."""

import contextlib
from typing import Any

import matplotlib.pyplot as plt
from IPython.core.pylabtools import print_figure
from matplotlib.figure import Figure


class Screen:
    draws = False  # some code reads what drawing sets, such as a layout

    def show(self, value: Any) -> None:
        if self.draws and issubclass(type(value), Figure):
            with contextlib.suppress(Exception):  # a kernel only prints such an error
                print_figure(value)

    def show_all(self) -> None:
        for number in plt.get_fignums():
            if self.draws:
                self.show(plt.figure(number))
            plt.close(number)


SCREEN = Screen()

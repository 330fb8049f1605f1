"""The outputs of other cells that graders see beside an answer."""

import json

import pytest

from intake.written_support import code, printed, shown
from linclass.model.record import FigureSource
from linclass.submissions.notebook import read_notebook
from linclass.submissions.written.figures import read_figure


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        (printed("Ellipsis\n"), ""),
        (shown({"text/plain": "Ellipsis"}), ""),
        (shown({"text/plain": "Ellipsis"}, "execute_result"), ""),
        (printed("0.25\n"), "0.25"),
    ],
)
def test_a_blank_that_was_shown_is_no_figure(output, expected):
    notebook = {"nbformat": 4, "metadata": {}, "cells": [code("show(shares)", output)]}
    cells = read_notebook(json.dumps(notebook).encode()).cells
    source = FigureSource(title="Their table", code="show(shares)")
    assert read_figure(source, cells, (), {}, lambda *_: "").output == expected

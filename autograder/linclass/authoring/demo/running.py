"""Running simulated students' code for real, to get their own tables and plots.

A kernel for each would take minutes, so one process runs them all and draws each plot only once.
"""

import ast
import base64
import contextlib
import io
import os
import sys
import warnings
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

Output = dict[str, Any]  # as a notebook saves it


class Run(NamedTuple):
    outputs: dict[str, list[Output]]  # by cell id
    mistakes: dict[int, tuple[int, int]]  # missed cancers and false alarms, by threshold


def run_all(
    folder: str, programs: Sequence[Mapping[str, str]], drawing: Sequence[str]
) -> list[Run]:
    """Call it in a process of its own. A program is its cells by id. Those in `drawing` plot."""
    import matplotlib

    matplotlib.use("agg")
    warnings.simplefilter("ignore")
    os.chdir(folder)
    sys.path.insert(0, folder)
    drawn: dict[tuple[str, ...], list[Output]] = {}
    runs = []
    for cells in programs:
        names: dict[str, Any] = {}
        outputs = {}
        for cell_id, source in cells.items():
            if cell_id in drawing:
                tables = (str(names.get(name)) for name in ("counts", "shares") if name in source)
                if (key := (source, *tables)) not in drawn:
                    drawn[key] = _run(source, names)
                outputs[cell_id] = drawn[key]
            else:
                outputs[cell_id] = _run(source, names)
        runs.append(Run(outputs, _mistakes(names.get("counts"))))
    return runs


def _run(source: str, names: dict[str, Any]) -> list[Output]:
    import matplotlib.pyplot as plt

    outputs: list[Output] = []
    printed = io.StringIO()
    try:
        tree = ast.parse("\n".join(line for line in source.split("\n") if line[:1] != "%"))
        last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
        with contextlib.redirect_stdout(printed):
            exec(compile(tree, "cell", "exec"), names)
            if last and (value := eval(ast.unparse(last), names)) is not None:
                outputs.append(_shown("text/plain", repr(value)))
    except Exception as error:
        failure = {"ename": type(error).__name__, "evalue": str(error), "traceback": []}
        outputs.append({"output_type": "error", **failure})
    if printed.getvalue():
        outputs.append({"output_type": "stream", "name": "stdout", "text": printed.getvalue()})
    for figure in map(plt.figure, plt.get_fignums()):
        file = io.BytesIO()
        figure.savefig(file, format="png", dpi=80, bbox_inches="tight")
        outputs.append(_shown("image/png", base64.b64encode(file.getvalue()).decode()))
    plt.close("all")
    return outputs


def _shown(kind: str, data: str) -> Output:
    return {"output_type": "display_data", "metadata": {}, "data": {kind: data}}


def _mistakes(counts: Any) -> dict[int, tuple[int, int]]:
    """Empty if the student has no such table."""
    try:
        ratings, benign, malignant = (counts[label] for label in ("Uniformity", "0", "1"))
        return {
            cut: (int(malignant[ratings <= cut].sum()), int(benign[ratings > cut].sum()))
            for cut in (1, 2, 3)
        }
    except (TypeError, ValueError, KeyError):
        return {}

"""A program that runs a solution once as it is, and once with each of its values spoiled."""

import contextlib
import os
import pickle
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

Values = dict[str, dict[str, bytes]]  # pickled, by question and then by name

_SECONDS_FOR_A_RUN = 120


class Cell(NamedTuple):
    question: str  # empty for a cell that students are given
    statements: Sequence[tuple[str, set[str]]]  # each with the names that it sets
    names: Sequence[str]  # those that tests read


def spoiled(value: Any, random: Any) -> Any:
    """A wrong value of the same form. It is no multiple and no reordering of the right one."""
    import numpy as np

    if isinstance(value, (list, tuple)) and not all(map(np.isscalar, value)):
        return type(value)(spoiled(item, random) for item in value)
    if hasattr(value, "columns"):  # a Table or a DataFrame
        table = value.copy()
        for label in value.labels if hasattr(value, "num_rows") else value.columns:
            table[label] = spoiled(np.asarray(value[label]), random)
        return table
    array = np.asarray(value)
    if array.dtype.kind == "f":
        result = array * random.uniform(0.6, 0.9, array.shape) + 0.01
        if array.ndim == 2 and np.array_equal(array, array.T):
            result = (result + result.T) / 2
    elif array.dtype.kind in "biu" and array.size > 2 * len(np.unique(array)):
        result = random.choice(array.ravel(), array.shape)  # such as classes or ratings
    elif array.dtype.kind in "iu":
        result = np.abs(array - random.randint(1, 4, array.shape)) * np.where(array < 0, -1, 1)
    else:
        return value
    if hasattr(value, "iloc"):
        return type(value)(result, index=value.index, name=value.name)
    return type(value)(result.tolist()) if isinstance(value, (list, tuple)) else result[()]


def main(output: Path, seed: int, cells: Sequence[Cell]) -> None:
    import numpy as np

    sys.path[0] = os.getcwd()
    sys.modules.update(checks=mock.Mock(), plots=mock.Mock())
    names: dict[str, Any] = {"get_ipython": mock.Mock(), "display": mock.Mock()}
    values: Values = {}
    root, count = None, 0
    for cell in cells:
        for position, (statement, binds) in enumerate(cell.statements):
            with contextlib.suppress(Exception):  # a later step may have no result
                exec(statement, names)
            set_later = set().union(*(later for _, later in cell.statements[position + 1 :]))
            for name in sorted(binds.intersection(cell.names) - set_later):
                if root or name not in names or callable(names[name]):
                    continue
                count += 1
                if child := os.fork():
                    os.waitpid(child, 0)
                else:
                    signal.alarm(_SECONDS_FOR_A_RUN)
                    root = cell.question, name
                    names[name] = spoiled(names[name], np.random.RandomState([seed, count]))
        for name in cell.names:
            with contextlib.suppress(Exception):  # it is missing, or is no plain value
                if not callable(names[name]):
                    values.setdefault(cell.question, {})[name] = pickle.dumps(names[name])
    if root or all(name in names for cell in cells for name in cell.names):
        (output / f"{count if root else 0:04}").write_bytes(pickle.dumps((root, values)))
    os._exit(0)


if __name__ == "__main__":
    term_seed, fields = pickle.load(sys.stdin.buffer)
    main(Path(sys.argv[1]), term_seed, [Cell(*cell) for cell in fields])

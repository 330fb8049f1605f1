"""A program that runs a solution once as it is, and again with each of its values spoiled."""

import contextlib
import functools
import itertools
import os
import pickle
import signal
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

import numpy as np

Root = tuple[str, str, str]  # how a value was spoiled, its question, and its name
Values = dict[str, dict[str, bytes]]  # pickled, by question and then by name

_SECONDS_FOR_A_RUN = 120


class Cell(NamedTuple):
    question: str  # empty for a cell that students are given
    statements: Sequence[tuple[str, set[str]]]  # each with the names that it sets
    names: Sequence[str]  # those that tests read


def _resized(array: Any, random: Any) -> Any:
    """Other numbers of about the same size: no multiple of the right ones, and no reordering."""
    if array.dtype.kind == "f":
        result = array * random.uniform(0.6, 0.9, array.shape) + 0.01
        return (result + result.T) / 2 if np.array_equal(array, array.T) else result
    if array.size > 2 * len(set(map(str, array.flat))):  # such as classes or ratings
        return random.choice(array.ravel(), array.shape)
    if array.dtype.kind in "iu":
        return np.abs(array - random.randint(1, 4, array.shape)) * np.where(array < 0, -1, 1)
    return array


def _rearranged(array: Any, random: Any) -> Any:
    """The right numbers in the wrong places, which passes any check of their total."""
    return np.roll(array, random.randint(1, array.size)) if array.size > 1 else array


_WAYS = {"an invented": _resized, "a rearranged": _rearranged}


def _spoiled(value: Any, change: Callable[[Any], Any]) -> Any:
    """A wrong value of the same form."""
    if isinstance(value, dict):
        return {key: _spoiled(item, change) for key, item in value.items()}
    if isinstance(value, (list, tuple)) and not all(map(np.isscalar, value)):
        return type(value)(_spoiled(item, change) for item in value)
    if hasattr(value, "columns"):  # a Table or a DataFrame
        table = value.copy()
        labels = list(value.labels if hasattr(value, "num_rows") else value.columns)
        first = list(value[labels[0]])
        names_the_rows = len(labels) > 1 and len(set(first)) == len(first)
        for label in labels[names_the_rows:]:
            table[label] = change(np.asarray(value[label]))
        return table
    array = np.asarray(value)
    if np.array_equal(result := np.asarray(change(array)), array):
        return value
    if hasattr(value, "iloc"):
        return type(value)(result, index=value.index, name=value.name)
    return type(value)(result.tolist()) if isinstance(value, (list, tuple)) else result[()]


def main(output: Path, seed: int, cells: Sequence[Cell]) -> None:
    sys.path[0] = os.getcwd()
    sys.modules.update(checks=mock.Mock(), plots=mock.Mock())
    names: dict[str, Any] = {"get_ipython": mock.Mock(), "display": mock.Mock()}
    values: Values = {}
    root: Root | None = None
    count = 0
    for cell in cells:
        for position, (statement, binds) in enumerate(cell.statements):
            with contextlib.suppress(Exception):  # a later step may have no result
                exec(statement, names)
            set_later = set().union(*(later for _, later in cell.statements[position + 1 :]))
            finished = sorted(binds.intersection(cell.names) - set_later)
            for name, way in itertools.product(finished, _WAYS):
                if root or name not in names or callable(names[name]):
                    continue
                count += 1
                if child := os.fork():
                    os.waitpid(child, 0)
                else:
                    signal.alarm(_SECONDS_FOR_A_RUN)
                    root, random = (way, cell.question, name), np.random.RandomState([seed, count])
                    before = names[name]
                    names[name] = _spoiled(before, functools.partial(_WAYS[way], random=random))
                    if names[name] is before:
                        os._exit(0)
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

"""Loading the libraries once, so that each notebook finds them as a fresh kernel would."""

import contextlib
import functools
import importlib
import importlib.abc
import importlib.machinery
import io
import sys
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType
from typing import Any

# What to load ahead for each heavy package that an assignment may require.
HEAVY_MODULES = {
    "scikit-learn": (
        "sklearn.linear_model sklearn.model_selection sklearn.metrics sklearn.preprocessing "
        "sklearn.neighbors sklearn.ensemble"
    ),
    "seaborn": "seaborn",
    "statsmodels": "statsmodels.api statsmodels.formula.api",
    "plotly": "plotly.express",
    "sympy": "sympy",
    "networkx": "networkx",
}
_MAX_READ_AHEAD = 2**22
USUAL_MODULES = "scipy.stats scipy.optimize ipywidgets doctest"


class _OnFirstUse:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(importlib.import_module(self._name), attribute)


class _DatascienceImporter(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """Importing datascience changes how numpy prints, which a doctest can see."""

    def __init__(self) -> None:
        self._modules = {
            name: sys.modules.pop(name)
            for name in list(sys.modules)
            if name.partition(".")[0] == "datascience"
        }

    def find_spec(self, name: str, *_: Any, **__: Any) -> importlib.machinery.ModuleSpec | None:
        return importlib.machinery.ModuleSpec(name, self) if name == "datascience" else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules.update(self._modules)
        sys.modules["numpy"].set_printoptions(legacy="1.13")


def load_libraries() -> None:
    import scipy

    # datascience imports these two for a few helpers, and they take a third of the start-up.
    scipy.stats, scipy.optimize = _OnFirstUse("scipy.stats"), _OnFirstUse("scipy.optimize")
    importlib.import_module("datascience")
    del scipy.stats, scipy.optimize
    _hasten_read_table()
    _exercise()


def _hasten_read_table() -> None:
    """datascience copies a file's columns item by item. For numbers, one copy gives the same."""
    import pandas as pd
    from datascience import Table

    append_column = Table.append_column

    @functools.wraps(append_column)
    def append_quickly(table: Any, label: Any, values: Any, formatter: Any = None) -> Any:
        if type(values) is pd.Series and len(values) and str(values.dtype) in ("int64", "float64"):
            values = values.to_numpy(copy=True)
        return append_column(table, label, values, formatter)

    Table.append_column = append_quickly


def read_tables_ahead(folder: str) -> None:
    """Each student reads the same files. While one is unchanged, they get a copy of our table."""
    from datascience import Table

    read_table, ahead = Table.read_table.__func__, {}
    for path in Path(folder).glob("*.csv"):
        if path.stat().st_size <= _MAX_READ_AHEAD:
            with contextlib.suppress(Exception):
                ahead[path.name] = path.read_bytes(), read_table(Table, str(path))

    @functools.wraps(read_table)
    def read_or_copy(kind: Any, filepath_or_buffer: Any, *arguments: Any, **options: Any) -> Any:
        name = filepath_or_buffer
        if kind is Table and type(name) is str and name in ahead and not (arguments or options):
            content, table = ahead[name]
            with contextlib.suppress(OSError), open(name, "rb") as file:
                if file.read() == content:
                    return _copy_of(table)
        return read_table(kind, name, *arguments, **options)

    Table.read_table = classmethod(read_or_copy)


def _copy_of(table: Any) -> Any:
    copy = type(table)()
    for label, column in zip(table.labels, table.columns, strict=True):
        copy.append_column(label, column.copy())
    return copy


def _exercise() -> None:
    """First calls import modules, compile patterns and map buffers. Do that before forking."""
    import numpy as np
    from datascience import Table

    table = Table.read_table(io.StringIO("a,b,c\n1,2.5,x\n2,0.5,y\n"))
    table.sample().pivot("c", "a").as_html()
    table.group("c", np.mean).sort(0).to_df().corr(numeric_only=True).abs().to_numpy()
    square = np.random.default_rng(0).normal(size=(130, 130))
    np.linalg.solve(square @ square.T, np.linalg.lstsq(square, square[0])[0])
    np.median(np.unique(square))


def exercise_heavy_modules() -> None:
    """A first fit searches every installed package for plug-ins."""
    if models := sys.modules.get("sklearn.linear_model"):
        frame = sys.modules["pandas"].DataFrame({"x": [0.0, 1.0]})
        with contextlib.suppress(Exception):
            models.LinearRegression().fit(frame, frame.x).predict(frame)


def preload(modules: Iterable[str]) -> None:
    for name in modules:
        with contextlib.suppress(Exception):  # the notebook's own import will say why
            importlib.import_module(name)


def hide_datascience_until_imported() -> None:
    sys.meta_path.insert(0, _DatascienceImporter())
    sys.modules["numpy"].set_printoptions(legacy=False)

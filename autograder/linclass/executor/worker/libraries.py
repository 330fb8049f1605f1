"""Loading the libraries once, so that each notebook finds them as a fresh kernel would."""

import contextlib
import importlib
import importlib.abc
import importlib.machinery
import io
import sys
from collections.abc import Iterable
from types import ModuleType
from typing import Any

from linclass.common.deferral import deferring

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
USUAL_MODULES = "scipy.stats scipy.optimize ipywidgets doctest IPython.terminal.embed"
# datascience imports these, and they take half of the start-up.
_FOR_A_FEW_HELPERS = """
    scipy.stats scipy.optimize folium folium.plugins branca branca.colormap IPython.terminal.embed
"""


class _DatascienceImporter(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """Importing datascience changes numpy's printing and the plots' backend, as a test can see."""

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
        sys.modules["matplotlib"].use("agg")


def load_libraries() -> None:
    with deferring(*_FOR_A_FEW_HELPERS.split()):
        from linclass.executor.worker.tables import hasten_tables

    hasten_tables()
    _exercise()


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

"""The cells alone, each notebook in a fork of a warm process: no tests, confinement or reports.

    python bare_limit.py STUDENT_FOLDER drawn|skipped NOTEBOOK...

Prints seconds per notebook on one core. Plots are `drawn` but never rasterized, or `skipped`.
"""

import contextlib
import gc
import io
import json
import os
import re
import sys
import time
from pathlib import Path
from unittest import mock


def code_cells(path: str, plots: bool) -> list[str]:
    cells = json.loads(Path(path).read_bytes())["cells"]
    code = [cell for cell in cells if cell["cell_type"] == "code"]
    dropped = r"(?m)^(%|grader\b).*"
    kept = [cell for cell in code if plots or not cell["id"].startswith("w")]
    return [re.sub(dropped, "", "".join(cell["source"])) for cell in kept]


def run_cells(cells: list[str]) -> None:
    names: dict[str, object] = {}
    for source in cells:
        with contextlib.suppress(Exception), contextlib.redirect_stdout(io.StringIO()):
            exec(source, names)


def main(folder: str, mode: str, *paths: str) -> None:
    notebooks = [code_cells(path, plots=mode == "drawn") for path in paths]
    os.environ.update(MPLBACKEND="agg", OPENBLAS_NUM_THREADS="1", PYTHONWARNINGS="ignore")
    os.chdir(folder)
    sys.path.insert(0, folder)
    import matplotlib.pyplot as plt
    from datascience import Table

    plt.show = lambda *arguments, **options: plt.close("all")
    if mode == "skipped":
        sys.modules["plots"] = mock.NonCallableMock()
        for method in ("barh", "bar", "hist", "scatter", "plot", "show"):
            setattr(Table, method, lambda *arguments, **options: None)
    run_cells(notebooks[0])
    gc.freeze()
    start = time.perf_counter()
    for cells in notebooks:
        if (child := os.fork()) == 0:
            run_cells(cells)
            os._exit(0)
        os.waitpid(child, 0)
    print((time.perf_counter() - start) / len(notebooks))


if __name__ == "__main__":
    main(*sys.argv[1:])

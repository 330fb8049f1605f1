"""Running a notebook in a real Jupyter kernel."""

import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError

from linclass.authoring.release.notebooks import Notebook, notebook_bytes
from linclass.common.files import write_atomically
from linclass.model.errors import UserError
from linclass.model.limits import GENERAL_LIMITS

_CELL_SECONDS = round(GENERAL_LIMITS.submission_seconds)


def with_outputs(
    notebook: Notebook,
    files: Mapping[str, bytes],
    is_run: Callable[[Any], bool] = lambda cell: True,
) -> Notebook:
    """The notebook after a run beside `files`. An error stays in the outputs of its cell."""
    whole = nbformat.reads(notebook_bytes(notebook).decode(), as_version=4)
    chosen = nbformat.v4.new_notebook()
    chosen.cells = [cell for cell in whole.cells if is_run(cell)]
    # With no folders to search, the kernel is this Python and not one that the user installed.
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name, content in files.items():
            write_atomically(Path(folder, name), content)
        client = NotebookClient(
            chosen,
            manager,
            timeout=_CELL_SECONDS,
            allow_errors=True,
            record_timing=False,
            coalesce_streams=True,
        )
        try:
            client.execute(cwd=folder, cleanup_kc=True)
        except (CellTimeoutError, DeadKernelError) as error:
            late = isinstance(error, CellTimeoutError)
            cause = f"took over {_CELL_SECONDS} seconds" if late else "stopped the kernel"
            raise UserError(f"code cell {client.code_cells_executed} {cause}") from error
    return whole

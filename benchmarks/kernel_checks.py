"""How long a student waits for `grader.check` in a real kernel."""

from datetime import datetime

import nbclient
import nbformat
from classes import SimulatedClass


def check_seconds(group: SimulatedClass) -> list[float]:
    folder = group.folder / "solution"
    notebook = nbformat.read(folder / f"{group.name}.ipynb", 4)
    notebook.cells.pop()  # the export
    waits = []
    for cell in nbclient.execute(notebook, cwd=str(folder)).cells:
        if cell.cell_type == "code" and cell.source.startswith("grader.check("):
            start, end = (
                datetime.fromisoformat(
                    cell.metadata.execution[f"iopub.status.{status}"].rstrip("Z")
                )
                for status in ("busy", "idle")
            )
            waits.append((end - start).total_seconds())
    return waits

"""`grader.export()`: the open notebook, a checklist and one zip."""

import html
import importlib
import json
import os
import tempfile
import zipfile
from pathlib import Path
from typing import Any
from urllib.parse import quote

from IPython.display import display

from linclass.checks.notebook.cells import Cells, read_notebook_file
from linclass.checks.notebook.checklist import BLANK, Checklist
from linclass.checks.notebook.front_end import OpenNotebook, front_end
from linclass.checks.notebook.history import cells_run
from linclass.checks.notebook.messages import BLUE, ORANGE, Notice, boxed, code_spans

SAVE_SECONDS = 45.0
_OTTERS_MARK = "__zip_filename__"  # by which a grader knows one student's zip from a class's
_PLEA = "Please save the notebook now: press Ctrl+S, or Command+S on a Mac. Waiting for that..."


class _Refusal(Exception):
    pass


def _is_an_export(archive: Path) -> bool:
    try:
        with zipfile.ZipFile(archive) as earlier:
            return _OTTERS_MARK in earlier.namelist()
    except (OSError, zipfile.BadZipFile):
        return False


class HandIn:
    def __init__(self, assignment: str) -> None:
        self._assignment, self._zip_name = assignment, f"{assignment}-submission.zip"

    def export(self, named: str | None, namespace: dict[str, Any]) -> None:
        host = front_end()
        try:
            notebook, is_open = self._notebook(named)
            archive = (notebook.path.parent if notebook.path else host.home) / self._zip_name
            self._refuse_to_replace(archive)
            with host.showing({"text/plain": "Running your notebook from the top. Please wait..."}):
                checklist = Checklist(Cells(notebook.content), namespace)
            name = notebook.path.name if notebook.path else f"{self._assignment}.ipynb"
            self._write(archive, name, notebook.content)
        except (_Refusal, KeyboardInterrupt) as refusal:
            why = str(refusal) or "This cell was stopped before it finished. Run it again."
            is_left = _is_an_export(host.home / self._zip_name)
            older = f" The `{self._zip_name}` here is older, and may lack your latest work."
            display(Notice("Nothing was exported", f"{why}{older * is_left}"))
            return
        contents = f"`{name}` as it {'is now' if is_open else 'was last saved'}"
        display(_Receipt(checklist, archive, contents))
        if host.is_colab:
            importlib.import_module("google.colab.files").download(str(archive))

    def _notebook(self, named: str | None) -> tuple[OpenNotebook, bool]:
        """And whether it is known to be the open one, as it stands."""
        host = front_end()
        if named is not None:
            found, path = host.glance(), Path(named).parent.resolve() / Path(named).name
            if found and found.path == path:
                return found, True
            if not (saved := self._if_this_assignment(path)):
                raise _Refusal(f"`{named}` is not a saved notebook of {self._assignment}.")
            return OpenNotebook(saved, path), False
        if not host.has_a_person:
            return self._the_one_that_ran(), False
        if found := host.fetch(SAVE_SECONDS, _PLEA):
            return found, True
        if host.is_colab:
            raise _Refusal(
                "Colab did not let us read the notebook. Choose File > Download > Download .ipynb, "
                "and hand in that file."
            )
        raise _Refusal(
            "The notebook was not saved in this folder, so the zip could miss your latest work. "
            "Run this cell again, and press Ctrl+S (Command+S on a Mac) while it waits. If you "
            f"moved the notebook, first move it back to `{host.home}`. You can also save the "
            "notebook and hand in the `.ipynb` file itself."
        )

    def _if_this_assignment(self, path: Path) -> dict[str, Any] | None:
        saved = read_notebook_file(path)
        marks = [f"Grader({mark}{self._assignment}{mark})" for mark in "\"'"]
        is_ours = saved and any(mark in cell.source for cell in Cells(saved) for mark in marks)
        return saved if is_ours else None

    def _the_one_that_ran(self) -> OpenNotebook:
        """A program such as nbconvert has run a file's cells in order, down to this one."""
        ran, copies = list(filter(None, cells_run())), []
        for path in front_end().notebook_files():
            if saved := self._if_this_assignment(path):
                code = [cell.source for cell in Cells(saved) if cell.is_code and cell.source]
                copies += [OpenNotebook(saved, path)] * (code[: len(ran)] == ran)
        if copies and all(copy.content == copies[0].content for copy in copies):
            return copies[0]
        names = " and ".join(f"`{copy.path.name}`" for copy in copies if copy.path)
        found = f"It could be {names}." if copies else "No saved file has the cells that were run."
        raise _Refusal(
            f"We cannot tell which notebook this is. {found} Save it, and give its name: "
            '`grader.export("its name.ipynb")`.'
        )

    @staticmethod
    def _refuse_to_replace(archive: Path) -> None:
        if os.path.lexists(archive) and not _is_an_export(archive):
            raise _Refusal(
                f"`{archive.name}` is in the way, and this cell did not make it. Rename that file, "
                "and run this cell again."
            )

    @staticmethod
    def _write(archive: Path, name: str, notebook: dict[str, Any]) -> None:
        try:
            with tempfile.TemporaryDirectory(dir=archive.parent, prefix=".export-") as folder:
                draft = Path(folder, archive.name)
                with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as members:
                    members.writestr(name, json.dumps(notebook, indent=1) + "\n")
                    members.writestr(_OTTERS_MARK, archive.name)
                draft.replace(archive)
        except OSError as error:
            raise _Refusal(
                f"The zip could not be written ({error.strerror}). Save the notebook, and hand in "
                "the `.ipynb` file itself."
            ) from error


class _Receipt:
    def __init__(self, checklist: Checklist, archive: Path, contents: str) -> None:
        self._rows, self._notes, self._archive = checklist.rows, checklist.notes, archive
        left = sum(not row.is_done for row in self._rows)
        if all(row.state == BLANK for row in self._rows):
            advice = "You have not answered any question yet, so this would earn no points."
        else:
            advice = (
                f"{left} of the {len(self._rows)} questions still need{'s' * (left == 1)} work. "
                "We ran your notebook from the top in a fresh Python, as the grader will."
            )
        self._summary = Notice("Unfinished", advice)
        self._offer = "You can still hand in this unfinished work:"
        if checklist.obstacle:
            self._summary = Notice("Not ready", checklist.obstacle)
            self._offer = "Fix that before you hand in"
        elif checklist.problem:
            advice = f"The fresh run did not work ({checklist.problem}). Tell the course staff."
            self._summary, self._offer = Notice("Not checked", advice), "You can still hand in"
        elif not left:
            advice = (
                "Every question is answered, and the public checks pass in a fresh run from the "
                "top. Your points come from the hidden tests and the staff."
            )
            self._summary, self._offer = Notice("Ready to hand in", advice, BLUE), "Hand in"
        self._rest = (
            f"It holds {contents}. This cell does not submit it for you. "
            "If you change anything, run this cell again."
        )

    def __repr__(self) -> str:
        rows = (row.text() for row in self._rows)
        last = f"{self._offer} {self._archive}. {self._rest}"
        return "\n".join([repr(self._summary), *rows, *self._notes, last])

    def _repr_html_(self) -> str:
        rows = "".join(f"<tr>{row.html()}</tr>" for row in self._rows)
        style = "margin: 0.6em 0; font-size: inherit; table-layout: auto"
        notes = "".join(boxed(ORANGE, code_spans(note)) + "<br>" for note in self._notes)
        name = html.escape(self._archive.name)
        link = f'<a href="{quote(self._archive.name)}" download="{name}">{name}</a>'
        if front_end().is_colab:  # where a link cannot reach the kernel's files
            link = f"{name}, which your browser now downloads. It is also in the Files panel"
        last = f"<strong>{self._offer} {link}.</strong> {code_spans(self._rest)}"
        table = f'<table style="{style}">{rows}</table>'
        return self._summary._repr_html_() + table + notes + boxed(self._summary.color, last)
